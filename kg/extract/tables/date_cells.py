"""Dates as tables write them, judged a whole column at a time."""

import calendar
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from itertools import pairwise

from kg.extract.tables import words
from kg.language.date_parts import MONTH_NUMBERS, MONTHS_IN_YEAR, month_name
from kg.language.dates import UnreadableDate, read_period
from kg.model.periods import Date, Day, Period
from kg.model.wording import ordinal

_WHOLE_NUMBER = re.compile(r"[-−]?\d{1,8}(?:\.0+)?")
# With nothing between its parts, 01091939 is told from 19390901 by having no month 19.
_NUMERIC = re.compile(
    r"(\d\d?)([-/.]|(?<=\d\d)(?=\d\d(?:1[5-9]|20)\d\d$))(\d\d?)\2(\d{4}|\d\d)(?:[ T]\d\d?:.*)?"
)
_COMPACT = re.compile(r"(1[5-9]\d\d|20\d\d)(0[1-9]|1[0-2])([0-3]\d)")
_SHORT_YEAR = re.compile(r"((?:\d\d?[- ])?[^\W\d]{3,9})(?:[- .]| ?['’])(\d\d)(?:[ T]\d\d?:.*)?")
_YEAR_AND_NUMBER = re.compile(r"(\d{4})(?:[-/]|-?M|(?<=^1[89]\d\d)|(?<=^20\d\d))(\d\d)")
_YEAR_AND_DIGIT = re.compile(r"\d{4}-\d")
_DECIMAL_YEAR = re.compile(r"(1[5-9]\d\d|20\d\d)(\.\d+)?")
_SHARES_OF_A_YEAR = {"twelfths": MONTHS_IN_YEAR, "fourths": 4}
_NO_DAY = re.compile(r"(?:xx|\?\?)?([-/.])(\d\d?|xx|\?\?|)\1(\d{4})", re.IGNORECASE)
_ISO_WITH_NO_DAY = re.compile(r"(\d{4})-(\d\d|xx|\?\?)-(?:00|xx|\?\?)", re.IGNORECASE)
_CODED_DAY = re.compile(r"(\d\d?|-9)/-9/(\d{4})")
_EARLY = re.compile(r"([1-9]\d\d)([-/])(0\d|1[0-2])\2([0-3]\d)")
_QUARTER = re.compile(r"(\d{4})-?(Q[1-4])")
_WEEK = re.compile(r"(\d{4})[- ]?W(\d\d?)", re.IGNORECASE)
_TIME_OF_DAY = re.compile(r"(?<=\d)[ T]\d\d?:\d\d(?::[\d.]+)? ?(?:[AP]M|Z|UTC|[-+][\d:]+)?$", re.I)
_WEEKDAY = re.compile(r"^[A-Z][a-z]+day[-,] ?([A-Z].*)")
REMARK = re.compile(r"([^()]*\d[^()]*?) ?\(([^()]*[^\W\d][^()]*)\)")
SHORT_SPAN = re.compile(r"(\d\d)_(\d\d)")
STEPS = {"week": 7, "fortnight": 14}
_WEEKS_IN_YEAR = 53
_EPOCHS = {"1900": date(1899, 12, 30), "1904": date(1904, 1, 1)}
SERIAL_DAYS = range(3000, 80_000)
# Spreadsheets and strptime part the centuries at 30 and at 69, and agree outside those.
_USUAL_CENTURY = 1969
_DISPUTED_YEARS = range(30, 69)


@dataclass(frozen=True, slots=True)
class DateStyle:
    order: str = ""
    # The first of the hundred years in which a year of two digits lies.
    century: int | None = None
    # What 2011-12 is, going by its column: two "years", a "week", or else a month.
    # Only its column makes 2011-1 a "month".
    # After the point of 2011.25, it counts the "twelfths" or "fourths" of the year that are over.
    second_number: str = ""
    # The year from which a spreadsheet numbered its days, if the dates are such numbers.
    serial: str = ""
    # Astronomers call 1 BC the year 0, and 2 BC -1.
    has_year_zero: bool = False

    def year(self, number: int) -> int:
        return (
            number - 1 if self.has_year_zero and number <= 0 else in_century(number, self.century)
        )


_ANY_STYLE = DateStyle("day-first", 2000), DateStyle("month-first", 2000, "week")


def orders_shown(cells: Iterable[str]) -> set[str] | None:
    """The orders of day and month that some cell needs. None if no cell depends on one."""
    found = [match for cell in cells if (match := _NUMERIC.fullmatch(cell))]
    pairs = [(int(match[1]), int(match[3])) for match in found]
    if all(first == second for first, second in pairs):
        return None
    shown = {"day-first" for first, _ in pairs if first > MONTHS_IN_YEAR}
    shown |= {"month-first" for _, second in pairs if second > MONTHS_IN_YEAR}
    shown = shown or {"day-first" for match in found if match[2] == "."}
    years = {match[4] for match in found}
    for order, (days, months) in (("day-first", (0, 1)), ("month-first", (1, 0))):
        run, same = sorted({pair[days] for pair in pairs}), {pair[months] for pair in pairs}
        is_run = len(run) == run[-1] - run[0] + 1 > 2 and len(same) == 1 and not shown
        # A run of days, unless they could be the firsts of a run of months.
        if is_run and len(years) == 1 and same != {1}:
            return {order}
        # Nobody counts the first twelve days of January alone, year after year.
        if is_run and len(years) > 1 and same == {1} and len(run) == MONTHS_IN_YEAR:
            return {"day-first", "month-first"} - {order}
    return shown


def short_year(cell: str) -> str:
    """A date's year, if it has only two digits."""
    found = _NUMERIC.fullmatch(cell) or _SHORT_YEAR.fullmatch(cell) or SHORT_SPAN.fullmatch(cell)
    return found.groups()[-1] if found and len(found.groups()[-1]) == 2 else ""


def usual_century(years: Iterable[int]) -> int | None:
    """If every program would read these years of two digits alike."""
    return None if any(year in _DISPUTED_YEARS for year in years) else _USUAL_CENTURY


def second_number(cells: Collection[str], *, says_week: bool) -> str:
    if shares := shares_of_years(cells):
        return shares
    found = [(int(m[1]), int(m[2])) for cell in cells if (m := _YEAR_AND_NUMBER.fullmatch(cell))]
    largest = max((number for _, number in found), default=0)
    # 1970-1 to 1970-9 are months or weeks. Up to 1970-4, they may be quarters.
    digits = {cell[-1] for cell in cells if _YEAR_AND_DIGIT.fullmatch(cell)}
    if {"1", "2", "5"} <= digits and len({cell[:4] for cell in cells}) * 2 < len(cells):
        return "week" if says_week or largest > MONTHS_IN_YEAR else "month"
    lengths = {(number - year) % 100 for year, number in found}
    are_seasons = lengths == {1} and len(cells) > 1
    # 1914-18 and 1939-45 are no months, and a year has many weeks.
    are_spans = largest > MONTHS_IN_YEAR and len(dict(found)) * 2 > len(found) and not says_week
    # 1900-04 and 1905-09 follow on, as no two months would.
    are_spans = are_spans or _follow_on(found)
    if are_seasons or (are_spans and 0 not in lengths):
        return "years"
    return "week" if says_week or MONTHS_IN_YEAR < largest <= _WEEKS_IN_YEAR else ""


def shares_of_years(cells: Collection[str]) -> str:
    """Statistics programs date April as 2011.25. Only a column with every such step shows it."""
    if not all(map(_DECIMAL_YEAR.fullmatch, cells)):
        return ""
    for name, count in _SHARES_OF_A_YEAR.items():
        steps = [float(cell) % 1 * count for cell in cells]
        are_exact = all(abs(step - round(step)) < 0.05 for step in steps)
        if are_exact and set(map(round, steps)) == set(range(count)):
            return name
    return ""


def _follow_on(spans: list[tuple[int, int]]) -> bool:
    steps = [(later - 1 - end) % 100 for (_, end), (later, _) in pairwise(sorted(set(spans)))]
    return bool(steps) and not any(steps)


def whole_number(cell: str) -> int | None:
    return int(float(cell.replace("−", "-"))) if _WHOLE_NUMBER.fullmatch(cell) else None


def month_number(cell: str) -> int | None:
    number = whole_number(cell) or MONTH_NUMBERS.get(cell.lower().rstrip("."), 0)
    return number if 0 < number <= MONTHS_IN_YEAR else None


def as_century(cell: str) -> str:
    """What 16, "16th" or 1500 stands for under "Century"; or ""."""
    if re.fullmatch(r"\d\d00", cell):
        return f"{cell} to {cell[:2]}99"
    found = re.fullmatch(r"(1?\d|2[01])(?:st|nd|rd|th)?( BCE?| AD| CE|)", cell)
    return as_date(f"{ordinal(found[1])} century{found[2]}") if found else ""


def in_century(year: int, century: int | None) -> int:
    return year if century is None or not 0 <= year < 100 else century + (year - century) % 100


def date_text(year: int, month: int | None = None, day: int | None = None) -> str:
    """Tables count years as people do: -400 is 400 BC, and 0 stands for the first year."""
    if year >= 1000 and month and day:
        return f"{year}-{month:02d}-{day:02d}"
    era = f"{-year} BC" if year < 0 else f"{year or 1} AD" if year < 1000 else str(year)
    return f"{day or ''} {month_name(month)} {era}".strip() if month else era


def week_text(year: int, week: int) -> str:
    try:
        return f"{date.fromisocalendar(year, week, 1)} to {date.fromisocalendar(year, week, 7)}"
    except ValueError:
        return ""


@lru_cache(maxsize=16384)
def as_date(cell: str, style: DateStyle = DateStyle()) -> str:
    """The cell in a form that reads as one date with no help; or "" if it is none."""
    cell = _WEEKDAY.sub(lambda found: found[1].replace("-", " "), cell)
    text = _in_full(_TIME_OF_DAY.sub("", cell), style)
    period = period_of(text, style.order)
    if period and (period.start or period.end):
        return text
    found = REMARK.fullmatch(cell)
    # The months of "2001 (Jan-Jun)" are no mere remark, and nor is "(YTD)".
    said = words.written_words(found[2]) if found else []
    is_remark = not any(w in words.OTHER_COUNTS or (w.isalpha() and month_number(w)) for w in said)
    return as_date(found[1], style) if found and is_remark else ""


def in_year(part: str, year: str) -> str:
    """The date of "March", "9 March", "Q1" or "W12" in a year; or ""."""
    return as_date(f"{year} {part}" if part[1:].isdecimal() else f"{part} {year}")


def could_be_date(cell: str) -> bool:
    return any(as_date(cell, style) for style in _ANY_STYLE)


def is_day(cell: str) -> bool:
    """Whether it gives a day, or starts on one."""
    periods = (period_of(as_date(cell, style), style.order) for style in _ANY_STYLE)
    return any(period and period.start and period.start.day for period in periods)


def period_of(text: str, order: str = "") -> Period | None:
    try:
        return read_period(text, order) if text else None
    except UnreadableDate:
        return None


def _in_full(cell: str, style: DateStyle) -> str:
    if found := _COMPACT.fullmatch(cell):
        return "-".join(found.groups())
    count = _SHARES_OF_A_YEAR.get(style.second_number)
    if count and (found := _DECIMAL_YEAR.fullmatch(cell)):
        step = round(float(cell) % 1 * count) + 1
        return date_text(int(found[1]), step) if count == MONTHS_IN_YEAR else f"{found[1]} Q{step}"
    if style.serial and (days := whole_number(cell)) and days in SERIAL_DAYS:
        return str(_EPOCHS[style.serial] + timedelta(days))
    is_date = _YEAR_AND_NUMBER.fullmatch(cell) or _NUMERIC.fullmatch(cell)
    if (year := whole_number(cell)) is not None and not is_date:
        return date_text(style.year(year))
    if found := _EARLY.fullmatch(cell):
        return date_text(int(found[1]), int(found[3]), int(found[4]))
    if found := _NO_DAY.fullmatch(cell):
        return date_text(int(found[3]), month_number(found[2]))
    if found := _CODED_DAY.fullmatch(cell):
        return date_text(int(found[2]), month_number(found[1]))
    if found := _ISO_WITH_NO_DAY.fullmatch(cell):
        return date_text(int(found[1]), month_number(found[2]))
    if short_year(cell) and style.century is None:
        return ""
    if found := _NUMERIC.fullmatch(cell):
        first, second = int(found[1]), int(found[3])
        month, day = (first, second) if style.order == "month-first" else (second, first)
        is_plain = (style.order or first == second) and 0 < month <= MONTHS_IN_YEAR
        return date_text(in_century(int(found[4]), style.century), month, day) if is_plain else ""
    if found := _SHORT_YEAR.fullmatch(cell):
        return f"{found[1].replace('-', ' ')} {in_century(int(found[2]), style.century)}"
    if found := SHORT_SPAN.fullmatch(cell):
        return " to ".join(str(in_century(int(year), style.century)) for year in found.groups())
    if found := _QUARTER.fullmatch(cell):
        return " ".join(found.groups())
    if found := _WEEK.fullmatch(cell):
        return week_text(int(found[1]), int(found[2]))
    if style.second_number == "years" and _YEAR_AND_DIGIT.fullmatch(cell):
        return cell.replace("-", "–")
    if style.second_number in ("week", "month") and _YEAR_AND_DIGIT.fullmatch(cell):
        cell = cell.replace("-", "-0")
    if found := _YEAR_AND_NUMBER.fullmatch(cell):
        if style.second_number == "years":
            return f"{found[1]} to {in_century(int(found[2]), int(found[1]))}"
        if style.second_number == "week":
            return week_text(int(found[1]), int(found[2]))
        if month_of_year := month_number(found[2]):
            return date_text(int(found[1]), month_of_year)
    return cell


def day_of(text: str) -> date | None:
    """If the text is one day of our era."""
    period = period_of(text)
    start = period.start if period and period.start == period.end else None
    if not (start and start.month and start.day and 0 < start.year < date.max.year):
        return None
    return date(start.year, start.month, start.day)


def is_new_year(day: date | None) -> bool:
    return day is not None and day.month == day.day == 1


def day_number(day: Day) -> int:
    """Near enough to compare lengths, and good for years BC, as `datetime` is not."""
    return day[0] * 372 + day[1] * 31 + day[2]


def spacing(days: Collection[date]) -> str:
    """What each day stands for, if all begin or end a year or month, or are weeks apart."""
    if len(days) < 3:
        return ""
    are_ends = all(day.day == calendar.monthrange(day.year, day.month)[1] for day in days)
    if are_ends or all(day.day == 1 for day in days):
        months = {day.month for day in days}
        if len(months) == 1:
            return "year" if months == {MONTHS_IN_YEAR if are_ends else 1} else ""
        is_quarterly = len(days) > 3 and {month % 3 for month in months} == {0 if are_ends else 1}
        return "quarter" if is_quarterly else "month"
    ordered = sorted(days)
    # The middle of each month, as a chart would have it.
    steps_in_months = [(b.year - a.year) * 12 + b.month - a.month for a, b in pairwise(ordered)]
    if len({day.day for day in days}) == 1 and len(days) > 3 and set(steps_in_months) == {1}:
        return "month"
    gaps = [(later - earlier).days for earlier, later in pairwise(ordered)]
    # Weeks with nothing to report may be missing.
    otherwise = "week" if len(gaps) > 4 and not any(gap % STEPS["week"] for gap in gaps) else ""
    steps = (name for name, n in STEPS.items() if gaps.count(n) > 0.8 * len(gaps))
    return next(steps, otherwise)


@lru_cache(maxsize=16384)
def widened(text: str, span: str) -> str:
    """The week, month, quarter, year or decade that a date stands for."""
    period = period_of(text)
    start: Date | None = period.start if period else None
    if span == "year-if-1-january":
        span = "year" if is_new_year(day_of(text)) else ""
    if not start or span in ("", "day", "since-last"):
        return text
    step, _, end = span.partition("-")
    if step in STEPS:
        if not (day := day_of(text)):
            return text
        rest = timedelta(STEPS[step] - 1)
        return f"{day - rest} to {day}" if end == "ending" else f"{day} to {day + rest}"
    if span == "year-ending":
        month = start.month or MONTHS_IN_YEAR
        first = date_text(start.year - (month < MONTHS_IN_YEAR), month % MONTHS_IN_YEAR + 1)
        return f"{first} to {date_text(start.year, month)}"
    year = start.year if start.year > 0 else start.year - 1
    if span == "decade" and year >= 1000:
        return f"{year // 10}0 to {year // 10}9"
    if span == "quarter" and start.month:
        return f"{year} Q{(start.month + 2) // 3}"
    return date_text(year, start.month if span == "month" else None)


def last_date(text: str) -> str:
    """A running total stands at the end of its row's dates."""
    return text.rpartition(" to ")[2] if period_of(text.rpartition(" to ")[2]) else text
