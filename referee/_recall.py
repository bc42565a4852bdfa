"""All that each seat has seen and done, as a digest, which gives OpenSpiel its perfect recall."""

from collections.abc import Callable, Mapping
from hashlib import blake2b

import msgspec

Viewer = int | None  # None is a spectator


class Recall:
    """A link of a chain. Most nodes of a search are never asked, so nothing is done until then.

    `shown` gives what this link adds for a viewer, or None if the viewer does not notice it. The
    first link has none, and its viewers begin with their `digests`, or else with "".
    """

    __slots__ = ("_before", "_digests", "_shown")

    def __init__(
        self,
        digests: Mapping[Viewer, str] | None = None,
        before: "Recall | None" = None,
        shown: Callable[[Viewer], object] = lambda viewer: None,
    ) -> None:
        self._digests, self._before, self._shown = dict(digests or {}), before, shown

    def then(self, shown: Callable[[Viewer], object]) -> "Recall":
        return Recall(None, self, shown)

    def of(self, viewer: Viewer) -> str:
        link, unread = self, []
        while viewer not in link._digests and link._before is not None:
            unread.append(link)
            link = link._before
        digest = link._digests.get(viewer, "")
        for link in reversed(unread):
            if (shown := link._shown(viewer)) is not None:
                text = msgspec.json.encode([digest, shown], order="deterministic")
                digest = blake2b(text, digest_size=16).hexdigest()
            link._digests[viewer] = digest
        return digest
