"""An infobox line as clauses: each is one figure, with the words that belong to it."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from kg.extract.wiki.numerals import BRACKETS, Numeral, find_numerals, range_link, range_opener
from kg.extract.wiki.phrases import said
from kg.formats.wikitext.lines import (
    BREAK,
    FLAG,
    FOOTNOTE,
    UNKNOWN,
    Footnote,
    Line,
    Range,
    words_of,
)
from kg.language.measure_phrases import measures_in, measures_named

_OPENING, _CLOSING = "([（", ")]）"
_STOP = rf"[,;、，；。]|\.(?=[{FOOTNOTE} ]+[A-ZА-Я]|[{FOOTNOTE} ]*$)|(?<= )/(?= )"
_NEW_STATEMENT = re.compile(rf"(?:;|[a-z]{{4}}\.)[{FOOTNOTE} ]+\w+ ")
_JOINTS = ("excluding", "including", "then", "range", "out of", "or", "and")


@dataclass(slots=True)
class Clause:
    """`joint` says how it follows the clause before: "", `stop`, `range`, or a key of the lists.

    `asides` are its brackets that hold only words, and `inner` the clauses of the others.
    """

    line: Line
    numeral: Numeral
    start: int
    joint: str = ""
    before: str = ""
    after: str = ""
    asides: list[str] = field(default_factory=list)
    inner: list["Clause"] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    footnotes: list[Footnote] = field(default_factory=list)

    @property
    def written(self) -> str:
        text = self.line.text[self.numeral.start : self.numeral.end]
        return words_of(re.sub(f"[{FOOTNOTE}*^†‡]", "", text))

    @property
    def is_cited_within(self) -> bool:
        """A footnote between a number and its noun is for that number alone."""
        return bool(re.match(f"{FOOTNOTE}+ [^\\W\\d]", self.line.text[self.numeral.end :]))

    @property
    def has_brackets_below(self) -> bool:
        """Whether its last brackets were written on a line of their own."""
        at = self.line.text.rfind("(")
        return bool(self.asides) and at > 0 and self.line.glyphs[at - 1].name == BREAK

    @property
    def is_below(self) -> bool:
        """Whether it opens a line that was joined to the one above."""
        return bool(self.start) and self.line.glyphs[self.start - 1].name == BREAK

    @property
    def opens_a_statement(self) -> bool:
        return self.joint == "stop" and ";" in self.line.text[: self.start][-3:]

    @property
    def span(self) -> Range:
        return self.line.span(self.numeral.start, self.numeral.end)


def whole_lines(lines: Sequence[Line]) -> list[Line]:
    """Lines, joined where an editor broke one only to fit the box."""
    closed: list[Line] = []
    for at, line in enumerate(lines):
        is_open = closed and _unclosed(closed[-1].text) > 0
        if is_open and any(_unclosed(later.text) < 0 for later in lines[at:]):
            closed[-1] = closed[-1].followed_by(line, "; ")
        else:
            closed.append(line)
    whole = closed[:1]
    for line in closed[1:]:
        if _runs_on(whole[-1].text, line):
            whole[-1] = whole[-1].followed_by(line)
        else:
            whole.append(line)
    return whole


def _unclosed(text: str) -> int:
    return sum(map(text.count, _OPENING)) - sum(map(text.count, _CLOSING))


def _adds(last: str, words: str) -> bool:
    """`429 killed`, and then `and 1,598 wounded`."""
    return bool(words[0].islower() and said("and").match(words) and measures_in(last))


def _runs_on(last: str, line: Line) -> bool:
    ending, words = words_of(last), words_of(line.text)
    if not words:
        return FLAG not in line.text and line.text != UNKNOWN
    if not ending or words.endswith(":"):
        return not ending and last != UNKNOWN
    if words[0] in _OPENING:
        return words.rstrip(".,;")[-1] in _CLOSING
    last_word = ending.split()[-1]
    if re.search(r"\d", ending) and (range_link().fullmatch(last_word) or last_word[-1] in "–-"):
        return True
    words = words.lstrip(".…-–— ") or words
    if said("including").match(words) or said("and").fullmatch(last_word) or _adds(ending, words):
        return bool(re.search(r"\d", ending))
    has_figure = find_numerals(line, line.text, 0, ())
    if ending[-1] in ",、" and has_figure and not has_figure[0].start:
        return True
    is_open = ending[-1].isdigit() or ending[-1] in ",/&" or said("or").fullmatch(last_word)
    joins = said("and").match(words) or said("or").match(words)
    continues = words[0].islower() or measures_named(words) not in ((), ("strength",))
    return bool(re.search(r"\d", ending) and (is_open or joins) and continues and not has_figure)


def read_clauses(line: Line, years: Collection[int], within: Range | None = None) -> list[Clause]:
    start, end = within or (0, len(line.text))
    groups = list(_bracketed(line.text, start, end))
    text = line.text[:end]
    for first, last in groups:
        text = text[:first] + BRACKETS * (last - first) + text[last:]
    numerals = _without_model_numbers(text, find_numerals(line, text[start:], start, years))
    if not numerals:
        # `Militia (2,000)` has its figure in the brackets.
        held = [c for a, b in groups for c in read_clauses(line, years, (a + 1, b - 1))]
        for clause in held:
            clause.before = f"{_words(text[start:])}: {clause.before}"
            clause.footnotes += line.footnotes(groups[-1][1], end)
        return held
    edges = [("", start, start)]
    edges += [_joint(text, one.end, other.start) for one, other in pairwise(numerals)]
    edges.append(("", end, end))
    clauses: list[Clause] = []
    for numeral, ((joint, _, first), (_, last, reach)) in zip(
        numerals, pairwise(edges), strict=True
    ):
        before, after = text[first : numeral.start], text[numeral.end : last]
        if (joint == "stop" or within) and (some := said("of them").match(after.lstrip())):
            # `90 killed, 10 of them officers`.
            joint, after = joint and "including", after.lstrip()[some.end() :]
        if joint in ("", "and") and clauses and _opens_a_range(clauses[-1]):
            joint = "range"
        clause = Clause(line, numeral, first, joint, _words(before), _words(after))
        clause.flags = line.flags(first, numeral.start) or line.flags(numeral.end, last)
        outside = (at for at in range(first, reach) if text[at] == FOOTNOTE)
        clause.footnotes = [note for at in outside for note in line.footnotes(at, at + 1)]
        for opening, closing in groups:
            if first <= opening < reach:
                _take_brackets(clause, years, (opening + 1, closing - 1))
        clauses.append(clause)
    return clauses


def _opens_a_range(clause: Clause) -> bool:
    """`Between 40[1] and 60[2]`."""
    return bool(range_opener().search(clause.before)) and not clause.after


def _take_brackets(clause: Clause, years: Collection[int], inside: Range) -> None:
    inner = read_clauses(clause.line, years, inside)
    if any(re.search(r"\d", one.written) or measures_in(one.after) for one in inner):
        clause.inner += inner
        # In `90[1] (20 officers)[2]` each has a footnote of its own.
        later = clause.line.footnotes(inside[1])
        own = [note for note in clause.footnotes if not any(note is n for n in later)]
        if any(note.is_reference for note in own):
            inner[-1].footnotes += clause.footnotes[len(own) :]
            clause.footnotes = own
    else:
        clause.asides += filter(None, map(words_of, clause.line.text[slice(*inside)].split(";")))
        clause.footnotes += clause.line.footnotes(*inside)


def _words(text: str) -> str:
    return words_of(re.sub(f"[{BRACKETS}*^†‡]", " ", text))


def _bracketed(text: str, start: int, end: int) -> Iterator[Range]:
    depth = opened = 0
    for at in range(start, end):
        if text[at] in _OPENING:
            opened, depth = opened if depth else at, depth + 1
        elif text[at] in _CLOSING and depth:
            depth -= 1
            if not depth:
                yield opened, at + 1


def _without_model_numbers(text: str, numerals: list[Numeral]) -> list[Numeral]:
    """The 87 of `40 Ju 87` counts nothing."""
    return numerals[:1] + [
        other
        for one, other in pairwise(numerals)
        if not re.fullmatch(r"(?: [A-Z]\w{0,9}\.?){1,2} ", text[one.end : other.start])
        or not re.fullmatch(r"\d{1,3}", text[other.start : other.end])
        or text[other.start - 2] == "s"
        or measures_in(text[one.end : other.start])
    ]


@cache
def _joint_at_end(name: str) -> re.Pattern[str]:
    words = range_link() if name == "range" else said(name)
    return re.compile(rf"{words.pattern}[ .:{FOOTNOTE}{FLAG}]*$", re.IGNORECASE)


def _joint(text: str, start: int, end: int) -> tuple[str, int, int]:
    """How two figures are joined, where the words of the first end, and those of the second begin.

    The footnotes up to that beginning are the first's.
    """
    ending = [(n, found) for n in _JOINTS if (found := _joint_at_end(n).search(text, start, end))]
    # The longest first: `along with` is no `with`.
    for name, found in sorted(ending, key=lambda pair: pair[1].start()):
        # In `, and cavalry of 1,800` the `of` is the second figure's own.
        is_own = name == "out of" and re.search(r"[,;] \w.* \w+ \w+ $", text[start:end])
        if not is_own and not _NEW_STATEMENT.search(text, start, found.start()):
            return name, found.start(), found.start() if name == "then" else end
    colon = max(text.rfind(mark, start, end) for mark in ":：")
    if colon >= 0 and not re.search(r"\w", text[colon:end]):
        stops = list(re.compile(_STOP).finditer(text, start, colon))
        if not stops:
            # `300 dead: 200 soldiers` breaks a figure down. In `Dead: 300 Hurt: 9` it is a label.
            is_label = re.search("[:：]", text[:start])
            return ("stop", start, start) if is_label else ("including", colon, end)
    else:
        stops = list(re.compile(_STOP).finditer(text, start, end))
    if stops:
        marks = re.compile(f"[ {FOOTNOTE}]*").match(text, stops[-1].end())
        return "stop", stops[-1].start(), marks.end() if marks else stops[-1].end()
    for name in ("including", "and"):
        if within := said(name).search(text, start, end):
            return name, within.start(), within.end()
    flag = text.find(FLAG, start, end)
    return ("stop", flag, flag) if flag >= 0 else ("", end, end)
