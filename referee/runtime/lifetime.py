"""Tying a process's life to its parent's, so that kill -9 leaves no orphans."""

import ctypes
import os
import signal
import sys

PR_SET_PDEATHSIG = 1

# Looked up now, because the dynamic loader is not safe to use after a fork.
_prctl = ctypes.CDLL(None).prctl if sys.platform == "linux" else None


def end_with_parent(parent: int, ending: signal.Signals) -> None:
    """Have Linux send this process `ending` when `parent` dies. Other systems cannot."""
    if _prctl is not None:
        _prctl(PR_SET_PDEATHSIG, ctypes.c_ulong(ending))
    if os.getppid() != parent:
        os._exit(1)


def end_forks_with_this_process() -> None:
    parent = os.getpid()

    def note_parent() -> None:
        nonlocal parent
        parent = os.getpid()

    os.register_at_fork(
        before=note_parent, after_in_child=lambda: end_with_parent(parent, signal.SIGKILL)
    )
