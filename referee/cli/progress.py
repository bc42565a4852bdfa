"""The progress bar of a long command."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress


@contextmanager
def progress_bar(
    title: str, total: int | None, transient: bool = False
) -> Iterator[Callable[[int], None]]:
    """Gives the function that advances it. It has no thread, since the process will fork."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    console = Console(stderr=True)
    with Progress(
        *columns,
        console=console,
        auto_refresh=False,
        redirect_stderr=False,
        transient=transient,
        disable=transient and not console.is_terminal,
    ) as bar:
        task = bar.add_task(title, total=total)
        yield lambda done: bar.update(task, advance=done, refresh=True)
