"""A grid: the cells of one table as text, whatever format they came in."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from kg.model.limits import TABLE_CELLS
from kg.model.problems import Place, Problem
from kg.model.values import quick

# What a workbook knows of a cell beyond its text. A plain text cell has no kind.
CellKind = Literal["number", "date", "error", "uncalculated"]


class UnreadableTable(Exception):
    """The file cannot be made into a grid. The text says why, and how to mend it."""

    def __init__(self, rule: str, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.rule = rule
        self.line = line

    def problem(self, file: str) -> Problem:
        return Problem.error(self.rule, str(self), Place(file, self.line))


@dataclass(slots=True)
class Row:
    """`line` is where the row starts in its file, or its number in a sheet or an HTML table."""

    line: int
    cells: list[str]
    kinds: dict[int, CellKind] | None = None
    # For each cell of a merged range, the line and column of the cell that it repeats.
    merged: dict[int, tuple[int, int]] | None = None
    marked_as_header: bool = False
    # For a table in a document: where each cell lies in the text that spans point into.
    spans: dict[int, tuple[int, int]] | None = None

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def kind(self, column: int) -> CellKind | None:
        return self.kinds.get(column) if self.kinds else None

    def span(self, column: int) -> tuple[int, int]:
        """Empty for a cell that has no place in a text."""
        return self.spans.get(column, (0, 0)) if self.spans else (0, 0)

    def place_cell(self, column: int, span: tuple[int, int]) -> None:
        self.spans = self.spans or {}
        self.spans[column] = span

    def origin(self, column: int) -> tuple[int, int]:
        """The line and column at which a cell's text was written."""
        own = (self.line, column)
        return self.merged.get(column, own) if self.merged else own

    def filled(self) -> list[int]:
        """The columns that hold text, counting a merged range once."""
        return [c for c, text in enumerate(self.cells) if text and self.origin(c)[1] == c]


@dataclass(slots=True)
class Grid:
    """Cells have no outer spaces, and blank rows are left out."""

    file: str
    rows: list[Row]
    # A sheet's name, or "table 2" in a document that holds several.
    name: str = ""
    caption: str = ""
    # Empty unless the cells were parted by a character that a cell might also hold.
    delimiter: str = ""
    problems: list[Problem] = field(default_factory=list)
    # The format settles it, as JSON's keys do: one header, and one table below it.
    header_is_first_row: bool = False
    # What the rows were parsed from, if it is CSV by the standard.
    text: str = field(default="", compare=False, repr=False)

    def place(self, line: int) -> Place:
        return quick(Place)(self.file, line, self.name)


def column_letters(column: int) -> str:
    """A spreadsheet's name for a column that is counted from 0: A, B, … AA."""
    higher, last = divmod(column, 26)
    return (column_letters(higher - 1) if higher else "") + chr(ord("A") + last)


def repeat_cell(origin: Row, column: int, rows: Iterable[Row], width: int) -> None:
    """Fill a merged range, which is `width` columns of each of `rows`, from its first cell."""
    text, kind = origin.cell(column), origin.kind(column)
    for row in rows:
        row.cells += [""] * (column + width - len(row.cells))
        row.kinds, row.merged = row.kinds or {}, row.merged or {}
        for covered in range(column, column + width):
            row.cells[covered] = text
            row.merged[covered] = (origin.line, column)
            if kind:
                row.kinds[covered] = kind
            if origin.spans:
                row.place_cell(covered, origin.span(column))


@dataclass(slots=True)
class CellCount:
    """A few bytes of a workbook or a page can stand for a vast table, so cells are counted."""

    cells: int = 0

    def add(self, cells: int) -> None:
        self.cells += cells
        if self.cells > TABLE_CELLS:
            raise UnreadableTable(
                "limit",
                f"The file's tables spread over more than {TABLE_CELLS:,} cells. "
                "Clear any stray cells far from the table, or split the file.",
            )


def title_of(heading: str, paragraph: str) -> str:
    """From what stands above a table. A sentence that ends in a colon introduces it."""
    lead = re.split(r"(?<=[a-z]{2}[.!?])\s", paragraph)[-1] if paragraph.endswith(":") else ""
    return "; ".join(filter(None, [heading, lead.removesuffix(":")]))
