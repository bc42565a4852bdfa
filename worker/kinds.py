"""The kinds of job. Each has a task; one with many items also has an assembler."""

from collections.abc import Mapping

from worker import batches, moves, reviews
from worker.model import Assembler
from worker.simulations import figures, plan, playing
from worker.tasks import Task

TASKS: Mapping[str, Task] = {
    moves.KIND: moves.run_move,
    batches.KIND: batches.run_item,
    plan.KIND: playing.run_games,
    reviews.KIND: reviews.run_decision,
}

# A kind that is absent has one item, whose result or error is the job's.
ASSEMBLERS: Mapping[str, Assembler] = {
    batches.KIND: batches.assemble,
    plan.KIND: figures.assemble,
    reviews.KIND: reviews.assemble,
}
