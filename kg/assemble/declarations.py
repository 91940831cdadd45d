"""Things, sources, measures, predicates, ratios, decisions and settings from their entries."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields as dataclass_fields
from graphlib import CycleError, TopologicalSorter
from typing import Any

from kg.assemble.claims import read_dates, source_id
from kg.assemble.entries import Entry
from kg.assemble.measures import LINKS, with_inherited_units
from kg.assemble.namespaces import Namespaces
from kg.assemble.registry import Declaration, Registry
from kg.model.claims import read_rating
from kg.model.declarations import (
    THING_LINKS,
    Decision,
    Measure,
    Named,
    Predicate,
    Ratio,
    Settings,
    Source,
    Thing,
)
from kg.model.figures import Tolerances
from kg.model.problems import Place, Problem
from kg.model.values import quick
from kg.model.wording import listed

_BASE = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:[^\s<>\"{}|\\^`]*")


def read_things(names: Namespaces, problems: list[Problem]) -> dict[str, Thing]:
    things = {}
    for declaration in _in_id_order(names.things):
        fields = _named(declaration, **dict.fromkeys(THING_LINKS, names.things))
        if "dates" in fields:
            fields["dates"] = read_dates(fields, "dates", declaration.place, problems)
        things[declaration.id] = quick(Thing)(**fields)
    _refuse_cycle(things, {thing.id: thing.part_of for thing in things.values()}, problems)
    return things


def read_sources(names: Namespaces, problems: list[Problem]) -> dict[str, Source]:
    sources = {}
    for declaration in _in_id_order(names.sources):
        fields = _named(declaration, derived_from=names.sources)
        if "part_of" in fields:
            fields["part_of"] = source_id(names, fields["part_of"])
        if "reliability" in fields:
            fields["reliability"] = read_rating(fields["reliability"])
        if "sha256" in fields:
            fields["sha256"] = fields["sha256"].lower()
        sources[declaration.id] = Source(**fields)
    _refuse_cycle(sources, {source.id: [source.part_of] for source in sources.values()}, problems)
    return sources


def read_measures(names: Namespaces, problems: list[Problem]) -> dict[str, Measure]:
    links = dict.fromkeys(LINKS, names.measures)
    declarations = names.measures.declarations.values()
    measures = {
        d.id: Measure(**_named(d, **links), built_in=d.built_in)
        for d in sorted(declarations, key=lambda d: "" if d.built_in else d.id)
    }
    wholes = {measure.id: list(measure.within) for measure in measures.values()}
    for measure in measures.values():
        for part in measure.parts:
            wholes[part].append(measure.id)
    _refuse_cycle(measures, wholes, problems)
    return with_inherited_units(measures)


def read_predicates(names: Namespaces) -> dict[str, Predicate]:
    declarations = _in_id_order(names.predicates)
    return {d.id: Predicate(**_named(d), built_in=d.built_in) for d in declarations}


def read_ratios(names: Namespaces, problems: list[Problem]) -> dict[str, Ratio]:
    ratios = {}
    for declaration in names.ratios.declarations.values():
        things, measures = names.things, names.measures
        fields = _named(
            declaration, party=things, over_party=things, measure=measures, over_measure=measures
        )
        if "measure" not in fields or not fields.keys() & {"over_party", "over_measure"}:
            message = "A ratio needs a measure, and an over_party or an over_measure to divide by."
            problems.append(Problem.error("ratio-terms", message, declaration.place))
            continue
        fields.setdefault("over_party", fields.get("party", ()))
        fields.setdefault("over_measure", fields["measure"])
        fields["id"] = measures.lookup(declaration.id)
        ratios[fields["id"]] = Ratio(**fields)
    return ratios


def read_decision(entry: Entry) -> Decision:
    judged = []
    for text in entry.fields.get("judged", ()):
        claim, _, fingerprint = text.rpartition("@") if "@" in text else (text, "", "")
        judged.append((claim, fingerprint))
    fields: dict[str, Any] = {"finding": "", "ruling": "", **entry.fields}
    fields["judged"] = tuple(sorted(judged))
    return Decision(**fields, place=entry.place)


def read_settings(entries: Sequence[Entry], problems: list[Problem]) -> Settings:
    stated: dict[str, tuple[Any, Place]] = {}
    for entry in entries:
        for name, value in entry.fields.items():
            held, first = stated.setdefault(name, (value, entry.place.of(name)))
            if held != value:
                message = f"The corpus's {name} is already set at {first}. Keep one of them."
                problems.append(Problem.error("declared-twice", message, entry.place.of(name)))
    fields = {name: value for name, (value, _) in stated.items()}
    if "tolerances" in fields:
        fields["tolerances"] = _tolerances(*stated["tolerances"], problems)
    fields["encodings"] = tuple(fields.get("encodings", {}).items())
    if "base" in fields and not _BASE.fullmatch(fields["base"]):
        message = (
            f"{fields.pop('base')!r} is no IRI. Write one such as https://example.org/corpus/."
        )
        problems.append(Problem.error("field-value", message, stated["base"][1]))
    elif "base" in fields and fields["base"][-1] not in "/#:":
        fields["base"] += "/"
    return Settings(**fields)


def _tolerances(stated: Mapping[str, str], place: Place, problems: list[Problem]) -> Tolerances:
    known = [field.name for field in dataclass_fields(Tolerances)]
    shares = {}
    for name, text in stated.items():
        share = read_rating(text).value if not text.isalpha() else None
        if name in known and share is not None and 0 <= share <= 1:
            shares[name] = share
        else:
            message = (
                f"'{name}: {text}' is no tolerance. Give {listed(known, 'or')} a share from 0 to 1."
            )
            problems.append(Problem.error("field-value", message, place))
    return Tolerances(**shares)


def _in_id_order(registry: Registry) -> list[Declaration]:
    return [registry.declarations[key] for key in sorted(registry.declarations)]


def _named(declaration: Declaration, **references: Registry) -> dict[str, Any]:
    fields: dict[str, Any] = declaration.fields | {
        "id": declaration.id,
        "label": declaration.label,
        "declared": declaration.declared,
        "place": declaration.place,
    }
    for name, registry in references.items():
        if name in fields:
            fields[name] = tuple(dict.fromkeys(registry.lookup(n) or n for n in fields[name]))
    return fields


def _refuse_cycle(
    declarations: Mapping[str, Named], wholes: Mapping[str, Iterable[str]], problems: list[Problem]
) -> None:
    try:
        TopologicalSorter(wholes).prepare()
    except CycleError as error:
        cycle = [declarations[member] for member in reversed(error.args[1])]
        chain = " is part of ".join(member.label for member in cycle)
        place = max(cycle, key=lambda member: member.declared).place
        message = f"{chain}. Nothing can be part of itself: remove one of these links."
        problems.append(Problem.error("part-cycle", message, place))
