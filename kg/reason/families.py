"""Each subject with the wholes and parts that its figures are held against."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from kg.model.corpus import Corpus
from kg.model.declarations import Source, Thing
from kg.model.reach import reached_from
from kg.reason.figures.intervals import INFINITY, ZERO, ComparedFigure, by_high, by_low
from kg.reason.subjects import Subject, with_wholes

# Up to this many levels, it is quicker to hold every part against every whole.
DEEP = 12
_ByMeasure = Mapping[str, Decimal]


@dataclass(frozen=True)
class Family:
    """A subject, with those that it is part of and those that are part of it, at any depth.

    The nearest of the `wholes` comes first. Kin that cannot fail to fit may be left out.
    """

    subject: Subject
    wholes: Sequence[Subject]
    parts: Sequence[Subject]
    # The whole corpus's. Those that are read are in the subjects too, and are compared there.
    things: Mapping[str, Thing] = field(compare=False)
    sources: Mapping[str, Source] = field(compare=False)

    def corpus(self) -> Corpus:
        """The subject's own claims, with the things and sources of the whole family."""
        every = (self.subject, *self.wholes, *self.parts)
        if len(every) == 1:
            return self.subject.corpus
        return replace(
            self.subject.corpus,
            things=with_wholes(self.things, set[str]().union(*(each.named for each in every))),
            sources=self.sources,
        )


def families_of(
    corpus: Corpus, subjects: Mapping[str, Subject], wanted: Iterable[str]
) -> Iterator[tuple[str, Family]]:
    levels = _levels(corpus.things)
    kin = _DeepTree(corpus, subjects, levels) if len(levels) > DEEP else _AllKin(corpus, subjects)
    for key in wanted:
        around, within = ([subjects[k] for k in each] for each in (kin.wholes(key), kin.parts(key)))
        yield key, Family(subjects[key], around, within, corpus.things, corpus.sources)


def _levels(things: Mapping[str, Thing]) -> list[list[str]]:
    """From those that are part of nothing, downwards. None unless `part_of` makes a tree."""
    below = defaultdict(list)
    for key, thing in things.items():
        if thing.part_of[1:]:
            return []
        below[thing.part_of].append(key)
    levels = [below[()]]
    while level := [part for key in levels[-1] for part in below.get((key,), ())]:
        levels.append(level)
    return levels if sum(map(len, levels)) == len(things) else []


class _AllKin:
    def __init__(self, corpus: Corpus, subjects: Mapping[str, Subject]) -> None:
        self._wholes = {key: corpus.wholes_of(key) for key in subjects}
        self._parts = defaultdict(list)
        for part, above in self._wholes.items():
            for whole in above:
                self._parts[whole].append(part)

    def wholes(self, key: str) -> list[str]:
        known = self._wholes
        return sorted(known[key] & known.keys(), key=lambda whole: (-len(known[whole]), whole))

    def parts(self, key: str) -> list[str]:
        return self._parts[key]


class _DeepTree:
    """A chain has as many pairs of part and whole as the square of its length.

    So two bounds are carried along it, for each measure: the least room in any whole above, and
    the most that the parts below could add up to. Kin are passed over only where these show that
    no choice of their figures could fail to fit.
    """

    def __init__(
        self, corpus: Corpus, subjects: Mapping[str, Subject], levels: Sequence[Sequence[str]]
    ) -> None:
        self._subjects = subjects
        downwards = [key for level in levels[1:] for key in level]
        self._whole_of = {key: corpus.things[key].part_of[0] for key in downwards}
        self._parts_of = defaultdict(list)
        self._room_above: dict[str, _ByMeasure] = defaultdict(dict)
        self._most_below: dict[str, dict[str, Decimal]] = defaultdict(dict)
        rooms = {whole: self._room(whole) for whole in set(self._whole_of.values())}
        for key, whole in self._whole_of.items():
            self._parts_of[whole].append(key)
            above, own = self._room_above[whole], rooms[whole]
            self._room_above[key] = {
                m: min(above.get(m, INFINITY), own.get(m, INFINITY)) for m in {*above, *own}
            }
        for key in reversed(downwards):
            own, below = self._most(key), self._most_below[key]
            added = self._most_below[self._whole_of[key]]
            for m in {*own, *below}:
                added[m] = added.get(m, ZERO) + max(own.get(m, ZERO), below.get(m, ZERO))

    def wholes(self, key: str) -> list[str]:
        found, most, at = [], self._most(key), key
        while self._overfills(key, most, self._room_above[at]):
            found.append(at := self._whole_of[at])
        return [whole for whole in found if whole in self._subjects]

    def parts(self, key: str) -> list[str]:
        if not self._overfills(key, self._most_below[key], self._room(key)):
            return []
        below = reached_from(self._parts_of[key], self._parts_of.__getitem__)
        return sorted(filter(self._subjects.__contains__, below))

    def _overfills(self, key: str, most: _ByMeasure, room: _ByMeasure) -> bool:
        inside = self._subjects[key].measures.inside
        return any(sum(most[m] for m in inside(whole) if m in most) > room[whole] for whole in room)

    def _room(self, key: str) -> _ByMeasure:
        room: dict[str, Decimal] = {}
        for measure, counts in self._counts(key):
            room[measure] = min(room.get(measure, INFINITY), *map(by_high, counts))
        return room

    def _most(self, key: str) -> _ByMeasure:
        most: dict[str, Decimal] = {}
        for measure, counts in self._counts(key):
            most[measure] = max(most.get(measure, ZERO), *map(by_low, counts))
        return most

    def _counts(self, key: str) -> list[tuple[str, Sequence[ComparedFigure]]]:
        questions = self._subjects[key].counts if key in self._subjects else {}
        return [(asked.measure, counts) for asked, counts in questions.items() if counts]
