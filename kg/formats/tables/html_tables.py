"""The tables of an HTML page to grids, laid out as the HTML standard says."""

import re
from collections.abc import Iterator

from kg.formats.html.looks import BLOCKS, as_mark, is_left_out, is_unseen, may_be_mark
from kg.formats.html.tree import Element, Text, UnreadableHtml, parse_html
from kg.formats.tables.grid import CellCount, Grid, Row, UnreadableTable, repeat_cell, title_of
from kg.model.problems import Problem
from kg.model.wording import listed

_WIDEST_SPAN = 1000
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
# In XHTML these may close themselves. Read as HTML, they would swallow the rest of the page.
_SELF_CLOSED = re.compile(r"<(script|style|title|textarea|iframe)(\s[^<>]*)?/>")


def read_html(html: str, file: str) -> list[Grid]:
    """Tables are named by their order in the page. One with no caption has its heading for one."""
    count, heading, above = CellCount(), "", None
    grids: list[Grid] = []
    for element in _parsed(html).find("table", "p", *_HEADINGS):
        if element.name == "table":
            # A sentence in the cell of an earlier table introduces only a table in that cell.
            above = above if above and _cell_of(above) is _cell_of(element) else None
            grids.append(table_grid(element, file, f"table {len(grids) + 1}", count))
            title = title_of(heading, cell_text(above) if above else "")
            grids[-1].caption, heading, above = grids[-1].caption or title, "", None
        elif element.name == "p":
            above = element
        else:
            heading, above = cell_text(element).removesuffix("[edit]").strip(), None
    return grids


def _cell_of(element: Element) -> Element | None:
    outer = element.parent
    while outer and outer.name not in ("td", "th", "caption"):
        outer = outer.parent
    return outer


def visible_text(fragment: str) -> str:
    """What a cell with this HTML in it would show."""
    return cell_text(next(_parsed(f"<table><td>{fragment}").find("td")))


def _parsed(html: str) -> Element:
    try:
        return parse_html(_SELF_CLOSED.sub(r"<\1\2></\1>", html))
    except UnreadableHtml as error:
        raise UnreadableTable("unreadable-file", str(error)) from error


def table_grid(table: Element, file: str, name: str, count: CellCount) -> Grid:
    """A row's line is its number in its table, hidden rows included."""
    caption = " ".join(map(cell_text, _children(table, "caption")))
    grid = Grid(file, [], name=name, caption=caption)
    line, hidden = 0, []
    groups = _children(table, "thead", "tbody", "tfoot")
    for group in sorted(groups, key=lambda group: group.name == "tfoot"):
        shown = []
        for row in _children(group, "tr"):
            line += 1
            if not (is_unseen(group) or is_unseen(row)):
                shown.append((Row(line, []), row))
            elif any(map(str.isdigit, "".join(map(cell_text, _children(row, "td"))))):
                hidden.append(line)
        _lay_out(shown, count, in_head=group.name == "thead")
        grid.rows += [row for row, _ in shown if any(row.cells)]
    if hidden:
        message = (
            f"The page hides these rows, so they are left out: {listed(map(str, hidden), most=8)}."
        )
        grid.problems.append(Problem.warning("hidden-cells", message, grid.place(hidden[0])))
    return grid


def _lay_out(group: list[tuple[Row, Element]], count: CellCount, *, in_head: bool) -> None:
    """No cell reaches beyond its group of rows, and a rowspan of 0 reaches to the group's end."""
    rows = [row for row, _ in group]
    for index, (row, element) in enumerate(group):
        cells = [cell for cell in _children(element, "td", "th") if not is_left_out(cell)]
        row.marked_as_header = in_head or all(cell.name == "th" for cell in cells)
        column = 0
        for cell in cells:
            while row.merged and column in row.merged:
                column += 1
            row.cells += [""] * (column + 1 - len(row.cells))
            row.cells[column] = "" if is_unseen(cell) else cell_text(cell)
            if cell.range:
                row.place_cell(column, cell.range)
            width = min(_span(cell, "colspan") or 1, _WIDEST_SPAN)
            covered = rows[index : index + (_span(cell, "rowspan") or len(rows))]
            count.add(sum(max(width, column - len(below.cells)) for below in covered))
            if len(covered) > 1 or width > 1:
                repeat_cell(row, column, covered, width)
            column += width


def _children(element: Element, *names: str) -> Iterator[Element]:
    return (c for c in element.children if isinstance(c, Element) and c.name in names)


def _span(cell: Element, name: str) -> int:
    digits = re.match(r"\s*\+?([0-9]{1,6})", cell.attributes.get(name, ""))
    return int(digits[1]) if digits else 1


def cell_text(cell: Element) -> str:
    """Its lines as a reader sees them, with footnote marks in brackets and no table within it."""
    pieces: list[str] = []
    # An element with a number stands for that element's end, and says where its pieces began.
    waiting: list[Element | Text | tuple[Element, int]] = list(reversed(cell.children))
    while waiting:
        node = waiting.pop()
        if isinstance(node, Text):
            pieces += filter(None, [re.sub(r"[\r\n]", " ", node.content)])
        elif isinstance(node, tuple):
            element, start = node
            if element.name in BLOCKS:
                pieces.append("\n")
            elif may_be_mark(element):
                before = "".join(pieces[max(0, start - 8) : start])[-30:]
                pieces[start:] = [as_mark(element, "".join(pieces[start:]), before)]
        elif not is_unseen(node):
            pieces += ["\n"] if node.name in BLOCKS or node.name == "br" else []
            if node.name != "table":
                waiting += [(node, len(pieces)), *reversed(node.children)]
    lines = (" ".join(line.split()) for line in "".join(pieces).split("\n"))
    return "\n".join(filter(None, lines))
