"""A request to the service, as its handler gets it."""

from dataclasses import dataclass

from engines.errors import Refusal
from referee._api import operation
from service.backends import Backends
from service.http.problems import note_refusal


@dataclass(frozen=True)
class Call(operation.Call):
    backends: Backends

    def note(self, refusal: Refusal) -> None:
        note_refusal(refusal.code, refusal.rule)
