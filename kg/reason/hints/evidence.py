"""What hints look at: a subject's plain numbers, and how telling it is that two of them match."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from functools import cached_property
from itertools import combinations

from kg.model.corpus import Corpus
from kg.model.findings import Question
from kg.model.measure_map import MeasureMap
from kg.reason.figures.intervals import ComparedFigure
from kg.reason.figures.questions import frame_of
from kg.reason.figures.series import current_counts
from kg.reason.phrases import names

# Those who give each number.
Numbers = Mapping[Decimal, Sequence[ComparedFigure]]
# Among more rival numbers than this, some two would match in any way that one cared to try.
MOST_RIVALS = 12


class Evidence:
    """One subject's figures. Each index is made when a hint first needs it."""

    def __init__(
        self,
        corpus: Corpus,
        measures: MeasureMap,
        counts: Mapping[Question, Sequence[ComparedFigure]],
    ) -> None:
        self.corpus, self.measures, self.counts = corpus, measures, counts
        self._numbers: dict[Question, Numbers] = {}

    def numbers(self, question: Question) -> Numbers:
        """Its unrevised figures that are one number, be it hedged."""
        if (numbers := self._numbers.get(question)) is None:
            numbers = self._numbers[question] = by_number(current_counts(self.counts[question]))
        return numbers

    def beside(self, question: Question) -> Sequence[Question]:
        """The questions that differ from it only in their measure, with itself."""
        return self._frames.get(frame_of(question), ())

    @cached_property
    def _frames(self) -> Mapping[Question, Sequence[Question]]:
        frames = defaultdict(list)
        for question in sorted(self.counts):
            frames[frame_of(question)].append(question)
        return frames

    def named_parts(self, question: Question) -> Sequence[Question]:
        """Such as the children among the dead."""
        return self._named_parts.get(question, ())

    @cached_property
    def _named_parts(self) -> Mapping[Question, Sequence[Question]]:
        parts = defaultdict(list)
        for question in sorted(asked for asked in self.counts if asked.part):
            parts[question._replace(part="")].append(question)
        return parts

    def voice(self, counts: Sequence[ComparedFigure]) -> str:
        """Who gives them, as the subject of a verb: "A and B", or "A, citing Toll,"."""
        who = names(self.corpus, (count.claim for count in counts), scope=False)
        return (
            f"{who}," if any(count.claim.credits or count.claim.as_of for count in counts) else who
        )

    def sheet(self, question: Question, source: str) -> dict[str, ComparedFigure]:
        """By measure, what a source gives beside the question, wherever that is one number."""
        given = {}
        for other in self.beside(question):
            own = (from_source(same, source) for same in self.numbers(other).values())
            if len(found := list(filter(None, own))) == 1:
                given[other.measure] = found[0]
        return given

    def parts(self, whole: str, given: Iterable[str]) -> list[str]:
        """The widest of the given measures that lie within the whole; none if they overlap."""
        inside = self.measures.inside(whole)
        parts = self.measures.widest(m for m in given if m in inside and m != whole)
        is_sum = not any(self.measures.overlap(*pair) for pair in combinations(parts, 2))
        return self.measures.in_order(parts) if is_sum else []


def by_number(counts: Iterable[ComparedFigure]) -> Numbers:
    grouped = defaultdict(list)
    for count in counts:
        # The digits of a converted figure are not its source's.
        figure = count.claim.value
        if figure.kind in ("exact", "about") and not figure.converted:
            grouped[count.given.low].append(count)
    return grouped


def number_of(count: ComparedFigure) -> Decimal:
    return Decimal(count.claim.value.low or 0)


def from_source(counts: Iterable[ComparedFigure], source: str) -> ComparedFigure | None:
    return next((count for count in counts if count.claim.source == source), None)


def sources_of(counts: Iterable[ComparedFigure]) -> list[str]:
    return list(dict.fromkeys(count.claim.source for count in counts))


def ids_of(*counts: ComparedFigure) -> tuple[str, ...]:
    return tuple(dict.fromkeys(count.claim.id for count in counts))


def apart(one: ComparedFigure, other: ComparedFigure) -> bool:
    return one.high < other.low or other.high < one.low


def significand(number: Decimal) -> int:
    """183 for 183,000: about how many numbers of its size could be written as precisely."""
    return int("".join(map(str, number.normalize().as_tuple().digits)))


def significant_digits(number: Decimal) -> int:
    return len(number.normalize().as_tuple().digits) if number else 0
