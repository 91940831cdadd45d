"""Two sources side by side, the largest difference first."""

from collections import defaultdict
from collections.abc import Sequence

from kg.model.claims import FigureClaim
from kg.model.comparison import Matched, Row, SideBySide, Unmatched
from kg.model.findings import VERDICTS, Question
from kg.reason.analysis import Analysis
from kg.reason.comparing.merges import PossibleMerges
from kg.reason.comparing.rows import subject_rows
from kg.reason.comparing.sides import Side, confusable_measures, places_within, sides_of
from kg.reason.subjects import Subject


def side_by_side(analysis: Analysis, first: str, second: str) -> SideBySide:
    corpus = analysis.corpus
    sides = sides_of(corpus, analysis.subjects, first, second)
    by_subject: dict[str, tuple[dict[Question, Sequence[FigureClaim]], ...]] = defaultdict(
        lambda: ({}, {})
    )
    for place, side in enumerate(sides):
        for question, claims in side.items():
            by_subject[question.subject][place][question] = claims
    inner: dict[str, tuple[list[tuple[Subject, Side]], ...]] = defaultdict(lambda: ([], []))
    for place, (own, other) in enumerate((sides, sides[::-1])):
        for part, whole in sorted(places_within(corpus, own, other).items()):
            inner[whole][place].append((analysis.subjects[part], by_subject[part][place]))
    taken_for = confusable_measures(corpus, *sides)
    matched: list[Matched] = []
    only: tuple[list[Unmatched], list[Unmatched]] = [], []
    for key, (ours, theirs) in by_subject.items():
        given = analysis.subjects[key], ours, theirs, inner[key], taken_for
        both, *alone = analysis.memo.call(f"{first}\n{second}\n{key}", subject_rows, *given)
        matched += both
        for held, rows in zip(only, alone, strict=True):
            held += rows
    for held, answers in zip(
        only, ([m.first for m in matched], [m.second for m in matched]), strict=True
    ):
        added = {row for answer in answers for claim in answer.claims for row in claim.rows}
        held[:] = [row for row in held if row.answer.claims[0].id not in added]

    def reading_order(row: Row) -> tuple[object, ...]:
        q = row.question
        return q.subject, q.party, q.measure, row.years or (), q.period

    matched.sort(key=lambda m: (-m.difference, VERDICTS.index(m.verdict), reading_order(m)))
    return SideBySide(
        first=first,
        second=second,
        matched=tuple(matched),
        only_first=tuple(sorted(only[0], key=reading_order)),
        only_second=tuple(sorted(only[1], key=reading_order)),
        merges=tuple(PossibleMerges(corpus, analysis.subjects, *sides)),
    )
