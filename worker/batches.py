"""The job that asks for many moves at once."""

from worker.model import JSON, Item, ItemOutcome, JobError, JobSpec
from worker.moves import run_move
from worker.tasks import Control, Done, Failed

KIND = "batch"


def batch_job(game_id: str, moves: list[JobSpec | JobError]) -> JobSpec:
    """Each entry is the job for one move, or the reason why the rules refused that request."""
    items = [
        move.items[0] if isinstance(move, JobSpec) else Item({"refused": move}, cost_ms=1)
        for move in moves
    ]
    return JobSpec(KIND, "bulk", {"game": game_id}, items, max(item.cost_ms for item in items))


def run_item(shared: JSON, payload: JSON, control: Control) -> Done | Failed:
    if "refused" in payload:
        return Failed(payload["refused"])
    return run_move(shared, payload, control)


def assemble(shared: JSON, outcomes: list[ItemOutcome | None]) -> JSON:
    return {"items": outcomes}
