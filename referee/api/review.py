"""`ai/review`: what each decision of a game cost, judged from the view of the seat that took it."""

from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct

from referee.api import ai, inputs, limits, rules
from referee.api.answers import GameAction
from referee.api.bots import BotSettings, Timer, start_timer
from referee.api.operation import Call, Handler, Operation
from referee.api.problems import JobError
from referee.engines.core.chance import fast_chance
from referee.engines.game import Game
from referee.engines.match import Match

MISTAKE = 0.02  # the least loss that deserves the name
_DIGITS = 4


class ReviewedMove(Struct):
    """One decision, beside the best that the search found for that seat."""

    index: Annotated[int, Meta(description="Into `actions`.")]
    seat: int
    action: GameAction
    win_probability: float
    best_action: GameAction
    best_win_probability: float
    loss: Annotated[float, Meta(description="best_win_probability less win_probability.")]
    loss_interval: Annotated[list[float], Meta(description="At 95%; in Epidemic it is proved.")]
    exact: Annotated[bool, Meta(description="Whether both probabilities are proved.")]
    mistake: Annotated[bool, Meta(description=f"Whether all of loss_interval is over {MISTAKE}.")]


class Review(Struct):
    """The decisions that had a choice, in order. Until the job ends, those judged so far."""

    moves: list[ReviewedMove]
    errors: Annotated[list[JobError], Meta(description="Why some are missing, if any are.")]


class Decisions(NamedTuple):
    """A game to review. `played` has each action's index among the legal ones."""

    start: Match
    played: list[int]
    chosen: list[int]  # indexes into `played`
    bot: BotSettings

    def answer(self) -> Review:
        current, moves, chosen = self.start.copy(), [], set(self.chosen)
        for index, played in enumerate(self.played):
            if index in chosen:
                moves.append(judge(current, index, played, self.bot))
            current.play(played, None)
        return Review(moves, [])


def judge(
    current: Match, index: int, played: int, bot: BotSettings, timer: Timer = start_timer
) -> ReviewedMove:
    """The search has a fixed seed: the deal's would tie its luck to what the seat cannot see."""
    game, seat = current.game, current.check_live()
    action = game.legal(current.state)[played]
    found = game.review(current.view(seat), action, fast_chance(bot.seed), bot.budget(timer))
    odds, best_odds = round(found.played_odds, _DIGITS), round(found.best_odds, _DIGITS)
    loss = round(best_odds - odds, _DIGITS)
    least, most = round(found.least_loss, _DIGITS), round(found.most_loss, _DIGITS)
    return ReviewedMove(
        index=index,
        seat=seat,
        action=game.describe(action),
        win_probability=odds,
        best_action=game.describe(found.best),
        best_win_probability=best_odds,
        loss=loss,
        loss_interval=[min(least, loss), max(most, loss)],
        exact=found.exact,
        mistake=least > MISTAKE,
    )


def _decisions(call: Call) -> Decisions:
    body, wanted, by_bot = call.body, call.body["seat"], set(call.body["by_bot"] or ())
    start = rules.story_start(call, [], rules.replay_seed(body))
    played: list[int] = []
    chosen: list[int] = []

    def note(current: Match, index: int) -> None:
        seat = current.check_live()
        own = current.actions_of(seat)
        is_judged = wanted in (None, seat) and len(played) not in by_bot
        if is_judged and len(own) > 1 and body["actions"][len(played)] in own:
            chosen.append(len(played))
        played.append(index)

    rules.take_all(start.copy(), body, None, note)
    budget = body["budget"] or {"iterations": limits.REVIEW_DEFAULT_ITERATIONS}
    bot = BotSettings("strong", "review", budget.get("iterations"), budget.get("milliseconds"))
    return Decisions(start, played, chosen, bot)


def operation(game: Game[Any]) -> Operation:
    more = {
        **inputs.seat_field(game, "Judge only this seat's decisions."),
        **ai.budget_field(f"{limits.REVIEW_DEFAULT_ITERATIONS} iterations"),
    }
    handlers = dict.fromkeys(rules.story_forms(game, more), Handler(_decisions, Review))
    summary = "Say what each decision of a game cost"
    return Operation("ai/review", summary, handlers, is_job=True, is_bulk=True)
