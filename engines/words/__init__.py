"""A game in words: positions, actions, events, endings and how to play, all from one view."""

from referee.engines.words.text import (
    Names,
    how_to_play,
    named_picture,
    position_text,
    worded_actions,
    worded_ending,
    worded_events,
    worded_legend,
    worded_names,
    worded_out,
    worded_prompt,
    worded_reason,
    worded_refusals,
)
from referee.engines.words.wire import Label, Topic, WordedAction, WordedEnding
from referee.engines.words.wording import Scene, Wording

__all__ = [
    "Label",
    "Names",
    "Scene",
    "Topic",
    "WordedAction",
    "WordedEnding",
    "Wording",
    "how_to_play",
    "named_picture",
    "position_text",
    "worded_actions",
    "worded_ending",
    "worded_events",
    "worded_legend",
    "worded_names",
    "worded_out",
    "worded_prompt",
    "worded_reason",
    "worded_refusals",
]
