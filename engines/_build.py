"""Chooses between the compiled modules and their source, which must never disagree.

The build runs this file by itself too, so it imports nothing from the package.
"""

import hashlib
import os
import sys
from collections.abc import Sequence
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from pathlib import Path

ROOT = Path(__file__).parent
STAMP = "_compiled_from.txt"


def source_digest() -> str:
    """Compiled code is good only for the very source, and the Python, that it was built with."""
    digest = hashlib.sha256(sys.implementation.cache_tag.encode())
    for path in sorted(ROOT.rglob("*.py")):
        digest.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()


def compiled_is_current() -> bool:
    stamp = ROOT / STAMP
    built = stamp.exists() and any(ROOT.glob("_core__mypyc.*"))
    return built and stamp.read_text() == source_digest()


class _SourceOnly:
    """Python prefers an extension module to the source beside it. This finder does not."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if not path or not name.startswith("referee.engines."):
            return None
        return FileFinder(path[0], (SourceFileLoader, [".py"])).find_spec(name)


def choose_build() -> str:
    if os.environ.get("REFEREE_BUILD") != "interpreted" and compiled_is_current():
        return "compiled"
    sys.meta_path.insert(0, _SourceOnly())
    return "interpreted"
