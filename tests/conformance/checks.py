"""What must hold in any position of any game. Each check counts its work in a tally."""

from typing import get_args

import msgspec

from engines import match
from engines.chance import GameChance, fast_chance
from engines.errors import GameOver, IllegalAction, ImpossibleState, InvalidOptions, Refusal
from engines.game import NOBODY
from engines.search.budget import Budget
from engines.seats import COMMON_RULES
from engines.wire import GameEnded, Level, Secret, events_seen_by
from tests.conformance.mutations import differences, invent, mutated, shape_of
from tests.engines.driving import as_json

LEVELS = get_args(Level)
BOT_ITERATIONS = 2
ATTEMPTS = 8
MUTANTS = 3
STEPS_AFTER_MUTATION = 6


def load(game, value):
    return match.resume(game, msgspec.convert(value, game.wire.state), lambda: "fresh")


def reloaded(current):
    """The same game, after a trip through JSON text."""
    stored = current.dump()
    decoded = msgspec.json.decode(msgspec.json.encode(stored), type=current.game.wire.state)
    again = match.resume(current.game, decoded, lambda: "fresh")
    assert again.dump() == stored, "loading a state changed it"
    return again


def viewers(current):
    return [*range(current.state.seats()), None]


def attempts(current, random):
    """Listed actions, their neighbours one edit away, and actions made up from the schema."""
    wire_type, listed = current.game.wire.action, current.all_actions()
    sample = random.sample(listed, min(len(listed), ATTEMPTS))
    values = [mutated(wire_type, action, random) for action in sample]
    values += [invent(shape_of(wire_type), random) for _ in range(ATTEMPTS)]
    found = sample[:2]
    for value in values:
        try:
            found.append(msgspec.convert(value, wire_type))
        except msgspec.ValidationError:
            continue
    return found


def verdict(current, action, seat):
    """None for an accepted action, or else the rule and the sentence."""
    try:
        index = current.find(action, seat)
    except (IllegalAction, GameOver) as refusal:
        rule, detail = refusal.rule, refusal.detail
    else:
        assert current.all_actions()[index] == action, f"{action} was taken for another action"
        return None
    assert rule in COMMON_RULES or rule in current.game.facts.rules, f"undeclared rule {rule}"
    assert detail, f"{rule} gives no reason"
    return rule, detail


def answers(current, seat, actions):
    """All that a seat can ask. A spectator cannot try an action."""
    verdicts = [] if seat is None else [verdict(current, action, seat) for action in actions]
    return current.view(seat), current.to_act(), current.actions_of(seat), verdicts


def check_turn(game, state):
    """A live state has an action, and a finished one has a declared ending. Gives the list."""
    legal, outcome = game.legal(state), state.outcome()
    if outcome is None:
        assert legal, "a live game has no action"
        assert len(set(legal)) == len(legal), "an action is listed twice"
        assert 0 <= state.to_act() < state.seats(), "no seat is to act"
    else:
        assert not legal, "a finished game lists actions"
        assert state.to_act() == NOBODY, "a finished game has a seat to act"
        assert outcome.reason in game.facts.endings, f"undeclared ending {outcome.reason}"
        assert set(outcome.winners) <= set(range(state.seats())), "a winner has no seat"
    return legal


def check_events(current, log):
    for event in log:
        assert type(event) in current.game.wire.events, f"undeclared event {event}"
        assert as_json(msgspec.convert(as_json(event), type(event))) == as_json(event)
    secrets = [event for event in log if isinstance(event, Secret)]
    assert all(event.seen_by in viewers(current) for event in secrets), "a secret has no seat"
    assert len(events_seen_by(None, log)) == len(log) - len(secrets), "a spectator saw a secret"
    endings = [(e.reason, tuple(e.winners)) for e in log if isinstance(e, GameEnded)]
    outcome = current.state.outcome()
    assert endings == ([(outcome.reason, outcome.winners)] if outcome else []), "wrong game_ended"


def check_listed_actions_apply(profile, current, random, tally):
    game, before, pieces = current.game, current.dump(), profile.census(current.state)
    for index, action in enumerate(current.all_actions()):
        sent = msgspec.convert(as_json(action), game.wire.action)
        assert current.find(sent, game.owner(current.state, sent)) == index, f"{action} is lost"
        branch = match.Match(game, current.state.copy(), GameChance(before.rng))
        branch.play(index, None)
        check_turn(game, branch.state)
        assert profile.census(branch.state) == pieces, f"{action} made or lost a piece"
        tally["listed actions applied"] += 1
    assert current.dump() == before, "playing on a copy changed the original"


def check_near_misses_are_refused(profile, current, random, tally):
    before, listed = current.dump(), current.all_actions()
    for action in attempts(current, random):
        for seat in (None, random.randrange(current.state.seats())):
            allowed = listed if seat is None else current.actions_of(seat)
            refusal = verdict(current, action, seat)
            assert (refusal is None) == (action in allowed), f"{action} for seat {seat}: {refusal}"
            if refusal:
                tally["near misses refused"] += 1
                tally[f"rule {refusal[0]}"] += 1
    assert current.dump() == before, "trying an action changed the state"


def chosen_viewers(current, random):
    return dict.fromkeys([current.to_act(), random.choice(viewers(current))])


def check_secrets_do_not_show(profile, current, random, tally):
    actions, original = attempts(current, random), as_json(current.dump())
    for seat in chosen_viewers(current, random):
        scrambled = as_json(original) | {"rng": f"scrambled {random.random()}"}
        profile.scramble(scrambled, seat, random)
        other = load(current.game, scrambled)
        assert answers(other, seat, actions) == answers(current, seat, actions), (
            f"seat {seat} can tell two states apart by what it cannot see"
        )
        changed = differences(original, as_json(other.dump()))
        tally.update(f"secret {path}" for path in changed & {"/rng", *profile.secrets})
        tally["scrambles"] += 1


def check_views_answer_as_states(profile, current, random, tally):
    game, actions = current.game, attempts(current, random)
    for seat in chosen_viewers(current, random):
        view = msgspec.convert(as_json(current.view(seat)), game.wire.view)
        assert answers(match.imagine(game, view), seat, actions) == answers(
            current, seat, actions
        ), f"the view of seat {seat} answers otherwise than the state"
        tally["views compared"] += 1


def check_advice(current, view, random):
    for level in LEVELS:
        chance = fast_chance(str(random.random()))
        advice = current.game.advise(view, level, chance, Budget(BOT_ITERATIONS))
        assert advice.action in current.game.legal(current.state), f"{level} chose illegally"


def check_bots_move_legally(profile, current, random, tally):
    if current.to_act() is not None:
        check_advice(current, current.view(current.to_act()), random)
        tally["bot moves"] += len(LEVELS)


def accepted(game, read):
    """What `read` gives, or None if it is properly refused."""
    try:
        return read()
    except msgspec.ValidationError:
        return None
    except Refusal as refusal:
        declared = isinstance(refusal, ImpossibleState) and refusal.rule in game.facts.state_rules
        if not (declared or isinstance(refusal, InvalidOptions)):
            raise AssertionError(f"undeclared state rule {refusal.rule}") from refusal
        if not (refusal.detail and refusal.pointer.startswith("/")):
            raise AssertionError("a refusal lacks its reason or its pointer") from refusal
        return None


def survive_state(profile, value, random):
    """Make every kind of call on a state, and play on. False if it is refused."""
    game = profile.game
    current = accepted(game, lambda: load(game, value))
    if current is None:
        return False
    for seat in chosen_viewers(current, random):
        view = msgspec.convert(as_json(current.view(seat)), game.wire.view)
        answers(match.imagine(game, view), seat, [])
    for action in attempts(current, random):
        verdict(current, action, None)
    if current.to_act() is not None:
        check_advice(current, current.view(current.to_act()), random)
    pieces = profile.census(current.state)
    for step in range(profile.max_steps):
        if step < STEPS_AFTER_MUTATION:
            current = reloaded(current)
        legal = check_turn(game, current.state)
        if not legal:
            assert profile.census(reloaded(current).state) == pieces, "a piece was made or lost"
            return True
        current.play(random.randrange(len(legal)), [])
    raise AssertionError("the game does not end")


def survive_view(profile, value, random):
    """Make every call that takes a view. False if it is refused."""
    game = profile.game
    view = accepted(game, lambda: msgspec.convert(value, game.wire.view))
    current = view and accepted(game, lambda: match.imagine(game, view))
    if current is None:
        return False
    check_turn(game, current.state)
    seat = getattr(view, "seat", current.to_act())
    answers(current, seat, attempts(current, random))
    if seat is not None and seat == current.to_act():
        check_advice(current, view, random)
    return True


def check_mutants_never_crash(profile, current, random, tally):
    wire, seat = current.game.wire, random.choice(list(chosen_viewers(current, random)))
    for kind, wire_type, original, survive in (
        ("states", wire.state, current.dump(), survive_state),
        ("views", wire.view, current.view(seat), survive_view),
    ):
        for _ in range(MUTANTS):
            value = mutated(wire_type, original, random, edits=random.choice((1, 1, 2, 3)))
            try:
                survived = survive(profile, value, random)
            except Exception as error:
                error.add_note(f"mutant: {msgspec.json.encode(value).decode()}")
                raise
            tally[f"mutated {kind} {'accepted' if survived else 'refused'}"] += 1


DEAR_CHECKS = (
    check_listed_actions_apply,
    check_near_misses_are_refused,
    check_secrets_do_not_show,
    check_views_answer_as_states,
    check_bots_move_legally,
    check_mutants_never_crash,
)
