"""The tables of commands, checks, metrics, Python names and packages are those of the code."""

import re
from dataclasses import fields
from typing import get_args

import click
import pytest

import referee
from referee.cli.main import main
from referee.engines.core.profile import Profile
from referee.engines.words import Wording
from referee.runtime.settings import NAMES
from referee.store.health import Cause
from tests.manual.pages import PAGES, names, page, spans, table, tables
from tests.support.receiver import Receiver
from tests.support.stack import ROOT, Stack


def flags(command):
    options = [one for one in main.commands[command].params if isinstance(one, click.Option)]
    return sorted(option.opts[0] for option in options)


def public(cls):
    return sorted(name for name in vars(cls) if not name.startswith("_"))


def test_the_commands_and_their_flags():
    lines = {spans(row[0])[0].split()[1]: row[0] for row in table("operating", "Command", "Runs")}
    for command, line in lines.items():
        assert sorted(re.findall(r"--[\w-]+", line)) == flags(command)
    text = "".join(path.read_text("utf-8") for path in PAGES)
    assert set(re.findall(r"\breferee ([a-z]+)\b(?= [a-z[-]|`| GAME)", text)) >= set(main.commands)


@pytest.mark.parametrize(
    ("name", "command"), [("ai", "advise"), ("bots", "simulate"), ("game-interface", "check")]
)
def test_a_page_names_only_flags_that_exist(name, command):
    named = set(re.findall(r"`(--[\w-]+)", page(name)))
    assert named
    assert named <= {*flags(command), "--help"}


def test_the_make_targets():
    stated = {span.split()[1] for row in table("architecture", "Target") for span in spans(row[0])}
    (targets,) = re.findall(r"^\.PHONY: (.+)", (ROOT / "Makefile").read_text(), re.MULTILINE)
    assert stated == set(targets.split()) - {"node", "toolchains"}  # steps of other targets


def test_no_page_names_a_setting_that_does_not_exist():
    named = set(re.findall(r"REFEREE_\w+", "".join(path.read_text("utf-8") for path in PAGES)))
    # The engines read the first and `advise` the second. The third is a misspelling.
    assert named - set(NAMES) == {"REFEREE_BUILD", "REFEREE_CLIENT_KEY", "REFEREE_API_KEY"}


def test_the_fields_of_a_profile():
    stated = names(table("game-interface", "Field", "Meaning"))
    assert stated == sorted(field.name for field in fields(Profile))


def test_the_causes_of_a_redis_fault():
    assert names(table("operating", "`cause`")) == sorted(get_args(Cause))


@pytest.fixture
def with_webhooks(tmp_path):
    with Receiver() as receiver, Stack(tmp_path, receiver.env) as stack:
        yield stack


def test_the_metrics(with_webhooks):
    stack = with_webhooks
    job = {"players": 1, "levels": ["easy"], "games": 1}
    assert stack.post("/v1/games/epidemic/ai/simulate?wait=30", job).status_code == 200
    samples = re.findall(r"^referee_\w+", stack.get("/metrics").text, re.MULTILINE)
    served = {re.sub("_(bucket|count|sum)$", "", name) for name in samples}
    assert names(table("operating", "Metric")) == sorted(served)


def test_the_library():
    stated = set(names(table("python", "`Game`"))) - {"referee.load"} | {"id", "version"}
    assert sorted(stated) == public(referee.Game)
    assert names(table("python", "`Position`")) == public(referee.Position)
    text = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    assert [name for name in referee.__all__ if not re.search(rf"[`.]{name}\b", text)] == []


def test_the_interface_names_only_methods_that_exist():
    rows = next(
        rows for first, *rows in tables(page("game-interface")) if first == ["Method", "Gives"]
    )
    assert [name for name in names(rows) if not hasattr(Wording, name)] == []


def test_the_architecture_names_every_package():
    inits = [
        *ROOT.glob("*/__init__.py"),
        ROOT / "offline/build.py",
        *ROOT.glob("referee/*/__init__.py"),
    ]
    folders = {f"{init.resolve().parent.relative_to(ROOT)}/" for init in inits}
    assert names(table("architecture", "Package")) == sorted(folders - {"tests/"})
