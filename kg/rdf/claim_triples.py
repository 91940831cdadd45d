"""What the graph says of claims, with their figures, citations and spans.

It is worked out a column at a time, and once for each different value, since a million claims have
a few sources and measures between them.
"""

from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, count, groupby, islice
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias, cast

from kg.model.claims import Claim, Credit, FigureClaim, Rating
from kg.model.describe import claim_sentence
from kg.model.figures import Figure
from kg.model.periods import Period
from kg.rdf.blocks import Blocks
from kg.rdf.field_triples import FieldWriter, rating_pairs
from kg.rdf.merge_triples import former_names
from kg.rdf.properties import CLAIM_CLASSES, CLAIM_PROPERTIES, FORMER_PROPERTIES
from kg.rdf.terms import (
    DIRECTIONS,
    ID,
    LABEL,
    OBJECT,
    PREDICATE,
    TRUE,
    TYPE,
    Nodes,
    Pair,
    Triple,
    literal,
    number,
    term,
)
from kg.rdf.vocabulary import Kind

_CLAIMS_AT_ONCE = 10_000
_value = attrgetter("value")
_unit_fields = attrgetter("value.unit", "value.per", "unit", "measure")


class Part(NamedTuple):
    """A node that belongs to one claim, and is named by the claim's id with `suffix`."""

    kind: Kind
    suffix: str
    said: tuple[Pair, ...]


Said: TypeAlias = tuple[tuple[str, str | Part], ...]


class Column(NamedTuple):
    """Each claim has the one of `said` that stands at its own of `places`."""

    places: Sequence[int]
    said: Sequence[Said]


class Texts(NamedTuple):
    """A column in which each claim has a literal of its own."""

    predicate: str
    literals: Sequence[str]

    @property
    def places(self) -> Sequence[int]:
        return range(len(self.literals))

    @property
    def said(self) -> Sequence[Said]:
        return [((self.predicate, text),) for text in self.literals]


class ClaimTable(NamedTuple):
    """Claims of one kind, by their ids, with what is said of each."""

    nodes: Nodes
    ids: Sequence[str]
    columns: Sequence[Column | Texts]

    def triples(self) -> Iterator[Triple]:
        """A claim's own triples come first and together, which keeps it one block in Turtle."""
        columns = (map(column.said.__getitem__, column.places) for column in self.columns)
        for claim_id, *row in zip(self.ids, *columns, strict=True):
            node, parts = self.nodes.own("claim", claim_id), list[Triple]()
            for said in row:
                for predicate, value in said:
                    if isinstance(value, Part):
                        part = self.nodes.own(value.kind, claim_id + value.suffix)
                        parts += [(part, name, held) for name, held in value.said]
                        value = part
                    yield node, predicate, value
            yield from parts

    def pairs(self) -> Iterator[Pair]:
        """What is said of any claim or part. A part itself is given as an empty value."""
        yield from ((column.predicate, "") for column in self.columns if isinstance(column, Texts))
        shared = (column.said for column in self.columns if isinstance(column, Column))
        for said in chain.from_iterable(shared):
            for predicate, value in said:
                if isinstance(value, Part):
                    yield from value.said
                    value = ""
                yield predicate, value


# A stretch of a graph.
Stretch: TypeAlias = ClaimTable | Blocks | Iterable[Triple]


def flattened(stretches: Iterable[Stretch]) -> Iterator[Triple]:
    return chain.from_iterable(
        s.triples() if isinstance(s, ClaimTable | Blocks) else s for s in stretches
    )


class ClaimWriter(FieldWriter):
    def claim_tables(self, claims: Iterable[Claim]) -> Iterator[ClaimTable]:
        for _, run in groupby(claims, type):
            while alike := list(islice(run, _CLAIMS_AT_ONCE)):
                yield ClaimTable(self.nodes, [c.id for c in alike], list(self.columns(alike)))

    def columns(
        self, claims: Sequence[Claim], wanted: Container[str] | None = None
    ) -> Iterator[Column | Texts]:
        """Of claims of one kind. `wanted` spares the making of some with other predicates.

        No two columns use one predicate.
        """
        kind, corpus = claims[0].kind, self.corpus

        def is_wanted(*predicates: str) -> bool:
            return wanted is None or any(predicate in wanted for predicate in predicates)

        def shared(say: Callable[..., Iterable[Any]], *fields: str) -> Iterator[Column]:
            """`say` is given the fields and not the claim, so it cannot depend on another."""
            values = attrgetter(*fields)
            if fields[1:] or any(map(values, claims)):
                seen: dict[Hashable, int] = defaultdict(count().__next__)
                places = list(map(seen.__getitem__, map(values, claims)))
                arguments: Iterable[Any] = seen if fields[1:] else zip(seen)
                yield Column(places, [tuple(say(*held)) for held in arguments])

        classes = (CLAIM_CLASSES[kind], term("kg:Claim"), term("rdf:Statement"))
        yield Column([0] * len(claims), [tuple((TYPE, name) for name in classes)])
        if is_wanted(ID):
            yield Texts(ID, [literal(claim.id) for claim in claims])
        if is_wanted(LABEL):
            yield Texts(LABEL, [literal(claim_sentence(corpus, claim)) for claim in claims])
        for held in CLAIM_PROPERTIES[kind]:
            if is_wanted(held.term):
                yield from shared(partial(self._pairs, held), held.field)
        yield from shared(self._confidence, "confidence", "source")
        if corpus.merges and is_wanted(*FORMER_PROPERTIES.values()):
            former = [former_names(corpus, self.nodes, claim) for claim in claims]
            yield Column(range(len(claims)), list(map(tuple, former)))
        if kind == "figure":
            yield self._figures(cast(Sequence[FigureClaim], claims))
        elif kind == "cause":
            yield from shared(_direction, "direction")
        else:
            yield from shared(self._object, "predicate", "object", "date")
        yield from shared(self._credits, "credits")
        yield from shared(_span, "span")

    def _confidence(self, stated: Rating | None, source: str) -> Iterator[Pair]:
        confidence = self.corpus.confidence_in(stated, source)
        if stated:
            yield from rating_pairs("kg:confidence", stated)
        elif confidence.value is not None:
            yield term("kg:confidence"), number(confidence.value)
        yield term("kg:confidenceBasis"), f'"{confidence.basis}"'

    def _figures(self, claims: Sequence[FigureClaim]) -> Column:
        """Equal figures are nearly always one object, and most measures share a unit."""
        figures, units = list(map(_value, claims)), list(map(_unit_fields, claims))
        examples = dict(zip(units, claims, strict=True))
        unit_of = {key: self.corpus.unit_of(claim) for key, claim in examples.items()}
        keys = list(zip(map(id, figures), map(unit_of.__getitem__, units), strict=True))
        distinct = dict(zip(keys, figures, strict=True))
        place_of = dict(zip(distinct, count()))
        said = [_figure(figure, unit) for (_, unit), figure in distinct.items()]
        return Column(list(map(place_of.__getitem__, keys)), said)

    def _object(self, predicate: str, stated: str, date: Period | None) -> Iterator[Pair]:
        if stated and self.corpus.takes_a_thing(predicate):
            yield OBJECT, self.nodes.shared("thing", stated)
        elif stated:
            yield OBJECT, literal(stated)
        if date:
            yield term("kg:objectDate"), self._period_node(date)

    def _credits(self, credits: Sequence[Credit]) -> Iterator[tuple[str, str | Part]]:
        for source in dict.fromkeys(credit.source for credit in credits):
            yield term("kg:credits"), self.nodes.shared("source", source)
        if not any(credit.locator for credit in credits):
            return
        for position, credit in enumerate(credits, 1):
            named = (self.corpus.source_label(credit.source), credit.locator)
            said = [
                (TYPE, term("kg:Citation")),
                (LABEL, literal(", ".join(filter(None, named)))),
                (term("kg:cited"), self.nodes.shared("source", credit.source)),
            ]
            if credit.locator:
                said.append((term("kg:locator"), literal(credit.locator)))
            yield term("kg:citation"), Part("citation", f"-{position}", tuple(said))


def _figure(figure: Figure, unit: str) -> Said:
    if not figure.text:
        return ()
    text = literal(figure.text)
    said = [
        (TYPE, term("kg:Figure")),
        (LABEL, text),
        (term("kg:asWritten"), text),
        (term("kg:figureKind"), f'"{figure.kind}"'),
    ]
    bounds = (("kg:low", figure.low), ("kg:high", figure.high), ("kg:best", figure.best))
    said += [(term(name), number(bound)) for name, bound in bounds if bound is not None]
    if figure.signed:
        said.append((term("kg:signed"), TRUE))
    if unit:
        said.append((term("kg:unit"), literal(unit)))
    return ((OBJECT, Part("figure", "", tuple(said))),)


def _direction(direction: str) -> Said:
    return ((PREDICATE, DIRECTIONS.get(direction) or literal(direction)),) if direction else ()


def _span(span: tuple[int, int] | None) -> Said:
    if not span:
        return ()
    said = [
        (TYPE, term("oa:TextPositionSelector")),
        (LABEL, literal("{}-{}".format(*span))),
        (term("oa:start"), number(span[0])),
        (term("oa:end"), number(span[1])),
    ]
    return ((term("kg:span"), Part("span", "", tuple(said))),)
