"""`referee advise` on this machine's cores."""

import gzip
import signal

import pytest

from referee.api.bots import Question
from referee.cli.advise.answer_file import AnswerFile
from tests.support.advising import GAME, advise, items_in, positions, under_way, write


@pytest.fixture
def file(tmp_path):
    return write(tmp_path / "positions.jsonl", positions(4))


@pytest.fixture
def out(tmp_path):
    return tmp_path / "answers.jsonl"


def test_each_line_gets_the_move_of_the_library_for_its_own_fields_or_the_flags(file, out):
    at = GAME.setup(4, seed=0)
    view = at.view(at.to_act)
    own = [{}, {"level": "random"}, {"seed": 7}, {"budget": {"iterations": 30}}]
    write(file, [{"state": at.state, "id": "é"}, " ", *({"view": view} | one for one in own)])
    assert advise(file, out, "--level", "strong:9").exit_code == 0
    asked = [{}, {}, {"level": "random"}, {"seed": 7}, {"iterations": 30}]
    moves = [GAME.advise(view, **{"seed": 1, "iterations": 9} | one) for one in asked]
    assert items_in(out) == [
        {"line": 1, "id": "é", "result": moves[0]},
        *({"line": n, "result": move} for n, move in enumerate(moves[1:], 3)),
    ]


def test_a_bad_line_costs_only_itself_and_fails_every_run(file, out):
    (good,) = positions(1)
    bad = ["{", good | {"level": "Easy"}, " " * 3_000_000 + "{}", {"sealed_state": "r2.x"}]
    write(file, [good, *bad, good])
    for _ in range(2):
        result = advise(file, out)
        assert result.exit_code == 1
        assert "4 of 6 lines failed. The first is line 2: the line is not valid" in result.stderr
    first, *errors, last = items_in(out)
    assert last == first | {"line": 6}
    assert [(it.get("id"), it["error"]["code"], it["error"].get("pointer")) for it in errors] == [
        (None, "malformed_json", None),
        ("p0", "invalid_request", "/level"),
        (None, "too_large", None),
        (None, "invalid_request", "/sealed_state"),
    ]


def test_a_bot_that_raises_fails_its_line(file, out, monkeypatch):
    monkeypatch.setattr(Question, "answer", lambda question: 1 / 0)  # the pool forks
    assert advise(file, out).exit_code == 1
    assert [item["error"]["code"] for item in items_in(out)] == ["internal_error"] * 4


@pytest.mark.parametrize("name", ["answers.jsonl", "answers.jsonl.gz"])
def test_a_file_cut_anywhere_is_completed_to_the_same_bytes(file, tmp_path, name):
    out = tmp_path / name
    advise(file, out)
    whole = out.read_bytes()
    for size in (2, 12, len(whole) // 2, len(whole) - 1, len(whole)):
        out.write_bytes(whole[:size])
        assert advise(file, out).exit_code == 0
        assert out.read_bytes() == whole, size
    assert [item["line"] for item in items_in(out)] == [1, 2, 3, 4]


def test_a_killed_run_goes_on_and_a_second_one_is_kept_out(file, tmp_path):
    write(file, positions(1, level="medium") * 250)
    out = tmp_path / "answers.jsonl.gz"
    with under_way(file, out, "--processes", 1) as process:
        process.send_signal(signal.SIGSTOP)
        second = advise(file, out)
        process.kill()
    assert "another run is writing" in second.stderr
    assert advise(file, out, "--processes", 3).exit_code == 0
    assert [item["line"] for item in items_in(out)] == list(range(1, 251))


def test_a_stop_in_the_middle_of_a_line_leaves_a_whole_gzip_file(file, tmp_path, monkeypatch):
    def write_and_stop(self, text, write=AnswerFile._write):
        write(self, text)
        signal.raise_signal(signal.SIGTERM)

    monkeypatch.setattr(AnswerFile, "_write", write_and_stop)
    assert "1 of 4 lines are in" in advise(file, out := tmp_path / "answers.gz").stderr
    assert len(items_in(out)) == 1


def test_other_answers_are_never_overwritten(file, out, tmp_path):
    def refused(why, *arguments, **options):
        before = arguments[1].read_bytes()
        result = advise(*arguments, **options)
        assert (result.exit_code, arguments[1].read_bytes()) == (1, before)
        assert why in result.stderr

    advise(file, out)
    other = write(tmp_path / "other.jsonl", positions(4)[::-1])
    refused("for another input", other, out)
    refused("for another game", file, out, game="epidemic")
    refused("for another --seed", file, out, "--seed", 2)
    refused("for another --level", file, out, "--level", "easy")
    refused("for other --iterations", file, out, "--iterations", 6)
    refused("is there already", file, file)
    write(out, items_in(out)[1:])
    refused("was changed since", file, out)
    out.unlink()
    assert advise(other, out).exit_code == 0
    assert items_in(out)[0]["id"] == "p3"


def test_a_file_saved_on_windows_and_gzipped_is_the_same_input(file, out, tmp_path):
    advise(file, out)
    text = file.read_text().replace("\n", "\r\n").removesuffix("\r\n")
    (saved := tmp_path / "saved.GZ").write_bytes(gzip.compress(text.encode("utf-8-sig")))
    assert advise(saved, out).exit_code == advise(saved, tmp_path / "again").exit_code == 0
    assert (tmp_path / "again").read_bytes() == out.read_bytes()


@pytest.mark.parametrize(
    ("name", "content", "flags", "said"),
    [
        ("in", "{}".encode("utf-16"), [], "is not UTF-8 text"),
        ("in", b"\n", [], "is empty"),
        ("in.gz", gzip.compress(b"{}", mtime=0)[:-3], [], "is cut short"),
        ("in", b"{}", ["--level", "hard"], "--level must be random,"),
        ("in", b"{}", ["--iterations", 0], "--iterations must be an integer from 1"),
        ("in", b"{}", ["--url", "localhost:8000"], "--url takes an address"),
    ],
)
def test_a_run_that_cannot_start_says_why_and_leaves_no_file(
    tmp_path, out, name, content, flags, said
):
    (tmp_path / name).write_bytes(content)
    result = advise(tmp_path / name, out, *flags)
    assert (result.exit_code, [path.name for path in tmp_path.iterdir()]) == (1, [name])
    assert said in result.stderr
