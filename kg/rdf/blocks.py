"""Nodes that are each described in one go, in the spelling of the syntax that they are bound for.

A large corpus has a million triples of conclusions. To make each in full and then shorten it for
Turtle would take longer than to reach them.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from kg.model.figures import Number
from kg.rdf.terms import Nodes, Triple, number, term
from kg.rdf.vocabulary import Kind

# A node, and its values by the prefixed name of each predicate. "" is no value.
Block = tuple[str, Mapping[str, str]]
# A quotient has endless digits, and SPARQL stores hold only so many.
_PLACES = 6


class Spelling:
    """Terms as N-Triples has them."""

    # What stands between the values of one predicate.
    between = "\n"

    def __init__(self, nodes: Nodes, spell: Callable[[str], str] = str) -> None:
        self.spell = spell
        self.own: Callable[[Kind, str], str] = nodes.own
        self.shared = cache(lambda kind, name: name and spell(nodes.shared(kind, name)))

    def each(self, kind: Kind, ids: Iterable[str]) -> str:
        return self.between.join([self.shared(kind, name) for name in dict.fromkeys(ids) if name])

    def each_own(self, kind: Kind, ids: Collection[str]) -> str:
        return self.between.join([self.own(kind, name) for name in ids])

    def number(self, value: Number | None) -> str:
        if isinstance(value, int):
            return number(value)
        return number(Decimal(text)) if (text := rounded(value)) else ""


def rounded(value: Decimal | None) -> str:
    """With a point; "" for no finite number."""
    if value is None or not value.is_finite():
        return ""
    text = f"{value:.{_PLACES}f}".rstrip("0")
    return f"{text}0" if text[-1] == "." else text


class Blocks(NamedTuple):
    """`described` gives the blocks in the spelling that it is handed."""

    nodes: Nodes
    described: Callable[[Spelling], Iterable[Block]]

    def triples(self) -> Iterator[Triple]:
        return (
            (node, term(name), value)
            for node, said in self.described(Spelling(self.nodes))
            for name, values in said.items()
            if values
            for value in values.split(Spelling.between)
        )
