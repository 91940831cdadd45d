"""Headers over figures that differ only in words that are not understood."""

import re
from collections import Counter, defaultdict
from statistics import median

from kg.extract.tables import words
from kg.extract.tables.columns import Column
from kg.extract.tables.heading_names import (
    ask_what_headers_name,
    is_proper_name,
)
from kg.extract.tables.headings import Heading
from kg.extract.tables.plan import TablePlan

_RIVALS_APART = 2
_FAR_APART = 1000
_AGES = re.compile(r"^\d|\d\+? ?(?:years|yrs)\b|\b(?:under|over|aged?)[- ]\d", re.IGNORECASE)


def _take_as_parts(names: dict[Column, str], measure: str) -> None:
    for column, name in names.items():
        column.fields.pop("measure", None)
        column.fields |= {} if words.is_total(column.title) else {"part": name}
        column.fields |= {"measure": measure} if measure else {}
        column.is_new_measure = False


def _is_phrase(label: str) -> bool:
    """Several words in lower case, as in wells_dug, seldom name a source or a side."""
    return label.islower() and len(set(label.split()) - words.FILLER) > 1


def _are_kinds(names: set[str]) -> bool:
    """Bands of age, or floods beside storms: parts of a count that is named elsewhere."""
    events = [name for name in names if set(words.singular_words(name)) <= words.EVENTS]
    return len(events) > 1 or all(map(_AGES.search, names))


def weigh_unknown_names(
    plan: TablePlan,
    headings: dict[Column, Heading],
    unknown: dict[Column, str],
    measured: set[Column],
    cited: list[Column],
) -> None:
    """Headers that differ only by a name may be sources, places or sides: that is asked.

    `unknown` has the words of each heading that were not understood. The `measured` columns have
    their measure from a flag, and the `cited` are headed by a work.
    """
    _ask_about_twins(plan, {c: text for c, text in unknown.items() if c in measured})
    unknown = {c: text for c, text in unknown.items() if c not in measured}
    if cited and unknown:
        ask_what_headers_name(plan, [*cited, *unknown], has_measure=plan.has("measure"))
    families: dict[str, dict[Column, str]] = defaultdict(dict)
    for column, text in unknown.items():
        families[headings[column].measure][column] = text
    # If "En route" names no source or side, nor does the "Landing" that stands where it does.
    beside = [text for column, text in unknown.items() if headings[column].measure]
    for measure, family in families.items():
        names = set(family.values())
        if plan.has("measure") and not any("measure" in column.fields for column in family):
            is_open = len(names) > 1
        elif measure:
            is_open = len(names) > 1 and all(map(is_proper_name, beside))
            if is_open and _lie_within_whole(plan, measure, list(family)):
                is_open = False
                # With no subject in the rows, they may well be its places.
                _take_as_parts({} if plan.has("subject") else family, measure)
        else:
            is_open = not _are_measures(plan, headings, list(family))
        if is_open and not measure and plan.having("subject") and _are_kinds(names):
            _take_as_parts(family, "")
        elif is_open:
            in_cells = any(column.profile.names_measures > 0.3 for column in family)
            has_measure = bool(measure) or plan.has("measure") or in_cells
            ask_what_headers_name(plan, list(family), has_measure=has_measure)


def _lie_within_whole(plan: TablePlan, measure: str, columns: list[Column]) -> bool:
    """Then they are kinds of it, such as deaths by cause, and no rival counts."""
    wholes = [c for c in plan.figures if c.fields == {"measure": measure}]
    parts = sum(column.profile.total for column in columns)
    return any(whole.profile.total >= 0.99 * parts for whole in wholes)


def _are_measures(plan: TablePlan, headings: dict[Column, Heading], columns: list[Column]) -> bool:
    """Whether headers with no known measure say what is counted, and not who or where."""
    labels = {headings[column].label for column in columns}
    others = (heading for column, heading in headings.items() if column not in columns)
    if len(labels) == 1 or any(h.measure or words.is_countable(h.label) for h in others):
        return True
    sizes = [median(map(abs, c.profile.numbers.values())) for c in columns if c.profile.numbers]
    least, most = min(sizes, default=0), max(sizes, default=0)
    # Over figures of one size, the "Crime" of one header among several may be in a source's name.
    are_several = len({headings[c].label for c in columns if c.profile.numbers}) > 1
    are_rivals = are_several and 0 < most <= _RIVALS_APART * least
    is_counted = any(map(words.is_countable, labels)) and not are_rivals
    if is_counted or any(map(words.ends_in_measure, labels)):
        return True
    if all(_AGES.search(label) for label in labels):
        return False
    # Rival counts, as under world_bank and united_nations, are of much the same size.
    are_apart = plan.has("subject") and most > _RIVALS_APART * least
    named = [n for n in labels if plan.lexicon.could_count(n) or (are_apart and _is_phrase(n))]
    has_quantity = sum(map(words.is_measurable, labels)) * 3 >= len(labels)
    # No two counts of one thing, or of two sides, are so far apart all down a table.
    are_unlike = are_apart and len(plan.table.body) > 9 and most > _FAR_APART * least > 0
    return len(named) * 2 > len(labels) or are_unlike or (are_apart and has_quantity)


def _ask_about_twins(plan: TablePlan, unknown: dict[Column, str]) -> None:
    """Columns that a flag gives one measure, and that only their unknown words tell apart."""
    asked = Counter(frozenset(c.fields.items()) for c in plan.figures if not c.bound)
    ranges = {frozenset(c.fields.items()) for c in plan.figures if c.bound in ("low", "high")}
    twins = [c for c in unknown if asked[key := frozenset(c.fields.items())] > 1 or key in ranges]
    if len({unknown[c] for c in twins}) > 1 or (ranges and twins and twins[0].bound == ""):
        ask_what_headers_name(plan, twins, has_measure=True)
