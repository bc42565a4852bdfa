"""Builds the folder of docs/clients.md. `make offline` runs this, with the Node tools installed."""

import json
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

import click

HERE = Path(__file__).parent
ROOT = HERE.parent
PYODIDE = HERE / "node_modules/pyodide"
NAME = "referee-offline"
# Not every server knows that .mjs is JavaScript.
COPIED = {
    "referee.js": HERE / "src/referee.js",
    "referee.d.ts": HERE / "src/referee.d.ts",
    "licenses/NOTICE.md": HERE / "NOTICE.md",
    "pyodide.js": PYODIDE / "pyodide.mjs",
    "pyodide.asm.js": PYODIDE / "pyodide.asm.mjs",
    "pyodide.asm.wasm": PYODIDE / "pyodide.asm.wasm",
}
NOT_PACKED = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")
NO_LICENSE = shutil.ignore_patterns(
    "INSTALLER", "METADATA", "REQUESTED", "WHEEL", "entry_points.txt", "top_level.txt", "licenses"
)
NEEDS_A_SERVER = ("cli", "runtime", "sealed", "service", "store", "worker")
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def run(what: str, *command: str | Path) -> bytes:
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE)
    if done.returncode:
        raise click.ClickException(f"could not {what}")
    return done.stdout


def install(what: str, target: Path, *wanted: str | Path) -> None:
    """Installs wheels for Pyodide's Python, and not for this one."""
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    options = [
        f"--platform=pyemscripten_{info['abi_version']}_{info['arch']}",
        f"--python-version={info['python']}",
        *["--only-binary=:all:", "--no-deps", "--no-compile", "--root-user-action=ignore"],
    ]
    run(f"install {what} for Pyodide", *PIP, "install", *options, "--target", target, *wanted)
    # These hold paths of the machine that built the folder.
    for record in [*target.glob("*.dist-info/direct_url.json"), *target.glob("*.dist-info/RECORD")]:
        record.unlink()


def install_plugins(plugins: tuple[str, ...], work: Path) -> None:
    (work / "plugins").mkdir()
    for number, plugin in enumerate(plugins):
        wheels = work / f"wheel-{number}"
        wanted = Path(plugin).resolve() if Path(plugin).exists() else plugin
        run(f"make a wheel of {plugin}", *PIP, "wheel", "--no-deps", "--wheel-dir", wheels, wanted)
        install(plugin, wheels / "site", *wheels.glob("*.whl"))
        shutil.copytree(wheels / "site", work / "plugins", dirs_exist_ok=True)


def stage_packages(work: Path) -> Path:
    stage = work / "packages"
    install("the locked wheels", stage, "--require-hashes", "-r", HERE / "requirements.lock")
    shutil.copytree(ROOT / "referee", stage / "referee", ignore=NOT_PACKED)
    for package in NEEDS_A_SERVER:
        shutil.rmtree(stage / "referee" / package)
    shutil.copytree(work / "plugins", stage, dirs_exist_ok=True)
    return stage


def write_types(work: Path, built: Path) -> None:
    document = work / "openapi.yaml"
    describe = [sys.executable, "-X", "utf8", "-m", "offline.describe", str(work / "plugins")]
    document.write_bytes(run("describe the games", *describe))
    generator = HERE / "node_modules/openapi-typescript/bin/cli.js"
    run("generate the types", "node", generator, document, "--output", built / "openapi.d.ts")


def copy_licenses(stage: Path, built: Path) -> None:
    shutil.copytree(HERE / "licenses", built / "licenses", dirs_exist_ok=True)
    for info in stage.glob("*.dist-info"):
        # Older wheels keep their texts under any name, so all is taken that is not pip's.
        folder = built / "licenses" / info.stem
        shutil.copytree(info, folder, ignore=NO_LICENSE)
        if (info / "licenses").is_dir():
            shutil.copytree(info / "licenses", folder, dirs_exist_ok=True)
        if not any(folder.iterdir()):
            shutil.copy(info / "METADATA", folder)
            click.echo(f"{info.stem} has no licence file: copied its metadata", err=True)


def write_manifest(built: Path) -> None:
    manifest = {
        "name": NAME,
        "version": tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"],
        "private": True,
        "type": "module",
        "main": "./referee.js",
        "types": "./referee.d.ts",
    }
    (built / "package.json").write_text(json.dumps(manifest, indent=2) + "\n")


def is_ours(folder: Path) -> bool:
    manifest = folder / "package.json"
    return manifest.is_file() and f'"name": "{NAME}",' in manifest.read_text()


@click.command()
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default=ROOT / "dist/offline",
    help="The folder to write. An earlier build there is replaced.",
)
@click.option(
    "--plugin",
    "plugins",
    multiple=True,
    help="A plug-in game, or a package that one needs: a folder, a wheel or a pip requirement.",
)
def main(out: Path, plugins: tuple[str, ...]) -> None:
    """Builds the rules and bots as a folder for web views, browsers and Node."""
    if out.exists() and any(out.iterdir()) and not is_ours(out):
        raise click.ClickException(f"{out} holds other files: give --out a folder of its own")
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        built = work / "built"
        (built / "licenses").mkdir(parents=True)
        for name, source in COPIED.items():
            shutil.copyfile(source, built / name)
        install_plugins(plugins, work)
        stage = stage_packages(work)
        run("pack the Python code", "node", HERE / "pack.js", stage, built)
        write_types(work, built)
        copy_licenses(stage, built)
        write_manifest(built)
        if out.exists():
            shutil.rmtree(out)
        # Not their modes: Pyodide makes its files writable by all.
        shutil.copytree(built, out, copy_function=shutil.copyfile)
    size = sum(path.stat().st_size for path in out.rglob("*") if path.is_file())
    click.echo(f"Built {out} ({size / 1e6:.1f} MB)")


if __name__ == "__main__":
    main()
