"""One request of a batch, as `ai/batch` and `referee advise` both read it."""

from collections.abc import Iterable

from referee.api import ai
from referee.api.fields import text
from referee.api.forms import Body, Form, Forms
from referee.api.problems import ApiError, JobError, refused
from referee.engines.core.errors import Refusal

ID_CHARACTERS = 256


def request_forms(moves: Iterable[Form]) -> Forms:
    named = {"id": text(1, ID_CHARACTERS, "Any name of yours, which the request's item repeats.")}
    return Forms(*(Form(form.marker, {**form.schema.fields, **named}) for form in moves))


def with_defaults(request: Body, batch: Body) -> Body:
    defaults = batch | {"budget": batch["budget"] or ai.BULK_BUDGET}
    return {name: defaults.get(name) if own is None else own for name, own in request.items()}


def item_error(error: ApiError | Refusal, place: str = "") -> JobError:
    """`place` is the pointer to the request."""
    problem = (error if isinstance(error, ApiError) else refused(error)).problem
    described = JobError(code=problem.code, detail=problem.detail, status=problem.status)
    if problem.rule is not None:
        described["rule"] = problem.rule
        described["params"] = problem.params or {}
    if problem.errors:
        described["pointer"] = place + problem.errors[0].pointer
    return described
