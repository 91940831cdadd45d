"""Finding the phrases of a word list in any language, whether or not it parts its words."""

import re
from collections.abc import Iterable
from functools import cache

from kg.language.word_lists import any_of, listed

HAN = "\u3400-\u9fff"
EDGES = " ,;:.：，、–—-=/"
WORD = re.compile(r"[^\W_]+(?:[-'’./][^\W_]+)*")
_LETTER = rf"[^\W\d_{HAN}]"
_CYRILLIC = re.compile("[а-яё]+")
_LONGEST_ENDING = 3


def pattern_of(phrases: Iterable[str]) -> str:
    """For any of them, but never for a piece of a word. A full stop may follow a shortened one."""
    body = any_of(phrases).replace(" ", r"\.? ?")
    return rf"(?:(?<!{_LETTER})|(?!{_LETTER})){body}(?:(?!{_LETTER})|(?<!{_LETTER}))"


@cache
def said(*keys: str) -> re.Pattern[str]:
    """For the phrases under one key of `counts.yaml`."""
    return re.compile(pattern_of(listed("counts", *keys)), re.IGNORECASE)


@cache
def _han_words() -> re.Pattern[str]:
    lists = [listed(topic) for topic in ("counts", "nouns", "measures", "countries")]
    known = (word for words in lists for word in words if re.match(f"[{HAN}]", word))
    return re.compile(any_of(known))


def spaced(text: str) -> str:
    """Chinese with a space around each word that is known."""
    if not re.search(f"[{HAN}]", text):
        return text
    return " ".join(_han_words().sub(r" \g<0> ", text).split())


def unspaced(text: str) -> str:
    return re.sub(f"(?<=[{HAN}]) (?=[{HAN}])", "", text)


def forms_of(word: str) -> list[str]:
    """The word in lower case, and a Russian one without each ending that it may have."""
    word = word.lower()
    cuts = range(1, _LONGEST_ENDING + 1) if _CYRILLIC.fullmatch(word) else ()
    return [word, *(word[:-cut] for cut in cuts if len(word) - cut >= _LONGEST_ENDING)]
