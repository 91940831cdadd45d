"""Which of a field's headings stand over a line."""

import re
from dataclasses import dataclass, field

from kg.extract.wiki.phrases import said
from kg.extract.wiki.senses import Sense
from kg.extract.wiki.times import are_days
from kg.formats.wikitext.lines import Footnote, Line, Look, words_of


@dataclass(slots=True, eq=False)
class Heading:
    sense: Sense
    line: Line
    footnotes: list[Footnote] = field(default_factory=list)
    is_used: bool = False
    # It has figures of its own, under no other heading.
    heads_figures: bool = False
    # Its figures stand on its own line.
    is_inline: bool = False
    # As is `Missing (Redland): 17`, whose brackets open no block.
    is_of_one_fate: bool = False

    @property
    def kind(self) -> str:
        """A heading takes the place of the last one of its kind."""
        sense = self.sense
        if sense.authority:
            return "authority"
        if self.is_of_one_fate:
            return "measure"
        if sense.party:
            return "party"
        dated = (part for part in sense.part[-1:] if re.search(r"\b\d{4}$", part) or are_days(part))
        if sense.period or sense.as_of or any(dated):
            return "time"
        is_some = sense.part or (sense.most and not sense.total)
        return "part" if is_some and sense.counts != "things" else "measure"

    @property
    def names_a_fate(self) -> bool:
        return bool({*self.sense.measures} - {"casualties", "strength"})


def is_emphasised(line: Line) -> bool:
    is_lettered = str.isalnum if words_of(line.text).rstrip(":").isdigit() else str.isalpha
    letters = [glyph.look for glyph in line.glyphs if is_lettered(glyph.character)]
    return any(k.bold or k.italic or all(one.link for one in letters) for k in letters[:1])


def _stands_apart(heading: Heading, above: Heading) -> bool:
    is_as_bold = is_emphasised(heading.line) and above.heads_figures and heading.kind == "part"
    return heading.line.set_off or is_as_bold


def _is_set_like(one: Heading, other: Heading) -> bool:
    looks = [
        next((g.look for g in h.line.glyphs if g.character.isalpha()), Look()) for h in (one, other)
    ]
    return one.is_inline == other.is_inline and len({(k.bold, k.italic) for k in looks}) == 1


def _outranks(one: Heading, other: Heading) -> bool:
    return is_emphasised(one.line) and not is_emphasised(other.line)


def is_marked(line: Line) -> bool:
    return is_emphasised(line) or bool(line.flags())


def _is_an_arm(sense: Sense) -> bool:
    """`Navy` or `Civilians`, but not `Native allies` or `Polish Army`."""
    words = " ".join(sense.part)
    for key in ("arms of service", "civilians", "most", "everyone"):
        words = said(key).sub("", words)
    return not words.strip()


class Outline:
    """Editors seldom mark how far a heading reaches, so that follows from its kind."""

    def __init__(self) -> None:
        self.open: list[Heading] = []
        self.all: list[Heading] = []

    def reach(self, line: Line) -> None:
        """Close the headings that a line has left behind."""
        if line.ruled:
            self.open = [h for h in self.open if not h.is_used]
        self.open = [heading for heading in self.open if heading.line.depth <= line.depth]

    def close_nested(self, line: Line, nested: set[Heading]) -> None:
        """A heading ends with the lines nested under it. An authority's takes in their total."""
        is_total = said("total").match(line.text)
        self.open = [
            h
            for h in self.open
            if h not in nested or h.line.depth < line.depth or (is_total and h.kind == "authority")
        ]

    def add(self, heading: Heading, *, has_subheading: bool = False) -> None:
        sense = heading.sense
        are_initials = len(sense.part) == 1 and sense.part[0].isalpha() and sense.part[0].isupper()
        if are_initials and any(
            h.kind == "authority" and _is_set_like(heading, h) for h in self.open
        ):
            # Beside others who count, `IDF` is one more.
            sense.authority, sense.part = sense.part[0], []
        if heading.kind == "time" and not heading.is_inline:
            # The rest of a list may be folded away, and so lie deeper than its first time.
            past = [h for h in self.open if h.kind == "time" and h.line.depth < heading.line.depth]
            self.open = [h for h in self.open if not (h in past and h.heads_figures)]
        level = [h for h in self.open if h.line.depth == heading.line.depth and h.is_used]
        if heading.is_inline and heading.kind == "part" and not is_marked(heading.line):
            # One more plain label stays under a heading that has only labels.
            level = [h for h in level if h.heads_figures or not is_emphasised(h.line)]
        same = [h for h in level if h.kind == heading.kind]
        # It takes the place of the last that is set as it is, and of the labels under that.
        fellows = [h for h in same if _is_set_like(h, heading)]
        fellows = [h for h in fellows if _is_an_arm(h.sense) or not _is_an_arm(sense)]
        same = same[: same.index(fellows[-1]) + 1] if fellows else same
        is_another = heading.kind == "part" and not _is_an_arm(sense)
        if is_another and all(_is_an_arm(h.sense) for h in same):
            same = []
        if not same and heading.kind in ("party", "part"):
            # An unknown name after a party is another party. An arm of service lies within it.
            within = heading.kind == "part" and _is_an_arm(sense)
            same = [h for h in level if h.kind in ("party", "part") and not within][:1]
        if heading.kind in ("party", "part") and is_emphasised(heading.line):
            # `Relief force (1912)` is a contingent as much as a time.
            lowest = [h for h in level if not h.is_inline and _is_set_like(h, heading)][-1:]
            dated = [h for h in level if h.kind == "time" and (h.heads_figures or h in lowest)]
            dated = [
                h for h in dated if h.sense.part or (is_emphasised(h.line) and not sense.party)
            ]
            same = dated[-1:] if dated and (sense.party or not _is_an_arm(sense)) else same
        if heading.kind == "authority" and heading.line.set_off:
            same = [h for h in level if h.heads_figures or h in same][:1]
        fates = (h for h in level if h.is_inline and h.names_a_fate and heading.names_a_fate)
        same = same or [h for h in level if h.kind == "measure"] or list(fates)
        if sense.authority or sense.party or not _is_an_arm(sense):
            # It is set like the heading before it, or apart from all that went before.
            alike = [h for h in level if h.is_inline and (heading.is_inline or h.kind == "party")]
            alike = [h for h in alike if h.kind != "time" or not _outranks(h, heading)]
            apart = [h for h in level if h.kind == "authority" and _stands_apart(heading, h)]
            if alike or apart:
                same = [min([*same, *alike[-1:], *apart], key=self.open.index)]
        if same and not any(not h.is_used for h in self.open[-1:]):
            del self.open[self.open.index(same[0 if has_subheading else -1]) :]
        self.open.append(heading)
        self.all.append(heading)

    def close_parts(self, depth: int = 0) -> None:
        """Those at this depth of a list, or below it."""
        self.open = [
            h for h in self.open if h.kind in ("authority", "time") or h.line.depth < depth
        ]
