"""Making a corpus's claims, and keeping them so that an unchanged record is not made again.

A claim depends only on its record, on what its names refer to, and on the measures and predicates.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, repeat
from operator import attrgetter, not_
from typing import NamedTuple, cast

from kg.assemble.claim_ids import derived_id, distinct_ids
from kg.assemble.claims import read_claim
from kg.assemble.entries import Entry, to_entry
from kg.assemble.namespaces import Namespaces
from kg.assemble.registry import Registry
from kg.model.claims import Claim
from kg.model.corpus import Corpus
from kg.model.names import fold
from kg.model.problems import Problem
from kg.model.records import Record
from kg.model.values import changed, changer

_where = attrgetter("line", "file", "sheet", "field_lines")
_ONLY_TEXT = frozenset([str])


@dataclass(slots=True)
class _Made:
    entry: Entry
    claim: Claim
    written_id: str
    derived_id: str


class KeptClaims(NamedTuple):
    """One with a problem is not kept: a problem has a line."""

    made: Sequence[_Made]
    names: Namespaces
    declared: Corpus


class ClaimAssembly:
    """Add each of `records` that is a claim, resolve the names in `entries`, and ask for claims."""

    def __init__(
        self, records: Iterable[Record], earlier: KeptClaims | None, problems: list[Problem]
    ) -> None:
        claims = [record for record in records if record.section == "claims"]
        self._before = iter(_made_before(claims, earlier.made if earlier else ()))
        self.entries: list[Entry] = []
        self._earlier = earlier
        self._problems = problems
        # Beside each entry, what was made of it before.
        self._known: list[_Made | None] = []
        self._not_to_keep: set[int] = set()

    def add(self, record: Record) -> None:
        self._known.append(made := next(self._before))
        if made:
            entry = made.entry
            self.entries.append(entry if entry.record is record else Entry(entry.fields, record))
            return
        before = len(self._problems)
        self.entries.append(entry := to_entry(record, self._problems))
        if len(self._problems) > before or record.dangling:
            self._not_to_keep.add(id(entry))

    def add_draft(self, entry: Entry) -> None:
        self.entries.append(entry)
        self._known.append(None)
        self._not_to_keep.add(id(entry))

    def claims(self, names: Namespaces, declared: Corpus) -> tuple[tuple[Claim, ...], KeptClaims]:
        """`declared` is the corpus so far, which lacks only its claims."""
        made = list(self._made(names, declared))
        claims = [each.claim for each in made]
        written, derived = [each.written_id for each in made], [each.derived_id for each in made]
        ids = distinct_ids(claims, written, derived, self._problems)
        if self._not_to_keep:
            made = [each for each in made if id(each.entry) not in self._not_to_keep]
        return tuple(map(_with_id, claims, ids)), KeptClaims(made, names, declared)

    def _made(self, names: Namespaces, declared: Corpus) -> Iterator[_Made]:
        moved = _moved_names(self._earlier, names, declared) if self._earlier else None
        for entry, made in zip(self.entries, self._known, strict=True):
            if (
                made
                and moved is not None
                and not (moved and _names_any(entry.fields.values(), moved))
            ):
                yield made if made.entry is entry else _placed(made, entry)
                continue
            before = len(self._problems)
            if claim := read_claim(entry, names, declared.measures, self._problems):
                yield _Made(entry, claim, claim.id, "" if claim.id else derived_id(claim))
            if len(self._problems) > before:
                self._not_to_keep.add(id(entry))


def _made_before(records: Sequence[Record], made: Sequence[_Made]) -> list[_Made | None]:
    """A reader gives an unchanged record the very fields that it had; the rest are compared."""
    if not made:
        return [None] * len(records)
    spare = dict(zip(map(id, map(attrgetter("entry.record.fields"), made)), made, strict=True))
    found = list(map(spare.pop, map(id, map(attrgetter("fields"), records)), repeat(None)))
    by_words = {_what_it_says(each.entry.record): each for each in spare.values()}
    for at in list(compress(range(len(found)), map(not_, found))):
        found[at] = by_words.get(_what_it_says(records[at]))
    return found


def _what_it_says(record: Record) -> Hashable:
    """Equal only for records that make the same claim. Most are a few plain texts."""
    fields = record.fields
    if record.figure or record.dangling or not _ONLY_TEXT.issuperset(map(type, fields.values())):
        return repr((fields, record.figure, *sorted(record.dangling)))
    return cast(Hashable, (*fields, *fields.values()))


def _placed(made: _Made, entry: Entry) -> _Made:
    claim, place = made.claim, entry.record.place
    if claim.place.line != place.line or _where(claim.place) != _where(place):
        claim = changer(type(claim), "place")(claim, place)
    return _Made(entry, claim, made.written_id, made.derived_id)


def _with_id(claim: Claim, claim_id: str) -> Claim:
    if not claim.id:
        # No corpus holds the claim yet, and a copy of each would double the cost of reading.
        object.__setattr__(claim, "id", claim_id)
    return claim if claim.id == claim_id else changed(claim, id=claim_id)


def _moved_names(earlier: KeptClaims, names: Namespaces, declared: Corpus) -> set[str] | None:
    """The names, folded, that no longer mean what they did. None if any claim may have changed.

    Every name in a kept claim means something, so names that have come or gone concern none.
    """
    before = earlier.names
    if (
        (earlier.declared.measures, earlier.declared.predicates)
        != (declared.measures, declared.predicates)
        or _moved(before.measures, names.measures)
        or _moved(before.predicates, names.predicates)
    ):
        return None
    return _moved(before.things, names.things) | _moved(before.sources, names.sources)


def _moved(before: Registry, now: Registry) -> set[str]:
    return before.table.changed_in(now.table)


def _names_any(values: Iterable[object], folded: set[str]) -> bool:
    return any(
        fold(value) in folded
        if isinstance(value, str)
        else isinstance(value, tuple) and _names_any(value, folded)
        for value in values
    )
