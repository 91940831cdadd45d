"""Words, authorities and footnotes that are written once, and are meant for several counts."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from kg.extract.wiki.counts import Count
from kg.extract.wiki.headings import Heading
from kg.extract.wiki.phrases import said
from kg.extract.wiki.senses import CIVILIANS, Sense, Surroundings, read_words
from kg.language.countries import country_named
from kg.language.measure_phrases import measures_in
from kg.language.nouns import PEOPLE
from kg.language.parties import is_side

# As a multiple of the things that are counted beside them.
_MOST_OF_ANOTHER_NATION = 20


def share_words(run: Sequence[Count]) -> None:
    """`20 soldiers and 2 civilians killed`: words that are written once, for several figures."""
    pairs = [(one, other) for one, other in pairwise(run) if other.previous is one]
    listing = False
    for one, other in reversed(pairs):
        joint, mine, theirs = other.clause.joint, one.sense, other.sense
        listing = joint == "and" or (listing and joint == "stop")
        is_only_a_nation = _is_adjective(one) and one.clause.after.istitle()
        is_one_list = one.parent is other.parent and not other.clause.opens_a_statement
        is_some_of = joint == "out of" and (theirs.measures or theirs.counts == "things")
        if (joint in ("range", "or") or is_some_of) and one.is_bare:
            one.sense = _as_its_rival(one, other)
        elif _is_adjective(one) and _has_adjective(other) and (listing or _are_alike(one, other)):
            _take_noun(one, theirs)
        elif (
            is_one_list
            and _lacks_a_fate(one)
            and ((listing and theirs.part) or (_says_who(theirs) and (listing or _is_some(mine))))
        ):
            mine.measures = theirs.measures
            mine.doubt = mine.doubt or (theirs.doubt if theirs.measures else "")
        if joint == "and" and is_only_a_nation and _has_a_nation(other):
            # `100 Danish and 85 Swedish civilians`.
            mine.counts, mine.noun = theirs.counts, theirs.noun
            mine.part = [" ".join([*mine.part, theirs.noun])]
        _share_whose(one, other)
        if joint in ("and", "stop") and mine.counts == theirs.counts == "things":
            has_a_fate = measures_in(one.clause.after) or "lost" in one.clause.after
            mine.fate = mine.fate or ("" if has_a_fate else theirs.fate)
    for one, other in pairs:
        joint, mine, theirs = other.clause.joint, one.sense, other.sense
        if joint in ("range", "or") and other.is_bare:
            other.sense = _as_its_rival(other, one)
        elif _is_adjective(other) and _has_adjective(one) and _are_alike(other, one):
            _take_noun(other, mine)
        elif joint == "then":
            theirs.part = [*mine.part, *theirs.part[1:], "later"]
            theirs.measures = theirs.measures or mine.measures
        elif _says_the_same(one, other):
            theirs.measures = mine.measures
        elif _goes_on_counting(mine, theirs) and not _ends_a_list(one):
            _take_who(theirs, mine)
        elif joint == "and" and theirs.measures == mine.measures and theirs.counts != "things":
            for sense in (mine, theirs) if mine.counts != "things" else ():
                sense.part = sense.part or ([sense.most] if sense.most and not sense.party else [])
            if one.is_bare and theirs.part:
                mine.part = [f"apart from {theirs.part[0]}"]
        is_silent = not (theirs.measures or other.clause.before or theirs.counts == "things")
        if one.clause.before and is_silent:
            leading = Sense()
            read_words(one.clause.before, Surroundings(), leading, "before")
            theirs.measures = leading.measures
            other.clause.before = one.clause.before
    _share_authority(run)


def _as_its_rival(bare: Count, rival: Count) -> Sense:
    """One end of a range has the words of the other, but for a time or a voice of its own."""
    own, theirs = bare.sense, rival.sense
    follows = bare.previous is rival and rival.clause.asides
    part = [part for part in theirs.part if not follows or part in rival.clause.after]
    period = own.period or ("" if follows else theirs.period)
    return replace(theirs, authority=own.authority, part=part, period=period)


def share_who(counts: Sequence[Count]) -> None:
    """`200 aircrew killed` on a block's first line says who its wounded are too."""
    tops = [count for count in counts if not count.parent and count.sense.counts != "things"]
    for _, held in groupby(tops, lambda count: (count.rules_above, count.headings)):
        first, *later = held
        for count in later if not first.clause.asides else ():
            if count.clause.line.set_off or not _goes_on_counting(first.sense, count.sense):
                break
            if {*count.sense.measures} <= {"wounded", "missing", "captured"}:
                _take_who(count.sense, first.sense)


def _take_who(sense: Sense, earlier: Sense) -> None:
    sense.part = [*earlier.part, *sense.part]
    sense.counts, sense.noun = earlier.counts, earlier.noun
    sense.most, sense.party = earlier.most, earlier.party


def _says_the_same(one: Count, other: Count) -> bool:
    """`80 dead in Avon and 15 in Brent`, `and 95 in all`, or `; 90 according to Ash`."""
    mine, theirs = one.sense, other.sense
    # Those `from other causes` met another fate.
    is_placed = theirs.place and not said("causes").match(theirs.place)
    is_rival = other.is_bare and (
        theirs.authority or said("certainties").search(other.clause.after)
    )
    is_some = said("degrees").fullmatch(other.clause.after.strip(" ,.;").removeprefix("more "))
    is_parallel = is_rival or is_some or (mine.place and (is_placed or theirs.total))
    is_silent = not (theirs.measures or theirs.counts) and mine.counts != "things"
    return bool(is_parallel and is_silent and other.clause.joint in ("and", "stop"))


def _says_who(sense: Sense) -> bool:
    is_named = sense.party or any(part[:1].isupper() for part in sense.part)
    return sense.counts == "people" or bool(is_named and not (sense.counts or sense.place))


def _is_some(sense: Sense) -> bool:
    """`500 soldiers`, where `500 men` may be all the losses."""
    return bool(sense.part or sense.party or said("most").fullmatch(sense.most))


def _lacks_a_fate(count: Count) -> bool:
    sense = count.sense
    return not (count.is_bare or sense.measures or sense.fate or sense.counts == "things")


def _ends_a_list(count: Count) -> bool:
    return bool(count.previous and count.previous.sense.measures == count.sense.measures)


def _share_whose(one: Count, other: Count) -> None:
    """In `30 killed and 70 wounded at the ford`, both were at the ford. So too with `(French)`."""
    mine, theirs = one.sense, other.sense
    if not mine.measures or mine.place or one.clause.asides or mine.measures == theirs.measures:
        return
    if other.clause.opens_a_statement:
        return
    if other.clause.joint in ("and", "stop") and not one.clause.inner:
        mine.period = mine.period or theirs.period
    is_named = other.clause.joint == "stop" and re.fullmatch(r"in (?:the )?[A-Z].*", theirs.place)
    if (other.clause.joint == "and" and theirs.place) or is_named:
        shared = [part for part in theirs.part if part in theirs.place]
        mine.place, mine.part = theirs.place, [*mine.part, *shared]
    elif other.clause.asides and not (mine.part or mine.party or theirs.counts):
        mine.party = theirs.party
        mine.part = [part for part in theirs.part if is_side(part) or country_named(part)]


def _goes_on_counting(first: Sense, second: Sense) -> bool:
    """In `200 civilians killed and 900 wounded`, the wounded are civilians too."""
    is_an_arm = any(map(said("arms of service").fullmatch, first.part))
    is_named = first.party or is_an_arm or (first.counts == "people" and (first.part or first.most))
    is_some = is_named and first.measures
    who = [part for part in second.part if not (is_an_arm and part in second.place)]
    names_nobody = not (second.counts or who or second.party or second.most or second.total)
    is_alike = first.authority in ("", second.authority) or not second.authority
    return bool(
        is_some and names_nobody and is_alike and second.measures not in ((), first.measures)
    )


def _is_adjective(count: Count) -> bool:
    """As in `64 German and 20 Italian aircraft`."""
    sense, words = count.sense, count.clause.after
    return bool(words) and not (sense.counts or sense.measures or words.endswith("s"))


def _has_adjective(count: Count) -> bool:
    return count.sense.counts == "things" and count.clause.after.find(count.sense.noun) > 0


def _has_a_nation(count: Count) -> bool:
    sense = count.sense
    is_some = sense.counts == "people" and any(part.endswith(sense.noun) for part in sense.part)
    return is_some and sense.noun.islower() and count.clause.after[:1].isupper()


def _are_alike(bare: Count, things: Count) -> bool:
    """The 11 of `13 British divisions, 11 French` are divisions, as 11,000 would not be."""
    are_named = bare.clause.after[0].isupper() and things.clause.after[0].isupper()
    return are_named and bare.least <= _MOST_OF_ANOTHER_NATION * things.least


def _take_noun(count: Count, things: Sense) -> None:
    sense = count.sense
    sense.counts, sense.noun, sense.fate = things.counts, things.noun, things.fate
    sense.part, sense.party = [f"{count.clause.after} {things.noun}"], ""


def _share_authority(run: Sequence[Count]) -> None:
    """One that is named once in a line, at its start or its end, is for the whole line."""
    named = [count for count in run if count.sense.authority]
    if len(named) == 1 and not any(c.clause.joint in ("range", "or") for c in run):
        at = run.index(named[0])
        authority = named[0].sense.authority
        leads = authority in named[0].clause.before
        for count in run[at:] if leads else run[:at]:
            is_rival = count is not named[0] and count.sense.measures == named[0].sense.measures
            if not is_rival or count.sense.part != named[0].sense.part:
                count.sense.authority = authority


def share_closing_authorities(counts: Sequence[Count]) -> None:
    """One in brackets is for the lines back to the one before, or to the top if it has a line."""
    named = [count for count in counts if count.sense.authority and count.clause.asides]
    for last in named:
        earlier = counts[: counts.index(last)]
        if (
            len({count.sense.authority for count in named}) == 1
            and not last.clause.has_brackets_below
        ):
            continue
        for count in reversed(earlier):
            is_cited = any(note.is_reference for note in count.footnotes)
            voices = [one.sense.authority for one in (count, count.parent) if one]
            is_credited = is_cited or any(voices) or count.clause.asides
            if is_credited or count.headings != last.headings:
                break
            if not _rivals(count, last):
                count.sense.authority = last.sense.authority


def share_footnotes(counts: Sequence[Count], around: Surroundings) -> None:
    """A footnote is for the figures before it in its line, or for a block that has no other."""
    for one, other in reversed(list(pairwise(counts))):
        is_rival = other.clause.joint in ("range", "or", "then")
        same_voice = one.sense.authority == other.sense.authority
        if one.clause.line is other.clause.line and same_voice and not is_rival:
            inner = one.clause.inner
            is_own = other.clause.joint == "stop" and other.clause.is_cited_within
            is_own |= other.clause in inner and any(c.footnotes for c in inner[:-1])
            whole = one.parent
            if whole and whole.footnotes and one.clause in whole.clause.inner:
                is_own |= other.clause not in whole.clause.inner
            one.footnotes = one.footnotes or ([] if is_own else other.footnotes)
    blocks: dict[tuple[int, tuple[Heading, ...]], list[Count]] = {}
    for count in counts:
        over = tuple(heading for heading in count.headings if heading.kind != "measure")
        blocks.setdefault((count.rules_above, over), []).append(count)
    for (_, headings), block in blocks.items():
        cited = [count for count in block if any(note.is_reference for note in count.footnotes)]
        cited = [count for count in cited if count.sense.counts != "things"] or cited
        if not cited or any(count.footnotes != cited[0].footnotes for count in cited):
            continue
        last, at = cited[-1], block.index(cited[-1])
        closes = all(c.sense.counts == "things" or c.parent is last for c in block[at + 1 :])
        if last.sense.counts == "things":
            is_last = all(c.clause.line is last.clause.line for c in block[at:])
            closes = is_last and not headings and around.cites_by_field
        # A note that explains is about the words that it follows.
        closes &= not (last.clause.is_cited_within or all(n.remark for n in last.footnotes))
        for count in block[:at][::-1] if closes else ():
            if any(n.is_reference and n not in last.footnotes for n in count.footnotes):
                break
            parts = [part for part in block if part.parent is count]
            if _is_one_account(count, last) or (len(parts) > 1 and all(p.footnotes for p in parts)):
                count.footnotes = count.footnotes or last.footnotes


def _is_one_account(count: Count, last: Count) -> bool:
    """One work gives a force's arms or fates together. Another nation or time has its own work."""

    def whose(one: Count) -> tuple[str, ...]:
        while one.parent and one.parent.clause.line is one.clause.line:
            one = one.parent
        sense = one.sense
        names = (part for part in sense.part if not (part[:1].islower() or part.lower() in PEOPLE))
        named = (*names, *(part for part in sense.part if part == CIVILIANS))
        return (sense.authority, sense.party, sense.period, *named)

    totals = [sense for sense in last.senses if sense.total and not last.sense.authority]
    is_summed = any({*sense.measures} <= {"casualties", *count.sense.measures} for sense in totals)
    return not _rivals(count, last) and (is_summed or whose(count) == whose(last))


def _rivals(one: Count, other: Count) -> bool:
    mine, theirs = one.sense, other.sense
    same = (mine.measures, mine.part, mine.party) == (theirs.measures, theirs.part, theirs.party)
    return same and one.headings == other.headings and other.parent is not one
