import json
import re
import shutil
from pathlib import Path

import pytest

from offline.build import PYODIDE, copy_licenses
from tests.peers.offline.hosts import HERE, build, in_node
from tests.support.project import Project
from tests.support.stack import ROOT

TSC = ["tsc", "--strict", "--target", "es2022", "--module", "nodenext", "--skipDefaultLibCheck"]


def test_the_types_compile_and_the_docs_example_runs(built, tmp_path):
    project = Project(tmp_path, HERE / "typed.ts").with_node()
    shutil.copytree(built, tmp_path / "referee")
    page = (ROOT / "docs/clients.md").read_text()
    example, printed = re.search(r"```js\n(.*?)```\s+```text\n(.*?)```", page, re.S).groups()
    (tmp_path / "example.ts").write_text(example)
    assert project.run(*TSC, "--typeRoots", "none", "typed.ts", "example.ts") == ""
    assert project.run("node", "example.js") == printed

    project.generate("openapi-typescript")
    assert (built / "openapi.d.ts").read_text() == (tmp_path / "referee.ts").read_text()


def test_a_plug_in_is_played_and_typed(tmp_path):
    plugin = shutil.copytree(ROOT / "examples/liars-dice", tmp_path / "plugin")
    done = build("--out", tmp_path / "referee", "--plugin", plugin)
    assert done.returncode == 0, done.stderr
    program = """
        const game = (await load()).game("liars-dice");
        let at = await game.setup({ players: 2, seed: 1 });
        while (!at.outcome) {
            const { action } = await game.move({ state: at.state, budget: { iterations: 5 } });
            at = await game.apply({ state: at.state, action });
        }
        return at.outcome;
    """
    assert len(in_node(program, tmp_path / "referee")["winners"]) == 1
    assert list((tmp_path / "referee/licenses").glob("referee_liars_dice-*/*"))
    assert "/v1/games/liars-dice/apply" in (tmp_path / "referee/openapi.d.ts").read_text()


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "holds other files" in build("--out", tmp_path).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]


def test_the_wheels_are_the_services_and_their_licences_are_included(built):
    pins = re.findall(r"^(\S+) --hash=", (ROOT / "offline/requirements.lock").read_text(), re.M)
    assert len(pins) == 3
    assert set(pins) <= set((ROOT / "requirements.lock").read_text().split())
    for pin in pins:
        assert (built / "licenses" / pin.replace("-", "_").replace("==", "-") / "LICENSE").is_file()
    assert '"resolved"' not in (ROOT / "offline/package-lock.json").read_text()


# What gives a library away in Pyodide's code, by the name of its text.
TRACES = {
    "bzip2": b"BZ2_",
    "cpython": b"Python Software Foundation",
    "emscripten": b"emscripten_",
    "expat": b"expat_",
    "hacl": b"Hacl_",
    "libffi": b"ffi_call",
    "liblzma": b"lzma_version",
    "llvm-libcxxabi": b"libcxxabi",
    "llvm-libunwind": b"_Unwind_",
    "mimalloc": b"mimalloc",
    "mini-lz4": b"MiniLZ4",
    "mpdecimal": b"libmpdec",
    "pyodide": b"hiwire_",
    "zlib": b"Jean-loup Gailly",
    "zstd": b"ZDICT_",
}


def test_all_that_pyodide_bundles_has_its_licence_text(built):
    notice = (built / "licenses/NOTICE.md").read_text()
    version = json.loads((PYODIDE / "package.json").read_text())["version"]
    assert f"## Pyodide {version}\n" in notice, "see what this version bundles, and list it"
    texts = {path.stem for path in (built / "licenses").glob("*.txt") if path.stat().st_size > 500}
    assert texts == set(re.findall(r"`([\w.-]+)\.txt`", notice))

    code = b"".join(path.read_bytes() for path in built.glob("pyodide.*"))
    assert {name for name, trace in TRACES.items() if trace in code} == set(TRACES) <= texts
    sources = json.loads((PYODIDE / "pyodide.mjs.map").read_text())["sources"]
    vendored = {Path(it).stem for it in sources if re.search("/(vendor|node_modules)/", it)}
    assert {"stackframe", "error-stack-parser"} <= vendored <= texts


@pytest.mark.parametrize("kept", ["licenses/a/MIT", "LICENSE.txt", "COPYING", "license_files/BSD"])
def test_a_wheels_licence_is_found_wherever_it_is_kept(tmp_path, kept):
    info = tmp_path / "stage/old-1.dist-info"
    (info / kept).parent.mkdir(parents=True)
    (info / kept).write_text("terms")
    (info / "METADATA").write_text("Name: old")
    copy_licenses(info.parent, tmp_path)
    copied = filter(Path.is_file, (tmp_path / "licenses/old-1").rglob("*"))
    assert [path.read_text() for path in copied] == ["terms"]
