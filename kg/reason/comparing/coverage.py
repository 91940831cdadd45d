"""How much of a corpus was compared at all, so that no findings is not taken for agreement."""

from collections.abc import Container
from operator import attrgetter

from kg.model.claims import FigureClaim
from kg.model.wording import counted, shell_command
from kg.reason.analysis import Analysis
from kg.reason.compared import compared_in
from kg.reason.comparing.merges import PossibleMerges
from kg.reason.comparing.sides import pairs_worth_comparing, sides_of
from kg.reason.figures.series import current_counts

# Under this share of the claims, it is said even where there are findings.
_VERY_LITTLE = 0.05
_MOST_PAIRS = 6
_MOST_MERGES = 5


def coverage_notes(analysis: Analysis, wanted: Container[str], *, has_findings: bool) -> list[str]:
    """`wanted` holds the ids of the claims in question."""
    total = sum(map(wanted.__contains__, map(attrgetter("id"), analysis.corpus.claims)))
    met = sum(map(wanted.__contains__, analysis.compared.met_another))
    if not total or (has_findings and met >= _VERY_LITTLE * total):
        return []
    if met == total:
        return _revisions(analysis, wanted)
    others = f"{met:,} of {counted(total, 'claim')} met another on the same question"
    if 2 * met >= total:
        return [f"{others}; the rest were not compared."]
    nothing = "Nothing was compared: no two claims give an answer to the same question."
    return [f"Little was compared: only {others}." if met else nothing, *_offers(analysis, wanted)]


def is_plainly_enough(analysis: Analysis) -> bool:
    """Whether a corpus with findings needs no note, by its rival figures alone."""
    met = sum(len(part.met_another) for part in analysis.subjects.in_batches(compared_in))
    return met >= _VERY_LITTLE * len(analysis.corpus.claims)


def _revisions(analysis: Analysis, wanted: Container[str]) -> list[str]:
    """Figures that met may yet have had no rival, where one is a later count of the other."""
    overtaken = sum(
        len(counts) - len(current_counts(counts))
        for subject in analysis.subjects.values()
        for counts in subject.counts.values()
        if counts[1:] and counts[0].claim.id in wanted
    )
    earlier = counted(overtaken, "figure was", "figures were")
    why = "overtaken by a later count, and not compared with it: `kg show` has each series."
    return [f"{earlier} {why}"] if overtaken else []


def _offers(analysis: Analysis, wanted: Container[str]) -> list[str]:
    corpus, subjects = analysis.corpus, analysis.subjects
    figures = (c for c in corpus.claims if isinstance(c, FigureClaim) and c.id in wanted)
    named = {name for claim in figures for name in (claim.subject, claim.party, claim.measure)}
    pairs, offers = pairs_worth_comparing(subjects)[:_MOST_PAIRS], {}
    for pair in pairs:
        for merge in PossibleMerges(corpus, subjects, *sides_of(corpus, subjects, *pair)):
            if merge.first in named or merge.second in named:
                one, other = (
                    corpus.declarations(merge.kind)[m] for m in (merge.first, merge.second)
                )
                offers[merge.command] = (
                    f"{one.label} and {other.label} may be one {merge.kind}: {merge.because}."
                    f" If so, run: {merge.command}"
                )
    notes = list(offers.values())[:_MOST_MERGES]
    if pairs:
        sources = (corpus.source_names.reference(corpus.sources[source]) for source in pairs[0])
        notes.append(f"To see what keeps two sources apart: {shell_command('compare', *sources)}")
    return notes
