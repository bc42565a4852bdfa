"""A game in words: positions, actions, events, endings and how to play, all from one view."""

from engines.picture.text import (
    Names,
    how_to_play,
    position_text,
    worded_actions,
    worded_ending,
    worded_events,
    worded_legend,
    worded_names,
    worded_prompt,
    worded_refusals,
)
from engines.picture.wire import Label, Topic, WordedAction, WordedEnding
from engines.picture.wording import Scene, Wording

__all__ = [
    "Label",
    "Names",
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
    "worded_legend",
    "worded_names",
    "worded_prompt",
    "worded_refusals",
]
