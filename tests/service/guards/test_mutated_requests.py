"""Valid requests to every route, damaged at random. FUZZ_CASES makes the run longer."""

import os
from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from referee.engines.registry import GAMES
from referee.service.routes.operations import operations
from referee.testing.mutations import mutated
from tests.service.invited_samples import dealt_with_keys, invited_bodies
from tests.service.samples import ok

CASES = int(os.environ.get("FUZZ_CASES", "100"))
TEXTS = (
    *("", " ", "type", "version", "_schema", "state", "0", "1", "a/b~c", "\0", "é🐀", "x" * 300),
    *("`", "x` - at `$.type", "x` - at `$.options", " - at `$[0]`", ", got", "{input}", "%s\n"),
)
ODD = (
    *(None, True, False, 0, 1, -1, 2, 2.5, 999, 1000, 2**53, 2**64, -(10**30), 1e300),
    *([], [[]], [None], [0] * 300, {}, {"type": []}, {"type": None}, {"type": 1}, *TEXTS),
)
OPTIONS = {
    "epidemic": lambda parts: {"advice": True, "flipped": ["progress"], "board": parts["board"]},
    "bristol-1350": lambda parts: {"ruleset": "published", "components": parts["standard"]},
}


def valid_requests(client, name, random):
    """By route, from the moments of one random game."""
    root = f"/v1/games/{name}"
    options = OPTIONS[name](ok(client.get(root))["components"])
    table = {"players": 4, "options": options, "version": 1}
    start = table | {"seed": 1, "views": True}
    hashes = {"seat_key_hashes": ["a" * 64, "b" * 64, "c" * 64, None]}
    sealing = table | {"bots": [{"seat": 3}], "turn_timeout_seconds": 60}
    thinking = {"level": "easy", "seed": "s", "budget": {"iterations": 5}}
    found = {operation.path: [] for operation in operations(GAMES[name])}
    found["setup"] += [start]
    found["sealed/setup"] += [{"players": 1}, sealing | hashes]
    position, actions = ok(client.post(f"{root}/setup", json=start)), []
    while position["to_act"] is not None and len(actions) < 40:
        seat, state = position["to_act"], {"state": position["state"]}
        view = {"view": position["seats"][seat]["view"]}
        action = {"action": random.choice(position["seats"][seat]["legal_actions"])}
        actions.append(action["action"])
        for given in (state, view):
            found["legal-actions"].append(given | {"seat": seat})
            found["render"].append(given | {"seat": seat})
            found["validate"].append(given | action)
            found["ai/move"].append(given | thinking)
        found["view"].append(state | {"seat": seat})
        found["apply"].append(state | action | {"views": True})
        found["replay"] += [start | {"actions": actions[:8]}, state | {"actions": actions[-1:]}]
        position = ok(client.post(f"{root}/apply", json=found["apply"][-1]))
    for _ in range(8):
        game = dealt_with_keys(client, root, **table)
        key = game["seat_keys"][game["to_act"]]
        access = {"sealed_state": game["sealed_state"], "seat_key": key}
        seen = ok(client.post(f"{root}/sealed/view", json=access))
        action = {"action": seen["legal_actions"][0]}
        extras = {"validate": action, "apply": action, "view": {"since": 0}, "ai/move": thinking}
        for route in ("legal-actions", "render", "ai/play", *extras):
            found[f"sealed/{route}"].append(access | extras.get(route, {}))
    for route, body in invited_bodies(client, root).items():
        found[route].append(body)
    moves = found["ai/move"] + found["sealed/ai/move"]
    found["ai/batch"] += [thinking | {"requests": [move, moves[-1]]} for move in moves[:6]]
    simulation = {"levels": ["easy"] * 4, "games": 2, "seed": 1, "budget": {"milliseconds": 1}}
    found["ai/simulate"] += [
        table | simulation,
        table | simulation | {"rotate": True, "record": True},
    ]
    found["ai/review"] += [
        story | {"seat": 0, "budget": {"iterations": 1}} for story in found["replay"]
    ]
    found["describe"] += [
        story | {"seat": 0, "names": ["Ann"], "since": 0} for story in found["replay"]
    ]
    found["describe"] += [body for body in found["render"] if "view" in body]
    found["sealed/describe"].append(access | {"names": [None, "Bo"], "since": 0})
    return found


def slots(container, path=""):
    for key in list(container) if isinstance(container, dict) else range(len(container)):
        inner = f"{path}/{key if isinstance(key, str) else '*'}"
        yield inner, container, key
        if isinstance(container[key], dict | list):
            yield from slots(container[key], inner)


def damage_shape(body, random):
    found = list(slots(body))
    if not found:
        return
    # By path first, so that a long list gets no more edits than a single field.
    path = random.choice(sorted({slot[0] for slot in found}))
    _, container, key = random.choice([slot for slot in found if slot[0] == path])
    old, odd, roll = container[key], deepcopy(random.choice(ODD)), random.random()
    if roll < 0.15:
        del container[key]
    elif roll < 0.35 and isinstance(container, dict):
        container[random.choice((*TEXTS, key.title()))] = odd
    elif roll < 0.5:
        _, other, other_key = random.choice(found)
        container[key] = deepcopy(other[other_key])
    elif roll < 0.65 and isinstance(old, str):
        cut = random.randint(0, len(old))
        container[key] = old[:cut] + random.choice(TEXTS) + old[cut + 1 :]
    else:
        container[key] = odd


def damaged(game, original, random):
    body = deepcopy(original)
    typed = [role for role in ("state", "view", "action", "options") if role in body]
    if typed and random.random() < 0.4:
        role = random.choice(typed)
        body[role] = mutated(getattr(game.wire, role), body[role], random, random.randint(1, 2))
    else:
        for _ in range(random.choice((1, 1, 2, 3))):
            damage_shape(body, random)
    return body


def check_pointer(body, fault):
    """It leads to something that was sent, or to where a required field is missing."""
    steps = [step.replace("~1", "/").replace("~0", "~") for step in fault["pointer"].split("/")[1:]]
    if "is required" in fault["detail"]:
        steps.pop()
    for step in steps:
        if isinstance(body, list):
            body = body[int(step)]
        else:
            keys = {key[:40]: key for key in body}
            assert step in keys, fault
            body = body[keys[step]]
    if fault["detail"].startswith("is not a field"):
        assert steps, fault
        assert steps[-1] not in fault["detail"].split("fields are ")[1].split(", "), fault


@pytest.mark.parametrize("name", GAMES)
def test_damaged_requests_are_answered_or_clearly_refused(configured, name):
    roomy = ("rate_limit_per_minute", "max_queued_move_seconds", "max_queued_bulk_seconds")
    client = configured(**dict.fromkeys(roomy, 10**9))
    random = Random(name)
    for route, originals in valid_requests(client, name, random).items():
        url, statuses = f"/v1/games/{name}/{route}", Counter()
        assert client.post(url, json=originals[0]).status_code in (200, 202), route
        for _ in range(CASES):
            body = damaged(GAMES[name], random.choice(originals), random)
            response = client.post(url, json=body)
            statuses[response.status_code] += 1
            assert response.status_code in (200, 202, 403, 404, 409, 422, 429), (route, body)
            if response.status_code >= 400:
                assert 0 < len(response.json["detail"]) < 600, response.json
            if response.status_code == 422:
                for fault in response.json.get("errors", []):
                    check_pointer(body, fault)
        assert 0 < statuses[422] < CASES, (route, statuses)


def test_odd_job_ids_and_waits(configured):
    client = configured()
    for text in filter(None, TEXTS):
        assert client.get(f"/v1/jobs/{text}").status_code == 404
        assert client.post(f"/v1/jobs/{text}/cancel").status_code == 404
    for wait in (*ODD, "nan", "inf", "1e999", "٣"):
        response = client.get("/v1/jobs/" + "0" * 32, query_string={"wait": str(wait)})
        assert response.status_code == (404 if str(wait) in ("0", "1", "2", "2.5") else 422)
