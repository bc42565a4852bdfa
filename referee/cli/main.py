"""The `referee` command."""

import gc
import os
from pathlib import Path
from typing import Any

import click

from referee.arena.errors import SimulationError
from referee.cli.advise.command import advise
from referee.cli.check import check
from referee.cli.plugins import check_plugins
from referee.cli.serve import tiers
from referee.cli.serve.data_folder import default_data_folder
from referee.cli.serve.errors import StartError
from referee.cli.simulate.command import simulate
from referee.engines.registry import PluginError
from referee.pool import ProcessDied
from referee.runtime.logs import configure_logging
from referee.runtime.settings import SettingError, Settings, load_settings

host_option = click.option("--host", default="127.0.0.1", help="Address to listen on.")
port_option = click.option(
    "--port", default=8000, type=click.IntRange(0, 65535), help="Port; 0 picks a free one."
)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        """Each of these faults is the user's to mend, and its message says how."""
        try:
            return super().invoke(ctx)
        except (PluginError, ProcessDied, SettingError, SimulationError, StartError) as error:
            raise click.ClickException(str(error)) from error


def _settings() -> Settings:
    settings = load_settings(os.environ)
    configure_logging(settings.log_level)
    return settings


@click.group(
    cls=_Commands, context_settings={"show_default": True, "help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="referee")
def main() -> None:
    """Board-game rules and bots over HTTP. Settings come from REFEREE_* variables."""
    gc.freeze()  # or a short command spends a third of its time collecting modules as it exits
    # `check` loads them itself, under its time limit.
    if click.get_current_context().invoked_subcommand != "check":
        check_plugins()


@main.command()
@host_option
@port_option
@click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    show_default="$XDG_DATA_HOME/referee",
    help="Folder for what must survive a restart.",
)
@click.option(
    "--compile",
    "compiles",
    is_flag=True,
    help="In a checkout, compile the engines while serving, and then change over.",
)
def serve(host: str, port: int, data_dir: Path | None, compiles: bool) -> None:
    """Run the API, the workers and a private Redis.

    With REFEREE_REDIS_URL set, that Redis is used instead.
    """
    data_dir = data_dir or default_data_folder(os.environ)
    tiers.run_everything(_settings(), host, port, data_dir, compiles)


@main.command()
@host_option
@port_option
def api(host: str, port: int) -> None:
    """Run only the API, against REFEREE_REDIS_URL."""
    tiers.run_api(_settings(), host, port)


@main.command()
@click.option(
    "--processes",
    type=click.IntRange(min=1),
    show_default="REFEREE_WORKER_PROCESSES",
    help="How many jobs run at once.",
)
def worker(processes: int | None) -> None:
    """Run only the workers, against REFEREE_REDIS_URL."""
    settings = _settings()
    tiers.run_workers(settings, processes or settings.worker_processes)


main.add_command(advise)
main.add_command(check)
main.add_command(simulate)
