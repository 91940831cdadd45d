"""Which of the words beside a figure says who or what it counts."""

import re

from kg.extract.wiki.leftovers import names_people
from kg.extract.wiki.phrases import WORD, forms_of, said
from kg.language.nouns import ARMS, THINGS, TIMES
from kg.language.word_lists import listed

_JOINERS = listed("measures", "joiners")
_NEUTRAL = listed("counts", "neutral")
_MAKE = re.compile(r"(?:[A-Z]\w*-?)?\d\w*s")
_BOUNDARIES = listed("counts", "prepositions") | listed("counts", "circumstances")
# `Other units` are men, and the French `graves` says how they were wounded.
_THINGS = THINGS - {"units", "graves"}
_COMPOUNDED = listed("counts", "last parts of things")


def noun_in(text: str) -> tuple[str, str]:
    """The last word for people or things before any preposition: `U-boat sailors` are people."""
    found, words = ("", ""), WORD.findall(text)
    for at, word in enumerate(words):
        forms = [*forms_of(word), re.split("[-/]", word.lower())[-1]]
        if forms[0] in _BOUNDARIES and not all(w.lower() in _NEUTRAL for w in words[: at + 1]):
            break
        is_thing = _MAKE.fullmatch(word) or any(form in _THINGS for form in forms)
        is_thing = (is_thing or forms[0].endswith(tuple(_COMPOUNDED))) and not (
            forms[0].startswith("anti-") and words[at + 1 :]
        )
        if forms[0] in _JOINERS and found[0] and (found[0] == "people" or found[1] not in ARMS):
            # `2 legions and their allies` are legions, but `800 artillery and engineers` are men.
            break
        if names_people(word, by_its_ending=found[0] != "things" and not is_thing):
            found = ("people", word)
        elif is_thing and not _qualifies(word, words[at + 1 :]):
            found = ("things", word)
    return found


def _qualifies(word: str, following: list[str]) -> bool:
    """`Fighter Command` and `second attempt` count no fighters and no seconds."""
    if not following or (word.istitle() and following[0].istitle()):
        return bool(following) and not said("fates of things").match(following[0])
    return word.lower() in TIMES
