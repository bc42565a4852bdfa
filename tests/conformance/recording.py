"""Recorded playthroughs and sample states, which pin what clients may have stored.

    python -m tests.conformance.recording record GAME    writes the fixtures of a new game
    python -m tests.conformance.recording replay         prints the digests that come out today

A fixture that stops passing means that saved seeds, replays or states have changed meaning.
Mend the engine, and do not record again.
"""

import json
from pathlib import Path
from random import Random

import click
import msgspec

from referee.engines.registry import BUILT_IN
from referee.engines.search.budget import Budget
from referee.testing.recordings import digest
from referee.testing.trial import case_for, deal
from tests.engines import driving
from tests.engines.driving import as_json

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures" / "format-1"
GAMES_SEARCHED = 600


def read(game_id, kind):
    lines = (FIXTURES / f"{game_id}.{kind}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def digests(current):
    return {"legal": digest(current.all_actions()), "state": digest(current.dump())}


def replay(game_id, recorded):
    """The digests after set-up and after each action."""
    current = driving.start(game_id, recorded["players"], recorded["options"], recorded["seed"])
    found = [digests(current)]
    for action in recorded["actions"]:
        current.play(driving.find(current, action), None)
        found.append(digests(current))
    return found


def play_out(game, seed):
    """The match after each step, with the action and the events that led there."""
    log, random = [], Random(seed)
    current = deal(game, game.profile(), seed, log)
    yield current, None, log
    while current.to_act() is not None:
        log, listed = [], current.all_actions()
        if seed % 3 == 0:
            index = current.play_bot("easy", str(random.random()), Budget(1), log)
        else:
            index = random.randrange(len(listed))
            current.play(index, log)
        yield current, as_json(listed[index]), log


def traits_of(state):
    options = {f"option {name}" for name in state["options"]}
    choices = {value for value in state["options"].values() if isinstance(value, str)}
    ending = state["outcome"] and state["outcome"]["reason"]
    return options | choices | {f"phase {state.get('phase')}", f"ending {ending}"}


def candidates(game):
    """Playthroughs and states, each with the traits that make it worth keeping."""
    playthroughs, states = [], []
    for seed in range(GAMES_SEARCHED):
        players, options = case_for(game, game.profile(), seed)
        recorded = {"players": players, "options": options, "seed": str(seed), "actions": []}
        traits = set()
        # Games on custom pieces can be very short, so these come from the standard ones.
        if not any(isinstance(value, dict) for value in (options or {}).values()):
            traits = {f"players {players}", f"standard pieces with {sorted(options or ())}"}
        for current, action, log in play_out(game, seed):
            state = as_json(current.dump())
            traits |= traits_of(state) | {type(event).__name__ for event in log}
            if action:
                recorded["actions"].append(action)
                traits |= {f"action {value}" for value in action.values() if isinstance(value, str)}
                sample = {"state": state, "legal": as_json(current.all_actions())}
                states.append((sample, traits_of(state)))
        playthroughs.append((recorded, traits))
    return playthroughs, states


def covering(items):
    """A few small items that have all the traits between them."""
    sized = [(item, traits, len(msgspec.json.encode(item))) for item, traits in items]
    missing = set().union(*(traits for _, traits in items))
    while missing:
        item, traits, _ = max(sized, key=lambda entry: len(entry[1] & missing) / entry[2])
        missing -= traits
        yield item


@click.group(help=__doc__)
def main():
    pass


@main.command()
@click.argument("game_id", type=click.Choice(sorted(BUILT_IN)))
def record(game_id):
    playthroughs, states = map(covering, candidates(BUILT_IN[game_id]))
    playthroughs = [item | {"digests": replay(game_id, item)} for item in playthroughs]
    FIXTURES.mkdir(parents=True, exist_ok=True)
    for kind, items in (("playthroughs", playthroughs), ("states", states)):
        (FIXTURES / f"{game_id}.{kind}.jsonl").write_bytes(
            msgspec.json.Encoder().encode_lines(list(items))
        )


@main.command("replay")
def replay_all():
    found = {
        game_id: [replay(game_id, recorded) for recorded in read(game_id, "playthroughs")]
        for game_id in BUILT_IN
    }
    click.echo(json.dumps(found))


if __name__ == "__main__":
    main()
