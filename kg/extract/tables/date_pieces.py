"""What one column gives of a date: all of it, an end, or a piece such as its month."""

import re
from statistics import median

from kg.extract.tables import words
from kg.extract.tables.columns import Column
from kg.extract.tables.date_cells import (
    as_century,
    as_date,
    could_be_date,
    is_day,
    month_number,
    shares_of_years,
    short_year,
)
from kg.extract.tables.profiles import MOST
from kg.language.measure_phrases import measures_in

_LARGEST = {"year": 2500, "quarter": 4, "month": 12, "week": 53, "day": 31}
# Columns that together give a date, each with its role.
Dating = dict[Column, str]


def date_piece(column: Column) -> str:
    """What a column would give of a date, by its values and then its header; or ""."""
    profile = column.profile
    said = [words.DATES[word] for word in column.words if word in words.DATES]
    ends = [words.ENDS_OF_PERIODS[word] for word in column.words if word in words.ENDS_OF_PERIODS]
    end = ends[0] if ends else ""
    if column.words == ["value"] or column.says(words.OTHER_CALENDARS):
        return ""
    if column.words == ["century"] and profile.share(as_century) > MOST:
        return "period"
    if not profile.values or (counts_something(column, said) and profile.numeric > MOST):
        return ""
    if said and shares_of_years(profile.values):
        return end or "period"
    numbers = profile.whole_numbers
    if numbers and min(numbers) < 1000 and _is_no_piece(column, said):
        return ""
    unit = next((unit for unit in said if unit != "whole"), "")
    unit = "day" if column.words == ["date", "of", "month"] else unit
    unit = "year" if said == ["whole"] and column.says(words.ERAS) else unit
    # Codes such as -9 and 99 stand for a month that is not known.
    fits = numbers and unit and max(set(numbers) - {99, 999, 9999}, default=0) <= _LARGEST[unit]
    # Under "When", a few early years stand among later ones.
    earliest = median(numbers) if numbers and said == ["whole"] else min(numbers, default=0)
    is_years = earliest >= 1000 and max(numbers) <= _LARGEST["year"]
    # A footnote's mark may be glued to a year. That row is asked about.
    is_years = is_years or (said == ["year"] and earliest >= 1000 and median(numbers) < 2100)
    # The 1458 under "Days since invasion" is no year.
    is_headed = {"year", "whole"} & {*said} or (end and len(column.words) == 1)
    if (is_years and is_headed) or fits:
        unit = "year" if is_years else unit
    elif not numbers and (profile.share(month_number) > 0.9 or (said and lacks_years(column))):
        unit = "month"
    elif unit == "quarter" and profile.share(_is_quarter_or_all) > 0.9:
        unit = "quarter"
    elif numbers:
        # As in 19280114; or 192802, for a week or a month.
        is_compact = said and min(numbers) > (180_000 if {"week", "month"} & {*said} else 10**7)
        # Whatever the header, so many counts would not all read as days.
        are_days = (said or len(profile.values) > 4) and profile.share(is_day) == 1
        return (end or "period") if is_compact or are_days else ""
    elif said or end:
        is_dated = profile.share(could_be_date) > 0.5 and (said or profile.dated > 0.5)
        return (end or "period") if is_dated else ""
    else:
        return "period" if profile.dated > 0.9 and profile.numeric < MOST else ""
    return f"{end}_{unit}" if end and unit in ("year", "month", "day") else unit


def _is_quarter_or_all(cell: str) -> bool:
    return (cell[0] in "Qq" and len(cell) == 2) or words.is_total(cell)


def lacks_years(column: Column) -> bool:
    """Days such as "September 9". "Aug-31" could be a month and its year."""
    profile = column.profile

    def lacks_year(cell: str) -> bool:
        has_month = any(map(month_number, re.findall(r"[^\W\d]+", cell)))
        return has_month and not re.search(r"\d{3}", cell) and bool(as_date(f"{cell} 2000"))

    are_years = all(
        short_year(cell) and not re.fullmatch(r"\w+ \d+", cell) for cell in profile.values
    )
    return profile.share(lacks_year) > 0.8 and not are_years


def _is_no_piece(column: Column, said: list[str]) -> bool:
    """A length of time, as "Weeks reporting" is; a weekday; a yes or no; the count of year2016."""
    if any(len(word) == 4 and word.isdecimal() for word in column.words):
        return True
    # "Days in month" are so many too.
    is_plural = not said or said[0] not in map(
        words.DATES.get, words.written_words(" ".join(column.parts))
    )
    if "?" in column.title and set(column.profile.whole_numbers) <= {0, 1}:
        return True
    is_of_other = said[:2] in (["day", "week"], ["day", "year"]) and "of" in column.words
    return is_plural or is_of_other


def counts_something(column: Column, said: list[str]) -> bool:
    """As "Deaths per year" does, and "Year of death" does not."""
    is_code = column.says(words.CODES) and "year" not in said
    if "per" in column.words or (is_code and column.words[-1] not in ("date", "period")):
        return True
    is_counted = measures_in(words.parted(column.title)) or column.says(words.COUNTED)
    is_dated = "year" in said or (said and not column.profile.whole_numbers)
    return bool(is_counted) and not (is_dated and column.profile.dated > MOST)
