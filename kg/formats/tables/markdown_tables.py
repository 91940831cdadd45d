"""The tables of a Markdown file to grids: its pipe tables, then any written in HTML."""

import re
from collections.abc import Mapping
from functools import lru_cache

from markdown_it import MarkdownIt

from kg.formats.tables.grid import CellCount, Grid, Row, UnreadableTable, title_of
from kg.formats.tables.html_tables import read_html, visible_text

_PIPE = re.compile(r"(?<!\\)\|")
_RULE = re.compile(r"\n(?=[^\n]*\|)(?=[^\n]*-)[-|: ]+(?:\n|$)")
_DASHES = re.compile(r"[\s|:+>-]*")
_OPENING = re.compile(r"(?:\s*>)*\s*\||")
_MARKED_UP = re.compile(r"[\\`*_\[<&~]")
_FOOTNOTE = re.compile(r"\[\^[^\]\s]{1,40}\]")


def read_markdown(text: str, file: str) -> list[Grid]:
    """Cells are cut from the lines, as the parser would drop any beyond the header's."""
    lines = re.split(r"\r\n?|\n", text)
    grids: list[Grid] = []
    html, heading, count = [], "", CellCount()
    tokens = _parser().parse(text)
    for position, token in enumerate(tokens):
        if token.type == "heading_open":
            heading = _shown(tokens[position + 1].content)
        elif token.type == "inline" and token.map and _RULE.search(token.content):
            message = (
                "This table's header and the line of dashes below it have different numbers of "
                "cells, so it is no table in Markdown. Make them agree."
            )
            raise UnreadableTable("too-many-cells", message, token.map[0] + 1)
        elif token.type == "html_block":
            html.append(token.content)
        elif token.type == "table_open":
            follows_text = tokens[position - 1].type == "paragraph_close" and position > 1
            above = _shown(tokens[position - 2].content) if follows_text else ""
            grids.append(Grid(file, [], caption=title_of(heading, above), delimiter="|"))
        elif token.type == "tr_open" and token.map:
            row = _row(token.map[0] + 1, lines[token.map[0]])
            count.add(len(row.cells))
            if any(row.cells):
                grids[-1].rows.append(row)
    grids += read_html("".join(html), file)
    for number, grid in enumerate(grids, 1):
        grid.name = f"table {number}"
    return grids


def read_rows(text: str, lines: Mapping[int, tuple[int, int]], file: str, caption: str) -> Grid:
    """A table typed with bars or tabs, from the number and the span of each of its lines."""
    rows = [
        _row(number, text[start:end], start)
        for number, (start, end) in lines.items()
        if not _DASHES.fullmatch(text, start, end)
    ]
    return Grid(file, [row for row in rows if any(row.cells)], caption=caption, delimiter="|")


@lru_cache(maxsize=1)
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark").enable(["table", "strikethrough"])


def _row(number: int, line: str, start: int | None = None) -> Row:
    """`start` is where the line lies in a document's text, in which tabs may part cells too."""
    line = line.rstrip()
    inner = _OPENING.sub("", line, count=1)
    cells = _PIPE.split(inner) if "|" in line or start is None else inner.split("\t")
    cells = cells if cells[-1] else cells[:-1]
    row = Row(number, [_shown(cell.replace("\\|", "|")) for cell in cells])
    if start is not None:
        start += len(line) - len(inner)
        for column, cell in enumerate(cells):
            row.place_cell(column, (start, start + len(cell)))
            start += len(cell) + 1
    return row


def _shown(cell: str) -> str:
    if not _MARKED_UP.search(cell):
        return cell.strip()
    # A footnote's name may be any word. As a number it is known for a mark.
    marked = _FOOTNOTE.sub(lambda note: f"[{re.sub(r'[^0-9]', '', note[0]) or 'n'}]", cell)
    return visible_text(_parser().renderInline(marked))
