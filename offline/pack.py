"""Runs under Pyodide. Tries every game, and writes the two archives of Python code.

Modules that the trial imported are stored as bytecode, since compiling is most of a cold start.
"""

import importlib.util
import json
import marshal
import re
import site
import sys
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from referee.api.offline import respond

SITE = Path(site.getsitepackages()[0])
STDLIB = next(entry for entry in sys.path if entry.endswith(".zip"))
BUILT = Path("/built")
# Left out of the standard library, unless the trial imported them or a package names them.
UNUSED = """
    _pydatetime _pyio _pyrepl argparse bdb cmd configparser ctypes dbm doctest encodings ftplib
    html http imaplib logging mailbox multiprocessing optparse pdb pickletools plistlib poplib
    profile pstats pydoc smtplib socketserver sqlite3 tarfile tomllib trace unittest urllib
    wsgiref xml xmlrpc zoneinfo
"""
# Python looks these up by name, when it first needs them.
CODECS = "ascii cp437 latin_1 raw_unicode_escape unicode_escape utf_16 utf_32 utf_8_sig"
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)  # PEP 552


def ask(game: str, path: str, **body: object) -> Any:
    reply = json.loads(respond(game, path, json.dumps(body)))
    if "problem" in reply:
        raise RuntimeError(f"{path} of {game} was refused: {reply['problem']['detail']}")
    return reply["answer"]


def try_out(game: str, players: int) -> None:
    respond(game, "details", "1")
    respond(game, "setup", '{"player": 1}')
    state = ask(game, "setup", players=players, seed=1)["state"]
    move = ask(game, "ai/move", state=state, seed=1, budget={"iterations": 2})
    ask(game, "apply", state=state, action=move["action"], views=True)
    for format in ("svg", "text"):
        respond(game, "render", json.dumps({"state": state, "seat": 0, "format": format}))


def bytecode(source: bytes, path: str) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True)
    return importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)


def write(name: str, files: dict[str, bytes]) -> None:
    with ZipFile(BUILT / name, "w") as archive:
        for path, content in sorted(files.items()):
            archive.writestr(ZipInfo(path), content, ZIP_DEFLATED, 9)


def named_in(source: bytes) -> set[str]:
    """Includes the top-level modules that some code imports, even inside a function."""
    lines = re.findall(rb"^\s*(?:from (\w+)|import (.+))", source, re.MULTILINE)
    return {name.decode() for line in lines for name in re.findall(rb"\w+", b" ".join(line))}


def pack_packages(imported: set[str]) -> set[str]:
    """Returns the modules that the packages name."""
    files, named = {}, set()
    for path in filter(Path.is_file, SITE.rglob("*")):
        name = path.relative_to(SITE).as_posix()
        files[name] = path.read_bytes()
        if path.suffix == ".py":
            named |= named_in(files[name])
        if path.suffix == ".py" and str(path) in imported:
            files[importlib.util.cache_from_source(name)] = bytecode(files[name], str(path))
    write("packages.zip", files)
    return named


def pack_stdlib(imported: set[str], named: set[str]) -> None:
    unused = set(UNUSED.split()) - named
    files = {}
    with ZipFile(STDLIB) as archive:
        for name in archive.namelist():
            path = f"{STDLIB}/{name}"
            if path in imported:
                files[f"{name}c"] = bytecode(archive.read(name), path)
            elif name.partition("/")[0].removesuffix(".py") not in unused:
                files[name] = archive.read(name)
    write("python_stdlib.zip", files)


def main() -> None:
    for game in ask("", "games")["games"]:
        try_out(game["id"], game["min_players"])
    for codec in CODECS.split():
        importlib.import_module(f"encodings.{codec}")
    imported = {getattr(module, "__file__", "") for module in list(sys.modules.values())}
    pack_stdlib(imported, pack_packages(imported))


if __name__ == "__main__":
    main()
