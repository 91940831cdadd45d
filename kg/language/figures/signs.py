"""Which quantities can be negative. For any other, `-9` is likelier a code for a missing value."""

import re
from functools import lru_cache

from kg.language.figures.reading import read_figure
from kg.language.word_lists import listed
from kg.model.figures import Figure
from kg.model.units import PEOPLE

_MEASURES = listed("figures", "signed measures")
_UNITS = listed("figures", "signed units")
# Weather records write -99.9 and the like for a missing value.
_NEGATIVE_FRACTION = re.compile(r"[-−](?!9{2,}\.)\d*\.\d*[1-9]\d*(?:[eE]-\d+)?")


@lru_cache(maxsize=4096)
def can_be_negative(measure: str, unit: str = "") -> bool:
    """`measure` is its name, and `unit` is in its usual spelling."""
    words = re.findall(r"[^\W\d_]+", measure.lower())
    return unit.partition(" per ")[0] in _UNITS or any(word in _MEASURES for word in words)


@lru_cache(maxsize=65536)
def read_for_measure(text: str, numbers: str, measure: str, unit: str) -> Figure:
    """With its sign, if the measure, the unit or a unit in the text itself allows one.

    Codes are seldom fractions, so a fraction keeps its sign too, unless it is of people.
    """
    is_fraction = unit != PEOPLE and bool(_NEGATIVE_FRACTION.fullmatch(text))
    signed = is_fraction or can_be_negative(measure, unit)
    figure = read_figure(text, numbers, unit=unit, signed=signed)
    if figure.kind != "unread":
        return figure
    with_sign = read_figure(text, numbers, unit=unit, signed=True)
    return with_sign if with_sign.signed and with_sign.unit in _UNITS else figure
