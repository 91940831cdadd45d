"""The signs and words that show a figure, a unit or a heading to be of money."""

import re
from functools import cache

from kg.language.figures import vocabulary
from kg.language.word_lists import listed

_READ = vocabulary.CURRENCIES | vocabulary.MORE_CURRENCIES
CURRENCY_WORDS = _READ.words | listed("figures", "currency names")


def _alone(word: str) -> str:
    """In capitals, two letters are more often initials: RS is an army, and Rs is rupees."""
    if not word.isalpha():
        return re.escape(word)
    return rf"\b(?-i:{word.title()})\b" if len(word) == 2 else rf"\b{word}\b"


@cache
def _currency() -> re.Pattern[str]:
    return re.compile("|".join(map(_alone, sorted(CURRENCY_WORDS))), re.IGNORECASE)


def names_money(text: str) -> bool:
    return bool(_currency().search(text))


def is_money_unit(unit: str) -> bool:
    """The won is one, though a heading such as "Battles won" names no money."""
    return unit in _READ.values() or names_money(unit)


def after_currency(pattern: str) -> str:
    """That pattern where it follows a currency, for use without regard to case."""
    behind = (
        f"(?<={_alone(word)}{gap})"
        for word in sorted(CURRENCY_WORDS)
        for gap in ("", r"\s", r"\.\s")
    )
    # Looking ahead first spares a search for every currency at every character.
    return f"(?={pattern})(?:{'|'.join(behind)}){pattern}"
