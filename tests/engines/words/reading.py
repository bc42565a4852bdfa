"""Games with their wordings, and seeded play through them."""

from random import Random

from engines.bristol.game import Bristol
from engines.bristol.picture.wording import BristolWording
from engines.conformance import suite, trial
from engines.epidemic.game import Epidemic
from engines.epidemic.picture.wording import EpidemicWording
from engines.search.budget import Budget

BRISTOL, EPIDEMIC = BristolWording(Bristol()), EpidemicWording(Epidemic())


def steps(wording, seed):
    """The match before each move, and that move's index. The seed picks players and options."""
    current, random = trial.deal(wording.game, suite.profile_of(wording.game), seed), Random(seed)
    while current.to_act() is not None:
        if seed % 2:
            index = current.ask_bot("easy", str(random.random()), Budget(1))
        else:
            index = random.randrange(len(current.all_actions()))
        yield current, index
        current.play(index, None)
