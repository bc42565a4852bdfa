"""Reads every file of games that Referee writes, and finds the body for `replay` in each game."""

import gzip
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import click
import msgspec

from referee.cli.files import reading

_DEAL = ("players", "options", "version", "seed")


class FiledGame(NamedTuple):
    """`found` is all that the file says of the game, which starts on `line`."""

    line: int
    found: dict[str, Any]
    replay: dict[str, Any]


def games_in(path: Path, game_id: str) -> Iterator[FiledGame]:
    """A game that names none, as in release 1.1.0 or from `reveal`, is taken to be of `game_id`."""
    for line, value in _values(path):
        for found in _listed(value):
            replay = _replay_in(found) if isinstance(found, dict) else None
            if replay is None:
                raise not_games(path, line, "it has no state, nor a seed and actions")
            named = found.get("game") or _inner(replay, "state").get("game") or game_id
            if named != game_id:
                raise click.ClickException(f"{path} has {named} on line {line}, not {game_id}")
            yield FiledGame(line, found, replay)


def not_games(path: Path, line: int, why: str) -> click.ClickException:
    return click.ClickException(
        f"{path} is not a file of recorded games, nor a state: at line {line}, {why}"
    )


def _values(path: Path) -> Iterator[tuple[int, Any]]:
    for line, text in _pieces(path):
        try:
            yield line, msgspec.json.decode(text)
        except (msgspec.DecodeError, RecursionError) as error:
            raise not_games(path, line, str(error)) from None


def _pieces(path: Path) -> Iterator[tuple[int, str]]:
    """On one line or indented over many, an object ends before the next `{` in the margin."""
    first, lines = 0, list[str]()
    opener: Any = gzip.open if path.suffix.lower() == ".gz" else open
    with reading(path), opener(path, "rt", encoding="utf-8-sig") as file:
        for number, line in enumerate(file, 1):
            if line.startswith("{") and lines and lines[-1].rstrip().endswith("}"):
                yield first, "".join(lines)
                lines = []
            if not line.isspace():
                first = first if lines else number
                lines.append(line)
    if lines:
        yield first, "".join(lines)


def _listed(value: Any) -> list[Any]:
    """A job of `ai/simulate`, and its result, hold their games in `records`."""
    if isinstance(value, dict):
        value = (_inner(value, "result") or value).get("records") or value
    return value if isinstance(value, list) else [value]


def _replay_in(found: dict[str, Any]) -> dict[str, Any] | None:
    body = _inner(found, "history") or _inner(found, "replay") or found
    if _inner(body, "state") or (body.get("seed") is not None and "actions" in body):
        # An answer of `setup` has its seed beside its state.
        names = (*(["state"] if _inner(body, "state") else _DEAL), "actions", "chances")
        return {"actions": []} | {name: body[name] for name in names if name in body}
    return {"state": found, "actions": []} if "players" in found else None


def _inner(found: dict[str, Any], name: str) -> dict[str, Any]:
    return value if isinstance(value := found.get(name), dict) else {}
