"""A figure with all that is said of it, and the figure that it is a part of."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, takewhile
from math import isclose

from kg.extract.wiki.clauses import Clause
from kg.extract.wiki.headings import Heading
from kg.extract.wiki.numerals import figure_of
from kg.extract.wiki.phrases import said
from kg.extract.wiki.senses import Sense
from kg.formats.wikitext.lines import Footnote
from kg.language.nouns import GROUP_UNITS

# Editors round, so that parts seldom add up to their whole exactly.
_ROUNDING = 0.01
SLACK = 0.1
_FEWEST_IN_A_FORMATION = 20


@dataclass(slots=True, eq=False)
class Count:
    """`sense` is what its own words say. `parent` is the count that it is nested under."""

    clause: Clause
    sense: Sense
    headings: tuple[Heading, ...]
    parent: "Count | None" = None
    numbers: str = ""
    previous: "Count | None" = None
    footnotes: list[Footnote] = field(default_factory=list)
    rules_above: int = 0
    # A line under its block that has no figure, and may narrow them all.
    afterword: str = ""
    # Its lower bound, or 0.
    least: float = field(init=False)

    def __post_init__(self) -> None:
        self.least = float(figure_of(self.clause.written, self.numbers).low or 0)

    @property
    def is_bare(self) -> bool:
        sense = self.sense
        return not (sense.measures or sense.counts or sense.part or sense.most or sense.party)

    @property
    def senses(self) -> list[Sense]:
        """Of its own words, and of any label on its line."""
        return [self.sense, *(h.sense for h in self.headings if h.line is self.clause.line)]

    @property
    def all_senses(self) -> list[Sense]:
        """Of its own words, and of each heading from the nearest up."""
        return [self.sense, *(heading.sense for heading in reversed(self.headings))]

    @property
    def mans_its_parent(self) -> bool:
        """As in `2 battalions (1,600)`."""
        whole = self.parent
        is_a_formation = whole and whole.sense.noun.lower() in GROUP_UNITS
        return bool(whole and is_a_formation and self.least > whole.least * _FEWEST_IN_A_FORMATION)

    def leave_brackets(self, outer: "Count") -> None:
        """`40 (or 60)` are rivals, and in `40 direct (60 in all)` the brackets hold the whole."""
        if self.is_bare and said("or").match(self.clause.before or self.clause.written):
            self.parent, self.clause.joint = outer.parent, "or"
            self.sense = replace(outer.sense, part=list(outer.sense.part))
        elif self.sense.total and self.least > outer.least and not _is_of_things(outer):
            self.parent = outer.parent

    def ends_the_list_of(self, whole: "Count", parts: Sequence["Count"]) -> bool:
        """What `including` opens goes on to a semicolon, or to the end of a line as written."""
        is_below = self.clause.is_below and not any(part.clause.is_below for part in parts)
        is_below = is_below and not any(part.sense.measures for part in parts)
        return self.clause.opens_a_statement or is_below or self.leaves(whole, parts)

    def leaves(self, whole: "Count", parts: Sequence["Count"]) -> bool:
        """The missing of `300 wounded, including 20 officers, 40 missing` are not wounded."""
        named = {m for part in (whole, *parts) for m in part.sense.measures}
        is_of_kinds = any(part.sense.measures for part in parts)
        is_narrow = bool({*whole.sense.measures} - {"casualties"})
        named |= {"killed"} if "dead" in named else set()
        return is_narrow and not is_of_kinds and bool({*self.sense.measures} - named)


class Breakdowns:
    """`500 killed, consisting of:` has its parts on the lines below, and nothing marks the last.

    They reach as far as they fit within it.
    """

    def __init__(self) -> None:
        self._open: list[tuple[Count, list[Count]]] = []

    def open(self, whole: Count) -> None:
        self._open.append((whole, []))

    def close(self) -> None:
        self._open = []

    def interrupt(self) -> None:
        """Close all but one that has had no line yet."""
        self._open = [(whole, parts) for whole, parts in self._open[-1:] if not parts]

    def whole_of(self, line: Sequence[Count]) -> Count | None:
        while self._open:
            whole, parts = self._open[-1]
            alike = [c for c in line if _is_of_things(c) == _is_of_things(whole)]
            if not alike:
                return None
            if not parts or self._has_room(whole, parts, alike):
                parts += alike
                return whole
            self._open.pop()
        return None

    def _has_room(self, whole: Count, parts: Sequence[Count], more: Sequence[Count]) -> bool:
        held, added = (sum(count.least for count in counts) for counts in (parts, more))
        most = float(figure_of(whole.clause.written, whole.numbers).high or 2 * whole.least)
        fits = held < most and held + added <= most * (1 + SLACK)
        return (fits or not most) and not more[0].sense.total and not more[0].leaves(whole, parts)


def nest_under_their_sum(counts: Sequence[Count]) -> None:
    """`Killed: 13`, then `Soldiers: 10` and `Civilians: 3`: only their sum shows what they are.

    Under a total it is enough that each is less.
    """
    tops = [count for count in counts if not count.parent]
    for at, whole in enumerate(tops):
        senses = whole.senses
        if any(sense.total and sense.part for sense in senses):
            _nest_blocks(whole, tops[at + 1 :])
        parts = list(takewhile(_says_only_who, tops[at + 1 :]))
        if not {measure for sense in senses for measure in sense.measures} - {"casualties"}:
            if whole.is_bare and not senses[1:]:
                _nest_a_roll(whole, parts)
            continue
        most = figure_of(whole.clause.written, whole.numbers).high or whole.least
        is_sum = len(parts) > 1 and sum(part.least for part in parts) == whole.least
        is_total = any(sense.total for sense in senses) and all(p.least <= most for p in parts)
        # A label that has further lines under it opens a block of its own.
        is_total &= all(count.senses[1:] for count in tops[at + 1 + len(parts) :][:1])
        labels = {h for part in parts for h in part.headings if h.is_inline} - {*whole.headings}
        for count in counts[counts.index(whole) :] if is_sum or is_total else ():
            if count in parts:
                count.parent = whole
            elif count.parent not in parts:
                count.headings = tuple(h for h in count.headings if h not in labels)


def _nest_blocks(total: Count, later: Sequence[Count]) -> None:
    """The nations that add up to `Total civilians:` count civilians, on each of their lines."""
    heads = [count for count in later if _says_only_who(count) and count.senses[1:]]
    if heads[1:] and isclose(sum(head.least for head in heads), total.least, rel_tol=SLACK / 2):
        for head in heads:
            head.parent = total
            for count in later[later.index(head) + 1 :]:
                count.parent = head if head.headings[-1] in count.headings else count.parent


def _nest_a_roll(whole: Count, roll: Sequence[Count]) -> None:
    """The nations that add up to the figure under a heading are under that heading too."""
    for at, held in enumerate(accumulate(part.least for part in roll)):
        if at and whole.headings and isclose(held, whole.least, rel_tol=_ROUNDING):
            for part in roll[: at + 1]:
                part.parent = whole
            return


def _says_only_who(count: Count) -> bool:
    senses = count.senses
    is_more = any(s.measures or s.total or s.fate or s.counts == "things" for s in senses)
    return not is_more and any(sense.part or sense.most or sense.party for sense in senses)


def _is_of_things(count: Count) -> bool:
    return count.sense.counts == "things"
