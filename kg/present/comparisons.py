"""Two sources side by side, in words and as JSON, for the terminal, Python and the page."""

from collections import Counter
from typing import Any

from kg.model.comparison import (
    OBSTACLES,
    Answer,
    Matched,
    PossibleMerge,
    SideBySide,
    Unmatched,
)
from kg.model.corpus import Corpus
from kg.model.describe import figure_with_unit
from kg.model.figures import json_number
from kg.model.findings import VERDICTS
from kg.model.sums import working
from kg.model.wording import counted, listed


def answer_text(corpus: Corpus, answer: Answer) -> str:
    return "; ".join(dict.fromkeys(figure_with_unit(corpus, claim) for claim in answer.claims))


def answer_working(answer: Answer) -> str:
    return "; ".join(filter(None, (working(claim.value) for claim in answer.claims)))


def measure_text(corpus: Corpus, row: Matched | Unmatched) -> str:
    """With whatever else sets the question apart: "dead (children only, planned)"."""
    claim = (row.first if isinstance(row, Matched) else row.answer).claims[0]
    words = [claim.part and f"{claim.part} only", "" if claim.basis == "actual" else claim.basis]
    label, apart = _measure_label(corpus, row), ", ".join(filter(None, words))
    return f"{label} ({apart})" if apart else label


def merge_labels(corpus: Corpus, merge: PossibleMerge) -> list[str]:
    return [corpus.declarations(merge.kind)[held].label for held in (merge.first, merge.second)]


def summary(corpus: Corpus, sides: SideBySide) -> str:
    first, second = map(corpus.source_label, (sides.first, sides.second))
    verdicts = Counter(row.verdict for row in sides.matched)
    tally = listed(f"{verdicts[v]:,} {v}" for v in VERDICTS if verdicts[v])
    both = f"Both answer {counted(len(sides.matched), 'question')}: {tally}."
    nothing = "Nothing was compared: they answer no question in common."
    return (
        f"{both if sides.matched else nothing} Not compared:"
        f" {counted(len(sides.only_first), 'figure')} of {first},"
        f" and {len(sides.only_second):,} of {second}."
    )


def not_compared(sides: SideBySide) -> list[tuple[str, int, int]]:
    """Each reason, with how many figures of the first and of the second it keeps out."""
    first, second = (Counter(r.obstacle for r in o) for o in (sides.only_first, sides.only_second))
    return [
        (why, first[key], second[key])
        for key, why in OBSTACLES.items()
        if first[key] or second[key]
    ]


def comparison_json(corpus: Corpus, sides: SideBySide) -> dict[str, Any]:
    return {
        "matched": [matched_json(corpus, row) for row in sides.matched],
        "only_first": [unmatched_json(corpus, row) for row in sides.only_first],
        "only_second": [unmatched_json(corpus, row) for row in sides.only_second],
        "possible_names": [merge_labels(corpus, merge) for merge in sides.merges],
        "merges": [merge_json(corpus, merge) for merge in sides.merges],
        "not_compared": [
            {"reason": why, "first": first, "second": second}
            for why, first, second in not_compared(sides)
        ],
    }


def matched_json(corpus: Corpus, row: Matched) -> dict[str, Any]:
    return {
        **_asked(corpus, row, row.first),
        "first": _bounds(row.first),
        "second": _bounds(row.second),
        "difference": json_number(row.difference),
        "verdict": row.verdict,
        **_said(corpus, row.first, "first_"),
        **_said(corpus, row.second, "second_"),
    }


def unmatched_json(corpus: Corpus, row: Unmatched) -> dict[str, Any]:
    return {
        **_asked(corpus, row, row.answer),
        "value": _bounds(row.answer),
        **_said(corpus, row.answer, ""),
        "reason": OBSTACLES[row.obstacle],
    }


def merge_json(corpus: Corpus, merge: PossibleMerge) -> dict[str, Any]:
    first, second = merge_labels(corpus, merge)
    return {
        "kind": merge.kind,
        "first": first,
        "second": second,
        "because": merge.because,
        "command": merge.command,
    }


def claims_behind(corpus: Corpus, answer: Answer) -> list[str]:
    return corpus.written(row for claim in answer.claims for row in claim.rows or [claim.id])


def _measure_label(corpus: Corpus, row: Matched | Unmatched) -> str:
    return " against ".join(map(corpus.measure_label, row.measures))


def _asked(corpus: Corpus, row: Matched | Unmatched, answer: Answer) -> dict[str, Any]:
    question = row.question
    return {
        "subject": corpus.thing_label(question.subject),
        "party": corpus.thing_label(question.party) or None,
        "measure": _measure_label(corpus, row),
        "period": row.period or None,
        "part": answer.claims[0].part or None,
        "basis": question.basis,
        "unit": question.unit or None,
    }


def _bounds(answer: Answer) -> dict[str, Any]:
    return {"low": json_number(answer.low), "high": json_number(answer.high)}


def _said(corpus: Corpus, answer: Answer, prefix: str) -> dict[str, Any]:
    return {
        f"{prefix}text": answer_text(corpus, answer),
        f"{prefix}working": answer_working(answer) or None,
        f"{prefix}claims": claims_behind(corpus, answer),
    }
