"""Checking a record's field names and shapes, so that what follows can trust them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, cast

from kg.model.fields import FIELDS, Field, unknown_field
from kg.model.names import fold
from kg.model.problems import Place, Problem
from kg.model.records import Record, Value
from kg.model.wording import listed

_FLAGS = dict.fromkeys(("yes", "y", "true", "1"), True) | dict.fromkeys(
    ("no", "n", "false", "0"), False
)
# These say how to read the file. Other choices reach the triples, where the shapes judge them.
_READING_CHOICES = ("numbers", "date_order", "takes")
_PLAIN_TEXTS = {
    section: {name for name, field in fields.items() if field.shape == "text" and not field.choices}
    for section, fields in FIELDS.items()
}


@dataclass(slots=True)
class Entry:
    """A record's non-empty fields: texts, tuples of texts, flags, or (source, locator) pairs."""

    fields: dict[str, Any]
    record: Record

    @property
    def place(self) -> Place:
        return self.record.place


class _WrongShape(Exception):
    pass


def to_entry(record: Record, problems: list[Problem]) -> Entry:
    known, plain = FIELDS[record.section], _PLAIN_TEXTS[record.section]
    if record.section == "claims" and plain.issuperset(record.fields) and _are_tidy(record.fields):
        return Entry(cast(dict[str, Any], record.fields), record)
    fields: dict[str, Any] = {}
    for name, value in record.fields.items():
        if name in plain and isinstance(value, str):
            if text := value.strip():
                fields[name] = text
            continue
        if name not in known:
            problems.append(unknown_field(name, known, record.section, record.place))
            continue
        try:
            tidied = _tidy(name, value, known[name])
        except _WrongShape as wrong:
            problems.append(Problem.error("field-value", f"{name} {wrong}", record.place.of(name)))
            continue
        if tidied or tidied is False:
            fields[name] = tidied
    return Entry(fields, record)


def _are_tidy(fields: Mapping[str, Any]) -> bool:
    """As most rows of a table are, which then need no copy."""
    values = list(fields.values())
    try:
        return all(values) and values == list(map(str.strip, values))
    except TypeError:
        return False


def _tidy(name: str, value: Value, field: Field) -> Any:
    if field.shape == "text":
        if name == "span" and isinstance(value, list):
            value = "-".join(map(_text, value))
        return _choice(name, _text(value), field.choices) if field.choices else _text(value)
    if not value:
        return None
    if field.shape == "flag":
        word = _text(value).lower()
        if word not in _FLAGS:
            raise _WrongShape(f"is yes or no, not {value!r}.")
        return _FLAGS[word]
    if field.shape == "mapping":
        if not isinstance(value, dict):
            raise _WrongShape("is a mapping, such as {about: 0.1}.")
        return {key: _text(item) for key, item in value.items()}
    items = value if isinstance(value, list) else [value]
    read = _credit if field.shape == "credits" else _text
    return tuple(dict.fromkeys(filter(None, map(read, items))))


def _text(value: Value) -> str:
    if not isinstance(value, str):
        raise _WrongShape(
            "takes plain text here, not a list or a mapping. If the text holds a colon or starts"
            " with a bracket, put it in quotes."
        )
    return value.strip()


def _choice(name: str, text: str, choices: tuple[str, ...]) -> str:
    for choice in choices:
        if fold(choice) == fold(text):
            return choice
    if text and name in _READING_CHOICES:
        raise _WrongShape(f"is {listed(map(repr, choices), 'or')}, not {text!r}.")
    return text


def _credit(value: Value) -> tuple[str, str] | None:
    if not isinstance(value, dict):
        return (_text(value), "") if _text(value) else None
    if not _text(value.get("source", "")) or value.keys() - {"source", "locator"}:
        raise _WrongShape("takes a source's name, or {source: name, locator: where}.")
    return _text(value["source"]), _text(value.get("locator", ""))
