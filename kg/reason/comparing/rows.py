"""What two sources both give for one subject, and what only one does."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from operator import attrgetter

from kg.model.claims import FigureClaim
from kg.model.comparison import Answer, Matched, Obstacle, Unmatched
from kg.model.findings import Question, Verdict
from kg.model.identity import period_key
from kg.model.sums import sum_of
from kg.reason.comparing.sides import Side
from kg.reason.figures.intervals import ZERO, ComparedFigure, counts_of, figure_key, hull
from kg.reason.figures.piece_findings import adds_up_over_time
from kg.reason.figures.pieces import Days, days_of, fills, heaviest_in_time
from kg.reason.figures.rivals import rival_finding
from kg.reason.figures.series import current_counts
from kg.reason.figures.totals import is_a_total
from kg.reason.phrases import scope_of, stated_sum
from kg.reason.subjects import Subject

_Counts = Sequence[ComparedFigure]


class _Figures:
    """One source's figures on the subject, with those that have found no partner yet."""

    def __init__(self, subject: Subject, side: Side, taken_for: Mapping[str, str]) -> None:
        self.side: dict[Question, Sequence[FigureClaim]] = {}
        self.counts: dict[Question, _Counts] = {}
        for asked, claims in side.items():
            question = asked._replace(measure=taken_for.get(asked.measure, asked.measure))
            self.side[question] = claims
            own = {claim.id for claim in claims}
            if counts := [count for count in subject.counts[asked] if count.claim.id in own]:
                self.counts[question] = counts
        self.used: set[str] = set()

    @cached_property
    def series(self) -> dict[tuple[str, ...], list[tuple[Days, Question]]]:
        found = defaultdict(list)
        for question, counts in self.counts.items():
            if question.period and (days := days_of(counts[0].claim.period)):
                found[_but_for_period(question)].append((days, question))
        return found

    @cached_property
    def beginnings(self) -> set[tuple[str, ...]]:
        return {_steps(q)[:length] for q in self.side for length in range(len(_STEPS) + 1)}


_STEPS: tuple[Obstacle, ...] = ("subject", "party", "measure", "period", "kind", "unit")


def _steps(q: Question) -> tuple[str, ...]:
    return q.subject, q.party, q.measure, q.period, f"{q.basis} {q.part}", q.unit


def _but_for_period(q: Question) -> tuple[str, ...]:
    return q.party, q.measure, q.unit, q.basis, q.part


def subject_rows(
    subject: Subject,
    first: Side,
    second: Side,
    within: Sequence[Sequence[tuple[Subject, Side]]],
    taken_for: Mapping[str, str],
) -> tuple[list[Matched], list[Unmatched], list[Unmatched]]:
    """`within` has, for each source, its figures on the places that lie in the subject.

    `taken_for` has each measure of the second that is set beside another of the first.
    """
    one, other = _Figures(subject, first, {}), _Figures(subject, second, taken_for)
    ones, others = ([_Figures(*place, taken_for) for place in places] for places in within)
    matched: list[Matched] = []
    for question in one.counts:
        if question in other.counts:
            for ours, theirs in _by_date(one.counts[question], other.counts[question]):
                one.used.update(count.claim.id for count in ours)
                other.used.update(count.claim.id for count in theirs)
                matched.append(_matched(subject, question, ours, theirs))
    matched += (
        _matched(subject, q, whole, added)
        for q, whole, added in _added(subject, one, other, others)
    )
    matched += (
        _matched(subject, q, added, whole) for q, whole, added in _added(subject, other, one, ones)
    )
    return matched, [*_unmatched(subject, one, other)], [*_unmatched(subject, other, one)]


def _by_date(ours: _Counts, theirs: _Counts) -> Iterator[tuple[_Counts, _Counts]]:
    """Running totals meet at each date that both give; all else at its latest."""
    dated: tuple[dict[str, list[ComparedFigure]], ...] = defaultdict(list), defaultdict(list)
    for by_date, counts in zip(dated, (ours, theirs), strict=True):
        for count in counts:
            by_date[period_key(count.claim.as_of)].append(count)
    shared = sorted(dated[0].keys() & dated[1].keys())
    yield from ((dated[0][date], dated[1][date]) for date in shared)
    if not shared:
        yield ours, theirs


def _added(
    subject: Subject, wholes: _Figures, pieces: _Figures, places: Sequence[_Figures]
) -> Iterator[tuple[Question, _Counts, _Counts]]:
    """One's year against the other's days, months or places. Unless they fill it, it is a floor."""
    corpus, measures = subject.corpus, subject.measures
    for series, dated in wholes.series.items():
        holders = [each for each in (pieces, *places) if series in each.series]
        for days, question in dated if holders else ():
            whole = wholes.counts[question]
            if question in pieces.counts or whole[0].claim.id in wholes.used:
                continue
            own = _inside(pieces, series, days)
            is_floor = not fills(days, [each for each, _ in own])
            others = (_inside(place, series, days) for place in holders if place is not pieces)
            rows = [row for found in (own, *(others if is_floor else ())) for _, row in found]
            is_total = rows and is_a_total(corpus, measures, question.measure, rows)
            if is_total and adds_up_over_time(corpus, measures, rows):
                total = sum_of(rows, whole[0].claim.period, question.unit, is_floor=is_floor)
                total = replace(total, subject=question.subject)
                if added := counts_of([total], corpus.settings.tolerances):
                    wholes.used.update(count.claim.id for count in whole)
                    pieces.used.update(row.id for row in rows)
                    yield question, whole, added


def _inside(
    figures: _Figures, series: tuple[str, ...], whole: Days
) -> list[tuple[Days, FigureClaim]]:
    """Those within the days that do not overlap; none if the source gives two for one period."""
    dated = figures.series.get(series, ())
    inside = {q.period: (d, q) for d, q in dated if whole[0] <= d[0] and d[1] <= whole[1]}
    offered = {key: current_counts(figures.counts[q]) for key, (_, q) in inside.items()}
    if not offered or any(len(counts) != 1 for counts in offered.values()):
        return []
    days = {key: each for key, (each, _) in inside.items()}
    chosen = heaviest_in_time(days, {key: Decimal(b - a + 1) for key, (a, b) in days.items()})
    return [(days[key], offered[key][0].claim) for key in chosen]


def _matched(subject: Subject, question: Question, ours: _Counts, theirs: _Counts) -> Matched:
    verdict = _verdict(subject, question, ours, theirs)
    if verdict == "conflict" and _differ_by_measure(subject, ours[-1], theirs[-1]):
        verdict = "definition"
    ours, theirs = current_counts(ours), current_counts(theirs)
    one, other = (hull([stated_sum([count]) for count in side]) for side in (ours, theirs))
    period, years = _when(subject, question, [count.claim for count in (*ours, *theirs)])
    return Matched(
        question=question,
        period=period,
        years=years,
        first=_answer(ours),
        second=_answer(theirs),
        difference=max(one.low - other.high, other.low - one.high, ZERO),
        verdict=verdict,
    )


def _differ_by_measure(subject: Subject, one: ComparedFigure, other: ComparedFigure) -> bool:
    """Fewer may be killed than dead, but not more."""
    smaller, larger = (count.claim.measure for count in sorted((one, other), key=attrgetter("low")))
    return smaller != larger and larger not in subject.measures.inside(smaller)


def _verdict(subject: Subject, question: Question, ours: _Counts, theirs: _Counts) -> Verdict:
    """Between the two: a source that gives several figures fits if any of them does."""
    both = [*ours, *theirs]
    if len({period_key(count.claim.as_of) for count in both}) > 1:
        finding = rival_finding(subject.corpus, question, both, None)
        return finding.verdict if finding else "overlap"
    if len({figure_key(count.claim.value) for count in both}) == 1:
        return "agree"
    if any(a.low <= b.high and b.low <= a.high for a in ours for b in theirs):
        return "overlap"
    one, other = ({scope_of(count.claim) for count in side} for side in (ours, theirs))
    return "definition" if one.isdisjoint(other) and None not in one | other else "conflict"


def _answer(counts: _Counts) -> Answer:
    bounds = hull([stated_sum([count]) for count in counts])
    low, high = (end if end.is_finite() else None for end in (bounds.low, bounds.high))
    return Answer(tuple(count.claim for count in counts), low, high)


def _when(
    subject: Subject, question: Question, claims: Sequence[FigureClaim]
) -> tuple[str, tuple[int, int] | None]:
    period = next((claim.period for claim in claims if claim.period), None)
    made = [claim.as_of for claim in claims if claim.as_of]
    is_one_date = len(made) == len(claims) and len(set(map(period_key, made))) == 1
    words = [period.text if period else "", f"as of {made[0].text}" if is_one_date else ""]
    known = (period, *made[:is_one_date], subject.corpus.dates_of(question.subject), *made)
    days = next((each.days for each in known if each and each.days), None)
    return ", ".join(filter(None, words)), (days[0][0], days[1][0]) if days else None


def _unmatched(subject: Subject, own: _Figures, other: _Figures) -> Iterator[Unmatched]:
    for question, claims in own.side.items():
        counts = {count.claim.id: count for count in own.counts.get(question, ())}
        for claim in claims:
            if claim.id not in own.used:
                period, years = _when(subject, question, [claim])
                row = Unmatched(
                    question=question._replace(measure=claim.measure),
                    period=period,
                    years=years,
                    answer=Answer((claim,), None, None),
                    obstacle="no number",
                )
                if claim.id in counts:
                    answer = _answer([counts[claim.id]])
                    row = replace(row, answer=answer, obstacle=_obstacle(question, other))
                yield row


def _obstacle(question: Question, other: _Figures) -> Obstacle:
    steps = _steps(question)
    for length, obstacle in enumerate(_STEPS, 1):
        if steps[:length] not in other.beginnings:
            return obstacle
    return "period" if question in other.counts else "unknown"
