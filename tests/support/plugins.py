"""Puts plug-ins where a `referee` command finds them, and runs such commands."""

import os
import shutil
import subprocess
import sys

from referee import engines
from tests.support.stack import ROOT

RELEASED = ROOT / "tests/fixtures/hunch/release-1.0.0"


def _environment(site):
    return {"PYTHONPATH": str(site), "REFEREE_BUILD": engines.BUILD}


def pip_installed(project, folder):
    """The environment of a process that has this project."""
    source = shutil.copytree(project, folder / "source")
    offline = ["--no-index", "--no-build-isolation", "--no-deps", "--quiet"]
    install = [sys.executable, "-m", "pip", "install", *offline, "--target", folder / "site"]
    subprocess.run([*install, source], check=True)
    return _environment(folder / "site")


def declared(site, package, **entry_points):
    """Writes the metadata that pip would, for modules that are in `site`."""
    info = site / f"{package}-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
    lines = [f"{name} = {target}" for name, target in entry_points.items()]
    (info / "entry_points.txt").write_text("\n".join(["[referee.games]", *lines]))
    return _environment(site)


def referee(env, *arguments):
    command = [sys.executable, "-m", "referee", *map(str, arguments)]
    return subprocess.run(
        command, cwd=ROOT, env=os.environ | env, capture_output=True, text=True, timeout=120
    )
