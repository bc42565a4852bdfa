import pytest

from tests.service.invited_samples import dealt_with_keys
from tests.service.jobs.deployment import cancel, quick, read, result_of, submit, thinker, under_way
from tests.service.samples import BRISTOL, EPIDEMIC, bristol_state, epidemic_state, ok, problem


def test_each_item_is_what_a_single_move_gives_in_its_place(api, root):
    defaults = {"seed": "shared", "level": "strong", "budget": {"iterations": 5}}
    own = [{}, {"level": "random"}, {"seed": 7}, {"budget": {"iterations": 25}}, {"level": None}]
    states = [ok(api.post(f"{root}/setup", {"players": 4, "seed": n}))["state"] for n in range(2)]
    requests = [{"state": state, **fields} for state in states for fields in own]
    items = result_of(api, "batch", {"requests": requests, **defaults}, root)["items"]
    filled = [defaults | {k: v for k, v in one.items() if v is not None} for one in requests]
    assert items == [{"result": result_of(api, "move", body, root)} for body in filled]
    assert items[:5] != items[5:]


def test_a_refused_item_has_the_error_of_a_single_move_and_spoils_no_other(api):
    def view(seat):
        return ok(api.post(f"{BRISTOL}/view", {"state": bristol_state(), "seat": seat}))["view"]

    sealed = dealt_with_keys(api, BRISTOL, 4)
    token, keys, to_act = sealed["sealed_state"], sealed["seat_keys"], sealed["to_act"]
    cases = [
        ({"state": bristol_state(turn=7)}, "impossible_state"),
        ({"state": bristol_state()}, None),
        ({"view": view(0)}, "illegal_action"),
        ({"view": view(None)}, "illegal_action"),
        ({"view": view(2)}, None),
        ({"sealed_state": token, "seat_key": keys[to_act - 1]}, "illegal_action"),
        ({"sealed_state": token, "seat_key": "mistyped"}, "wrong_seat_key"),
        ({"sealed_state": token}, "wrong_seat_key"),
        ({"sealed_state": token[:-9], "seat_key": keys[to_act]}, "invalid_seal"),
        ({"sealed_state": token, "seat_key": keys[to_act]}, None),
    ]
    defaults = {"seed": 1, "budget": {"iterations": 5}}
    items = result_of(api, "batch", {"requests": [body for body, _ in cases], **defaults})["items"]
    for item, (body, code) in zip(items, cases, strict=True):
        route = "sealed/ai/move" if "sealed_state" in body else "ai/move"
        if code is None:
            alone = ok(api.post(f"{BRISTOL}/{route}?wait=30", body | defaults))
            assert item == {"result": alone["result"]}
        else:
            alone = api.post(f"{BRISTOL}/{route}", body).json()
            assert list(item) == ["error"]
            assert item["error"]["code"] == code
            for field in ("code", "status", "detail", "rule"):
                assert item["error"].get(field) == alone.get(field)
    assert items[0]["error"]["pointer"] == "/requests/0/state/turn"


def test_a_batch_of_nothing_but_refusals_still_finishes(api):
    won = {"state": epidemic_state(research=9)}
    items = result_of(api, "batch", {"requests": [won, won]}, EPIDEMIC)["items"]
    assert [item["error"]["code"] for item in items] == ["game_over"] * 2


@pytest.mark.parametrize(
    ("requests", "pointer"),
    [
        ([], "/requests"),
        ([{}] * 1001, "/requests"),
        ([quick(), None], "/requests/1"),
        ([quick(), quick() | {"level": "Easy"}], "/requests/1/level"),
        ([quick() | {"id": 7}], "/requests/0/id"),
        ([{"state": bristol_state(turn="2")}], "/requests/0/state/turn"),
    ],
)
def test_a_batch_that_breaks_the_schema_is_refused_whole(api, requests, pointer):
    answer = api.post(f"{BRISTOL}/ai/batch", {"requests": requests})
    assert problem(answer, 422, "invalid_request")["errors"][0]["pointer"] == pointer


def test_finished_items_can_be_read_while_it_runs_and_after_a_cancel(api):
    short = quick(epidemic_state)
    requests = [short, short, thinker(20_000), short | {"id": "last"}]
    job = submit(api, "batch", {"requests": requests}, EPIDEMIC)
    running = under_way(api, job, done=2)
    assert running["progress"] == {"done": 2, "total": 4}
    assert [item is None for item in running["result"]["items"]] == [False, False, True, True]
    cancelled = cancel(api, job)
    assert (cancelled["status"], cancelled["result"]) == ("cancelled", running["result"])
    # The only worker gets to this in time only if it drops the 20 s item.
    assert ok(api.post(f"{BRISTOL}/ai/move?wait=10", quick()))["status"] == "finished"
    assert read(api, job) == cancelled


def test_a_move_goes_ahead_of_a_thousand_items(api):
    job = submit(api, "batch", {"requests": [thinker(100)] * 1000}, EPIDEMIC)
    under_way(api, job, done=1)
    result_of(api, "move", quick())
    cancelled = cancel(api, job)
    assert cancelled["status"] == "cancelled"
    assert cancelled["progress"]["done"] < cancelled["progress"]["total"] == 1000


def test_an_item_repeats_the_id_of_its_request(api):
    refused = {"state": bristol_state(turn=7), "id": "é/🐀"}
    requests = [quick() | {"id": "a"}, quick(), refused, quick() | {"id": ""}]
    items = result_of(api, "batch", {"requests": requests, "seed": 1})["items"]
    assert [list(item) for item in items[1:]] == [["result"], ["id", "error"], ["result"]]
    assert (items[0], items[2]["id"]) == ({"id": "a"} | items[1], "é/🐀")
