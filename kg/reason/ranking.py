"""The orders in which findings are listed."""

from collections.abc import Iterable, Mapping
from decimal import Decimal

from kg.model.findings import SEVERITIES, VERDICTS, Finding, Order
from kg.reason.figures.intervals import ZERO

Weights = Mapping[str, float]
# Arithmetic and conflict share first place, so that a sum out by one leads no list.
_TIERS = {verdict: max(at, VERDICTS.index("conflict")) for at, verdict in enumerate(VERDICTS)}


def ranked(
    findings: Iterable[Finding], order: Order = "weight", weights: Weights | None = None
) -> list[Finding]:
    """`weights` are those of all the findings, if they are at hand."""
    if order == "ratio":
        return sorted(findings, key=_by_ratio)
    if order == "difference":
        return sorted(findings, key=lambda f: (-(f.stated_difference or ZERO), _by_ratio(f)))
    # One stable sort for each kind of key, the least first: tuples of numbers compare slowly.
    listed = sorted(findings, key=lambda f: (bool(f.follows_from), f.title, f.id))
    known = weights_of(listed) if weights is None else weights

    def by_weight(finding: Finding) -> float:
        # A gap that only follows from others is read after the heaviest of them.
        own, causes = known[finding.id], finding.follows_from
        return min(own, max([known.get(cause, own) for cause in causes])) if causes else own

    listed.sort(key=by_weight, reverse=True)
    listed.sort(key=lambda f: 2 * _TIERS[f.verdict] + (f.status == "settled"))
    return listed


def weights_of(findings: Iterable[Finding]) -> dict[str, float]:
    return {finding.id: float(weight(finding)) for finding in findings}


def weight(finding: Finding) -> Decimal:
    """The difference, times the share of the higher figure that it makes up.

    So 0 against 13 weighs 13, as does 100,000 against 101,150, and 7,001 against 10,001 weighs 900.
    """
    if not (finding.gap and finding.difference):
        return ZERO
    return finding.difference * (1 - 1 / finding.gap)


def _by_ratio(finding: Finding) -> tuple[object, ...]:
    # Every zero against more has the same infinite gap, yet 0 against 3 is no 0 against 3,000.
    size = finding.gap if finding.gap and finding.gap.is_finite() else finding.difference
    return (
        _TIERS[finding.verdict],
        -SEVERITIES.index(finding.severity) if finding.severity else 1,
        finding.status == "settled",
        bool(finding.follows_from),
        VERDICTS.index(finding.verdict),
        -(size or ZERO),
        finding.title,
        finding.id,
    )
