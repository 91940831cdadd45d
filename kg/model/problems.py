"""What is wrong with the data, and where; and the exceptions for work that cannot be done."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, Self

from kg.model.values import quick

Level = Literal["error", "warning"]


@dataclass(frozen=True, slots=True)
class Place:
    """Where something was written. In a workbook, `line` is the row of `sheet`."""

    file: str = ""
    line: int = 1
    sheet: str = ""
    field_lines: Mapping[str, int] | None = field(default=None, compare=False, repr=False)
    # The field that is meant, if not the whole entry. A line alone cannot tell a form which.
    field_name: str = field(default="", compare=False, repr=False)

    def of(self, name: str) -> "Place":
        """The place of one field, or of the whole entry where that is all we know."""
        line = (self.field_lines or {}).get(name, self.line)
        return quick(Place)(self.file, line, self.sheet, field_name=name)

    def __str__(self) -> str:
        return (
            f"{self.file}[{self.sheet}]:{self.line}" if self.sheet else f"{self.file}:{self.line}"
        )


@dataclass(frozen=True, slots=True)
class Problem:
    """One fault in the data. `message` gives the cause and how to mend it."""

    level: Level
    rule: str
    message: str
    place: Place
    # Where two names may be one: their kind, the id of the likely slip, and that of the other.
    alike: tuple[str, ...] = field(default=(), compare=False, repr=False)

    @classmethod
    def error(cls, rule: str, message: str, place: Place) -> Self:
        return cls("error", rule, message, place)

    @classmethod
    def warning(cls, rule: str, message: str, place: Place) -> Self:
        return cls("warning", rule, message, place)

    def __str__(self) -> str:
        return f"{self.place}: {self.level} [{self.rule}] {self.message}"


def in_file_order(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Each problem once, in the order in which a person would go through the files."""
    return tuple(
        sorted(
            set(problems),
            key=lambda p: (p.place.file, p.place.sheet, p.place.line, p.level, p.rule, p.message),
        )
    )


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.level == "error" for problem in problems)


class KgError(Exception):
    """The root of every exception that claimgraph raises on purpose."""


class CannotRun(KgError):
    """The work could not be done: a missing path, an unknown name, a full disk. Exit status 2."""


class InvalidData(KgError):
    """The work needs sound data, and `problems` says why this is not. Exit status 1."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = in_file_order(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))
