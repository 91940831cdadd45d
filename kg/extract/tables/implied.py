"""What a table's title or its file's name settles, where no column says it."""

import re

from kg.extract.tables import words
from kg.extract.tables.corpus_names import Lexicon
from kg.extract.tables.corrections import Corrections
from kg.extract.tables.layout import Table
from kg.extract.tables.name_columns import is_side, leading_codes
from kg.extract.tables.plan import TablePlan, titles
from kg.extract.tables.planning import plan_table
from kg.extract.tables.questions import answer
from kg.extract.tables.row_fields import RowEntry
from kg.extract.tables.scales import scale_in
from kg.extract.tables.titled_measures import measure_in_title
from kg.language.measure_phrases import measures_in

_LONGEST_TITLE = 80
_MOST_QUESTIONS = 3
_BASE = re.compile(r" per 10+k?\b", re.IGNORECASE)


def plan_by_names(
    table: Table, lexicon: Lexicon, corrections: Corrections, *, is_alone: bool
) -> tuple[TablePlan, list[RowEntry]]:
    """`is_alone` says that the file has no other table, so that its name is this table's."""
    plan, entries = plan_table(table, lexicon, corrections)
    stem = table.file_stem
    warnings = []
    if plan.is_asking("headers") and _are_headed_by_places(plan):
        corrections = corrections.overlaid(Corrections(across="subject"))
        plan, entries = plan_table(table, lexicon, corrections)
    name = _in_words(stem if is_alone else table.grid.name)
    if measure := _measure_named(name, plan):
        if said := _answer_by_name(name, measure, plan):
            plan, entries = plan_table(table, lexicon, corrections.overlaid(said))
            warnings.append(
                f"No header says what is counted. It is taken for {measure!r}, as the "
                f"{'file' if is_alone else 'sheet'} is named. If it is not, use --set measure=NAME."
            )
        elif (
            measures_in(name)
            and _headers_may_be_kinds(plan)
            and not plan.is_asking("headers", "counted")
        ):
            answers = [
                answer(f"parts of the {measure}", across="part", values={"measure": measure}),
                answer("what is counted", across="measure"),
            ]
            text = f"No header names {measure!r}, as {name!r} does."
            tolls = [column for column in plan.figures if not column.is_population]
            plan.ask("headers", f"{text} What are {titles(tolls or plan.figures)}?", answers)
    if _has_one_subject(plan) and (subject := _name(table, corrections.source, is_alone=is_alone)):
        plan.stated["subject"] = subject
        plan.questions = [question for question in plan.questions if question.topic != "subject"]
        warnings.append(
            f"No column says what the figures are about, so their subject is {subject!r}, after "
            "the table. To compare them with another source's, name it: --set subject=NAME."
        )
    if len(plan.questions) > _MOST_QUESTIONS and plan.is_asking("headers"):
        plan.questions = [question for question in plan.questions if question.topic != "subject"]
    # The column that names the subject may well tell the rows apart.
    if (asked := plan.question("subject")) and any(a.corrections.subject for a in asked.answers):
        plan.questions = [question for question in plan.questions if question.topic != "rows"]
    for warning in warnings:
        plan.warn("guess", warning)
    return plan, entries


def _are_headed_by_places(plan: TablePlan) -> bool:
    def is_place(title: str) -> bool:
        name, _, kind = title.rpartition(" ")
        is_named = name.istitle() and kind.lower() in words.PLACES
        is_region = title.istitle() and words.is_world_region(title)
        return is_named or is_region or (len(title) > 2 and words.is_state(title))

    places = [column for column in plan.figures if is_place(column.title)]
    return not plan.has("subject") and len(places) * 2 > len(plan.figures)


def _name(table: Table, source: str, *, is_alone: bool) -> str:
    """With its file and source in it, the name meets no other table that has the same title."""
    stem = table.file_stem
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
    is_open = plan.is_asking("headers", "rows") or plan.height == 1 or bool(leading_codes(plan))
    is_open = is_open or any(
        is_side(c) and len(c.profile.values) > 1 for c in plan.undecided_names()
    )
    # With several rows to a date, a "Source" may as well be coal or wind.
    dates = plan.dates
    is_open = is_open or bool(
        dates and plan.variety(dates) < plan.variety([*dates, *plan.having("source", "credits")])
    )
    return plan.is_asking("subject") and not (is_named or is_open)


def _in_words(name: str) -> str:
    parted = " ".join(map(words.parted, name.replace("-", " ").split()))
    return " ".join(words.SHORT_FORMS.get(word.lower(), word) for word in parted.split())


def _measure_named(name: str, plan: TablePlan) -> str:
    """What the name says is counted, unless a header says so too."""
    if rate := _rate_named(name, plan):
        return rate
    # The rate in a name is that of the column so headed, and the count beside it has the rest.
    if any(column.words == ["rate"] for column in plan.figures) and plan.figures[1:]:
        name = re.sub(r"(?i) rates?\b", "s", name)
    if words.is_quantity(name) or scale_in(name):
        return ""
    measure = measure_in_title(name, plan.lexicon)
    said = set(filter(plan.lexicon.could_count, words.written_words(name)))
    said = {word for word in said if words.singular_words(word)[0] not in words.EVENTS}
    named = {found.measures for found in measures_in(name)}
    for column in (column for column in plan.figures if column.fields.get("measure")):
        own = {found.measures for found in measures_in(_in_words(column.fields["measure"]))}
        # As "fatal" does in fatalities.csv.
        is_short = any(len(w) > 2 and full.startswith(w) for w in column.words for full in said)
        if own & named or is_short:
            return ""
    return measure


def _rate_named(name: str, plan: TablePlan) -> str:
    """The "homicide rates" of a name, over figures with fractions and no other word."""
    # With its base in the name, whole numbers are rates too.
    if _BASE.search(name) and plan.lexicon.could_count(_BASE.split(name)[0]):
        is_bare = not any("measure" in column.fields for column in plan.figures)
        return name.lower() if is_bare and plan.is_asking("measure") else ""
    found = re.search(r"(?:[^\W\d]+ )+rates?\b", name, re.IGNORECASE)
    is_bare = all(c.profile.has_fractions and "measure" not in c.fields for c in plan.figures)
    is_named = found and plan.lexicon.could_count(found[0].rpartition(" ")[0])
    return name.lower() if is_named and is_bare and plan.is_asking("measure") else ""


def _answer_by_name(name: str, measure: str, plan: TablePlan) -> Corrections | None:
    """A short name leaves out "rate" or "thousands", so it is believed only of whole numbers."""
    asked = plan.question("measure")
    meant = [column for column in plan.figures if not (asked and column.fields.get("measure"))]
    says_what_kind = {"number", "rate"} & {*words.singular_words(name)} or _BASE.search(name)
    if not says_what_kind and any(column.profile.has_fractions for column in meant):
        return None
    if asked:
        return asked.answers[0].filled(measure)
    # A lone "Case" heads the deaths in one tracker, and the cases in its twin.
    if plan.is_asking("counted") and [column.words for column in meant] == [["case"]]:
        return Corrections(values={f"{meant[0].name}:measure": measure})
    # In deaths_by_cause.csv, with no column of causes, the headers are the causes.
    kinds = words.singular_words(name.lower().partition(" by ")[2])[:1]
    is_in_rows = any(c.says(kinds) for c in plan.columns) or bool(words.DATES.keys() & kinds)
    are_places = bool(words.PLACES.keys() & kinds)
    is_in_rows = is_in_rows or (are_places and plan.has("subject"))
    if is_in_rows or not (kinds and _headers_may_be_kinds(plan)):
        return None
    return Corrections(across="subject" if are_places else "part", values={"measure": measure})


def _headers_may_be_kinds(plan: TablePlan) -> bool:
    """Of what the file is named for. Tanks and guns are measures, though it says "losses"."""
    told, figures = plan.corrections, plan.figures
    is_told = plan.has("measure") or told.across or told.columns or told.by_column()
    tolls = (c for c in figures if not c.says(words.STOCKS) and measures_in(words.parted(c.title)))
    are_things = any(tolls) or any(words.names_objects(column.title) for column in figures)
    measures = {column.fields.get("measure") for column in figures}
    are_new = len(measures) > 1 and all(column.is_new_measure for column in figures)
    return are_new and not (is_told or are_things)
