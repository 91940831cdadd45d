"""Which figures speak for each of two sources."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import chain, combinations
from typing import Any

from kg.model.claims import FigureClaim
from kg.model.corpus import Corpus
from kg.model.findings import Question
from kg.model.measure_map import MeasureMap
from kg.reason.subjects import Subject, Subjects

Side = Mapping[Question, Sequence[FigureClaim]]
# A question that a crowd answers would make every pair in it look worth comparing.
_MOST_PAIRED = 30
_LARGEST = 4


def sides_of(corpus: Corpus, subjects: Subjects, first: str, second: str) -> tuple[Side, Side]:
    """A source takes in its parts and what is credited to it. A figure goes to the nearer one."""

    @cache
    def side_of(source: str) -> int | None:
        held = (each.id for each in corpus.source_and_containers(source))
        return next((int(each == second) for each in held if each in (first, second)), None)

    sides: tuple[dict[Question, list[FigureClaim]], ...] = defaultdict(list), defaultdict(list)
    for question, claims in chain.from_iterable(s.questions.items() for s in subjects.values()):
        for claim in claims:
            side = side_of(claim.source)
            if side is not None:
                sides[side][question].append(claim)
            elif claim.credits:
                for each in {side_of(credit.source) for credit in claim.credits}:
                    if each is not None:
                        sides[each][question].append(claim)
    return dict(sides[0]), dict(sides[1])


def places_within(corpus: Corpus, own: Side, other: Side) -> dict[str, str]:
    """For a subject that only `own` has, the other's that it lies in: Peru for "Ancash, Peru"."""
    ours, theirs = ({question.subject for question in side} for side in (own, other))
    found, held = {}, ours | theirs
    for subject in ours - theirs:
        names = corpus.thing_label(subject).split(", ")
        wider = (corpus.thing_names.find(", ".join(names[n:])) for n in range(1, len(names)))
        # Where the source has the state too, the state's figure takes in the county's.
        whole = next((thing.id for thing in wider if thing and thing.id in held), "")
        if whole in theirs:
            found[subject] = whole
    return found


def confusable_measures(corpus: Corpus, first: Side, second: Side) -> dict[str, str]:
    """For the second's "killed", the first's "dead", if neither source has both."""
    ours, theirs = ({question.measure for question in side} for side in (first, second))
    known = MeasureMap(corpus.measures)
    pairs = [(m, n) for m in theirs - ours for n in known.confused_with(m) if n in ours - theirs]
    uses = Counter(chain.from_iterable(pairs))
    return {own: other for own, other in sorted(pairs) if uses[own] == uses[other] == 1}


def pairs_worth_comparing(subjects: Subjects) -> list[tuple[str, str]]:
    """Those that share most first; then the largest, which may only seem to share none."""
    sizes, shared = _questions_answered(())
    for own, together in subjects.in_batches(_questions_answered):
        sizes.update(own)
        shared.update(together)
    largest = sorted(_by_count(sizes.items())[:_LARGEST])
    for pair in combinations(largest, 2):
        shared.setdefault(pair, 0)
    return sorted(shared, key=lambda p: (-shared[p], -min(sizes[p[0]], sizes[p[1]]), p))


def _questions_answered(subjects: Iterable[Subject]) -> tuple[Counter[str], Counter[Any]]:
    """How many by each source, and by each pair."""
    questions = (claims for subject in subjects for claims in subject.questions.values())
    answering = [sorted({claim.source for claim in claims}) for claims in questions]
    paired = (combinations(sources, 2) for sources in answering if len(sources) <= _MOST_PAIRED)
    return Counter(chain.from_iterable(answering)), Counter(chain.from_iterable(paired))


def _by_count(counts: Iterable[tuple[str, int]]) -> list[str]:
    return [name for name, _ in sorted(counts, key=lambda each: (-each[1], each[0]))]
