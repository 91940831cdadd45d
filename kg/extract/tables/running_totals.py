"""Whether a column holds each period's own count, or the total so far."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, product
from math import comb

from kg.extract.tables import words
from kg.extract.tables.columns import Column
from kg.extract.tables.date_cells import STEPS, day_of, period_of, spacing
from kg.extract.tables.date_columns import is_dated_by_day
from kg.extract.tables.name_columns import place_level, row_ids
from kg.extract.tables.odd_values import counts_people, measure_of
from kg.extract.tables.plan import TablePlan, titles
from kg.extract.tables.questions import answer
from kg.extract.tables.row_fields import RowEntry
from kg.language.date_parts import MONTHS_IN_YEAR
from kg.model.names import fold
from kg.model.periods import Day
from kg.model.wording import listed

_ENOUGH_CHANGES = 10
_ODDS = 1000
_ROWS_JUDGED = 2000
_SERIES = ("subject", "party", "measure", "unit", "part", "source", "credits", "bound")


@dataclass(slots=True)
class _Trend:
    rises: int = 0
    falls: int = 0
    # Steps between dates so far apart that they are no series, as storms of one name are not.
    gaps: int = 0
    is_yearly: bool = True
    steps: int = 0

    @property
    def changes(self) -> int:
        return self.rises + self.falls

    @property
    def is_rising(self) -> bool:
        """Beyond doubt: it hardly falls, and a tossed coin would not do that."""
        tosses = min(self.changes, 100)
        ways = sum(comb(tosses, falls) for falls in range(min(self.falls, 10) + 1))
        return not self.falls_in(0.1) and ways * _ODDS < 1 << tosses

    def falls_in(self, share: float) -> bool:
        """Whether more than this share of its changes are falls. A revised total falls too."""
        return self.falls > share * self.changes


def find_running_totals(plan: TablePlan, entries: list[RowEntry]) -> None:
    told = {name for name, field, _ in plan.corrections.by_column() if field == "running"}
    measures = {fold(entry.fields.get("measure", "")) for entry in entries}
    for name in filter(None, map(str.strip, plan.stated.get("cumulative", "").split(";"))):
        if fold(name) not in measures:
            plan.warn("flag-unused", f"--set cumulative names {name!r}, the measure of no row.")
    if plan.stated.keys() & {"running", "cumulative"}:
        return
    is_spanned = plan.having("start", "start_day") and plan.having("end", "end_day")
    starts = {entry.date.partition(" to ")[0] for entry in entries}
    # Totals so far would share their start.
    if is_spanned and len(starts) * 2 > len({entry.date for entry in entries}) > 2:
        return
    # Columns that differ only in the date over them are one series.
    series = defaultdict(list)
    for column in plan.figures:
        if column.name not in told and (column.running == "yes" or not column.running):
            fields = frozenset(item for item in column.fields.items() if item[0] != "period")
            series[fields if "period" in column.fields else column, column.bound].append(column)
    are_alike = not any(c.running or "rate" in c.fields for c in plan.figures) or len(series) == 1
    if plan.having("measure") and series and are_alike and _find_by_rows(plan, entries):
        return
    # In a vast table, some of its series show the trend as well as all would.
    rows = _series_of(entries)
    rows = rows[:: len(entries) // _ROWS_JUDGED + 1]
    trends = [(columns, _trend(columns, rows)) for columns in series.values()]
    rises = sum(trend.rises for _, trend in trends if not trend.is_yearly)
    doubtful = []
    for columns, trend in trends:
        verdict = _verdict(columns[0], trend, plan)
        # One fall may be a correction.
        if not (verdict or _is_level(columns[0], plan)) and sum(t.falls for _, t in trends) < 2:
            is_rising = rises > _ENOUGH_CHANGES / 2 and not any(t.falls for _, t in trends)
            # A day's own count would not stay the same for days on end.
            is_flat = trend.steps > 3 * (trend.changes + 1) and not plan.corrections.sum
            is_rising |= is_flat and _has_no_falls(columns, trends)
            verdict = "ask" if is_rising or _is_tracker(plan, entries) else ""
        if columns[0].running == "yes" and verdict == "no":
            _keep_whole_heading(columns)
        doubtful += columns if verdict == "ask" else []
        for column in columns:
            column.running = "yes" if verdict == "yes" else ""
    if len(doubtful) > 3 and rises > 2 * _ENOUGH_CHANGES and not any(t.falls for _, t in trends):
        # Each is too short to tell, but so many would not all rise by chance.
        for column in doubtful:
            column.running = "yes"
        doubtful = []
    sure = [c for c in plan.figures if c.running == "yes" and not _is_level(c, plan)]
    measures = {measure_of(column, plan) for column in sure} - {""}
    # Beside running totals, a column that never had much to count is one too.
    for columns, trend in trends if sure else ():
        if columns[0].running == "yes":
            continue
        if not _may_run(columns[0], plan, trend):
            # With one row for each place, nothing shows which of the other columns run too.
            is_unseen = not trend.steps and is_dated_by_day(plan)
            is_open = is_unseen and _may_run(columns[0], plan, _Trend(is_yearly=False))
            doubtful += columns if is_open and columns[0] not in doubtful else []
            continue
        doubtful = [column for column in doubtful if column not in columns]
        is_steady = not trend.falls_in(0.3 if trend.changes >= _ENOUGH_CHANGES else 0.15)
        if is_steady or measure_of(columns[0], plan) in measures:
            for column in columns:
                column.running = "yes"
        elif trend.falls == 1 or not trend.falls_in(0.3):
            doubtful += columns
    if doubtful:
        for columns, trend in trends:
            is_open = not (columns[0].running or columns[0] in doubtful or trend.falls > 1)
            doubtful += columns if is_open and _may_run(columns[0], plan, trend) else []
        _ask(plan, doubtful)
    totals = [column.words for column in plan.figures if column.running == "yes"]
    for column in plan.figures:
        # A rate of a running total runs with it.
        if "per" in column.words and column.words[: column.words.index("per")] in totals:
            column.running = column.running if column.name in told else "yes"
        # "Total cases" are the cases that "New cases" add up to.
        if column.running == "yes" and column.is_new_measure:
            column.fields["measure"] = re.sub("(?i)^total ", "", column.fields["measure"])


def _has_no_falls(columns: list[Column], trends: list[tuple[list[Column], _Trend]]) -> bool:
    is_counting = any(column.profile.total for column in columns)
    return is_counting and not any(trend.falls or trend.is_yearly for _, trend in trends)


def _find_by_rows(plan: TablePlan, entries: list[RowEntry]) -> bool:
    """Where a column names the measures, some may be running totals and others not."""
    by_measure = defaultdict(list)
    for entry in entries:
        by_measure[entry.fields.get("measure", "")].append(entry)
    running = []
    named = plan.having("measure")[0]
    has_new = any(cell.lower().startswith("new") for cell in named.profile.values)
    for measure, rows in by_measure.items():
        trend = _trend(plan.figures, _series_of(rows))
        said = words.written_words(rows[0].row.cell(named.index))
        is_said = any(words.RUNNING.get(word) == "yes" for word in said)
        is_stock = words.is_quantity(measure) or words.STOCKS & set(said)
        # Beside "New deaths", "Total deaths" are all so far.
        is_said = is_said or (has_new and said[:1] == ["total"] and not is_stock)
        is_level = trend.is_yearly or is_stock
        is_shown = trend.is_rising and not is_level
        if is_shown or (is_said and not trend.falls_in(0.3)):
            running.append(measure)
        elif not trend.falls_in(0.2) and not is_level and len(by_measure) == 1:
            return False
    if running:
        plan.stated["cumulative"] = "; ".join(running)
        names = listed(map(repr, running), most=4)
        plan.warn("guess", f"{names}: read as running totals. If not, use --set running=no.")
    return bool(running)


def _is_tracker(plan: TablePlan, entries: list[RowEntry]) -> bool:
    """Many places on a few days: only falls would show that a count is the day's own."""
    dates = {entry.fields.get("period", "") for entry in entries}
    is_once_each = len({(e.fields.get("subject"), e.date) for e in entries}) == len(entries)
    is_shared = len(entries) > max(4, 1.5 * len(dates))
    are_places = all(map(place_level, plan.having("subject")))
    are_events = any(column.says(words.EVENTS) for column in row_ids(plan))
    return is_once_each and is_shared and not are_events and are_places and all(map(day_of, dates))


def _may_run(column: Column, plan: TablePlan, trend: _Trend) -> bool:
    """Not a rate or a population, nor the day's count of a running total beside it."""
    twins = (other for other in plan.figures if other is not column and other.running == "yes")
    is_twin = any((_counted(t), t.bound) == (_counted(column), column.bound) for t in twins)
    return not (is_twin or trend.is_yearly or _is_level(column, plan))


def _is_level(column: Column, plan: TablePlan) -> bool:
    measure = measure_of(column, plan)
    is_stock = not words.STOCKS.isdisjoint(measure.lower().split())
    is_count = not (column.is_new_measure and column.profile.has_fractions)
    is_rate = "per" in column.words or "rate" in column.fields or words.RATE.search(measure)
    return (
        is_stock
        or not (is_count or column.says({"total"}))
        or bool(is_rate and not column.says({"total"}))
    )


def _verdict(column: Column, trend: _Trend, plan: TablePlan) -> str:
    is_enough = trend.changes >= _ENOUGH_CHANGES
    if column.running == "yes":
        return "no" if is_enough and trend.falls_in(0.3) else "yes"
    if _is_level(column, plan) or trend.falls_in(0.2):
        return ""
    others = (other for other in plan.figures if other.running == "no")
    if any(_counted(other) == _counted(column) for other in others):
        return "yes"
    if trend.is_yearly:
        return "ask" if is_enough and not trend.falls and counts_people(column, plan) else ""
    if is_enough:
        return "yes" if trend.is_rising else "ask"
    return "ask" if trend.rises >= (2 if column.says({"total"}) else 3) and not trend.falls else ""


def _counted(column: Column) -> dict[str, object]:
    """Its fields, such that "Total cases" are those of "new_case"."""
    said = set(words.singular_words(column.fields.get("measure", ""))) - words.FILLER
    return {**column.fields, "measure": said}


def _keep_whole_heading(columns: list[Column]) -> None:
    """Its figures fall too often, so the "cumulative" over it sums something other than time."""
    for column in columns:
        if column.is_new_measure or len(column.words) > 1:
            column.fields["measure"] = f"cumulative {column.fields.get('measure', '')}".strip()
            column.is_new_measure = True


@cache
def _days(text: str) -> tuple[Day, Day] | None:
    period = period_of(text)
    return period.days if period else None


def _series_of(entries: list[RowEntry]) -> list[list[RowEntry]]:
    alike = defaultdict(list)
    for entry in entries:
        alike[tuple(map(entry.fields.get, _SERIES))].append(entry)
    return list(alike.values())


def _trend(columns: list[Column], series: list[list[RowEntry]]) -> _Trend:
    lines = defaultdict(list)
    for column in columns:
        fields = (text for name, text in column.fields.items() if name != "period")
        lines[(*fields, column.bound)].append(column)
    trend = _Trend()
    for line, entries in product(lines.values(), series):
        # Rows of one date are parts or rivals, and their order means nothing.
        by_date: dict[tuple[Day, Day], float] = defaultdict(float)
        for column in line:
            numbers, headed = column.profile.numbers, column.fields.get("period")
            for entry in entries:
                number = numbers.get(entry.row.cell(column.index), -1)
                date = entry.period_under(headed) if headed else entry.date
                if number >= 0 and (days := _days(date)):
                    by_date[days] += number
        for ((first, last), earlier), ((after, _), later) in pairwise(sorted(by_date.items())):
            is_yearly = _months(first, last) >= MONTHS_IN_YEAR - 1
            if is_yearly or _months(last, after) < 7:
                trend.rises += later > earlier
                trend.falls += later < earlier
                trend.is_yearly &= is_yearly
                trend.steps += 1
            else:
                trend.gaps += 1
    return _Trend() if trend.gaps > trend.changes else trend


def _months(first: Day, last: Day) -> int:
    return (last[0] - first[0]) * MONTHS_IN_YEAR + last[1] - first[1]


def _ask(plan: TablePlan, columns: list[Column]) -> None:
    def setting(value: str) -> dict[str, str]:
        if len(columns) == len(plan.figures):
            return {"running": value}
        return {f"{column.name}:running": value for column in columns}

    plan.ask(
        "running",
        f"The figures under {titles(columns)} could be running totals. What is each?",
        [
            answer("the total so far", values=setting("yes")),
            answer("the count for its own date", values=setting("no")),
        ],
    )


def find_date_spans(plan: TablePlan, entries: list[RowEntry]) -> None:
    """Whether each date stands for its week, month or year."""
    if "dates" in plan.stated or all(column.running == "yes" for column in plan.figures):
        return
    dated = plan.having("period")
    if any(column.says({"decade"}) for column in plan.having("year")):
        plan.stated["dates"] = "decade"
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
    if span in STEPS and not ends and _has_totals_so_far(plan):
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


def _has_totals_so_far(plan: TablePlan) -> bool:
    """Then the count beside each total is of the time since the last, and ends on its date."""
    totals = [column.fields for column in plan.figures if column.running == "yes"]
    return any(c.fields in totals for c in plan.figures if c.running != "yes")


def _are_decades(plan: TablePlan) -> bool:
    """A population is counted every ten years. A toll is not."""
    dates = plan.dates
    years = dates[0].profile.whole_numbers if [c.role for c in dates] == ["year"] else []
    tolls = (c for c in plan.figures if plan.lexicon.mentions(measure_of(c, plan)))
    tolls = (c for c in tolls if not c.says({*words.STOCKS, "per", "rate"}))
    return len(years) > 3 and not any(year % 10 for year in years) and any(tolls)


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
