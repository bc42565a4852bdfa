"""The way of one POST: read its body, check it, handle it and answer."""

from collections.abc import Callable
from typing import Any, NamedTuple

from flask import Response, current_app, request

from referee.api import limits, pictures
from referee.api.bots import Question
from referee.api.decoding import decode
from referee.api.faults import refusal
from referee.api.forms import Body, Form, Forms, load_request
from referee.api.operation import Operation
from referee.api.pausing import give_way
from referee.api.problems import InvalidRequest
from referee.api.review import Decisions
from referee.engines.game import Game
from referee.service.http.allowances import Allowances
from referee.service.http.bodies import Intake, json_response
from referee.service.http.callers import refuse_app_keys
from referee.service.http.turns import take_turn
from referee.service.http.waiting import wait_seconds
from referee.service.routes import jobs
from referee.service.routes.call import Call
from referee.worker.queue.model import Job, JobSpec
from referee.worker.storage import Storage
from referee.worker.tasks.moves import move_job
from referee.worker.tasks.reviews import review_job


class _Checked(NamedTuple):
    form: Form
    body: Body
    idempotency: str | None


def _refuse_if_sealed(sent: Any, sealed_path: str) -> None:
    """A sealed body on an open path is told where to go, and not that it lacks a `state`."""
    if not isinstance(sent, dict) or sealed_path not in current_app.view_functions:
        return
    if sent.get("sealed_state"):
        raise refusal(InvalidRequest, {"sealed_state": f"belongs in a request to {sealed_path}"})
    if sent.get("sealed"):
        detail = f"must be left out: for a sealed game, send the other fields to {sealed_path}"
        raise refusal(InvalidRequest, {"sealed": detail})


def serve(
    operation: Operation, game: Game[Any], storage: Storage, allowances: Allowances
) -> Callable[[], Response]:
    handlers = operation.handlers
    forms = Forms(*handlers)
    is_slow = operation.is_slow or operation.is_bulk
    charge = allowances.charge_bytes if operation.is_bulk else None

    def check(sent: Any) -> _Checked:
        try:
            form, body = load_request(forms, sent)
        except InvalidRequest:
            _refuse_if_sealed(sent, f"/v1/games/{game.facts.id}/sealed/{operation.path}")
            raise
        return _Checked(form, body, jobs.idempotency_of(sent) if operation.is_job else None)

    def check_in_turn(text: bytes) -> _Checked:
        sent = decode(text)
        give_way()
        return check(sent)

    def handle(checked: _Checked) -> Response | JobSpec:
        answer = handlers[checked.form].handle(Call(game, checked.body, storage, allowances))
        if isinstance(answer, Question):
            return move_job(game.facts.id, answer.view, answer.bot)
        if isinstance(answer, Decisions):
            return review_job(answer)
        if isinstance(answer, JobSpec):
            return answer
        if isinstance(answer, pictures.Picture):
            return Response(answer.content, mimetype=answer.media_type, headers=pictures.HEADERS)
        return json_response(answer)

    def work(intake: Intake) -> Response | tuple[Job, float]:
        """A function of its own, so that nothing of the body is kept while a job is awaited."""
        text, answer = intake.read(), None
        if is_slow or len(text) > limits.SMALL_BODY_BYTES:
            with take_turn():
                checked = check_in_turn(text)
                del text
                answer = handle(checked) if is_slow else None
        else:
            checked = check(decode(text))
        if answer is None:
            intake.leave()  # the handler may wait
            answer = handle(checked)
        if isinstance(answer, Response):
            return answer
        wait, idempotency = wait_seconds(), checked.idempotency
        del checked
        return jobs.submit(storage, allowances, answer, idempotency), wait

    def respond() -> Response:
        if operation.is_bulk:
            refuse_app_keys()
        intake = Intake(request, operation.max_bytes, charge)
        try:
            done = work(intake)
        finally:
            intake.leave()
        return done if isinstance(done, Response) else jobs.answer_submitted(storage, *done)

    return respond
