"""JSON records to grids: a row for each record, and a column for each path of keys."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from kg.formats.json_text import JsonNumber, UnreadableJson, parse_json
from kg.formats.tables.grid import CellCount, Grid, Row, UnreadableTable
from kg.model.limits import FIGURE_CHARACTERS, NESTING_DEPTH
from kg.model.problems import Problem
from kg.model.wording import listed

# The heading of the column that holds the keys of an object whose keys are names or dates.
_KEY = "key"
_Record = dict[str, Any]


def read_json_records(text: str, file: str) -> list[Grid]:
    """A row's line is its number among the records, since a file may be one long line."""
    try:
        whole = parse_json(text)
    except UnreadableJson as error:
        raise UnreadableTable("unreadable-file", str(error), error.line) from error
    count = CellCount()
    return [_grid(grid, records, count) for grid, records in _tables(whole, file, (), "")]


def _tables(
    value: Any, file: str, path: tuple[str, ...], caption: str
) -> Iterator[tuple[Grid, list[_Record]]]:
    """Each list of records, with an empty grid. Text beside it is a caption, and may be a scale."""
    _check_depth(path)
    columns = _columns(value) if isinstance(value, dict) else {}
    if isinstance(value, dict):
        texts = ((key, _remark(part)) for key, part in value.items() if key not in columns)
        caption = "; ".join(filter(None, [caption, *(f"{k}: {text}" for k, text in texts if text)]))
    rows = zip(*columns.values(), strict=False)
    if records := [dict(zip(columns, row, strict=True)) for row in rows] or _records(value):
        grid = Grid(file, [], ".".join(path) or "records", caption, header_is_first_row=True)
        if len(set(map(len, columns.values()))) > 1:
            grid.problems.append(_unequal(columns, grid))
        yield grid, records
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield from _tables(inner, file, (*path, key), caption)
    elif isinstance(value, list):
        for number, inner in enumerate(value, 1):
            yield from _tables(inner, file, (*path, str(number)), caption)


def _records(value: Any) -> list[_Record]:
    if isinstance(value, list):
        items = [item for item in value if item is not None]
        if _all(items, dict):
            return items
        return _under(items[0], items[1:]) if items else []
    if not isinstance(value, dict):
        return []
    if rows := _under(value.get("columns"), value.get("data")):
        index = value.get("index")
        keys = index if isinstance(index, list) and len(index) == len(rows) else [None] * len(rows)
        return [_keyed(key, row) for key, row in zip(keys, rows, strict=True)]
    return _by_key(value) if len(value) > 1 else []


def _under(header: Any, rows: Any) -> list[_Record]:
    """Rows that are lists, under a list of headings."""
    if not (_all(header, str) and _all(rows, list)) or len(set(header)) < len(header):
        return []
    fits = all(len(row) <= len(header) for row in rows)
    return [dict(zip(header, row, strict=False)) for row in rows] if fits else []


def _by_key(value: _Record) -> list[_Record]:
    """An object that has a record or a series for each name."""
    parts = list(value.values())
    if _all(parts, dict):
        alike = all(parts[0].keys() & part.keys() for part in parts)
        return [_keyed(key, part) for key, part in value.items()] if alike else []
    if not _all(parts, list):
        return []
    if all(_all(part, dict) for part in parts if part):
        first, *others = [part[0].keys() for part in parts if part] or [None]
        if others and all(keys == first for keys in others):
            return [_keyed(key, record) for key, part in value.items() for record in part]
    return []


def _columns(value: _Record) -> _Record:
    """Its lists, if nothing stands beside them but text, such as its source."""
    has_rows = any(isinstance(part, list) and part[1:] for part in value.values())
    columns = {
        key: part
        for key, part in value.items()
        if not (type(part) is str or part == [] or (has_rows and _remark(part)))
    }
    are_flat = all(isinstance(part, list) and _is_flat(part) for part in columns.values())
    return columns if len(columns) > 1 and are_flat else {}


def _remark(value: Any) -> str:
    """A text, alone or as the one entry of a list."""
    text = value[0] if isinstance(value, list) and len(value) == 1 else value
    return text if type(text) is str else ""


def _unequal(columns: _Record, grid: Grid) -> Problem:
    lengths = listed((f"{key!r} has {len(part)}" for key, part in columns.items()), most=6)
    message = f"The lists differ in length, so their entries cannot be paired: {lengths}."
    return Problem.error("unequal-lists", message, grid.place(1))


def _keyed(key: Any, record: _Record) -> _Record:
    heading = _KEY
    while heading in record:
        heading = f"outer {heading}"
    return record if key is None else {heading: key, **record}


def _all(items: Any, kind: type) -> bool:
    return isinstance(items, list) and bool(items) and all(isinstance(i, kind) for i in items)


def _is_flat(items: list[Any]) -> bool:
    return not any(isinstance(item, dict | list) for item in items)


def _check_depth(path: tuple[str, ...]) -> None:
    if len(path) > NESTING_DEPTH:
        raise UnreadableTable("limit", f"The JSON is nested more than {NESTING_DEPTH} deep.")


class _Layout:
    """Fills a grid. A record that holds a list of records gives a row for each of them."""

    def __init__(self, grid: Grid, count: CellCount) -> None:
        self.grid = grid
        self.count = count
        self.columns: dict[tuple[str, ...], int] = {}
        # For each path at which records lie, the one list within them that is followed.
        self.followed: dict[tuple[str, ...], tuple[str, ...]] = {}
        self.left_out: dict[tuple[str, ...], int] = {}

    def add(
        self, record: _Record, path: tuple[str, ...], outer: list[tuple[int, Any, int]]
    ) -> None:
        """`outer` has the cells of the records around this one: column, value and first line."""
        line = len(self.grid.rows) + 1
        cells, within = list(outer), []
        for keys, value in _leaves(record, path):
            if not isinstance(value, list) or _is_flat(value):
                cells.append((self.columns.setdefault(keys, len(self.columns)), value, line))
            elif _all(value, dict) and self.followed.setdefault(path, keys) == keys:
                within = value
            else:
                self.left_out.setdefault(keys, line)
        for inner in within:
            self.add(inner, self.followed[path], cells)
        if not within:
            self._add_row(line, cells)

    def _add_row(self, line: int, cells: list[tuple[int, Any, int]]) -> None:
        self.count.add(len(self.columns))
        row = Row(line, [""] * len(self.columns))
        row.kinds = {column: "number" for column, value, _ in cells if type(value) is JsonNumber}
        for column, value, _ in cells:
            row.cells[column] = _text(value)
        # What an outer record says once is one cell, merged down, and so gives one claim.
        row.merged = {column: (first, column) for column, _, first in cells if first < line} or None
        self.grid.rows.append(row)


def _grid(grid: Grid, records: list[_Record], count: CellCount) -> Grid:
    layout = _Layout(grid, count)
    for record in records:
        layout.add(record, (), [])
    count.add(len(layout.columns) * len(grid.rows) - sum(len(row.cells) for row in grid.rows))
    filled = [row for row in grid.rows if any(row.cells)]
    header = Row(0, [_text(".".join(keys)) for keys in layout.columns], marked_as_header=True)
    grid.rows = [header, *filled] if filled else []
    if layout.left_out:
        names = listed((repr(".".join(keys)) for keys in layout.left_out), most=5)
        message = f"Only one list of records within a record is read, so this is left out: {names}."
        place = grid.place(min(layout.left_out.values()))
        grid.problems.append(Problem.warning("nested-list", message, place))
    return grid


def _leaves(record: _Record, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    _check_depth(path)
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _leaves(value, (*path, key))
        elif value is not None and value != []:
            yield (*path, key), value


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(filter(None, map(_text, value)))
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, JsonNumber):
        digits, _, power = value.lower().partition("e")
        is_short = power and len(power) < 6 and abs(int(power)) < FIGURE_CHARACTERS
        return f"{Decimal(value):f}" if is_short else str(value) if power else digits
    # Half a surrogate pair is no character, and could never be written out again.
    text: str = (value or "").encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text.replace("\r\n", "\n").replace("\0", "").strip()
