"""Columns and titles that are left out, though they change what the figures mean."""

import re

from kg.extract.tables import words
from kg.extract.tables.columns import EVENT, Column
from kg.extract.tables.name_columns import name_columns, place_level
from kg.extract.tables.parts import is_of_wide_places
from kg.extract.tables.plan import TablePlan, examples, titles
from kg.extract.tables.questions import Answer, answer
from kg.model.wording import listed

_MOST_KINDS = 12
_WORDS = re.compile(r"[^\W\d_][a-z]{3,}(?: [^\W\d_]+){0,3}")
_FLAG_HEADING = re.compile(r"obs(?:ervation)? (?:flag|status)(?: \d)?|flag(?: description)?")
_WINDOW = re.compile(
    r"\b\d+[- ](?:day|week|month|year)s?[- ](?:ending|total|sum|average|mean)", re.I
)


def check_conditions(plan: TablePlan) -> None:
    for column in plan.columns:
        values, name = column.profile.values, column.name
        if not (column.is_free and len(values) <= min(_MOST_KINDS, plan.height / 2)):
            continue
        if column.says_twelve_months and plan.stated.get("dates") == "year-ending":
            continue
        is_mixed = len(values) > 1 and (_is_headed_so(column, plan) or _marks_some(column))
        if is_mixed or any(map(_changes_meaning, values)):
            answers = [
                *_plain_rows(column),
                answer("keep the kinds apart", use={name: "part"}),
                answer("it makes no difference", skip=(name,)),
            ]
            text = f"{column.title!r} is {examples(column)}. Does that change what a figure means?"
            plan.ask("conditions", text, answers)


def _plain_rows(column: Column) -> list[Answer]:
    """The answer that takes only them. A row whose cell is empty is a plain one."""
    values, name = column.profile.values, column.name
    others = list(filter(_changes_meaning, values))
    if others and column.profile.filled < 1:
        where = tuple(f"{name}!={value}" for value in others)
        return [answer(f"leave out the rows with {listed(others, 'or')}", where=where)]
    noes = [value for value in values if value.lower() in ("no", "n", "false", "0")]
    common = noes[0] if noes else values.most_common(1)[0][0]
    only = answer(f"take only the rows with {common}", where=(f"{name}={common}",))
    return [only] if len(values) > 1 and common not in others else []


def keep_flags(plan: TablePlan) -> None:
    """A figure that its office calls estimated or provisional says so in its note."""
    for column in plan.undecided_names():
        is_headed = _FLAG_HEADING.fullmatch(" ".join(column.words))
        is_worded = not column.profile.holds_abbreviations
        if is_headed and is_worded and not any(map(_changes_meaning, column.profile.values)):
            column.role = "note"


def warn_of_constants(plan: TablePlan) -> None:
    """A table that was filtered to "Pedestrians" may say so only in a column that never varies."""
    free = (c for c in name_columns(plan) if len(c.profile.values) == 1 < c.profile.values.total())
    worded = [
        c
        for c in free
        if _WORDS.fullmatch(words.parted(min(c.profile.values))) and not place_level(c)
    ]
    for column in [c for c in worded if not c.says(words.CONDITIONS | {"source", "unit"})][:3]:
        plan.warn(
            "column-left-out",
            f"{column.title!r} is {examples(column)} throughout, and is left out. If the figures "
            f'count only that, use --use "{column.name}=part".',
        )


def warn_if_named_for_cause(plan: TablePlan) -> None:
    """In overdoses.csv, a state's "Deaths" are not all its dead, though no column says so."""
    tolls = [c for c in plan.figures if not (c.is_new_measure or "part" in c.fields)]
    is_narrowed = plan.has("part") or plan.having(EVENT) or plan.corrections.sum
    is_told = plan.has("measure") or plan.corrections.columns or plan.is_draft
    if is_narrowed or is_told or not (tolls and is_of_wide_places(plan)):
        return
    said = (column.fields.get("measure", "") for column in tolls)
    if all(any(map(words.names_a_cause, measure.split())) for measure in said):
        return
    if cause := next(filter(words.names_a_cause, plan.table.naming_words), ""):
        plan.warn(
            "guess",
            f"The table is named for {cause!r}, but {titles(tolls)} will meet each place's figures "
            f"from any cause. To keep them apart, use {tolls[0].setting('part', cause)}.",
        )


def _changes_meaning(cell: str) -> bool:
    """As "projection" and "12 month-ending" do."""
    said = words.singular_words(cell)
    return len(said) < 5 and (not words.OTHER_COUNTS.isdisjoint(said) or bool(_WINDOW.search(cell)))


def _marks_some(column: Column) -> bool:
    """A yes or a no under "Cumulative", "Is lower bound" or "Includes wounded"."""
    said = set(column.words)
    is_flag = column.profile.holds_yes_or_no or column.is_flag
    is_bound = bool(said & {"bound", "estimate"} and said & words.BOUND.keys())
    is_running = words.RUNNING.get(" ".join(sorted(said - words.FILLER - {"is"}))) == "yes"
    is_scope = column.words[:1] in (["include"], ["exclude"], ["incl"], ["excl"])
    return is_flag and (is_bound or is_running or is_scope or column.says(words.OTHER_COUNTS))


def _is_headed_so(column: Column, plan: TablePlan) -> bool:
    said, profile = column.words, column.profile
    if not 0 < len(said) < 3 or not (profile.holds_names or profile.whole_numbers):
        return False
    # A bare "Period" is an era, and a frequency says no more than each row's start and end.
    is_idle = said == ["period"] or (said == ["frequency"] and plan.having("end"))
    is_mixed = any(map(words.says_cumulative, profile.values))
    return (said[-1] in words.CONDITIONS and not is_idle) or is_mixed
