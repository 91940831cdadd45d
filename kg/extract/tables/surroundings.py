"""What a table's title and footer say of its figures, and the measure of a column that has none."""

import re
from itertools import islice

from kg.extract.tables import words
from kg.extract.tables.columns import Column
from kg.extract.tables.corrections import PERIOD_ROLES
from kg.extract.tables.date_cells import as_date
from kg.extract.tables.date_style import day_in_name, years_in_name
from kg.extract.tables.heading_dates import date_in
from kg.extract.tables.headings import Heading
from kg.extract.tables.name_columns import name_columns
from kg.extract.tables.plan import TablePlan, examples, titles
from kg.extract.tables.profiles import is_date
from kg.extract.tables.questions import answer
from kg.extract.tables.ranges import join_bare_bounds
from kg.extract.tables.scales import rate_in, scales_in_prose
from kg.extract.tables.titled_groups import find_whose_by_title
from kg.extract.tables.titled_measures import measure_in_title, rate_in_title
from kg.extract.tables.totals import measure_of_total
from kg.language.measure_phrases import measures_in
from kg.model.units import PERCENT

_LARGEST_RATE = 1000
_LARGEST_BASE = 100_000
_OF_THE_FILE = words.OTHER_DATES | words.COUNTED_ON
_DATED_TITLE = re.compile(r"(?:\b(?P<as_of>[Aa]s of) |, (?=\d))(?P<date>[^()]{0,40}\d{4})\)?$")
_LABELLED_DATE = re.compile(
    r"(?:^|; )(?:year|(?:reference |time )?period|time frame): ([^;]{4,40})(?:;|$)", re.IGNORECASE
)


def read_surroundings(plan: TablePlan, headings: dict[Column, Heading]) -> None:
    table = plan.table
    around = "; ".join(filter(None, [table.caption[:600], table.footer[:600]]))
    counts = [column for column in plan.figures if not headings[column].is_rate]
    scaling = [said for said in around.split("; ") if scales_in_prose(said)]
    scaling += re.findall(r"\bin (?:thousands|millions)\b", table.file_words)
    scales = scales_in_prose("; ".join(scaling))
    if scales and not any(column.scale for column in counts) and "scale" not in plan.stated:
        clauses = [said for said in re.split(r"[;()]", around) if scales_in_prose(said)]
        for column in _spoken_of(counts, clauses) or _spoken_of(counts, scaling) or counts:
            column.scale = min(scales)
            column.doubts["scale"] = (
                f"is read in {column.scale}, as the title, footer or name says. If it is not, use "
                f"{column.setting('scale', '')}."
            )
        if len(scales) > 1:
            answers = (answer(scale, values={"scale": scale}) for scale in sorted(scales))
            plan.ask("scale", "The title and footer name several scales. Which holds?", answers)
    if len(counts) == len(plan.figures) and (rate := rate_in(around)):
        _take_as_rates(plan, rate)
    elif len(counts) == len(plan.figures):
        _ask_if_named_for_rates(plan)
    find_whose_by_title(plan)
    is_dated = plan.having(*PERIOD_ROLES, "as_of") or {"period", "as_of"} & plan.stated.keys()
    if not is_dated and sum("period" in c.fields for c in plan.figures) * 2 < len(plan.figures):
        _date_from_title(plan)
        _warn_if_named_for_date(plan)


def _spoken_of(columns: list[Column], notes: list[str]) -> list[Column]:
    """A note that population is in thousands says nothing of the deaths beside it."""
    note = " ".join(notes)
    said = {word for word in words.singular_words(note) if words.is_measurable(word)}
    said |= {note[found.start : found.end].lower().rstrip("s") for found in measures_in(note)}
    return [column for column in columns if column.says(said - words.FILLER)]


def _take_as_rates(plan: TablePlan, rate: str) -> None:
    if "measure" in plan.stated or plan.corrections.columns:
        return
    named = [column for column in plan.figures if column.fields.get("measure")]
    plain = {column.name: column.fields["measure"] for column in named}
    for column in named:
        column.fields["measure"] = f"{_undated_title(column)} {rate}"
        column.fields |= {"unit": PERCENT} if "%" in rate else {}
        column.is_new_measure = True
    if len(named) > 1 and any(max(c.profile.whole_numbers, default=0) > 1000 for c in named):
        rates = {column.name: column.fields["measure"] for column in named}
        answers = [answer("rates", columns=rates), answer("counts", columns=plain)]
        plan.ask("rate", f"The title says {rate!r}. What are {titles(named)}?", answers)


def _undated_title(column: Column) -> str:
    """So that the columns for each year are of one measure."""
    rest = date_in(column.title)[1] if "period" in column.fields else ""
    return words.parted(rest or column.title)


def _ask_if_named_for_rates(plan: TablePlan) -> None:
    name = re.sub(r"[-_]", " ", plan.table.file_stem)
    # Columns that are headed as rates account for the name.
    is_named = (words.RATE.search(name) or rate_in(name)) and not any(
        rate_in(column.title) for column in plan.columns
    )
    is_told = plan.has("measure") or plan.corrections.columns or plan.corrections.by_column()
    named = [column for column in plan.figures if column.fields.get("measure")]
    # With one column of figures, the name can be of no other.
    limit = _LARGEST_RATE if plan.figures[1:] else _LARGEST_BASE
    is_small = all(max(c.profile.numbers.values(), default=0) < limit for c in named)
    if not (is_named and named and is_small) or is_told or plan.is_draft:
        return
    if all(column.profile.has_fractions for column in named):
        for column in named:
            column.fields["measure"] = f"{_undated_title(column)} ({name})"
            column.is_new_measure = True
    else:
        rates = {column.name: f"{words.parted(column.title)} (rate)" for column in named}
        plain = {column.name: column.fields["measure"] for column in named}
        answers = [answer("rates or shares", columns=rates), answer("counts", columns=plain)]
        plan.ask("rate", f"The file is named {name!r}. What are {titles(named)}?", answers)


def _date_from_title(plan: TablePlan) -> None:
    """A sheet named 2019, or "Deaths in 2019". Years over a list of events date none."""
    table = plan.table
    if (labelled := _LABELLED_DATE.search(table.caption)) and (date := as_date(labelled[1])):
        _assume_period(plan, date)
        return
    written = table.grid.name if is_date(table.grid.name) else date_in(table.short_caption)[0]
    if found := _DATED_TITLE.search(table.short_caption):
        if found["as_of"] and (counted_on := as_date(found["date"])):
            plan.stated["as_of"] = counted_on
            return
        written = written or found["date"]
    said = words.singular_words(table.short_caption)
    is_cited = f"({written})" in table.caption or any(word in _OF_THE_FILE for word in said)
    is_span = re.search(r"\d{4}\D+\d\d", written)
    is_of_events = any(c.says(words.EVENTS) for c in plan.having("subject"))
    if (date := as_date(written)) and not (is_span and is_of_events):
        if is_cited and written != table.grid.name:
            answers = [answer("yes", values={"period": date}), answer("no", values={"period": ""})]
            plan.ask("date", f"Are the figures those of {written}, as in the title?", answers)
        else:
            _assume_period(plan, date)


def _assume_period(plan: TablePlan, date: str) -> None:
    plan.stated["period"] = date
    advice = "If not, use --set period=."
    plan.warn("guess", f"The figures are dated {date}, as the title says. {advice}")


def _warn_if_named_for_date(plan: TablePlan) -> None:
    """The year of towns_2019.csv may be that of its figures, or only of its edition."""
    said = (plan.stated, *(column.fields for column in plan.figures))
    is_dated = any(fields.keys() & {"period", "as_of"} for fields in said)
    if (year := years_in_name(plan)) and not is_dated:
        advice = f"If they are those of {year}, as the file is named, use --set period={year}."
        if day := day_in_name(plan):
            advice = f"If they are totals to {day}, as the file is named, use --set as_of={day}."
        plan.warn("guess", f"The figures have no date. {advice}")


def find_missing_measures(plan: TablePlan, headings: dict[Column, Heading]) -> None:
    """The last resorts: the columns that add up to this one, the title, and a question."""
    if plan.has("measure"):
        return
    known = [column for column in plan.figures if column.fields.get("measure")]
    # Among cells such as "9 killed", a bare 40 would be lost. A draft may pass it over.
    is_strict = not plan.is_draft
    lacking = [
        column
        for column in plan.figures
        if column not in known
        if column.profile.names_measures <= 0.3 or (is_strict and column.profile.numbers)
    ]
    title = plan.table.short_caption
    titled = measure_in_title(title, plan.lexicon) if lacking else ""
    if lacking and not (titled or known) and all(c.profile.has_fractions for c in lacking):
        titled = rate_in_title(title, plan.lexicon)
    # With a column of its own for the rate, the title's rate is not that of the counts.
    has_rates = any(heading.is_rate for heading in headings.values())
    if titled and not has_rates and (rate := rate_in(f"{title}; {plan.table.footer}")):
        titled = f"{titled} {rate}"
    # Beside a total that does not say what it counts, nor do "Civilians".
    has_bare_total = any(c.says(words.TOTAL) and c not in known for c in plan.figures)
    for column in sorted(lacking, key=lambda column: column.bound != "best"):
        if column.fields.get("measure"):
            lacking.remove(column)
            continue
        measure, why, label = titled, "from the title", headings[column].label
        if not (measure or known or column.profile.has_fractions) and _describes_deaths(plan):
            measure, why = "dead", "since the other columns describe deaths"
        is_own = words.names_people(label.rpartition(" ")[2]) or (
            known and words.is_countable(label)
        )
        is_whole = headings[column].is_total or column.bound == "best"
        if is_whole and known:
            measure = measure_of_total(column, known, plan.table, plan.lexicon)
            why = "since the columns beside it add up to it"
        if measure:
            column.fields["measure"] = measure
            column.doubts["measure"] = (
                f"is read as {measure!r}, {why}. If it is not, use {column.setting('measure')}."
            )
            join_bare_bounds(plan, headings)
        elif is_own and not (is_whole or has_bare_total):
            column.fields.pop("party", None)
            column.doubts.pop("party", None)
            if column.fields.get("part") == label:
                del column.fields["part"]
            column.fields["measure"], column.is_new_measure = label, True
        elif is_strict and (_is_largest(column, known) or not headings[column].is_total):
            continue
        elif known and (headings[column].is_total or column.fields.keys() - {"period"}):
            column.leave_out("it does not say what it counts")
            column.doubts["measure"] = (
                f"does not say what it counts, and is left out. Use {column.setting('measure')}."
            )
        else:
            continue
        lacking.remove(column)
    if lacking and not plan.is_asking("headers"):
        values = {f"{c.name}:measure": "NAME" for c in lacking} if known else {"measure": "NAME"}
        answers = [answer("this, such as dead or population", values=values, blank="NAME")]
        if known:
            answers.append(answer("leave them out", skip=tuple(column.name for column in lacking)))
        else:
            kinds = (c for c in name_columns(plan) if 1 < len(c.profile.values) <= plan.height / 2)
            answers += (
                answer(f"what {c.title!r} names, such as {examples(c)}", use={c.name: "measure"})
                for c in islice(kinds, 3)
            )
        plan.ask("measure", f"What do the figures under {titles(lacking)} count?", answers)


def _describes_deaths(plan: TablePlan) -> bool:
    """As "Cause of death" does, beside a lone "Count"."""
    is_lone = len(plan.figures) == 1 and set(plan.figures[0].words) <= words.FILLER - {"value"}
    return is_lone and any(column.words[-2:] == ["of", "death"] for column in plan.columns)


def _is_largest(total: Column, known: list[Column]) -> bool:
    """Then it may be the table's main count, which is not left out unasked."""
    tolls = (c for c in known if not (c.is_new_measure or c.says(words.STOCKS)))
    return all(total.profile.total >= column.profile.total for column in tolls)
