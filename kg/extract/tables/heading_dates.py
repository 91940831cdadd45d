"""Dates in the headers over figures: 1990, deaths_2015, 1/22/20."""

import re
from calendar import month_name
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import pairwise

from kg.extract.tables import words
from kg.extract.tables.columns import Column
from kg.extract.tables.date_cells import (
    as_date,
    in_century,
    month_number,
    second_number,
    usual_century,
    whole_number,
    widened,
)
from kg.extract.tables.date_style import (
    assume_century,
    assume_year,
    settle_style,
    warn_of_fiscal_years,
    year_in_name,
)
from kg.extract.tables.plan import TablePlan, titles
from kg.extract.tables.profiles import is_date
from kg.extract.tables.questions import answer
from kg.extract.tables.row_dates import style_of
from kg.language.date_parts import MONTH_NUMBERS
from kg.language.measure_phrases import measures_in
from kg.language.word_lists import any_of

_YEAR = r"(?:1[1-9]|2[01])\d\d"
_EXPORTED = re.compile(rf"(?:X|Y|YR|FY|year)?[ _]?({_YEAR})(?:\.0| \[YR\d+\])?", re.IGNORECASE)
# Estimated, provisional or revised. A forecast is no count, and is not among these.
_MARKED = re.compile(
    rf"({_YEAR}) ?\(?(?:[epr]|est|prov|rev|estimated?|provisional|preliminary|revised)\.?\)?",
    re.IGNORECASE,
)
_AUTHOR_AND_YEAR = re.compile(rf"([A-Za-z]{{3,}})({_YEAR})[_ ][A-Za-z]")
_NO_AUTHORS = words.DATES.words | words.OWN_DATES | words.FILLER
_ERA_FIRST = re.compile(r"(BCE?|AD|CE)[ _]?(\d{1,5})")
_YEAR_AND_MONTH = re.compile(r"(?:19|20)\d\d(?:0[1-9]|1[0-2])")
_STEP_OF_YEAR = re.compile(r"(?:q|quarter|w|wk|week)[ _]?(\d\d?)", re.IGNORECASE)
_SHORT_YEARS = re.compile(r"(?<![\d.,])(\d\d)(?:[ _-](\d\d))?$")
_STATED_OTHERWISE = re.compile(
    r"\bas of\b|\bper\b(?!.*[-–,] ?\d{4}$)|(?:%|cent|age|share) of (?:the )?\d"
    r"|\$|\b(?:prices|dollars|USD|since)\b",
    re.IGNORECASE,
)
CITATION = re.compile(
    r"\bet al\b|[^\W\d] ?\((?:1[5-9]|20)\d\d[a-z]?(?:[-–]\d+)?\)$|\([A-Z][^()]* \(?\d{4}\)+$"
)


@cache
def _date_among_words() -> re.Pattern[str]:
    name = any_of(MONTH_NUMBERS)
    month = rf"(?:\d\d? )?\b(?:{name}(?: ?[-–] ?| to ))?{name} (?:\d\d?, )?"
    ending = rf"(?:-\d\d){{2}}|(?: ?[-–/] ?| to | ){_YEAR}|[-–/ ]\d\d(?!\d)| ?Q[1-4]|(?<=0)s\b"
    date = rf"(?<![\d,.])((?:{month})?{_YEAR}(?:{ending})?)(?!,?\d)"
    before = r"\bFY ?|\bfiscal (?:year )?|\b\d\d?/\d\d?/"
    return re.compile(rf"(?:\b(?:in|for|during) )?(?:{before})?{date}", re.IGNORECASE)


def date_in(text: str) -> tuple[str, str]:
    """A heading's date as written, and the rest of it."""
    if found := _EXPORTED.fullmatch(text) or _MARKED.fullmatch(text):
        return found[1], ""
    if found := _ERA_FIRST.fullmatch(text):
        return f"{found[2]} {found[1]}", ""
    if is_date(text) or text.lower() in MONTH_NUMBERS or _YEAR_AND_MONTH.fullmatch(text):
        return text, ""
    spaced = words.parted(text)
    dates = list(_date_among_words().finditer(spaced))
    if len(dates) != 1 or _STATED_OTHERWISE.search(spaced):
        return "", text
    rest = f"{spaced[: dates[0].start()]} {spaced[dates[0].end() :]}"
    rest = " ".join(re.sub(r"\(\s*\)", "", rest).split()).strip(" ,-–:")
    return re.sub(r"(?<=\d{4}) (?=\d)", "-", dates[0][1]), rest


def take_heading_dates(plan: TablePlan) -> dict[Column, tuple[str, ...]]:
    """Give each column the period in its heading, and return what is left of each heading."""
    rests = {column: column.parts for column in plan.figures}
    told = plan.corrections.columns_given("period", "part")
    found = {column: split for column in plan.figures if (split := _split(column, plan))}
    found = {c: split for c, split in found.items() if not _cites_a_work(c, found)}
    numbered = {c: n for c in rests if (n := whole_number(c.title)) is not None}
    steps = {c: step for c in rests if (step := _STEP_OF_YEAR.fullmatch(c.title))}
    if [c.role for c in plan.dates] == ["year"] and len(steps) > 2:
        for column, step in steps.items():
            column.fields["period"] = f"{column.title[0].upper()}{step[1]}"
        return rests | dict.fromkeys(steps, ())
    if plan.having("year") and list(numbered.values()) == list(range(1, len(month_name))):
        found = {c: (month_name[n], ()) for c, n in numbered.items() if c.name not in told}
    elif len(found) * 2 > len(rests) or run_on_to_years(list(numbered)):
        # Among years, 1 and -400 are years too.
        found |= {column: (column.title, ()) for column in numbered}
    elif len(found) == 1 or plan.corrections.across in ("source", "measure"):
        found = {c: split for c, split in found.items() if not month_number(split[0])}
    are_months = bool(found) and all(
        written.lower() in MONTH_NUMBERS for written, _ in found.values()
    )
    dated_by = plan.dates
    # The year in which a war began does not date its "Deaths in 1912".
    is_only_start = all(column.role.startswith("start") for column in dated_by)
    headed = {written for written, _ in found.values()}
    # Beside several years in the headers, one year for every row is that of the edition.
    is_told = any(column.name in plan.corrections.use for column in dated_by)
    is_one_year = [c.role for c in dated_by] == ["year"] and plan.variety(dated_by) == 1
    are_all_dated = len(headed) > 1 and len(found) == len(rests) and plan.height > 1
    if is_one_year and are_all_dated and not (is_told or are_months):
        dated_by.pop().leave_out("the headers date the figures")
    elif _lack_years(dated_by, headed):
        for column in rests.keys() - found.keys():
            column.leave_out("no year dates it")
            column.doubts["period"] = "is left out, since its year is not known."
    elif not (is_only_start or are_months):
        # Beside rows of 1982, fatal1517 is a band of ages.
        years = [year for column in plan.having("year") for year in column.profile.whole_numbers]
        near = range(min(years, default=0) - 50, max(years, default=9999) + 50)
        is_near = any(not text.isdecimal() or int(text) in near for text in headed)
        if len(headed) > 1 and is_near and not plan.corrections.columns:
            _ask_which_dates(plan, dated_by, list(found))
        return rests
    if plan.corrections.across in ("source", "measure") and any(r for _, r in found.values()):
        return rests
    settle_style(plan, {written for written, _ in found.values()})
    lack_year = are_months and not (dated_by or "period" in plan.stated)
    if lack_year and (named := year_in_name(plan)):
        assume_year(plan, named, "the file is named")
    elif lack_year:
        year = answer("this year", values={"period": "YEAR"}, blank="YEAR")
        plan.ask("date", f"{titles(list(found))} are months. Of which year?", [year])
    role = "as_of" if plan.corrections.across == "as_of" else "period"
    are_decades = any(re.fullmatch(r"\d\d[1-9]0s", written) for written, _ in found.values())
    style = replace(style_of(plan.stated), second_number=second_number(headed, says_week=False))
    for column, (written, rest) in found.items():
        if are_decades and re.fullmatch(r"\d{4}s", written):
            written = widened(written[:4], "decade")
        if are_months and not dated_by:
            date = as_date(f"{written} {plan.stated.get('period', '')}") or written
        else:
            date = written if are_months else as_date(written, style)
        if date or plan.is_asking("century", "date-order"):
            counted_on = date.removeprefix("as of ")
            column.fields[role if counted_on == date else "as_of"] = counted_on or written
            if _MARKED.fullmatch(column.title) and not plan.has("note"):
                column.fields["note"] = column.title
            rests[column] = rest
    _keep_last_readings(plan, rests)
    if fiscal := [c for c in found if c.name not in told and c.says(words.FISCAL)]:
        warn_of_fiscal_years(plan, fiscal, fiscal[0].setting("period", "DATE to DATE"))
    return {column: rests[column] for column in plan.figures} | _take_short_years(plan, told)


def run_on_to_years(columns: list[Column]) -> list[Column]:
    """Those headed by rising numbers, if several are years: 800 and 900, before 1000 and 1200."""
    numbered = {c: n for c in columns if (n := whole_number(c.title)) is not None}
    is_rising = list(numbered.values()) == sorted(numbered.values())
    return list(numbered) if is_rising and sum(is_date(c.title) for c in numbered) > 1 else []


def _cites_a_work(column: Column, dated: Iterable[Column]) -> bool:
    """As reed2005_deaths does. In a series, its first word would have other years."""
    if not (found := _AUTHOR_AND_YEAR.match(column.title)):
        return False
    word = found[1].lower()
    is_known = words.is_measurable(word) or bool(measures_in(words.SHORT_FORMS.get(word, word)))
    is_known = is_known or word in _NO_AUTHORS
    years = {m[2] for c in dated if (m := _AUTHOR_AND_YEAR.match(c.title)) and m[1] == found[1]}
    return not is_known and len(years) == 1


def _lack_years(dated_by: list[Column], headed: set[str]) -> bool:
    """Months or weeks down the side, under headers that are years."""
    are_parts = set() < {column.role for column in dated_by} <= {"quarter", "month", "week", "day"}
    return are_parts and bool(headed) and all(re.fullmatch(_YEAR, written) for written in headed)


def _keep_last_readings(plan: TablePlan, rests: dict[Column, tuple[str, ...]]) -> None:
    """Of a total that is read several times a day, the last reading stands for the day."""
    timed = [c for c in plan.figures if ":" in c.title and "period" in c.fields and not rests[c]]
    if plan.corrections.columns or any(
        a.profile.total > 1.1 * b.profile.total for a, b in pairwise(timed)
    ):
        return
    for column, later in pairwise(timed):
        if column.fields == later.fields:
            column.leave_out(f"{later.title!r} is a later reading of its day")


def _split(column: Column, plan: TablePlan) -> tuple[str, tuple[str, ...]] | None:
    title = " ".join(column.parts)
    if is_citation(title, plan):
        return None
    if is_date(title) and not _MARKED.fullmatch(title):
        return title, ()
    for place, part in enumerate(column.parts):
        written, rest = date_in(part)
        if written:
            parts = (*column.parts[:place], rest, *column.parts[place + 1 :])
            return written, tuple(filter(None, parts))
    return None


def is_citation(title: str, plan: TablePlan) -> bool:
    """Such as "Reed (1990)", but not "Deaths (1990)" or "France (1990)"."""
    before, _, bracket = (text.strip(" )") for text in title.partition("("))
    if not CITATION.search(title) or (is_date(bracket) and bracket[0].isalpha()):
        return False
    is_counted = plan.lexicon.mentions(before) or words.is_measurable(before.rpartition(" ")[2])
    is_named = plan.lexicon.party(before) or words.is_country(before)
    return not (bracket[:1].isdigit() and (is_counted or is_named))


def _ask_which_dates(plan: TablePlan, dated_by: list[Column], headed: list[Column]) -> None:
    if plan.corrections.across or any(c.name in plan.corrections.use for c in dated_by):
        return
    plan.ask(
        "date",
        f"Both the rows and headers such as {titles(headed, 2)} have dates. Which are meant?",
        [
            answer("the headers", across="period"),
            answer(f"the rows, by {titles(dated_by)}", use={c.name: c.role for c in dated_by}),
        ],
    )


def _take_short_years(plan: TablePlan, told: set[str]) -> dict[Column, tuple[str, ...]]:
    """The 85_99 of deaths_85_99 may be years or ages; so may those of deaths_15 and deaths_16."""
    found = _with_short_years([c for c in plan.figures if "period" not in c.fields])
    if not found or plan.corrections.across or any(c.name in told for c in found):
        return {}
    spans = list(dict.fromkeys(short.groups("") for short in found.values()))
    # Ages would not go on from 99 to 00.
    wraps = any(one[1] == "99" and other[0] == "00" for one, other in pairwise(spans))
    usual = usual_century(int(year) for span in spans for year in span if year)
    if wraps and usual and "century" not in plan.stated:
        assume_century(plan, usual, next(iter(found)).title)
    if (century := style_of(plan.stated).century) is None:
        text = f"What do the numbers in {titles(list(found), 2)} stand for?"
        answers = [
            answer(f"years between {first} and {first + 99}", values={"century": str(first)})
            for first in (1950, 1900, 1800)
        ]
        plan.ask("century", text, [*answers, answer("ages, or other classes", across="measure")])
        return {}
    for column, short in found.items():
        years = (in_century(int(year), century) for year in short.groups() if year)
        column.fields["period"] = " to ".join(map(str, years))
    return {column: (column.title[: short.start()].strip("_ "),) for column, short in found.items()}


def _with_short_years(columns: list[Column]) -> dict[Column, re.Match[str]]:
    """A lone number counts only after a count's name, and where another header differs by it."""
    found = {c: short for c in columns if (short := _SHORT_YEARS.search(c.title))}
    stems = {column: column.title[: short.start()] for column, short in found.items()}
    uses = Counter(stems.values())

    def may_be_year(column: Column) -> bool:
        said = words.singular_words(stems[column])
        is_sorted = not (words.BREAKDOWNS | words.BOUND.keys()).isdisjoint(said)
        is_limit = not {"under", "over", "aged", "within", "top"}.isdisjoint(said)
        return uses[stems[column]] > 1 and bool(said) and not (is_sorted or is_limit)

    return {column: short for column, short in found.items() if short[2] or may_be_year(column)}
