"""The names by which tables, and editions in several languages, call one country or alliance."""

import re
from collections.abc import Collection
from functools import cache

from kg.language.word_lists import any_of, grouped, listed
from kg.model.name_table import prose_key
from kg.model.names import fold

_CODES = grouped("countries", "codes")
# The World Bank has codes of its own for regions, beside those of ISO.
_MOST_CODES = 0.65


def country_named(name: str, *, coded: bool = False) -> str:
    """Its English name, or "". `coded` takes the names of flags too: `DEU-1935`, `FRA`."""
    if coded:
        name = re.sub(r"(?i)[ -]*\(?\d{4}.*|-emp$", "", name.strip())
        if name in _CODES:
            return _CODES[name]
    return _names().get(prose_key(name)) or _names().get(prose_key(_regime().sub("", name)), "")


def usual_name(name: str) -> str:
    """That of the country which a table calls so, as Myanmar is for Burma; or ""."""
    return _usual_names().get(fold(name), "")


def countries_among(names: Collection[str]) -> dict[str, str]:
    """Each of one table's names that is a country's, with its usual name.

    Codes count only where most are known: in another scheme, AUS is Austria.
    """
    codes = [name for name in names if re.fullmatch("[A-Z]{3}", name)]
    known = {code: _CODES[code] for code in codes if code in _CODES}
    named = {name: usual for name in names if (usual := usual_name(name))}
    return named | (known if len(known) > _MOST_CODES * len(codes) else {})


@cache
def _usual_names() -> dict[str, str]:
    others = grouped("countries", "also called")
    own = {country: country for country in (*others.values(), *_CODES.values())}
    return {fold(name): country for name, country in (others | own).items()}


@cache
def _names() -> dict[str, str]:
    names = grouped("countries", "names")
    own = {prose_key(country): country for country in (*names.values(), *_CODES.values())}
    return {prose_key(name): country for name, country in names.items()} | own


@cache
def _regime() -> re.Pattern[str]:
    return re.compile(rf"^{any_of(listed('countries', 'regimes'))} ?", re.IGNORECASE)
