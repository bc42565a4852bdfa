"""An app can tell secrets and word refusals without relying on nulls or on English."""

import re
from random import Random

from referee.engines.core.wire import Secret
from referee.engines.registry import GAMES
from referee.testing.mutations import invent, mutated, shape_of
from tests.engines.driving import as_json
from tests.service.samples import BRISTOL, ok


def worded(template, params):
    """What docs/api.md says of templates, written as a client would."""

    def fill(found):
        value, hint = params[found[1]], found[2] or ""
        if isinstance(value, list) and hint != "!s":
            *most, last = map(str, value or ["none"])
            return f"{', '.join(most)} {hint[1:] or 'and'} {last}" if most else last
        return f"{value} {hint[1:]}{'s' * (value != 1)}" if hint.startswith(":") else str(value)

    return re.sub(r"\{(\w+)([:!]\w+)?\}", fill, template)


def test_the_listing_and_params_rebuild_each_refusal(client, root):
    about, random, met = ok(client.get(root)), Random(0), set()
    wire = GAMES[about["id"]].wire
    position = None
    for seed in range(500):
        if position is None or position["outcome"]:
            position = ok(client.post(f"{root}/setup", json={"players": 3, "seed": seed}))
        state, action = position["state"], random.choice(position["legal_actions"])
        for body in (
            {"state": state, "action": invent(shape_of(wire.action), random)},
            {"state": mutated(wire.state, state, random), "action": action},
        ):
            answer = client.post(f"{root}/validate", json=body).json
            if "rule" in answer:
                kind = "rule" if "legal" in answer else "state_rule"
                rule, params = answer["rule"], answer["params"]
                template = about[f"{kind}_sentences"][rule][params.get("case", "default")]
                assert worded(template, params) == answer["detail"]
                assert set(params) <= set(about[f"{kind}_params"][rule])
                met.add((kind, rule))
        position = ok(client.post(f"{root}/apply", json={"state": state, "action": action}))
    assert len(met) > (len(about["rules"]) + len(about["state_rules"])) / 2


def test_every_rule_has_its_params_and_a_sentence_with_no_number_of_its_own(client, root):
    about = ok(client.get(root))
    for kind in ("rule", "state_rule"):
        sentences = about[f"{kind}_sentences"]
        assert set(about[f"{kind}s"]) == set(about[f"{kind}_params"]) == set(sentences)
        assert not re.search(r"\d", str(sentences))


def test_a_ghosts_hand_is_marked_secret_without_a_null(client):
    events = ok(client.post(f"{BRISTOL}/setup", json={"players": 1, "seed": 1}))["events"]
    ghosts = [event for event in events if event["type"] == "hand_changed" and event["pawn"] > 0]
    assert [(event["secret"], event["seen_by"]) for event in ghosts] == [(True, None)] * 3
    assert all(("secret" in event) == ("seen_by" in event) for event in events)


def test_a_plug_ins_secret_is_marked_even_if_it_omits_defaults():
    class CardSeen(Secret, frozen=True, omit_defaults=True):
        card: int

    assert as_json(CardSeen(2, 5)) == {"type": "card_seen", "seen_by": 2, "card": 5, "secret": True}
