"""The words by which a heading or a title makes figures thousands, or rates."""

import re
from functools import cache

from kg.extract.tables.corrections import SCALES
from kg.language.figures import vocabulary
from kg.language.figures.money import after_currency
from kg.language.word_lists import any_of

PER = re.compile(
    r"\bper\s+(?-i:[a-z])|(?:\bper\b|/)\s*"
    r"(?:\d+(?<!/\d\d)|(?:hour|day|week|month|year|capita|man|ton|km|one|hundred|thousand|million)\b)",
    re.IGNORECASE,
)
_NAMED = {size: name for name, size in SCALES.items()}
# Before a scale, as in "tens of thousands" or "100 million".
_TEN, _HUNDRED = "tens?|10", "hundreds?|100"
_TIMES = rf"\b(?:(?P<ten>{_TEN})|(?P<hundred>{_HUNDRED}))(?:\ of)?[\ -]"
_MULTIPLE = rf"(?:{_TEN}|{_HUNDRED})(?:\ of)?[\ -]\w+"
_PHRASE = re.compile(
    rf"""(?<!resulted\ )(?<!resulting\ )\bin\ (?:{_MULTIPLE}|['’]?[\w,]+)
    | \([^()]*\) | \bunits?\ ?[:=][^;]+
    # "Tens of thousands of people fled" is news, and no scale.
    | (?:^|[:;]\ ?|,\ )
      (?: {_MULTIPLE}(?=(?:\ of\ \w+)?(?:;|$))
        | (?!\w+\ of\ (?:thousands|millions))['’]?\w+(?=\ of\ |;|$))""",
    re.IGNORECASE | re.VERBOSE,
)


@cache
def _scale() -> re.Pattern[str]:
    scales = vocabulary.SCALES | vocabulary.PLURAL_SCALES
    thousands, lakhs, millions, crores, billions, trillions = (
        any_of(word for word in scales if scales[word] == 10**power)
        for power in (3, 5, 6, 7, 9, 12)
    )
    # There "m" is no metre, and "bn" is no battalion, as it is in "2nd Bn".
    money_m, money_bn = after_currency("mn?"), after_currency("bn")
    # A hundred is also a district.
    hundreds = any_of(word for word in vocabulary.PLURAL_SCALES if scales[word] == 100)
    return re.compile(
        rf"""(?:\bin\s+|(?:×|\bx)\s?)?(?:{_TIMES})?
        (?: (?P<hundreds>\b{hundreds}\b | (?<=\()100s(?=\)))
          | (?P<lakhs>\b{lakhs}\b) | (?P<crores>\b{crores}\b)
          | (?P<millions>\b(?:{millions}|mln|mio|1,000,000s?)\b | (?<=\()(?:mn|mill?\.?)(?=\))
              | {money_m}(?=\)|$))
          | (?P<billions>\b{billions}\b | {money_bn}$
              | (?:(?<=\d{{4}}\s)|(?<![1-9]\s)(?<!\d[a-z][a-z]\s))\bbn\b(?=\s*\)))
          | (?P<trillions>\b{trillions}\b)
          | (?P<thousands>\b{thousands}\b | (?<=\()k(?=\)) | (?<=population\s)k$
              | (?<![\d,.])(?<!\d\s)['’,]?000['’]?s?\b
              | \b1,?000['’]?s\b | (?:(?<=[x×(:=])|(?<=[x×:=]\s))1,?000\b)
          # Before "population" it would make a rate.
          | (?P<ten_thousands>\b10,?000['’]?s\b | (?<=\()10k(?=\)) | (?<=population\s)10k$
              | (?:(?<=[x×(:=])|(?<=[x×:=]\s))10[,\ ]?000(?:\ persons|\ people|(?=\)|$))))
        # The Thousand Islands are no scale.
        (?:\s+of\b|(?!\s+(?-i:[A-Z][a-z])))""",
        re.IGNORECASE | re.VERBOSE,
    )


def scale_in(text: str) -> str:
    """Its name among those that --set takes, or ""."""
    found = _scale().search(text)
    if not found or PER.search(text):
        return ""
    times = 10 if found["ten"] else 100 if found["hundred"] else 1
    return _NAMED.get(times * SCALES[str(found.lastgroup).replace("_", "-")], "")


def without_scale(text: str) -> str:
    return _scale().sub("", text)


def scales_in_prose(text: str) -> set[str]:
    """Those that a title or footer gives to the figures, and does not only mention."""
    return {scale_in(said[0]) for said in _PHRASE.finditer(text)} - {""}


def rate_in(text: str) -> str:
    """The words that make a title one of rates: per 100,000 people."""
    found = re.search(r"\bper\s+(?:\d|capita|cent|thousand|million|head)[^;:()]*|\(%\)", text, re.I)
    return re.split(r",? (?:in|by|for|from) |[,.] |\.$", found[0])[0].strip() if found else ""
