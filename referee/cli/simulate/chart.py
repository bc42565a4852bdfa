"""`--chart`: the win rates and game lengths of a run or a sweep, each with its interval, as SVG."""

import math

from referee.cli.simulate.tables import Runs, sections
from referee.engines.svg.canvas import EDGE, INNER, MUTED, Canvas, Sheet, xy

# Okabe and Ito's, which stay apart for colour-blind readers. Runs also keep their order.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
_ROW = 18
_LEFT, _RIGHT = 150, INNER - 56
_NAME_CHARACTERS = 22

# name, run, value, interval
_Mark = tuple[str, str, float, list[float]]


def draw(game_name: str, runs: Runs) -> str:
    games = f"{runs[0][1].games} games{' each' * (len(runs) > 1)}"
    sheet = Sheet(game_name, games, "Dots are estimates, and lines 95% intervals", "#33475b")
    colours = {run: _COLOURS[index % len(_COLOURS)] for index, (run, _) in enumerate(runs)}
    if runs[0][0]:
        key = sheet.band(_ROW * len(runs))
        for index, (run, colour) in enumerate(colours.items()):
            key.disc(complex(6, _ROW * (index + 0.5)), 5, colour)
            key.text(complex(18, _ROW * (index + 0.5)), run[:64], anchor="start")
    panels: list[tuple[str, str, list[_Mark]]] = []
    for heading, rows in sections(runs).items():
        marks = [
            (name, run, 100 * record.win_rate, [100 * bound for bound in record.interval])
            for run, name, record in rows
        ]
        panels.append((f"Win rate by {heading.lower()}", "%", marks))
    lengths = [
        ("Mean", run, one.length.mean, one.length.interval) for run, one in runs if one.length
    ]
    if lengths:
        panels.append(("Steps in a game", "", lengths))
    sentences = []
    for heading, unit, marks in panels:
        _panel(sheet.band(_ROW * (len(marks) + 1), heading), marks, unit, colours)
        said = (f"{name} {run} {value:.1f}{unit}" for name, run, value, _ in marks)
        sentences.append(f"{heading}: {'; '.join(said)}.")
    return sheet.finish(sentences)


def _panel(band: Canvas, marks: list[_Mark], unit: str, colours: dict[str, str]) -> None:
    ticks = _ticks(min(mark[3][0] for mark in marks), max(mark[3][1] for mark in marks))
    bottom = _ROW * len(marks)

    def across(value: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * (value - ticks[0]) / (ticks[-1] - ticks[0])

    for tick in ticks:
        band.line(f"M{across(tick):.1f} 0V{bottom}", EDGE, 1)
        band.text(complex(across(tick), bottom + _ROW / 2), f"{tick}{unit}", fill=MUTED)
    for index, (name, run, value, (low, high)) in enumerate(marks):
        level = _ROW * (index + 0.5) * 1j
        if index == 0 or name != marks[index - 1][0]:
            short = name if len(name) <= _NAME_CHARACTERS else name[: _NAME_CHARACTERS - 1] + "…"
            band.text(level, short, anchor="start")
        band.line(f"M{xy(across(low) + level, across(high) + level)}", colours[run])
        band.disc(across(value) + level, 4, colours[run])
        band.text(INNER + level, f"{value:.1f}{unit}", anchor="end")


def _ticks(low: float, high: float) -> range:
    step = next(
        one for one in (1, 2, 5, 10, 20, 25, 50, 100, 250, 500, 5000) if high - low <= 4 * one
    )
    first = math.floor(low / step) * step
    return range(first, max(math.ceil(high / step) * step, first + step) + 1, step)
