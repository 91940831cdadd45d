"""Counting the names in claims a column at a time, since most of them repeat."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import compress, count, repeat
from operator import itemgetter
from typing import Any, NamedTuple

from kg.assemble.entries import Entry
from kg.assemble.registry import Registry


class Column(NamedTuple):
    """What one field holds, beside the position of the entry that holds it."""

    field: str
    positions: Sequence[int]
    values: Sequence[Any]

    def where(self, is_wanted: Callable[[int, Any], bool]) -> "Column":
        wanted = list(map(is_wanted, self.positions, self.values))
        positions, values = (list(compress(each, wanted)) for each in (self.positions, self.values))
        return Column(self.field, positions, values)


def column_of(field: str, fields: Sequence[dict[str, Any]]) -> Column:
    values = list(map(dict.get, fields, repeat(field)))
    if all(values):
        return Column(field, range(len(values)), values)
    return Column(field, list(compress(count(), values)), list(filter(None, values)))


def mention_columns(registry: Registry, entries: Sequence[Entry], columns: list[Column]) -> None:
    """In the order of reading, since a new name takes its place from its first mention."""
    mentions = [each for column in columns for each in _mentions(registry, column)]
    for at, name, field, times in sorted(mentions, key=itemgetter(0)):
        registry.mention(name, entries[at].place, field, times)


def _mentions(registry: Registry, column: Column) -> Iterator[tuple[int, str, str, int]]:
    """Each name once; but an ambiguous one is reported wherever it stands."""
    field, positions, names = column
    times = Counter(names)
    first = dict(zip(reversed(names), reversed(positions), strict=True))
    ambiguous = set(filter(registry.is_ambiguous, times))
    yield from ((first[n], n, field, times[n]) for n in times if n and n not in ambiguous)
    if ambiguous:
        yield from (
            (at, n, field, 1) for at, n in zip(positions, names, strict=True) if n in ambiguous
        )
