"""Chooses between the compiled modules and their source, which must never disagree.

All compiled modules are in one library, which is named after a digest of their source. So a stale
build is never found. The build runs this file by itself, so it imports nothing from the package.
"""

import hashlib
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import EXTENSION_SUFFIXES, FileFinder, ModuleSpec, SourceFileLoader
from pathlib import Path
from types import ModuleType

ROOT = Path(__file__).parent
PACKAGE = "referee.engines"
# Names of files and folders. msgspec needs the annotations of its Structs at run time, and the rest
# is not hot. mypyc is not shown them, so it can bake in none of their constants or types.
INTERPRETED = {
    "__init__.py",
    "_build.py",
    "empty_values.py",
    "errors.py",
    "events.py",
    "facts.py",
    "leniency.py",
    "not_legal.py",
    "options.py",
    "profile.py",
    "registry.py",
    "rulebook.py",
    "sentences.py",
    "simple",
    "svg",
    "versions.py",
    "view_defaults.py",
    "wire.py",
    "words",
}


def compiled_sources(root: Path = ROOT) -> list[str]:
    # An editor's lock file, such as .#game.py, is no module.
    paths = (path.relative_to(root) for path in root.rglob("[!.]*.py"))
    return sorted(path.as_posix() for path in paths if INTERPRETED.isdisjoint(path.parts))


def library_name(root: Path = ROOT) -> str:
    digest = hashlib.sha256()
    for path in compiled_sources(root):
        digest.update(path.encode() + (root / path).read_bytes())
    return f"_{digest.hexdigest()[:16]}__mypyc"


def is_built() -> bool:
    """Whether a process that starts now finds a library."""
    return (ROOT / (library_name() + EXTENSION_SUFFIXES[0])).exists()


class _Importer(Loader):
    """Takes a module from the library if it is there, and otherwise only from its source."""

    def __init__(self, library: ModuleType | None) -> None:
        self._library = library

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if not path or not name.startswith(f"{PACKAGE}."):
            return None
        if self._library and hasattr(self._library, _entry(name)):
            return ModuleSpec(name, self, origin=self._library.__file__)
        return FileFinder(path[0], (SourceFileLoader, [".py"])).find_spec(name)

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        """mypyc would compile a stub for each module to make this call, at a cost of seconds."""
        from ctypes import PYFUNCTYPE, c_char_p, c_void_p, py_object, pythonapi

        assert self._library
        entry = _entry(spec.name)
        unwrap = PYFUNCTYPE(c_void_p, py_object, c_char_p)(("PyCapsule_GetPointer", pythonapi))
        start = unwrap(getattr(self._library, entry), f"{self._library.__name__}.{entry}".encode())
        module: ModuleType = PYFUNCTYPE(py_object)(start)()
        return module

    def exec_module(self, module: ModuleType) -> None:
        """Creating it ran it."""


def _entry(module: str) -> str:
    return "init_" + module.replace(".", "___")


def choose_build() -> str:
    library = None
    if os.environ.get("REFEREE_BUILD") != "interpreted":
        with suppress(ImportError):
            library = import_module(f"{PACKAGE}.{library_name()}")
    sys.meta_path.insert(0, _Importer(library))
    return "compiled" if library else "interpreted"
