"""A request to the service, as its handler gets it."""

from dataclasses import dataclass

from referee.api import operation
from referee.engines.core.errors import Refusal
from referee.service.http.allowances import Allowances
from referee.service.http.problems import note_refusal
from referee.worker.storage import Storage


@dataclass(frozen=True)
class Call(operation.Call):
    storage: Storage
    allowances: Allowances

    def note(self, refusal: Refusal) -> None:
        note_refusal(refusal.code, refusal.rule)
