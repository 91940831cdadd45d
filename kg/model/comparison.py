"""Two sources side by side."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from kg.model.claims import FigureClaim
from kg.model.declarations import NameKind
from kg.model.findings import Question, Verdict

# Why a figure has nothing to be compared with.
Obstacle = Literal["subject", "party", "measure", "period", "kind", "unit", "no number", "unknown"]
OBSTACLES: dict[Obstacle, str] = {
    "subject": "the other has nothing on the subject",
    "party": "the other has nothing for that party",
    "measure": "the other does not give that measure there",
    "period": "the other has no figure for that period or date",
    "kind": "the other counts another part, or on another basis",
    "unit": "the other gives it in another unit",
    "no number": "it has no number that can be compared",
    "unknown": "the other gives no number for it",
}


@dataclass(frozen=True, slots=True)
class Answer:
    """What one source gives for a question: usually one figure."""

    claims: tuple[FigureClaim, ...]
    # As stated, with no tolerance. An open end is None.
    low: Decimal | None
    high: Decimal | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Row:
    question: Question
    # In words: "1902", "as of 3 May 2020", or "" for the whole event.
    period: str
    # The first and last year that it touches, where any date is known.
    years: tuple[int, int] | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Matched(Row):
    first: Answer
    second: Answer
    # Between their nearest stated ends: 0 where they meet.
    difference: Decimal
    verdict: Verdict

    @property
    def measures(self) -> list[str]:
        """Two, where one source's "killed" stands beside the other's "dead"."""
        return list(dict.fromkeys(side.claims[0].measure for side in (self.first, self.second)))


@dataclass(frozen=True, slots=True, kw_only=True)
class Unmatched(Row):
    answer: Answer
    obstacle: Obstacle

    @property
    def measures(self) -> list[str]:
        return [self.question.measure]


@dataclass(frozen=True, slots=True)
class PossibleMerge:
    """`first` and `second` are the ids under which each source has it."""

    kind: NameKind
    first: str
    second: str
    because: str
    command: str


@dataclass(frozen=True, slots=True, kw_only=True)
class SideBySide:
    first: str
    second: str
    matched: tuple[Matched, ...]
    only_first: tuple[Unmatched, ...]
    only_second: tuple[Unmatched, ...]
    merges: tuple[PossibleMerge, ...]
