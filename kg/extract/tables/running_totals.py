"""Whether a column holds each period's own count, or the total so far."""

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import chain, pairwise
from statistics import median

from kg.extract.tables import words
from kg.extract.tables.columns import EVENT, Column
from kg.extract.tables.date_cells import day_of
from kg.extract.tables.date_columns import is_dated_by_day
from kg.extract.tables.name_columns import place_level, row_ids
from kg.extract.tables.odd_values import counts_people, measure_of
from kg.extract.tables.parts import is_of_wide_places
from kg.extract.tables.plan import TablePlan, titles
from kg.extract.tables.questions import answer
from kg.extract.tables.row_fields import RowEntry
from kg.extract.tables.totals import accumulates, parts_of
from kg.extract.tables.trends import Trend, series_of, trend_of
from kg.language.measure_phrases import measures_in
from kg.model.names import fold
from kg.model.wording import listed

_ENOUGH_CHANGES = 10
_ROWS_JUDGED = 2000
_UNLIKELY_TO_RECUR = 10
_TOO_MANY_FOR_A_DAY = 5000


@dataclass(slots=True)
class _Series:
    """Columns that differ only in the date over them. Their verdict is "yes", "ask" or neither."""

    columns: list[Column]
    trend: Trend
    verdict: str = ""


def find_running_totals(plan: TablePlan, entries: list[RowEntry]) -> None:
    told = plan.corrections.columns_given("running")
    measures = {fold(entry.fields.get("measure", "")) for entry in entries}
    for name in filter(None, map(str.strip, plan.stated.get("cumulative", "").split(";"))):
        if fold(name) not in measures:
            plan.warn("flag-unused", f"--set cumulative names {name!r}, the measure of no row.")
    if plan.stated.keys() & {"running", "cumulative"}:
        return
    alike = defaultdict(list)
    for column in plan.figures:
        if column.name not in told and column.running != "no":
            fields = frozenset(item for item in column.fields.items() if item[0] != "period")
            alike[fields if "period" in column.fields else column, column.bound].append(column)
    are_alike = not any(c.running or "rate" in c.fields for c in plan.figures) or len(alike) == 1
    if plan.having("measure") and alike and are_alike and _find_by_rows(plan, entries):
        return
    # In a vast table, some of its subjects show the trend as well as all would.
    rows = series_of(entries)[:: len(entries) // _ROWS_JUDGED + 1]
    series = [_Series(columns, trend_of(columns, rows)) for columns in alike.values()]
    for each in series:
        each.verdict = _verdict(each.columns[0], each.trend, plan)
        if each.verdict == "no":
            _keep_whole_heading(each.columns)
    _judge_together(series, plan, entries)
    _mark(series)
    _judge_beside_totals(series, plan)
    _mark(series)
    unsure = (each for each in series if each.verdict != "yes")
    recurring = [each for each in unsure if _recurs(each.columns[0], plan, rows)]
    for each in recurring:
        each.verdict = "ask"
    if any(each.verdict == "ask" for each in series) and not _are_events(plan, entries):
        doubtful = (
            s for s in series if s.verdict == "ask" or (_is_open(s, plan) and s.trend.falls < 2)
        )
        columns = [column for each in doubtful for column in each.columns]
        _ask(plan, columns, may_be_whole=bool(recurring))
    totals = [column.words for column in plan.figures if column.running == "yes"]
    for column in plan.figures:
        # A rate of a running total runs with it.
        if "per" in column.words and column.words[: column.words.index("per")] in totals:
            column.running = column.running if column.name in told else "yes"
        # "Total cases" are the cases that "New cases" add up to.
        if column.running == "yes" and column.is_new_measure:
            column.fields["measure"] = re.sub("(?i)^total ", "", column.fields["measure"])


def _recurs(column: Column, plan: TablePlan, rows: list[list[RowEntry]]) -> bool:
    """As a storm's whole toll does, beside each day of its track."""
    if [c.role for c in plan.dates] != ["period"] or not counts_people(column, plan):
        return False
    steps = [
        earlier.row.cell(column.index) == later.row.cell(column.index)
        for earlier, later in chain.from_iterable(map(pairwise, rows))
        if earlier.date != later.date
        if column.profile.numbers.get(later.row.cell(column.index), 0) >= _UNLIKELY_TO_RECUR
    ]
    return len(steps) > 4 and sum(steps) > 0.7 * len(steps) and not _is_level(column, plan)


def _mark(series: list[_Series]) -> None:
    for each in series:
        for column in each.columns:
            column.running = "yes" if each.verdict == "yes" else ""


def _judge_together(series: list[_Series], plan: TablePlan, entries: list[RowEntry]) -> None:
    """Each may be too short to tell, but so many would not all rise by chance."""
    rises = sum(each.trend.rises for each in series if not each.trend.is_yearly)
    falls = sum(each.trend.falls for each in series)
    # A few falls may be corrections.
    are_few = falls < 2 or not any(each.trend.falls_in(0.3) for each in series)
    is_tracker = are_few and _is_tracker(plan, entries)
    for each in series:
        column, trend = each.columns[0], each.trend
        # A day's own count would not stay the same for days on end.
        is_flat = trend.steps > 3 * (trend.changes + 1) and any(
            c.profile.total for c in each.columns
        )
        is_flat = is_flat and not (trend.is_yearly or plan.corrections.sum)
        is_steady = not falls and (is_flat or rises > _ENOUGH_CHANGES / 2)
        is_steady = is_steady or _are_rival_tolls(column, plan)
        if (is_tracker or is_steady) and not (each.verdict or _is_level(column, plan)):
            each.verdict = "ask"
    doubtful = [each for each in series if each.verdict == "ask"]
    if (
        sum(len(each.columns) for each in doubtful) > 3
        and rises > 2 * _ENOUGH_CHANGES
        and not falls
    ):
        for each in doubtful:
            each.verdict = "yes"


def _judge_beside_totals(series: list[_Series], plan: TablePlan) -> None:
    """Beside running totals, a column that never had much to count is one too."""
    sure = [c for c in plan.figures if c.running == "yes" and not _is_level(c, plan)]
    measures = [words.singular_words(m) for column in sure if (m := measure_of(column, plan))]
    for each in (each for each in series if sure and _is_open(each, plan)):
        trend = each.trend
        is_steady = not trend.falls_in(0.3 if trend.changes >= _ENOUGH_CHANGES else 0.15)
        # With one row for each place, nothing shows how a column moves.
        is_alike = words.singular_words(measure_of(each.columns[0], plan)) in measures
        if trend.steps and (is_steady or is_alike):
            each.verdict = "yes"
        else:
            each.verdict = "ask" if trend.falls == 1 or not trend.falls_in(0.3) else ""
    # Suspected deaths fall as they are confirmed, but a part of a total so far is one too.
    totals = (each.columns[0] for each in series if each.verdict == "yes")
    parts = {part for total in totals for part in parts_of(total, plan.figures)}
    for each in series:
        if each.columns[0] in parts and _is_open(each, plan):
            each.verdict = "yes"


def _is_open(series: _Series, plan: TablePlan) -> bool:
    """Not a rate, a population or a year's count, nor the day's count of a total beside it."""
    column, trend = series.columns[0], series.trend
    totals = (other for other in plan.figures if other.running == "yes")
    is_twin = any((_counted(t), t.bound) == (_counted(column), column.bound) for t in totals)
    is_yearly = trend.is_yearly and (trend.steps or not is_dated_by_day(plan))
    return not (is_twin or is_yearly or _is_level(column, plan))


def _are_events(plan: TablePlan, entries: list[RowEntry]) -> bool:
    """Each row has an event's id or date, or its own start. Totals so far would share theirs."""
    ids = [*plan.having(EVENT), *row_ids(plan)]
    if any(column.says({"incident", "accident", "attack"}) for column in plan.dates):
        return True
    if any(column.says(words.EVENTS) or not column.profile.numbers for column in ids):
        return True
    starts = {entry.date.partition(" to ")[0] for entry in entries}
    is_spanned = plan.having("start", "start_day") and plan.having("end", "end_day")
    return bool(is_spanned) and len(starts) * 2 > len({entry.date for entry in entries}) > 2


def _find_by_rows(plan: TablePlan, entries: list[RowEntry]) -> bool:
    """Where a column names the measures, some may be running totals and others not."""
    by_measure = defaultdict(list)
    for entry in entries:
        by_measure[entry.fields.get("measure", "")].append(entry)
    running, doubtful, is_unmarked = [], [], False
    named = plan.having("measure")[0]
    has_new = any(cell.lower().startswith("new") for cell in named.profile.values)
    for measure, rows in by_measure.items():
        trend = trend_of(plan.figures, series_of(rows))
        said = words.written_words(rows[0].row.cell(named.index))
        is_said = any(words.RUNNING.get(word) == "yes" for word in said)
        is_stock = words.is_quantity(measure) or words.STOCKS & set(said)
        # Beside "New deaths", "Total deaths" are all so far.
        is_said = is_said or (has_new and said[:1] == ["total"] and not is_stock)
        is_level = trend.is_yearly or is_stock
        is_shown = trend.is_rising and not is_level
        is_own = "no" in map(words.RUNNING.get, said) or (
            trend.changes >= _ENOUGH_CHANGES and trend.falls_in(0.3)
        )
        if is_shown or (is_said and not trend.falls_in(0.3)):
            running.append(measure)
            # Where one running total is marked as such, the rest are none.
            is_unmarked = is_unmarked or not is_said
        elif not trend.falls_in(0.2) and not is_level and len(by_measure) == 1:
            return False
        elif not (is_level or is_own):
            doubtful.append(measure)
    if is_unmarked and doubtful:
        _ask_of_measures(plan, running, doubtful)
    elif running:
        plan.stated["cumulative"] = "; ".join(running)
        names = listed(map(repr, running), most=4)
        plan.warn("guess", f"{names}: read as running totals. If not, use --set running=no.")
    return bool(running)


def _ask_of_measures(plan: TablePlan, running: list[str], doubtful: list[str]) -> None:
    sure, rest = (listed(map(repr, names), most=4) for names in (running, doubtful))
    answers = [
        answer("the total so far", values={"cumulative": "; ".join(running + doubtful)}),
        answer("the count for its own date", values={"cumulative": "; ".join(running)}),
    ]
    text = f"The figures for {sure} are running totals. What is each of those for {rest}?"
    plan.ask("running", text, answers)


def _is_tracker(plan: TablePlan, entries: list[RowEntry]) -> bool:
    """Many places on a few days: only falls would show that a count is the day's own."""
    dates = {entry.fields.get("period", "") for entry in entries}
    is_once_each = len({(e.fields.get("subject"), e.date) for e in entries}) == len(entries)
    is_shared = len(entries) > max(4, 1.5 * len(dates))
    are_places = all(map(place_level, plan.having("subject")))
    return is_once_each and is_shared and are_places and all(map(day_of, dates))


def _are_rival_tolls(column: Column, plan: TablePlan) -> bool:
    """Sources that give one country thousands of dead, each on its own day, mean those so far."""
    sources, sizes = plan.having("source", "credits"), column.profile.whole_numbers
    are_few = is_of_wide_places(plan) and plan.variety(plan.having("subject")) * 4 <= plan.height
    is_large = bool(sizes) and median(sizes) >= _TOO_MANY_FOR_A_DAY
    return is_large and are_few and plan.variety(sources) > 2 and is_dated_by_day(plan)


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


def _verdict(column: Column, trend: Trend, plan: TablePlan) -> str:
    is_enough = trend.changes >= _ENOUGH_CHANGES
    if column.running == "yes":
        return "no" if is_enough and trend.falls_in(0.3) else "yes"
    if _is_level(column, plan) or trend.falls_in(0.2):
        return ""
    twins = [c for c in plan.figures if c.running == "no" and _counted(c) == _counted(column)]
    # Beside a year's newly displaced, the total is those who are still so.
    is_yearly = [c.role for c in plan.dates] == ["year"]
    if any(not is_yearly or accumulates(column, twin) for twin in twins):
        return "yes"
    if _is_named_cumulative(plan) and trend.rises and not trend.falls:
        return "yes"
    if trend.is_yearly:
        return "ask" if is_enough and not trend.falls and counts_people(column, plan) else ""
    if is_enough:
        # Counts by "Date of death" are each day's own, though an epidemic's rise for weeks.
        is_by_own_day = any(measures_in(words.parted(date.title)) for date in plan.dates)
        return "yes" if trend.is_rising and not is_by_own_day else "ask"
    return "ask" if trend.beats_odds(4 if column.says({"total"}) else 8) else ""


def _is_named_cumulative(plan: TablePlan) -> bool:
    return set(map(words.RUNNING.get, plan.table.naming_words)) - {None} == {"yes"}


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


def _ask(plan: TablePlan, columns: list[Column], *, may_be_whole: bool) -> None:
    def setting(value: str) -> dict[str, str]:
        if len(columns) == len(plan.figures):
            return {"running": value}
        return {f"{column.name}:running": value for column in columns}

    answers = [
        answer("the total so far", values=setting("yes")),
        answer("the count for its own date", values=setting("no")),
    ]
    if may_be_whole:
        answers.append(answer("that of the whole event, repeated", skip=(plan.dates[0].name,)))
    text = f"The figures under {titles(columns)} could be running totals. What is each?"
    plan.ask("running", text, answers)
