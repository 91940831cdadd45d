"""What the engine concluded, as the page's data. The page shows these and works out none."""

from kg.model.corpus import Corpus
from kg.model.estimates import RatioEstimate
from kg.model.support import LikelyCopy, SourceProfile
from kg.present.explorer.factor_data import causal_data
from kg.present.explorer.numbering import Entry, Numbering, bounds, entry
from kg.reason.analysis import Analysis
from kg.reason.comparing.coverage import coverage_notes, is_plainly_enough
from kg.reason.figures.ratios import ratio_words


def analysis_data(analysis: Analysis, numbers: Numbering) -> Entry:
    corpus = analysis.corpus
    copies = {copy for profile in analysis.source_profiles for copy in profile.likely_copies}
    ranks = {copy: rank for rank, copy in enumerate(sorted(copies, key=LikelyCopy.rank), 1)}
    return {
        "coverage": _coverage(analysis),
        "renamed": _former_ids(analysis),
        "ratios": [_ratio(corpus, estimate, numbers) for estimate in analysis.ratios],
        **causal_data(analysis, numbers),
        "profiles": [_profile(profile, ranks, numbers) for profile in analysis.source_profiles],
    }


def _coverage(analysis: Analysis) -> str:
    disagree = any(finding.verdict != "agree" for finding in analysis.findings)
    if disagree and is_plainly_enough(analysis):
        return ""
    # The rest of the notes offer commands.
    return "".join(coverage_notes(analysis, analysis.corpus.claim_by_id, has_findings=disagree)[:1])


def _former_ids(analysis: Analysis) -> list[Entry]:
    """So that an address made before a merge opens what it has become."""
    return [
        {"kind": kind, "formerId": former, "id": present}
        for kind in ("thing", "source", "claim", "finding")
        for former, present in sorted(analysis.former_ids[kind].items())
        if former != present
    ]


def _ratio(corpus: Corpus, estimate: RatioEstimate, numbers: Numbering) -> Entry:
    return entry(
        name=corpus.ratios[estimate.ratio].label,
        note=corpus.ratios[estimate.ratio].note,
        subject=numbers.things.of(estimate.subject),
        source=numbers.sources.of(estimate.source),
        claims=numbers.claims.of_all(estimate.claims),
        text=ratio_words(estimate.stated),
        stated=bounds(estimate.stated),
        working=estimate.working,
        fits=[{"claim": numbers.claims.of(claim), "fits": fits} for claim, fits in estimate.fits],
    )


def _profile(profile: SourceProfile, ranks: dict[LikelyCopy, int], numbers: Numbering) -> Entry:
    return entry(
        source=numbers.sources.of(profile.source),
        claims=profile.claims,
        credited=profile.credited,
        alone=profile.alone,
        higher=profile.higher,
        level=profile.level,
        lower=profile.lower,
        runs=profile.runs,
        cycle=numbers.sources.of_all(profile.cycle),
        copies=[
            entry(
                sources=numbers.sources.of_all(s for s in copy.sources if s != profile.source),
                identical=copy.identical,
                compared=copy.compared,
                rank=ranks[copy],
            )
            for copy in profile.likely_copies
        ],
    )
