"""Whether the words beside a figure say when it held."""

import re
from collections.abc import Collection

from kg.extract.wiki.counted_nouns import noun_in
from kg.extract.wiki.phrases import EDGES
from kg.language.dates import UnreadableDate, read_period
from kg.language.measure_phrases import measures_in
from kg.language.nouns import THINGS, TIMES
from kg.language.uncounted_digits import MONTH, with_months


def is_a_phase(name: str) -> bool:
    """`Initial`, but not `Initial aircraft`."""
    try:
        is_counted = measures_in(name) or noun_in(name)[1].lower() in THINGS - TIMES
        return not read_period(name).days and not is_counted
    except UnreadableDate:
        return False


def are_days(text: str) -> bool:
    """`3–5 May` has no year, so it is kept as a part."""
    is_named = re.search(r"\d.*[a-z]", text) or with_months(MONTH).search(text)
    return bool(is_named and dated(f"{text} 2000"))


def dated(text: str, years: Collection[int] = ()) -> str:
    """The text, if it is a date, and within the years of the event where those are known."""
    text = text.strip(EDGES)
    try:
        days = read_period(text).days
    except UnreadableDate:
        return ""
    if days and (not years or days[0][0] in years):
        return text
    return ""
