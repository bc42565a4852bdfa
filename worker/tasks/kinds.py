"""The kinds of job. Each has a task; one with many items also has an assembler."""

from collections.abc import Mapping

from referee.worker.queue.control import Task
from referee.worker.queue.model import Assembler
from referee.worker.tasks import batches, moves, reviews, simulations

TASKS: Mapping[str, Task] = {
    moves.KIND: moves.run_move,
    batches.KIND: batches.run_item,
    simulations.KIND: simulations.run_games,
    reviews.KIND: reviews.run_decision,
}

# A kind that is absent has one item, whose result or error is the job's.
ASSEMBLERS: Mapping[str, Assembler] = {
    batches.KIND: batches.assemble,
    simulations.KIND: simulations.assemble,
    reviews.KIND: reviews.assemble,
}
