"""The stretch of time that each of a table's dates stands for."""

from collections import defaultdict
from datetime import date, timedelta
from itertools import pairwise, product
from typing import NamedTuple

from kg.extract.tables import words
from kg.extract.tables.columns import Column
from kg.extract.tables.date_cells import STEPS, day_of, is_new_year, spacing
from kg.extract.tables.odd_values import measure_of
from kg.extract.tables.plan import TablePlan
from kg.extract.tables.questions import answer
from kg.extract.tables.row_fields import RowEntry
from kg.extract.tables.trends import series_of


def find_date_spans(plan: TablePlan, entries: list[RowEntry]) -> None:
    """Whether each date stands for its week, month or year, or the days since the last."""
    _settle_span(plan, entries)
    if plan.stated.get("dates") == "since-last":
        for gap in _gaps(entries):
            gap.entry.fields["period"] = f"{gap.first} to {gap.last}"


class _Gap(NamedTuple):
    """A row that comes more than a day after the one before it, with the days since."""

    entry: RowEntry
    before: RowEntry
    first: date
    last: date


def _gaps(entries: list[RowEntry]) -> list[_Gap]:
    gaps = []
    for series in series_of(entries):
        dated = [(day, e) for e in series if (day := day_of(e.fields.get("period", "")))]
        by_day = dict(dated)
        before = {later: day for day, later in pairwise(sorted(by_day)) if (later - day).days > 1}
        gaps += [
            _Gap(entry, by_day[before[day]], before[day] + timedelta(1), day)
            for day, entry in dated
            if day in before
        ]
    return gaps


def _are_uneven_reports(plan: TablePlan, entries: list[RowEntry]) -> bool:
    """Most rows are days apart, and what is "new" in each is all that its total has risen by.

    In a sample of the days of a longer table, the total rises by more.
    """
    twins = _with_totals_so_far(plan)
    if not twins or not all(c.running == "yes" or c.says({"new"}) for c in plan.figures):
        return False
    gaps = _gaps(entries)
    return any(sum(_adds_up(gap, *twin) for gap in gaps) * 2 > len(entries) for twin in twins)


def _adds_up(gap: _Gap, count: Column, total: Column) -> bool:
    cells = ((count, gap.entry), (total, gap.before), (total, gap.entry))
    new, earlier, later = (c.profile.numbers.get(entry.row.cell(c.index)) for c, entry in cells)
    return new is not None and earlier is not None and earlier + new == later


def _settle_span(plan: TablePlan, entries: list[RowEntry]) -> None:
    totals = [column for column in plan.figures if column.running == "yes"]
    counts = (c for c in plan.figures if not (c in totals or (totals and c.is_population)))
    if "dates" in plan.stated or not any(counts):
        return
    if plan.having("month", "period") and any(c.says_twelve_months for c in plan.columns):
        plan.stated["dates"] = "year-ending"
        return
    dated = plan.having("period")
    if decades := [column for column in plan.having("year") if column.says({"decade"})]:
        if decades == plan.having("year"):
            plan.stated["dates"] = "decade"
        return
    if any(c.words[:2] in (["year", "ending"], ["year", "ended"], ["year", "to"]) for c in dated):
        plan.stated["dates"] = "year-ending"
        return
    if _are_decades(plan):
        yearly = {"dates": "decade", "rate": "yearly average"}
        answers = [
            answer("an average year of the decade", values=yearly),
            answer("the whole decade", values={"dates": "decade"}),
            answer("that year alone", values={"dates": "year"}),
        ]
        plan.ask("dates", "The years are ten apart. What does each figure cover?", answers)
        return
    if plan.corrections.sum and _are_events(plan, entries):
        plan.stated["dates"] = "year"
        return
    texts = {entry.fields.get("period", "") for entry in entries if dated}
    days = [
        day_of(text) for text in texts | {c.fields.get("period", "") for c in plan.figures} if text
    ]
    span = spacing([day for day in days if day]) if all(days) else ""
    ends = {words.ENDS_OF_PERIODS.get(word) for column in dated for word in column.words} - {None}
    if any(column.says({"week"}) for column in dated) and all(days):
        span = "week"
    if not span and _are_anniversaries(days) and _has_tolls(plan):
        answers = [
            answer("its calendar year", values={"dates": "year"}),
            answer("the twelve months to then", values={"dates": "year-ending"}),
            answer("that day alone", values={"dates": "day"}),
        ]
        plan.ask("dates", "The dates are a year apart. What does each figure cover?", answers)
    if span in STEPS and not ends and _with_totals_so_far(plan):
        ends = {"end"}
    if span in STEPS and len(ends) == 1:
        span = f"{span}-{ends.pop()}ing"
    if span in STEPS:
        answers = [
            answer(f"the {span} that {end}s then", values={"dates": f"{span}-{end}ing"})
            for end in ("end", "start")
        ]
        answers.append(answer("that day alone", values={"dates": "day"}))
        plan.ask("dates", f"The dates are a {span} apart. What does each figure cover?", answers)
    elif span:
        plan.stated["dates"] = span
        plan.warn(
            "guess", f"Each date is read as its {span}. If it is one day, use --set dates=day."
        )
    elif dated and _are_uneven_reports(plan, entries):
        plan.stated["dates"] = "since-last"
        reading = "Each new count is read as that of the days since the row before"
        plan.warn("guess", f"{reading}. If it is of one day, use --set dates=day.")
    elif (firsts := sum(map(is_new_year, days))) > max(1, len(days) / 10):
        plan.stated["dates"] = "year-if-1-january"
        reading = f"{firsts} dates are 1 January, which programs write for a bare year"
        plan.warn("guess", f"{reading}. Each is read as its year. If not, use --set dates=day.")


def _with_totals_so_far(plan: TablePlan) -> list[tuple[Column, Column]]:
    """The count beside such a total is of the time since the last, and ends on its date."""
    totals = [column for column in plan.figures if column.running == "yes"]
    counts = [column for column in plan.figures if column.running != "yes"]
    return [pair for pair in product(counts, totals) if pair[0].fields == pair[1].fields]


def _are_decades(plan: TablePlan) -> bool:
    """A population is counted every ten years. A toll is not."""
    dates = plan.dates
    years = dates[0].profile.whole_numbers if [c.role for c in dates] == ["year"] else []
    return len(years) > 3 and not any(year % 10 for year in years) and _has_tolls(plan)


def _are_anniversaries(days: list[date | None]) -> bool:
    """Two may be so by chance, unless they end their years."""
    shared = {(day.month, day.day) for day in days if day}
    return all(days) and len(shared) == 1 and len(days) > (1 if (12, 31) in shared else 3)


def _has_tolls(plan: TablePlan) -> bool:
    counts = (c for c in plan.figures if plan.lexicon.mentions(measure_of(c, plan)))
    return any(not c.says({*words.STOCKS, "per", "rate"}) and c.running != "yes" for c in counts)


def _are_events(plan: TablePlan, entries: list[RowEntry]) -> bool:
    """Events are summed by the year. Rows that split every date's count are summed by that date."""
    if any(
        role != "subject" and role in ("period", "month", "day")
        for role in plan.corrections.use.values()
    ):
        return False
    shared = defaultdict(list)
    for entry in entries:
        shared[entry.fields.get("subject"), entry.date].append(entry)
    return sum(len(rows) for rows in shared.values() if rows[1:]) < 0.95 * len(entries)
