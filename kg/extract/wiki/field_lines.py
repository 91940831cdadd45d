"""The lines of one infobox field as counts: figures, with all that is said of each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from kg.extract.wiki.clauses import Clause, read_clauses, whole_lines
from kg.extract.wiki.counts import Breakdowns, Count, nest_under_their_sum
from kg.extract.wiki.headings import Heading, Outline, is_emphasised
from kg.extract.wiki.numerals import figure_of
from kg.extract.wiki.phrases import said, spaced
from kg.extract.wiki.senses import (
    CIVILIANS,
    Sense,
    Surroundings,
    read_aside,
    read_label,
    read_words,
)
from kg.extract.wiki.sharing import (
    share_closing_authorities,
    share_footnotes,
    share_who,
    share_words,
)
from kg.extract.wiki.totals import Total, headings_over
from kg.extract.wiki.voices import end_interjections, settle_names
from kg.formats.wikitext.lines import FLAG, UNKNOWN, Footnote, Line, words_of
from kg.language.countries import country_named
from kg.language.measure_phrases import measures_in, measures_named

# A longer line with no figure and no colon is a sentence.
_LONGEST_BARE_HEADING = 8


@dataclass(slots=True)
class FieldCounts:
    """`left` holds the lines that gave no count, and head none."""

    counts: list[Count] = field(default_factory=list)
    left: list[Line] = field(default_factory=list)


def read_counts(lines: Sequence[Line], around: Surroundings) -> FieldCounts:
    reader = _FieldReader(around, whole_lines(lines))
    found = reader.read()
    nest_under_their_sum(found.counts)
    share_who(found.counts)
    settle_names(found.counts, around)
    end_interjections(found.counts)
    share_closing_authorities(found.counts)
    share_footnotes(found.counts, around)
    return found


class _FieldReader:
    def __init__(self, around: Surroundings, lines: list[Line]) -> None:
        self._around = around
        self._lines = lines
        self._clauses = [read_clauses(line, around.years) for line in lines]
        self._outline = Outline()
        self._found = FieldCounts()
        # The last line's counts at each depth of a list.
        self._above: dict[int, list[Count]] = {}
        self._breakdowns = Breakdowns()
        self._nested: set[Heading] = set()
        self._flags = {flag for line in lines for flag in line.flags()}
        self._rules = 0

    def read(self) -> FieldCounts:
        for at, line in enumerate(self._lines):
            self._rules += line.ruled
            self._outline.reach(line)
            self._outline.close_nested(line, self._nested)
            self._above = {
                d: c for d, c in self._above.items() if d < line.depth and not line.ruled
            }
            if line.ruled or line.set_off or not self._clauses[at]:
                self._breakdowns.interrupt()
            if self._clauses[at]:
                self._figures(at, line)
            elif self._is_heading(at):
                self._heading(at, line.text, line.footnotes())
            elif line.text == UNKNOWN and any(h.kind == "party" for h in self._outline.open):
                # It may show the flag and the name of another contingent.
                self._heading(at, re.sub(r"[{}|]+", " ", line.glyphs[0].name), [])
            else:
                self._found.left.append(line)
        unused = [heading.line for heading in self._outline.all if not heading.is_used]
        self._found.left = [line for line in (*self._found.left, *unused) if words_of(line.text)]
        for line in self._found.left:
            self._take_afterword(line)
        return self._found

    def _take_afterword(self, line: Line) -> None:
        """`Navy only`, on the line after some figures."""
        words, at = words_of(line.text), self._lines.index(line)
        above = [c for c in self._found.counts if at and c.clause.line is self._lines[at - 1]]
        if (
            above
            and not line.ruled
            and (said("only").search(words) or said("both sides").search(words))
        ):
            for count in self._found.counts[: self._found.counts.index(above[-1]) + 1]:
                count.afterword = words if count.headings == above[-1].headings else count.afterword

    def _is_heading(self, at: int) -> bool:
        text = words_of(self._lines[at].text)
        name = re.sub(r"(?<=.)[(（][^()]*[)）]$", "", text).rstrip(" .,;")
        if name.endswith((":", "：")) or said("contents").fullmatch(name):
            return True
        sense = read_label(text, self._around)
        if sense.party:
            return True
        beside = (other for other in (at - 1, at + 1) if self._is_plain(other))
        is_flagged = bool(self._lines[at].flags())
        if self._is_plain(at) and any(bool(self._lines[n].flags()) == is_flagged for n in beside):
            # It is one of a list of units.
            return False
        if re.search(r"[$£€]|[a-z]\.$", text) or len(name.split()) > _LONGEST_BARE_HEADING:
            return False
        tells = (sense.measures and sense.part) or said("shares").match(text)
        is_a_statement = tells and not is_emphasised(self._lines[at])
        return bool(text) and not (sense.fate or sense.remark or is_a_statement)

    def _is_plain(self, at: int) -> bool:
        """A line with no figure, and nothing that marks a heading."""
        if not 0 <= at < len(self._lines) or self._clauses[at]:
            return False
        line = self._lines[at]
        is_stressed = any(glyph.look.bold or glyph.look.italic for glyph in line.glyphs)
        is_marked = (
            is_stressed or re.search(f"[:：{UNKNOWN}]", line.text) or not words_of(line.text)
        )
        return not (is_marked or read_label(words_of(line.text), self._around).party)

    def _heading(
        self, at: int, text: str, notes: list[Footnote], clause: Clause | None = None
    ) -> None:
        """A line of its own, or else the label of a clause."""
        line = self._lines[at]
        flags = clause.flags if clause else line.flags()
        sense = Sense()
        pieces = re.split(r"[:：(（)）]", words_of(text))
        # With no colon and no emphasis, it may be any kind of line.
        is_marked = self._clauses[at] or re.search(f"[:：{FLAG}]", text) or is_emphasised(line)
        for piece in filter(str.strip, pieces):
            read_label(piece, self._around, sense, "label" if is_marked else "aside")
        # `Redland and allies` are more than its flag says.
        self._flagged([] if sense.part and said("and").search(text) else flags, sense)
        first = read_label(pieces[0], self._around)
        own = clause or next((one for held in self._clauses[at:] for one in held), None)
        if sense.remark == self._around.title != "":
            self._outline.close_parts()
        elif sense.total and not (sense.party or first.part) and own:
            self._place_total(at, sense, own, self._found.counts)
        is_alone = not self._clauses[at] and at + 1 < len(self._lines)
        heading = Heading(sense, line, notes, is_inline=bool(self._clauses[at]))
        heading.is_of_one_fate = (
            heading.is_inline
            and heading.names_a_fate
            and not (first.party or first.part or first.period or first.most or flags)
        )
        self._outline.add(heading, has_subheading=is_alone and not self._clauses[at + 1])
        if is_alone and self._lines[at + 1].depth > line.depth:
            self._nested.add(heading)

    def _place_total(self, at: int, sense: Sense, clause: Clause, earlier: list[Count]) -> None:
        """Close the headings that it is not under."""
        named = (
            measure for found in measures_in(spaced(clause.after)) for measure in found.measures
        )
        total = Total(
            self._lines[at],
            float(figure_of(clause.written, self._around.numbers).low or 0),
            sense.measures or tuple(named),
            is_grand=sense.total == "grand total",
            is_last=not any(map(self._opens_a_block, range(at + 1, len(self._lines)))),
        )
        self._outline.open, is_sure = headings_over(total, self._outline.open, earlier)
        sense.is_adrift = not is_sure

    def _opens_a_block(self, at: int) -> bool:
        """Civilians and equipment may follow the total of all the forces."""
        line, clauses = self._lines[at], self._clauses[at]
        if not (clauses or (any(self._clauses[at:]) and self._is_heading(at))):
            return False
        label = _label_of(clauses[0], self._around) if clauses else words_of(line.text)
        sense = read_label(label, self._around)
        is_some = (sense.part or sense.party or sense.period) and sense.counts != "things"
        is_flagged = line.text.startswith(FLAG)
        return bool(is_flagged or is_some) and not (sense.total or CIVILIANS in sense.part)

    def _flagged(self, flags: Sequence[str], sense: Sense) -> None:
        side = self._around.side
        if not flags or not side or sense.party:
            return
        members = {side.member_flying(flag) for flag in flags}
        if len(members) == 1 and all(members):
            sense.party = members.pop()
        elif (len(side.members) > 1 or len(self._flags) > 1) and not (
            sense.part or sense.total or sense.authority
        ):
            sense.part.append(" and ".join(country_named(flag) or flag for flag in flags).strip())

    def _figures(self, at: int, line: Line) -> None:
        """A label within a line is a heading for the figures after it."""
        clauses = self._clauses[at]
        starts = [n for n, clause in enumerate(clauses) if not n or self._opens_a_run(clause)]
        above = self._above[max(self._above)] if self._above else []
        parent = above[-1] if above else None
        for start, end in pairwise([*starts, len(clauses)]):
            label = self._take_label(at, clauses[start])
            counts = self._run(clauses[start:end], parent)
            if parent or (label and self._outline.open[-1].kind == "authority"):
                self._breakdowns.close()
            tops = [count for count in counts if count.parent is parent]
            for count in tops:
                # Under `90 dead, 200 hurt`, the dead are of the 90.
                alike = (c for c in above if c.sense.measures == count.sense.measures != ())
                count.parent = next(alike, parent)
            if whole := self._breakdowns.whole_of(tops):
                for count in tops:
                    count.parent = whole
            first, held = counts[0], self._found.counts.index(counts[0])
            if not label and first.sense.total and not parent:
                self._place_total(at, first.sense, first.clause, self._found.counts[:held])
            elif not label and self._follows_a_roll(first):
                self._outline.close_parts(line.depth)
            for count in self._found.counts[held:]:
                count.headings = tuple(self._outline.open)
            for heading in self._outline.open:
                heading.is_used = True
                heading.heads_figures |= heading is self._outline.open[-1]
            if label and self._outline.open[-1].kind == "measure":
                self._outline.open.pop()
        self._above[line.depth] = counts
        opens = re.search(rf"(?i)(?:{said('including').pattern}|[:：])$", words_of(line.text))
        if opens and not (counts[-1].sense.total and counts[-1].sense.place):
            self._breakdowns.open(counts[-1])

    def _opens_a_run(self, clause: Clause) -> bool:
        is_flagged = clause.line.text.startswith(FLAG) and clause.joint == "stop"
        has_a_flag = is_flagged and clause.line.flags(clause.start, clause.numeral.start)
        return bool(has_a_flag or _label_of(clause, self._around))

    def _follows_a_roll(self, count: Count) -> bool:
        """The guns after a list of each contingent's men are not the last contingent's."""
        last = count.headings[-1] if count.headings else None
        if count.sense.counts != "things" or not last or last.line is count.clause.line:
            return False
        roll = [h for h in self._outline.all if h.is_inline and h.kind == "party"]
        listed = [c for c in self._found.counts if c is not count and {*c.headings} & {*roll}]
        is_plain = all(c.clause.line is c.headings[-1].line for c in listed)
        has_things = any(c.sense.counts == "things" for c in listed)
        return last in roll[2:] and is_plain and not has_things

    def _take_label(self, at: int, clause: Clause) -> str:
        line, label = clause.line, _label_of(clause, self._around)
        start = clause.numeral.start
        if label or line.flags(clause.start, start):
            asides = [aside for aside in clause.asides if f"({aside})" in line.text[:start]]
            own = line.footnotes(clause.start, start)
            self._heading(at, ":".join([label, *asides]), own, clause)
            clause.before, clause.flags = clause.before.removeprefix(label).lstrip(":： "), []
            clause.asides = [aside for aside in clause.asides if aside not in asides]
            clause.footnotes = [
                note for note in clause.footnotes if not any(note is n for n in own)
            ]
        return label

    def _run(self, clauses: Sequence[Clause], parent: Count | None) -> list[Count]:
        """The counts of one line, or of one pair of brackets."""
        run: list[Count] = []
        for clause in clauses:
            headings = tuple(self._outline.open)
            count = Count(clause, self._sense(clause), headings, parent, self._around.numbers)
            is_included = clause.joint == "and" and bool(run and run[-1].sense.includes)
            is_included = is_included and not (count.sense.measures or run[-1].clause.asides)
            if run and (is_included or clause.joint in ("including", "excluding")):
                parent = count.parent = run[-1]
            elif parent in run and count.ends_the_list_of(parent, run[run.index(parent) + 1 :]):
                parent = count.parent = parent.parent
            count.previous = run[-1] if run and run[-1] is not parent else None
            count.footnotes, count.rules_above = clause.footnotes, self._rules
            run.append(count)
            self._found.counts.append(count)
            for inner in self._run(clause.inner, count):
                # In `95 killed, 560 wounded (54 killed at the ford)`, the 54 are of the 95.
                alike = [c for c in run if c.sense.measures == inner.sense.measures != ()]
                if alike and inner.parent is count and "captured" not in count.sense.measures:
                    inner.parent = alike[-1]
                if left_out := said("excluding").match(inner.clause.before):
                    words = f"{inner.clause.before[left_out.end() :]} {inner.clause.written}"
                    count.sense.excludes = f"{words} {inner.clause.after}".strip()
                if inner.parent is count:
                    inner.leave_brackets(count)
        share_words(run)
        return run

    def _sense(self, clause: Clause) -> Sense:
        sense = Sense()
        label, _, before = clause.before.replace("：", ":").rpartition(":")
        if opening := said("including").match(before):
            # In `(of whom killed 300)` the words that follow are the figure's own.
            before = before[opening.end() :].strip()
        if clause.after.startswith("+") and measures_named(clause.after[1:].strip(" ,.")):
            sense.bound, clause.after = "or more", clause.after[1:].strip()
        read_words(clause.after, self._around, sense, "after")
        statement = _statement_in(before)
        sense.remark = f"{statement} {sense.remark}".strip(" ,;")
        if statement.endswith(","):
            clause.before = clause.before.removeprefix(statement).strip()
        read_words(before.removeprefix(statement), self._around, sense, "before")
        if sense.authority and clause.after.endswith(sense.authority):
            # Brackets after the name of an authority say who that is.
            at = clause.line.text.find(sense.authority, clause.numeral.end)
            asides = [aside for aside in clause.asides if aside in clause.line.text[at:]]
            sense.remark = " ".join([sense.remark, *asides]).strip()
            clause.asides = [aside for aside in clause.asides if aside not in asides]
        for aside in filter(None, (label, *clause.asides)):
            own = replace(sense, part=list(sense.part))
            (read_label if aside is label else read_aside)(aside, self._around, sense)
            if own.measures == ("casualties",) and measures_named(aside):
                own.measures, sense.part = sense.measures, own.part
            if own.counts or own.measures:
                # Brackets qualify what is counted, and never replace it.
                if own.measures and sense.measures != own.measures:
                    sense.part = [*own.part, aside]
                sense.measures = own.measures or sense.measures
                sense.counts, sense.noun, sense.fate = own.counts, own.noun, own.fate
        self._flagged(clause.flags, sense)
        text, numeral = clause.line.text, clause.numeral
        beside = text[: numeral.start].rstrip()[-1:] + text[numeral.end :][:1]
        if odd := re.search(f"[{UNKNOWN}\ufffd$£€×±½¼¾]|{{{{|}}}}", beside + clause.written):
            sense.doubt = odd[0]
        return sense


def _statement_in(before: str) -> str:
    """What stands before `Flagship sunk, 90 killed` is of something else."""
    ended = re.match(r".*(?:\w \w+ \w+\.$|;)", before)
    sunk = re.match(rf"(?i).*(?:{said('fates of things').pattern}|\w captured),", before)
    is_a_thing = before.endswith(",") and read_label(before, Surroundings()).counts == "things"
    return before if is_a_thing else (ended or sunk or [""])[0]


def _label_of(clause: Clause, around: Surroundings) -> str:
    """The words before a colon, or those that say whose figures follow."""
    label = clause.before.replace("：", ":").rpartition(":")[0]
    if label and not said("including").search(label) and clause.joint != "including":
        return clause.before[: len(label)]
    opening = "" if clause.joint and not clause.opens_a_statement else clause.before
    is_label = opening and (opening[-1] in "–—-=" or read_label(opening, around).authority)
    glyphs = clause.line.glyphs
    is_bold = (
        not clause.start and glyphs[0].look.bold and not glyphs[clause.numeral.end - 1].look.bold
    )
    return clause.before if is_label or is_bold else ""
