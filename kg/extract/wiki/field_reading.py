"""A whole infobox field: its tallies set beside each other, and what is left unread."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from kg.extract.wiki.arithmetic import doubt_misfits, settle_wholes
from kg.extract.wiki.counts import Count
from kg.extract.wiki.field_lines import read_counts
from kg.extract.wiki.senses import Surroundings
from kg.extract.wiki.tallies import Doubt, Tallier, Tally
from kg.formats.wikitext.infoboxes import InfoboxField
from kg.formats.wikitext.lines import UNKNOWN, Line, joined
from kg.model.limits import NESTING_DEPTH
from kg.model.measure_map import MeasureMap

LONGEST_FIELD = 5000
_MOST_NUMBERS = 300
_NO_FIGURE = "it gives no figure"


@dataclass(frozen=True, slots=True)
class Unread:
    """Words of the infobox that gave no claim, and why."""

    offset: int
    text: str
    because: str


@dataclass(slots=True)
class FieldReading:
    tallies: list[Tally] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)


def read_tallies(one: InfoboxField, around: Surroundings, measures: MeasureMap) -> FieldReading:
    text = joined(one.lines)
    if limit := _limit_passed(text):
        because = f"a field may show {limit}"
        return FieldReading(unread=[Unread(one.lines[0].glyphs[0].start, text, because)])
    found = read_counts(one.lines, around)
    reader = Tallier(one, around, measures, found.counts)
    left = [Unread(n.glyphs[0].start, joined(found.left, "; "), _NO_FIGURE) for n in found.left[:1]]
    reading = FieldReading(unread=[*left, *_unknown_markup(one.lines)])
    for count in found.counts:
        try:
            reading.tallies.append(reader.tally(count))
        except Doubt as doubt:
            reading.unread.append(_unread(count, str(doubt)))
    is_complete = not reading.unread and not any(tally.caveat for tally in reading.tallies)
    settle_wholes(reading.tallies, around.side, is_complete=is_complete)
    doubt_misfits(reading.tallies)
    reading.unread += [_unread(t.count, t.doubt) for t in reading.tallies if t.doubt]
    reading.tallies = [tally for tally in reading.tallies if not tally.doubt]
    return reading


def _unread(count: Count, because: str) -> Unread:
    clause = count.clause
    return Unread(clause.span[0], f"{clause.before} {clause.written} {clause.after}", because)


def _limit_passed(text: str) -> str:
    if len(text) > LONGEST_FIELD or len(re.findall(r"\d[\d,.]*", text)) > _MOST_NUMBERS:
        return f"{LONGEST_FIELD:,} characters and {_MOST_NUMBERS} numbers"
    depths = accumulate((mark in "([（") - (mark in ")]）") for mark in text)
    return f"{NESTING_DEPTH} levels of brackets" if max(depths, default=0) > NESTING_DEPTH else ""


def _unknown_markup(lines: Sequence[Line]) -> Iterator[Unread]:
    for glyph in (glyph for line in lines for glyph in line.glyphs):
        if glyph.footnote and glyph.footnote.undefined:
            yield Unread(glyph.start, glyph.footnote.undefined, "no footnote has that name")
        elif glyph.character == UNKNOWN:
            yield Unread(glyph.start, glyph.name, "what it shows is not known")
