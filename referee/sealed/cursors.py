"""Says how much of a game a client has been told, so that `sync` keeps nothing for it."""

import re
from typing import NamedTuple

from referee.sealed.contents import Contents

PATTERN = r"^(-1|[0-9]{1,4})\.([0-9]{1,9})\.([0-9a-f]{8})$"
_ANY_LINE = "0" * 8


class Cursor(NamedTuple):
    step: int
    revision: int
    line: str  # tells this game, and these steps of it, from any other

    def __str__(self) -> str:
        return f"{self.step}.{self.revision}.{self.line}"

    def leads_to(self, contents: Contents) -> bool:
        """False if Redis has lost changes that the client was told of, or for another game's."""
        is_behind = self.step <= contents.step and self.revision <= contents.revision
        return is_behind and self.line in (_ANY_LINE, _line(contents, self.step))


def parse_cursor(text: str) -> Cursor:
    found = re.match(PATTERN, text)
    assert found, "the request's form checks this"
    return Cursor(int(found[1]), int(found[2]), found[3])


def cursor_at(contents: Contents) -> Cursor:
    return Cursor(contents.step, contents.revision, _line(contents, contents.step))


def _line(contents: Contents, step: int) -> str:
    # An r1 history is written anew at its next step.
    if step < 0 or contents.is_r1:
        return _ANY_LINE
    return contents.trail(step).hex()[:8]
