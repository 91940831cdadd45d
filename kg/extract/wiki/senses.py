"""What the words around a figure, or above it, say of it."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache

from kg.extract.wiki.counted_nouns import noun_in
from kg.extract.wiki.leftovers import MEASURE, Position, circumstance, names_people, unexplained
from kg.extract.wiki.numerals import bound_after
from kg.extract.wiki.phrases import EDGES, WORD, said, spaced, unspaced
from kg.extract.wiki.sides import Side
from kg.extract.wiki.times import are_days, dated, is_a_phase
from kg.language.figures.reading import read_figure
from kg.language.figures.vocabulary import AFTER
from kg.language.measure_phrases import measures_in
from kg.language.nouns import FORCES, PEOPLE, THINGS, TIMES
from kg.language.word_lists import ENGLISH, listed, valued
from kg.model.names import fold

CIVILIANS = "civilians"

_JOINERS = listed("measures", "joiners")
_PREPOSITIONS = listed("counts", "prepositions")
_ENDINGS_OF_PEOPLES = listed("counts", "endings of peoples")
_ENGLISH_CREDITS = listed("counts", "authority", "after", language=ENGLISH)
_NEUTRAL = listed("counts", "neutral")
_SHORT_FOR = valued(str, "counts", "short for")
_EVERYONE = listed("counts", "everyone")
_SENTENCE_END = re.compile(r"[;；。]|(?<=[a-z]{4}) ?\. (?=[A-Z])")
_COMMA = re.compile("[,，]")


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What is known of an infobox field before its words are read. `authors` are folded,
    `numbers` is the edition's convention, and `places` says what and where the event was. It
    `cites_by_field` if the other side's field ends in a footnote, or there is no such field.
    """

    side: Side | None = None
    others: Collection[Side] = ()
    authors: Collection[str] = ()
    years: Collection[int] = ()
    numbers: str = ""
    places: str = ""
    title: str = ""
    cites_by_field: bool = False


@dataclass(slots=True)
class Sense:
    """`noun` is the word for who or what is counted, and `counts` is `people` or `things`.

    `most` is a word such as `soldiers`, which is a part only beside another. `part` has the
    words that narrow the figure. `place` is those of them that say where, when or how, and `name`
    those that could as well name an authority. A `stray` word may or may not narrow it, and a
    `doubt` may change what it means.
    """

    party: str = ""
    part: list[str] = field(default_factory=list)
    place: str = ""
    name: str = ""
    most: str = ""
    authority: str = ""
    measures: tuple[str, ...] = ()
    counts: str = ""
    noun: str = ""
    fate: str = ""
    period: str = ""
    as_of: str = ""
    bound: str = ""
    includes: str = ""
    excludes: str = ""
    remark: str = ""
    total: str = ""
    stray: str = ""
    doubt: str = ""
    # It is a total, and neither its sum nor its place shows of what.
    is_adrift: bool = False


def read_label(
    text: str, around: Surroundings, sense: Sense | None = None, position: Position = "label"
) -> Sense:
    """A heading, or words in brackets: either may be nothing but a name or a date."""
    text = re.sub(r"(?<=[A-Za-z.] )estimated\W*$", "estimate", text)
    sense, name = sense or Sense(), text.strip(EDGES)
    if _speaks_for_the_enemy(name, around):
        sense.authority = name
    elif around.side and (member := around.side.member_named(name)):
        sense.party = sense.party or member
    elif period := not said("as of").match(name) and dated(name, around.years):
        sense.period = period
    elif are_days(name):
        sense.part.append(name)
    elif said("of the whole").fullmatch(name) or (name and name == around.title):
        sense.remark = name
    elif said("contents").fullmatch(name):
        pass
    elif AFTER.get(name.lower().rstrip(".")) == "about":
        sense.bound = name
    elif _credits(name) or said("as of").match(name):
        read_words(text, around, sense, position)
    elif _is_authority(name, around) and not (position == "label" and _has_forces(name)):
        sense.authority = name
    elif said("phases").search(name) and is_a_phase(name):
        sense.period = name
    else:
        earlier = len(sense.part)
        read_words(text, around, sense, position)
        if sense.part[earlier:] == [" ".join(WORD.findall(name))] and _is_a_name(name):
            sense.name, sense.stray = name, ""
    return sense


def _is_a_name(text: str) -> bool:
    words = [word for word in WORD.findall(text) if word not in _NEUTRAL | _PREPOSITIONS]
    if len(words) > 1 and said("authority", "speakers").fullmatch(words[-1]):
        words.pop()
    if len(words) > 1 and said("authority", "governments").fullmatch(words[-1]):
        return True
    is_known = measures_in(text) or not unexplained(text.lower(), "aside")
    return all(w.removeprefix("al-")[0].isupper() for w in words) and (" " in text or not is_known)


def read_aside(text: str, around: Surroundings, sense: Sense) -> None:
    """Words in brackets, which may say something of the whole figure and narrow nothing."""
    is_comment = said("comments").search(text) and text.rpartition(" ")[2] not in TIMES - {"time"}
    if is_comment:
        sense.remark = text
    elif (added := said("and").match(text)) and not measures_in(text):
        sense.excludes = text[added.end() :].strip()
    else:
        read_label(text, around, sense, "aside")


def _speaks_for_the_enemy(name: str, around: Surroundings) -> bool:
    """`Redland Army:` over the losses of Blueland."""
    speaker = said("authority", "speakers").search(name)
    whose = name[: speaker.start()].strip() if speaker and speaker.end() == len(name) else ""
    is_own = around.side and (around.side.member_called(whose) or around.side.member_called(name))
    return bool(whose) and not is_own and any(side.member_called(whose) for side in around.others)


def _has_forces(body: str) -> bool:
    """Over figures, the `Interior Ministry` may have lost them as well as counted them."""
    return bool(said("authority", "armed").search(body))


def _is_authority(name: str, around: Surroundings) -> bool:
    """The enemy, an author whom the article cites, or a body that counts."""
    if any(side.member_named(name) for side in around.others):
        return True
    surname = re.sub(r",? (?:\d{4}|pp?\. ?\d).*", "", name).rpartition(" ")[2]
    is_paged = re.search(r" pp?\. ?\d", name)
    is_author = (is_paged or fold(surname) in around.authors) and surname[:1].isupper()
    counts = is_author or said("authority", "bodies").search(name)
    return bool(counts) and not measures_in(name) and not noun_in(name)[0]


def read_words(text: str, around: Surroundings, sense: Sense, position: Position) -> None:
    """Each step takes what it understands out of the text, and all of it must be accounted for."""
    text = _take_statement(_in_full(spaced(text)), _SENTENCE_END, sense, position)
    doubtful = said("doubtful").search(text) if position == "before" else None
    text = _take_authority(_take_remarks(text, around, sense), sense, position)
    text = _take_statement(text, _COMMA, sense, position)
    if position == "after" and (others := _other_quantity().search(text)):
        sense.remark, text = text[others.start() :].strip(EDGES), text[: others.start()]
    bound = bound_after().search(text)
    # A Chinese bound of one character is part of the number, and elsewhere is another word.
    if bound and len(bound[0]) > 1:
        sense.bound, text = bound[0], _without(text, bound)
    for total in ("grand total", "total"):
        if found := said(total).search(text):
            sense.total, text = sense.total or total, _without(text, found)
    if fates := list(said("fates of things").finditer(text)):
        sense.fate = fates[0][0]
    counts, noun = noun_in(text)
    # `Ash and House` are no houses.
    is_a_name = counts == "things" and noun.istitle() and noun[-1] != "s" and text.find(noun) > 0
    is_a_time = noun.lower() in TIMES and not measures_in(text)
    if (is_a_time or is_a_name) and position in ("label", "aside"):
        counts = noun = ""
    if counts and not sense.counts:
        sense.counts, sense.noun = counts, noun
    if said("material").search(text):
        sense.counts, text = "things", said("material").sub("", text)
    if noun.lower() in TIMES or said("dimensions").fullmatch(noun):
        sense.doubt = noun
    if counts == "things":
        sense.part.append(_trimmed(text.strip(EDGES).split(), _NEUTRAL - {"lost"}))
        return
    text = _take_measures(text, sense)
    doubtful = said("doubtful").search(text) or (doubtful if sense.remark else None)
    sense.place = sense.place or circumstance(text)
    is_party = _take_rest(text.replace(MEASURE, " "), around, sense)
    if doubtful and not (position in ("aside", "label") and said("denials").match(doubtful[0])):
        sense.doubt = sense.doubt or doubtful[0]
    elif stray := "" if is_party else unexplained(text, position):
        # Brackets and labels may narrow a figure, but leave its number and its measure alone.
        is_apart = position in ("aside", "label") and MEASURE not in text
        sense.stray, sense.doubt = stray, sense.doubt or ("" if is_apart else stray)


def _in_full(text: str) -> str:
    """`Taken` is short for `captured`, but adds nothing to `prisoners`."""
    *earlier, last = text.strip(EDGES).split() or [""]
    is_short = last in _SHORT_FOR and not measures_in(" ".join(earlier[-1:]))
    return " ".join([*earlier, _SHORT_FOR[last]]) if is_short else text


@cache
def _other_quantity() -> re.Pattern[str]:
    """`90 killed and many drowned` counts only the killed."""
    return re.compile(f"(?:,|{said('and').pattern}|^with) {said('other quantities').pattern}")


def _take_statement(text: str, stop: re.Pattern[str], sense: Sense, position: Position) -> str:
    """What follows in `90 killed; all the baggage lost` is of something else."""
    for found in stop.finditer(text) if position == "after" else ():
        own, rest = text[: found.start()], text[found.end() :].strip(EDGES)
        named = measures_in(text)
        is_unknown = read_figure(rest.rpartition(" ")[2]).kind == "unknown"
        if any(one.start < found.start() < one.end for one in named) and not is_unknown:
            continue
        is_said = measures_in(own) and (measures_in(rest) or noun_in(rest)[0] == "things")
        # `900, General Ash killed`.
        is_of_another = rest[:1].isupper() and all(one.start > found.end() + 1 for one in named)
        is_of_another = is_of_another and bool(named) and not own.strip()[:1].isupper()
        is_apart = stop is _SENTENCE_END or is_said or is_unknown or is_of_another
        if rest and is_apart and not said("authority", "before").match(rest):
            sense.remark = unspaced(rest)
            return own
    return text


def _without(text: str, found: re.Match[str]) -> str:
    return f"{text[: found.start()]} {text[found.end() :]}"


def _take_remarks(text: str, around: Surroundings, sense: Sense) -> str:
    for key, name in (("excluding", "excludes"), ("including", "includes"), ("remarks", "remark")):
        found = said(key).search(text)
        if found and found[0].lower() not in _PREPOSITIONS - {"including"}:
            start = found.start() if key == "remarks" else found.end()
            setattr(sense, name, unspaced(text[start:].strip(EDGES)))
            text = text[: found.start()]
    if (found := said("as of").search(text)) and dated(text[found.end() :]):
        sense.as_of, text = text[found.end() :].strip(EDGES), text[: found.start()]
    during = re.search(r"\b(?:in|on|during) (.*\d{4})\W*$", text)
    if during and (period := dated(during[1], around.years)):
        sense.period, text = period, text[: during.start()]
    return text


def _credits(text: str) -> bool:
    return any(said("authority", place).search(text) for place in ("before", "after"))


def _take_authority(text: str, sense: Sense, position: Position) -> str:
    if found := said("authority", "before").search(text):
        name = re.sub(r"(?i)^the ", "", text[found.end() :].strip(EDGES))
        fates = [named for named in measures_in(name) if name[named.start].islower()]
        name = name[: fates[0].start] if fates else name
        if _credits(name) and all(word in _NEUTRAL for word in name.split()[:-1]):
            return text[: found.start()]
        if name and (not name.islower() or " " in name):
            sense.authority = name.strip(EDGES)
            return f"{text[: found.start()]} {text[found.end() :].partition(name)[2]}"
    found = next(reversed(list(said("authority", "after").finditer(text))), None)
    if not found:
        return text
    whose = WORD.findall(text[found.end() :])
    is_foreign = found[0].lower() not in _ENGLISH_CREDITS and position in ("label", "aside")
    is_foreign |= len(whose) == 1 and whose[0].endswith(tuple(_ENDINGS_OF_PEOPLES))
    is_named = any(word.lower() not in _NEUTRAL for word in whose) and not measures_in(text)
    if not found.start() and is_foreign and is_named:
        # `Sources françaises`, where the name comes last.
        sense.authority = text.strip(EDGES)
        return ""
    # The name starts after the last word for a measure or for who is counted.
    ends = [named.end for named in measures_in(text[: found.start()])]
    nouns = (w.end() for w in WORD.finditer(text, 0, found.start()) if w[0] in PEOPLE | THINGS)
    # In `(army claim)`, the noun is the name.
    ends += [end for end in nouns if position == "after" or text[end : found.start()].strip()]
    ends += [comma.end() for comma in re.finditer(",|，", text[: found.start()])]
    start = max(ends, default=0)
    name = re.sub(r"(?i)^(?:(?:by|in|the|from) )+", "", text[start : found.end()].strip(EDGES))
    if said("none").search(name):
        # `No official figures`.
        sense.remark = name
        return f"{text[:start]} {text[found.end() :]}"
    if any(word.lower() not in _NEUTRAL for word in WORD.findall(name)[:-1]):
        sense.authority = unspaced(name)
        return f"{text[:start]} {text[found.end() :]}"
    return _without(text, found)


def _take_measures(text: str, sense: Sense) -> str:
    later = ""
    for named in reversed(measures_in(text)):
        words, measures = text[named.start : named.end], named.measures
        if measures == ("strength",) and (words.lower() in _EVERYONE or words.lower() in FORCES):
            continue
        if said("those who").fullmatch(words) and said("causes").search(text, 1, named.start):
            # `Killed by prisoners`.
            continue
        joint = re.match(r" ?(\w+|[/&]) ?\w+", text[named.end :])
        if joint and joint[1].lower() in _JOINERS and not later and not sense.counts:
            # `Killed or enslaved` is neither the killed nor a part of them.
            sense.doubt = joint[0].strip()
        other = re.search(r"[^\W\d]+(?: ?/ ?| (\w+) )$", text[: named.start])
        if other and (other[1] or "/").lower() in _JOINERS and other[0][0].islower():
            is_named = measures_in(other[0]) or noun_in(other[0])[0]
            sense.doubt = sense.doubt or ("" if is_named else other[0].strip())
        whom = re.match(rf" ([^\W\d]+) +{MEASURE}", text[named.end :])
        if whom and (sense.counts or whom[1].istitle()):
            # `Captured soldiers killed` are no count of the captured.
            sense.doubt = words
        joined = any(joiner in _JOINERS for joiner in re.findall(r"\w+|\S", words.lower()))
        specific = tuple(m for m in measures if m not in ("casualties", "strength")) or measures
        if joined and {"killed", "dead"} <= {*specific}:
            # `Killed or died of wounds` is all the dead, whatever they died of.
            sense.measures = tuple(dict.fromkeys(m for m in specific if m != "killed"))
            return f"{text[: named.start]} {MEASURE}"
        if len(specific) > 1 and not joined:
            # In `prisoners killed`, the first word says only who they were.
            sense.part.append(words)
            specific = specific[-1:]
        elif named.is_partial or (sense.measures and sense.measures != ("strength",)):
            sense.part.append(words if named.is_partial else later or words)
        if specific == ("strength",) and not named.is_partial:
            sense.most = sense.most or words
        else:
            later = words
            sense.measures = tuple(dict.fromkeys(specific))
        text = f"{text[: named.start]} {MEASURE} {text[named.end :]}"
    return text


def _take_rest(text: str, around: Surroundings, sense: Sense) -> bool:
    """Whether it is the name of a party."""
    for key in ("everyone", "most"):
        found = said(key).search(text)
        if found and key == "everyone" and _only_counts(found):
            text = _without(text, found)
            continue
        if found and not _is_named(_without(text, found), around):
            continue
        if found:
            sense.most = found[0] if key == "most" or not sense.most else sense.most
            text = _without(text, found)
    rest = _trimmed(WORD.findall(text), _NEUTRAL)
    if around.side and (member := around.side.member_named(rest)):
        sense.party = member
        return True
    if not sense.period and re.match(r"\d{4}\b", rest) and (year := dated(rest, around.years)):
        sense.period = year
    elif said("civilians").fullmatch(rest):
        sense.part.append(CIVILIANS)
    elif rest:
        sense.part.append(rest)
    return False


def _only_counts(noun: re.Match[str]) -> bool:
    """The `Mann` of `Mann Infanterie`."""
    following = noun.string[noun.end() :].split()
    is_first = not noun.string[: noun.start()].strip() and noun.string[noun.end() :][:1] == " "
    return is_first and len(following) == 1 and names_people(following[0])


def _trimmed(words: list[str], idle: Collection[str]) -> str:
    """Without the words at either end that add nothing."""
    kept = [at for at, w in enumerate(words) if w.lower() not in idle and w not in _PREPOSITIONS]
    return " ".join(words[kept[0] : kept[-1] + 1]) if kept else ""


def _is_named(rest: str, around: Surroundings) -> bool:
    """Whether no word is left beside a general noun, but for the name of a party."""
    words = " ".join(word for word in WORD.findall(rest) if word.lower() not in _NEUTRAL)
    return (
        words in _PREPOSITIONS or not words or bool(around.side and around.side.member_named(words))
    )
