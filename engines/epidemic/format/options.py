"""Checks the options, including a client's own board, and builds the setting."""

from functools import lru_cache

from referee.engines.core import bits
from referee.engines.core.errors import InvalidOptions
from referee.engines.core.seats import check_seat_option
from referee.engines.core.sentences import listing, plural
from referee.engines.epidemic import wire
from referee.engines.epidemic.rules.board import POSITIONS, Board
from referee.engines.epidemic.rules.setting import Setting
from referee.engines.epidemic.versions import Version

# With these, a legal list has at most 126 ways to cure nearby, and set-up needs at most 15 tokens.
BOARD_LIMITS = {"spaces": 30, "links_per_space": 8, "bonus": 4, "track_length": 30}
CACHED_BOARDS = 32


def setting_for(version: Version, players: int, given: wire.Options | None) -> Setting:
    """Raises InvalidOptions."""
    options, fewest = given or wire.Options(), version.fewest_players_for_advice
    if options.advice and players < fewest:
        detail = f"advice needs {fewest} players or more; this game has {players}"
        raise InvalidOptions("/options/advice", detail)
    check_seat_option(options.first_player, players, "/options/first_player")
    board = _checked_board(version, options.board, options.flipped or ())
    return Setting(version, players, options, board)


@lru_cache(maxsize=CACHED_BOARDS)
def _checked_board(version: Version, custom: wire.Board | None, flipped: tuple[str, ...]) -> Board:
    if len(set(flipped)) != len(flipped):
        raise InvalidOptions("/options/flipped", "list each flipped board card once")
    layout = custom or version.board
    _check_links(layout, _check_regions(layout))
    _check_bonuses(layout)
    _check_track(layout)
    board = Board(layout, flipped)
    _check_map(board)
    _check_seeding(board)
    return board


def _refuse(field: str, detail: str) -> InvalidOptions:
    return InvalidOptions(f"/options/board/{field}", detail)


def _check_regions(layout: wire.Board) -> int:
    if len({region.name for region in layout.regions}) != len(layout.regions):
        raise _refuse("regions", "list each of the three regions once")
    if len({region.globe for region in layout.regions}) != len(layout.regions):
        raise _refuse("regions", "each region needs its globe on a different action card")
    numbers = sorted(space.number for region in layout.regions for space in region.spaces)
    size, most = len(numbers), BOARD_LIMITS["spaces"]
    if size > most:
        raise _refuse("regions", f"a map has at most {most} spaces; this one has {size}")
    if missing := sorted(set(range(1, size + 1)) - set(numbers)):
        raise _refuse(
            "regions", f"number the spaces 1 to {size}, each once; missing: {listing(missing)}"
        )
    return size


def _check_links(layout: wire.Board, size: int) -> None:
    for index, (one, other) in enumerate(layout.links):
        if one == other or not (1 <= one <= size and 1 <= other <= size):
            raise _refuse(
                f"links/{index}",
                f"a link joins two different spaces from 1 to {size}, not {one} and {other}",
            )


def _check_bonuses(layout: wire.Board) -> None:
    if len({card.card for card in layout.bonuses}) != len(layout.bonuses):
        raise _refuse("bonuses", "list each of the four board cards once")
    for index, card in enumerate(layout.bonuses):
        if not card.front or len(card.front) != len(card.back):
            raise _refuse(
                f"bonuses/{index}",
                f"{card.card} needs as many bonuses on its back as on its front, and at least one",
            )
        if max(card.front + card.back) > BOARD_LIMITS["bonus"]:
            raise _refuse(f"bonuses/{index}", f"a bonus is at most {BOARD_LIMITS['bonus']}")
    if (covered := sum(len(card.front) for card in layout.bonuses)) != POSITIONS:
        raise _refuse("bonuses", f"the board cards must cover {POSITIONS} positions, not {covered}")


def _check_track(layout: wire.Board) -> None:
    length, most = layout.track_length, BOARD_LIMITS["track_length"]
    if not 3 <= length <= most:
        raise _refuse("track_length", f"the track is 3 to {most} steps long, not {length}")
    first, second = layout.mutation_steps
    if not 0 < first < second < length:
        raise _refuse(
            "mutation_steps",
            f"the two levels begin at rising steps from 1 to {length - 1}, "
            f"not at {first} and {second}",
        )


def _check_seeding(board: Board) -> None:
    seeds = [bonus + 1 for bonus in sorted(board.bonuses, reverse=True)]
    for index, region in enumerate(board.layout.regions):
        if len(region.spaces) < seeds[0]:
            raise _refuse(
                f"regions/{index}/spaces",
                f"{region.name} is too small to seed: set-up can infect {seeds[0]} of its spaces, "
                f"and it has {plural(len(region.spaces), 'space')}",
            )
    if sum(seeds[: len(board.regions)]) >= board.size:
        raise _refuse("regions", f"set-up could infect all {board.size} spaces: add more")


def _check_map(board: Board) -> None:
    most = BOARD_LIMITS["links_per_space"]
    for space, neighbours in enumerate(board.neighbours):
        if (links := bits.count(neighbours)) > most:
            raise _refuse("links", f"a space has at most {most} links; space {space} has {links}")
    reached = board.everywhere & -board.everywhere
    for _ in range(board.size):
        reached |= board.next_to(reached)
    if cut_off := bits.members(board.everywhere & ~reached):
        raise _refuse(
            "links", f"the map is disconnected: no path leads from 1 to {listing(cut_off, 'or')}"
        )
