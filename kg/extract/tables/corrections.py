"""What the user says of a table, which overrides any guess."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from kg.model.problems import CannotRun
from kg.model.wording import listed

# The fields that a column of the table can give to the figures of each row.
ROW_FIELDS = (
    *("subject", "party", "measure", "unit", "source", "credits", "confidence", "because"),
    *("hedge", "basis", "period", "as_of", "includes", "excludes", "locator", "quote", "note"),
    *("numbers", "date_order", "part"),
)
# The pieces in which a table may give its dates.
DATE_PIECES = (
    *("year", "quarter", "month", "week", "day", "frequency", "era"),
    *("start", "start_year", "start_month", "start_day", "end", "end_year", "end_month", "end_day"),
)
PERIOD_ROLES = ("period", *DATE_PIECES)
# All that --use can make of a column.
ROLES = (*ROW_FIELDS, *DATE_PIECES, "qualifier", "scale", "bound", "event", "value")
BOUNDS = ("low", "best", "high", "range")
SCALES = {
    **{"hundreds": 100, "thousands": 10**3, "ten-thousands": 10**4, "lakhs": 10**5},
    **{"millions": 10**6, "crores": 10**7, "hundred-millions": 10**8, "billions": 10**9},
    **{"ten-billions": 10**10, "hundred-billions": 10**11, "trillions": 10**12},
}
# What can be set beyond the fields of a claim, with the values allowed, if those are few.
SETTINGS: dict[str, tuple[str, ...]] = {
    "scale": tuple(SCALES),
    "bound": BOUNDS,
    "qualifier": (),
    "interval": (),
    "rate": (),
    "running": ("yes", "no"),
    "cumulative": (),
    "dates": (
        *("day", "week-starting", "week-ending", "fortnight-starting", "fortnight-ending"),
        *("month", "quarter", "year", "year-ending", "decade", "year-if-1-january"),
        "since-last",
    ),
    "century": (),
    "years": ("historical", "astronomical"),
    "serial": ("1900", "1904"),
    "repeats": ("keep", "events"),
    "size": ("any",),
}
ACROSS = ("party", "source", "subject", "period", "as_of", "part", "measure")
# As a value, {Side 1} stands for each row's cell in that column.
CELL_OF = re.compile(r"\{(.+)\}")
_FLAGS = {"columns": "column", "values": "set"}


@dataclass(frozen=True, kw_only=True)
class Corrections:
    """A column is named by its header, or by its letter. Each part is a flag of `kg import`."""

    subject: str = ""
    party: str = ""
    source: str = ""
    # Column to measure. If any are given, no other column is taken for figures.
    columns: Mapping[str, str] = field(default_factory=dict)
    # Column to the field that its cells give.
    use: Mapping[str, str] = field(default_factory=dict)
    # "field" or "column:field" to its value.
    values: Mapping[str, str] = field(default_factory=dict)
    skip: tuple[str, ...] = ()
    # The field that the headers over the figures name.
    across: str = ""
    rename: Mapping[str, str] = field(default_factory=dict)
    # A table's number in the file, or a sheet's name.
    table: str = ""
    # The first and last line of the header.
    header: tuple[int, int] | None = None
    # For a file that is not Unicode.
    encoding: str = ""
    # Whether rows that share a question are its parts.
    sum: bool = False
    # Conditions on rows, such as "Year>=1990".
    where: tuple[str, ...] = ()
    # Codes for unknown: "9999", "Deaths=9999", or "none".
    unknown: tuple[str, ...] = ()

    def check(self) -> None:
        for column, name in self.use.items():
            _require(name, ROLES, f"--use {column}={name}")
        for key, value in self.values.items():
            name, flag = key.rpartition(":")[2], f"--set {key}={value}"
            _require(name, (*ROW_FIELDS, *SETTINGS), flag)
            if value and SETTINGS.get(name) and not (name == "scale" and CELL_OF.fullmatch(value)):
                _require(value, SETTINGS[name], flag)
            if value and name == "century" and not re.fullmatch(r"[0-9]{4}", value):
                raise CannotRun(f"{flag}: give the first of the hundred years, such as 1900.")
        if self.across:
            _require(self.across, ACROSS, "--across")

    def for_every_column(self) -> dict[str, str]:
        stated = {key: value for key, value in self.values.items() if ":" not in key}
        return stated | ({"source": self.source} if self.source else {})

    def by_column(self) -> list[tuple[str, str, str]]:
        """Each value set for one column, as (column, field, value)."""
        split = ((*key.rpartition(":")[::2], value) for key, value in self.values.items())
        return [(column, name, value) for column, name, value in split if column]

    def columns_given(self, *names: str) -> set[str]:
        """Those for which any of these fields is set."""
        return {column for column, name, _ in self.by_column() if name in names}

    def as_keywords(self) -> dict[str, Any]:
        """The parts that say anything, as `import_file` takes them."""
        return {part.name: said for part in fields(self) if (said := getattr(self, part.name))}

    def overlaid(self, later: "Corrections") -> "Corrections":
        """Both together. Where they differ, `later` holds."""
        joined = later.as_keywords()
        for name, said in joined.items():
            if isinstance(said, Mapping):
                joined[name] = {**getattr(self, name), **said}
            elif name in ("skip", "where", "unknown"):
                joined[name] = tuple(dict.fromkeys([*getattr(self, name), *said]))
        taken = {later.subject, later.party, *later.columns, *later.use}
        joined["skip"] = tuple(n for n in joined.get("skip", self.skip) if n not in taken)
        # --subject names the one column that gives it.
        replaced = {name for name in ("subject", "party") if getattr(later, name)}
        kept = {name: role for name, role in self.use.items() if role not in replaced}
        joined["use"] = {n: role for n, role in kept.items() if n not in taken} | dict(later.use)
        return replace(self, **joined)

    def arguments(self) -> Iterator[str]:
        """As the words of a command line."""
        for name, said in self.as_keywords().items():
            flag = f"--{_FLAGS.get(name, name)}"
            if said is True:
                yield flag
            elif name == "header":
                yield from (flag, "-".join(map(str, dict.fromkeys(said))))
            elif isinstance(said, str):
                yield from (flag, said)
            else:
                texts = [f"{k}={v}" for k, v in said.items()] if isinstance(said, Mapping) else said
                yield from (word for text in texts for word in (flag, text))


def _require(word: str, allowed: tuple[str, ...], flag: str) -> None:
    if word not in allowed:
        raise CannotRun(f"{flag}: {word!r} is not one of {listed(allowed, 'or')}.")
