"""Which columns date a table's rows."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, islice
from pathlib import Path

from kg.extract.tables import words
from kg.extract.tables.columns import FIGURES, Column
from kg.extract.tables.date_cells import (
    DateStyle,
    as_date,
    day_of,
    is_day,
    month_number,
    orders_shown,
    period_of,
    short_year,
)
from kg.extract.tables.date_pieces import Dating, date_piece, lacks_years
from kg.extract.tables.date_style import (
    ask_century,
    assume_century,
    settle_style,
    settle_year_zero,
    warn_of_fiscal_years,
)
from kg.extract.tables.occasions import (
    dates_only_the_thing,
    dates_the_event,
    dates_the_source,
    is_plain,
    lies_within_each,
)
from kg.extract.tables.plan import TablePlan, examples, titles
from kg.extract.tables.questions import answer
from kg.extract.tables.row_dates import FREQUENCIES, RowDates, counts_from_zero
from kg.extract.tables.stray_dates import ask_about_strays
from kg.model.fields import DATE_ORDERS
from kg.model.periods import Period

_ROWS_JUDGED = 200
_NOT_THE_DATE = "another column dates the rows"


def find_dates(plan: TablePlan) -> None:
    told = plan.having("period")
    for column in told if len(plan.dates) > 1 else ():
        column.role = date_piece(column) or column.role
    found = {column: piece for column in plan.undecided() if (piece := date_piece(column))}
    found |= _first_and_last(found)
    found |= _end_by_order(found)
    found |= _steps_of_a_year(plan, found)
    has_start = any(piece.startswith("start") for piece in found.values())
    for column in [column for column in found if _says_when_counted(column, has_start)]:
        if found.pop(column) in ("period", "end") and not plan.has("as_of"):
            column.role = "as_of"
    is_told = plan.dates or "period" in plan.stated
    if not is_told and plan.corrections.across != "period":
        _choose(plan, found)
    for column in plan.undecided() if plan.having("year", "start_year") else ():
        eras = {cell.lower().replace(".", "") for cell in column.profile.values}
        column.role = "era" if eras and eras <= words.ERAS else ""
    for column in found:
        if not column.role:
            column.leave_out(_NOT_THE_DATE if plan.dates else "a date")
    for column in plan.undecided():
        if len(column.profile.values) > 1 and all(map(words.is_weekday, column.profile.values)):
            column.leave_out("a day of the week")
    dates = plan.having("period", "start", "end", "as_of")
    own = {text for column in dates for text in column.profile.values}
    others = orders_shown(text for column in found for text in column.profile.values) or set()
    if orders_shown(own) == set() and len(others) == 1 and not plan.has("date_order"):
        plan.stated["date_order"] = min(others)
    settle_style(plan, own)
    settle_year_zero(plan)
    _warn_of_fiscal_years(plan)
    for column in filter(counts_from_zero, plan.having("month")):
        plan.warn("guess", f"{column.title!r} runs from 0 to 11, and 0 is read as January.")
    for column in plan.having("year", "start_year"):
        years = column.profile.whole_numbers
        if years and min(years) >= 0 and max(years) < 100 and "century" not in plan.stated:
            named = re.findall(r"(?<!\d)(?:1[89]|20)\d\d(?!\d)", Path(plan.table.grid.file).name)
            if named and int(named[0]) % 100 in years and max(years) - min(years) < 40:
                assume_century(plan, int(named[0]) - 50, str(years[0]))
            else:
                ask_century(plan, examples(column))


def _warn_of_fiscal_years(plan: TablePlan) -> None:
    years = (c for c in plan.having("year") if c.name not in plan.corrections.use)
    fiscal = [c for c in years if c.says(words.FISCAL) and c.profile.whole_numbers]
    if fiscal and len(plan.dates) == 1:
        year = fiscal[0].profile.whole_numbers[0]
        warn_of_fiscal_years(plan, fiscal, f'--rename "{year}=DATE to DATE"')


def span_left_out(plan: TablePlan) -> Dating:
    """A start and an end that gave way to a column of years."""
    left = [c for c in plan.columns if c.reason == _NOT_THE_DATE and plan.having("year")]
    span = {c: piece for c in left if (piece := date_piece(c)).startswith(("start", "end"))}
    is_told = any(column.name in plan.corrections.use for column in plan.having("year"))
    return {} if is_told or len({piece[0] for piece in span.values()}) < 2 else span


def written_once(plan: TablePlan) -> list[Column]:
    """Columns in which each year, or each day, heads the rows that it dates."""

    def heads_rows(column: Column) -> bool:
        profile = column.profile
        is_once_each = len(profile.values) == profile.values.total() and bool(profile.cells[0])
        dates = [period_of(as_date(text)) for text in profile.values]
        days = [date.days for date in dates if date and date.days]
        is_in_order = len(days) == len(dates) and sorted(days) in (days, days[::-1])
        # One date over blanks may be the only one that is known, unless their months need it.
        is_pattern = len(days) > 1 or bool(plan.having("month"))
        is_sparse = profile.cells.count("") * 2 >= len(profile.cells)
        return is_once_each and is_sparse and is_in_order and is_pattern

    first = plan.dates[:1]
    is_leading = first and all(first[0].index < c.index for c in plan.having("subject", FIGURES))
    return [c for c in first if (is_leading or plan.having("month")) and heads_rows(c)]


def is_dated_by_day(plan: TablePlan) -> bool:
    return (
        any(c.profile.filled > 0.3 for c in plan.having("day", "start_day"))
        or any(c.profile.share(is_day) > 0.5 for c in plan.having("period", "start", "as_of"))
        or any(lacks_years(c) and not c.profile.share(month_number) for c in plan.having("month"))
    )


def _first_and_last(found: Dating) -> Dating:
    """Beside "First case", the date of the "Last case" is an end, and no date of counting."""
    pieces = list(found.values())
    if (
        pieces.count("year") == 1
        and "end_year" in pieces
        and {"start", "start_year"}.isdisjoint(pieces)
    ):
        return {c: f"start_{piece}" for c, piece in found.items() if f"end_{piece}" in pieces}
    plain = [c for c in found if set(c.words) <= {"date", "end", "ended"}]
    if [found[c] for c in plain] == ["period", "end"] and "start" not in found.values():
        return {plain[0]: "start"}
    for first, last in combinations((c for c in found if found[c] in ("period", "year")), 2):
        own = set(last.words) - set(first.words)
        is_twin = len(own) == 1 and len(first.words) == len(last.words) > 1
        if is_twin and own <= words.UP_TO and not last.says(words.COUNTED_ON):
            piece = "_year" if found[first] == found[last] == "year" else ""
            return {first: f"start{piece}", last: f"end{piece}"}
    return {}


def _end_by_order(found: Dating) -> Dating:
    """Beside "Started", the one other date that comes later is its end, whatever it is called."""
    starts = [column for column in found if found[column] == "start"]
    said = {*words.OTHER_DATES, *words.COUNTED_ON, *words.DATES, "reported"}
    others = [column for column in found if found[column] == "period" and not column.says(said)]
    if len(starts) != 1 or len(others) != 1 or "end" in found.values():
        return {}
    cells = zip(starts[0].profile.cells, others[0].profile.cells, strict=True)
    orders = orders_shown([*starts[0].profile.values, *others[0].profile.values])
    style = DateStyle(min(orders or [""]))
    days = ([day_of(as_date(c, style)) for c in pair] for pair in islice(cells, _ROWS_JUDGED))
    later = [end >= start for start, end in days if start and end]
    return {others[0]: "end"} if sum(later) > max(4, 0.9 * len(later)) else {}


def _steps_of_a_year(plan: TablePlan, found: Dating) -> Dating:
    """A "time" of 3 is March or the third week, as another column says of each row."""
    free = [column for column in plan.undecided() if column.profile.values]
    units = [column for column in free if column.profile.holds_only(FREQUENCIES)]
    steps = [c for c in free if c.words in (["time"], ["period"]) and c.profile.whole_numbers]
    if not (units and steps) or list(found.values()) != ["year"]:
        return {}
    return {steps[0]: "week", units[0]: "frequency"}


def _says_when_counted(column: Column, has_start: bool) -> bool:
    is_so_far = column.says(words.UP_TO) and not (
        has_start or column.says({"week", "month", "year"})
    )
    return is_so_far or column.says(words.COUNTED_ON) or {"as", "of"} <= set(column.words)


def _choose(plan: TablePlan, found: Dating) -> None:
    own = {c: p for c, p in found.items() if not (c.says(words.OTHER_DATES) or _is_aside(c))}
    own = {c: p for c, p in own.items() if not lies_within_each(c, own, plan)}
    datings: list[Dating] = []
    for coarse in ({"decade", "century"}, {"century"}, set()):
        datings = datings or list(_datings({c: own[c] for c in own if not c.says(coarse)}))
    if not datings:
        ask_about_strays(plan, found)
        return
    best, *others = datings
    are_stages = _are_stages(best, others)
    if are_stages and any(column.has_id_for_each_row for column in plan.columns):
        others = []
    for other in others:
        if not are_stages and (better := _better(plan, best, other)):
            best = better
            continue
        answers = (answer(titles(list(d), 6), use={c.name: d[c] for c in d}) for d in datings[:5])
        plan.ask("date", "The rows have several dates. Which is that of the figures?", answers)
    if dates_the_source(best, plan):
        (year,) = best
        ways = (
            answer("the source came out", use={year.name: "note"}),
            answer("the figures arose", use={year.name: "year"}),
        )
        plan.ask("date", f"Each source has one {year.title!r}. What happened then?", ways)
        return
    if dates_only_the_thing(best, plan):
        ask_about_strays(plan, best)
        return
    # The decade is kept for the rows that have no year.
    if any(role == "year" and column.profile.filled < 1 for column, role in best.items()):
        best |= {c: "year" for c in own if c.says({"decade"}) and own[c] == "year"}
    for column, role in best.items():
        column.role = role


def _are_stages(first: Dating, others: list[Dating]) -> bool:
    """Of a "Basecamp date" and a "Summit date", neither is surely that of the year's toll."""
    stages = [column for dating in others for column, role in dating.items() if role == "period"]
    is_beside_year = list(first.values()) == ["year"] and len(stages) == len(others) > 1
    return is_beside_year and not any(map(dates_the_event, stages))


def _is_aside(column: Column) -> bool:
    """An "Evacuation date" that few rows have is not surely that of their tolls."""
    known = {*words.DATES, *words.ENDS_OF_PERIODS, *words.EVENTS, *words.PREPOSITIONS}
    return column.profile.filled < 0.3 and not set(column.words) <= known


def _datings(found: Dating) -> Iterator[Dating]:
    """Each way to date the rows: by pieces, by a start and an end, or by one column."""
    by_role = defaultdict(list)
    for column, role in found.items():
        by_role[role].append(column)
    # "Year" comes before "Season year", and a month's name before a number that may start at 0.
    by_role["month"].sort(key=lambda column: bool(column.profile.whole_numbers))
    for year in sorted(by_role["year"], key=lambda column: not is_plain(column)):
        weeks = ("week", "frequency") if by_role["week"] else ()
        finer = ("month", "day") if by_role["month"] else weeks
        yield {year: "year"} | {by_role[r][0]: r for r in finer or ("quarter",) if by_role[r]}
    span: Dating = {}
    for end in ("start", "end"):
        pieces = {c: role for c, role in found.items() if role.startswith(f"{end}_")}
        if by_role[end]:
            # A date in full is finer than 201104.
            span[min(by_role[end], key=lambda column: bool(column.profile.whole_numbers))] = end
        elif by_role[f"{end}_year"]:
            span |= pieces
    has_start = any(role.startswith("start") for role in span.values())
    is_alone = len(span) == 1 and next(iter(span)).says({"week", "month", "quarter", "year"})
    if has_start and not is_alone:
        yield span
    elif span:
        yield {c: role.partition("_")[2] or "period" for c, role in span.items()}
    plain = [c for c in by_role["period"] if is_plain(c)]
    yield from ({column: "period"} for column in plain[:1] or by_role["period"])


def _better(plan: TablePlan, one: Dating, other: Dating) -> Dating | None:
    """Of two that agree, the finer. None if they differ and nothing says which is meant."""
    years = next((c.profile.whole_numbers for c, role in one.items() if role == "year"), [])
    is_short = any(short_year(cell) for column in other for cell in column.profile.sample)
    if is_short and years and max(years) - min(years) < 99 and "century" not in plan.stated:
        plan.stated["century"] = str(min(years) - 1)
    pairs = [pair for pair in zip(_years(plan, one), _years(plan, other), strict=True) if all(pair)]
    # An end that is left empty is no disagreement.
    alike = sum(a == b or (a[0], None) == b for a, b in pairs if a)
    agree = alike >= 0.85 * len(pairs) > 0 and not _differ_in_months(plan, one, other)
    is_span = any(role.startswith("start") for role in other.values())
    # Beside rows of several years, one year for them all is that of the file.
    if len({b for _, b in pairs}) == 1 and len({a for a, _ in pairs}) > 2 and not is_span:
        return one
    if not years:
        if agree and plan.variety(other) > plan.variety(one) == 1:
            return other
        # Beside each row's own start and end, one date for all is that of the file.
        if len(one) > 1 and plan.variety(one) > plan.variety(other) == 1:
            return one
        is_own = [any(c.says(words.EVENTS) for c in dating) for dating in (one, other)]
        return (
            one if agree or is_own == [True, False] else other if is_own == [False, True] else None
        )
    if not agree:
        # A quarter or a week that has its own start and end may run over the turn of a year.
        is_own_span = len(one) > 1 and plan.variety([*one, *other]) == plan.variety(other)
        within = sum(b[0] <= a[0] <= (b[1] or 0) <= b[0] + 1 for a, b in pairs if a and b)
        if is_span and is_own_span and within == len(pairs) > 0:
            return other
        # Beside the year of each row, a start and an end are those of the whole conflict.
        is_of_other = all(map(is_plain, one)) and not dates_the_event(next(iter(other)))
        return one if is_span or (is_of_other and len(next(iter(other)).words) > 1) else None
    is_named = is_span or any(column.says(words.DATES) for column in other)
    is_finer = "day" not in one.values() and "year" not in other.values()
    is_finer = is_finer or {"start", "end"} <= set(other.values())
    if not (is_named and is_finer):
        return one
    finer = next(iter(other))
    if is_span or finer.profile.filled >= max(column.profile.filled for column in one):
        return other
    # The year is kept for the rows that have no more.
    return one | other if dates_the_event(finer) else one


def _differ_in_months(plan: TablePlan, one: Dating, other: Dating) -> bool:
    """The day on which a month's count came out is of the same year, but of the next month."""
    has_month = any(role == "month" and is_plain(column) for column, role in one.items())
    if not has_month or list(other.values()) != ["period"]:
        return False
    pairs = zip(_periods(plan, one), _periods(plan, other), strict=True)
    months = [(a.start.month, b.start.month) for a, b in pairs if a and b and a.start and b.start]
    return sum(a != b for a, b in months if a and b) > 0.15 * len(months)


def _years(plan: TablePlan, dating: Dating) -> Iterator[tuple[int, int | None] | None]:
    """The first and last year of some rows."""
    for period in _periods(plan, dating):
        start, end = (period.start, period.end) if period else (None, None)
        yield (start.year, end.year if end else None) if start else None


def _periods(plan: TablePlan, dating: Dating) -> Iterator[Period | None]:
    cells = {text for column in dating for text in column.profile.values}
    dates = RowDates(dating, {"date_order": min(orders_shown(cells) or DATE_ORDERS)} | plan.stated)
    body = plan.table.body
    return (period_of(dates.of(row) or "") for row in body[:: len(body) // _ROWS_JUDGED + 1])
