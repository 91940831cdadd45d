"""What a reader sees of an article: lines, in which each character knows where it was saved."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from kg.formats.wikitext.citations import Citation
from kg.model.values import quick

Range = tuple[int, int]

# Each stands in a line's text for something that is not words.
FOOTNOTE = "\ue000"
FLAG = "\ue001"
UNKNOWN = "\ufffc"
# The name of what stands where two lines were joined.
BREAK = "break"

_BULLETS = "•∟"
_TYPED_RULE = re.compile("[-—_]{3,} ?")


@dataclass(frozen=True, slots=True)
class Footnote:
    """`remark` is the text of a note that explains, and cites nothing.

    `undefined` is the name by which it calls a note that the article lacks. It `is_wanted` where
    an editor has only asked for one.
    """

    citations: tuple[Citation, ...] = ()
    remark: str = ""
    undefined: str = ""
    is_wanted: bool = False

    @property
    def is_reference(self) -> bool:
        """Whether it says where the words before it come from, or that nobody knows."""
        return bool(self.citations or self.undefined or self.is_wanted)


@dataclass(frozen=True, slots=True)
class PlacedFootnote:
    range: Range
    footnote: Footnote


def citations_in(footnotes: Sequence[Footnote]) -> list[Citation]:
    """A note that explains often cites a rival figure, so it counts only where no other cites."""
    plain = [note for note in footnotes if note.citations and not note.remark]
    return [cited for note in plain or footnotes for cited in note.citations if cited.is_named]


@dataclass(frozen=True, slots=True)
class Look:
    """`link` is the title or the address that is linked to."""

    bold: bool = False
    italic: bool = False
    link: str = ""


@dataclass(frozen=True, slots=True)
class Glyph:
    """One character, and the range of the saved text that made it.

    `name` is a flag's country, or the template that is unknown.
    """

    character: str
    start: int
    end: int
    look: Look = Look()
    name: str = ""
    footnote: Footnote | None = None


@dataclass(frozen=True)
class Line:
    """`depth` counts the lists around it. A rule across the box stands before it if `ruled`,
    and an empty line if it is `set_off`.
    """

    glyphs: tuple[Glyph, ...]
    depth: int = 0
    ruled: bool = False
    set_off: bool = False

    @cached_property
    def text(self) -> str:
        return "".join(glyph.character for glyph in self.glyphs)

    def span(self, start: int, end: int) -> Range:
        """Where `text[start:end]` lies in the saved text."""
        glyphs = self.glyphs[start:end]
        return min(glyph.start for glyph in glyphs), max(glyph.end for glyph in glyphs)

    def footnotes(self, start: int = 0, end: int | None = None) -> list[Footnote]:
        return [glyph.footnote for glyph in self.glyphs[start:end] if glyph.footnote]

    def flags(self, start: int = 0, end: int | None = None) -> list[str]:
        return [glyph.name for glyph in self.glyphs[start:end] if glyph.character == FLAG]

    def followed_by(self, other: "Line", between: str = " ") -> "Line":
        at = self.glyphs[-1].end
        joint = tuple(Glyph(character, at, at, name=BREAK) for character in between)
        return replace(self, glyphs=self.glyphs + joint + other.glyphs)


def words_of(text: str) -> str:
    """Text without the marks that stand for other things."""
    for mark in (FOOTNOTE, FLAG, UNKNOWN):
        text = text.replace(mark, " ")
    return " ".join(text.split())


def joined(lines: Iterable[Line], between: str = " ") -> str:
    return words_of(between.join(line.text for line in lines))


@dataclass(slots=True)
class LineWriter:
    """Gathers glyphs into lines, with single spaces and no empty line."""

    depth: int = 0
    _lines: list[Line] = field(default_factory=list)
    _glyphs: list[Glyph] = field(default_factory=list)
    _line_depth: int = 0
    _bullets: int = 0
    _ruled: bool = False
    _breaks: list[str] = field(default_factory=list)
    _set_off: bool = False

    def add(self, glyph: Glyph) -> None:
        if glyph.character in _BULLETS and not self._glyphs:
            self._bullets += 1
            return
        if glyph.character.isspace():
            if not self._glyphs or self._glyphs[-1].character == " ":
                return
            glyph = glyph if glyph.character == " " else replace(glyph, character=" ")
        elif not self._glyphs:
            self._line_depth = self.depth + self._bullets
            self._set_off = len(self._breaks) > len(set(self._breaks))
            self._breaks = []
        self._glyphs.append(glyph)

    def add_words(self, words: str, start: int, look: Look) -> None:
        """Letters and single spaces, as they were saved. Most of an article is these."""
        self.add(Glyph(words[0], start, start + 1, look))
        glyph, rest = quick(Glyph), enumerate(words[1:], start + 1)
        self._glyphs += [glyph(character, at, at + 1, look) for at, character in rest]

    def end_line(self, *, ruled: bool = False) -> None:
        if _TYPED_RULE.fullmatch("".join(glyph.character for glyph in self._glyphs)):
            self._glyphs, ruled = [], True
        if self._glyphs:
            glyphs = self._glyphs[: -1 if self._glyphs[-1].character == " " else None]
            self._lines.append(Line(tuple(glyphs), self._line_depth, self._ruled, self._set_off))
            self._glyphs, self._ruled = [], False
        self._ruled |= ruled
        self._bullets = 0

    def break_line(self, written: str) -> None:
        """Two breaks that are written alike leave an empty line."""
        self.end_line()
        self._breaks.append(written)

    def cite_page(self, locator: str) -> None:
        """Give a page to the footnote that was written last."""
        for at in reversed(range(max(len(self._glyphs) - 2, 0), len(self._glyphs))):
            if (footnote := self._glyphs[at].footnote) and footnote.citations:
                first, *others = footnote.citations
                cited = Footnote((first.at(locator), *others), footnote.remark)
                self._glyphs[at] = replace(self._glyphs[at], footnote=cited)
                return

    def lines(self) -> Sequence[Line]:
        self.end_line()
        return self._lines
