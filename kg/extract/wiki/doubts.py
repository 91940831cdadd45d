"""Why a count may not mean what it seems to. Such a count is reported, and never guessed at."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from kg.extract.wiki.counts import Count
from kg.extract.wiki.phrases import said, spaced
from kg.extract.wiki.reach import doubts_of_reach
from kg.extract.wiki.senses import Sense
from kg.language.measure_phrases import measures_in, measures_named
from kg.language.nouns import ANIMALS

# More words than this around a figure are a sentence, which may say anything of it.
_MOST_WORDS = 14


def doubt_of(count: Count, sense: Sense, role: str, counts: Sequence[Count]) -> str:
    """The first reason, if any. `sense` takes in its headings, and `counts` are its field's."""
    of_its_place = _of_its_place(count, sense, role, counts)
    reasons = chain(_of_its_words(count, sense, role), of_its_place, doubts_of_reach(count, counts))
    return next(reasons, "")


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
    is_first = not (count.previous or count.parent)
    return is_engaged or (is_first and bool(said("out of").match(count.clause.before)))


def _is_between_fates(count: Count) -> bool:
    """In `KIA 7 WIA 12 MIA 3`, each word is of the number after it."""
    clause = count.clause
    before, after = _fates_in(clause.before), _fates_in(clause.after)
    if count.previous and not clause.joint:
        return _is_between_fates(count.previous)
    differ = bool(before and after and before != after)
    return differ and not said("including").search(clause.before)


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
    if count.previous and count.previous.clause.after in ("x", "×"):
        yield "it is multiplied"
    is_silent = not (sense.measures or sense.total or sense.fate or sense.counts == "things")
    if role == "casualties" and is_silent and not count.parent:
        yield from _of_its_measure(count, counts)


def _of_its_measure(count: Count, counts: Sequence[Count]) -> Iterator[str]:
    """A figure that names no fate is of all casualties, unless those beside it lend it one."""
    clause, at = count.clause, counts.index(count)
    above = counts[at - 1] if at and counts[at - 1].headings == count.headings else None
    is_some = count.sense.part or said("or").match(clause.before)
    earlier = count.previous or (above if is_some and not clause.flags else None)
    while earlier and earlier.previous and not (earlier.sense.measures or earlier.sense.counts):
        earlier = earlier.previous
    lent = {*earlier.sense.measures} if earlier else set()
    is_labelled = count.senses[1:] or any(sense.authority for sense in count.all_senses)
    if count.is_bare and count.least and is_labelled:
        later = (c for c in counts[at + 1 :] if c.clause.line is clause.line or c.senses[1:])
        near = (c for c in (*counts[:at], *later) if not c.parent and c.sense.counts != "things")
        if len(fates := {other.sense.measures for other in near}) == 1:
            lent.update(*fates)
    for measure in sorted(lent - {"casualties"}):
        yield f"it could count more of the {measure}, or all casualties"
    if _lacks_a_label(counts[:at]):
        yield "the labels above it name a measure, and its own does not"


def _lacks_a_label(earlier: Sequence[Count]) -> bool:
    """`Killed: 90`, and then `Militia: 20`. A field that opens with a bare figure has others."""
    for count in earlier:
        if any(heading.names_a_fate for heading in count.headings):
            return True
        if not (count.sense.measures or count.parent or count.sense.counts == "things"):
            return False
    return False
