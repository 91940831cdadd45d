"""Names and measures that two sources probably mean alike. Nothing is ever merged here."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from operator import attrgetter

from kg.language.countries import countries_among
from kg.language.measure_phrases import measures_in
from kg.language.name_words import NAME_WORDS
from kg.model.claims import FigureClaim
from kg.model.comparison import PossibleMerge
from kg.model.corpus import Corpus
from kg.model.declarations import NAME_KINDS, NameKind
from kg.model.figures import Number
from kg.model.findings import Question
from kg.model.measure_map import MeasureMap
from kg.model.names import fold
from kg.model.near_names import lengthened_pairs, near_pairs, reworded_pairs
from kg.model.units import PEOPLE
from kg.model.wording import merge_command
from kg.reason.comparing.sides import Side, places_within
from kg.reason.figures.totals import is_a_total
from kg.reason.subjects import Subject, Subjects

# Smaller numbers are equal by chance too often to show anything.
_LEAST_TELLING = 10
_FEWEST_EQUAL = 3
# A figure that so many names share ties no two of them together.
_MOST_SHARERS = 20

_Pair = tuple[str, str]
# Each label of one source's things, with the thing's id.
_Labels = Mapping[str, str]
# For each name, the numbers that it has in each place: a place is a question but for that name.
_Numbers = Mapping[str, Mapping[tuple[str, ...], set[Number]]]


@dataclass(frozen=True, slots=True)
class _Likeness:
    """Of the places where both have a telling number, in how many it is the same, or close."""

    shared: int
    equal: int
    close: int

    def __str__(self) -> str:
        meeting = f"figures of {_LEAST_TELLING} or more that would meet"
        return f"{self.equal:,} of the {self.shared:,} {meeting} are equal"


class PossibleMerges:
    def __init__(self, corpus: Corpus, subjects: Subjects, first: Side, second: Side) -> None:
        self._corpus, self._subjects, self._sides = corpus, subjects, (first, second)
        self._within = places_within(corpus, first, second) | places_within(corpus, second, first)

    def __iter__(self) -> Iterator[PossibleMerge]:
        yield from self._measures()
        yield from self._things("subject")
        yield from self._things("party")

    def _things(self, field: str) -> Iterator[PossibleMerge]:
        ours, theirs = self._numbers(field)
        if not (ours and theirs):
            return
        labels = [{self._corpus.thing_label(n): n for n in side} for side in (ours, theirs)]
        found = dict.fromkeys(_alike(*labels), "the names are alike")
        found |= dict.fromkeys(_of_one_country(*labels), "both name one country")
        for pair in _with_equal_numbers(ours, theirs):
            likeness = _likeness(ours[pair[0]], theirs[pair[1]])
            if likeness.equal >= _FEWEST_EQUAL and 2 * likeness.equal > likeness.shared:
                found[pair] = str(likeness)
        wholes = self._corpus.wholes_of
        for one, other in sorted(found):
            is_inside = self._within.get(one) == other or self._within.get(other) == one
            if one not in wholes(other) and other not in wholes(one) and not is_inside:
                yield from self._merge("thing", one, other, found[one, other])

    def _measures(self) -> Iterator[PossibleMerge]:
        """For each measure its likeliest partner, by their values first and then their names."""
        ours, theirs = self._numbers("measure")
        known = MeasureMap(self._corpus.measures)
        ranked = []
        for one, other in product(ours, theirs):
            if ours[one].keys().isdisjoint(theirs[other]) or not self._may_be_one(
                known, one, other
            ):
                continue
            likeness = _likeness(ours[one], theirs[other])
            is_shown = likeness.equal >= _FEWEST_EQUAL and 5 * likeness.equal >= likeness.shared
            if is_shown or self._count_alike(known, one, other):
                because = "the names are alike, and they cover the same subjects and periods"
                rank = -is_shown, -likeness.equal, -likeness.close
                ranked.append((rank, one, other, str(likeness) if likeness.equal else because))
        taken: set[str] = set()
        for _, one, other, because in sorted(ranked):
            if taken.isdisjoint((one, other)):
                for merge in self._merge("measure", one, other, because):
                    taken.update((one, other))
                    yield merge

    def _may_be_one(self, known: MeasureMap, one: str, other: str) -> bool:
        """Not if the corpus already says how the two differ, or their units do."""
        measures = self._corpus.measures
        if all(measures[m].built_in for m in (one, other)) or all(
            map(known.is_related, (one, other))
        ):
            return False
        units = {self._corpus.unit_of(self._example[m]) for m in (one, other)}
        return len(units) == 1 or units == {"", PEOPLE}

    def _count_alike(self, known: MeasureMap, one: str, other: str) -> bool:
        corpus = self._corpus
        if len({is_a_total(corpus, known, m, [self._example[m]]) for m in (one, other)}) > 1:
            return False
        labels = [corpus.measure_label(m) for m in (one, other)]
        named = [{m for each in measures_in(label) for m in each.measures} for label in labels]
        if named[0] or named[1]:
            return named[0] == named[1]
        return bool(
            reworded_pairs(labels, NAME_WORDS)
            or lengthened_pairs(labels[:1], labels[1:], NAME_WORDS)
            or lengthened_pairs(labels[1:], labels[:1], NAME_WORDS)
        )

    def _merge(self, kind: NameKind, one: str, other: str, because: str) -> Iterator[PossibleMerge]:
        """Nothing where one source has both, and so takes them for two."""
        corpus = self._corpus
        if not self._users(kind, one).isdisjoint(self._users(kind, other)):
            return
        ends = [corpus.declarations(kind)[held] for held in (one, other)]
        ends.sort(key=lambda end: (end.declared, getattr(end, "built_in", False)))
        names = [corpus.names(kind).reference(end) for end in ends]
        kinds = [k for k in NAME_KINDS if all(map(corpus.names(k).knows, names))]
        command = merge_command(*names, kind=kind if len(kinds) > 1 else "")
        yield PossibleMerge(kind, one, other, because, command)

    def _numbers(self, field: str) -> tuple[_Numbers, _Numbers]:
        """Of the names in that field which only one of the two has."""
        name_in = attrgetter(field)
        names = [set(map(name_in, side)) for side in self._sides]
        lone = (names[0] ^ names[1]) - {""}
        found: tuple[dict[str, dict[tuple[str, ...], set[Number]]], ...] = {}, {}
        if lone & names[0] and lone & names[1]:
            for numbers, side in zip(found, self._sides, strict=True):
                for question, claims in side.items():
                    if name_in(question) in lone:
                        places = numbers.setdefault(name_in(question), {})
                        subject = self._within.get(question.subject, question.subject)
                        for claim in claims:
                            held = places.setdefault(_place(subject, question, claim, field), set())
                            number = _number(claim) or 0
                            if not -_LEAST_TELLING < number < _LEAST_TELLING:
                                held.add(number)
        return found[0], found[1]

    @cached_property
    def _example(self) -> dict[str, FigureClaim]:
        return {q.measure: claims[0] for side in self._sides for q, claims in side.items()}

    def _users(self, kind: NameKind, name: str) -> set[str]:
        """The sources with a figure under that name."""
        is_subject = kind == "thing" and name in self._subjects
        own = {c.source for c in self._subjects[name].corpus.figures} if is_subject else set()
        return self._users_but_of_subjects[kind, name] | own

    @cached_property
    def _users_but_of_subjects(self) -> dict[tuple[str, str], set[str]]:
        users = defaultdict(set)
        for uses in self._subjects.in_batches(_uses):
            for kind, name, source in uses:
                users[kind, name].add(source)
        return users


def _alike(one: _Labels, other: _Labels) -> Iterator[_Pair]:
    spelt = {fold(label): label for label in (*one, *other)}
    pairs = [(spelt[a], spelt[b]) for a, b in near_pairs(spelt, spelt)]
    pairs += reworded_pairs([*one, *other], NAME_WORDS)
    paired = {label for pair in pairs if (pair[0] in one) != (pair[1] in one) for label in pair}
    left, right = one.keys() - paired, other.keys() - paired
    pairs += lengthened_pairs(left, right, NAME_WORDS) + lengthened_pairs(right, left, NAME_WORDS)
    for a, b in (each for pair in pairs for each in (pair, pair[::-1])):
        if a in one and b in other:
            yield one[a], other[b]


def _of_one_country(one: _Labels, other: _Labels) -> Iterator[_Pair]:
    pairs = product(countries_among(one).items(), countries_among(other).items())
    return ((one[a], other[b]) for (a, country), (b, same) in pairs if country == same)


def _uses(subjects: Iterable[Subject]) -> set[tuple[str, str, str]]:
    """The kind and name of each party and measure, with each source that has a figure for it."""
    figures = [claim for subject in subjects for claim in subject.corpus.figures]
    parties, measures = (set(map(attrgetter(f, "source"), figures)) for f in ("party", "measure"))
    return {("thing", *use) for use in parties} | {("measure", *use) for use in measures}


def _place(subject: str, question: Question, claim: FigureClaim, field: str) -> tuple[str, ...]:
    """A day is filed under its year, where another source may have it."""
    days = claim.period.days if claim.period and question.period else None
    when = str(days[0][0]) if days and days[0][0] == days[1][0] else question.period
    names = {"subject": subject, "party": question.party, "measure": question.measure}
    del names[field]
    return *names.values(), question.basis, question.part, when


def _number(claim: FigureClaim) -> Number | None:
    return claim.value.low if claim.value.best is None else claim.value.best


def _likeness(
    ours: Mapping[tuple[str, ...], set[Number]], theirs: Mapping[tuple[str, ...], set[Number]]
) -> _Likeness:
    both = [(ours[place], theirs[place]) for place in ours.keys() & theirs.keys()]
    both = [(a, b) for a, b in both if a and b]
    return _Likeness(
        shared=sum(min(len(a), len(b)) for a, b in both),
        equal=sum(len(a & b) for a, b in both),
        close=sum(max(a) <= 2 * max(b) and max(b) <= 2 * max(a) for a, b in both),
    )


def _with_equal_numbers(ours: _Numbers, theirs: _Numbers) -> list[_Pair]:
    holders: dict[object, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    for side, names in enumerate((ours, theirs)):
        for name, places in names.items():
            for place, numbers in places.items():
                for number in numbers:
                    holders[place, number][side].append(name)
    few = (held for held in holders.values() if len(held[0]) * len(held[1]) <= _MOST_SHARERS)
    equal = Counter(pair for held in few for pair in product(*held))
    return [pair for pair, times in equal.items() if times >= _FEWEST_EQUAL]
