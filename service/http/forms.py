"""A request body has one or more forms, such as with a `state` or with a `view`."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from marshmallow import Schema, ValidationError, fields

from engines.words import listing
from service.http.faults import MAX_FAULTS, pointer_step, quoted, unknown_field
from service.http.fields import Items, Version, VersionedWire, presence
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
    """Reads a body by the first form whose marker it has, or else by one without a marker."""

    def __init__(self, *forms: Form) -> None:
        self.forms = forms
        self._all_fields = {name for form in forms for name in form.schema.fields}
        self.versioned = {
            name: field
            for form in forms
            for name, field in form.schema.fields.items()
            if _names_a_version(field)
        }

    def load(self, data: Any) -> tuple[Form, Body]:
        """Raises marshmallow's ValidationError."""
        if not isinstance(data, dict):
            raise ValidationError(f"must be an object, not {quoted(data)}")
        form = self._choose_form(data)
        if extra := [name for name in data if name not in form.schema.fields]:
            self._refuse_extra_fields(form, data, extra)
            data = {name: data[name] for name in data if name not in extra}
        return form, form.schema.load(data)

    def _choose_form(self, data: Body) -> Form:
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

    def _refuse_extra_fields(self, form: Form, data: Body, extra: Sequence[str]) -> None:
        """A sibling's field may be null, as a client with one class for all forms sends it."""
        faults = []
        for name in extra[: MAX_FAULTS + len(self._all_fields)]:
            if name not in self._all_fields:
                faults.append(Fault(pointer_step(name), unknown_field(form.schema.fields)))
            elif data[name] is not None:
                fitting = listing(form.schema.fields)
                detail = f"does not go with the other fields; this form takes {fitting}"
                faults.append(Fault(pointer_step(name), detail))
        if faults:
            raise ValidationError(faults)


class Part(fields.Field[Body]):
    """An object inside a body, with forms of its own. `title` names it in the reference."""

    def __init__(self, title: str, forms: Forms, description: str, required: bool = False) -> None:
        super().__init__(**presence(description, required))
        self.title = title
        self.forms = forms

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Body:
        return self.forms.load(value)[1]


def load_request(forms: Forms, data: Any) -> tuple[Form, Body]:
    """Checks the versions, and then the schema: a later version may well have other fields."""
    if unknown := _unknown_version(forms.versioned, data):
        raise _refusal("unsupported_version", [unknown])
    try:
        return forms.load(data)
    except ValidationError as error:
        faults = list(islice(_faults(error.messages, ""), MAX_FAULTS))
    raise _refusal("invalid_request", faults)


def _refusal(code: str, faults: list[Fault]) -> ApiError:
    return ApiError(code, f"{faults[0].pointer or 'the body'} {faults[0].detail}", faults)


def _names_a_version(field: fields.Field[Any]) -> bool:
    if isinstance(field, Items):
        return _names_a_version(field.inner)
    if isinstance(field, Part):
        return bool(field.forms.versioned)
    return isinstance(field, Version | VersionedWire)


def _unknown_version(versioned: Fields, data: Any) -> Fault | None:
    """The first version in an object that the game does not have. Other faults are passed over."""
    if isinstance(data, dict):
        for name, field in versioned.items():
            if (value := data.get(name)) is not None and (fault := _version_fault(field, value)):
                return Fault(f"/{name}{fault.pointer}", fault.detail)
    return None


def _version_fault(field: fields.Field[Any], value: Any) -> Fault | None:
    # By exact type: `isinstance` is slow on marshmallow's abstract classes.
    if type(field) is VersionedWire:
        return _unknown_version({"version": field.version}, value)
    if type(field) is Version and (complaint := field.complaint(value)):
        return Fault("", complaint)
    if type(field) is Part:
        return _unknown_version(field.forms.versioned, value)
    if type(field) is Items and isinstance(value, list):
        for index, item in enumerate(value[: field.most]):
            if fault := _version_fault(field.inner, item):
                return Fault(f"/{index}{fault.pointer}", fault.detail)
    return None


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
