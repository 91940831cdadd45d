"""Each subject's claims, findings, questions and timelines: nearly all of a large page's data.

They refer to things, sources, claims and findings by id, and not by place as the rest does. So a
subject's text stands for as long as the subject does, whatever is put in before it.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from kg.model.claims import Claim
from kg.model.findings import Finding
from kg.present.explorer.corpus_data import Cite
from kg.present.explorer.numbering import Entry, Numbering
from kg.present.explorer.packing import Packed, packed
from kg.present.explorer.subject_entries import claim_entry, finding_entry, question_entry
from kg.present.explorer.time_data import timeline_entry
from kg.reason.analysis import Analysis
from kg.reason.figures.summaries import Material, summarise
from kg.reason.figures.timelines import timelines
from kg.reason.memo import batches
from kg.reason.subjects import Subject

_SUBJECTS_IN_A_BATCH = 16


class _Batch(NamedTuple):
    data: Packed
    claims: Sequence[str]
    findings: Sequence[str]


def subject_data(analysis: Analysis, numbers: Numbering, cite: Cite) -> tuple[Entry, list[Packed]]:
    """The place of each claim and finding, in the order in which the batches hold them."""
    claims, findings = analysis.corpus.claim_by_id, defaultdict(list)
    for finding in analysis.findings:
        findings[claims[finding.claims[0]].subject].append(finding)
    material = analysis.summary_material(analysis.subjects)
    made = [
        analysis.memo.call(keys[0], _batch, [(material[key], findings[key]) for key in keys], cite)
        for keys in batches(list(material), _SUBJECTS_IN_A_BATCH)
    ]
    places = {
        "claimPlaces": numbers.claims.of_each(chain.from_iterable(b.claims for b in made)),
        "findingPlaces": numbers.findings.of_each(chain.from_iterable(b.findings for b in made)),
    }
    return places, [batch.data for batch in made]


def _batch(subjects: Sequence[tuple[Material, Sequence[Finding]]], cite: Cite) -> _Batch:
    """Each subject comes with the findings that are listed under it."""
    data = packed([_subject(material, findings, cite) for material, findings in subjects])
    claims = [claim.id for material, _ in subjects for claim in _claims_of(material.subject)]
    return _Batch(data, claims, [finding.id for _, findings in subjects for finding in findings])


def _subject(material: Material, findings: Sequence[Finding], cite: Cite) -> Entry:
    subject, summaries = material.subject, summarise(material, in_brief=True)
    by_id = {finding.id: finding for finding in material.findings}
    return {
        "claims": [claim_entry(subject.corpus, claim, cite) for claim in _claims_of(subject)],
        "findings": list(map(finding_entry, findings)),
        "questions": [question_entry(subject, summary) for summary in summaries],
        "timelines": list(map(timeline_entry, timelines(subject, summaries, by_id))),
    }


def _claims_of(subject: Subject) -> Sequence[Claim]:
    return (*subject.corpus.claims, *subject.corpus.sums)
