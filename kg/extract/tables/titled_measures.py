"""What a table's title, or its file's name, says is counted."""

import re
from itertools import takewhile

from kg.extract.tables import words
from kg.extract.tables.corpus_names import Lexicon
from kg.extract.tables.scales import scale_in
from kg.language.events import event_named
from kg.language.measure_phrases import measures_in

_SMALL = words.FILLER | words.PREPOSITIONS
_IDLE_BEFORE = _SMALL | {"world", "global", "timeline", "timeseries", "series", "data"}
_OF_LAYOUT = (
    words.DATES.words | words.RUNNING.words | words.ENDS_OF_PERIODS.words | words.BOUND.words
)
_IDLE_AFTER = (
    _SMALL | _OF_LAYOUT | words.OF_THE_TABLE | words.PLACES.words | words.BREAKDOWNS | words.EVENTS
)
_CAUSAL = ("from", "due to", "among", "caused by", "attributed to")
_PHRASE = re.compile(
    rf" (?:(?P<joiner>{'|'.join(_CAUSAL)}|at|by|during|in|of|on|with|without) )?"
    r"(?P<words>[^\W\d].*?)(?= (?:by|in|for|per|\d{4})\b| ?[,;:(]| [-–] |$)",
    re.IGNORECASE,
)
_NO_COUNT = re.compile(r"\b(?:age|change|index|rank(?:ing)?)s? (?:at|by|in|of) $", re.IGNORECASE)


def measure_in_title(title: str, lexicon: Lexicon) -> str:
    """If the title names one thing that is counted. Words that narrow it make a new measure."""
    mentions = measures_in(title, lexicon.corpus)
    spans = [(found.start, found.end) for found in mentions]
    others = (word.span() for word in re.finditer(r"\w+", title) if _is_counted(word[0]))
    spans += [(a, b) for a, b in others if not any(start <= a < end for start, end in spans)]
    if len({title[start:end].lower() for start, end in spans}) != 1 or words.RATE.search(title):
        return ""
    start, end = spans[0]
    # Population density is no population.
    if words.is_quantity("".join(title[end:].split()[:1]).removeprefix("per")):
        return ""
    if _NO_COUNT.search(title[:start]) or re.search(r"= ?100\b", title):
        return ""
    before = re.findall(r"[^\W\d]+(?: [^\W\d]+)* $", title[:start])
    narrowing = list(takewhile(_narrows, reversed("".join(before).split())))
    # The AL of ALPop is where they live, and no kind of people.
    if title[start:end].lower() == "population" and _is_place(" ".join(reversed(narrowing))):
        narrowing = []
    measure, rest = title[start:end], re.sub(r"(?i) over (?:time|the years)", "", title[end:])
    said = " ".join([*reversed(narrowing), measure])
    said += _narrowing_after(measure, rest) + _group_set_apart(rest)
    return lexicon.whole_measure(said) or said.lower()


def rate_in_title(title: str, lexicon: Lexicon) -> str:
    """A first line that is no more than the name of a rate: "Infant mortality rate"."""
    found = re.match(r"((?:[^\W\d]+ ){1,4})rates?(?=;|$)", title, re.IGNORECASE)
    return found[0].lower() if found and lexicon.could_count(found[1].strip()) else ""


def _narrowing_after(measure: str, rest: str) -> str:
    """What follows a measure and makes it another: "under 5", "in custody", "by police"."""
    if not (found := _PHRASE.match(rest)):
        return ""
    joiner, said = (found["joiner"] or "").lower(), found["words"].split()
    first = next((word for word in said if word.lower() not in ("the", "a", "no")), "")
    is_place = words.is_country_or_state(" ".join(said[:2])) or words.is_world_region(first)
    # "Deaths in Kestrel" are of a place, and "Deaths by clinic" are all of them.
    is_place = is_place or (joiner in ("in", "of", "at") and first[:1].isupper())
    # But a country's "Casualties of the Iraq War" are not all that it had.
    is_place = is_place and not event_named(found["words"])
    is_sorted = joiner == "by" and not (measure.endswith("ed") or words.names_a_cause(first))
    is_of_event = joiner and first[:1].isupper() and event_named(found["words"])
    is_idle = (_is_idle(first) and not is_of_event) or scale_in(found[0])
    if first.lower() == "all" or (joiner not in _CAUSAL and (is_place or is_sorted or is_idle)):
        return ""
    while said[1:] and _is_idle(said[-1]) and not (said[-1].isdigit() or joiner):
        said.pop()
    return " " + " ".join(filter(None, [joiner, *said]))


def _is_idle(word: str) -> bool:
    forms = {word.lower(), *words.singular_words(word)}
    return len(word) < 4 or words.is_country_or_state(word) or any(f in _IDLE_AFTER for f in forms)


def _group_set_apart(rest: str) -> str:
    """The "rural" of "Population by state (rural)"."""
    asides = (aside.lower().removesuffix(" only") for aside in re.findall(r"\(([^()]+)\)", rest))
    groups = [aside for aside in asides if aside in words.TITLED_PARTS | words.STATUSES]
    return f" ({groups[0]})" if len(groups) == 1 else ""


def _is_place(name: str) -> bool:
    return words.is_country_or_state(name) or name.lower() in words.PLACES


def _is_counted(word: str) -> bool:
    said = {word.lower(), *words.singular_words(word)}
    return bool(said & words.COUNTED and word.endswith(("s", "ed"))) or "population" in said


def _narrows(word: str) -> bool:
    is_running = words.RUNNING.get(word.lower()) == "yes"
    return not is_running and word.lower() not in _IDLE_BEFORE
