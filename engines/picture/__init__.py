"""A game in words: positions, actions, events, endings and how to play, all from one view."""

from engines.picture.text import (
    how_to_play,
    position_text,
    worded_actions,
    worded_ending,
    worded_events,
    worded_prompt,
)
from engines.picture.wire import Label, Topic, WordedAction, WordedEnding
from engines.picture.wording import Scene, Wording

__all__ = [
    "Label",
    "Scene",
    "Topic",
    "WordedAction",
    "WordedEnding",
    "Wording",
    "how_to_play",
    "position_text",
    "worded_actions",
    "worded_ending",
    "worded_events",
    "worded_prompt",
]
