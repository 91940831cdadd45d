"""One cell's figures, with all that its row and its column say of them."""

import re
from collections import Counter
from dataclasses import dataclass

from kg.extract.tables import bounds, words
from kg.extract.tables.cell_figures import Piece, figures_in
from kg.extract.tables.columns import RANGE, Column
from kg.extract.tables.corrections import CELL_OF, SCALES
from kg.extract.tables.date_cells import last_date, widened
from kg.extract.tables.plan import TablePlan
from kg.extract.tables.row_fields import QUESTION, RowEntry
from kg.extract.tables.row_words import qualifier_of
from kg.extract.tables.scales import scale_in
from kg.formats.tables.conventions import DECIMAL_POINT, Convention
from kg.formats.tables.footnotes import plain_name
from kg.formats.tables.grid import Row
from kg.formats.tables.spoiled import figure_text, spoiled_figure
from kg.language.figures.reading import read_figure
from kg.language.figures.signs import read_for_measure
from kg.model.escaping import from_spreadsheet_text
from kg.model.figures import Figure
from kg.model.names import fold
from kg.model.problems import Problem
from kg.model.units import PEOPLE

_UNKNOWN = "unknown"
_THREE_DECIMALS = re.compile(r"[-−]?\d{1,3}\.\d{3}")


@dataclass(slots=True)
class CellFigure:
    """`figure.text` is empty once scaling has changed it."""

    column: Column
    fields: dict[str, str]
    piece: Piece
    figure: Figure
    numbers: str = ""
    is_spoiled: bool = False
    # Whether the figure is only some of the cell's text, or is not what the cell says alone.
    is_excerpt: bool = False
    is_changed: bool = False
    # Set where a claim is made of several rows.
    row: Row | None = None


class CellReader:
    def __init__(self, plan: TablePlan, entries: list[RowEntry], problems: list[Problem]) -> None:
        self.plan, self.lexicon, self.problems = plan, plan.lexicon, problems
        self.grid = plan.table.grid
        self.convention = Convention(
            self.grid, "Use --set numbers=1,000.5 or --set numbers=1.000,5."
        )
        self.convention.learn(text for column in plan.figures for text in column.profile.values)
        self.stated = {name: text for name, text in plan.stated.items() if name != "date_order"}
        self.stated |= {"summed": "yes"} if plan.corrections.sum else {}
        self._rows_summed = Counter(map(_question, entries if plan.corrections.sum else ()))
        self._cumulative = set(map(fold, plan.stated.get("cumulative", "").split(";"))) - {""}
        self._has_points = {column: _has_decimal_points(column) for column in plan.figures}
        self._headed_parties = {
            (fold(c.fields["party"]), c.fields.get("measure"))
            for c in plan.figures
            if "party" in c.fields and not plan.linked(c.fields["party"])
        }
        self._linked = {
            value: linked
            for column in plan.figures
            for value in (*column.fields.values(), column.qualifier, column.scale)
            if (linked := plan.linked(value))
        }
        self._allies = {value: _allies(column, plan) for value, column in self._linked.items()}

    def figures(self, entry: RowEntry, column: Column) -> list[CellFigure]:
        row, index = entry.row, column.index
        cell = row.cell(index)
        if cell not in column.profile.values:
            # A sum with an unknown part is only a floor, so the part must be seen.
            is_part = self._rows_summed and self._rows_summed[_question(entry)] > 1
            return [self._unknown(entry, column)] if is_part and not column.bound else []
        if cell in self.plan.unknown.get(index, ()):
            if self._has_no_side(entry, column) or self._lone_side(entry):
                return []
            column.cells["imported"] += 1
            return [self._unknown(entry, column, is_changed=True)]
        text, fields = from_spreadsheet_text(cell), self._fields(entry, column)
        is_number = cell in column.profile.numbers
        if spoiled := None if is_number else spoiled_figure(text, row.kind(index)):
            self.problems.append(Problem.warning(*spoiled, self.grid.place(row.line)))
            text = figure_text(text, row.kind(index))
            found = [
                CellFigure(column, fields, Piece(text), Figure(text, "unread"), is_spoiled=True)
            ]
        else:
            found = self._read(entry, column, text, fields)
        measured = [each for each in found if each.piece.measure or fields.get("measure")]
        if len(measured) < len(found):
            message = (
                f"{text[:80]!r} under {column.title!r} is not imported in full: nothing says what "
                f"it counts. Use {column.setting('measure')}."
            )
            self.problems.append(Problem.warning("no-measure", message, self.grid.place(row.line)))
        is_unread = len(measured) < len(found) or any(f.figure.kind == "unread" for f in found)
        column.cells["unread" if is_unread else "imported"] += 1
        return measured

    def _unknown(self, entry: RowEntry, column: Column, *, is_changed: bool = False) -> CellFigure:
        fields, figure = self._fields(entry, column), read_figure(_UNKNOWN)
        return CellFigure(column, fields, Piece(_UNKNOWN), figure, is_changed=is_changed)

    def _fields(self, entry: RowEntry, column: Column) -> dict[str, str]:
        fields = self.stated | entry.fields | column.fields
        for name, value in column.fields.items() if self._linked else ():
            fields[name] = self._resolved(value, entry)
        if column.fields.get("part") and (of_row := entry.fields.get("part")):
            # The children in a row of men are not all the children.
            fields["part"] = ", ".join(dict.fromkeys([of_row, fields["part"]]))
        if self._has_no_side(entry, column) and (side := self._lone_side(entry)):
            fields["party"] = side
        elif self._has_no_side(entry, column):
            # With no party, the figure would pass for that of all sides.
            fields["party"] = words.parted(self._linked[column.fields["party"]].title)
        if heading := column.fields.get("period"):
            fields["period"] = entry.period_under(heading)
        if event := fields.get("event"):
            fields["subject"] = f"{event}, {fields.get('subject', '')}"
        if rate := fields.get("rate"):
            fields["measure"] = f"{fields.get('measure', '')} ({rate})"
        if not (date := fields.get("period")):
            return fields
        if column.running == "yes" or fold(fields.get("measure", "")) in self._cumulative:
            fields["as_of"] = last_date(fields.pop("period"))
        elif (span := self.stated.get("dates")) and (period := widened(date, span)) != date:
            fields["period"] = period
            if "summed" in fields:
                fields["note"] = "; ".join(filter(None, [fields.get("note"), date]))
        return fields

    def _has_no_side(self, entry: RowEntry, column: Column) -> bool:
        side = column.fields.get("party", "")
        if side not in self._linked:
            return False
        # Where the other side is "Civilians", their dead are in the column that names them.
        name = self._resolved(side, entry)
        return not name or (fold(name), column.fields.get("measure")) in self._headed_parties

    def _lone_side(self, entry: RowEntry) -> str:
        """If one code rules out a side and the other's figure, those that remain go together."""
        sided = [c for c in self.plan.figures if c.fields.get("party") in self._linked]
        if len(sided) != 2:
            return ""
        for one, other in (sided, sided[::-1]):
            code = entry.row.cell(self._linked[one.fields["party"]].index)
            is_given = one.profile.numbers.get(entry.row.cell(one.index), -1) >= 0
            if (
                is_given
                and words.NEGATIVE_CODE.fullmatch(code)
                and entry.row.cell(other.index) == code
            ):
                return self._resolved(other.fields["party"], entry)
        return ""

    def _resolved(self, value: str, entry: RowEntry) -> str:
        if not CELL_OF.fullmatch(value):
            return value
        texts = (plain_name(entry.row.cell(column.index)) for column in self._allies[value])
        renamed = self.plan.corrections.rename
        return " and ".join(renamed.get(t, t) for t in texts if not words.names_nothing(t))

    def _read(
        self, entry: RowEntry, column: Column, text: str, fields: dict[str, str]
    ) -> list[CellFigure]:
        numbers = self.convention.of(
            entry.row, column.index, fields.get("numbers", ""), self.problems
        )
        measure = fields.get("measure", "")
        if not numbers and _THREE_DECIMALS.fullmatch(text):
            of_people = self.lexicon.unit(measure) == PEOPLE and not column.scale
            if self._has_points[column] or (any(self._has_points.values()) and not of_people):
                # Of people, only a fourth place shows that the point is no mark of thousands.
                numbers, text = DECIMAL_POINT, text + "0" * of_people
        if text in column.profile.numbers:
            text = text.removesuffix(".0")
            pieces = [Piece(text)]
        elif column.bound == RANGE:
            pieces = [Piece(bounds.as_range(text))]
        else:
            # Under "Aircraft", "3 captured" are no prisoners.
            of_objects = words.names_objects(measure)
            pieces = [Piece(text)] if of_objects else figures_in(text, self.lexicon, measure)
        scale = entry.fields.get("scale") or self._resolved(column.scale, entry)
        scale = scale if scale in SCALES or not scale else scale_in(scale)
        hedge = self._resolved(column.qualifier, entry)
        hedge = hedge if not hedge or (known := qualifier_of(hedge)) is None else known
        found = []
        for piece in pieces:
            counted = piece.measure or measure
            unit = piece.unit or fields.get("unit") or self.lexicon.unit(counted)
            said = f"{hedge} {piece.value}" if hedge else piece.value
            figure = read_for_measure(said, numbers, counted, unit)
            scaled = bounds.scaled(figure, SCALES[scale]) if scale else figure
            cell = CellFigure(column, fields, piece, scaled, numbers, is_changed=bool(scale))
            cell.is_excerpt = piece.value != text
            found.append(cell)
        return found


def _allies(side: Column, plan: TablePlan) -> list[Column]:
    """Side A1 and Side A2 are one side."""
    if side.words[:1] + side.words[2:] != ["side", "1"]:
        return [side]
    return [c for c in plan.columns if c.words[:-1] == side.words[:-1] and c.words[-1].isdigit()]


def _question(entry: RowEntry) -> tuple[str | None, ...]:
    """Of a summed row, whose date stands for its year."""
    return (*(entry.fields.get(n) for n in QUESTION if n != "period"), widened(entry.date, "year"))


def _has_decimal_points(column: Column) -> bool:
    """Beside 4.5 or 0.125, 12.345 is no twelve thousand."""
    texts = (text for text in column.profile.numbers if "." in text)
    return any(not _THREE_DECIMALS.fullmatch(text) or text[:2] == "0." for text in texts)
