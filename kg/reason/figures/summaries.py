"""For each question, the span of its estimates and the best supported one. Never an average."""

from collections.abc import Iterable, Sequence, Set
from operator import attrgetter
from typing import NamedTuple

from kg.model.claims import FigureClaim
from kg.model.estimates import Estimate, QuestionSummary
from kg.model.figures import Interval
from kg.model.findings import Finding, Question
from kg.model.hints import Hint
from kg.model.values import changed, quick
from kg.model.wording import counted, listed
from kg.reason.figures.best_supported import Best, best_supported
from kg.reason.figures.camps import by_figure, camps_of, common_figure
from kg.reason.figures.intervals import ComparedFigure, by_size, hull, stated
from kg.reason.figures.questions import mixed_units, question_title
from kg.reason.figures.series import current_counts
from kg.reason.sources.copies import Copies
from kg.reason.subjects import Subject

_NONE = frozenset[str]()
_id, _measure, _rejected, _decision = map(attrgetter, ("id", "measure", "rejected", "decision"))
_claim_id, _with_bounds = attrgetter("claim.id"), attrgetter("claim", "bounds")


class Material(NamedTuple):
    """All that a subject's summaries are made from. The findings and hints are those on it."""

    subject: Subject
    findings: Sequence[Finding]
    hints: Sequence[Hint]
    copies: Copies


def summarise(material: Material, *, in_brief: bool = False) -> tuple[QuestionSummary, ...]:
    """Party by party, with each part before its total. `in_brief` leaves out spans and camps."""
    subject, findings, hints, copies = material
    questions = subject.questions
    related: dict[Question, list[Finding]] = {question: [] for question in questions}
    on_claim = {claim.id: related[asked] for asked, claims in questions.items() for claim in claims}
    for finding in findings:
        for held in map(on_claim.get, finding.claims):
            if held is not None and not (held and held[-1] is finding):
                held.append(finding)
    units, places = mixed_units(questions), subject.measures.built_in_places
    summaries = []
    for asked in sorted(questions, key=lambda q: (q.party, places.get(q.measure, len(places)), q)):
        summary = _summary(subject, copies, asked, related[asked], units.get(asked, ""))
        if hints and (own := [h for h in hints if any(c.id in h.claims for c in questions[asked])]):
            summary = changed(summary, hints=tuple(own))
        summaries.append(summary if in_brief else _in_full(material, summary, related[asked]))
    return tuple(summaries)


def _summary(
    subject: Subject,
    copies: Copies,
    question: Question,
    findings: Sequence[Finding],
    units: str,
) -> QuestionSummary:
    corpus, claims, counts = subject.corpus, subject.questions[question], subject.counts[question]
    standing = eligible = current_counts(counts)
    revised = _ids(counts) - _ids(standing) if standing is not counts else _NONE
    if rejected := _NONE.union(*map(_rejected, findings)):
        eligible = [count for count in standing if count.claim.id not in rejected]
    best = _decided(standing, findings) if any(map(_decision, findings)) else None
    best = best or (
        Best((), "The curator has rejected every figure here.")
        if standing and not eligible
        else best_supported(corpus, eligible, subject.witnesses, copies)
    )
    notes = []
    if units:
        notes.append(f"This question has mixed units ({units}), which are not compared.")
    if revised:
        earlier = counted(len(revised), "earlier figure")
        notes.append(f"A series over time: each source's latest stands, and revises {earlier}.")
    if not all(map(_measure, findings)) and (doubts := _misfits_of(best.counts, findings)):
        notes.append(f"The leading figure does not fit those for other measures: see {doubts}.")
    if (
        question.period
        and claims[0].period
        and claims[0].period.days
        and not corpus.dates_of(question.subject)
        and question._replace(period="") in subject.questions
    ):
        notes.append("The subject has no declared dates, so this period is not taken as its whole.")
    title = question_title(corpus, claims[0])
    return quick(QuestionSummary)(
        question=question,
        title=f"{title}, in {question.unit}" if units and question.unit else title,
        estimates=_estimates(claims, counts, revised, rejected),
        span=None,
        best=tuple(map(_claim_id, best.counts)),
        best_figure=common_figure(corpus, by_figure(best.counts)) if best.counts else "",
        best_because=best.because,
        support=subject.witnesses.support(claims),
        findings=tuple(map(_id, findings)),
        notes=tuple(notes),
    )


def _estimates(
    claims: Sequence[FigureClaim],
    counts: Sequence[ComparedFigure],
    revised: Set[str],
    rejected: Set[str],
) -> tuple[Estimate, ...]:
    """From the lowest, and then those that cannot be compared."""
    rising: list[tuple[FigureClaim, Interval | None]]
    rising = list(map(_with_bounds, sorted(counts, key=by_size)))
    if len(counts) < len(claims):
        compared = _ids(counts)
        rising += [(claim, None) for claim in claims if claim.id not in compared]
    estimate = quick(Estimate)
    return tuple(
        [
            estimate(
                claim=claim.id,
                compared=bounds,
                revised=claim.id in revised,
                rejected=claim.id in rejected,
                converted=claim.value if claim.value.converted else None,
            )
            for claim, bounds in rising
        ]
    )


def _in_full(
    material: Material, summary: QuestionSummary, findings: Sequence[Finding]
) -> QuestionSummary:
    subject, question = material.subject, summary.question
    bounds = [given for claim in subject.questions[question] if (given := stated(claim.value))]
    is_series = any(estimate.revised for estimate in summary.estimates)
    camps = () if is_series else next((f.camps for f in findings if f.camps), ())
    if not camps and (standing := current_counts(subject.counts[question])):
        camps = camps_of(subject.corpus, standing, subject.witnesses, material.copies)
    return changed(summary, span=hull(bounds) if bounds else None, camps=camps)


def _ids(counts: Iterable[ComparedFigure]) -> frozenset[str]:
    return frozenset(map(_claim_id, counts))


def _misfits_of(counts: Sequence[ComparedFigure], findings: Sequence[Finding]) -> str:
    """Unsettled findings across measures, which a count of witnesses alone would hide."""
    ids = _ids(counts)
    misfits = [
        finding.id
        for finding in findings
        if finding.verdict in ("arithmetic", "conflict")
        and not (finding.measure or finding.status == "settled" or ids.isdisjoint(finding.claims))
    ]
    return listed(misfits, most=3)


def _decided(counts: Sequence[ComparedFigure], findings: Sequence[Finding]) -> Best | None:
    """A decision on the question itself comes before one on a sum that it is part of."""
    settled = [finding for finding in findings if finding.status == "settled"]
    for finding in sorted(settled, key=lambda finding: finding.relation != "one measure"):
        if finding.decision:
            reason = f": {finding.decision.because}" if finding.decision.because else "."
            if preferred := [count for count in counts if count.claim.id == finding.preferred]:
                return Best(preferred, f"The curator prefers it{reason}")
            if finding.relation == "one measure" and not finding.preferred:
                return Best((), f"The curator lets the rival figures stand{reason}")
    return None
