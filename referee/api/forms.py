"""A request body has one or more forms, such as with a `state` or with a `view`."""

from collections.abc import Mapping
from itertools import islice
from typing import Any

from marshmallow import Schema, ValidationError, fields

from referee.api.faults import refusal
from referee.api.fields import Items, Seed, Version, VersionedWire, presence
from referee.api.problems import InvalidRequest
from referee.api.reading.faults import (
    MAX_FAULTS,
    REQUIRED,
    Fault,
    pointer_step,
    quoted,
    unknown_field,
)
from referee.engines.core.empty_values import is_blank, looks_unset
from referee.engines.core.errors import UnsupportedVersion
from referee.engines.core.sentences import listing

Fields = Mapping[str, fields.Field[Any]]
Body = dict[str, Any]


class Form:
    """`marker` is the field by which this form is told from its siblings."""

    def __init__(self, marker: str, declared: Fields) -> None:
        self.marker = marker
        self.schema: Schema = Schema.from_dict(dict(declared))()
        self._optional = {name for name, field in declared.items() if not field.required}
        self._seeds = {name for name, field in declared.items() if isinstance(field, Seed)}
        self._empty_lists: Body = {
            name: []
            for name, field in declared.items()
            if isinstance(field, Items) and field.required and field.least == 0
        }

    def needs(self, name: str) -> bool:
        return name in self.schema.fields and not self._is_unset(name, None)

    def without_blanks(self, data: Body) -> Body:
        """A blank optional field is left out, and a list that may be empty may be absent."""
        if all(data.values()) and not self._empty_lists:
            return data
        kept = {name: value for name, value in data.items() if not self._is_unset(name, value)}
        return self._empty_lists | kept

    def _is_unset(self, name: str, value: Any) -> bool:
        if value == "" and name in self._seeds:  # stored games were dealt from it
            return False
        return is_blank(value) and (name in self._optional or name in self._empty_lists)


class Forms:
    """Reads a body by the first form whose marker it has, or else by one without a marker."""

    def __init__(self, *forms: Form) -> None:
        self.forms = forms
        self._all_fields = {
            name: field for form in forms for name, field in form.schema.fields.items()
        }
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
        own, faults = form.schema.fields, []
        if not own.keys() >= data.keys():
            faults = self._extra_faults(form, data)
            data = {name: data[name] for name in own if name in data}
        try:
            body = form.schema.load(form.without_blanks(data))
        except ValidationError as error:
            raise ValidationError([faults, error.messages]) from None
        if faults:
            raise ValidationError(faults)
        return form, body

    def is_unset(self, data: Any) -> bool:
        """Whether an object has only blanks, or is all zeros as an unset one is written."""
        if not isinstance(data, dict) or not self._all_fields.keys() >= data.keys():
            return False
        whole = len(data) == len(self._all_fields) > 1
        return all(self._says_nothing(k, v) if whole else is_blank(v) for k, v in data.items())

    def _choose_form(self, data: Body) -> Form:
        for form in self.forms:
            if form.marker and not looks_unset(data.get(form.marker)):
                return form
        for form in self.forms:
            if not form.marker or len(self.forms) == 1:
                return form
        for form in self.forms:  # its marker is empty, and it will say what that lacks
            if data.get(form.marker) is not None and data[form.marker] is not False:
                return form
        markers = [form.marker for form in self.forms]
        faults = [Fault("", f"needs {listing(markers, 'or')}")]
        for name in islice((name for name in data if name not in self._all_fields), MAX_FAULTS):
            faults.append(Fault(pointer_step(name), unknown_field(sorted(self._all_fields))))
        for name in self._all_fields:
            if name not in data and all(form.needs(name) for form in self.forms):
                faults.append(Fault(pointer_step(name), REQUIRED))
        raise ValidationError(faults)

    def _extra_faults(self, form: Form, data: Body) -> list[Fault]:
        """A sibling's field may be empty, as a client with one class for all forms sends it."""
        own, faults = form.schema.fields, []
        extra = (name for name in data if name not in own)
        for name in islice(extra, MAX_FAULTS + len(self._all_fields)):
            if name not in self._all_fields:
                faults.append(Fault(pointer_step(name), unknown_field(own)))
            elif not self._says_nothing(name, data[name]):
                detail = f"does not go with the other fields; this form takes {listing(own)}"
                faults.append(Fault(pointer_step(name), detail))
        return faults

    def _says_nothing(self, name: str, value: Any) -> bool:
        """Zero says something where the field takes it, as `seat` does."""
        if type(value) is not int or value:
            return looks_unset(value)
        try:
            self._all_fields[name].deserialize(value)
        except ValidationError:
            return True
        return False


class Part(fields.Field[Body | None]):
    """An object inside a body, with forms of its own. `title` names it in the reference."""

    def __init__(self, title: str, forms: Forms, description: str, required: bool = False) -> None:
        super().__init__(**presence(description, required))
        self.title = title
        self.forms = forms

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Body | None:
        if not self.required and self.forms.is_unset(value):
            return None
        return self.forms.load(value)[1]


def load_request(forms: Forms, data: Any) -> tuple[Form, Body]:
    """Checks the versions, and then the schema: a later version may well have other fields."""
    if unknown := _unknown_version(forms.versioned, data):
        raise refusal(UnsupportedVersion, unknown)
    try:
        return forms.load(data)
    except ValidationError as error:
        raise refusal(InvalidRequest, error.messages) from None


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
            if not is_blank(value := data.get(name)) and (fault := _version_fault(field, value)):
                return Fault(f"/{name}{fault.pointer}", fault.detail)
    return None


def _version_fault(field: fields.Field[Any], value: Any) -> Fault | None:
    # By exact type: `isinstance` is slow on marshmallow's abstract classes.
    if type(field) is VersionedWire:
        fault = _unknown_version({"version": field.version}, value)
        return None if fault and looks_unset(value) else fault  # a sibling form's unset object
    if type(field) is Version and (complaint := field.complaint(value)):
        return Fault("", complaint)
    if type(field) is Part:
        return _unknown_version(field.forms.versioned, value)
    if type(field) is Items and isinstance(value, list):
        for index, item in enumerate(islice(value, field.most)):
            if fault := _version_fault(field.inner, item):
                return Fault(f"/{index}{fault.pointer}", fault.detail)
    return None
