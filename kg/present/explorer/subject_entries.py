"""A claim, a finding and a question as the page's scripts read them (scripts/types/data.d.ts).

A large page holds a great many, so they are structs, and not dictionaries as the rest are.
"""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from kg.model.camps import Camp
from kg.model.claims import Claim, Credit, FigureClaim
from kg.model.corpus import Corpus
from kg.model.declarations import Decision
from kg.model.describe import claim_sentence, figure_with_unit
from kg.model.estimates import QuestionSummary
from kg.model.figures import Figure, json_number
from kg.model.findings import Finding
from kg.model.hints import Hint
from kg.model.sums import working
from kg.present.explorer.corpus_data import Cite, topics_of
from kg.present.explorer.numbering import Entry, bounds, entry, support_entry
from kg.reason.subjects import Subject


class _Sparse(Struct, omit_defaults=True, rename="camel", gc=False):
    """A field that holds its default is left out."""


class _Claim(_Sparse):
    id: str
    kind: str
    text: str
    things: Sequence[str]
    source: str = ""
    credits: Sequence[Entry] = ()
    confidence: float | None = None
    confidence_text: str = ""
    inherited: bool = False
    because: str = ""
    hedge: str = ""
    locator: str = ""
    citation: str = ""
    quote: str = ""
    note: str = ""
    as_of: str = ""
    includes: Sequence[str] = ()
    excludes: Sequence[str] = ()
    disputes: Sequence[str] = ()
    supports: Sequence[str] = ()
    drafted_by: str = ""
    imported: str = ""
    figure: Entry | None = None
    party: str = ""
    working: str = ""
    rows: Sequence[str] = ()


class _Camp(_Sparse):
    figure: str
    claims: Sequence[str]
    witnesses: int
    copies: Sequence[Entry] = ()
    is_wide: bool = False


class _Finding(_Sparse):
    id: str
    verdict: str
    severity: str | None = None
    title: str = ""
    subject: str = ""
    claims: Sequence[str] = ()
    explanation: str = ""
    period: str = ""
    difference: float | None = None
    camps: Sequence[_Camp] = ()
    hints: Sequence[Hint] = ()
    rejected: Sequence[str] = ()
    follows_from: Sequence[str] = ()
    status: str = ""
    reopened_because: str = ""
    decision: Entry | None = None


class _Estimate(_Sparse):
    claim: str
    compared: Sequence[float | None] | None = None
    revised: bool = False
    converted: Entry | None = None


class _Question(_Sparse):
    subject: str = ""
    party: str = ""
    measure: str = ""
    title: str = ""
    unit: str = ""
    # Such as strength, which would dwarf the losses on an axis shared with them.
    is_ceiling: bool = False
    estimates: Sequence[_Estimate] = ()
    best: Sequence[str] = ()
    best_figure: str = ""
    hints: Sequence[Hint] = ()
    best_because: str = ""
    support: Entry | None = None
    findings: Sequence[str] = ()
    notes: Sequence[str] = ()


def claim_entry(corpus: Corpus, claim: Claim, cite: Cite) -> _Claim:
    confidence = corpus.confidence_in(claim.confidence, claim.source)
    found = _Claim(claim.id, claim.kind, claim_sentence(corpus, claim), topics_of(corpus, claim))
    found.source, found.locator = claim.source, claim.locator
    found.confidence, found.confidence_text = json_number(confidence.value), confidence.text
    found.inherited, found.because = confidence.basis == "source", claim.because
    found.hedge, found.quote, found.note = claim.hedge, claim.quote, claim.note
    found.includes, found.excludes = claim.includes, claim.excludes
    found.disputes, found.supports = claim.disputes, claim.supports
    found.drafted_by = claim.drafted_by
    if claim.credits:
        found.credits = list(map(_credit, claim.credits))
    if claim.locator or claim.credits:
        found.citation = cite(claim.source, claim.locator, claim.credits)
    if claim.as_of:
        found.as_of = claim.as_of.text
    if claim.from_file or claim.from_row or claim.from_column:
        imported = (claim.from_file, claim.from_row and f"row {claim.from_row}", claim.from_column)
        found.imported = ", ".join(filter(None, imported))
    if isinstance(claim, FigureClaim):
        found.figure = _figure(claim.value, figure_with_unit(corpus, claim))
        found.party = claim.party
        if claim.rows:
            found.working, found.rows = working(claim.value), claim.rows
    return found


def _credit(credit: Credit) -> Entry:
    return entry(source=credit.source, locator=credit.locator)


@lru_cache(maxsize=16384)
def _figure(figure: Figure, text: str = "") -> Entry:
    return entry(
        text=text or figure.text,
        kind=figure.kind,
        low=json_number(figure.low),
        high=json_number(figure.high),
        best=json_number(figure.best),
        hedged=figure.hedged,
        openTop=figure.open_top,
        warning=figure.warning,
    )


def finding_entry(finding: Finding) -> _Finding:
    return _Finding(
        id=finding.id,
        verdict=finding.verdict,
        severity=finding.severity,
        title=finding.title,
        subject=finding.subject,
        claims=finding.claims,
        explanation=finding.explanation,
        period=finding.period,
        difference=json_number(finding.stated_difference),
        camps=tuple(map(_camp, finding.camps)) if finding.gap else (),
        hints=finding.hints,
        rejected=finding.rejected,
        follows_from=finding.follows_from,
        status=finding.status,
        reopened_because=finding.reopened_because,
        decision=_decision(finding, finding.decision) if finding.decision else None,
    )


def _decision(finding: Finding, decision: Decision) -> Entry:
    return entry(
        ruling=decision.ruling,
        prefer=finding.preferred or decision.prefer,
        because=decision.because,
        by=decision.by,
        date=decision.date,
    )


def _camp(camp: Camp) -> _Camp:
    copies = [{"sources": group} for group in camp.copies] if camp.copies else ()
    return _Camp(camp.figure, camp.claims, camp.witnesses, copies, camp.is_wide)


def question_entry(subject: Subject, summary: QuestionSummary) -> _Question:
    question = summary.question
    return _Question(
        subject=question.subject,
        party=question.party,
        measure=subject.corpus.measure_label(question.measure),
        title=summary.title,
        unit=question.unit,
        is_ceiling=subject.measures.is_limit(question.measure),
        estimates=[
            _Estimate(
                e.claim,
                bounds(e.compared),
                e.revised,
                _figure(e.converted) if e.converted else None,
            )
            for e in summary.estimates
        ],
        best=summary.best,
        best_figure=summary.best_figure if len(summary.estimates) > 1 else "",
        hints=summary.hints,
        best_because=summary.best_because,
        support=support_entry(summary.support),
        findings=summary.findings,
        notes=summary.notes,
    )
