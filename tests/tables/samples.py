"""Columns to make small tables of, and their claims in short."""

from datetime import date, timedelta
from itertools import accumulate

DAILY = [5, 9, 2, 7, 1, 8, 3, 12, 4, 6, 11, 2, 9, 1]
DAYS = [date(2021, 3, 10) + timedelta(n) for n in range(len(DAILY))]
SO_FAR = list(accumulate(DAILY))
PARTS = [n * 20 for n in DAILY], [n * 10 for n in DAILY]
TOWNS = [f"Town {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"]


def rows(header, *columns):
    """A column that is one text holds it in every row."""
    length = max(len(column) for column in columns if not isinstance(column, str))
    filled = ([c] * length if isinstance(c, str) else c for c in columns)
    return "\n".join([header, *(",".join(map(str, row)) for row in zip(*filled, strict=True))])


def told(result):
    names = ("subject", "party", "part", "measure", "value", "period")
    return [
        "|".join(str(r.fields[n]) for n in names if n in r.fields)
        + (f"|as of {r.fields['as_of']}" if "as_of" in r.fields else "")
        for r in result.records
    ]
