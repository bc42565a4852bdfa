"""What the Kotlin, Dart and Go programs in this folder must do.

A program takes a service's address and one of these commands, and prints lines of JSON: the
generated models that it read, written out again by the generated code.

    GAME SETUP       plays an open game: [position, index of the chosen action] for each step
    sealed KEY HASH  plays a sealed game against a bot: [the last position]
    advice SEED      submits an AI job, then reads it by its id: [its result]
    about            reads the details of both games: [Bristol 1350's, Epidemic's]
    later            calls setup, then an apply that is refused: [position, problem]
"""

import hashlib
import json
import threading
from contextlib import contextmanager

from werkzeug import Request, Response
from werkzeug.serving import make_server

NAMES = ["Québec", "São Paulo", "東京", "Zürich 🏔"]
BRISTOL_SETUPS = [
    {"players": 2, "seed": "1"},  # with ghosts
    {"players": 5, "seed": "2", "options": {"ruleset": "published"}, "views": True},
]


def check_program(project, stack, *command):
    def run(*arguments, url=stack.url):
        return [json.loads(line) for line in project.run(*command, url, *arguments).splitlines()]

    played = set()
    for setup in BRISTOL_SETUPS:
        played |= check_open_game(run, stack, "bristol-1350", setup)
    # The flat document types `card` as any value: a number in one of these, a name in the other.
    assert played > {"peek", "use_remedy"}
    check_open_game(run, stack, "epidemic", setup_with_names(stack))
    check_sealed_game(run, stack)
    check_advice(run, stack)
    check_details(run, stack)
    check_later_release(run, stack)


def filled(value):
    """The value without its null and empty fields, which each language spells in its own way."""
    if isinstance(value, list):
        return [filled(item) for item in value]
    if not isinstance(value, dict):
        return value
    fields = {name: filled(field) for name, field in value.items()}
    return {name: field for name, field in fields.items() if field not in (None, [], {})}


def answer(stack, path, body):
    response = stack.post(f"/v1/games/{path}", body)
    assert response.ok, response.text
    return response.json()


def setup_with_names(stack):
    board = stack.get("/v1/games/epidemic").json()["components"]["board"]
    for space, name in zip(board["regions"][0]["spaces"], NAMES, strict=False):
        space["name"] = name
    return {"players": 2, "seed": "3", "options": {"board": board, "advice": True}}


def check_open_game(run, stack, game, setup):
    """Each position is the one that plain JSON gets. Returns the types of the actions played."""
    expected, played = answer(stack, f"{game}/setup", setup), set()
    for position, choice in run(game, json.dumps(setup)):
        assert filled(position) == filled(expected)
        if choice is not None:
            action = expected["legal_actions"][choice]
            played.add(action["type"])
            body = {"state": expected["state"], "action": action}
            expected = answer(stack, f"{game}/apply", body)
    assert position["outcome"]["reason"]
    return played


def check_sealed_game(run, stack):
    key = "0123456789abcdef" * 2
    ((last,),) = run("sealed", key, hashlib.sha256(key.encode()).hexdigest())
    assert last["outcome"]["reason"]
    assert (last["seat"], last["bots"]) == (0, [None, "easy"])
    body = {"sealed_state": last["sealed_state"], "seat_key": key}
    assert filled(last["view"]) == filled(answer(stack, "bristol-1350/sealed/view", body)["view"])


def check_advice(run, stack):
    state = answer(stack, "epidemic/setup", {"players": 2, "seed": "4"})["state"]
    body = {"state": state, "seed": "4", "budget": {"iterations": 50}}
    ((move,),) = run("advice", "4")
    assert filled(move) == filled(answer(stack, "epidemic/ai/move?wait=30", body)["result"])


def check_details(run, stack):
    details = [stack.get(f"/v1/games/{game}").json() for game in ("bristol-1350", "epidemic")]
    assert filled(run("about")) == filled([details])


def check_later_release(run, stack):
    today = answer(stack, "bristol-1350/setup", {"players": 4})
    today["events"].append({"type": "comet_seen", "round": 1})
    today["legal_actions"].append({"type": "pray"})
    today["state"]["phase"] = "eclipse"
    problem = stack.post("/v1/games/bristol-1350/apply", {}).json()
    problem |= {"status": 409, "code": "comet_in_the_way"}
    with serving(with_new_fields(today), with_new_fields(problem)) as url:
        ((position, refusal),) = run("later", url=url)
    assert position["events"][-1]["type"] == "comet_seen"
    assert position["legal_actions"][-1]["type"] == "pray"
    assert position["state"]["phase"] == "eclipse"
    assert position["state"]["rng"] == today["state"]["rng"]
    assert (refusal["code"], refusal["detail"]) == ("comet_in_the_way", problem["detail"])


def with_new_fields(value):
    """The value with an unknown field in every object."""
    if isinstance(value, list):
        return [with_new_fields(item) for item in value]
    if not isinstance(value, dict):
        return value
    return {name: with_new_fields(field) for name, field in value.items()} | {"comet": {"tail": 1}}


@contextmanager
def serving(position, problem):
    """The address of a server that answers `setup` with the position, and refuses the rest."""

    @Request.application
    def respond(request):
        if request.path.endswith("/setup"):
            return Response(json.dumps(position), mimetype="application/json")
        return Response(json.dumps(problem), 409, mimetype="application/problem+json")

    server = make_server("127.0.0.1", 0, respond)
    threading.Thread(target=server.serve_forever).start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()
        server.server_close()
