"""Games with their wordings, and seeded play through them."""

from random import Random

from referee.engines.bristol.game import Bristol
from referee.engines.bristol.words.wording import BristolWording
from referee.engines.epidemic.game import Epidemic
from referee.engines.epidemic.words.wording import EpidemicWording
from referee.engines.search.budget import Budget
from referee.testing import suite, trial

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
