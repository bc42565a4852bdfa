"""Each page opens with an example, and it works as it stands."""

import doctest
import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import pytest

from tests.manual.pages import ADDRESS, PAGES, blocks, run_doctests
from tests.support.stack import ROOT

# These need a generator or an installation, and tests/peers/clients and tests/kit run them.
RUN_ELSEWHERE = {"clients", "adding-a-game"}
# Those that would start a container or a second service, or that write in the checkout.
NOT_RUN = re.compile(r"^(make |docker |.*> openapi)", re.MULTILINE)


def names(pages):
    return pytest.mark.parametrize("path", pages, ids=lambda path: path.name)


def run_shell(script, folder):
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    with (folder / "out").open("w+") as out, (folder / "err").open("w+") as err:
        shell = subprocess.Popen(
            ["bash", "-e", "-c", script],
            cwd=ROOT if ".venv/" in script else folder,
            env=env | {"no_proxy": "127.0.0.1"},
            stdout=out,
            stderr=err,
            process_group=0,
        )
        try:
            assert shell.wait(120) == 0, (folder / "err").read_text()
        finally:
            with suppress(ProcessLookupError):
                os.killpg(shell.pid, signal.SIGTERM)
    return (folder / "out").read_text()


@names(PAGES)
def test_a_page_opens_with_an_example(path):
    opening = path.read_text(encoding="utf-8").partition("\n## ")[0]
    assert {language for language, _ in blocks(opening)} & {"sh", "pycon"}


@names([path for path in PAGES if path.stem not in RUN_ELSEWHERE])
def test_its_examples_run(path, stack, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = str(spare.getsockname()[1])
    text = path.read_text(encoding="utf-8").partition("\n### PettingZoo")[0]
    text = text.replace("8080", port).replace(ADDRESS, stack.url)
    ran, found = run_doctests(text, path.name), [*blocks(text), ("", "")]
    for (language, code), (following, expected) in pairwise(found):
        if language == "python" and (named := re.match(r"# (\w+\.py)\n", code)):
            (tmp_path / named[1]).write_text(code)
        if language == "sh" and not NOT_RUN.search(code):
            printed, ran = run_shell(code, tmp_path).strip(), ran + 1
            if following == "text":
                matches = doctest.OutputChecker().check_output
                assert matches(expected.strip(), printed, doctest.ELLIPSIS), printed
    assert ran
