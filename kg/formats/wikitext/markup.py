"""Wikitext as the lines that a reader sees. What each template shows is data, in `wiki.yaml`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from mwparserfromhell.nodes import (
    ExternalLink,
    Heading,
    HTMLEntity,
    Node,
    Tag,
    Template,
    Text,
    Wikilink,
)

from kg.formats.html.looks import BLOCKS
from kg.formats.wikitext.citations import (
    Citation,
    from_short_template,
    from_template,
    several_short,
)
from kg.formats.wikitext.footnotes import read_footnote
from kg.formats.wikitext.lines import (
    FLAG,
    FOOTNOTE,
    UNKNOWN,
    Footnote,
    Glyph,
    Line,
    LineWriter,
    Look,
    Range,
    joined,
)
from kg.formats.wikitext.named_notes import ROLES, Notes, note_name
from kg.formats.wikitext.nodes import Markup, attribute, contents, parameters, plain_name
from kg.language.countries import country_named
from kg.language.footnotes import INVISIBLE
from kg.language.word_lists import grouped, listed, valued

TABLE = "a table"

_SHOWN_AS = valued(str, "wiki", "shown as")
_CITED_KINDS = grouped("wiki", "citation templates")
_FILES = listed("wiki", "files")
_CATEGORIES = listed("wiki", "categories")
_UNSEEN_TAGS = {"gallery", "math", "timeline", "references", "s", "del", "strike", "imagemap"}
_PIECE = re.compile(
    r"(?s)(?P<words>[^\W_]+(?:[,.]? [^\W_]+)*)"
    r"|'{2,}|__[A-Z]+__|</?(?!ref)[a-zA-Z]+\b[^<>\n]*>|-\{|\}-|."
)
_FLAG_FILE = re.compile(r"(?i)flag[ _]of[ _](?:the[ _])?")
_ICON_SIZE = re.compile(r"(?<![\dx])(?:\d\d?)?x?[1-4]\d ?(?:px|пкс)")
# In every edition, a template with a name like `EOJ` or `SAC-1806` shows a flag and its country.
_CODE = re.compile(r"([A-Z]{3,4})(?:-?\d{4})?")
_SLOT = re.compile(r"\$(\d|\{[^}]+\})|(.)")
_DEEPEST = 40


def read_lines(markup: Markup, notes: Notes) -> Sequence[Line]:
    reader = _Reader(notes, 0)
    reader.read(markup)
    return reader.writer.lines()


class _Reader:
    def __init__(self, notes: Notes, nesting: int) -> None:
        self.writer = LineWriter()
        self._notes = notes
        self._nesting = nesting
        self._is_apart = nesting > 0
        self._look = Look()
        # The depth to which a new line of markup returns.
        self._margin = 0
        self._is_listing = False

    def read(self, markup: Markup) -> None:
        self._nesting += 1
        for node, start, end in markup.nodes():
            if self._nesting > _DEEPEST:
                self._mark(UNKNOWN, (start, end), "markup that is nested too deeply")
            else:
                self._node(node, (start, end))
        self._nesting -= 1

    def _node(self, node: Node, at: Range) -> None:
        if isinstance(node, Text):
            self._text(str(node), at[0])
        elif isinstance(node, HTMLEntity):
            self._write(node.normalize(), at)
        elif isinstance(node, Wikilink):
            self._link(node, at)
        elif isinstance(node, ExternalLink):
            self._outside_link(node, at)
        elif isinstance(node, Heading):
            self._block(Markup(node.title, at[0] + node.level))
        elif isinstance(node, Tag):
            self._tag(node, at)
        elif isinstance(node, Template):
            self._template(node, at)

    def _text(self, text: str, start: int) -> None:
        for piece in _PIECE.finditer(text):
            written = piece[0]
            if piece["words"]:
                self.writer.add_words(written, start + piece.start(), self._look)
            elif written == "\n":
                self.writer.break_line(written)
                self.writer.depth, self._look = self._margin, Look(link=self._look.link)
            elif re.match("(?i)</?(?:br|div|p|li)", written):
                self.writer.end_line()
            elif written.startswith("''"):
                bold, italic = len(written) != len("''"), len(written) not in (3, 4)
                look = self._look
                self._look = replace(look, bold=look.bold ^ bold, italic=look.italic ^ italic)
            elif len(written) == 1 and written not in INVISIBLE:
                self._write(written, (start + piece.start(), start + piece.end()))

    def _write(self, text: str, at: Range) -> None:
        for character in text:
            self.writer.add(Glyph(character, *at, self._look))

    def _mark(self, mark: str, at: Range, name: str = "", note: Footnote | None = None) -> None:
        self.writer.add(Glyph(mark, *at, self._look, name, note))

    def _within(self, markup: Markup, look: Look) -> None:
        outer, self._look = self._look, look
        self.read(markup)
        self._look = outer

    def _block(self, markup: Markup, deeper: int = 0) -> None:
        self.writer.end_line()
        margin, depth = self._margin, self.writer.depth
        self._margin = self.writer.depth = depth + deeper
        self.read(markup)
        self.writer.end_line()
        self._margin, self.writer.depth = margin, depth

    def _link(self, link: Wikilink, at: Range) -> None:
        title = str(link.title).strip()
        space, colon, rest = title.partition(":")
        if colon and space.lower() in _FILES:
            if _FLAG_FILE.match(rest.strip()) or _ICON_SIZE.search(str(link.text)):
                self._mark(FLAG, at, flag_in(rest))
        elif not colon or link.text or not _is_aside(space):
            shown = link.text or link.title
            markup = Markup(shown, at[1] - len("]]") - len(str(shown)))
            self._within(markup, replace(self._look, link=title))

    def _outside_link(self, link: ExternalLink, at: Range) -> None:
        """Before there were footnotes, a link with no words cited a page. It shows as `[1]`."""
        if link.brackets and not link.title and not self._is_apart:
            self._cite(Citation(details={"url": str(link.url)}), at)
            return
        title = link.title or link.url
        start = at[1] - len(str(title)) - bool(link.brackets)
        self._within(Markup(title, start), replace(self._look, link=str(link.url)))

    def _tag(self, tag: Tag, at: Range) -> None:
        name = plain_name(tag.tag)
        if name == "ref":
            own = contents(tag, at[0]) if str(tag.contents or "").strip() else None
            group = attribute(tag, "group")
            self._footnote(own, attribute(tag, "name"), at, explains=bool(group))
        elif name == "br":
            self.writer.break_line(name)
        elif name == "hr":
            self.writer.end_line(ruled=True)
        elif tag.wiki_markup and name in ("li", "dd", "dt"):
            self.writer.end_line()
            self.writer.depth += name != "dt"
            self._look = Look(bold=name == "dt")
        elif name == "sup":
            self._mark(FOOTNOTE, at, note=Footnote())
        elif name == "table":
            self._mark(UNKNOWN, at, TABLE)
        elif name in _UNSEEN_TAGS or not tag.contents or "display:none" in _style(tag):
            return
        elif name in BLOCKS:
            self._block(contents(tag, at[0]), deeper=name in ("ul", "ol"))
        elif name in ("b", "i"):
            look = replace(self._look, bold=name == "b", italic=name == "i")
            self._within(contents(tag, at[0]), look)
        else:
            self.read(contents(tag, at[0]))

    def _footnote(self, own: Markup | None, name: str, at: Range, *, explains: bool) -> None:
        markup = own or self._notes.get(name)
        note = Footnote(undefined=name)
        if markup and (work := self._work_with_a_template(markup)):
            note = Footnote((work,))
        elif markup:
            # A note may call a reference, but no further: two could call each other for ever.
            notes = {} if self._is_apart else self._notes
            note = read_footnote(self._apart(markup, notes), explains=explains)
        self._mark(FOOTNOTE, at, note=note)

    def _work_with_a_template(self, note: Markup) -> Citation | None:
        """A work that is often cited has a template of its own name, such as `London Gazette`."""
        shown = [node for node in note.code.nodes if str(node).strip(" .\n")]
        if len(shown) != 1 or not isinstance(template := shown[0], Template):
            return None
        if [line.text for line in self._apart(note, {})] != [UNKNOWN]:
            return None
        stated = self._texts(parameters(template, 0))
        return from_template("work", {**stated, "work": str(template.name).strip()})

    def _apart(self, markup: Markup, notes: Notes) -> Sequence[Line]:
        reader = _Reader(notes, self._nesting)
        reader.read(markup)
        return reader.writer.lines()

    def _template(self, template: Template, at: Range) -> None:
        name, stated = plain_name(template.name), parameters(template, at[0])
        function, colon, _ = name.partition(":")
        if colon and ROLES.get(function) == "functions":
            self._first_argument(template, at)
        elif country := _country_shown(str(template.name).strip()):
            self._mark(FLAG, at, country)
            # German asks for the flag alone with a `#`.
            self._write("" if any(str(m.code) == "#" for m in stated.values()) else country, at)
        elif name in _SHOWN_AS:
            fitting = (_SHOWN_AS.get(f"{name}|{key}") for key in stated)
            self._pattern(next(filter(None, fitting), _SHOWN_AS[name]), stated, at)
        elif name in _CITED_KINDS or name.startswith("cite "):
            kind = _CITED_KINDS.get(name, name.removeprefix("cite "))
            self._cite(from_template(kind, self._texts(stated)), at)
        elif name in ROLES:
            self._by_role(ROLES[name], stated, at)
        elif ROLES.get(name.partition(" ")[0]) == "flags":
            self._mark(FLAG, at, str(template.name).strip().partition(" ")[2])
        elif not stated.keys() & {"date", "time"} or stated.keys() - {"date", "time", "reason"}:
            # One with only these is an editor's tag, such as `dubious`.
            self._mark(UNKNOWN, at, str(template))

    def _first_argument(self, template: Template, at: Range) -> None:
        """`{{formatnum:1200}}` has it in its name."""
        first = str(template.name).index(":") + 1 + at[0] + len("{{")
        for line in self._apart(Markup(template.name, at[0] + len("{{")), {}):
            for glyph in line.glyphs:
                if glyph.start >= first:
                    self.writer.add(replace(glyph, look=self._look))

    def _pattern(self, pattern: str, stated: Mapping[str, Markup], at: Range) -> None:
        """Words of the pattern lie in the template's name, or at its end after a parameter."""
        place = (at[0], min((markup.start for markup in stated.values()), default=at[1]))
        # `{{resize|text}}` leaves out the size that comes first.
        pattern = "$1" if pattern == "$2" and "2" not in stated else pattern
        # A space or a dash before a parameter that is not given shows as nothing.
        pattern = re.sub(
            r"[ –]\$([2-9])", lambda slot: slot[0] if slot[1] in stated else "", pattern
        )
        for slot, character in _SLOT.findall(pattern):
            if character:
                self._write(character, place)
            elif markup := stated.get(slot.strip("{}")):
                self.read(markup)
                end = markup.start + len(str(markup.code))
                place = (end, end + 1)

    def _texts(self, stated: Mapping[str, Markup]) -> dict[str, str]:
        return {name: joined(self._apart(markup, {})) for name, markup in stated.items()}

    def _cite(self, citation: Citation, at: Range) -> None:
        self._mark(FOOTNOTE, at, note=Footnote((citation,)))

    def _by_role(self, role: str, stated: Mapping[str, Markup], at: Range) -> None:
        unnamed = [markup for name, markup in stated.items() if name.isdigit()]
        if role == "lists":
            if "title" in stated:
                self._block(stated["title"])
            is_within, self._is_listing = self._is_listing, True
            for item in [stated["wrap"]] if "wrap" in stated else unnamed:
                self._block(item, deeper="title" in stated or is_within)
            self._is_listing = is_within
        elif role in ("breaks", "rules"):
            self.writer.end_line(ruled=role == "rules")
        elif role in ("notes", "references"):
            explains = role == "notes" or "group" in stated
            self._footnote(stated.get("1"), note_name(stated, "name"), at, explains=explains)
        elif role == "calls of a label":
            self._footnote(None, note_name(stated, "1"), at, explains=False)
        elif role in ("requests for a citation", "doubted words", "raised"):
            if role == "doubted words" and (words := stated.get("text") or stated.get("1")):
                self.read(words)
            self._mark(FOOTNOTE, at, note=Footnote(is_wanted=role != "raised"))
        elif role not in ("unseen", "labels of notes", "notes under a label"):
            self._by_texts(role, self._texts(stated), at)

    def _by_texts(self, role: str, texts: Mapping[str, str], at: Range) -> None:
        unnamed = [text for name, text in texts.items() if name.isdigit()]
        if role in ("flags", "flags with names"):
            self._mark(FLAG, at, texts.get("1", ""))
            if role == "flags with names":
                self._write(texts.get("name") or texts.get("1", ""), at)
        elif role == "flags by file":
            self._mark(FLAG, at, flag_in(texts.get("1", "")))
        elif role == "short citations":
            self._cite(from_short_template(unnamed, texts), at)
        elif role == "several short citations":
            for citation in several_short(texts):
                self._cite(citation, at)
        elif role == "anchors":
            self._write("".join(unnamed), at)
        elif role == "runs of dates":
            half = len(unnamed) // 2
            self._write(f"{_date(unnamed[:half])} to {_date(unnamed[half:])}", at)
        elif role == "dates":
            self._write(_date(unnamed) or texts.get("iso8601", ""), at)
        else:
            for name in unnamed if role == "named references" else ():
                self._footnote(None, name, at, explains=False)
            pages = {"pages": unnamed[0]} if unnamed and role == "pages" else {}
            if locator := from_template("", {**pages, **texts}).locator:
                self.writer.cite_page(locator)


def _country_shown(template: str) -> str:
    code, name = _CODE.fullmatch(template), plain_name(template)
    is_listed = name in _SHOWN_AS or name in ROLES
    if is_listed and not code:
        return ""
    return country_named(template, coded=True) or (code[1] if code and not is_listed else "")


def flag_in(file_name: str) -> str:
    name = _FLAG_FILE.sub("", file_name.strip()).replace("_", " ")
    return re.split(r"[(.]| \d", name)[0].strip()


def _is_aside(space: str) -> bool:
    """A category, or a link to another edition."""
    return space.lower() in _CATEGORIES or bool(re.fullmatch("[a-z]{2,3}(?:-[a-z]+)*", space))


def _style(tag: Tag) -> str:
    return attribute(tag, "style").replace(" ", "")


def _date(parts: Sequence[str]) -> str:
    """`1945|4|1` as 1945-04-01, whatever time of day follows."""
    numbers = list(filter(None, parts[:3]))
    if numbers and all(part.isdigit() for part in numbers):
        return "-".join(part.zfill(2) for part in numbers)
    return parts[0] if parts else ""
