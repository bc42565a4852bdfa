"""Prints the figures of docs/performance.md, for the folder that `make offline` built."""

import gzip
from statistics import median

from playwright.sync_api import sync_playwright

from tests.peers.offline.hosts import from_file, in_node
from tests.support.stack import ROOT

BUILT = ROOT / "dist/offline"
PROGRAM = """
    const figures = {};
    const timed = async (name, call) => {
        const start = performance.now(), answer = await call();
        (figures[name] ??= []).push(performance.now() - start);
        return answer;
    };
    const referee = await timed("load", load);
    for (const id of ["bristol-1350", "epidemic"]) {
        const game = referee.game(id), { state } = await game.setup({ players: 4, seed: 0 });
        for (let seed = 0; seed < 3; seed++) {
            let at = await game.setup({ players: 4, seed });
            for (let step = 0; !at.outcome; step++) {
                const action = at.legal_actions[step % at.legal_actions.length];
                at = await timed(`apply, ${id}`, () => game.apply({ state: at.state, action }));
            }
        }
        await game.move({ state, level: "easy" });
        const budget = { iterations: 200 };
        await timed(`move, ${id}`, () => game.move({ state, seed: 1, budget }));
    }
    referee.close();
    return figures;
"""


def report(host, run):
    runs = [run(PROGRAM) for _ in range(5)]
    for name in runs[0]:
        print(f"{host}: {name}: {median(ms for one in runs for ms in one[name]):.1f} ms")


if __name__ == "__main__":
    loaded = [
        path.read_bytes() for path in BUILT.iterdir() if path.suffix in (".js", ".wasm", ".zip")
    ]
    print(f"{sum(map(len, loaded)) / 1e6:.1f} MB")
    print(f"{sum(len(gzip.compress(one)) for one in loaded) / 1e6:.1f} MB gzipped")
    report("Node", lambda program: in_node(program, BUILT))
    with sync_playwright() as playwright:
        report("Chromium", lambda program: from_file(playwright, program, BUILT))
