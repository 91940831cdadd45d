"""Cells that a spreadsheet has spoiled: a range turned into a date, a formula with no result."""

import re
from functools import cache, lru_cache

from kg.formats.tables.grid import CellKind
from kg.language.word_lists import any_of, listed, valued

_ERROR = re.compile(r"#(?:N/A|NV|DIV/0!|[A-Z]{3,12}[!?]|##+)")


@cache
def _date() -> re.Pattern[str]:
    # Spreadsheets shorten months in the user's language.
    names = [*valued(int, "dates", "short months"), *listed("dates", "spreadsheet months"), "may"]
    month = rf"{any_of(names)}\.?"
    return re.compile(
        rf"""\d{{1,2}}\.?[-/ ]?{month}(?:[-/ ]\d{{2,4}})?
           | {month}[-/ ]\d{{1,4}}
           | (?:\d{{4}}([-/])\d\d?\1\d\d? | \d\d?([-/.])\d\d?\2(?:\d\d|\d{{4}}))
             (?:[ T]\d\d?:\d\d(?::\d\d)?)?
           | \d\d?月\d\d?日
           | \d\d?:\d\d:\d\d(?:[ ][AP]M)? | 0\d:\d\d
           | date:[ ].+
        """,
        re.IGNORECASE | re.VERBOSE,
    )


def figure_text(text: str, kind: CellKind | None) -> str:
    """A date cell that shows only 2024-08 is labelled, so that no copy of it reads as a range."""
    return f"date: {text}" if kind == "date" and not _date().fullmatch(text) else text


@lru_cache(maxsize=4096)
def spoiled_figure(text: str, kind: CellKind | None) -> tuple[str, str] | None:
    """The rule and the message for a cell that should hold a figure and cannot be trusted to."""
    if text.isdigit() and kind != "date":
        return None
    if kind == "date" or _date().fullmatch(text):
        return "figure-became-date", (
            f"{text!r} is a date or a time, and is not read as a figure. A spreadsheet makes one "
            "of a range such as 8-12, or a ratio such as 2:1. Retype it as 8 to 12, or 2 to 1."
        )
    return spoiled_cell(text, kind)


def spoiled_cell(text: str, kind: CellKind | None) -> tuple[str, str] | None:
    """The rule and the message for a cell that holds a formula's failure, and not its result."""
    if kind == "uncalculated" or text == "#UNCALCULATED!":
        return "uncalculated-formula", (
            "A formula here has never been calculated, so the workbook holds no value for it. "
            "Open the workbook in a spreadsheet and save it."
        )
    if kind == "error" or _ERROR.fullmatch(text):
        return "error-cell", f"A cell holds the spreadsheet error {text}. Mend it, or retype it."
    return None
