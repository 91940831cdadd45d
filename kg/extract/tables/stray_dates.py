"""Columns that may date the rows, where none surely does."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from kg.extract.tables import words
from kg.extract.tables.columns import FIGURES, Column
from kg.extract.tables.corrections import DATE_PIECES
from kg.extract.tables.date_cells import SERIAL_DAYS
from kg.extract.tables.date_pieces import Dating, counts_something
from kg.extract.tables.date_style import assume_year, year_in_name
from kg.extract.tables.heading_dates import date_in
from kg.extract.tables.occasions import is_of_other_occasion
from kg.extract.tables.plan import TablePlan, examples
from kg.extract.tables.profiles import is_date
from kg.extract.tables.questions import Answer, answer

_OF_NO_FIGURES = words.OTHER_DATES | words.OTHER_CALENDARS
_PARTS_OF_YEARS = (["quarter"], ["month"], ["week"], ["day", "month"])
_YEAR_OR_SPAN = re.compile(r"(?:1[4-9]|20)\d\d(?: ?[-–] ?(?:(?:1[4-9]|20)?\d\d|present))?")


def ask_about_strays(plan: TablePlan, found: Dating) -> None:
    """With no date settled, a column that may be one is never passed over in silence."""
    # Then "Week" over the first column heads the dates beside it.
    are_across = sum(is_date(column.title) for column in plan.columns) * 2 > len(plan.columns)
    for column in plan.undecided():
        profile = column.profile
        numbers, is_counted = profile.whole_numbers, counts_something(column, [])
        is_census = column.words == ["census"]
        is_enough = len(numbers) > (0 if is_census else 2)
        like_years = is_enough and min(numbers) >= 1400 and max(numbers) <= 2100
        if like_years and not is_counted and not words.is_measurable(column.title):
            is_first = column.index == 0 and not column.says(_OF_NO_FIGURES)
            # A "Postcode" of 2007 is no year. Under any header, years would mostly follow on.
            is_unsure = is_of_other_occasion(column) and not _are_evenly_spaced(numbers)
            if (is_first and not is_unsure) or (is_census and _has_larger_population(plan)):
                is_start = "start" in map(words.ENDS_OF_PERIODS.get, column.words)
                column.role = "start_year" if is_start else "year"
                return
            found[column] = "year"
        elif not (numbers or is_counted) and profile.share(_YEAR_OR_SPAN.fullmatch) > 0.9:
            found.setdefault(column, "period")
        elif profile.values and _is_headed_as_date(column) and not (is_counted or are_across):
            found.setdefault(column, "")
    title = plan.table.short_caption
    years = re.findall(r"\b\d{4}\b", title)
    has_year = len(years) == 1 and re.search(r"(?<![(\d])(?:1[5-9]|20)\d\d(?![-–/)\w])", title)
    is_of_file = not words.OTHER_DATES.isdisjoint(words.singular_words(title))
    titled = years[0] if has_year and not is_of_file else ""
    has_years = any(date_in(column.title)[0].isdecimal() for column in plan.columns)
    if has_years and sorted(found.values()) in _PARTS_OF_YEARS:
        for column, role in found.items():
            column.role = role
    elif list(found.values()) == ["month"] and (year := titled or year_in_name(plan)):
        next(iter(found)).role = "month"
        assume_year(plan, year, "the title says" if titled else "the file is named")
    elif found and not plan.has("as_of"):
        column = next(iter(found))
        text = (
            f"{column.title!r} holds values such as {examples(column)}. Does it date the figures?"
        )
        plan.ask("date", text, _stray_answers(column, found))


def _are_evenly_spaced(years: list[int]) -> bool:
    steps = Counter(later - year for year, later in pairwise(sorted(years)))
    return max(steps.values(), default=0) > 0.7 * steps.total()


def _has_larger_population(plan: TablePlan) -> bool:
    """Then the 1850 under "Census" is no rival count of the same people."""
    sizes = (column.profile.whole_numbers for column in plan.columns if column.is_population)
    return any(numbers and median(numbers) > 5000 for numbers in sizes)


def _is_headed_as_date(column: Column) -> bool:
    """As "Start" and "Report week" are, but not "Days lost" or "Date of birth"."""
    is_plain = set(column.words) <= {*words.DATES, "start", "end", "began", "ended"}
    last = words.written_words(column.title)[-1:]
    is_named = last in (["date"], ["year"], ["month"], ["week"]) and not column.says(
        words.OTHER_DATES
    )
    return bool(column.words) and (is_plain or (is_named and not column.profile.has_fractions))


def _stray_answers(column: Column, found: Dating) -> Iterator[Answer]:
    values, name = list(column.profile.values), column.name
    pieces = {c.name: role for c, role in found.items() if role in DATE_PIECES}
    # Words with no digit may name phases. FY2018 would date nothing.
    are_phases = not found[column] and not any(map(str.isdigit, "".join(values)))
    if found[column].startswith("start"):
        span = {c.name: role for c, role in found.items() if role.startswith(("start", "end"))}
        yield answer("yes", use=span)
    elif found[column] in ("year", "period") or are_phases:
        yield answer("yes", use={name: found[column] or "period"})
    # A town has quarters too.
    if are_phases or (found[column] == "year" and column.index == 0):
        yield answer("no, it names what they are about", use={name: "subject"})
    numbers = column.profile.whole_numbers
    if numbers and all(number in SERIAL_DAYS for number in numbers):
        for epoch, whose in (("1900", "a spreadsheet's"), ("1904", "an old Mac spreadsheet's")):
            yield answer(
                f"yes, as {whose} day numbers", use={name: "period"}, values={"serial": epoch}
            )
    if "month" in pieces.values() and "year" not in pieces.values():
        yield answer("yes, in one year", use=pieces, values={"period": "YEAR"}, blank="YEAR")
    if not found[column] and len(values) <= 3:
        for value in values:
            label, where = f"take the rows with {value}, and date them", (f"{name}={value}",)
            yield answer(label, where=where, values={"period": "DATES"}, blank="DATES")
    if numbers and found[column] == "year":
        yield answer("no, it holds figures", use={name: FIGURES})
    if not found[column].startswith("start"):
        yield answer("it only tells parts apart", use={name: "part"})
    yield answer("no", skip=tuple(each.name for each in found))
