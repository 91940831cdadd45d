"""Who or what a figure counts, from the noun phrase that follows it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from kg.extract.prose.counts import lexicon
from kg.extract.prose.counts.clauses import FIGURE, FigureSlot, Word, phrase_at
from kg.language import nouns, parties
from kg.language.figures.money import CURRENCY_WORDS

# `bare` has no noun; `unknown` has one that may or may not name people.
Sort = Literal["people", "things", "bare", "unknown"]

_PERSON_ENDING = re.compile(r".+(?:men|ists|ians|people|folk|ees|ites)")
_PARTITIVE = {"them", "these", "those", "which", "whom", "that", "this", "whose"}
_DETERMINERS = {"the", "his", "her", "their", "its", "our", "these", "those", "a", "an"}
_MORE = {"more", "other", "others", "additional", "further", "total", "new"}
_RATE = re.compile(r"(?:[a-z]+ ){0,3}(?:per|(?:for|in|of) every) #|(?:deaths|cases) / #")
_PER = r"(?:(?:out of|of|in) every|out of|in)"
_ROUND_WHOLES = {"two", "three", "four", "five", "ten", "10", "a hundred", "100"}
_UNMARKED_PLURALS = (
    nouns.FIGHTERS
    | nouns.ANIMALS - {"horse", "head"}
    | {"people", "aircraft", "police", "staff", "crew", "children", "craft"}
)
_SINGULAR_MEASURES = {"casualty", "death", "injury", "life", "loss", "prisoner", "population"}
_SIZED = ("strong", "man", "member", "person")
_LONGEST = 7


@dataclass(frozen=True, slots=True)
class Counted:
    sort: Sort
    # The noun phrase, and how many of the words after the figure have been read.
    words: Sequence[Word] = ()
    end: int = 0
    # The measure that its noun names: "deaths", "prisoners".
    measure: str = ""

    @property
    def noun(self) -> str:
        noun = self.words[-1].key if self.words else ""
        return noun if noun in nouns.PEOPLE else noun.rpartition("-")[2]


def counted_by(slot: FigureSlot) -> Counted:
    after, figure = slot.after, slot.quantity.figure
    last = slot.before[-1].key if slot.before else ""
    if figure.unit or last in ("per", "aged", "age", "every") or last in CURRENCY_WORDS:
        return Counted("things")
    rate = _RATE.match(" ".join(word.key for word in after[:6]))
    if rate or (
        last == "/" and len(slot.before) > 1 and slot.before[-2].key in ("deaths", "cases")
    ):
        return Counted("things")
    if [word.key for word in after[:2]] == [FIGURE, "-"] and after[2:3] and after[2].key in _SIZED:
        return Counted("things")
    if len(after) > 1 and after[0].key == "-" and after[0].start == slot.quantity.end:
        # In "ten 100-man companies" it is the size of each, and not of the force.
        if after[1].key in _SIZED and last != FIGURE:
            return Counted("people", end=2, measure=lexicon.STRENGTH)
        return Counted("things", after[1:2], 2)
    if after and after[0].start == slot.quantity.end and after[0].key[0].isalpha():
        return Counted("things", after[:1], 1)
    if _is_a_proportion(slot) or (after and _is_symbol(after[0])):
        return Counted("things")
    if slot.is_a_gloss and slot.outside[-1].key in nouns.PEOPLE:
        return Counted("people", slot.outside[-1:])
    counted = _noun_phrase(after, _past_partitive(after))
    following = after[counted.end : counted.end + 1]
    if counted.noun in _SINGULAR_MEASURES and following and _is_plural(following[0]):
        # "two casualty lists", "300 death sentences"
        verb = following[0].key in lexicon.FUNCTION_WORDS
        return counted if verb else Counted("things", following, counted.end + 1)
    return counted


def _is_a_proportion(slot: FigureSlot) -> bool:
    """Either number of "one in five", "3 of every 10" or "nine out of ten"; not "9 of the 10"."""
    before, after = (
        " ".join(word.key for word in words) for words in (slot.before[-4:], slot.after[:4])
    )
    if link := re.match(rf"{_PER} #", after):
        whole, *rest = (word.text for word in slot.after[len(link[0].split()) - 1 :])
        if rest and (rest[0] in nouns.THINGS or rest[0].removesuffix("s") in nouns.TIMES):
            return False
    elif link := re.search(rf"# {_PER}\Z", before):
        whole = slot.quantity.figure.text
    else:
        return False
    return not link[0].strip("# ").endswith("of") or whole.lower() in _ROUND_WHOLES


def _is_symbol(word: Word) -> bool:
    """Such as °, ℃, ㎡ or €."""
    return word.key == "×" or unicodedata.category(word.text[0]) in ("So", "Sc")


def _past_partitive(words: Sequence[Word]) -> int:
    """Where the noun phrase starts in "of the 900 defenders" or "more of his men"."""
    keys = [*(word.key for word in words[:12]), ""]
    at = 0
    while keys[at] in _MORE:
        at += 1
    if keys[at : at + 2] == ["out", "of"] and FIGURE in keys[at + 2 : at + 4]:
        at += 1
    if keys[at] != "of":
        return at
    at += 1
    if FIGURE in keys[at : at + 4] and not {",", "and", "were"} & set(keys[at : at + 4]):
        at = keys.index(FIGURE, at)
    while keys[at] in _DETERMINERS | _PARTITIVE | {FIGURE}:
        at += 1
    return at


def _noun_phrase(words: Sequence[Word], start: int) -> Counted:
    at = start
    while at < min(len(words), start + _LONGEST):
        measure, end = phrase_at(lexicon.MEASURE_NOUNS, words, at)
        fate = phrase_at(lexicon.FATES, words, at)[0]
        participle = words[at].key.endswith(("ed", "ing")) or words[at].key in ("dead", "slain")
        if measure and not (fate and participle) and not _is_head(words, end):
            return Counted("people", words[start:end], end, measure)
        if fate and at == start and _is_head(words, end := at + 1, skip_names=True):
            # "300 wounded soldiers", and "300 dead horses".
            rest = _noun_phrase(words, end)
            return Counted(rest.sort, rest.words, rest.end, fate)
        if fate or _ends_phrase(words, at, start):
            break
        at += 1
        collective = words[at - 1].text in ("infantry", "cavalry", "militia")
        if (collective or _is_plural(words[at - 1])) and not _is_head(words, at):
            break
    while at > start and words[at - 1].key in lexicon.LINKING_WORDS | {"and", "or", ",", "/"}:
        at -= 1
    sort = _sort(words[start:at])
    if sort == "bare" and "whom" in (word.key for word in words[:at]):
        sort = "people"
    return Counted(sort, words[start:at], at)


def _ends_phrase(words: Sequence[Word], at: int, start: int) -> bool:
    word = words[at]
    if word.key in ("and", "or", ",", "/"):
        # "British and Indian troops", "military and civilian deaths"
        joined = at > start and at + 1 < len(words) and not _is_plural(words[at - 1])
        return not (
            joined
            and (words[at - 1].is_capitalised or words[at - 1].key not in nouns.THINGS)
            and words[at + 1].key[0].isalpha()
            and words[at + 1].key not in lexicon.FUNCTION_WORDS
            and (
                words[at - 1].is_capitalised == words[at + 1].is_capitalised
                or _is_head(words, at + 2)
            )
            and not phrase_at(lexicon.FATES, words, at + 1)[0]
        )
    if word.key in lexicon.FUNCTION_WORDS and word.text != "US":
        return True
    if not word.key[0].isalnum():
        return True
    verb = word.key.endswith(("ed", "ing")) and not word.is_capitalised
    # "landing and assault craft": a participle may describe a noun that is yet to come.
    paired = at + 1 < len(words) and words[at + 1].key == "and" and _is_head(words, at + 3)
    return verb and not paired and not _is_head(words, at + 1, skip_names=True)


def _is_head(words: Sequence[Word], at: int, *, skip_names: bool = False) -> bool:
    """Whether a known noun comes next, so that the word before it only describes it."""
    while skip_names and at + 1 < len(words) and words[at].is_capitalised:
        at += 1
    if at >= len(words):
        return False
    key = words[at].key
    if key in nouns.PEOPLE or key in nouns.THINGS:
        return key.endswith(("s", "men")) or key in _UNMARKED_PLURALS
    return key in ("deaths", "casualties", "fatalities", "losses", "cases", "prisoners", "lives")


def _is_plural(word: Word) -> bool:
    if word.is_possessive:
        return False
    if word.is_capitalised:
        return word.key.endswith(("ans", "ons", "is")) and not _is_one_side(word)
    regular = word.key.endswith("s") and not word.key.endswith(("ss", "ous"))
    return regular or word.key.endswith(("men", "people", "children", "personnel", "aircraft"))


def _is_one_side(word: Word) -> bool:
    """A name that only looks like a plural."""
    return word.key in parties.SIDES and word.key[:-1] not in parties.SIDES


def _sort(phrase: Sequence[Word]) -> Sort:
    if not phrase:
        return "bare"
    head = phrase[-1]
    if head.key in nouns.ARMS:
        return "unknown"
    by_ending = head.key not in nouns.THINGS and _PERSON_ENDING.fullmatch(head.key)
    if {head.key, head.key.rpartition("-")[2]} & nouns.PEOPLE or by_ending:
        return "people"
    if head.key in nouns.FORCES | {"population"} and head.key[-1] != "s" and len(phrase) > 1:
        return "unknown"
    if head.key in nouns.THINGS or phrase[0].key in nouns.THINGS:
        return "bare" if head.key in ("army", "garrison") else "things"
    # "300 Roman" is unfinished, and "300 Spitfires" no people.
    many = head.key.endswith(("s", "ese", "ish", "ch"))
    return "people" if many and head.is_capitalised and parties.is_side(head.text) else "unknown"
