"""What a table's title, or its file's name, says is counted."""

import re
from itertools import takewhile

from kg.extract.tables import words
from kg.extract.tables.corpus_names import Lexicon
from kg.language.measure_phrases import measures_in

_SMALL = words.FILLER | words.PREPOSITIONS
_IDLE_BEFORE = _SMALL | {"world", "global", "timeline", "timeseries", "series", "data"}
_OF_LAYOUT = (
    words.DATES.words | words.RUNNING.words | words.ENDS_OF_PERIODS.words | words.BOUND.words
)
_IDLE_AFTER = (
    _SMALL | _OF_LAYOUT | words.OF_THE_TABLE | words.PLACES.words | words.BREAKDOWNS | words.EVENTS
)
_NARROWING = re.compile(
    r" (?:from|due|among|caused|attributed|of(?= (?-i:[a-z]))) .+?(?= (?:by|in|for|per) |[,;(]|$)",
    re.IGNORECASE,
)
_UP_TO_A_STOP = re.compile(r"(?: [^\W\d]+\b| \d\d?\b)+")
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
    after = _NARROWING.match(title, end)
    end = after.end() if after else end + len(_narrowing_after(title[end:]))
    said = " ".join([*reversed(narrowing), title[start:end]])
    return lexicon.whole_measure(said) or said.lower()


def _narrowing_after(rest: str) -> str:
    """The start of what follows a measure, if it makes another: "under 5", "sentences"."""
    found = _UP_TO_A_STOP.match(rest)
    said = found[0].split() if found else []

    def narrows(word: str) -> bool:
        forms = {word.lower(), *words.singular_words(word)}
        is_name = len(word) < 4 or words.is_country_or_state(word)
        return not (is_name or any(form in _IDLE_AFTER for form in forms))

    if not (said and narrows(said[0])) or words.is_country_or_state(" ".join(said[:2])):
        return ""
    return " " + " ".join([said[0], *takewhile(lambda w: w.isdigit() or narrows(w), said[1:])])


def _is_place(name: str) -> bool:
    return words.is_country_or_state(name) or name.lower() in words.PLACES


def _is_counted(word: str) -> bool:
    said = {word.lower(), *words.singular_words(word)}
    return bool(said & words.COUNTED and word.endswith(("s", "ed"))) or "population" in said


def _narrows(word: str) -> bool:
    is_running = words.RUNNING.get(word.lower()) == "yes"
    return not is_running and word.lower() not in _IDLE_BEFORE
