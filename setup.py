"""Compiles the engines with mypyc. Where that cannot be done, they run from the same source."""

import os
import runpy
import sys
from pathlib import Path
from typing import Any

from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

BUILD = runpy.run_path("engines/_build.py")
# Names of files and folders. msgspec needs the annotations of its Structs at run time, and the rest
# is not hot.
INTERPRETED = {
    "__init__.py",
    "_build.py",
    "errors.py",
    "events.py",
    "facts.py",
    "leniency.py",
    "not_legal.py",
    "options.py",
    "profile.py",
    "registry.py",
    "rulebook.py",
    "simple",
    "svg",
    "versions.py",
    "view_defaults.py",
    "wire.py",
    "sentences.py",
    "words",
}
# Taken first: an edit during the build must leave the result marked as stale.
DIGEST = BUILD["source_digest"]()


class BuildEngines(build_ext):
    def run(self) -> None:
        in_place = self.inplace or self.editable_mode
        stamp = Path("." if in_place else self.build_lib, "referee/engines", BUILD["STAMP"])
        stamp.unlink(missing_ok=True)
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            print(f"The engines will run interpreted: {error}", file=sys.stderr)
            return
        if self.extensions:
            stamp.write_text(DIGEST)


def extensions() -> list[Any]:
    if os.environ.get("REFEREE_BUILD") == "interpreted":
        return []
    from mypyc.build import mypycify

    paths = sorted(
        str(path)
        for path in Path("referee/engines").rglob("*.py")
        if INTERPRETED.isdisjoint(path.parts)
    )
    return mypycify(paths, opt_level="3", debug_level="0", group_name="referee.engines._core")


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildEngines})
