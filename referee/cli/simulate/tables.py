"""Prints the results of `referee simulate`."""

from typing import Any, NamedTuple

from rich.console import Console
from rich.table import Column, Table

from referee.arena.figures import Simulation

Runs = list[tuple[str, Simulation]]  # each with its label, which is empty outside a sweep


class Row(NamedTuple):
    run: str
    name: str
    record: Any


def sections(runs: Runs) -> dict[str, list[Row]]:
    """The win rates, by heading. The runs of a sweep stand together under each name."""
    found: dict[str, dict[str, list[Row]]] = {}
    for run, result in runs:
        entries = sorted(enumerate(result.entries or [], 1), key=lambda one: -one[1].win_rate)
        named: list[tuple[str, str, Any]] = [
            *(("Entry", f"{number}. {entry.level}", entry) for number, entry in entries),
            *(
                ("Seat", str(seat) if entries else f"{seat} {record.level}", record)
                for seat, record in enumerate(result.seats)
            ),
            *((group.by.capitalize(), group.group, group) for group in result.groups),
        ]
        for heading, name, record in named:
            found.setdefault(heading, {}).setdefault(name, []).append(Row(run, name, record))
    return {
        heading: [row for rows in by_name.values() for row in rows]
        for heading, by_name in found.items()
    }


def show(runs: Runs) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = 200  # a file or a pipe gets each row on one line
    sweeping = ["Run"] if runs[0][0] else []
    for heading, rows in sections(runs).items():
        paired = ["Against entry 1"] if heading == "Entry" else []
        table = _table(heading, *sweeping, "Wins", "Win rate", "95% interval", *paired)
        for run, name, record in rows:
            low, high = record.interval
            cells = [str(record.wins), f"{record.win_rate:.1%}", f"{low:.1%} to {high:.1%}"]
            table.add_row(name, *([run] if run else []), *cells, *(_lead(record) for _ in paired))
        console.print(table)
    table = _table(*sweeping, "Mean steps", "95% interval", "Min", "10%", "Median", "90%", "Max")
    for run, result in runs:
        if length := result.length:
            mean = [f"{length.mean:.1f}", "{:.1f} to {:.1f}".format(*length.interval)]
            quantiles = (length.min, length.p10, length.median, length.p90, length.max)
            table.add_row(*([run] if run else []), *mean, *map(str, quantiles))
    if table.rows:
        console.print(table)
    for run, result in runs:
        endings = result.endings | {"unfinished": result.unfinished}
        counts = ", ".join(f"{reason} {count}" for reason, count in endings.items())
        console.print(f"Endings{run and f' with {run}'}: {counts}", soft_wrap=True)
        totals = f"{result.games} games, {result.mean_steps:.1f} steps on average"
        console.print(f"{totals}, seed {result.seed}", soft_wrap=True)


def _table(*headings: str) -> Table:
    return Table(*(Column(heading, overflow="fold") for heading in headings))


def _lead(entry: Any) -> str:
    low, high = (100 * bound for bound in entry.difference_interval)
    return "" if low == high else f"{100 * entry.difference:+.1f} ({low:+.1f} to {high:+.1f})"
