"""Which columns are the low, the best and the high of one figure."""

import re
from collections import defaultdict
from itertools import chain, pairwise

from kg.extract.tables import words
from kg.extract.tables.bounds import as_range
from kg.extract.tables.columns import RANGE, Column
from kg.extract.tables.corpus_names import Lexicon
from kg.extract.tables.headings import Heading, read_heading
from kg.extract.tables.plan import TablePlan
from kg.extract.tables.profiles import MOST
from kg.language.figures.reading import read_figure
from kg.language.measure_phrases import measures_in
from kg.model.names import fold

_FEWEST_LONE = 4
_AFTER_BOUNDS = words.FILLER | words.QUALIFIERS | words.ESTIMATORS | words.STOCKS | {"limit", "end"}
_UP = re.compile(r"(?<![A-Za-z])(?:up|top|UP|TOP)(?![a-z])|(?:Up|Top)(?![a-z])")


def without_lone_bounds(
    parts: dict[Column, tuple[str, ...]], lexicon: Lexicon
) -> dict[Column, Heading]:
    """The headings as read. "Max" in a lone "Max wind speed" is part of what is measured."""
    headings = {column: read_heading(said, lexicon) for column, said in parts.items()}
    lows = {fold(heading.label) for heading in headings.values() if heading.bound == "low"}
    for column, heading in headings.items():
        # Only beside "Excess lo" is "Excess up" an upper end.
        if column.says({"up", "top"}):
            upper = read_heading(tuple(_UP.sub("upper", part) for part in parts[column]), lexicon)
            headings[column] = upper if fold(upper.label) in lows else heading
    bounds = defaultdict(set)
    for heading in headings.values():
        bounds[fold(heading.label)].add(heading.bound)
    kinds = _named_by_bounds(headings)
    for column, heading in headings.items():
        is_average = heading.measure and column.says({"mean", "median"})
        is_lone = heading.bound and len(bounds[fold(heading.label)]) == 1
        is_lone = is_lone or (column in kinds and "best" not in bounds[fold(heading.label)])
        if is_lone and (heading.names or heading.is_rate or is_average):
            headings[column] = read_heading(parts[column], lexicon, bounds=False)
    return headings


def _named_by_bounds(headings: dict[Column, Heading]) -> set[Column]:
    """Pairs such as "Lower deck deaths" and "Upper deck deaths", which are no range.

    The low is often above the high; or its word goes with one that names nothing counted.
    """
    ends = {(fold(heading.label), heading.bound): column for column, heading in headings.items()}
    found = set()
    for (label, bound), low in ends.items():
        if bound != "low" or not (high := ends.get((label, "high"))):
            continue
        pairs = low.profile.paired_with(high.profile)
        is_crossed = sum(one > other > 0 for one, other in pairs) > max(1, len(pairs) / 4)
        first, *rest = words.written_words(low.title)
        is_attributive = first in ("low", "lower", "minimum") and len(rest) > 1
        is_attributive = is_attributive and not (headings[low].interval or _is_usual(rest[0]))
        if is_crossed or is_attributive:
            found |= {low, high}
    return found


def _is_usual(word: str) -> bool:
    """After "Low", in the header of an estimate."""
    is_counted = measures_in(word) or words.is_countable(word) or words.sounds_like_a_party(word)
    return bool(is_counted) or word.isdigit() or word in _AFTER_BOUNDS


def join_bare_bounds(plan: TablePlan, headings: dict[Column, Heading]) -> None:
    """In "Deaths, Low, High", the low and the high are of the nearest column that they enclose."""
    bare = [c for c in plan.figures if c.bound and not (headings[c].names or headings[c].measure)]
    bare = [column for column in bare if not column.fields and column.bound != "best"]
    others = [c for c in plan.figures if c not in bare and c.bound in ("", "best")]
    for column in bare:
        partner = "high" if column.bound == "low" else "low"
        beside = column.index + (1 if partner == "high" else -1)
        pair = [column, *(end for end in bare if (end.index, end.bound) == (beside, partner))]
        nearest = sorted(
            others, key=lambda c: (c.index > column.index, abs(c.index - column.index))
        )
        shares = {other: _share_enclosed(pair, other) for other in nearest}
        enclosed = (other for other, share in shares.items() if share and share >= 0.8)
        untested = (c for c in nearest if shares[c] is None and abs(c.index - column.index) <= 2)
        untested = (other for other in untested if not headings[other].is_rate)
        if best := next(chain(enclosed, untested), None):
            _follow(column, best)


def join_intervals(plan: TablePlan) -> None:
    """A column of ranges under "95% CI" is that of the figures before it."""
    for best, column in pairwise(plan.figures):
        if column.interval and not column.bound and best.bound in ("", "best"):
            figures = [read_figure(as_range(cell), signed=True) for cell in column.profile.sample]
            ranges = sum(figure.kind == "range" and figure.best is None for figure in figures)
            if ranges > MOST * len(figures) and best.profile.numbers:
                column.bound = RANGE
                _follow(column, best)


def _follow(column: Column, best: Column) -> None:
    column.fields, column.scale = dict(best.fields), column.scale or best.scale
    column.is_new_measure, column.running = best.is_new_measure, best.running


def _share_enclosed(ends: list[Column], best: Column) -> float | None:
    held = [
        one >= other if end.bound == "high" else one <= other
        for end in ends
        for one, other in end.profile.paired_with(best.profile)
    ]
    return sum(held) / len(held) if held else None


def is_mostly_alone(low: Column, group: list[Column]) -> bool:
    """Whether the high is filled in only where there is a range, so that a lone low is no floor."""
    highs = [column.profile for column in group if column.bound == "high"]
    if low.bound != "low" or len(highs) != 1:
        return False
    cells = zip(low.profile.cells, highs[0].cells, strict=True)
    pairs = [(one, other) for one, other in cells if one in low.profile.values]
    lone = sum(other not in highs[0].values for _, other in pairs)
    return lone > max(_FEWEST_LONE, len(pairs) / 2) and not any(a == b for a, b in pairs)


def range_groups(figures: list[Column]) -> list[list[Column]]:
    """The columns of figures, with each low, best and high of one question together."""
    groups: list[list[Column]] = []
    bounded = [column.fields for column in figures if column.bound]
    for column in figures:
        fitting = (
            group
            for group in (groups if column.fields in bounded else ())
            if group[0].fields == column.fields
            and (group[0].running == "yes") == (column.running == "yes")
            and (column.bound or "best") not in [other.bound or "best" for other in group]
        )
        if group := next(fitting, None):
            group.append(column)
        else:
            groups.append([column])
    return groups
