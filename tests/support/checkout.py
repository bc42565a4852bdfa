"""A copy of the working tree, as a fresh clone would have it."""

import shutil

from tests.support.stack import ROOT

_BUILT = shutil.ignore_patterns("*.so", "__pycache__")


def copy_checkout(folder):
    for name in ("engines", "referee", "service", "worker"):
        shutil.copytree(ROOT / name, folder / name, symlinks=True, ignore=_BUILT)
    for name in ("pyproject.toml", "setup.py", "README.md"):
        shutil.copy(ROOT / name, folder)
    return folder
