"""What the commands need of plug-ins: a check at start-up, and their ids as an argument."""

from typing import Any

import click

from referee.engines.registry import BUILT_IN, GAMES, PluginError, blaming


def check_plugins() -> None:
    """Load every plug-in, and see that the reference has room for it. Raises PluginError."""
    if len(GAMES) == len(BUILT_IN):
        return
    # Imported late: apispec is not small, and most installations have no plug-in.
    from referee.service.openapi.names import claimed_names

    owners: dict[str, str] = {}
    for game_id, game in GAMES.items():
        origin = GAMES.origin(game_id)
        with blaming(origin, "cannot be described in the reference"):
            names = claimed_names(game)
        for name in names:
            if owners.setdefault(name, origin) != origin:
                raise PluginError(f"{origin} has the same {name}, as {owners[name]}")


class InstalledGame(click.ParamType):  # type: ignore[type-arg]  # generic only from click 8.4
    """A game's id. Unlike `click.Choice`, it loads no plug-in until a command runs."""

    name = "game"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return click.Choice(list(GAMES)).convert(value, param, ctx)
