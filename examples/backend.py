"""A backend that keeps an open game of Epidemic, on the generated client (docs/clients.md).

Usage: python backend.py http://127.0.0.1:8000
"""

import sys

from referee_client import Client, models
from referee_client.api.epidemic import epidemic_ai_move, epidemic_apply, epidemic_setup


def advice(client: Client, state: models.EpidemicState) -> models.EpidemicMove:
    budget = models.EpidemicBudget(iterations=50)
    request = models.EpidemicAiMoveRequest(state=state, budget=budget)
    job = epidemic_ai_move.sync(client=client, body=request, wait=25)
    if not isinstance(job, models.EpidemicMoveJob) or job.result is None:
        sys.exit(f"No move: {job}")
    return job.result


def play(client: Client) -> None:
    position = epidemic_setup.sync(client=client, body=models.EpidemicSetupRequest(players=2))
    while isinstance(position, models.EpidemicPosition):
        for event in position.events:
            if isinstance(event, models.EpidemicCardChosen):
                print(f"Seat {event.seat} plays {event.card}")
        if position.outcome is not None:
            print(f"Game over: {position.outcome.reason}")
            return

        # A real backend stores position.state.to_dict() here, and waits for its player.
        action = advice(client, position.state).action
        if action.type_ == "treatment":
            print(f"The specialists set out for space {action.to}")
        request = models.EpidemicApplyRequest(state=position.state, action=action)
        position = epidemic_apply.sync(client=client, body=request)
    sys.exit(f"Refused: {position}")


if __name__ == "__main__":
    with Client(sys.argv[1], raise_on_unexpected_status=True) as referee:
        play(referee)
