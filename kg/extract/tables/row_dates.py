"""A row's date, put together from the columns that give it."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from itertools import chain

from kg.extract.tables import words
from kg.extract.tables.columns import Column
from kg.extract.tables.date_cells import (
    DateStyle,
    as_century,
    as_date,
    date_text,
    in_year,
    month_number,
    period_of,
    second_number,
    week_text,
    whole_number,
    widened,
)
from kg.formats.tables.footnotes import plain_name
from kg.formats.tables.grid import Row
from kg.language.date_parts import MONTHS_IN_YEAR, month_name
from kg.model.names import fold

# Where a year is expected, these stand for one that is not known.
_NO_YEAR = (-7, -8, -9, -99, -999, -9999, 9999)
# It has a 29 February and a 53rd week.
_LONGEST_YEAR = "2020"
FREQUENCIES = ("weekly", "monthly", "quarterly")
_YEAR = re.compile(r"\b\d{4}\b")


def style_of(stated: Mapping[str, str]) -> DateStyle:
    century = stated.get("century")
    order, serial = stated.get("date_order", ""), stated.get("serial", "")
    zero = stated.get("years") == "astronomical"
    return DateStyle(order, int(century) if century else None, serial=serial, has_year_zero=zero)


def counts_from_zero(months: Column) -> bool:
    """Some programs number January 0. Where 0 stands for unknown, there is a month 12."""
    return set(months.profile.whole_numbers) == set(range(MONTHS_IN_YEAR))


class RowDates:
    def __init__(
        self,
        roles: Mapping[Column, str],
        stated: Mapping[str, str],
        renamed: Mapping[str, str] | None = None,
        *,
        years_across: bool = False,
    ) -> None:
        """With `years_across` the headers have the years, and a row has a part of one."""
        self._years_across = years_across
        self._columns = defaultdict(list)
        years = [column for column, role in roles.items() if role == "year"]
        decades = [c.index for c in years if c.says({"decade"}) and years[1:]]
        for column, role in roles.items():
            self._columns["decade" if column.index in decades else role].append(column.index)
        self._roles = roles
        self._indexes = [column.index for column in roles]
        seconds = (second_number(c.profile.values, says_week=c.says({"week"})) for c in roles)
        self._style = replace(style_of(stated), second_number=max(seconds, default=""))
        self._are_centuries = [column.words for column in roles] == [["century"]]
        self._year = stated.get("period", "")
        self._renamed = renamed or {}
        self._read: dict[tuple[str, ...], str | None] = {}

    def of(self, row: Row, order: str = "") -> str | None:
        """Empty if the row gives no date, and None if it gives one that cannot be read."""
        key = (order, *map(row.cell, self._indexes))
        if key not in self._read:
            style = replace(self._style, order=order) if order else self._style
            self._read[key] = self._date(row, style)
        return self._read[key]

    def _cells(self, row: Row, role: str) -> list[str]:
        texts = (plain_name(row.cell(index)) for index in self._columns[role])
        return ["" if words.is_blank(t) else self._renamed.get(fold(t), t) for t in texts]

    def _date(self, row: Row, style: DateStyle) -> str | None:
        if whole := " ".join(filter(None, self._cells(row, "period"))):
            whole = (self._are_centuries and as_century(whole)) or whole
            # Words with no digit name a phase, such as "first day".
            is_phase = not any(map(str.isdigit, whole)) and period_of(whole)
            is_unknown = whole.lower() in ("unknown", "?")
            return "" if is_unknown else whole if is_phase else as_date(whole, style) or None
        starts, ends = self._ends(row, "start", style), self._ends(row, "end", style)
        if not (starts or ends):
            found = self._from_pieces(row, "", style)
            decades = (widened(as_date(cell), "decade") for cell in self._cells(row, "decade"))
            return found[0] if found else next(decades, "")
        if starts and starts[0] is None:
            return None
        # A war that broke out again ends with its last spell.
        start, end = starts[0] if starts else "", ends[-1] if ends else ""
        if start and not end and not self._goes_on(row):
            return start
        text = f"{start} to {end}" if start and end else f"from {start}" if start else f"to {end}"
        return start if start == end else text if period_of(text) else None

    @cached_property
    def _codes(self) -> set[int]:
        """In a series that has 10 BC, -9 is the year after."""
        columns = (column for column, role in self._roles.items() if role.endswith("year"))
        years = {year for column in columns for year in column.profile.whole_numbers}
        years.difference_update(_NO_YEAR)
        return {code for code in _NO_YEAR if years.isdisjoint(range(code - 2, code + 3))}

    @cached_property
    def _months_repeat_years(self) -> bool:
        """Where every "Mar 21" stands beside 2021, the 21 is no day."""
        years, months = (
            next((c.profile.cells for c, role in self._roles.items() if role == wanted), [])
            for wanted in ("year", "month")
        )
        pairs = {pair for pair in zip(years, months, strict=False) if all(pair)}
        return len(pairs) > 1 and all(year[2:4] == month[-2:] for year, month in pairs)

    @cached_property
    def _months_start_at_zero(self) -> bool:
        return any(role == "month" and counts_from_zero(c) for c, role in self._roles.items())

    def _goes_on(self, row: Row) -> bool:
        """An end that is "present" or -7 has not come. One left empty is only not given."""
        cells = (*self._cells(row, "end"), *self._cells(row, "end_year"))
        is_said = any(cell.lower() in words.ONGOING for cell in cells)
        return is_said or not cells or self._last_for_years

    @cached_property
    def _last_for_years(self) -> bool:
        """Among wars, the one with no end is still being fought. Among floods, it took a day."""
        starts, ends = (
            next((c.profile.cells for c, role in self._roles.items() if role in roles), [])
            for roles in (("start", "start_year"), ("end", "end_year"))
        )
        years = (_YEAR.findall(f"{start} {end}") for start, end in zip(starts, ends, strict=False))
        spans = [first != last for first, last in (found for found in years if len(found) == 2)]
        return sum(spans) * 2 > len(spans)

    def _ends(self, row: Row, end: str, style: DateStyle) -> list[str | None]:
        wholes = [as_date(cell, style) or None for cell in self._cells(row, end) if cell]
        return wholes or self._from_pieces(row, f"{end}_", style)

    def _from_pieces(self, row: Row, prefix: str, style: DateStyle) -> list[str | None]:
        years, months, days = (self._cells(row, prefix + unit) for unit in ("year", "month", "day"))
        if not (years or prefix) and self._years_across:
            return [self._part_of_year(row)]
        if not years and months:
            years = self._cells(row, "year") or [self._year]
        found: list[str | None] = []
        for place, cell in enumerate(years):
            year = whole_number(cell)
            year = -abs(year) if year and self._is_before_era(row, prefix) else year
            # An end may be unknown, but a month without its year is a date thrown away.
            lacks_year = any(months) and not (prefix and self._columns[f"{prefix}year"])
            if year is None and (cell or lacks_year):
                found.append(as_date(cell, style) or None)
            elif year is not None and year not in self._codes:
                month, day = (cells[place] if cells[place:] else "" for cells in (months, days))
                found.append(self._within(style.year(year), month, day, row))
        return found

    def _part_of_year(self, row: Row) -> str | None:
        month, day, week, quarter = (
            "".join(self._cells(row, role)[:1]) for role in ("month", "day", "week", "quarter")
        )
        month = month_name(number) if (number := month_number(month)) else month
        step = f"W{week}" if week else quarter and f"Q{quarter.lstrip('Qq')}"
        part = f"{day} {month}".strip() if month else step
        return part if part and in_year(part, _LONGEST_YEAR) else None

    def _is_before_era(self, row: Row, prefix: str) -> bool:
        """By a header such as "Year (BC)", or by a column of eras."""
        headers = (c.words for c, role in self._roles.items() if role == f"{prefix}year")
        said = {
            *chain(*headers),
            *(cell.lower().replace(".", "") for cell in self._cells(row, "era")),
        }
        return bool(said & words.BEFORE_ERA) and not said & words.IN_ERA

    def _within(self, year: int, month: str, day: str, row: Row) -> str | None:
        frequency = "".join(self._cells(row, "frequency")).lower()
        step = "".join(self._cells(row, "week"))
        if frequency == "quarterly":
            return as_date(f"{year} Q{step}") or None
        if self._months_start_at_zero and (count := whole_number(month)) is not None:
            month = str(count + 1)
        if number := month_number(step if frequency == "monthly" else month):
            day_number = whole_number(day) or 0
            exact = date_text(year, number, day_number if 0 < day_number <= 31 else None)
            # A 29 February in a common year still tells its month.
            return exact if period_of(exact) else date_text(year, number)
        if self._months_repeat_years and (number := month_number(month[:-2].strip(" .-'’"))):
            return date_text(year, number)
        if any(map(str.isalpha, month)) and (within := as_date(f"{month} {year}")):
            return within
        for week in (n for n in map(whole_number, self._cells(row, "week")) if n is not None):
            return week_text(year, week) or None
        for quarter in (q for q in self._cells(row, "quarter") if q and not words.is_total(q)):
            return as_date(f"{year} Q{quarter.lstrip('Qq')}") or None
        return as_date(date_text(year)) or None
