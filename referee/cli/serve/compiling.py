"""Compiling a checkout's engines while they serve, and changing over to the result."""

import os
import sys
from pathlib import Path

from referee import engines
from referee.cli.serve.errors import StartError
from referee.cli.serve.listener import fetch
from referee.cli.serve.supervisor import Child, Program, Supervisor
from referee.runtime.logs import announce

STOP_SECONDS = 2
_SETUP = Path(engines.__file__).resolve().parents[1] / "setup.py"


def needs_compiling() -> bool:
    if not _SETUP.is_file():
        raise StartError("--compile is for a checkout. pip compiles the engines as it installs.")
    return engines.BUILD != "compiled" and os.environ.get("REFEREE_BUILD") != "interpreted"


def compile_and_change_over(
    supervisor: Supervisor, api: Child, workers: list[Child], address: str
) -> None:
    announce(
        "The engines run interpreted, so bots think more slowly. They are being compiled, which "
        "takes a minute or two, and Referee will change over by itself."
    )
    command = ["nice", sys.executable, str(_SETUP), "--quiet", "build_ext", "--inplace"]
    supervisor.run_once(Program("the compiler", command, STOP_SECONDS, folder=_SETUP.parent))
    if not engines.is_built():
        announce("The engines stay interpreted: the compile failed, or they were edited since.")
        return
    for worker in workers:
        supervisor.replace(worker)
    supervisor.replace(api, lambda: b'"compiled"' in (fetch(address, "/healthz") or b""))
    announce("The engines now run compiled.")
