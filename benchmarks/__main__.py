"""`make bench`: prints the speed figures as a Markdown table."""

import os
import platform
import shutil

import click

from benchmarks import (
    advising,
    environments,
    jobs,
    library,
    neighbours,
    phones,
    playouts,
    records,
    scaling,
    shard,
    tables,
    throughput,
)
from referee import engines

PARTS = {
    "playouts": playouts.figures,
    "library": library.figures,
    "pettingzoo": environments.figures,
    "throughput": throughput.figures,
    "phones": phones.figures,
    "tables": tables.figures,
    "shard": shard.figures,
    "jobs": jobs.figures,
    "advise": advising.figures,
    "neighbours": neighbours.figures,
    "records": records.figures,
    "scaling": scaling.figures,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    """Run the named parts, or all of them. Use a machine that is otherwise idle."""
    parts = parts or tuple(PARTS)
    if engines.BUILD != "compiled":
        raise click.ClickException("The engines are not compiled: run `make compile`.")
    if "throughput" in parts and not shutil.which("wrk"):
        raise click.ClickException("The throughput part needs wrk on PATH: install that package.")
    load = os.getloadavg()[0]
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, load {load:.1f}\n")
    print("| Measure | Measured |\n|---|---|")
    for part in parts:
        for measure, measured in PARTS[part]():
            print(f"| {measure} | {measured} |", flush=True)


main()
