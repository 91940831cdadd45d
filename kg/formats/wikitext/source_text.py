"""An article from its wikitext."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from kg.formats.wikitext.citations import Citation
from kg.formats.wikitext.footnotes import read_footnote
from kg.formats.wikitext.infoboxes import (
    CONFLICT,
    EVENT,
    Article,
    InfoboxField,
    has_figures,
    language_of,
    read_field,
    role_of,
)
from kg.formats.wikitext.lines import UNKNOWN, Line, PlacedFootnote, joined
from kg.formats.wikitext.markup import TABLE, read_lines
from kg.formats.wikitext.named_notes import Notes, named_notes
from kg.formats.wikitext.nodes import Markup, parameters, parse, plain_name, templates_in
from kg.language.measure_phrases import measures_in
from kg.language.word_lists import languages_of, listed

_TEMPLATES = {kind: listed("infoboxes", kind, "templates") for kind in (CONFLICT, EVENT)}
_LISTS_OF_WORKS = listed("wiki", "lists of works")
_OTHER_EDITION = re.compile(r"^\[\[([a-z]{2,3}):([^\]|\n]+)\]\]", re.MULTILINE)
_BOLD = re.compile(r"^(?![ |{!*;<\[]).{0,40}?'''([^'\n].{2,120}?)'''", re.MULTILINE)
_HEADING = re.compile(r"^==+ *(.+?) *==+\s*$", re.MULTILINE)
_NUMBER_IN_A_CELL = re.compile(r"[|>{:][^|=\n{>]*\d[^|=\n]*(?:[|<]|$)", re.MULTILINE)
_ITEM = re.compile(r"^[*#](?=.)", re.MULTILINE)


class Wikitext:
    """Offsets are those of `text`, which is never changed."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def _markup(self) -> Markup:
        return parse(self.text)

    @cached_property
    def _notes(self) -> Notes:
        return named_notes(self._markup)

    @cached_property
    def _body(self) -> Sequence[Line]:
        return read_lines(self._markup, self._notes)

    @cached_property
    def _works_start(self) -> int:
        """Where the notes and the lists of works begin."""
        starts = (
            h.start() for h in _HEADING.finditer(self.text) if h[1].lower() in _LISTS_OF_WORKS
        )
        return next(starts, len(self.text))

    @cached_property
    def prose(self) -> str:
        """The body as it is shown, at the length of `text`: all else is blank.

        What markup shows stands at the end of that markup, beside the words that follow it.
        """
        shown = [character if character == "\n" else " " for character in self.text]
        for line in self._body:
            free, following = len(self.text), ""
            for glyph in reversed(line.glyphs):
                # The letters of `[[tank]]s` are one word.
                is_in_a_word = glyph.character.isalpha() and following.islower()
                at = (free if is_in_a_word else min(glyph.end, free)) - 1
                following = glyph.character
                # An unknown template may change the figure beside it, so it leaves a mark.
                seen = glyph.character.isprintable() and (
                    glyph.character != UNKNOWN or len(line.glyphs) > 1
                )
                if seen and glyph.start <= at < self._works_start and shown[at] != "\n":
                    shown[at], free = glyph.character, at
        for heading in _HEADING.finditer(self.text, 0, self._works_start):
            shown[heading.start()] = "#"
        for item in _ITEM.finditer(self.text, 0, self._works_start):
            shown[item.start()] = "-" if shown[item.start() + 1] == " " else " "
        return "".join(shown)

    @cached_property
    def tables(self) -> Sequence[int]:
        """Where each table of the body starts that has numbers in it. `prose` has none of them."""
        return [
            glyph.start
            for line in self._body
            for glyph in line.glyphs
            if glyph.name == TABLE
            and glyph.start < self._works_start
            and _NUMBER_IN_A_CELL.search(self.text, glyph.start, glyph.end)
        ]

    @cached_property
    def footnotes(self) -> Sequence[PlacedFootnote]:
        """The references of the body, in order."""
        return [
            PlacedFootnote((glyph.start, glyph.end), glyph.footnote)
            for line in self._body
            for glyph in line.glyphs
            if glyph.footnote and glyph.footnote.is_reference
        ]

    @cached_property
    def _bibliography(self) -> Sequence[Citation]:
        notes = [note for line in self._body for note in line.footnotes()]
        notes += [read_footnote(read_lines(markup, {})) for markup in self._notes.values()]
        notes += [
            read_footnote([line])
            for line in self._body
            if line.depth and line.glyphs[0].start > self._works_start
        ]
        return [cited for note in notes for cited in note.citations if cited.title]

    @cached_property
    def article(self) -> Article:
        boxes = list(self._infoboxes())
        first = next((box for box in boxes if has_figures(box[2])), ("", 0, []))
        # Some infoboxes are written in sections, such as `Infobox weather event/Effects`.
        family = first[0].partition("/")[0]
        in_sections = any(name.startswith(f"{family}/") for name, _, _ in boxes)
        own = [b for b in boxes if b is first or (in_sections and b[0].startswith(family))]
        fields = [one for _, _, held in own for one in held]
        cited = [
            citation
            for one in fields
            for line in one.lines
            for note in line.footnotes()
            for citation in note.citations
            if citation.title
        ]
        is_titled = any(one.role == "title" for one in fields)
        is_of_a_section = is_titled and bool(_HEADING.search(self.text, 0, first[1]))
        bold = None if is_of_a_section else _BOLD.search(self.text)
        return Article(
            fields,
            [*self._bibliography, *cited],
            self._language(family),
            title=joined(read_lines(parse(bold[1]), {})) if bold else "",
            other_titles={} if is_of_a_section else dict(_OTHER_EDITION.findall(self.text)),
            is_of_a_section=is_of_a_section,
            passed_over=[
                *(box[:2] for box in boxes if box not in own and has_figures(box[2])),
                *self._unlisted_fields([start for _, start, _ in own]),
            ],
        )

    def _unlisted_fields(self, starts: Collection[int]) -> Iterator[tuple[str, int]]:
        for template, start in templates_in(self._markup):
            for key, value in parameters(template, start).items() if start in starts else ():
                is_listed = any(role_of(kind, key)[0] for kind in _TEMPLATES)
                if not is_listed and measures_in(key) and re.search(r"\d", str(value.code)):
                    yield key, value.start

    def _language(self, template: str) -> str:
        """Other editions borrow English templates, so only their own say which they are."""
        for kind in _TEMPLATES:
            for language, names in languages_of("infoboxes", kind, "templates").items():
                if template in names and language != "en":
                    return language
        return language_of(self.text)

    def _infoboxes(self) -> Iterator[tuple[str, int, list[InfoboxField]]]:
        for template, start in templates_in(self._markup):
            name = plain_name(template.name)
            kind = next((kind for kind, names in _TEMPLATES.items() if name in names), "")
            if kind or name.startswith("infobox"):
                stated = parameters(template, start)
                has_sides = any(role_of(CONFLICT, key)[0] == "side" for key in stated)
                kind = kind or (CONFLICT if has_sides else EVENT)
                fields = (
                    read_field(kind, key, read_lines(value, self._notes))
                    for key, value in stated.items()
                    if role_of(kind, key)[0]
                )
                yield name, start, [one for one in fields if one]
