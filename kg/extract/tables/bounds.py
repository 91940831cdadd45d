"""Figures that a table gives in pieces: a low and a high in two cells, or a scale above them."""

import re
from dataclasses import replace
from decimal import Decimal

from kg.formats.tables.conventions import DECIMAL_POINT
from kg.language.figures.reading import read_figure
from kg.model.figures import Figure, Number, format_number

_HEDGES = {"about": "about ", "nearly": "nearly ", "at_least": "at least ", "at_most": "at most "}
_OWN_SCALE = re.compile(
    r"hundred|thousand|illion|lakh|crore|\d\s?(?:k|m|mn|bn)\b|^[^(]*%", re.IGNORECASE
)


def has_number(figure: Figure) -> bool:
    return figure.low is not None or figure.high is not None


def scaled(figure: Figure, factor: int) -> Figure:
    """The figure multiplied, unless it names a scale of its own."""
    if not has_number(figure) or _OWN_SCALE.search(figure.text):
        return figure
    numbers = (figure.low, figure.high, figure.best)
    low, high, best = (None if number is None else _whole(number * factor) for number in numbers)
    return replace(figure, low=low, high=high, best=best, text="")


def between(low: Figure | None, high: Figure | None) -> Figure:
    """What a low and a high estimate say together. Each that is given has a number."""
    if low and high and (low.kind, low.low, low.high) == (high.kind, high.low, high.high):
        return low
    floor = None if low is None else low.high if low.low is None else low.low
    ceiling = None if high is None else high.low if high.high is None else high.high
    given = [figure for figure in (low, high) if figure]
    whole = Figure("", "range", floor, ceiling, unit=given[-1].unit, per=given[-1].per)
    if not (low and high):
        return replace(whole, kind="at_least" if low else "at_most")
    hedged = any(figure.kind in ("about", "nearly") or figure.hedged for figure in given)
    open_top = high.kind == "at_least" or high.open_top
    if floor == ceiling:
        return replace(whole, kind="at_least", high=None) if open_top else high
    return replace(whole, hedged=hedged, open_top=open_top)


def as_range(cell: str) -> str:
    """An interval without the brackets and the comma of [110, 160]."""
    return re.sub(r"(?<=\d)[,;] (?=[-−\d])", " to ", cell.strip("()[] "))


def allows(figure: Figure, exact: Figure) -> bool:
    number = exact.low or 0
    is_above = figure.low is None or figure.low <= number
    return is_above and (figure.high is None or number <= figure.high)


def written(figure: Figure, interval: str = "") -> str:
    """Text that reads back as the figure, with a decimal point."""
    unit = "".join([figure.unit and f" {figure.unit}", figure.per and f" per {figure.per}"])
    ends = [_spelt(end) for end in (figure.low, figure.high) if end is not None]
    if figure.kind != "range":
        return f"{_HEDGES.get(figure.kind, '')}{ends[0]}{unit}"
    if figure.best is not None:
        return f"{_spelt(figure.best)} ({interval or 'range'} {ends[0]} to {ends[1]}){unit}"
    if figure.low is not None and figure.low < 0:
        return f"{ends[0]} to {ends[1]}{unit}"
    hedge, top = "about " if figure.hedged else "", "+" if figure.open_top else ""
    text = f"{hedge}{ends[0]}–{ends[1]}{top}{unit}"
    read = read_figure(text, DECIMAL_POINT)
    # Under a low of 5, a high of 0 is more likely none than the other end.
    if {read.low, read.high} == {figure.low, figure.high} and figure.high != 0:
        return text
    # 16–22,000 would be read as short for 16,000–22,000.
    return f"at least {ends[0]}{unit}" if top else f"at least {ends[0]}, at most {ends[1]}{unit}"


def _spelt(number: Number) -> str:
    """Three decimals could be taken for thousands, and four cannot."""
    text = format_number(number)
    return f"{text}0" if re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", text) else text


def _whole(number: Number) -> Number:
    return int(number) if number == int(number) else Decimal(number).normalize()
