"""`ai/review`: what each decision of a game cost, judged from the view of the seat that took it."""

from itertools import pairwise
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct

from referee.api import ai, inputs, limits, rules
from referee.api.answers import GameAction
from referee.api.bots import BotSettings, Timer, start_timer
from referee.api.operation import Call, Handler, Operation
from referee.api.problems import JobError
from referee.engines.core.chance import fast_chance
from referee.engines.game import Game, overrides
from referee.engines.match import Match
from referee.engines.search.comparison import Comparison
from referee.engines.words.foresight import play_until_chance

MISTAKE = 0.02  # the least loss that deserves the name
NEARLY_LOST = 0.1
_DIGITS = 4
_Bounds = Annotated[list[float] | None, Meta(description="Proved. Only in Epidemic.")]


class ReviewedMove(Struct):
    """One decision, beside the best that the search found for that seat."""

    index: Annotated[int, Meta(description="Into `actions`.")]
    seat: int
    action: GameAction
    win_probability: float
    bounds: _Bounds
    best_action: GameAction
    best_win_probability: float
    best_bounds: _Bounds
    loss: Annotated[float, Meta(description="What the best move gains toward the seat's aim.")]
    loss_interval: Annotated[list[float], Meta(description="At 95%; in Epidemic it is proved.")]
    exact: Annotated[bool, Meta(description="Whether both probabilities are proved.")]
    mistake: Annotated[bool, Meta(description=f"Whether all of loss_interval is over {MISTAKE}.")]


class ReviewedStart(Struct):
    """The odds of best play from the deal, or from the state that the review began with."""

    win_probability: float
    bounds: Annotated[list[float], Meta(description="Proved.")]
    nearly_lost: Annotated[bool, Meta(description=f"Whether bounds end at {NEARLY_LOST} or less.")]


class Review(Struct):
    """The decisions that had a choice, in order. Until the job ends, those judged so far."""

    moves: list[ReviewedMove]
    errors: Annotated[list[JobError], Meta(description="Why some are missing, if any are.")]
    start: Annotated[ReviewedStart | None, Meta(description="Only in Epidemic.")]


class Stretch(NamedTuple):
    """Actions that are judged together, as no chance lies between them. All are indexes."""

    first: int
    stop: int
    chosen: list[int]

    def shares(self) -> int:
        """How many decisions' budgets it pools. With none to judge, it has one for the start."""
        return max(len(self.chosen), 1)

    def pooled(self, bot: BotSettings) -> BotSettings:
        iterations, milliseconds = (
            it and it * self.shares() for it in (bot.iterations, bot.milliseconds)
        )
        return BotSettings(bot.level, bot.seed, iterations, milliseconds)


class Played(NamedTuple):
    """Each action's index among the legal ones, and the chance that was given, if any was."""

    indexes: list[int]
    chances: list[Any]

    def take(self, current: Match, step: int) -> None:
        if self.chances and self.chances[step] is not None:
            current.play_given(self.indexes[step], None, self.chances[step], (), "")
        else:
            current.play(self.indexes[step], None)


class Decisions(NamedTuple):
    """A game to review."""

    start: Match
    played: Played
    stretches: list[Stretch]
    bot: BotSettings

    def answer(self) -> Review:
        current, reached, parts = self.start.copy(), 0, []
        for stretch in self.stretches:
            for step in range(reached, stretch.first):
                self.played.take(current, step)
            reached = stretch.first
            parts.append(judge(current, stretch, self.played, self.bot))
        return Review(
            [it for part in parts for it in part.moves], [], parts[0].start if parts else None
        )


def judge(
    current: Match,
    stretch: Stretch,
    played: Played,
    bot: BotSettings,
    timer: Timer = start_timer,
) -> Review:
    """The search has a fixed seed: the deal's would tie its luck to what the seat cannot see."""
    game, view, first = current.game, current.view(current.check_live()), stretch.first
    ahead, seats, line = current.copy(), [], []
    for step in range(first, stretch.stop):
        seats.append(ahead.check_live())
        line.append(game.legal(ahead.state)[played.indexes[step]])
        played.take(ahead, step)
    budget, start = stretch.pooled(bot).budget(timer), None
    if overrides(game, "review_line"):
        wanted = [index - first for index in stretch.chosen]
        if first == 0:
            opening, *found = game.review_line(view, line, [0, *wanted], budget)
            if bounds := _bounds(opening.best_bounds):
                start = ReviewedStart(_shown(opening.best_odds), bounds, bounds[1] <= NEARLY_LOST)
        else:
            found = game.review_line(view, line, wanted, budget)
    else:
        found = [game.review(view, line[0], fast_chance(bot.seed), budget)]
    moves = [
        _move(game, index, seats[index - first], line[index - first], comparison)
        for index, comparison in zip(stretch.chosen, found, strict=True)
    ]
    return Review(moves, [], start)


def _move(game: Game[Any], index: int, seat: int, action: int, found: Comparison) -> ReviewedMove:
    odds, best_odds = _shown(found.played_odds), _shown(found.best_odds)
    loss = round(best_odds - odds if found.loss is None else found.loss, _DIGITS)
    least, most = round(found.least_loss, _DIGITS), round(found.most_loss, _DIGITS)
    return ReviewedMove(
        index=index,
        seat=seat,
        action=game.describe(action),
        win_probability=odds,
        bounds=_bounds(found.played_bounds),
        best_action=game.describe(found.best),
        best_win_probability=best_odds,
        best_bounds=_bounds(found.best_bounds),
        loss=loss,
        loss_interval=[min(least, loss), max(most, loss)],
        exact=found.exact,
        mistake=least > MISTAKE,
    )


def _shown(odds: float) -> float:
    """Rounding makes nothing certain."""
    least = 10.0**-_DIGITS
    return odds if odds in (0, 1) else round(min(max(odds, least), 1 - least), _DIGITS)


def _bounds(proved: tuple[float, float] | None) -> list[float] | None:
    return None if proved is None else [_shown(it) for it in proved]


def _stretches(stops: list[int], chosen: set[int]) -> list[Stretch]:
    """Those with a decision to judge, and before any of them the first, for the start's odds."""
    found = [
        Stretch(first, stop, [index for index in range(first, stop) if index in chosen])
        for first, stop in pairwise([0, *stops])
    ]
    return [it for it in found if it.chosen or (chosen and it.first == 0)]


def _decisions(call: Call) -> Decisions:
    body, wanted, by_bot = call.body, call.body["seat"], set(call.body["by_bot"] or ())
    start = rules.story_start(call, [], rules.replay_seed(body))
    played: list[int] = []
    chosen: list[int] = []
    stops: list[int] = []
    game, by_line = start.game, overrides(start.game, "review_line")

    def note(current: Match, index: int) -> None:
        seat = current.check_live()
        own = current.actions_of(seat)
        is_judged = wanted in (None, seat) and len(played) not in by_bot
        if is_judged and len(own) > 1 and body["actions"][len(played)] in own:
            chosen.append(len(played))
        played.append(index)
        if by_line:
            action, is_last = game.legal(current.state)[index], len(played) == len(body["actions"])
            if is_last or not play_until_chance(game, current.state.copy(), action, []):
                stops.append(len(played))

    rules.take_all(start.copy(), body, None, note)
    budget = body["budget"] or {"iterations": limits.REVIEW_DEFAULT_ITERATIONS}
    bot = BotSettings("strong", "review", budget.get("iterations"), budget.get("milliseconds"))
    story = Played(played, rules.chances_in(body) if body["chances"] else [])
    if by_line:
        return Decisions(start, story, _stretches(stops, set(chosen)), bot)
    return Decisions(start, story, [Stretch(it, it + 1, [it]) for it in chosen], bot)


def operation(game: Game[Any]) -> Operation:
    more = {
        **inputs.seat_field(game, "Judge only this seat's decisions."),
        **ai.budget_field(f"{limits.REVIEW_DEFAULT_ITERATIONS} iterations"),
    }
    handlers = dict.fromkeys(rules.story_forms(game, more), Handler(_decisions, Review))
    summary = "Say what each decision of a game cost"
    return Operation("ai/review", summary, handlers, is_job=True, is_bulk=True)
