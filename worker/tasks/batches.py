"""The job that asks for many moves at once."""

from msgspec.structs import replace

from referee.api.problems import JobError
from referee.worker.queue.control import Control, Done, Failed
from referee.worker.queue.model import JSON, Item, ItemOutcome, JobSpec
from referee.worker.tasks.moves import run_move

KIND = "batch"


def batch_job(game_id: str, moves: list[JobSpec | JobError], ids: list[str | None]) -> JobSpec:
    """Each of `moves` is the job for one move, or the reason why the rules refused that request."""
    items = [
        move.items[0] if isinstance(move, JobSpec) else Item({"refused": move}, cost_ms=1)
        for move in moves
    ]
    items = [replace(item, id=id) for item, id in zip(items, ids, strict=True)]
    return JobSpec(KIND, "bulk", {"game": game_id}, items, max(item.cost_ms for item in items))


def run_item(shared: JSON, payload: JSON, control: Control) -> Done | Failed:
    if "refused" in payload:
        return Failed(payload["refused"])
    return run_move(shared, payload, control)


def assemble(shared: JSON, outcomes: list[ItemOutcome | None]) -> JSON:
    return {"items": outcomes}
