"""What the strong bot's move gains over the next best, in words."""

from referee.engines.bristol.bots.strong.gains import Reasoned
from referee.engines.core.sentences import percent
from referee.engines.words import Scene

LEAST_GAIN = 0.12
_ALL_BUT_LOST = 0.04
# For each fact: what the move does, and the words for the fact itself. The weightiest come first.
_MORE = {
    "won": ("It goes for the win now", "you win"),
    "spread": ("It spreads the plague", "someone else falls ill"),
    "mingled": ("It gets you new symptoms", "you mingle"),
    "lead": ("It gets you ahead", "you end up in the lead cart"),
    "front": ("It takes the front seat, where nobody can push you", "you end up in front"),
    "armed": ("It leaves you a remedy for later", "you end up holding one"),
}
_LESS = {
    "lost": ("It keeps the game from ending against you", "that happens"),
    "out": ("It keeps you in the game", "you go out"),
    "sick": ("It guards your health", "you end up infected"),
    "mingled": ("It keeps you out of a mingle", "you mingle"),
}


def _aims(scene: Scene) -> list[tuple[str, bool]]:
    """The facts that the seat cares for, each with whether it wants more of it."""
    if not scene.view.pawns[scene.seat].plagued:
        own = [("out", False), ("sick", False), ("mingled", False)]
    elif scene.state.setting.rules.plague_can_win:
        own = [("spread", True)]
    else:
        own = [("out", False), ("sick", False), ("mingled", True)]
    return [("won", True), ("lost", False), *own, ("lead", True), ("front", True), ("armed", True)]


def gain(scene: Scene, advice: Reasoned, rival: str) -> str | None:
    """None if no difference within this round stands out."""
    for fact, wants_more in _aims(scene) if advice.shares else ():
        ours, theirs = advice.shares[fact]
        if (ours - theirs if wants_more else theirs - ours) >= LEAST_GAIN:
            does, holds = (_MORE if wants_more else _LESS)[fact]
            return (
                f"{does}. In the bot's trials of this round, {holds} {percent(ours)} of the time, "
                f"against {percent(theirs)} after {rival}."
            )
    return None


def is_all_but_lost(advice: Reasoned) -> bool:
    return advice.win_probability is not None and advice.win_probability < _ALL_BUT_LOST
