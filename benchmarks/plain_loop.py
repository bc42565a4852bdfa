"""What a user would write in place of `referee advise`, for one of several cores.

Its arguments are the game, the input, the output, the iterations, its core and the number of cores.
"""

import json
import sys
from itertools import islice

import referee

game_id, positions, answers, *numbers = sys.argv[1:]
iterations, core, cores = map(int, numbers)
game = referee.load(game_id)
with open(positions) as lines, open(answers, "w") as out:
    for line in islice(lines, core, None, cores):
        print(
            json.dumps(game.advise(json.loads(line)["view"], iterations=iterations, seed=1)),
            file=out,
        )
