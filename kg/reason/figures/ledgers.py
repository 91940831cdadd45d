"""The figures on one subject and party, measure by measure: everyone's, and each source's own."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from kg.model.findings import Question
from kg.model.identity import period_key
from kg.reason.figures.intervals import ComparedFigure, alike, by_high, by_low
from kg.reason.figures.questions import frame_of
from kg.reason.figures.series import authorities, current_counts


class Choices:
    """The figures on offer for one question. `lowest` and `highest` are each one figure."""

    def __init__(self, counts: Sequence[ComparedFigure]) -> None:
        self.counts = counts
        self.low: Decimal = counts[0].low
        self.high: Decimal = counts[0].high
        if len(counts) > 1:
            self.low, self.high = min(map(by_low, counts)), max(map(by_high, counts))

    @cached_property
    def lowest(self) -> Sequence[ComparedFigure]:
        return alike(min(self.counts, key=by_low), self.counts)

    @cached_property
    def highest(self) -> Sequence[ComparedFigure]:
        return alike(max(self.counts, key=by_high), self.counts)


class Account(NamedTuple):
    """Figures that must fit one another: one source's, of one date, on one authority or none."""

    source: str
    as_of: str
    authority: str


Sheet = Mapping[str, Choices]


class Ledger:
    def __init__(self, frame: Question) -> None:
        self.frame = frame
        self.counts: dict[str, Sequence[ComparedFigure]] = {}

    @cached_property
    def everyone(self) -> Sheet:
        """The figures that have not been revised."""
        return {measure: Choices(current_counts(counts)) for measure, counts in self.counts.items()}

    @cached_property
    def accounts(self) -> Mapping[Account, Sheet]:
        """An authority's sheet is filled out with what the source says in its own voice."""
        grouped: dict[tuple[str, str, str], dict[str, list[ComparedFigure]]] = defaultdict(dict)
        for measure, counts in self.counts.items():
            for count in counts:
                claim = count.claim
                as_of = period_key(claim.as_of) if claim.as_of else ""
                for authority in authorities(claim) if claim.credits else ("",):
                    grouped[claim.source, as_of, authority].setdefault(measure, []).append(count)
        sheets: dict[Account, Sheet] = {}
        # A source's own voice sorts before its authorities.
        for key in sorted(grouped):
            own_voice = sheets.get(Account(*key[:2], ""), {}) if key[2] else {}
            given = {measure: Choices(counts) for measure, counts in grouped[key].items()}
            sheets[Account._make(key)] = {**own_voice, **given} if own_voice else given
        return sheets

    def sheet_of(self, account: Account) -> Sheet:
        if (sheet := self.accounts.get(account)) or not account.authority:
            return sheet or {}
        return self.accounts.get(account._replace(authority=""), {})


def ledgers_of(counts: Mapping[Question, Sequence[ComparedFigure]]) -> dict[Question, Ledger]:
    """By frame: a question without its measure."""
    ledgers: dict[Question, Ledger] = {}
    for question, answers in counts.items():
        if answers:
            frame = frame_of(question)
            if frame not in ledgers:
                ledgers[frame] = Ledger(frame)
            ledgers[frame].counts[question.measure] = answers
    return ledgers
