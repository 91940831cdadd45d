"""Every finding of a corpus, the weightiest first.

A new kind of finding goes in one of two places. `subject_findings` is for what a subject, its
wholes and its parts can settle, and runs again only when one of them has changed. `corpus_findings`
is for what looks further, and runs after every edit.
"""

from collections.abc import Sequence
from dataclasses import replace

from kg.model.corpus import Corpus
from kg.model.findings import Finding
from kg.reason.across_subjects import AcrossSubjects, copies_among, strays_among
from kg.reason.causes.oppositions import disputed_findings, opposed_findings
from kg.reason.decisions import with_decisions
from kg.reason.families import Family, families_of
from kg.reason.figures.confusions import confusion_findings
from kg.reason.figures.consequences import with_consequences, with_disputes_traced
from kg.reason.figures.ledgers import ledgers_of
from kg.reason.figures.piece_findings import piece_findings
from kg.reason.figures.questions import mixed_units
from kg.reason.figures.rivals import Wording, rival_finding
from kg.reason.figures.sole_occasions import on_sole_occasion
from kg.reason.figures.totals import total_findings
from kg.reason.figures.whole_event import period_of
from kg.reason.hints.attaching import with_hints, with_strays
from kg.reason.hints.evidence import Evidence
from kg.reason.memo import Memo
from kg.reason.ranking import ranked, weights_of
from kg.reason.rejections import with_rejections
from kg.reason.sources.copies import Copies
from kg.reason.sources.witnesses import Witnesses
from kg.reason.statements import statement_findings
from kg.reason.subjects import Subjects


def find_all(corpus: Corpus) -> tuple[Finding, ...]:
    """With `agree` included, and the corpus's decisions applied."""
    memo = Memo()
    subjects = Subjects(corpus, memo, Witnesses(corpus))
    copies, strays = copies_among(subjects), strays_among(corpus, subjects, memo)
    return corpus_findings(AcrossSubjects(corpus, subjects, memo, copies, strays))


def subject_findings(family: Family, copies: Copies | None) -> list[Finding]:
    """Without `copies`, which only their wording needs, they are outlines."""
    subject, corpus, measures = family.subject, family.corpus(), family.subject.measures
    # Ledgers take more memory than the claims, so they are kept only where others will read them.
    ledgers = subject.ledgers if family.wholes or family.parts else ledgers_of(subject.counts)
    wording = None
    if copies is not None:
        wording = Wording(subject.witnesses, copies, mixed_units(subject.questions))
    rivals = (
        rival_finding(corpus, question, counts, wording)
        for question, counts in subject.counts.items()
        if counts[1:]
    )
    found = [
        *filter(None, rivals),
        *confusion_findings(corpus, measures, ledgers.values()),
        *total_findings(corpus, measures, ledgers, [w.ledgers for w in family.wholes]),
        *piece_findings(corpus, measures, ledgers, [p.ledgers for p in family.parts]),
        *statement_findings(corpus),
    ]
    is_dated = any(claim.period for claim in corpus.claims)
    if is_dated:
        found = [on_sole_occasion(corpus, finding) for finding in found]
    by_claim = {count.claim.id: count for counts in subject.counts.values() for count in counts}
    found = with_consequences(corpus, measures, found, by_claim)
    if wording:
        found = with_hints(Evidence(corpus, measures, subject.counts), found)
    return [_with_period(corpus, finding) for finding in found] if is_dated else found


def corpus_findings(across: AcrossSubjects, *, as_outlines: bool = False) -> tuple[Finding, ...]:
    """An outline has a finding's id, verdict, sizes, claims and decision; trust none of its words.

    Wording is half of the work, and a list of the first few needs it only for those.
    """
    corpus = across.corpus
    found = [*opposed_findings(corpus), *disputed_findings(corpus)]
    weights = weights_of(found)
    for key, family in families_of(corpus, across.subjects, across.subjects):
        copies = None if as_outlines else across.copies_in(key)
        own = across.memo.call(key, subject_findings, family, copies)
        found += own
        weights |= across.memo.call(key, weights_of, own)
    return tuple(ranked(_in_context(across, with_disputes_traced(found)), weights=weights))


def in_full(
    across: AcrossSubjects, outlines: Sequence[Finding], chosen: Sequence[Finding]
) -> list[Finding]:
    """The findings of some of the outlines."""
    keys = {outline.subject for outline in chosen} & across.subjects.keys()
    worded = {
        finding.id: finding
        for key, family in families_of(across.corpus, across.subjects, keys)
        for finding in subject_findings(family, across.copies_in(key))
    }
    every = _in_context(across, [worded.get(outline.id, outline) for outline in outlines])
    finished = {finding.id: finding for finding in every if finding.id in worded}
    # Those that belong to no subject were never outlines.
    return [finished.get(outline.id, outline) for outline in chosen]


def _in_context(across: AcrossSubjects, found: Sequence[Finding]) -> Sequence[Finding]:
    decided = with_decisions(across.corpus, with_strays(found, across.strays))
    return with_rejections(across.corpus, decided)


def _with_period(corpus: Corpus, finding: Finding) -> Finding:
    """Of parts and their whole, the whole comes last; and it may be another subject's."""
    own = corpus.claim_by_id
    claim = own.get(finding.claims[-1]) or own.get(finding.claims[0])
    if claim and claim.period and not finding.period and period_of(corpus, claim):
        return replace(finding, period=claim.period.text)
    return finding
