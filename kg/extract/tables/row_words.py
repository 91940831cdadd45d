"""Cells that change the figure beside them: a qualifier, a scale, a rate."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from kg.extract.tables import words
from kg.extract.tables.corpus_names import Lexicon
from kg.extract.tables.headings import read_heading
from kg.extract.tables.scales import rate_in
from kg.language.figures.reading import read_figure
from kg.language.word_lists import any_of

# Statistical offices give a multiplier as its power of ten.
POWERS_OF_TEN = {"0": "", "3": "thousands", "6": "millions", "9": "billions"}


@lru_cache(maxsize=256)
def qualifier_of(cell: str) -> str | None:
    """Words that can go before a number, such as "more than". None if the cell is no qualifier."""
    said = words.SHORT_QUALIFIERS.get(cell.lower(), cell)
    if not said or words.is_blank(cell):
        return ""
    figure = read_figure(f"{said} 300")
    is_hedge = figure.kind in ("about", "nearly", "at_least", "at_most") and not figure.remark
    # C is a grade, and CA is California.
    is_class = len(said) < 3 and said.isalpha() and said.isupper()
    return said if is_hedge and not (is_class or any(map(str.isdigit, said))) else None


@cache
def _named_bound() -> re.Pattern[str]:
    end = rf"(?:(?P<end>{any_of(words.BOUND)})[ _])?"
    return re.compile(rf"(?P<rest>.{{0,200}}?)\b{end}(?:estimate|bound|limit)\)?", re.IGNORECASE)


def bound_in(cell: str) -> tuple[str, str]:
    """Low, best, high or "", and what else the cell says: "Adults, upper bound" is of adults."""
    if found := _named_bound().fullmatch(cell):
        return words.BOUND[(found["end"] or "best").lower()], found["rest"].strip(" ,:-–(")
    said = [word for word in words.written_words(cell) if word not in words.FILLER]
    return words.BOUND.get(said[0], "") if len(said) == 1 else "", ""


def bound_of(cell: str) -> str:
    return bound_in(cell)[0]


def names_its_bound(cell: str) -> bool:
    """Unlike a bare "High", which may be a grade."""
    return bool(_named_bound().fullmatch(cell))


def are_bounds(cells: Iterable[str]) -> bool:
    return set(map(bound_of, cells)) - {"best"} == {"low", "high"}


def rate_of(cell: str) -> str:
    """The cell, if it says that the figure is a rate or a share."""
    is_rate = rate_in(cell) or words.RATE.search(cell) or cell.lower().startswith("per ")
    return cell if is_rate else ""


def counting_in(measure: str, unit: str, lexicon: Lexicon) -> dict[str, str]:
    """What a row's cells for measure and unit give: a measure, a unit, a scale or a rate."""
    said = {}
    if measure:
        heading = read_heading((measure,), lexicon, bounds=False)
        is_plain = heading.measure and not (heading.names or heading.is_rate or heading.fields)
        label = heading.measure if is_plain else heading.label if heading.scale else measure
        said = {"measure": lexicon.whole_measure(measure) or label, "scale": heading.scale}
    if rate_of(unit) and unit.lower() not in ("%", "percent"):
        said["rate"] = unit
    elif unit:
        heading = read_heading((f"({unit})",), lexicon, bounds=False)
        rest = " ".join(
            w for w in heading.label.strip("()").split() if w.lower() not in words.FILLER
        )
        said["unit"] = heading.fields.get("unit") or ("" if rest.lower() == "of" else rest)
        said["scale"] = heading.scale or said.get("scale", "")
        if rate_of(unit):
            said["rate"] = "%"
    return {name: text for name, text in said.items() if text}
