"""A corpus: every claim, and everything that the claims refer to."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from kg.model.claims import Claim, Confidence, FigureClaim, Rating, StatementClaim
from kg.model.declarations import (
    Decision,
    Measure,
    Merge,
    Named,
    NameKind,
    Predicate,
    Ratio,
    Settings,
    Source,
    Thing,
)
from kg.model.figures import Figure
from kg.model.name_table import NameTable
from kg.model.occasions import sole_occasions
from kg.model.periods import Period
from kg.model.reach import reached_from
from kg.model.sums import with_sums
from kg.model.units import usual_unit
from kg.model.values import quick

N = TypeVar("N", bound=Named)


@dataclass(frozen=True, kw_only=True)
class Corpus:
    """Each mapping is keyed by id. In a valid corpus every reference resolves."""

    settings: Settings = field(default_factory=Settings)
    claims: tuple[Claim, ...] = ()
    things: Mapping[str, Thing] = field(default_factory=dict)
    sources: Mapping[str, Source] = field(default_factory=dict)
    measures: Mapping[str, Measure] = field(default_factory=dict)
    predicates: Mapping[str, Predicate] = field(default_factory=dict)
    ratios: Mapping[str, Ratio] = field(default_factory=dict)
    decisions: tuple[Decision, ...] = ()
    merges: tuple[Merge, ...] = ()
    pending_drafts: int = 0
    # The declarations as they were before the merges, if there are any.
    unmerged: "Corpus | None" = field(default=None, compare=False, repr=False)

    @cached_property
    def claim_by_id(self) -> Mapping[str, Claim]:
        """With the sums, which findings and estimates name as they do claims."""
        return {claim.id: claim for claim in (*self.claims, *self.sums)}

    @cached_property
    def figures(self) -> Sequence[FigureClaim]:
        """The figures as they are compared: each source's `summed` rows give way to their sum."""
        stated = (claim for claim in self.claims if isinstance(claim, FigureClaim))
        return with_sums(stated, self.unit_of, self.dates_of)

    @cached_property
    def sums(self) -> Sequence[FigureClaim]:
        return sorted((claim for claim in self.figures if claim.rows), key=lambda claim: claim.id)

    @cached_property
    def sole_occasions(self) -> Mapping[str, Period]:
        """By subject, for those that declare no dates."""
        said = (claim for claim in self.claims if not isinstance(claim, FigureClaim))
        return sole_occasions(c for c in (*self.figures, *said) if not self.dates_of(c.subject))

    def written(self, claim_ids: Iterable[str]) -> list[str]:
        """The ids of claims in the files: for a sum, those of its rows."""
        if not self.sums:
            return [*dict.fromkeys(claim_ids)]
        rows = (getattr(self.claim_by_id.get(held), "rows", ()) or [held] for held in claim_ids)
        return list(dict.fromkeys(row for each in rows for row in each))

    def dates_of(self, thing_id: str) -> Period | None:
        return self.things[thing_id].dates if thing_id in self.things else None

    @cached_property
    def thing_names(self) -> NameTable[Thing]:
        return NameTable(self.things.values())

    @cached_property
    def source_names(self) -> NameTable[Source]:
        return NameTable(self.sources.values())

    @cached_property
    def measure_names(self) -> NameTable[Measure]:
        return NameTable(self.measures.values(), plurals=True)

    @cached_property
    def predicate_names(self) -> NameTable[Predicate]:
        return NameTable(self.predicates.values())

    @cached_property
    def merge_of(self) -> Mapping[tuple[str, str], Merge]:
        return {(merge.kind, merge.name): merge for merge in self.merges}

    def merges_after(self, kind: str, held: str) -> list[Merge]:
        """The chain of merges that leads from an id to its survivor."""
        chain: list[Merge] = []
        while (merge := self.merge_of.get((kind, held))) and merge not in chain:
            chain.append(merge)
            held = merge.into
        return chain

    def names(self, kind: str) -> NameTable[Any]:
        table: NameTable[Any] = getattr(self, f"{kind}_names")
        return table

    def declarations(self, kind: NameKind) -> Mapping[str, Named]:
        declared: Mapping[str, Named] = getattr(self, f"{kind}s")
        return declared

    def survivors(self, kind: NameKind) -> dict[str, str]:
        """Each id that a merge has ended, with the id that took its place."""
        declared = self.declarations(kind).values() if self.merges else ()
        return {former.id: one.id for one in declared for former in one.merged_from[1:]}

    def references(self, claim: Claim) -> list[tuple[str, NameKind, str]]:
        """The field, kind and id of the claim's source, and of each thing and measure in it."""
        named: list[tuple[str, NameKind, str]] = [
            ("source", "source", claim.source),
            ("subject", "thing", claim.subject),
        ]
        if isinstance(claim, FigureClaim):
            named += [("party", "thing", claim.party), ("measure", "measure", claim.measure)]
        elif not isinstance(claim, StatementClaim):
            named += [("cause", "thing", claim.cause), ("effect", "thing", claim.effect)]
        elif self.object_is_thing(claim):
            named.append(("object", "thing", claim.object))
        return named

    def thing_label(self, thing_id: str) -> str:
        return thing.label if (thing := self.things.get(thing_id)) else thing_id

    def source_label(self, source_id: str) -> str:
        return self.sources[source_id].label if source_id in self.sources else source_id

    def measure_label(self, measure_id: str) -> str:
        return self.measures[measure_id].label if measure_id in self.measures else measure_id

    def predicate_label(self, predicate_id: str) -> str:
        return (
            self.predicates[predicate_id].label if predicate_id in self.predicates else predicate_id
        )

    def object_is_thing(self, claim: StatementClaim) -> bool:
        return self.takes_a_thing(claim.predicate)

    def takes_a_thing(self, predicate_id: str) -> bool:
        predicate = self.predicates.get(predicate_id)
        return predicate is None or predicate.takes == "thing"

    def object_label(self, claim: StatementClaim) -> str:
        return self.thing_label(claim.object) if self.object_is_thing(claim) else claim.object

    def things_in(self, claim: Claim) -> set[str]:
        """Every thing that a claim names."""
        if isinstance(claim, FigureClaim):
            return {claim.subject, claim.party} - {""}
        return {held for _, kind, held in self.references(claim) if kind == "thing" and held}

    def source_and_containers(self, source_id: str) -> Iterator[Source]:
        """A source, then what it is part of, and so on: an answer, then its thread."""
        seen = set()
        while source_id in self.sources and source_id not in seen:
            seen.add(source_id)
            yield self.sources[source_id]
            source_id = self.sources[source_id].part_of

    def wholes_of(self, thing_id: str) -> set[str]:
        """Everything that a thing is part of, however indirectly."""
        things = self.things
        if thing_id not in things or not things[thing_id].part_of:
            return set()
        wholes = reached_from(
            [thing_id], lambda part: things[part].part_of if part in things else ()
        )
        return wholes - {thing_id}

    def confidence_of(self, claim: Claim) -> Confidence:
        return self.confidence_in(claim.confidence, claim.source)

    def confidence_in(self, stated: Rating | None, source_id: str) -> Confidence:
        if stated:
            return quick(Confidence)(stated.value, "stated", stated.text)
        for source in self.source_and_containers(source_id):
            if source.reliability and source.reliability.value is not None:
                return Confidence(source.reliability.value, "source", source.reliability.text)
        return Confidence(None, "unrated")

    def document_of(self, claim: Claim) -> tuple[str, str]:
        """The name and SHA-256 of the document that a claim's span points into; each may be ""."""
        if claim.document or claim.sha256:
            return claim.document, claim.sha256
        for source in self.source_and_containers(claim.source):
            if source.document or source.sha256:
                return source.document, source.sha256
        return "", ""

    def unit_of(self, claim: FigureClaim) -> str:
        return self.unit_for(claim.value, claim.unit, claim.measure)

    def unit_for(self, figure: Figure, stated: str, measure_id: str) -> str:
        """The unit in the figure's own text, else the stated one, else the measure's."""
        measure = self.measures.get(measure_id)
        return _unit(figure.unit, figure.per, stated or (measure.unit if measure else ""))


@lru_cache(maxsize=4096)
def _unit(own: str, own_per: str, stated: str) -> str:
    counted, _, per = f" {usual_unit(stated)}".partition(" per ")
    counted, per = own or counted, own_per or per
    return usual_unit(f"{counted} per {per}" if per else counted)


def names_of(declaration: Named) -> tuple[str, ...]:
    return (declaration.id, declaration.label, *declaration.aliases)
