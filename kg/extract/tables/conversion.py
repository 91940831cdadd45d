"""A planned table to claim records, with every cell accounted for."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from pathlib import PurePath

from kg.extract.tables import bounds, words
from kg.extract.tables.cell_reading import CellFigure, CellReader
from kg.extract.tables.columns import FIGURES, RANGE, Column
from kg.extract.tables.corrections import Corrections
from kg.extract.tables.layout import Table
from kg.extract.tables.plan import TablePlan
from kg.extract.tables.ranges import is_mostly_alone, range_groups
from kg.extract.tables.row_fields import ANSWERER, QUESTION, RowEntry
from kg.extract.tables.settled import settled
from kg.formats.tables.conventions import DECIMAL_POINT
from kg.formats.tables.grid import Row
from kg.model.fields import FIELDS
from kg.model.figures import Figure
from kg.model.names import fold
from kg.model.problems import Problem
from kg.model.records import Record, Value

_LISTS = ("credits", "includes", "excludes")


@dataclass(frozen=True, slots=True)
class CellsOfRecord:
    """Where a record's figure came from. A low and a high give it two cells."""

    row: Row
    # Each cell's column, its figure as written, and the convention of its numbers.
    cells: tuple[tuple[int, str, str], ...]
    figure: Figure


@dataclass(slots=True)
class Conversion:
    table: Table
    columns: list[Column]
    # The flags that repeat this conversion with no guess.
    settled: Corrections
    records: list[Record] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    # The table's names for things, with the corpus's where those differ.
    matches: dict[str, str] = field(default_factory=dict)
    # By a record's index, if the table lies in a document's text.
    cells: dict[int, CellsOfRecord] = field(default_factory=dict)


def convert(plan: TablePlan, entries: list[RowEntry], origin: str) -> Conversion:
    """`origin` is what each claim gets as `from_file`."""
    problems = [*plan.table.grid.problems, *plan.problems]
    result = Conversion(plan.table, plan.columns, settled(plan), [], problems, plan.matches)
    _Converter(plan, entries, result, origin).run()
    return result


class _Converter:
    def __init__(
        self, plan: TablePlan, entries: list[RowEntry], result: Conversion, origin: str
    ) -> None:
        self.plan, self.entries, self.result, self.origin = plan, entries, result, origin
        self.grid, self.lexicon = plan.table.grid, plan.lexicon
        self.groups = range_groups(plan.figures)
        self._floors = {
            column
            for group in self.groups
            for column in group
            if column.bound == "low" and not is_mostly_alone(column, group)
        }
        self.reader = CellReader(plan, entries, result.problems)
        self.file_name = PurePath(self.grid.file).name
        self._held: dict[object, tuple[RowEntry, list[CellFigure]]] = {}
        self._said: set[object] = set()
        self._turns: Counter[object] = Counter()

    def run(self) -> None:
        shared = self._shared_cells()
        seen: set[tuple[int, int]] = set()
        for entry in self.entries:
            for group in self.groups:
                cells = []
                for column in group:
                    origin = entry.row.origin(column.index)
                    if origin in shared:
                        self._refuse_shared(entry, column)
                    elif origin[0] == entry.row.line or origin not in seen:
                        cells += self.reader.figures(entry, column)
                    elif entry.row.cell(column.index) in column.profile.values:
                        column.cells["imported"] += 1
                    if entry.row.merged:
                        seen.add(origin)
                if cells and "bound" in entry.fields:
                    self._hold(entry, cells)
                elif len(cells) == 1 and not self._is_open_ended(cells[0].column):
                    self._add(entry, cells, cells[0].figure)
                elif cells:
                    self._add_claims(entry, cells)
        for entry, cells in self._held.values():
            self._add_claims(entry, cells)
        self._count_cells()

    def _is_open_ended(self, column: Column) -> bool:
        return column in self._floors or column.bound == "high"

    def _hold(self, entry: RowEntry, cells: list[CellFigure]) -> None:
        """A row's low waits for its high. A second low for one question starts another range."""
        column, bound = cells[0].column, entry.fields["bound"]
        question = (column, *map(cells[0].fields.get, (*QUESTION, *ANSWERER)))
        self._turns[question, bound] += 1
        _, held = self._held.setdefault((question, self._turns[question, bound]), (entry, []))
        end = replace(column, bound=bound, title=f"{column.title} ({bound})")
        held += [replace(cell, column=end, row=entry.row) for cell in cells]

    def _shared_cells(self) -> set[tuple[int, int]]:
        """Merged cells whose one number would have to answer several questions."""
        asked = defaultdict(set)
        for entry in self.entries:
            for number, group in enumerate(self.groups if entry.row.merged else ()):
                for column in group:
                    if any(map(str.isdigit, entry.row.cell(column.index))):
                        question = (number, *map((entry.fields | column.fields).get, QUESTION))
                        asked[entry.row.origin(column.index)].add(question)
        return {origin for origin, questions in asked.items() if len(questions) > 1}

    def _refuse_shared(self, entry: RowEntry, column: Column) -> None:
        column.cells["unread"] += 1
        message = (
            f"{entry.row.cell(column.index)!r} is not imported: its cell is merged over several "
            "rows or columns, so it is not clear what it counts. Add that claim by hand."
        )
        line = entry.row.origin(column.index)[0]
        self.result.problems.append(Problem.warning("merged-value", message, self.grid.place(line)))

    def _add_claims(self, entry: RowEntry, cells: list[CellFigure]) -> None:
        alike = defaultdict(list)
        for cell in cells:
            alike[cell.piece.measure, cell.piece.party, cell.piece.unit].append(cell)
        for members in alike.values():
            numbered = [cell for cell in members if bounds.has_number(cell.figure)]
            if any(cell.column.bound in ("low", "high", RANGE) for cell in numbered):
                self._add_range(entry, numbered, members)
                members = [cell for cell in members if cell.figure.kind == "unread"]
            elif numbered:
                members = [cell for cell in members if cell.figure.kind != "unknown"]
            # "Unknown" as the low and as the high is said once.
            for cell in {cell.figure.text: cell for cell in reversed(members)}.values():
                self._add(entry, [cell], cell.figure)

    def _add_range(
        self, entry: RowEntry, numbered: list[CellFigure], members: list[CellFigure]
    ) -> None:
        """A source's low, best and high are one answer."""
        by_bound = {cell.column.bound or "best": cell.figure for cell in numbered}
        low, best, high = map(by_bound.get, ("low", "best", "high"))
        if RANGE in by_bound:
            figure = replace(by_bound[RANGE], text="")
        else:
            figure = best if best and not (low and high) else bounds.between(low, high)
        is_reversed = (
            figure.low is not None and figure.high is not None and figure.low > figure.high
        )
        if best and best.kind == "exact" and (is_reversed or not bounds.allows(figure, best)):
            message = "The best estimate lies outside the low and the high, which go in its note."
            place = self.grid.place(entry.row.line)
            self.result.problems.append(Problem.warning("odd-figure", message, place))
            figure = best
        elif best and best.kind == "exact" and figure.kind == "range" and not figure.text:
            figure = figure if figure.hedged or figure.open_top else replace(figure, best=best.low)
        self._add(entry, sorted(members, key=lambda cell: cell.figure is not figure), figure)

    def _add(self, entry: RowEntry, cells: list[CellFigure], figure: Figure) -> None:
        first, row = cells[0], entry.row
        piece, column, fields = first.piece, first.column, dict(first.fields)
        if piece.party:
            fields["party"] = self._party(piece.party, fields.get("party", ""), piece.is_subtotal)
        fields |= {name: text for name in ("measure", "unit") if (text := getattr(piece, name))}
        fields["source"] = fields.get("source") or self.file_name
        cells = sorted(cells, key=lambda cell: cell.column.index)
        if _needs_working(cells, figure):
            said = (f"{c.column.title}: {(c.row or row).cell(c.column.index)}" for c in cells)
            given = "; ".join(said)
            fields["note"] = "; ".join(filter(None, [given, fields.get("note")]))
        elif first.is_excerpt:
            fields.setdefault("quote", (first.row or row).cell(column.index))
        fields |= {"from_file": self.origin, "from_row": str(row.line)}
        fields["from_column"] = "; ".join(cell.column.title for cell in cells)
        interval = max(cell.column.interval for cell in cells)
        fields["value"] = figure.text or bounds.written(figure, interval)
        has_point = "." in fields["value"]
        fields["numbers"] = first.numbers if figure.text else DECIMAL_POINT if has_point else ""
        values: dict[str, Value] = {
            n: text for n, text in fields.items() if text and n in FIELDS["claims"]
        }
        for name in values.keys() & _LISTS:
            values[name] = [item.strip() for item in fields[name].split(";") if item.strip()]
        if column.fields.get("part") == "":
            # What holds for all the parts stands in the row of each.
            said_once = tuple(fields.get(name) for name in (*QUESTION, *ANSWERER, "value"))
            if said_once in self._said:
                return
            self._said.add(said_once)
        spoiled = figure if first.is_spoiled else None
        self.result.records.append(Record("claims", values, self.grid.place(row.line), spoiled))
        if row.spans:
            written = tuple((cell.column.index, cell.piece.value, cell.numbers) for cell in cells)
            self.result.cells[len(self.result.records) - 1] = CellsOfRecord(row, written, figure)

    def _party(self, named: str, whole: str, is_subtotal: bool) -> str:
        """The civilians in a column of French dead are French civilians."""
        thing, parent = self.lexicon.party(named), self.lexicon.party(whole) if whole else None
        if not whole or fold(named) == fold(whole) or (thing and thing is parent):
            return self.lexicon.name_for(thing) if thing else named
        stands_alone = named[0].isupper() and (thing or is_subtotal or words.is_nationality(named))
        return (
            (self.lexicon.name_for(thing) if thing else named)
            if stands_alone
            else f"{whole} {named}"
        )

    def _count_cells(self) -> None:
        rows = self.plan.table.rows
        for column in self.result.columns:
            texts = Counter(row.cell(column.index) for row in rows)
            column.cells["empty"] = sum(n for text, n in texts.items() if words.is_blank(text))
            if column.role not in ("", FIGURES):
                filled = column.profile.values
                column.cells["imported"] = sum(
                    e.row.cell(column.index) in filled for e in self.entries
                )
            column.cells["left out"] = len(rows) - column.cells.total()


def _needs_working(cells: list[CellFigure], figure: Figure) -> bool:
    """Whether the claim's value leaves out something that its cells said."""
    if any(cell.is_changed for cell in cells):
        return True
    if all(cell.figure.text == figure.text for cell in cells):
        return False
    said = (figure.low, figure.best, figure.high)
    return not all(
        c.figure.kind == "exact" and not c.figure.remark and c.figure.low in said for c in cells
    )
