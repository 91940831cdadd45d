"""The words of a figure, by what they do to its number."""

from collections.abc import Iterator
from decimal import Decimal

from kg.language.word_lists import WordList, grouped, listed, valued


def phrases(text: str) -> frozenset[str]:
    """A phrase is spelt as its tokens, with a space between each: n/a is `n / a`."""
    return frozenset(" ".join(phrase.split()) for phrase in text.split(","))


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _unknown_in_parts() -> Iterator[str]:
    exact, subjects, states = (
        listed("figures", "unknown in parts", part) for part in ("exact", "subjects", "states")
    )
    for lead in ("", *exact):
        yield from (f"{lead} {what} {state}".strip() for what in subjects for state in states)


NUMBER_WORDS = valued(int, "numbers", "numbers")
SCALES = valued(int, "numbers", "scales")
PLURAL_SCALES = valued(int, "numbers", "plural scales")
SHORT_SCALES = valued(int, "numbers", "short scales")
TRANSLATED_SCALES = valued(int, "numbers", "translated scales")
DENOMINATORS = valued(int, "numbers", "denominators")
COUNT_PHRASES = valued(int, "numbers", "counts")
MULTIPLES = valued(int, "numbers", "multiples")
FRACTION_SIGNS = {"½": Decimal("0.5"), "¼": Decimal("0.25"), "¾": Decimal("0.75")}
CURRENCIES = valued(str, "figures", "currencies")
MORE_CURRENCIES = valued(str, "figures", "more currencies")

BEFORE = grouped("figures", "before")
AFTER = grouped("figures", "after")
RATE_WORDS = valued(str, "figures", "rates")
PLUS_OR_MINUS = listed("figures", "plus or minus")
RANGE_OPENERS = listed("figures", "range openers")
RANGE_LINKS = listed("figures", "range links")
OF_PEOPLE = listed("figures", "of people")
WITHHELD = listed("figures", "withheld")
UNKNOWN = listed("figures", "unknown") | WordList(_unknown_in_parts)
