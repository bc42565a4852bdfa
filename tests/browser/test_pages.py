"""The reference at /docs, the games' wording, and how the files are served."""

import random
from typing import get_args

import msgspec
import pytest
from playwright.sync_api import expect

from engines import match
from engines.registry import GAMES
from engines.wire import events_seen_by

VARIANTS = {
    "bristol-1350": [(2, {}), (4, {"ruleset": "published"}), (9, {})],
    "epidemic": [(1, {}), (3, {"advice": True}), (2, {"no_time": True})],
}
PUT_INTO_WORDS = """async ([game, json]) => {
    const wordsFor = await (await import("./static/wording.js")).loadWording(game);
    const own = await import(`./static/games/${game.id}.js`);
    const said = JSON.parse(json).map(({view, actions, events}) => {
        const words = wordsFor(view);
        return [words.prompt(), events.map(words.event), actions.map(words.action)];
    });
    return JSON.stringify([Object.keys(own.actions), Object.keys(own.events), said]);
}"""


def test_an_example_runs_from_the_reference(page, stack):
    page.set_default_timeout(60_000)
    page.goto(f"{stack.url}/docs")
    operation = page.locator("#operations-epidemic-epidemic_ai_move")
    operation.locator(".opblock-summary-control").click()
    with page.expect_response("**/v1/games/epidemic/ai/move?wait=*") as answer:
        operation.locator("button.execute").click()
    assert answer.value.status == 200, answer.value.text()
    expect(operation.locator(".live-responses-table")).to_contain_text('"status": "finished"')
    expect(page.locator(".errors-wrapper")).to_have_count(0)


def moments_of(game, players, options, seed):
    """What the seat to act sees, at each step of a random game."""
    rng, events = random.Random(seed), []
    options = msgspec.convert(options, game.wire.options)
    current = match.start(game, players, options, str(seed), events)
    while (seat := current.to_act()) is not None:
        actions, seen = current.all_actions(), events_seen_by(seat, events)
        yield {"view": current.view(seat), "actions": actions, "events": seen}
        events = []
        current.play(current.find(rng.choice(actions), None), events)


@pytest.mark.parametrize("name", VARIANTS)
def test_everything_has_words_and_no_two_moves_look_alike(playground, page, stack, name):
    game = GAMES[name]
    moments = [
        moment
        for players, options in VARIANTS[name]
        for seed in range(3)
        for moment in moments_of(game, players, options, seed)
    ]
    details = stack.get(f"/v1/games/{name}").json()
    text = page.evaluate(PUT_INTO_WORDS, [details, msgspec.json.encode(moments).decode()])
    actions, events, said = msgspec.json.decode(text)

    def tags(kinds):
        return {kind.__struct_config__.tag for kind in kinds}

    assert set(actions) == tags(get_args(game.wire.action))
    assert set(events) == tags(game.wire.events) - {"turn_started", "game_ended"}
    assert not [hole for hole in ("undefined", "NaN", "[object", " null") if hole in text]
    for _, _, moves in said:
        assert len({str(move) for move in moves}) == len(moves)


@pytest.mark.parametrize("path", ["/", "/docs"])
def test_a_page_may_load_only_from_its_own_host(stack, path):
    policy = stack.get(path).headers["Content-Security-Policy"]
    sources = {source for rule in policy.split(";") for source in rule.split()[1:]}
    assert "default-src 'none'" in policy
    assert sources == {"'none'", "'self'", "blob:", "data:"}


@pytest.mark.parametrize("path", ["games/go.js", "..%2fpages.py", "swagger-ui/VERSION", "%00"])
def test_a_missing_file_is_a_problem_like_any_other(stack, path):
    assert stack.get(f"/static/{path}").json()["code"] == "not_found"
