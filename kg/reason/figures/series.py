"""One source's or authority's counts at different `as_of` dates: a series, whose last speaks."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from operator import attrgetter
from typing import TypeVar

from kg.model.claims import BaseClaim, FigureClaim
from kg.model.figures import Number, Tolerances
from kg.model.identity import period_key
from kg.model.periods import Day, Period
from kg.reason.figures.intervals import ComparedFigure, compared

C = TypeVar("C", bound=BaseClaim)
# Its stage, its last and first day if it has any, and its key.
Moment = tuple[int, tuple[Day, ...], str]

# Words that say where in a series a count stands. Dates, and all other words, are at stage 0.
_STAGES = (
    (2, re.compile(r"\b(final|latest|eventual)\b")),
    (1, re.compile(r"\b(later|revised|updated|corrected)\b")),
    (-1, re.compile(r"\b(first|initial|early|earlier|original|preliminary|provisional)\b")),
)
# So many rival estimates would stand in rising order once in 120 times.
_SHORTEST_RUN = 5
_UNDATED: Moment = (-2, (), "")
_as_of = attrgetter("claim.as_of")


def moment(claim: BaseClaim) -> Moment:
    """Sorts claims by when they were made, as far as their `as_of` tells."""
    return _UNDATED if claim.as_of is None else _moment(claim.as_of)


@lru_cache(maxsize=16384)
def _moment(as_of: Period) -> Moment:
    if days := as_of.days:
        return 0, days[::-1], period_key(as_of)
    words = as_of.text.lower()
    stage = next((stage for stage, pattern in _STAGES if pattern.search(words)), 0)
    return stage, (), period_key(as_of)


def authorities(claim: BaseClaim) -> frozenset[str]:
    return frozenset(credit.source for credit in claim.credits)


def current(claims: Sequence[C]) -> list[C]:
    """Of the claims on one question, those that no later count has overtaken."""
    if not any(claim.as_of for claim in claims):
        return list(claims)
    standing = unrevised(claims)
    dated = [c for c in standing if isinstance(c, FigureClaim) and c.as_of and c.as_of.days]
    if len({moment(claim) for claim in dated}) < 2:
        return standing
    every = [c for c in claims if isinstance(c, FigureClaim) and c.as_of and c.as_of.days]
    overtaken = {*_recounted(dated), *_left_behind(dated, every), *_relayed(every)}
    return [claim for claim in standing if claim.id not in overtaken]


def unrevised(claims: Sequence[C]) -> list[C]:
    """Those that their own source has not since revised.

    What a source credits to one authority is not revised by what it credits to another, and a
    claim with no `as_of` is part of no series.
    """
    series: dict[str, list[C]] = defaultdict(list)
    for claim in claims:
        if claim.as_of:
            series[claim.source].append(claim)
    revised = {claim.id for entries in series.values() for claim in _revised(entries)}
    return [claim for claim in claims if claim.id not in revised]


def _revised(series: Sequence[C]) -> Iterator[C]:
    places = _places(series)
    latest: dict[frozenset[str], int] = defaultdict(int)
    for claim in series:
        latest[authorities(claim)] = max(latest[authorities(claim)], places[moment(claim)])
    last = max(latest.values())
    for claim in series:
        credited = authorities(claim)
        if places[moment(claim)] < (
            max(latest[credited], latest[frozenset()]) if credited else last
        ):
            yield claim


def _recounted(dated: Sequence[FigureClaim]) -> Iterator[str]:
    """One authority's count is overtaken by its later one, whoever quotes each."""
    latest: dict[frozenset[str], Day] = {}
    for claim in dated:
        latest[_voice(claim)] = max(latest.get(_voice(claim), _days(claim)[0]), _days(claim)[0])
    return (claim.id for claim in dated if _days(claim)[1] < latest[_voice(claim)])


def _left_behind(dated: Sequence[FigureClaim], every: Sequence[FigureClaim]) -> Iterator[str]:
    """The last counts of those who stopped while another went on."""
    by_voice: dict[frozenset[str], list[FigureClaim]] = defaultdict(list)
    for claim in sorted(every, key=moment):
        by_voice[_voice(claim)].append(claim)
    last = max(dated, key=moment)
    ahead = [by_voice[voice] for voice in {_voice(c) for c in dated if moment(c) == moment(last)}]
    shared = {moment(claim) for series in ahead for claim in series}
    for claim in dated:
        if _days(claim)[1] < _days(last)[0] and (
            moment(claim) in shared
            or any(_fits_run(claim, by_voice[_voice(claim)], series) for series in ahead)
        ):
            yield claim.id


def _relayed(every: Sequence[FigureClaim]) -> Iterator[str]:
    """A source's long run that never falls is one toll, though it quotes another voice each day."""
    by_source = defaultdict(list)
    for claim in sorted(every, key=moment):
        by_source[claim.source].append(claim)
    for run in by_source.values():
        is_quoted = len(set(map(authorities, run))) > 1 and not any(map(_spans_a_year, run))
        if not is_quoted or len(set(map(moment, run))) < _SHORTEST_RUN:
            continue
        sizes = [compared(claim.value, Tolerances()) for claim in run]
        if all(
            earlier and later and earlier.low <= later.high for earlier, later in pairwise(sizes)
        ):
            yield from (claim.id for claim in run if moment(claim) != moment(run[-1]))


def _fits_run(claim: FigureClaim, own: Sequence[FigureClaim], other: Sequence[FigureClaim]) -> bool:
    """Whether it lies where a running total would, between the other's counts before and after.

    Counts made years apart are revised estimates, and two lone counts are not known to be running.
    """
    if max(len(own), len(other)) < 2 or any(_spans_a_year(c) for c in (claim, other[-1])):
        return False
    at = bisect_left(other, moment(claim), key=moment)
    mine, after = (compared(c.value, Tolerances()) for c in (claim, other[at]))
    before = compared(other[at - 1].value, Tolerances()) if at else mine
    return bool(mine and after and before and before.low <= mine.high and mine.low <= after.high)


def _spans_a_year(claim: FigureClaim) -> bool:
    return not (claim.as_of and claim.as_of.start and claim.as_of.start.month)


def _voice(claim: BaseClaim) -> frozenset[str]:
    return authorities(claim) or frozenset([claim.source])


def _days(claim: BaseClaim) -> tuple[Day, ...]:
    """The first and the last."""
    return moment(claim)[1][::-1]


def _places(series: Sequence[BaseClaim]) -> dict[Moment, int]:
    """The order of a series. Where words such as "at noon" give none, size stands in."""
    moments = sorted(set(map(moment, series)))
    dated = [when for when in moments if when[1]]
    if dated == moments:
        return {when: place for place, when in enumerate(moments)}
    sizes: dict[Moment, Number] = defaultdict(int)
    for claim in series:
        if isinstance(claim, FigureClaim):
            figure = claim.value
            size = figure.high or figure.low or figure.floor or 0
            sizes[moment(claim)] = max(sizes[moment(claim)], size)
    order = {when: (when[0], sizes[when], 0) for when in moments}
    # Dates keep their own order, even where the count fell, and stand where the last of them does.
    order |= {when: (0, sizes[dated[-1]], -back) for back, when in enumerate(reversed(dated))}
    rising = sorted(order.values())
    return {when: bisect_left(rising, order[when]) for when in moments}


def current_counts(counts: Sequence[ComparedFigure]) -> Sequence[ComparedFigure]:
    if len(counts) < 2 or not any(map(_as_of, counts)):
        return counts
    standing = {claim.id for claim in current([count.claim for count in counts])}
    return [count for count in counts if count.claim.id in standing]


def on_shared_dates(counts: Sequence[ComparedFigure]) -> list[list[ComparedFigure]]:
    """The counts of each date on which several were made, the latest first."""
    by_moment: dict[Moment, list[ComparedFigure]] = defaultdict(list)
    for count in counts:
        if count.claim.as_of:
            by_moment[moment(count.claim)].append(count)
    return [by_moment[at] for at in sorted(by_moment, reverse=True) if len(by_moment[at]) > 1]


def shared_dates_note(conflicts: Sequence[bool]) -> str:
    """From whether the sources conflict on each date that they share."""
    if len(conflicts) < 2:
        return ""
    verdict = f"conflict on {sum(conflicts):,}" if any(conflicts) else "fit on each"
    return f"they {verdict} of the {len(conflicts):,} dates that they share"
