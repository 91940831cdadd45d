"""Claims from their entries: figures and dates read, and names resolved."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from kg.assemble.entries import Entry
from kg.assemble.namespaces import Namespaces
from kg.language.dates import UnreadableDate, read_period
from kg.language.figures.signs import read_for_measure
from kg.language.figures.subgroups import is_a_part
from kg.model.claims import (
    CausalClaim,
    Claim,
    ClaimKind,
    Credit,
    FigureClaim,
    StatementClaim,
    read_rating,
)
from kg.model.declarations import Measure
from kg.model.fields import field_fits, kinds_of
from kg.model.figures import Figure
from kg.model.periods import Period
from kg.model.problems import Place, Problem
from kg.model.units import PEOPLE, usual_unit
from kg.model.values import from_named, quick

_SPAN = re.compile(r"(\d{1,15})\s*[-–—]\s*(\d{1,15})", re.ASCII)
_NO_LINK: dict[str, Any] = {"cause": "", "effect": "", "direction": ""}
_NO_VALUE = Figure("", "unread")


def read_dates(
    fields: dict[str, Any], name: str, place: Place, problems: list[Problem]
) -> Period | None:
    try:
        return read_period(fields[name], fields.get("date_order", ""))
    except UnreadableDate as error:
        problems.append(Problem.error("date", f"{name}: {error}", place.of(name)))
        return None


def source_id(names: Namespaces, name: str) -> str:
    """A name that makes no source stays as it is, for the shapes to report."""
    return names.sources.lookup(name) or name


def read_claim(
    entry: Entry, names: Namespaces, measures: Mapping[str, Measure], problems: list[Problem]
) -> Claim | None:
    kinds, misplaced = _kinds(tuple(entry.fields), bool(entry.record.figure))
    if len(kinds) != 1:
        found = f"mixes a {' and a '.join(sorted(kinds))}" if kinds else "asserts nothing"
        message = (
            f"This claim {found}. Give it a measure and a value; or a cause, an effect and a"
            " direction; or a predicate and an object."
        )
        problems.append(Problem.error("claim-kind", message, entry.place))
        return None
    (kind,) = kinds
    fields = entry.fields.copy()
    for name in misplaced:
        if fields.pop(name):
            message = f"A {kind} has no {name}. Remove it, or say it in the note."
            problems.append(Problem.error("claim-kind", message, entry.place.of(name)))
    _read_common(fields, entry.place, names, problems)
    if kind == "figure":
        fields["measure"] = names.measures.lookup(fields.get("measure", ""))
        fields["value"] = _figure(fields, entry, measures.get(fields["measure"]))
        if fields["value"].part and not fields.get("part"):
            fields["part"] = _part_named(fields, entry, measures)
        return from_named(FigureClaim, *fields)(*fields.values())
    if kind == "cause":
        return quick(CausalClaim)(**_NO_LINK | fields)
    _read_statement(fields, entry.place, names, problems)
    return quick(StatementClaim)(object=fields.pop("object", ""), **fields)


@lru_cache(maxsize=1024)
def _kinds(names: tuple[str, ...], has_figure: bool) -> tuple[set[ClaimKind], list[str]]:
    """The kinds of claim that these fields make, and the fields that such a claim cannot have."""
    kinds = kinds_of(names) or ({"figure"} if has_figure else set())
    return kinds, [name for name in names if not all(field_fits(name, kind) for kind in kinds)]


def _read_common(
    fields: dict[str, Any], place: Place, names: Namespaces, problems: list[Problem]
) -> None:
    fields["place"] = place
    fields.setdefault("id", "")
    for name in ("subject", "party", "cause", "effect"):
        if name in fields:
            fields[name] = names.things.lookup(fields[name])
    if "source" in fields:
        fields["source"] = source_id(names, fields["source"])
    if "credits" in fields:
        credited = [(source_id(names, name), where) for name, where in fields["credits"]]
        fields["credits"] = _credits(*credited)
    if "confidence" in fields:
        fields["confidence"] = read_rating(fields["confidence"])
    if "sha256" in fields:
        fields["sha256"] = fields["sha256"].lower()
    for name in ("period", "as_of"):
        if name in fields:
            fields[name] = read_dates(fields, name, place, problems)
    if "span" in fields:
        span = _SPAN.fullmatch(fields["span"])
        if not span:
            message = f"{fields['span']!r} is no span. Write two offsets, as in 7286-7291."
            problems.append(Problem.error("field-value", message, place.of("span")))
        fields["span"] = (int(span[1]), int(span[2])) if span else None


@lru_cache(maxsize=1024)
def _credits(*credited: tuple[str, str]) -> tuple[Credit, ...]:
    """Many claims credit the same few authorities, and can share one value."""
    return tuple(Credit(source, locator) for source, locator in dict.fromkeys(credited))


def _figure(fields: dict[str, Any], entry: Entry, measure: Measure | None) -> Figure:
    if entry.record.figure or "value" not in fields:
        return entry.record.figure or _NO_VALUE
    unit = ("unit" in fields and usual_unit(fields["unit"])) or (measure.unit if measure else "")
    label = measure.label if measure else fields["measure"]
    return read_for_measure(fields["value"], fields.get("numbers", ""), label, unit)


def _part_named(fields: dict[str, Any], entry: Entry, measures: Mapping[str, Measure]) -> str:
    subgroup: str = fields["value"].part
    names = [entry.fields.get(name, "") for name in ("subject", "party", "measure")]
    measure = measures.get(fields["measure"])
    people = PEOPLE in (usual_unit(fields.get("unit", "")), measure and measure.unit)
    return subgroup if is_a_part(subgroup, names, counts_people=people) else ""


def _read_statement(
    fields: dict[str, Any], place: Place, names: Namespaces, problems: list[Problem]
) -> None:
    predicate = fields.get("predicate", "")
    fields["predicate"] = names.predicates.lookup(predicate)
    if "object" in fields and names.takes(predicate) == "thing":
        fields["object"] = names.things.lookup(fields["object"])
    elif "object" in fields and names.takes(predicate) == "date":
        date = fields["date"] = read_dates(fields, "object", place, problems)
        if date and not date.days:
            message = f"{predicate!r} takes a date. {date.text!r} is kept but not compared."
            problems.append(Problem.warning("date", message, place.of("object")))
