import secrets
from collections import Counter

import pytest

from tests.peers.offline.hosts import HERE, REACHES, in_node, result_of, start_node

GAMES = 100
BOTH = ["bristol-1350", "epidemic"]
PLAYER = f"const {{ play, service }} = await import('{(HERE / 'play.js').as_uri()}');"


def test_seeded_games_equal_the_services_at_every_step(built, device, stack):
    online = start_node(
        f"{PLAYER} return play(service(given), {GAMES})", built, stack.url, cut=False
    )
    node = start_node(f"{PLAYER} return play(await load(), {GAMES})", built)
    try:
        in_chromium = device.run(
            f"return (await import('/assets/app/play.js')).play(await load(), {GAMES})"
        )
    finally:
        expected, from_node = result_of(online), result_of(node)

    for lines in (from_node, in_chromium):
        assert [pair for pair in zip(lines, expected, strict=False) if pair[0] != pair[1]][:3] == []
        assert len(lines) == len(expected)
    seen = Counter((method, code) for _, _, method, code, _ in expected)
    assert seen["render", "ok"] > 2 * GAMES
    assert seen["replay", "ok"] == seen["apply", "game_over"] == GAMES
    assert min(seen["move", "ok"], seen["apply", "illegal_action"], seen["validate", "ok"]) > 30
    faults = {"invalid_request", "malformed_json", "too_large", "unsupported_version"}
    assert faults <= {code for _, code in seen}


@pytest.mark.parametrize("cut", [True, False])
def test_the_cut_holds_in_node_and_in_its_workers(built, stack, cut):
    program = f"""
        const {{ Worker }} = await import("node:worker_threads");
        const source = `({REACHES})("${{given}}").then(
            (reached) => require("node:worker_threads").parentPort.postMessage(reached))`;
        const worker = new Worker(source, {{ eval: true, execArgv: [] }});
        const reached = await new Promise((resolve) => worker.on("message", resolve));
        return [await ({REACHES})(given), reached];
    """
    assert in_node(program, built, f"{stack.url}/healthz", cut=cut) == [not cut] * 2


@pytest.mark.parametrize("game", BOTH)
def test_a_phone_in_a_sealed_game_validates_from_its_view(device, stack, game):
    def sealed(path, **body):
        answer = stack.post(f"/v1/games/{game}/sealed/{path}", body)
        assert answer.ok, answer.text
        return answer.text if path == "render" else answer.json()

    keys = [secrets.token_hex() for _ in range(3)]
    code = sealed("invite", players=3)["join_code"]
    (game_id,) = {sealed("join", join_code=code, seat_key=key)["game_id"] for key in keys}
    calls, expected, earlier = [], [], []
    for _ in range(8):
        phones = [sealed("sync", game_id=game_id, seat_key=key)["position"] for key in keys]
        token, actor = phones[0]["sealed_state"], phones[0]["to_act"]
        if actor is None:
            break
        earlier += phones[actor]["legal_actions"][-2:]
        asked = [("validate", {"action": action}) for action in earlier[-4:]]
        for key, phone in zip(keys, phones, strict=True):
            for path, body in [*asked, ("render", {"format": "text"})]:
                calls.append([path, {"view": phone["view"], "seat": phone["seat"], **body}])
                expected.append(sealed(path, sealed_state=token, seat_key=key, **body))
        sealed("apply", sealed_state=token, seat_key=keys[actor], action=earlier[-1])

    program = f"""
        const game = (await load()).game("{game}");
        return Promise.all(given.map(([method, body]) => game[method](body)));
    """
    assert device.run(program, calls) == expected
    assert {one["legal"] for one in expected if isinstance(one, dict)} == {True, False}


def test_an_open_game_played_offline_continues_on_the_service(built, stack):
    program = """
        const referee = await load();
        return Promise.all(given.map(referee.game).map(async (game) => {
            let at = await game.setup({ players: 3, seed: 7 });
            const actions = [];
            while (actions.length < 4) {
                actions.push(at.legal_actions.at(-1));
                at = await game.apply({ state: at.state, action: actions.at(-1) });
            }
            const unseeded = async () => (await game.setup({ players: 3 })).seed;
            return [actions, at, await unseeded(), await unseeded()];
        }));
    """
    for game, (actions, at, *drawn) in zip(BOTH, in_node(program, built, BOTH), strict=True):
        assert drawn[0] != drawn[1]
        assert not at["outcome"]
        while not at["outcome"]:
            actions.append(at["legal_actions"][len(actions) % len(at["legal_actions"])])
            body = {"state": at["state"], "action": actions[-1]}
            at = stack.post(f"/v1/games/{game}/apply", body).json()
        whole = {"players": 3, "seed": 7, "actions": actions}
        assert stack.post(f"/v1/games/{game}/replay", whole).json()["state"] == at["state"]
