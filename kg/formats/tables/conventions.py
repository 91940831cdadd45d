"""What a table's own cells say of how it writes numbers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from kg.formats.tables.grid import Grid, Row
from kg.model.fields import NUMBER_CONVENTIONS
from kg.model.problems import Problem

DECIMAL_POINT, DECIMAL_COMMA = NUMBER_CONVENTIONS

# Whole cells that only one convention could have written.
_COMMA_ONLY = re.compile(
    r"(?:0,\d+|\d+,(?:\d{1,2}|\d{4,})|\d{4,},\d+|\d{1,3}(?:[. \u00a0\u202f]\d{3})+,\d+"
    r"|\d{1,3}(?:\.\d{3}){2,})\s?%?"
)
_POINT_ONLY = re.compile(
    r"(?:0\.\d+|\d+\.(?:\d{1,2}|\d{4,})|\d{1,3}(?:,\d{3})+\.\d+|\d{1,3}(?:,\d{3}){2,})\s?%?"
)
_EITHER = re.compile(r"(?<![\d.,])(?<!\d\s)[1-9]\d{0,2},\d{3}(?![\d]|[.,]\d)")
_SEPARATED = re.compile(r"\d[.,]\d")


@dataclass(slots=True)
class Convention:
    """Only a file that is not parted by commas can come from a decimal-comma spreadsheet."""

    grid: Grid
    # How the user can state the convention: by a column, or by a flag.
    remedy: str
    comma_example: str = ""
    point_example: str = ""
    warned: bool = False

    def learn(self, cells: Iterable[str]) -> None:
        if self.grid.delimiter not in (";", "\t"):
            return
        for cell in cells:
            if _COMMA_ONLY.fullmatch(cell):
                self.comma_example = self.comma_example or cell
            elif _POINT_ONLY.fullmatch(cell):
                self.point_example = self.point_example or cell

    def of(self, row: Row, column: int, stated: str, problems: list[Problem]) -> str:
        """The `numbers` field for one figure: stated, settled by the file, or empty."""
        if self.grid.delimiter == ",":
            return stated
        text = row.cell(column)
        if row.kind(column) == "number":
            return DECIMAL_POINT if _SEPARATED.search(text) else stated
        if stated or not (self.comma_example or self.grid.delimiter == ";"):
            return stated
        settled = self.comma_example and not self.point_example
        if either := _EITHER.search(text):
            problems += self._doubt(either[0], row, bool(settled))
            return ""
        return DECIMAL_COMMA if settled and _SEPARATED.search(text) else ""

    def _doubt(self, number: str, row: Row, settled: bool) -> list[Problem]:
        whole, decimal = number.replace(",", ""), number.replace(",", ".").rstrip("0").rstrip(".")
        place = self.grid.place(row.line)
        if settled:
            message = (
                f"{number} could be {whole} or {decimal}, since this file has decimal commas "
                f"({self.comma_example}). {self.remedy}"
            )
            return [Problem.error("ambiguous-number", message, place)]
        if self.warned or (self.point_example and not self.comma_example):
            return []
        self.warned = True
        message = (
            f"{number} is read as {whole}, and so are others like it. A file saved in this way "
            f"often has decimal commas, and then it would be {decimal}. {self.remedy}"
        )
        return [Problem.warning("ambiguous-number", message, place)]
