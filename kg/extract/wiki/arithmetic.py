"""A field's figures held against each other: which are wholes, and which cannot be as read."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations
from math import isclose

from kg.extract.wiki.counts import SLACK
from kg.extract.wiki.phrases import said
from kg.extract.wiki.senses import CIVILIANS
from kg.extract.wiki.sides import Member, Side
from kg.extract.wiki.tallies import Tally
from kg.formats.wikitext.lines import citations_in
from kg.language.nouns import FORCES, SUBGROUPS
from kg.language.word_lists import listed
from kg.model.units import PEOPLE

_FORMATIONS = (FORCES - SUBGROUPS) | listed("counts", "formations")


def settle_wholes(tallies: Sequence[Tally], side: Side | None, *, is_complete: bool) -> None:
    """`is_complete` says that the field has nothing else."""
    if is_complete:
        _take_as_the_force(tallies)
    _name_the_only_one(tallies)
    _tell_apart(tallies)
    _beside_civilians(tallies)
    _beside_its_members(tallies, side.members if side else ())
    _within_their_total(tallies)
    _below_their_parts(tallies)


def doubt_misfits(tallies: Sequence[Tally]) -> None:
    """Those that the rest of the field shows to be misread."""
    sound = [tally for tally in tallies if not tally.doubt]
    for tally in _small_totals(sound):
        tally.doubt = "it is less than a figure that it should total"
    for tally in _repeated(sound):
        tally.doubt = "the field gives it twice, and does not say whose or which part each is"


def _take_as_the_force(tallies: Sequence[Tally]) -> None:
    """A side's strength is given whole, so words that stand over all of it only say who they were.

    That holds of `600 regulars and militia`, and of an army's name as the only heading.
    """
    people = [tally for tally in tallies if tally.unit == PEOPLE]
    if not people or any(tally.measure != "strength" for tally in people):
        return
    if len(people) > 1 and not all(
        re.search(r"\d", tally.value) or not tally.part for tally in people
    ):
        # Others were there, in numbers that are not given.
        return
    first = people[0]
    own, clause = first.count.sense, first.count.clause
    over = [part for heading in first.count.headings for part in heading.sense.part]
    is_shared = all(tally.count.headings == first.count.headings for tally in people)
    names = over if is_shared and over and all(map(_names_a_force, over)) else []
    # Ships and divisions have their men too, where an army's gunners are seldom counted apart.
    things = (tally.unit for tally in tallies if tally.unit != PEOPLE)
    is_an_arm = own.noun.lower() in SUBGROUPS and not all(map(said("train").fullmatch, things))
    is_a_list = any(said("and").search(part) for part in own.part)
    is_one_kind = (clause.asides or is_an_arm) and not is_a_list
    # `500 regulars, plus militia` are not all, nor are the militia under a division's name.
    has_more = re.search(r", (?:plus|with) ", clause.after) or (over and own.part)
    is_narrowed = own.place or clause.before or first.is_nested or is_one_kind or has_more
    is_alone = len({(t.party, *t.part) for t in people if not t.is_nested}) == 1
    is_who = own.counts == "people" or all(part[0].isupper() for part in own.part)
    if is_alone and is_who and not is_narrowed and CIVILIANS not in own.part and names == over:
        names = [*names, *own.part]
    for tally in (tally for tally in tallies if tally.count.headings == first.count.headings):
        said_of_it = [part for part in tally.part if part in names]
        tally.sense.remark = " ".join([*said_of_it, tally.sense.remark]).strip()
        tally.part = [part for part in tally.part if part not in names]


def _name_the_only_one(tallies: Sequence[Tally]) -> None:
    """The brackets of a field's `1 (Ann Ash)` say who it was."""
    for tally in tallies if len(tallies) == 1 else ():
        clause = tally.count.clause
        is_named = clause.asides and clause.asides[0][:1].isupper() and not clause.after
        is_narrowed = tally.count.headings or said("qualifiers").search(" ".join(clause.asides))
        if tally.value == "1" and is_named and not is_narrowed:
            tally.sense.remark, tally.part, tally.caveat = " ".join(clause.asides), [], ""


def _names_a_force(heading: str) -> bool:
    """`Army of Avon`, but not `Army`, which is one arm among others."""
    words = heading.split()
    return len(words) > 1 and any(word.lower() in _FORMATIONS for word in words)


def _tell_apart(tallies: Sequence[Tally]) -> None:
    """`Soldiers` or `engaged` are the whole only where no others are counted beside them."""
    before = [(tally, list(tally.part)) for tally in tallies]
    for tally in (t for t in tallies if not (t.count.sense.part or t.sense.total)):
        most, over = tally.sense.most, tally.part
        beside = [
            (other, part[len(over) :])
            for other, part in before
            if other.question[:3] == tally.question[:3] and part[: len(over)] == over
        ]
        if said("most").fullmatch(most):
            apart = {most, CIVILIANS} if most != "victims" else {most}
            is_some = any(part and (not o.is_nested or apart & {*part}) for o, part in beside)
            has_crews = any(said("ships").fullmatch(other.unit) for other in tallies)
            is_some |= has_crews and tally.measure == "strength" and not (tally.is_nested or over)
        else:
            bare = (o for o, part in beside if not (part or o.sense.most or o.sense.total))
            is_some = any(_exceeds(other, tally) for other in bare) or _has_fellows(tally, beside)
        if most and is_some and most not in " ".join(over):
            tally.part = [*over, most]


def _beside_civilians(tallies: Sequence[Tally]) -> None:
    """`Total military dead` is not all the dead, if any contingent has civilians among its own."""
    civil = {tally.measure for tally in tallies if CIVILIANS in tally.part}
    for total in (t for t in tallies if t.sense.total and t.sense.most != "victims"):
        is_some = said("most").fullmatch(total.sense.most) and not total.part
        if is_some and not civil.isdisjoint(total.measure.split(" or ")):
            total.part = [total.sense.most]


def _has_fellows(tally: Tally, beside: Sequence[tuple[Tally, list[str]]]) -> bool:
    """`9,000 troops` and `3,000 militia` are two bodies, unless the others add up to the first."""
    fellows = [
        other.count.least
        for other, part in beside
        if part
        and other.count.sense.counts == "people"
        and not other.is_nested
        and (other.count.headings, other.sense.authority)
        == (tally.count.headings, tally.sense.authority)
    ]
    is_their_sum = isclose(sum(fellows), tally.count.least, rel_tol=SLACK) and fellows[1:]
    return bool(fellows) and not is_their_sum and not tally.is_nested


def _beside_its_members(tallies: Sequence[Tally], members: Sequence[Member]) -> None:
    """`9,000 British` beside `2,000 Australians` are not all of the British Empire's."""
    under = {member.name: member.under for member in members}
    for tally in (t for t in tallies if t.sense.party and not (t.part or t.sense.total)):
        is_called = any(tally.party in h.line.text for h in tally.count.headings)
        for other in () if is_called or tally.party in tally.count.clause.line.text else tallies:
            is_beside = other.count.parent is tally.count.parent and other.measure == tally.measure
            if is_beside and under.get(other.party) == tally.party:
                tally.part = tally.part or [f"apart from {other.party}"]


def _within_their_total(tallies: Sequence[Tally]) -> None:
    for total in (tally for tally in tallies if tally.sense.total and not tally.doubt):
        alike = [t for t in tallies if t.question == total.question and not t.sense.total]
        within = [tally for tally in alike if _exceeds(total, tally) or _tops(total, tally)]
        if len(within) == 1 and any(h.kind in ("party", "part") for h in total.count.headings):
            total.doubt = "it may total more than the contingent above it"
        for tally in () if total.doubt else within:
            most = said("everyone").sub("", tally.sense.most)
            tally.part = [*tally.part, most or f"{tally.value} of the {total.value}"]


def _below_their_parts(tallies: Sequence[Tally]) -> None:
    """A figure that is less than a part listed beside it was never meant as the whole."""
    # Those who are only suspected come on top of it.
    parted = [
        t for t in tallies if not (t.is_nested or said("degrees").search("".join(t.part[:1])))
    ]
    for tally in (tally for tally in tallies if not (tally.part or tally.sense.total)):
        for other in (one for one in parted if not (one.doubt and tally.sense.party)):
            is_a_member = other.party != tally.party and not (tally.sense.party or tally.is_nested)
            some = (
                [other.party] if is_a_member else other.part if other.party == tally.party else []
            )
            if some and other.question[1:3] == tally.question[1:3] and _exceeds(other, tally):
                most = said("everyone").sub("", tally.sense.most)
                tally.part = tally.part or [most or f"apart from {some[0]}"]


def _exceeds(one: Tally, other: Tally) -> bool:
    """Only one voice is held to its own arithmetic."""
    low, high = one.figure.low, other.figure.high
    if not (high or one.figure.high):
        high = other.figure.low
    return bool(low and high and low > high) and one.sense.authority == other.sense.authority


def _tops(one: Tally, other: Tally) -> bool:
    """Two ranges of one voice may overlap, and yet one be higher at both ends."""
    ends = [(one.figure.low, other.figure.low), (one.figure.high, other.figure.high)]
    is_higher = all(ours and theirs and ours > theirs for ours, theirs in ends)
    return is_higher and one.sense.authority == other.sense.authority


def _small_totals(tallies: Sequence[Tally]) -> Iterator[Tally]:
    """The total of the last contingent alone looks like that of all."""
    for total in tallies:
        side = total.count.headings == () or all(h.sense.total for h in total.count.headings)
        if total.sense.total and side and not total.part and total.unit == PEOPLE:
            for other in tallies:
                is_within = total.measure in (other.measure, "casualties") and other.unit == PEOPLE
                is_alike = other.sense.period == total.sense.period and not other.sense.total
                is_cited_alike = not total.footnotes or total.footnotes == other.footnotes
                if is_within and is_alike and is_cited_alike and _exceeds(other, total):
                    over = total.count.headings
                    yield from (t for t in tallies if t is total or t.count.headings == over != ())


def _repeated(tallies: Sequence[Tally]) -> Iterator[Tally]:
    """Rivals name their authorities, cite their works, or are joined as rivals are."""
    answers = defaultdict(list)
    for tally in tallies:
        sense = tally.sense
        if tally.unit == PEOPLE and re.search(r"\d", tally.value):
            works = (repr(cited) for cited in citations_in(tally.footnotes))
            notes = (note.undefined for note in tally.footnotes if note.undefined)
            stars = re.findall("[*^†‡]+", tally.count.clause.line.text)
            scope = (sense.as_of, sense.bound, sense.includes, sense.excludes)
            clause = tally.count.clause
            sure = said("certainties").findall(" ".join([clause.after, *clause.asides]).lower())
            voice = (sense.authority, *works, *notes, *stars, *sure)
            answers[(*tally.question, *scope, *voice)].append(tally)
    for same in answers.values():
        apart = [tally for tally in same if tally.count.clause.joint not in ("range", "or")]
        if any(_exceeds(*pair) for pair in permutations(apart, 2)):
            yield from same
