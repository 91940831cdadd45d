"""Which measures lie within which, which do not overlap, and which add up.

All of it follows from `parts`, `complete`, `within` and `at_most`. Two measures overlap unless a
list of parts keeps them apart, and incomplete parts leave a remainder that only the whole covers.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property

from kg.model.declarations import Measure
from kg.model.name_table import NameTable
from kg.model.reach import reached_from


class MeasureMap:
    def __init__(self, measures: Mapping[str, Measure]) -> None:
        self._measures = measures
        self._narrower: dict[str, set[str]] = defaultdict(set)
        self._part_of: dict[str, list[Measure]] = defaultdict(list)
        self._limited: dict[str, set[str]] = defaultdict(set)
        self._confused: dict[str, set[str]] = defaultdict(set)
        for measure in measures.values():
            self._narrower[measure.id].update(measure.parts)
            for part in measure.parts:
                self._part_of[part].append(measure)
            for wider in measure.within:
                self._narrower[wider].add(measure.id)
            for limit in measure.at_most:
                self._limited[limit].add(measure.id)
            for other in set(measure.confused_with) - {measure.id}:
                self._confused[measure.id].add(other)
                self._confused[other].add(measure.id)
        self.inside = cache(self._inside)
        self.groups = cache(self._groups)
        self.capped_by = cache(self._capped_by)
        self._apart_from = cache(self._find_apart_from)
        self._beside = cache(self._find_beside)
        self._wholes = cache(self._find_wholes)

    @cached_property
    def names(self) -> NameTable[Measure]:
        """One table for all subjects: each one's excerpt of the corpus would build its own."""
        return NameTable(self._measures.values())

    @cached_property
    def built_in_places(self) -> Mapping[str, int]:
        """Each part comes before its total."""
        built_in = [measure.id for measure in self._measures.values() if measure.built_in]
        return {measure: place for place, measure in enumerate(built_in)}

    def confused_with(self, measure: str) -> list[str]:
        return sorted(self._confused.get(measure, ()))

    def in_order(self, measures: Iterable[str]) -> list[str]:
        """As lists of parts give them, and so as a reader expects: killed, wounded, missing."""
        return sorted(measures, key=lambda m: (min(map(self._place, self.groups(m))), m))

    def overlap(self, one: str, other: str) -> bool:
        """Whether something could be counted under both."""
        if one in self.inside(other) or other in self.inside(one):
            return True
        return other not in self._apart_from(one) and one not in self._apart_from(other)

    def narrowest(self, measures: Iterable[str]) -> list[str]:
        """Those that neither contain nor cap another of them, in the order given."""
        named = list(dict.fromkeys(measures))

        def is_wider(measure: str) -> bool:
            below = map(self.inside, (measure, *self.capped_by(measure)))
            return any(inner.intersection(named) - {measure} for inner in below)

        return [measure for measure in named if not is_wider(measure)] or named

    def widest(self, measures: Iterable[str]) -> list[str]:
        """Those that lie within no other of them, in the order given."""
        named = list(dict.fromkeys(measures))
        inner = {m for whole in named for m in self.inside(whole) if whole not in self.inside(m)}
        return [measure for measure in named if measure not in inner]

    def smallest_whole(self, parts: Iterable[str]) -> str:
        """Of the declared sums that contain all the parts, the one within the rest; or ""."""
        wanted = set(parts)
        wholes = [
            measure.id
            for measure in self._measures.values()
            if measure.complete and (measure.declared or measure.built_in)
            if wanted <= self.inside(measure.id)
        ]
        return next((w for w in wholes if all(w in self.inside(other) for other in wholes)), "")

    def is_limit(self, measure: str) -> bool:
        """Whether it caps another measure, as strength does casualties."""
        return bool(self._limited.get(measure))

    def is_related(self, measure: str) -> bool:
        """Whether it is declared to contain another measure, or to lie within one."""
        return len(self.inside(measure)) > 1 or len(self._wholes(measure)) > 1

    def _inside(self, measure: str) -> frozenset[str]:
        """The measure, and every measure that counts nothing outside it."""
        return self._covered_by([measure])

    def _groups(self, measure: str) -> frozenset[str]:
        """The finest measures that add up to this one: itself, unless its parts are complete."""
        reached = reached_from([measure], self._complete_parts)
        return frozenset(m for m in reached if not self._complete_parts(m)) or frozenset([measure])

    def _capped_by(self, measure: str) -> tuple[str, ...]:
        """The measures outside this one that `at_most` keeps from exceeding it."""

        def capped(limit: str) -> Iterable[str]:
            return (m for inner in self.inside(limit) for m in self._limited.get(inner, ()))

        return tuple(sorted(reached_from([measure], capped) - self.inside(measure)))

    def _place(self, measure: str) -> list[int]:
        """Its position in a list of parts, after the position of that whole, and so on up."""
        places: list[int] = []
        seen = {measure}
        while wholes := [w for w in self._part_of.get(measure, ()) if w.id not in seen]:
            whole = min(wholes, key=lambda w: (not w.built_in, not w.declared, w.id))
            places.insert(0, whole.parts.index(measure))
            measure = whole.id
            seen.add(measure)
        return places

    def _complete_parts(self, measure_id: str) -> tuple[str, ...]:
        measure = self._measures.get(measure_id)
        return measure.parts if measure and measure.complete else ()

    def _covered_by(self, measures: Iterable[str]) -> frozenset[str]:
        found: Counter[str] = Counter()

        def brings_in(measure: str) -> Iterator[str]:
            yield from self._narrower.get(measure, ())
            for whole in self._part_of.get(measure, ()):
                found[whole.id] += 1
                if whole.complete and found[whole.id] == len(whole.parts):
                    yield whole.id

        return frozenset(reached_from(measures, brings_in))

    def _find_wholes(self, measure: str) -> set[str]:
        def wider(inner: str) -> Iterable[str]:
            within = self._measures[inner].within if inner in self._measures else ()
            return (*within, *(whole.id for whole in self._part_of.get(inner, ())))

        return reached_from([measure], wider)

    def _find_apart_from(self, measure: str) -> frozenset[str]:
        """What lies apart from every group of the measure, or of something that contains it."""
        apart: set[str] = set()
        for whole in self._wholes(measure):
            apart |= self._beside(whole)
            if self._complete_parts(whole):
                apart |= frozenset.intersection(*map(self._beside, self.groups(whole)))
        return self._covered_by(apart)

    def _find_beside(self, measure: str) -> frozenset[str]:
        """What a list of parts sets apart from the measure, or from something that contains it."""
        wholes = self._wholes(measure)
        parents = (parent for whole in wholes for parent in self._part_of.get(whole, ()))
        return self._covered_by({part for parent in parents for part in parent.parts} - wholes)
