"""What a table's title or its file's name settles, where no column says it."""

import re
from pathlib import PurePath

from kg.extract.tables import words
from kg.extract.tables.corpus_names import Lexicon
from kg.extract.tables.corrections import Corrections
from kg.extract.tables.headings import scale_in
from kg.extract.tables.layout import Table
from kg.extract.tables.plan import TablePlan
from kg.extract.tables.planning import plan_table
from kg.extract.tables.row_fields import RowEntry
from kg.extract.tables.surroundings import measure_in_title

_LONGEST_TITLE = 80
_MOST_QUESTIONS = 3


def plan_by_names(
    table: Table, lexicon: Lexicon, corrections: Corrections, *, is_alone: bool
) -> tuple[TablePlan, list[RowEntry]]:
    """`is_alone` says that the file has no other table, so that its name is this table's."""
    plan, entries = plan_table(table, lexicon, corrections)
    stem = PurePath(table.grid.file).stem
    warnings = []
    if plan.is_asking("headers") and _are_headed_by_places(plan):
        corrections = corrections.overlaid(Corrections(across="subject"))
        plan, entries = plan_table(table, lexicon, corrections)
    asked = plan.question("measure")
    if asked and (measure := _measure_named(stem if is_alone else table.grid.name, plan)):
        corrections = corrections.overlaid(asked.answers[0].filled(measure))
        plan, entries = plan_table(table, lexicon, corrections)
        warnings.append(
            f"No header says what is counted. It is taken for {measure!r}, as the "
            f"{'file' if is_alone else 'sheet'} is named. If it is not, use --set measure=NAME."
        )
    if _has_one_subject(plan) and (subject := _name(table, corrections.source, is_alone=is_alone)):
        plan.stated["subject"] = subject
        plan.questions = [question for question in plan.questions if question.topic != "subject"]
        warnings.append(
            f"No column says what the figures are about, so their subject is {subject!r}, after "
            "the table. To compare them with another source's, name it: --set subject=NAME."
        )
    if len(plan.questions) > _MOST_QUESTIONS and plan.is_asking("headers"):
        plan.questions = [question for question in plan.questions if question.topic != "subject"]
    for warning in warnings:
        plan.warn("guess", warning)
    return plan, entries


def _are_headed_by_places(plan: TablePlan) -> bool:
    def is_place(title: str) -> bool:
        name, _, kind = title.rpartition(" ")
        is_named = name.istitle() and kind.lower() in words.PLACES
        return is_named or (len(title) > 2 and words.is_state(title))

    places = [column for column in plan.figures if is_place(column.title)]
    return not plan.has("subject") and len(places) * 2 > len(plan.figures)


def _name(table: Table, source: str, *, is_alone: bool) -> str:
    """With its file and source in it, the name meets no other table that has the same title."""
    stem = PurePath(table.grid.file).stem
    origin = [stem if is_alone else f"{stem} {table.grid.name}".strip(), source]
    # Lines such as "Exported: 3 May" are no title.
    if 0 < len(table.caption) <= _LONGEST_TITLE and not re.search("[:;]", table.caption):
        origin.insert(0, table.caption)
    elif not words.UNNAMED.isdisjoint(words.written_words(stem)[:1]):
        return ""
    name, *rest = filter(None, origin)
    return f"{name} ({', '.join(rest)})" if rest else name


def _has_one_subject(plan: TablePlan) -> bool:
    """No column or header could name it, and its several rows are told apart without it."""
    is_named = plan.having("subject") or any("subject" in c.fields for c in plan.figures)
    is_open = plan.is_asking("headers", "rows") or plan.height == 1
    # With several rows to a date, a "Source" may as well be coal or wind.
    dates = plan.dates
    is_open = is_open or bool(
        dates and plan.variety(dates) < plan.variety([*dates, *plan.having("source", "credits")])
    )
    return plan.is_asking("subject") and not (is_named or is_open)


def _measure_named(name: str, plan: TablePlan) -> str:
    """A short name leaves out "rate" or "thousands", so it is believed only of whole numbers."""
    lacking = [column for column in plan.figures if not column.fields.get("measure")]
    if any(column.profile.has_fractions for column in lacking):
        return ""
    parted = " ".join(map(words.parted, name.replace("-", " ").split()))
    spaced = " ".join(words.SHORT_FORMS.get(word.lower(), word) for word in parted.split())
    said = set(words.singular_words(spaced))
    is_taken = any(c.says(said - words.FILLER) for c in plan.figures if c not in lacking)
    is_no_count = words.is_quantity(spaced) or scale_in(spaced)
    return "" if is_taken or is_no_count else measure_in_title(spaced, plan.lexicon)
