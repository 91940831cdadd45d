"""Why a count may not mean what it seems to. Such a count is reported, and never guessed at."""

import re
from collections.abc import Iterator, Sequence

from kg.extract.wiki.counts import Count
from kg.extract.wiki.headings import Heading
from kg.extract.wiki.phrases import said, spaced
from kg.extract.wiki.senses import CIVILIANS, Sense
from kg.language.measure_phrases import measures_in, measures_named
from kg.language.nouns import ANIMALS

# More words than this around a figure are a sentence, which may say anything of it.
_MOST_WORDS = 14
_OF_A_POPULATION = {"displaced", "homeless", "evacuated", "affected"}


def doubt_of(count: Count, sense: Sense, role: str, counts: Sequence[Count]) -> str:
    """The first reason, if any. `sense` takes in its headings, and `counts` are its field's."""
    reasons = (*_of_its_words(count, sense, role), *_of_its_place(count, sense, role, counts))
    return reasons[0] if reasons else ""


def caveat_of(count: Count, sense: Sense) -> str:
    """Words in brackets leave the number and its measure alone, and a part rivals nothing."""
    if count.parent or len(sense.part) != 1 or sense.counts == "things":
        return ""
    if count.sense.name in count.clause.asides:
        return f"{count.sense.name!r} could be who is counted, or who counted them"
    return f"{sense.part[0]!r} may only remark on it" if sense.stray else ""


def _of_its_words(count: Count, sense: Sense, role: str) -> Iterator[str]:
    clause = count.clause
    # The measure of things is their words as written, so none is lost.
    if sense.doubt and not (sense.doubt == sense.stray and sense.counts == "things"):
        is_word = sense.doubt[0].isalnum()
        yield f"{repr(sense.doubt) if is_word else 'a sign beside it'} may change what it means"
    if re.match(r"\+ ?[^\W\d]", clause.after):
        yield "its + may mean `or more`, or add what follows"
    if re.search(r"<ref|<br|\{\{|\}\}|\[\[|\]\]", clause.line.text):
        yield "its line has broken markup"
    if role != "strength" and not sense.measures and sense.counts != "things":
        words = said("neutral").sub("", said("qualifiers").sub("", clause.after))
        verb = said("other fates").search(words) or re.search(r"(?:[a-z]ed|és)\W*$", words)
        is_own = not count.parent and not sense.fate and not sense.total
        if (verb and is_own and sense.part) or (sense.fate and sense.counts == "people"):
            yield f"it is not known whether these were {role}"
        if role == "casualties" and _is_a_base(count):
            yield "it may count those who were there, and not those who were lost"
    after = _fates_in(clause.after)
    if _is_between_fates(count):
        yield "the words before it and after it name different measures"
    if sense.counts == "things" and "wounded" in after and sense.noun.lower() not in ANIMALS:
        yield f"it is not known whether {sense.noun!r} is a person"
    fellows = count.parent.clause.inner if count.parent else []
    fellows = fellows if clause in fellows else [clause]
    if any(len(f"{one.before} {one.after}".split()) > _MOST_WORDS for one in fellows):
        yield "it stands in a sentence"


def _is_a_base(count: Count) -> bool:
    """`Of 5,000 men`, or `5,000 engaged`."""
    is_engaged = measures_named(count.sense.most) == ("strength",)
    is_engaged = is_engaged and not said("everyone").fullmatch(count.sense.most)
    return is_engaged or bool(
        not (count.previous or count.parent) and said("out of").match(count.clause.before)
    )


def _is_between_fates(count: Count) -> bool:
    """In `KIA 7 WIA 12 MIA 3`, each word is of the number after it."""
    clause = count.clause
    before, after = _fates_in(clause.before), _fates_in(clause.after)
    if count.previous and not clause.joint:
        return _is_between_fates(count.previous)
    return bool(
        before and after and before != after and not said("including").search(clause.before)
    )


def _fates_in(words: str) -> set[str]:
    named = {measure for found in measures_in(spaced(words)) for measure in found.measures}
    return named - {"strength", "casualties"}


def _of_its_place(count: Count, sense: Sense, role: str, counts: Sequence[Count]) -> Iterator[str]:
    clause, at = count.clause, counts.index(count)
    if clause.joint in ("out of", "excluding"):
        yield "it only sets the figure before it in proportion"
    for one in counts[at : at + 2]:
        if not one.previous or count not in (one, one.previous):
            continue
        is_unnamed = one is count and not (one.sense.measures or one.sense.counts)
        is_parted = one.clause.joint or (one.sense.authority and one.previous.clause.asides)
        if not is_parted and (one.previous.is_bare or is_unnamed):
            yield "nothing parts it from the number beside it"
        falls = one.previous.clause.after and one.previous.least > one.least > 0
        if one.clause.joint == "range" and falls:
            yield "its range runs backwards"
    is_bracketed = count.parent and clause in count.parent.clause.inner
    is_told = sense.authority or sense.period or sense.fate or count.mans_its_parent
    if is_bracketed and count.is_bare and not is_told:
        yield "it could be a rival of the figure before it, or a part"
    is_silent = not (sense.measures or sense.total or sense.fate or sense.counts == "things")
    above = counts[at - 1] if at and counts[at - 1].headings == count.headings else None
    is_some = count.sense.counts and count.sense.part
    earlier = count.previous or (above if is_some and not clause.flags else None)
    while earlier and earlier.previous and not (earlier.sense.measures or earlier.sense.counts):
        earlier = earlier.previous
    if role == "casualties" and earlier and not count.parent and is_silent:
        for measure in sorted({*earlier.sense.measures} - {"casualties"}):
            yield f"it could count more of the {measure}, or all casualties"
    if role == "casualties" and is_silent and not count.parent and _lacks_a_label(counts[:at]):
        yield "the labels above it name a measure, and its own does not"
    if (
        role == "casualties"
        and is_silent
        and count.is_bare
        and count.least
        and (sense.authority or count.senses[1:])
    ):
        later = (c for c in counts[at + 1 :] if c.clause.line is clause.line or c.senses[1:])
        near = [] if count.parent else [*counts[:at], *later]
        rivals = [c for c in near if not c.parent and c.sense.counts != "things"]
        if len(fates := {c.sense.measures for c in rivals}) == 1 and _fates_in(" ".join(*fates)):
            yield "it could count all casualties, or only the same fate as the figures beside it"
    if count.afterword:
        yield f"{count.afterword!r} below it may narrow it"
    if count.previous and count.previous.clause.after in ("x", "×"):
        yield "it is multiplied"
    if sense.is_adrift:
        yield "it could total the block above it, or the whole field"
    if _awaits_its_brackets(count, counts):
        yield "it could be of those named in the brackets below it, or of the whole field"
    if any(test(count, counts) for test in (_outlasts_a_roll, _is_set_off, _is_an_afterword)):
        yield "it could be of the heading above it, or of the whole field"


def _lacks_a_label(earlier: Sequence[Count]) -> bool:
    """`Killed: 90`, and then `Militia: 20`. A field that opens with a bare figure has others."""
    for count in earlier:
        if any(heading.names_a_fate for heading in count.headings):
            return True
        if not (count.sense.measures or count.parent or count.sense.counts == "things"):
            return False
    return False


def _is_set_off(count: Count, counts: Sequence[Count]) -> bool:
    """An empty line parts it from a block that has no other."""
    line = count.clause.line
    for heading in (h for h in count.headings[-1:] if h.kind != "measure"):
        lines = [other.clause.line for other in counts if heading in other.headings]
        is_first = all(
            not one.set_off for one in lines[: lines.index(line)] if one is not heading.line
        )
        if line.set_off and line is not lines[0] and line.depth <= heading.line.depth and is_first:
            return not (count.parent or count.sense.party or count.sense.total)
    return False


def _is_an_afterword(count: Count, counts: Sequence[Count]) -> bool:
    """After the last of several blocks come the side's guns, its civilians and its homeless."""
    for heading in () if count.parent or count.sense.party else _whose(count):
        headed = [other for other in counts if _whose(other) and not other.parent]
        block = [other for other in headed if heading in other.headings]
        others, line = headed[: headed.index(block[0])], count.clause.line
        is_last = bool(others) and block[-1] is headed[-1]
        is_level = line is not block[0].clause.line and line.depth <= heading.line.depth
        if (
            is_last
            and is_level
            and _kind_of(count) not in {"", *map(_kind_of, (*others, block[0]))}
        ):
            return True
    return False


def _whose(count: Count) -> list[Heading]:
    return [heading for heading in count.headings if heading.kind in ("party", "part")]


def _kind_of(count: Count) -> str:
    senses = count.all_senses
    is_civil = any(CIVILIANS in s.part or {*s.measures} & _OF_A_POPULATION for s in senses)
    return "things" if count.sense.counts == "things" else CIVILIANS if is_civil else ""


def _awaits_its_brackets(count: Count, counts: Sequence[Count]) -> bool:
    """`90 killed`, `200 wounded (Danes)`, `10 killed (Swedes)`: the 90 may be Danes.

    So they may if the brackets say `only`, or have a line to themselves.
    """

    def is_named(one: Count) -> bool:
        sense, asides = one.sense, " ".join(one.clause.asides)
        names = [name for name in (*sense.part, sense.period) if name and name.split()[0] in asides]
        return any(not name.islower() for name in names) or bool(asides and sense.party)

    sense = count.sense
    if (
        count.parent
        or sense.part
        or sense.party
        or sense.total
        or not _fates_in(count.clause.after)
    ):
        return False
    later = [c for c in counts[counts.index(count) + 1 :] if not c.parent]
    closing = next((c for c in later if is_named(c) or c.sense.measures == sense.measures), None)
    if (
        not closing
        or closing.sense.measures == sense.measures
        or closing.headings != count.headings
    ):
        return False
    is_marked = closing.clause.has_brackets_below or said("only").search(
        " ".join(closing.clause.asides)
    )
    return bool(is_marked) or any(is_named(c) and c.sense.measures == sense.measures for c in later)


def _outlasts_a_roll(count: Count, counts: Sequence[Count]) -> bool:
    """Each party before had one line, so that a further line may not be the last party's."""
    last, line = count.headings[-1] if count.headings else None, count.clause.line
    if not last or last.kind != "party" or not last.is_inline or count.sense.party:
        return False
    others = [
        other
        for other in counts
        if other.headings and other.headings[-1].kind == "party" and last not in other.headings
    ]
    is_last = bool(others) and counts.index(others[-1]) < counts.index(count)
    is_further = line is not last.line and line.depth <= last.line.depth
    return is_further and is_last and all(o.headings[-1].line is o.clause.line for o in others)
