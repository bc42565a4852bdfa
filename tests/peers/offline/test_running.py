"""Loading, closing and failing, as an app meets them."""

import shutil
import subprocess

import pytest

from tests.peers.offline.hosts import CSP, from_file, in_node
from tests.support.stack import ROOT

NEEDED = [
    "worker.js",
    "pyodide.js",
    "pyodide.asm.js",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "packages.zip",
]
FAILURE = "return load(given ?? {}).then(() => null, (error) => [error.code, error.message])"
LISTING = "return (await (await load(given ?? {})).games()).games.map((game) => game.id)"
GAMES = ["bristol-1350", "epidemic"]
THINKING = """
    const referee = await load(), game = referee.game("bristol-1350");
    const { state, legal_actions: [action] } = await game.setup({ players: 4, seed: 1 });
    const long = { state, budget: { milliseconds: 20000 } }, quick = { state, level: "easy" };
    const ending = (call) => call.then(() => "answered", (error) =>
        error.name === "OfflineError" ? error.code : error.name);
"""


def test_a_thinking_bot_delays_no_rule_and_can_be_aborted_or_closed(built, device):
    program = f"""{THINKING}
        await game.move(quick);
        const [running, waiting] = [new AbortController(), new AbortController()];
        const moves = [
            game.move(long, running), game.move(long, waiting), game.move(quick), game.move(long),
        ].map(ending);
        const first = await Promise.race([moves[0], game.validate({{ state, action }})]);
        waiting.abort();
        running.abort();
        await moves[2];
        const inFlight = ending(game.validate({{ state, action }}));
        referee.close();
        return [first, ...await Promise.all([...moves, inFlight, ending(referee.games())])];
    """
    expected = [{"legal": True}, "AbortError", "AbortError", "answered", *["closed"] * 3]
    assert in_node(program, built) == device.run(program) == expected


def test_a_worker_that_dies_fails_its_call_and_a_new_one_takes_the_rest(built):
    program = f"""
        const workers = [];
        process.on("worker", (worker) => workers.push(worker));
        {THINKING}
        await game.move(quick);
        const moves = [game.move(long), game.move(quick)].map(ending);
        await Promise.all(workers.map((worker) => worker.terminate()));
        return Promise.all([...moves, ending(game.validate({{ state, action }}))]);
    """
    assert in_node(program, built) == ["crashed", "answered", "answered"]


@pytest.mark.parametrize("name", NEEDED)
def test_a_missing_file_is_named(built, device, tmp_path, name):
    shutil.copytree(built, tmp_path / "copy", ignore=shutil.ignore_patterns(name))
    del device.files[f"referee/{name}"]
    from_node = in_node(FAILURE, built, {"folder": str(tmp_path / "copy")})
    for code, message in (from_node, device.run(FAILURE)):
        assert code == "load_failed"
        assert f"/{name} " in message


def test_a_front_page_served_in_place_of_a_file_is_noticed(device):
    device.files["referee/packages.zip"] = ROOT / "README.md"
    assert "packages.zip is missing, damaged or from another build" in device.run(FAILURE)[1]


def test_a_csp_that_forbids_webassembly_is_named(device):
    device.csp = CSP.replace(" 'wasm-unsafe-eval'", "")
    assert "must allow 'wasm-unsafe-eval'" in device.run(FAILURE)[1]


def test_a_bundle_loads_the_folder_that_it_is_given(built, device, tmp_path):
    device.files["bundle.js"] = bundle = tmp_path / "bundle.js"
    esbuild = ROOT / "offline/node_modules/.bin/esbuild"
    options = ["--bundle", "--minify", "--format=esm", f"--outfile={bundle}"]
    subprocess.run([esbuild, built / "referee.js", *options], check=True)
    assert "load({ folder })" in device.run(FAILURE, module="bundle.js")[1]
    assert device.run(LISTING, {"folder": "referee"}, module="bundle.js") == GAMES


def test_a_file_url_works_where_files_may_read_files(playwright, built):
    assert from_file(playwright, LISTING, built) == GAMES
