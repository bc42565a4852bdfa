"""Checked by mypy against the generated client. Strict mode fails on a needless `ignore`."""

from typing import assert_type

from referee_client import models


def epidemic(position: models.EpidemicPosition) -> None:
    for action in position.legal_actions:
        print(action.to)  # type: ignore[union-attr]
        if action.type_ == "treatment":
            assert_type(action, models.EpidemicTreatmentAction)
    for event in position.events:
        if isinstance(event, models.EpidemicOtherEvent):
            assert_type(event.type_, str)
        elif event.type_ == "turn_started":
            assert_type(event, models.EpidemicTurnStarted)


def bristol(position: models.Bristol1350SealedPosition) -> None:
    for action in position.legal_actions:
        if action.type_ == "reroll":
            assert_type(action, models.Bristol1350RerollAction)
    for event in position.events:
        if not isinstance(event, models.Bristol1350OtherEvent) and event.type_ == "game_ended":
            assert_type(event.winners, list[int])


models.EpidemicTreatmentAction(to=3)
models.EpidemicTreatmentAction()  # type: ignore[call-arg]
models.EpidemicResearchAction(type_="mutation")  # type: ignore[arg-type]
