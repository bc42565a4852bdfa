"""Games outlast a restart, and today's code reads what format r1 wrote."""

import json
import shutil
from pathlib import Path

import pytest

from referee.cli.serve.errors import StartError
from referee.cli.serve.secret_key import stored_secret_keys
from referee.runtime.settings import Settings
from tests.service.samples import ok, problem, without_new_fields
from tests.service.sealed.phones import KEY, Phones, new_api
from tests.support.stack import Stack

STORED = Path(__file__).parents[2] / "fixtures" / "sealed" / "format-r1"
GAMES = [json.loads(line) for line in (STORED / "games.jsonl").read_text().splitlines()]


def phones_of(api, stored):
    return Phones(api, stored["game"], stored["seat_keys"], stored["sealed_state"])


def assert_holds(answer, stored):
    """An answer may gain fields, but keeps those that it had. A view gains none."""
    assert without_new_fields(answer, stored) == stored
    assert answer["view"] == stored["view"]


@pytest.mark.parametrize("stored", GAMES, ids=lambda stored: stored["name"])
def test_a_stored_token_opens_as_the_same_game_and_plays_on_the_same(redis_server, stored):
    phones = phones_of(new_api(redis_server.url), stored)
    seat = stored["answer"]["seat"]
    assert_holds(phones.view(seat, since=0), stored["answer"])
    assert_holds(ok(phones.post("apply", seat, action=stored["action"])), stored["next_answer"])


def test_serve_goes_on_from_a_stored_data_folder(tmp_path):
    stack = Stack(tmp_path)
    shutil.copytree(STORED / "data-folder", stack.data_dir).chmod(0o700)
    with stack:
        for stored in GAMES:
            phones, spent = phones_of(stack, stored), stored["spent"]
            seat, token = spent["seat"], spent["sealed_state"]
            refused = phones.post("apply", seat, token, action=spent["other_action"])
            assert problem(refused, 409, "state_spent")["latest_state"] == phones.token
            assert phones.view()["latest_state"] is None
            ok(phones.post("apply", stored["answer"]["seat"], action=stored["action"]))


def test_serve_keeps_its_own_key_and_its_records_over_a_restart(tmp_path):
    stack = Stack(tmp_path)
    with stack:
        phones = Phones.set_up(stack, "bristol-1350")
        first, (seat, actions) = phones.token, phones.choices()
        phones.advance()
        key_file = stack.data_dir / "secret_keys"
        assert key_file.stat().st_mode & 0o777 == 0o600
        assert key_file.read_text().strip() not in stack.log()
    with stack:
        problem(phones.post("apply", seat, first, action=actions[1]), 409, "state_spent")
        assert phones.advance()["step"] == 2
        assert phones.job("ai/play", seat)["step"] == 2


def test_each_data_folder_gets_a_key_of_its_own(tmp_path_factory):
    assert (
        len({stored_secret_keys(tmp_path_factory.mktemp("keys"), Settings()) for _ in range(2)})
        == 2
    )


def test_the_key_file_may_be_edited_to_rotate(tmp_path):
    (tmp_path / "secret_keys").write_bytes(f"\ufeff{KEY}2\r\n{KEY}\r\n".encode())
    assert stored_secret_keys(tmp_path, Settings()) == (f"{KEY}2", KEY)


@pytest.mark.parametrize("text", [b"", b"too-short", b"\xff" * 40])
def test_a_damaged_key_file_stops_start_up_and_is_not_replaced(tmp_path, text):
    (tmp_path / "secret_keys").write_bytes(text)
    with pytest.raises(StartError, match="secret_keys"):
        stored_secret_keys(tmp_path, Settings())
    assert (tmp_path / "secret_keys").read_bytes() == text
