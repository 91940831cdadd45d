"""The roles that the user gives to columns, and those that a column's values give away."""

import re

from kg.extract.tables import words
from kg.extract.tables.columns import FIGURES, LABELLED, SKIPPED, Column
from kg.extract.tables.corrections import ROW_FIELDS
from kg.extract.tables.heading_dates import CITATION
from kg.extract.tables.headings import read_heading
from kg.extract.tables.layout import SECTION
from kg.extract.tables.plan import TablePlan
from kg.extract.tables.profiles import MOST, is_date
from kg.extract.tables.row_words import (
    POWERS_OF_TEN,
    are_bounds,
    bound_in,
    names_its_bound,
    qualifier_of,
    rate_of,
)
from kg.extract.tables.scales import scale_in
from kg.language.measure_phrases import measures_in
from kg.model.claims import BASES, HEDGES, read_rating
from kg.model.fields import NUMBER_CONVENTIONS
from kg.model.names import fold

_FIELD_NAMED = {fold(name): name for name in ROW_FIELDS if name not in ("period", "as_of")}
_ONE_IN_SO_MANY = re.compile(r"[\d,.]+ (?:in|of|per) \d")
# "Under $1 million" is a size of loss, and no scale.
_AMOUNT = re.compile(r"(?<!per )(?<![\d,.])\d[\d,.]* (?:thousand|[mb]illion)", re.IGNORECASE)
_CHOICES = {"numbers": NUMBER_CONVENTIONS, "basis": BASES, "hedge": HEDGES}


def take_corrections(plan: TablePlan) -> None:
    corrections, table = plan.corrections, plan.table
    for name, measure in corrections.columns.items():
        for column in figure_columns(plan, name, "--column"):
            column.role = FIGURES
            column.fields["measure"] = measure
    for name, _, _ in corrections.by_column():
        for column in figure_columns(plan, name, "--set"):
            column.role = FIGURES
    named = [(name, role, "--use") for name, role in corrections.use.items()]
    named += [
        (corrections.subject, "subject", "--subject"),
        (corrections.party, "party", "--party"),
    ]
    for name, role, flag in named:
        if name:
            plan.columns[table.column_named(name, flag)].role = role
    for name in corrections.skip:
        for index in table.columns_named(name) or [table.column_named(name, "--skip")]:
            plan.columns[index].leave_out(SKIPPED)


def figure_columns(plan: TablePlan, name: str, flag: str) -> list[Column]:
    """`killed` also names the pair killed_min and killed_max."""
    found = [plan.columns[index] for index in plan.table.columns_named(name)] or [
        column
        for column in plan.columns
        if fold(read_heading(column.parts, plan.lexicon).label) == fold(name)
    ]
    if not found:
        raise plan.table.no_such_column(name, flag)
    return found


def find_row_fields(plan: TablePlan) -> None:
    """Columns of sources, notes, measures, scales and qualifiers."""
    # A column that is headed as one of measures has the first claim to be it.
    for column in sorted(plan.undecided(), key=lambda c: not c.says({"indicator"})):
        if column.parts == SECTION or not column.profile.values:
            continue
        if _is_labelled(column, plan):
            column.leave_out(LABELLED)
            continue
        role = _role_of(column, plan)
        if role in ("note", "qualifier", "unit") or not plan.has(role):
            column.role = role
    # With no column of their names, the codes of the indicators name them.
    coded = (c for c in plan.undecided() if c.says({"indicator", "serie"}) and c.says(words.CODES))
    if not plan.has("measure") and (
        found := next((c for c in coded if c.profile.holds_names), None)
    ):
        found.role = "measure"


def _role_of(column: Column, plan: TablePlan) -> str:
    named = _by_name(column, plan)
    if named == "subject" and _is_of_statistics(plan):
        named = "part" if any(_by_name(c, plan) == "measure" for c in plan.columns) else "measure"
    role = named if named == "subject" else _by_values(column, plan) or named
    # "Homicides (per 100,000)" is what an indicator counts, and no mere unit.
    if (named, role) == ("measure", "unit") and column.profile.share(_counts_at_a_rate) > MOST:
        role = named
    # Beside an indicator, a "Measure" is how it is counted.
    is_how = column.words == ["measure"] or column.says({"unit"})
    if role == "measure" and is_how and plan.having("measure"):
        role = "unit"
    # Beside "Killed", a note such as "Heavy losses" does not say what is counted.
    if named == "note" and role == "measure" and _headers_name_measures(plan):
        role = named
    if role == "source" and "source" in plan.stated:
        role = "credits"
    return role


def _is_labelled(codes: Column, plan: TablePlan) -> bool:
    """As "STATISTIC" is by "Statistic label", or "UNIT_MEASURE" by "Unit of measure"."""
    for after in plan.columns[codes.index + 1 : codes.index + 2]:
        is_twin = {*after.words} - words.PREPOSITIONS == {*codes.words}
        is_twin = is_twin and codes.title.isupper() and not after.title.isupper()
        is_label = is_twin or after.words == [*codes.words, "label"]
        is_label = is_label and after.profile.holds_names and after.is_free
        if is_label and plan.variety([codes]) == plan.variety([codes, after]):
            return True
    return False


def _is_of_statistics(plan: TablePlan) -> bool:
    """With a country, a time and a value in each row, a "Subject" is a topic."""
    said = [column.words for column in plan.columns]
    has_countries = any(column.profile.countries > 0.5 for column in plan.undecided_names())
    return has_countries and ["value"] in said and ["time"] in said


def _counts_at_a_rate(cell: str) -> bool:
    return words.is_countable(re.split(r"\(|\bper\b", cell, flags=re.IGNORECASE)[0])


def _by_values(column: Column, plan: TablePlan) -> str:
    profile = column.profile
    if column.says({"mult", "multiplier", "power"}) and profile.holds_only(POWERS_OF_TEN):
        return "scale"
    if not profile.holds_names:
        return ""
    # Under another header, low and high may be grades. A draft's claim quotes only one row.
    is_estimate = column.says({"estimate", "bound"}) or profile.share(names_its_bound) > MOST
    # With "Deaths, low estimate", the rest of the cell is a measure.
    in_rests = (measures_in(bound_in(cell)[1]) for cell in profile.sample)
    if is_estimate and are_bounds(profile.values) and not (plan.is_draft or any(in_rests)):
        return "bound"
    if len(profile.values) < 12 and all(qualifier_of(cell) is not None for cell in profile.values):
        is_hedge = any(map(qualifier_of, profile.values)) and not column.says(words.CONDITIONS)
        return "qualifier" if is_hedge else ""
    if (
        len(profile.values) > 60
        or profile.holds_prose
        or profile.share(lambda cell: cell.endswith(".") and cell.count(" ") > 1) > 0.5
        or profile.share(_ONE_IN_SO_MANY.match) > 0.5
    ):
        return ""
    is_unit = column.says({"unit", "scale", "metric"})
    # Figures among many an "Unknown" are still figures, though some say "40% of population".
    if profile.numeric and profile.figures > 0.8 and not is_unit:
        return ""
    named = [cell for cell in profile.values if cell.lower() not in words.TOTAL]
    measures = [cell for cell in named if measures_in(words.parted(cell), plan.lexicon.corpus)]
    # The "Police Forces" under "Actor" are no strength.
    are_names = column.says(
        words.EVENTS | words.BREAKDOWNS | words.PARTY | words.PARTY_OR_PLACE - {"unit"}
    )
    counted = [cell for cell in named if cell in measures or words.is_countable(cell)]
    # But those of a "Type of event" may all be things that are counted.
    are_kinds = column.says(words.SORTS) and counted == named
    are_names = are_names and not are_kinds
    # Beside "n events", a "Type of event" of accidents or fatalities says what each row counts.
    is_sorted = are_kinds and column.says({"event"})
    if measures and not (are_names or is_sorted) and _headers_name_measures(plan):
        # Then a headline that tells of the dead only describes its row.
        counted = [cell for cell in measures if len(cell.split()) < 4]
    if any(c.profile.names_measures > MOST for c in plan.columns if c is not column):
        # Beside "9 killed", "Red forces" says whose they are, and is no strength.
        counted = [cell for cell in counted if plan.lexicon.whole_measure(cell)]
    has_value = any(_is_bare_value(c) and c.profile.numbers for c in plan.columns)
    is_counted = measures or (has_value and column.profile.share(_tells_of_a_count) > 0.5)
    # Nothing else could say what a bare "Value" counts, so a few of its words are enough.
    is_needed = has_value and len(measures) > 1 and not _headers_name_measures(plan)
    if is_counted and len(counted) * (3 if is_needed else 2) > len(named) and not are_names:
        return "measure"
    ways = [c for c in named if _is_way_of_counting(c) and (is_unit or not _AMOUNT.search(c))]
    return "unit" if ways and (is_unit or len(ways) * 2 >= len(named)) else ""


def _is_bare_value(column: Column) -> bool:
    return column.words[-1:] in (["value"], ["count"], ["number"]) or is_date(column.title)


def _tells_of_a_count(cell: str) -> bool:
    said = words.singular_words(cell)
    return len(said) < 6 and not words.COUNTED.isdisjoint(said[-1:])


def _headers_name_measures(plan: TablePlan) -> bool:
    tolls = (c for c in plan.columns if c.profile.numeric > MOST and not c.says(words.STOCKS))
    return any(
        read_heading(c.parts, plan.lexicon).measure or c.ends_in(words.COUNTED) for c in tolls
    )


def _is_way_of_counting(cell: str) -> bool:
    return len(cell.split()) < 6 and bool(
        scale_in(cell) or rate_of(cell) or cell.lower() in ("number", "persons", "people")
    )


def _is_rating(cell: str) -> bool:
    return read_rating(cell).value is not None


def _holds_counts(column: Column) -> bool:
    """As "Promissory notes" may. A remark such as "12 villages cut off" only starts with one."""
    profile = column.profile
    is_bare = profile.share(lambda cell: not re.search(r"\d.*[^\W\d]{3}", cell)) > MOST
    return profile.numeric > MOST and (is_bare or profile.names_measures > MOST)


def _by_name(column: Column, plan: TablePlan) -> str:
    lowest = re.sub(r" \(.{8,}\)$", "", column.parts[-1]) if column.parts else ""
    singular = "".join(words.singular_words(lowest)).removesuffix("label")
    name = _FIELD_NAMED.get(fold(lowest)) or words.FIELD_HEADINGS.get(singular, "")
    if not name and column.words[-1:] == ["source"]:
        is_cited = column.profile.share(CITATION.search) > 0.5
        name = "source" if is_cited or column.says({"data", "report"}) else ""
    if not name and words.FIELD_HEADINGS.get("".join(column.words[-1:])) == "note":
        name = "" if _holds_counts(column) else "note"
    is_long = plan.has("measure") or any(fold(title) == "value" for title in plan.table.titles)
    if name in _CHOICES:
        return name if {cell.lower() for cell in column.profile.values} <= {*_CHOICES[name]} else ""
    if name == "confidence":
        return name if column.profile.share(_is_rating) > MOST else ""
    if name == "source" and any(c.words in (["destination"], ["target"]) for c in plan.columns):
        return ""
    # In a wide table, a unit is as likely a regiment.
    if name == "unit" and not (is_long or all(map(words.UNIT_CODES.get, column.profile.values))):
        return ""
    is_code = column.profile.numeric > MOST and name in ("source", "party", "measure")
    return "" if is_code and not (is_long and name == "source") else name
