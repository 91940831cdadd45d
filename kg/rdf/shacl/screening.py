"""The fast route: clearing the nodes that plainly conform, so that pySHACL sees only the rest.

The screen knows no rule. It reads the shapes, and can only acquit: where it is unsure of a node,
that node is a suspect, and where it is unsure of a shape, it gives up. It takes all of a shape's
nodes at once, since most have the same few values, and each of those need be judged only once.
"""

import operator
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Set
from decimal import Decimal
from functools import cache, lru_cache
from itertools import chain, compress, repeat

from kg.rdf.index import Index
from kg.rdf.shacl.shapes import TARGETS
from kg.rdf.terms import (
    DECIMAL,
    INTEGER,
    LABEL,
    TYPE,
    Triple,
    is_literal,
    is_named,
    last_part,
    shacl,
    term,
    text_of,
)

Values = tuple[str, ...]

_SUBCLASS = term("rdfs:subClassOf")
_NOT_CONSTRAINTS = {*TARGETS, TYPE, LABEL, *map(shacl, ("path", "message", "group", "severity"))}
_RANGES = {
    shacl("minInclusive"): operator.ge,
    shacl("minExclusive"): operator.gt,
    shacl("maxInclusive"): operator.le,
    shacl("maxExclusive"): operator.lt,
}
_PAIRS = {shacl("lessThan"): operator.lt, shacl("lessThanOrEquals"): operator.le}
_NUMBER = re.compile(
    rf'"(-?[0-9]{{1,30}})"\^\^{re.escape(INTEGER)}'
    rf'|"(-?[0-9]{{1,30}}\.[0-9]{{1,30}})"\^\^{re.escape(DECIMAL)}'
)


class NotUnderstood(Exception):
    """The shapes, or a hierarchy of classes, need pySHACL to see the whole graph."""


def predicates_read(shapes: Index) -> set[str]:
    """A shape that the screen understands can look only at predicates that it names."""
    return {TYPE, _SUBCLASS, *(value for _, _, value in shapes)}


def find_suspects(graph: Index, shapes: Index) -> list[Triple]:
    """An sh:targetNode triple for each node that may break a shape."""
    known = {*_NOT_CONSTRAINTS, *_RANGES, *_PAIRS, shacl("alternativePath")}
    known |= _Screen.ON_ALL_VALUES | _Screen.ON_EACH_VALUE
    unknown = {p for p in shapes.by_predicate if p.startswith(shacl("")[:-1])} - known
    implicit_targets = shapes.instances(term("rdfs:Class")) or shapes.instances(term("owl:Class"))
    if unknown or implicit_targets or graph.subjects(_SUBCLASS):
        raise NotUnderstood
    screen = _Screen(graph, shapes)
    suspects = [
        (shape, shacl("targetNode"), node)
        for shape in dict.fromkeys(s for target in TARGETS for s in shapes.subjects(target))
        for node in sorted(screen.doubted(shape, screen.focus_nodes(shape)))
    ]
    _number.cache_clear()
    return suspects


@lru_cache(maxsize=65536)
def _number(node: str) -> Decimal | None:
    found = _NUMBER.fullmatch(node)
    return Decimal(found[1] or found[2]) if found else None


def _in_order(compare: Callable[[Decimal, Decimal], bool], left: str, right: str) -> bool:
    first, second = _number(left), _number(right)
    return first is not None and second is not None and compare(first, second)


class _Screen:
    ON_ALL_VALUES = frozenset(map(shacl, ("minCount", "maxCount", "hasValue")))
    ON_EACH_VALUE = frozenset(
        map(shacl, ("class", "in", "nodeKind", "pattern", "node", "property", "or", "not"))
    )

    def __init__(self, graph: Index, shapes: Index) -> None:
        self.graph, self.shapes = graph, shapes
        self._instances_of = cache(lambda name: set(graph.instances(name)))
        self._distinct = cache(lambda predicate: set(graph.subjects(predicate).values()))
        self._entered: set[str] = set()

    def focus_nodes(self, shape: str) -> Set[str]:
        classes, subjects_of, objects_of = (self.shapes.values(shape, t) for t in TARGETS)
        groups: list[Set[str]] = [
            *map(self._instances_of, classes),
            *(self.graph.subjects(name).keys() for name in subjects_of),
            *(set(chain.from_iterable(self._distinct(name))) for name in objects_of),
        ]
        groups = list(filter(None, groups))
        return groups[0] if len(groups) == 1 else set[str]().union(*groups)

    def doubted(self, shape: str, nodes: Set[str]) -> set[str]:
        """Those of the nodes that are not certain to conform."""
        if shape in self._entered:
            raise NotUnderstood
        self._entered.add(shape)
        stated = self.shapes.about(shape)
        path, *_ = stated.get(shacl("path"), ("",))
        constraints = [(name, each) for name, arguments in stated.items() for each in arguments]
        doubted = set[str]()
        for name, argument in constraints:
            if not self._holds_throughout(name, argument, path, nodes):
                doubted.update(self._breaking(name, argument, path, nodes))
        self._entered.remove(shape)
        return doubted

    def _holds_throughout(self, name: str, argument: str, path: str, nodes: Set[str]) -> bool:
        """Whether the values of the path's predicates, whoever has them, show that it holds."""
        if name in _NOT_CONSTRAINTS:
            return True
        alternatives = self.shapes.values(path, shacl("alternativePath"))
        names = self.shapes.members(alternatives[0]) if alternatives else [path]
        if not (path and nodes and names and all(map(is_named, names))) or name in _PAIRS:
            return False
        if name == shacl("minCount"):
            return int(text_of(argument)) == 1 and self.graph.subjects(path).keys() >= nodes
        if name in self.ON_ALL_VALUES:
            is_single = name == shacl("maxCount") and not alternatives
            return is_single and not any(_failing(name, argument, self._distinct(path)))
        every = chain.from_iterable(chain.from_iterable(map(self._distinct, names)))
        return not self._unsure_of(name, argument, set(every))

    def _breaking(self, name: str, argument: str, path: str, nodes: Set[str]) -> Iterable[str]:
        if not path and name not in self.ON_ALL_VALUES and name not in _PAIRS:
            return self._unsure_of(name, argument, set(nodes))
        values = list(self._follow(nodes, path))
        if name in _PAIRS:
            pairs = list(zip(values, self._follow(nodes, argument), strict=True))
            wrong = {pair for pair in set(pairs) if not _all_in_order(_PAIRS[name], *pair)}
            return compress(nodes, map(wrong.__contains__, pairs))
        distinct = set(values)
        if name in self.ON_ALL_VALUES:
            doubtful = set(_failing(name, argument, distinct))
        else:
            unsure = self._unsure_of(name, argument, set(chain.from_iterable(distinct)))
            doubtful = {held for held in distinct if not unsure.isdisjoint(held)}
        return compress(nodes, map(doubtful.__contains__, values)) if doubtful else ()

    def _follow(self, nodes: Collection[str], path: str = "") -> Iterable[Values]:
        """Each node's values, in the order of the nodes."""
        if not path:
            return zip(nodes)
        if is_named(path):
            return map(self.graph.subjects(path).get, nodes, repeat(()))
        alternatives = self.shapes.values(path, shacl("alternativePath"))
        names = self.shapes.members(alternatives[0] if alternatives else path)
        if not names or not all(map(is_named, names)):
            raise NotUnderstood
        if alternatives:
            names = [name for name in names if self.graph.subjects(name)] or names[:1]
        values = self._follow(nodes, names[0])
        for name in names[1:]:
            if alternatives:
                values = map(operator.add, values, self._follow(nodes, name))
            else:
                step, values = self.graph.subjects(name), list(values)
                onward = {
                    held: tuple(v for at in held for v in step.get(at, ())) for held in set(values)
                }
                values = map(onward.__getitem__, values)
        return values

    def _unsure_of(self, name: str, argument: str, values: set[str]) -> set[str]:
        if name in _RANGES:
            return {value for value in values if not _in_order(_RANGES[name], value, argument)}
        if name not in self.ON_EACH_VALUE:
            return set()
        match last_part(name):
            case "class":
                return values - self._instances_of(argument)
            case "in":
                return values.difference(self.shapes.members(argument))
            case "nodeKind" if argument == shacl("BlankNodeOrIRI"):
                return set(filter(is_literal, values))
            case "pattern":
                search = re.compile(text_of(argument)).search
                # pySHACL matches a typed literal in its normal form, which we do not know.
                return {v for v in values if v[-1] != '"' or not search(text_of(v))}
            case "node" | "property":
                return self.doubted(argument, values)
            case "or":
                for option in self.shapes.members(argument):
                    values = self.doubted(option, values)
                return values
            case "not":
                # That a node was not cleared does not show that it fails.
                self.doubted(argument, set())
                return values
        raise NotUnderstood


def _all_in_order(compare: Callable[[Decimal, Decimal], bool], left: Values, right: Values) -> bool:
    return all(_in_order(compare, first, second) for first in left for second in right)


def _failing(name: str, argument: str, distinct: Iterable[Values]) -> Iterator[Values]:
    if name == shacl("hasValue"):
        return (values for values in distinct if argument not in values)
    beyond = operator.lt if name == shacl("minCount") else operator.gt
    limit = int(text_of(argument))
    # A path may reach one value twice.
    return (values for values in distinct if beyond(len(set(values)), limit))
