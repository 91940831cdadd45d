"""Comparing two sources."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from kg.api.findings import Names, several
from kg.api.results import Results
from kg.language.dates import UnreadableDate, read_period
from kg.model.comparison import Matched, Row, SideBySide, Unmatched
from kg.model.corpus import Corpus
from kg.model.problems import CannotRun
from kg.present import comparisons
from kg.reason.analysis import Analysis
from kg.reason.comparing.side_by_side import side_by_side

Years = int | str | tuple[int | None, int | None] | None

_YEARS = re.compile(r"(\d{1,4})?\s*(?:-|–|\.\.|to)\s*(\d{1,4})?")


class Comparison:
    """What two sources both give, what only one gives, and what may be one under two names."""

    def __init__(self, corpus: Corpus, sides: SideBySide) -> None:
        self._corpus, self.sides = corpus, sides
        unmatched = partial(comparisons.unmatched_json, corpus)
        self.matched = Results(sides.matched, partial(comparisons.matched_json, corpus))
        self.only_first = Results(sides.only_first, unmatched)
        self.only_second = Results(sides.only_second, unmatched)
        self.merges = Results(sides.merges, partial(comparisons.merge_json, corpus))
        self.possible_names = [comparisons.merge_labels(corpus, merge) for merge in sides.merges]

    def to_json(self) -> dict[str, Any]:
        """What `kg compare --format json` prints."""
        return comparisons.comparison_json(self._corpus, self.sides)

    def __repr__(self) -> str:
        return f"<Comparison. {comparisons.summary(self._corpus, self.sides)}>"


def compare(
    analysis: Analysis,
    first: str,
    second: str,
    *,
    years: Years = None,
    subject: Names = (),
    measure: Names = (),
) -> Comparison:
    corpus = analysis.corpus
    one, other = (corpus.source_names.require(name, "source").id for name in (first, second))
    if one == other:
        raise CannotRun(f"{first!r} and {second!r} are one source. Name two.")
    subjects = {corpus.thing_names.require(name, "subject").id for name in several(subject)}
    subjects |= {t for t in corpus.things if subjects and subjects & corpus.wholes_of(t)}
    measures = {corpus.measure_names.require(name, "measure").id for name in several(measure)}
    is_in_years = _in_years(years)

    def is_wanted(row: Matched | Unmatched) -> bool:
        return (
            (not subjects or row.question.subject in subjects)
            and (not measures or not measures.isdisjoint(row.measures))
            and is_in_years(row)
        )

    sides = side_by_side(analysis, one, other)
    sides = replace(
        sides,
        matched=tuple(filter(is_wanted, sides.matched)),
        only_first=tuple(filter(is_wanted, sides.only_first)),
        only_second=tuple(filter(is_wanted, sides.only_second)),
    )
    asked = [row.question for row in (*sides.only_first, *sides.only_second)]
    left = {name for q in asked for name in (q.subject, q.party, q.measure)}
    merges = (merge for merge in sides.merges if merge.first in left or merge.second in left)
    return Comparison(corpus, replace(sides, merges=tuple(merges)))


def _in_years(years: Years) -> Callable[[Row], bool]:
    """A row is kept if it touches them. One with no date at all is not."""
    if years is None:
        return lambda _: True
    first, last = _read_years(years) if isinstance(years, int | str) else years
    if first is not None and last is not None and first > last:
        raise CannotRun(f"The years {years!r} end before they begin.")
    return lambda row: bool(
        row.years
        and (first is None or row.years[1] >= first)
        and (last is None or row.years[0] <= last)
    )


def _read_years(years: int | str) -> tuple[int | None, int | None]:
    if isinstance(years, int) or (years.isascii() and years.isdigit() and len(years) < 6):
        return int(years), int(years)
    run = _YEARS.fullmatch(years.strip())
    if run and bool(run[1]) != bool(run[2]):
        return (int(run[1]), None) if run[1] else (None, int(run[2]))
    if run and run[1] and len(run[2]) >= len(run[1]):
        return int(run[1]), int(run[2])
    try:
        days = read_period(years).days
    except UnreadableDate:
        days = None
    if days is None:
        raise CannotRun(f"{years!r} names no years. Write 1970, 1960-1979, 1960- or -1979.")
    return days[0][0], days[1][0]
