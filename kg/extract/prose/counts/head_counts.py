"""Which figures in a sentence count people, and under what measure.

A figure whose own words leave that open takes it from the list that it is in, from a noun earlier
in its clause, or from what the paragraph was speaking of, in that order.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from kg.extract.prose.counts import lexicon
from kg.extract.prose.counts.clauses import FigureSlot, Word, keys
from kg.extract.prose.counts.figure_phrases import CountedPeople, from_own_words, is_the_whole
from kg.extract.prose.counts.measure_words import (
    NOT_PEOPLE,
    MeasureWord,
    deed_before,
    fate_after,
    noun_before,
)
from kg.language import nouns
from kg.language.parties import is_side

Topic = tuple[str, ...]
# The paragraph counts people, but under several measures.
_UNSETTLED: Topic = ("",)
# It counts lost things, so that a bare number of "losses" is more of them.
_LOST_THINGS: Topic = (NOT_PEOPLE,)
_LOSING = {"lost", "loss", "losses"}

_LIST_WORDS = {",", "and", "or", "plus", "as", "well", "along", "together", "with", "&", "+"}
_BREAKDOWN = {"including", "included", "includes", "comprising", ":", "–", "—", "-", "among"}
_COMPARING = {"compared", "against", "versus", "vs", "to", "than", "from", "opposed"}
_VOTING = {"vote", "votes", "voted", "voting", "passed", "approved", "rejected", "ratified"}
_RELATIVE = re.compile(r"(?:, )?(?:who|(?:\w+ )?of whom)\b")
_LONGEST_LIST = 12


def read_counts(slots: Sequence[FigureSlot], topic: Topic) -> list[CountedPeople]:
    counts = [from_own_words(slot) for slot in slots]
    if topic == _LOST_THINGS:
        topic = ()
        if all(map(_is_a_bare_loss, counts)):
            return [replace(count, people=False, measures=()) for count in counts]
    for at, count in enumerate(counts):
        if count.people is not False and not count.measures:
            count = _from_following(count, counts)
        if count.people is not False and not count.measures:
            count = _from_earlier(count, _earlier(count, counts), topic)
        counts[at] = _settled(count, counts, topic)
    return counts


def _is_a_bare_loss(count: CountedPeople) -> bool:
    words = keys([*count.slot.before, *count.slot.after])
    names_people = any(word in nouns.PEOPLE for word in words)
    is_lost = set(count.measures) <= {lexicon.CASUALTIES} and not _LOSING.isdisjoint(words)
    return count.counted.sort in ("bare", "things") and is_lost and not names_people


def topic_after(words: Sequence[Word], counts: Sequence[CountedPeople], topic: Topic) -> Topic:
    """What a bare number in the next sentence would be taken to count."""
    people = [count for count in counts if count.people]
    topic = () if topic == _LOST_THINGS else topic
    if not people and not all(count.is_incidental for count in counts):
        things = any(count.counted.noun in nouns.THINGS for count in counts)
        return _LOST_THINGS if things and not _LOSING.isdisjoint(keys(words)) else ()
    # A breakdown or the size of the whole does not change the subject.
    main = [
        count.measures
        for count in people
        if count.measures and count.slot.outer is None and not is_the_whole(count.slot)
    ]
    if main:
        named = noun_before(people[0].slot.before, forces=False).measures
        if len(set(main)) == 1 or main[0] == (lexicon.CASUALTIES,):
            return main[0]
        return named if named and named != (NOT_PEOPLE,) else _UNSETTLED
    named = noun_before(words, forces=False).measures
    return () if named == (NOT_PEOPLE,) else named or topic or (_UNSETTLED if people else ())


def _earlier(count: CountedPeople, counts: Sequence[CountedPeople]) -> list[CountedPeople]:
    """The counts before it that could bear on it, the nearest first."""
    found: list[CountedPeople] = []
    for _ in range(_LONGEST_LIST):
        index = count.slot.previous if count.slot.previous is not None else count.slot.outer
        if index is None:
            break
        count = counts[index]
        if not count.is_incidental or deed_before(count.slot):
            found.append(count)
    return found


def _from_following(count: CountedPeople, counts: Sequence[CountedPeople]) -> CountedPeople:
    """In "20 officers, 300 men and 4 guns were captured", all three were."""
    if not count.counted.words or is_the_whole(count.slot):
        return count
    item = count
    for _ in range(_LONGEST_LIST):
        gap = keys(item.slot.trail[item.counted.end :])
        listed = gap and set(gap) <= _LIST_WORDS | {"another", "a", "further"}
        if item.slot.following is None or not listed:
            break
        item = counts[item.slot.following]
        if not item.counted.words or item.counted.measure or keys(item.slot.after[:1]) == ["of"]:
            break
        fate = fate_after(item.slot, item.counted, across_aside=False)
        if fate:
            # In "he had 900 men, and 300 men died", the comma starts a new clause.
            opens = not count.slot.before or count.slot.before[-1].key in (",", ";", ":", "that")
            shares = gap[0] != "," or not item.people or opens
            return replace(count, measures=fate.measures, borrowed=True) if shares else count
    return count


def _from_earlier(
    count: CountedPeople, earlier: Sequence[CountedPeople], topic: Topic
) -> CountedPeople:
    slot, sort = count.slot, count.counted.sort
    if is_the_whole(slot):
        named = noun_before(slot.lead[-3:])
        is_size = named and not set(named.measures) & lexicon.LOSSES
        return _under(named, count, slot.lead[-3:]) if is_size else count
    if sort == "unknown" and not count.are_fighters and not count.is_named:
        return count
    if sort == "bare" and (_is_a_designation(slot) or _is_a_score(slot)):
        return replace(count, people=False)
    named = noun_before(slot.before)
    own_since = earlier[0].slot.quantity.end if earlier and slot.previous is not None else 0
    if named and slot.before[named.at].start >= own_since:
        return _under(named, count, slot.before)
    if named and sort == "bare" and set(keys(slot.lead)) & lexicon.ESTIMATING - {"total"}:
        return _under(named, count, slot.before)
    if earlier and (listed := _as_listed(count, earlier)):
        if listed.measures or listed.people is False:
            return listed
        count = listed
    if named and (sort == "bare" or set(keys(slot.lead)) & lexicon.ESTIMATING):
        return _under(named, count, slot.before)
    if slot.outside and not earlier and (named := noun_before(slot.outside)):
        return _under(named, count, slot.outside)
    return _from_topic(count, earlier, topic)


def _is_a_designation(slot: FigureSlot) -> bool:
    """As in "TF 58" or "OCLC 41572"; but not in "US 300"."""
    last = slot.before[-1].text if slot.before else ""
    is_short_name = len(last) > 1 and last.isalpha() and last.isupper() and not is_side(last)
    return is_short_name and slot.quantity.figure.text.isdecimal()


def _is_a_score(slot: FigureSlot) -> bool:
    """As in "was defeated 278–108". No range runs backwards."""
    figure, words = slot.quantity.figure, keys([*slot.before[-3:], *slot.after[:1]])
    return figure.kind == "range" and bool(figure.warning or _VOTING.intersection(words))


def _as_listed(count: CountedPeople, earlier: Sequence[CountedPeople]) -> CountedPeople | None:
    """As the next of a list, a part of the count before, its rival, or the total of a list."""
    if not _goes_on(count):
        return None
    last = earlier[0]
    if last.people is False and count.counted.sort != "people":
        return replace(count, people=False) if last.counted.words else None
    words = {*keys(count.slot.lead[-5:]), *keys(count.slot.trail[:3])}
    parts = {one.measures for one in earlier if one.people and set(one.measures) <= lexicon.LOSSES}
    if len(parts - {()}) > 1 and words & {"total", "totalling", "totaling", "all", "altogether"}:
        return replace(count, people=True, measures=(lexicon.CASUALTIES,))
    if _has_own_verb(count):
        return replace(count, people=count.people or last.people or None)
    # Things may interrupt a list of people: "lost 300 men, 20 guns and 40 officers".
    for one in earlier:
        shared = one.measures if one.people else deed_before(one.slot).measures
        if shared and not is_the_whole(one.slot):
            return replace(count, people=True, measures=shared, borrowed=True)
        if not shared and (one.people or not _goes_on(one)):
            break
    return replace(count, people=count.people or last.people or None)


def _has_own_verb(count: CountedPeople) -> bool:
    """ "300 returned to duty" is not said of the dead before it, though "300 were French" is."""
    ahead = keys(count.slot.trail[count.counted.end :])
    while ahead and ahead[0] in ("were", "was", "had", "been", "being", "later", "also", "still"):
        ahead.pop(0)
    if not ahead or ahead[0] in lexicon.LINKING_WORDS | {"suffered", "sustained", "occurred"}:
        return False
    doing = ahead[0].endswith(("ed", "ing")) and ahead[0] not in lexicon.FUNCTION_WORDS
    return doing or ahead[0] in ("did", "could", "took", "got", "came")


def _goes_on(count: CountedPeople) -> bool:
    lead = keys(count.slot.lead)
    if count.slot.previous is None:
        return len(lead) <= 6 or count.counted.sort == "bare"
    if count.counted.sort == "bare":
        after_name = len(lead) > 1 and count.slot.lead[-1].is_capitalised
        return not count.is_small or bool(set(lead[-1 - after_name :]) & (_LIST_WORDS | _BREAKDOWN))
    while lead and lead[-1] in lexicon.PADDING | {"them", "whom", "which", "were"}:
        lead.pop()
    if not lead or lead[-1] not in _LIST_WORDS | _BREAKDOWN | _COMPARING:
        return False
    if lead[-1] in ("with", "to", "against", "from") and not set(lead) & {"compared", "along"}:
        return False
    # A clause of its own: ", and 3,000 people took shelter".
    verb = keys(count.slot.after[count.counted.end :][:1])
    own_clause = verb and (verb[0].endswith("ed") or verb[0] in ("were", "was", "had", "took"))
    return not own_clause or lead[-1] == "including"


def _under(named: MeasureWord, count: CountedPeople, words: Sequence[Word]) -> CountedPeople:
    if named.measures == (NOT_PEOPLE,):
        fighters = (lexicon.STRENGTH,) if count.are_fighters else ()
        return replace(count, people=bool(count.people), measures=fighters)
    last = keys(count.slot.before[-1:])
    if count.counted.sort == "bare" and count.is_small and last not in (["to"], ["was"], ["at"]):
        return count
    return replace(count, people=True, measures=named.measures, owner=words[: named.at])


def _from_topic(
    count: CountedPeople, earlier: Sequence[CountedPeople], topic: Topic
) -> CountedPeople:
    slot, bare = count.slot, count.counted.sort == "bare"
    words = set(keys([*slot.before, *slot.trail]))
    after_things = earlier and earlier[0].people is False and earlier[0].counted.words
    # Those compared in "more Danes (410) were captured" are not the paragraph's dead.
    if topic and slot.is_a_gloss and {"more", "fewer"} & set(keys(slot.outside[-4:])):
        return replace(count, people=True)
    if topic and not count.is_small and not after_things:
        part = topic == (lexicon.STRENGTH,) and bool(words & {"these", "them", "more", "another"})
        alone = bare and _is_large(count) and keys(slot.before[-1:]) != ["with"]
        alone = alone and not _has_own_verb(count)
        settled = topic != _UNSETTLED and (part or alone or words & lexicon.ESTIMATING)
        if settled and (bare or count.counted.noun in ("people", "men", "victims")):
            return replace(count, people=True, measures=topic)
        if bare and (words & lexicon.ESTIMATING or _is_large(count)):
            count = replace(count, people=True)
    martial = words & (nouns.FORCES | nouns.FIGHTERS) or topic == (lexicon.STRENGTH,)
    # Some "of the 900 men" are not the strength of anything.
    some = keys(slot.trail[:2]) in (["of", "the"], ["of"]) and slot.following is not None
    # Nor are those among a count of something else: "900 names, including 300 soldiers".
    some = some or slot.is_a_gloss or bool(earlier and "including" in keys(slot.before))
    if not some and (count.are_fighters or (count.is_named and martial)):
        return replace(count, measures=(lexicon.STRENGTH,))
    return count


def _is_large(count: CountedPeople) -> bool:
    figure = count.slot.quantity.figure
    return (figure.low or figure.high or 0) >= 100


def _settled(count: CountedPeople, counts: Sequence[CountedPeople], topic: Topic) -> CountedPeople:
    """Whether a count whose own noun leaves it open is of people."""
    if count.people is not None:
        return count
    slot, sort, earlier = count.slot, count.counted.sort, _earlier(count, counts)
    if sort != "things" and _RELATIVE.match(" ".join(keys(slot.trail[count.counted.end :][:4]))):
        return replace(count, people=True)
    if not count.measures:
        if sort != "bare" or not is_the_whole(slot):
            return replace(count, people=False)
        near = [*earlier[:1], *([] if slot.following is None else [counts[slot.following]])]
        people = any(one.people or set(one.measures) & lexicon.HARMS for one in near)
        fought = any(one.are_fighters for one in near)
        return replace(count, people=people, measures=(lexicon.STRENGTH,) if fought else ())
    shared = set(count.measures) <= lexicon.SHARED_WITH_THINGS
    if sort == "unknown":
        return replace(count, people=_may_name_people(count, shared=shared))
    last = earlier[0] if earlier else None
    if last and last.people is False and last.counted.noun in nouns.THINGS:
        # "of 50 tanks, 20 were captured"; but "sank 3 ships, killing 200".
        mortal = last.counted.noun in nouns.ANIMALS or count.measures == (lexicon.MISSING,)
        if (mortal and is_the_whole(last.slot)) or (shared and not deed_before(slot)):
            return replace(count, people=False)
    of_things = noun_before(slot.lead).measures == (NOT_PEOPLE,)
    # "Five were lost", with no word yet of any people.
    unexplained = count.is_small and not topic and not (last and last.people)
    return replace(count, people=not (shared and (of_things or unexplained)))


def _may_name_people(count: CountedPeople, *, shared: bool) -> bool:
    """Any plural that is killed or wounded is taken for people, but not any that is captured."""
    noun, slot = count.counted.noun, count.slot
    if noun == "fighters":
        flying = {"bombers", "aircraft", "planes", "shot", "air", "squadron", "squadrons", "pilots"}
        return not shared or not flying & set(keys([*slot.before, *slot.after]))
    if noun == "artillery":
        return (slot.quantity.figure.low or 0) >= 1000
    if count.is_named:
        # "lost 12 Spitfires" looks just like "lost 12 Cossacks"; only its size tells.
        return not shared or _is_large(count)
    return noun in nouns.FORCES | {"foot", "horse"} or (noun.endswith("s") and not shared)
