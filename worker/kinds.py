"""The kinds of job. Each has a task; one with many items also has an assembler."""

from collections.abc import Mapping

from worker import batches, moves, simulations
from worker.model import Assembler
from worker.tasks import Task

TASKS: Mapping[str, Task] = {
    moves.KIND: moves.run_move,
    batches.KIND: batches.run_item,
    simulations.KIND: simulations.run_games,
}

# A kind that is absent has one item, whose result or error is the job's.
ASSEMBLERS: Mapping[str, Assembler] = {
    batches.KIND: batches.assemble,
    simulations.KIND: simulations.assemble,
}
