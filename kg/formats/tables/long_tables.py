"""A long table to records: one a row, under the field names of the claim file format."""

from collections.abc import Mapping
from itertools import compress
from typing import NamedTuple

from kg.formats.tables.cells import read_cell
from kg.formats.tables.conventions import Convention
from kg.formats.tables.delimited import splits_figure
from kg.formats.tables.grid import Grid, Row, column_letters
from kg.formats.tables.long_headers import SECTION_COLUMN, SECTIONS, Header
from kg.formats.tables.spoiled import figure_text, spoiled_cell, spoiled_figure
from kg.model.escaping import from_spreadsheet_text
from kg.model.fields import FIELDS
from kg.model.figures import Figure
from kg.model.names import fold
from kg.model.problems import Problem
from kg.model.records import Reading, Record, Section, Value
from kg.model.values import changer, quick
from kg.model.wording import counted, listed

_ASSERTING = ("value", "cause", "effect", "direction", "predicate", "object")
_RATINGS = ("confidence", "reliability")
_QUOTE_THE_FIGURE = 'If a comma has split a figure, put it in quotes: "1,200".'


class KeptRows(NamedTuple):
    """The record of each row that had no problem, by the `id` of its cells in `grid`."""

    grid: Grid
    records: Mapping[int, Record]
    # All that a record depends on, besides its row.
    given: object


def read_long_table(grid: Grid, header: Header, earlier: KeptRows | None = None) -> Reading:
    reader = _RowReader(grid, header)
    if not any(problem.level == "error" for problem in header.problems):
        reader.read_rows(earlier)
    return reader.reading


class _RowReader:
    def __init__(self, grid: Grid, header: Header) -> None:
        self.grid = grid
        self.header = header
        self.headings = grid.rows[header.position].cells
        self.rows = grid.rows[header.position + 1 :]
        self.column_of = {name: column for column, name in header.fields.items()}
        self.names = [header.fields.get(c, "") for c in range(max(header.fields, default=0) + 1)]
        self.shaped = {
            section: [
                (n, f.shape) for n, f in fields.items() if f.shape != "text" and n in self.names
            ]
            for section, fields in FIELDS.items()
        }
        self.reading = Reading([], [*grid.problems, *header.problems])
        self.convention = Convention(
            grid, "Retype it with no comma, or add a column `numbers` holding 1,000.5 or 1.000,5."
        )

    def read_rows(self, earlier: KeptRows | None) -> None:
        numeric = [self.column_of[name] for name in ("value", *_RATINGS) if name in self.column_of]
        self.convention.learn(row.cell(column) for row in self.rows for column in numeric)
        self._report_unheaded_columns()
        examples = self.convention.comma_example, self.convention.point_example
        given = self.headings, self.header.fields, *map(bool, examples)
        known = earlier.records if earlier and earlier.given == given else {}
        records, problems, kept = self.reading.records, self.reading.problems, {}
        placed, place = changer(Record, "place"), self.grid.place
        for row in self.rows:
            before, key = len(problems), id(row.cells)
            if record := known.get(key):
                if record.place.line != row.line:
                    record = placed(record, place(row.line))
            elif row.cells != self.headings and self._lines_up(row):
                record = self._read(row)
            if record:
                records.append(record)
                if len(problems) == before:
                    kept[key] = record
        # A warning that is given once for many rows makes each depend on those above it.
        if self.grid.text and not self.convention.warned:
            self.reading.kept = KeptRows(self.grid, kept, given)

    def _error(self, rule: str, message: str, row: Row) -> None:
        self.reading.problems.append(Problem.error(rule, message, self.grid.place(row.line)))

    def _warn(self, rule: str, message: str, row: Row) -> None:
        self.reading.problems.append(Problem.warning(rule, message, self.grid.place(row.line)))

    def _report_unheaded_columns(self) -> None:
        named = {column for column, heading in enumerate(self.headings) if heading}
        width = len(self.headings)
        for row in self.rows:
            if len(named) == width >= len(row.cells):
                continue
            for column, text in enumerate(row.cells[: width if self.grid.delimiter else None]):
                if text and column not in named:
                    named.add(column)
                    message = (
                        f"Column {column_letters(column)} has no header, so its cells "
                        f"(here {text[:40]!r}) are not read. Name it, or delete it."
                    )
                    self._warn("unknown-column", message, row)

    def _lines_up(self, row: Row) -> bool:
        """Whether each cell of a CSV row stands under the header that it was meant for."""
        if not self.grid.delimiter:
            return True
        cells, width = row.cells, len(self.headings)
        if len(cells) < width and cells[0].startswith(("# ", "```")):
            return False
        after = self.column_of.get("value", width) + 1
        split = splits_figure(self.grid, row, after - 1)
        if len(cells) > width and (split or any(cells[width:])):
            message = f"This row has {len(cells)} cells, and the header has {width}."
            self._error("too-many-cells", f"{message} {_QUOTE_THE_FIGURE}", row)
            return False
        # A page or a row may well be numbered 200, but not 000.
        numbered = ("locator", "id", "span", "period", "as_of", "from_row")
        # A cell too many would have pushed a file's name under the number of its row.
        is_aligned = row.cell(self.column_of.get("from_row", width)).isdecimal()
        split = split and not is_aligned
        if split and (cells[after][0] == "0" or self.header.fields.get(after) not in numbered):
            message = f"The value {cells[after - 1]!r} is followed by a cell {cells[after]!r}."
            self._warn("split-figure", f"{message} {_QUOTE_THE_FIGURE}", row)
        if len(cells) < after <= width and not any(self._asserted(row)):
            message = (
                f"This row has only {counted(len(cells), 'cell')}, and ends before its value, so "
                f"it is not read. Part its cells with {self.grid.delimiter!r}, or delete it."
            )
            self._warn("row-not-read", message, row)
            return False
        return True

    def _asserted(self, row: Row) -> list[str]:
        names = (*_ASSERTING, SECTION_COLUMN)
        return [row.cell(self.column_of[name]) for name in names if name in self.column_of]

    def _read(self, row: Row) -> Record | None:
        texts = dict(compress(zip(self.names, row.cells, strict=False), row.cells))
        texts.pop("", None)
        written = texts.pop(SECTION_COLUMN, "")
        section = self._section(written, row) if written else self.header.section
        if section is None or not texts:
            return None
        if section == "claims" and texts.keys().isdisjoint(_ASSERTING):
            return None
        if row.merged and not self._merges_make_sense(row):
            return None
        fields = self._fields(section, texts, row)
        figure = self._figure(fields, row) if "value" in texts else None
        return quick(Record)(section, fields, self.grid.place(row.line), figure)

    def _section(self, written: str, row: Row) -> Section | None:
        section = SECTIONS.get(fold(written))
        if section is None:
            message = (
                f"The column `record` names a row's section, and {written!r} is none. "
                f"Leave it empty for a claim, or use {listed(FIELDS, 'or')}."
            )
            self._error("unknown-section", message, row)
        return section

    def _merges_make_sense(self, row: Row) -> bool:
        """A name merged over several rows applies to each. One figure cannot answer for two."""
        if len({row.origin(column) for column in self.header.fields if row.cell(column)}) == 1:
            return len(self.header.fields) == 1
        column = self.column_of.get("value")
        if column is None or row.origin(column) == (row.line, column):
            return True
        message = (
            "The value is merged with another cell, so it is not clear what it counts. Unmerge "
            "it. One figure for two measures takes one row, with a measure such as "
            "'killed or wounded'."
        )
        self._error("merged-value", message, row)
        return False

    def _fields(self, section: Section, texts: dict[str, str], row: Row) -> dict[str, Value]:
        fields: dict[str, Value] = dict(texts)
        for name, text in texts.items():
            if text[0] not in "'\"#":
                continue
            if text[0] == "'" and self.grid.delimiter:
                fields[name] = texts[name] = text = from_spreadsheet_text(text)
            if text[0] in '"#' and not self._read_odd_text(fields, name, text, row):
                del fields[name]
        for name, shape in self.shaped[section]:
            if name in fields:
                try:
                    fields[name] = read_cell(texts[name], shape)
                except ValueError as error:
                    del fields[name]
                    self._error("bad-json", f"The cell under `{name}` {error}.", row)
        return fields

    def _read_odd_text(self, fields: dict[str, Value], name: str, text: str, row: Row) -> bool:
        """Take in a cell that may be JSON or a formula's failure; False if it has no value."""
        fields[name] = read_cell(text, "text")
        kind = row.kind(self.column_of[name])
        # A workbook says which of its cells failed. In CSV only the text can tell.
        if name == "value" or not (kind or self.grid.delimiter):
            return True
        spoiled = spoiled_cell(text, kind)
        if spoiled is None:
            return True
        rule, message = spoiled
        remark = name in ("note", "quote", "because", "locator")
        (self._warn if remark else self._error)(rule, f"Under `{name}`: {message}", row)
        return remark

    def _figure(self, fields: dict[str, Value], row: Row) -> Figure | None:
        """Settle how the value's numbers are written; an unread figure if it is spoiled."""
        column, text = self.column_of["value"], str(fields["value"])
        if spoiled := spoiled_figure(text, row.kind(column)):
            self._warn(*spoiled, row)
            fields["value"] = text = figure_text(text, row.kind(column))
            return Figure(text, "unread")
        stated = str(fields.get("numbers", ""))
        if numbers := self.convention.of(row, column, stated, self.reading.problems):
            fields["numbers"] = numbers
        return None
