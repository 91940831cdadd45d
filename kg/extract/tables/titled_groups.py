"""A title or a file's name that says the figures count only some people."""

import re
from collections.abc import Callable
from functools import partial
from itertools import dropwhile
from textwrap import shorten

from kg.extract.tables import words
from kg.extract.tables.columns import Column
from kg.extract.tables.date_columns import is_dated_by_day
from kg.extract.tables.name_columns import place_level
from kg.extract.tables.parts import is_of_wide_places
from kg.extract.tables.plan import TablePlan
from kg.extract.tables.titled_measures import measure_in_title
from kg.language.measure_phrases import measures_in
from kg.language.parties import is_in
from kg.model.wording import listed

_WORD = re.compile(r"(?<![Nn]on[- ])\b\w[\w.]+")
_POPULATION = re.compile(r"\bpopulation", re.IGNORECASE)
_FILTER = re.compile(r"(?P<label>[^:]{3,40}): (?P<value>.+)")
_OF_DEATHS = frozenset({"cause", "disease", "icd", "intent", "mechanism"})
_FILTERED_BY = _OF_DEATHS | {"age", "gender", "race", "sex"}
_LONGEST_PART = 60


def find_whose_by_title(plan: TablePlan) -> None:
    """Under "Union losses", the killed of a battle are not all its killed."""
    subjects, title = plan.having("subject"), plan.table.short_caption
    # Over places, "American deaths" may as well say where.
    if subjects and not any(map(place_level, subjects)):
        side, _ = _named(title, lambda word: _is_side(word, plan), plan)
        counts = [column for column in plan.figures if column.fields.get("measure")]
        _give(plan, counts, "party", side, "the title says")
    for text, why in ((title, "the title says"), (plan.table.file_words, "the file is named")):
        for field, groups in (("party", words.STATUSES), ("part", words.TITLED_PARTS)):
            group, is_population = _named(text, partial(is_in, groups), plan)
            counts = [c for c in plan.figures if _is_plain(c, is_population=is_population)]
            _give(plan, counts, field, group.lower(), why)
    _narrow_by_filters(plan)
    _narrow_by_title(plan)


def _narrow_by_filters(plan: TablePlan) -> None:
    """A query's export lists what it was limited to: "Sex: Female", "ICD-10 Codes: T40.5"."""
    table = plan.table
    lone = (row.cell(0) for row in table.body if ": " in row.cell(0) and row.filled() == [0])
    lines = (*table.caption.split("; "), *table.footer.split("; "), *lone)
    filters = {}
    for found in filter(None, map(_FILTER.fullmatch, lines)):
        kinds = _FILTERED_BY & set(words.singular_words(found["label"]))
        is_all = words.is_total(found["value"]) or found["value"].lower().startswith("all")
        if kinds and not (is_all or any(column.says(kinds) for column in plan.columns)):
            filters[shorten(found["value"], _LONGEST_PART)] = bool(kinds & _OF_DEATHS)
    if filters and plan.having("part"):
        plan.warn("guess", f"The notes limit the figures to {listed(filters)}. No claim says so.")
    for column in plan.figures if filters and not plan.has("part") else ():
        # A state's population is not that of a cause of death.
        own = [
            name for name, is_cause in filters.items() if not (is_cause and column.is_population)
        ]
        if own and "part" not in column.fields:
            column.fields["part"] = ", ".join(own)
            column.doubts["part"] = (
                "is read as only the part that the table's notes name. If it is the whole, use "
                f"{column.setting('part', '')}."
            )


def _narrow_by_title(plan: TablePlan) -> None:
    """Under "Deaths in custody", a state's "Deaths" are not all its dead."""
    counts = [c for c in plan.figures if _is_plain(c, is_population=False)]
    is_said = plan.has("part") or plan.has("measure") or plan.corrections.columns or plan.is_draft
    is_said = is_said or any({"part", "party"} & column.fields.keys() for column in counts)
    subjects = plan.having("subject")
    are_events = any(c.says(words.EVENTS) for c in subjects) or is_dated_by_day(plan)
    is_tally = is_of_wide_places(plan) or (subjects and plan.dates and not are_events)
    if is_said or not is_tally or plan.corrections.sum:
        return
    lexicon, table = plan.lexicon, plan.table
    # A file's name has other words before its measure, such as its maker's.
    said = measure_in_title(table.file_words, lexicon).split()
    named = " ".join(dropwhile(lambda w: not (words.names_a_cause(w) or measures_in(w)), said))
    named = named if any(map(words.names_a_cause, named.split())) else ""
    titled = measure_in_title(table.short_caption, lexicon)
    titled, why = (titled, "the title says") if titled else (named, "the file is named")
    wholes = {lexicon.label(found.measures) for found in lexicon.mentions(titled)}
    idle = words.OF_THE_TABLE | words.RUNNING.words
    is_narrower = any(not (w in idle or measures_in(w)) for w in titled.split())
    is_alone = len({column.fields["measure"] for column in counts}) == 1
    for column in counts if is_narrower and is_alone and not lexicon.whole_measure(titled) else ():
        if (whole := column.fields["measure"]) in wholes:
            column.fields["measure"], column.is_new_measure = titled, True
            column.doubts["measure"] = (
                f"is read as {titled!r}, as {why}. If it counts them all, use "
                f"{column.setting('measure', whole)}."
            )


def _named(title: str, is_group: Callable[[str], bool], plan: TablePlan) -> tuple[str, bool]:
    """The one group that it names, if a measure follows; and whether that is a population."""
    named = [word for word in _WORD.finditer(title) if is_group(word[0])]
    if len({word[0] for word in named}) != 1:
        return "", False
    starts = {found.start: False for found in measures_in(title, plan.lexicon.corpus)}
    starts |= {found.start(): True for found in _POPULATION.finditer(title)}
    found = [(word[0], starts[word.end() + 1]) for word in named if word.end() + 1 in starts]
    return found[0] if found else ("", False)


def _is_side(word: str, plan: TablePlan) -> bool:
    thing = plan.lexicon.party(word)
    is_party = bool(thing and thing.id in plan.lexicon.parties) or words.is_surely_a_party(word)
    return is_party and word[0].isupper()


def _is_plain(column: Column, *, is_population: bool) -> bool:
    """Headed by the measure alone. A "Total population" in urban_population.csv may be everyone."""
    if is_population:
        return column.words == ["population"]
    return "measure" in column.fields and not (column.is_new_measure or column.is_population)


def _give(plan: TablePlan, counts: list[Column], field: str, name: str, why: str) -> None:
    """Unless the table says whose some figures are, for then it would say so of them all."""
    said = {field, "party"}
    is_said = any(map(plan.has, said)) or any(said & c.fields.keys() for c in plan.figures)
    is_headed = any(c.says(words.singular_words(name)) for c in plan.columns)
    if not name or is_said or (field == "part" and is_headed):
        return
    for column in counts:
        column.fields[field] = name
        column.doubts[field] = (
            f"is read as giving `{field}` {name!r}, as {why}. If that is wrong, use "
            f"{column.setting(field, '')}."
        )
