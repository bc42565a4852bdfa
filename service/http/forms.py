"""A request body has one or more forms, such as with a `state` or with a `view`."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from marshmallow import Schema, ValidationError, fields

from engines.words import listing
from service.http.faults import MAX_FAULTS, pointer_step, quoted, unknown_field
from service.http.fields import presence
from service.http.problems import ApiError, Fault

Fields = Mapping[str, fields.Field[Any]]
Body = dict[str, Any]


class Form:
    """`marker` is the field by which this form is told from its siblings."""

    def __init__(self, name: str, marker: str, declared: Fields) -> None:
        self.name = name
        self.marker = marker
        self.schema: Schema = Schema.from_dict(dict(declared), name=name)()


class Forms:
    """The form that is meant is the first whose marker is given, or else one without a marker."""

    def __init__(self, *forms: Form) -> None:
        self.forms = forms
        self._all_fields = {name for form in forms for name in form.schema.fields}

    def load(self, data: Any) -> tuple[Form, Body]:
        """Raises marshmallow's ValidationError."""
        if not isinstance(data, dict):
            raise ValidationError(f"must be an object, not {quoted(data)}")
        form = self._meant(data)
        if strangers := [name for name in data if name not in form.schema.fields]:
            self._refuse_strangers(form, data, strangers)
            data = {name: data[name] for name in data if name not in strangers}
        return form, form.schema.load(data)

    def _meant(self, data: Body) -> Form:
        for form in self.forms:
            if form.marker and data.get(form.marker) is not None and data[form.marker] is not False:
                return form
        for form in self.forms:
            if not form.marker or len(self.forms) == 1:
                return form
        markers = [form.marker for form in self.forms]
        faults = [Fault("", f"needs {listing(markers, 'or')}")]
        for name in islice((name for name in data if name not in self._all_fields), MAX_FAULTS):
            faults.append(Fault(pointer_step(name), unknown_field(sorted(self._all_fields))))
        raise ValidationError(faults)

    def _refuse_strangers(self, form: Form, data: Body, strangers: Sequence[str]) -> None:
        """A sibling's field may be null, as a client with one class for all forms sends it."""
        faults = []
        for name in strangers[: MAX_FAULTS + len(self._all_fields)]:
            if name not in self._all_fields:
                faults.append(Fault(pointer_step(name), unknown_field(form.schema.fields)))
            elif data[name] is not None:
                fitting = listing(form.schema.fields)
                detail = f"does not go with the other fields; this form takes {fitting}"
                faults.append(Fault(pointer_step(name), detail))
        if faults:
            raise ValidationError(faults)


class Part(fields.Field[Body]):
    """An object inside a body, with forms of its own."""

    def __init__(self, forms: Forms, description: str, required: bool = False) -> None:
        super().__init__(**presence(description, required))
        self.forms = forms

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Body:
        return self.forms.load(value)[1]


def load_request(forms: Forms, data: Any) -> tuple[Form, Body]:
    try:
        return forms.load(data)
    except ValidationError as error:
        faults = list(islice(_faults(error.messages, ""), MAX_FAULTS))
    versions = [fault for fault in faults if fault.pointer.endswith("/version")]
    unsupported = [fault for fault in versions if fault.detail.startswith("must be")]
    first = (unsupported or faults)[0]
    code = "unsupported_version" if unsupported else "invalid_request"
    raise ApiError(code, f"{first.pointer or 'the body'} {first.detail}", faults)


def _faults(messages: Any, pointer: str) -> Iterator[Fault]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from _faults(inner, pointer + pointer_step(key))
    elif isinstance(messages, list):
        for message in messages:
            yield from _faults(message, pointer)
    elif isinstance(messages, Fault):
        yield Fault(pointer + messages.pointer, messages.detail)
    else:
        yield Fault(pointer, messages)
