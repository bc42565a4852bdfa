"""The `referee` command."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from engines.registry import PluginError
from service.check_command import check
from service.plugins import check_plugins
from service.running import tiers
from service.running.data_folder import default_data_folder
from service.running.errors import StartError
from service.running.logs import configure_logging
from service.settings import SettingError, Settings, load_settings
from service.simulating.command import simulate

host_option = click.option("--host", default="127.0.0.1", help="Address to listen on.")
port_option = click.option(
    "--port", default=8000, type=click.IntRange(0, 65535), help="Port; 0 picks a free one."
)


@contextmanager
def starting() -> Iterator[Settings]:
    """Give a command its settings, and turn a failure to start into one line."""
    try:
        settings = load_settings(os.environ)
        configure_logging(settings.log_level)
        yield settings
    except (SettingError, StartError) as error:
        raise click.ClickException(str(error)) from error


@click.group(context_settings={"show_default": True, "help_option_names": ["-h", "--help"]})
@click.version_option(package_name="referee")
def main() -> None:
    """Board-game rules and bots over HTTP. Settings come from REFEREE_* variables."""
    try:
        check_plugins()
    except PluginError as error:
        raise click.ClickException(str(error)) from error


@main.command()
@host_option
@port_option
@click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    show_default="$XDG_DATA_HOME/referee",
    help="Folder for what must survive a restart.",
)
def serve(host: str, port: int, data_dir: Path | None) -> None:
    """Run the API, the workers and a private Redis.

    With REFEREE_REDIS_URL set, that Redis is used instead.
    """
    with starting() as settings:
        tiers.run_everything(settings, host, port, data_dir or default_data_folder(os.environ))


@main.command()
@host_option
@port_option
def api(host: str, port: int) -> None:
    """Run only the API, against REFEREE_REDIS_URL."""
    with starting() as settings:
        tiers.run_api(settings, host, port)


@main.command()
@click.option(
    "--processes",
    type=click.IntRange(min=1),
    show_default="REFEREE_WORKER_PROCESSES",
    help="How many jobs run at once.",
)
def worker(processes: int | None) -> None:
    """Run only the workers, against REFEREE_REDIS_URL."""
    with starting() as settings:
        tiers.run_workers(settings, processes or settings.worker_processes)


main.add_command(check)
main.add_command(simulate)
