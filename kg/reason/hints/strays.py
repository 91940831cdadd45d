"""An unrounded figure that belongs to another subject. It needs no rival to be suspect.

Some two figures of a large corpus are always equal, so a match is weighed against the number of
figures of about its size, and against the matches that chance would give in the whole corpus.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Sized
from decimal import Decimal
from functools import lru_cache
from itertools import accumulate
from math import prod
from typing import Any, NamedTuple

from kg.model.corpus import Corpus
from kg.model.findings import Question
from kg.model.hints import Hint
from kg.reason.figures.intervals import ComparedFigure
from kg.reason.figures.series import current_counts
from kg.reason.hints.evidence import apart, by_number, ids_of, sources_of
from kg.reason.memo import Memo
from kg.reason.phrases import as_written, names, topic
from kg.reason.sources.witnesses import Witnesses
from kg.reason.subjects import Subject

_LEAST_DIGITS = 3
# "Of about its size": within this factor either way.
_NEAR = 1.25
# The most matches as striking as this one that chance may be expected to give in the corpus.
_MOST_EXPECTED = 0.1
# Or, for a figure that other sources contradict, the highest chance of its own match.
_MOST_CHANCE = 0.002


class Unrounded(NamedTuple):
    """A number, as its significant digits and their power of ten, and all who give it."""

    question: Question
    digits: int
    power: int
    counts: Sequence[ComparedFigure]
    is_contradicted: bool


class _Match(NamedTuple):
    stray: Unrounded
    home: Unrounded
    chance: float


def unrounded_figures(subject: Subject) -> list[Unrounded]:
    found = []
    for question, answers in subject.counts.items():
        standing = current_counts(answers)
        for number, same in by_number(standing).items():
            if written := _significant(number):
                own = same[0]
                is_contradicted = len(same) == 1 < len(standing) and any(
                    c.claim.source != own.claim.source and apart(own, c) for c in standing
                )
                found.append(Unrounded(question, *written, same, is_contradicted))
    return found


@lru_cache(maxsize=4096)
def _significant(number: Decimal) -> tuple[int, int] | None:
    """Its digits and their power of ten, if it has enough to be telling."""
    _, digits, power = number.normalize().as_tuple()
    is_telling = len(digits) >= _LEAST_DIGITS and number > 0
    return (int(number.scaleb(-int(power))), int(power)) if is_telling else None


def stray_hints(corpus: Corpus, figures: Iterable[Unrounded], memo: Memo) -> list[Hint]:
    chances, matches = list[float](), defaultdict(list)
    for key, pool in _pools(corpus, figures).items():
        own_chances, own_matches = memo.call(repr(key), _matches_in, pool)
        chances += own_chances
        for match in own_matches:
            source = match.stray.counts[0].claim.source
            matches[source, match.stray.question.subject, match.home.question.subject].append(match)
    chances.sort()
    expected = [0.0, *accumulate(chances)]
    witnesses = Witnesses(corpus)
    hints: dict[frozenset[str], Hint] = {}
    for _, together in sorted(matches.items()):
        # Two numbers that match together are far stronger evidence than one.
        chance = prod({match.stray.digits: match.chance for match in together}.values())
        for match in together:
            is_rare = expected[bisect_right(chances, match.chance)] <= _MOST_EXPECTED
            is_telling = is_rare or (match.stray.is_contradicted and chance <= _MOST_CHANCE)
            if is_telling and (hint := _hint(corpus, witnesses, match.stray, match.home)):
                # Two that are as well attested share one hint, unless each has a finding to tell.
                own = hint.claims[:1] if match.stray.is_contradicted else hint.claims
                hints.setdefault(frozenset(own), hint)
    return list(hints.values())


def _matches_in(pool: Sequence[Unrounded]) -> tuple[list[float], list[_Match]]:
    """With the chance of a match for every figure, in order of size."""
    holders: dict[int, dict[str, Unrounded]] = defaultdict(dict)
    for figure in pool:
        holders[figure.digits].setdefault(figure.question.subject, figure)
    if len(set[str]().union(*holders.values())) < 2:
        return [], []
    chance_of, matches = _chances(holders), []
    for figure in pool:
        # A number that three subjects share is a stock figure, and no slip.
        if len(same := holders[figure.digits]) == 2 and len(sources_of(figure.counts)) == 1:
            home = next(same[subject] for subject in same if subject != figure.question.subject)
            matches.append(_Match(figure, home, chance_of[figure.digits]))
    return sorted(chance_of[figure.digits] for figure in pool), matches


def _pools(corpus: Corpus, figures: Iterable[Unrounded]) -> Mapping[Any, list[Unrounded]]:
    """Those that could be taken for one another: of one side, measure, period and precision."""
    sides: dict[str, str] = {}
    pools = defaultdict(list)
    for figure in figures:
        q = figure.question
        if q.party not in sides:
            wholes = corpus.wholes_of(q.party)
            sides[q.party] = min((w for w in wholes if not corpus.wholes_of(w)), default=q.party)
        pools[sides[q.party], q.measure, q.unit, q.basis, q.period, figure.power].append(figure)
    return pools


def _chances(holders: Mapping[int, Sized]) -> dict[int, float]:
    """For each number, with the subjects that have it: the chance that another has it too."""
    numbers, chances = sorted(holders), {}
    for digits, subjects in holders.items():
        low, high = digits / _NEAR, digits * _NEAR
        near = bisect_right(numbers, high) - bisect_left(numbers, low) - (len(subjects) == 1)
        chances[digits] = near / (high - low)
    return chances


def _hint(corpus: Corpus, witnesses: Witnesses, stray: Unrounded, home: Unrounded) -> Hint | None:
    here, there = stray.question.subject, home.question.subject
    # A campaign may have no losses but those of its one battle.
    if here in corpus.wholes_of(there) or there in corpus.wholes_of(here):
        return None
    # A source that knows both subjects may well mean it: one army fights two battles.
    if stray.counts[0].claim.source in sources_of(home.counts) and not stray.is_contradicted:
        return None

    def standing(figure: Unrounded) -> tuple[int, bool, bool]:
        claims = [count.claim for count in figure.counts]
        return witnesses.count(claims), not figure.is_contradicted, any(c.credits for c in claims)

    def given(figure: Unrounded) -> str:
        claims = [count.claim for count in figure.counts]
        return f"{topic(corpus, claims[0])} ({names(corpus, claims, scope=False)})"

    if standing(stray) > standing(home):
        return None
    number = as_written(corpus, stray.counts[0].claim)
    doubt = (
        f"{number} may belong to {corpus.thing_label(there)}, and not {corpus.thing_label(here)}"
        if standing(stray) < standing(home)
        else f"{number} may have been put under the wrong subject"
    )
    text = f"{doubt}: the same figure is given for {given(stray)} and for {given(home)}."
    return Hint("other-subject", ids_of(*stray.counts, *home.counts), text)
