"""Stable hashes. Ids and decisions in users' files depend on them, so they must never change."""

import hashlib
from dataclasses import replace

from kg.model.claims import CausalClaim, Claim, FigureClaim
from kg.model.names import fold
from kg.model.periods import Period


def short_hash(*parts: str, length: int = 12) -> str:
    joined = "\x1f".join(parts).encode("utf-8", "surrogatepass")
    return hashlib.sha256(joined).hexdigest()[:length]


def period_key(period: Period | None) -> str:
    """The same text for two spellings of one period."""
    if period is None:
        return ""
    if period.start is None or period.end is None:
        return fold(period.text)
    return f"{'~' if period.circa else ''}{period.start.iso()}/{period.end.iso()}"


def fingerprint(claim: Claim) -> str:
    """What a claim asserts under its own names, which no merge changes."""
    return assertion(claim.unmerged or claim)


def as_basically_read(claim: Claim) -> Claim:
    """The claim that its id is a hash of: under its own names, and by the basic reading."""
    written = claim.unmerged or claim
    if isinstance(written, FigureClaim) and written.value.basic:
        return replace(written, value=written.value.basic)
    return written


def assertion(claim: Claim) -> str:
    """A hash of the source and what it asserts; never of the confidence, notes or place."""
    asserted: tuple[str, ...]
    if isinstance(claim, FigureClaim):
        value = claim.value
        # 9,000 and 9000 are one assertion; words that give no bounds speak for themselves.
        if value.low is None and value.high is None:
            figure = fold(value.text)
        else:
            bounds = f"{value.low!s}|{value.high!s}|{value.hedged}|{value.open_top}"
            figure = f"{bounds}|{value.unit}|{value.per}"
        # The middle of a range, as in 410 ± 50, says nothing that its ends do not.
        if value.best is not None and 2 * value.best != (value.low or 0) + (value.high or 0):
            figure += f"|{value.best}"
        asserted = (fold(claim.party), fold(claim.measure), value.kind, figure)
        # Each is hashed only where it is used, so that other claims keep their ids.
        # A part that the value itself names was never hashed.
        asserted += (f"part:{fold(claim.part)}",) if claim.part not in ("", value.part) else ()
        asserted += ("summed",) if claim.summed else ()
    elif isinstance(claim, CausalClaim):
        asserted = (fold(claim.cause), fold(claim.effect), claim.direction, fold(claim.when))
    else:
        stated_object = period_key(claim.date) or fold(claim.object)
        asserted = (fold(claim.predicate), stated_object, str(claim.negated))
    return short_hash(
        claim.kind,
        fold(claim.source),
        fold(claim.subject),
        *asserted,
        claim.basis,
        claim.unit and fold(claim.unit),
        period_key(claim.period) if claim.period else "",
        period_key(claim.as_of) if claim.as_of else "",
        "|".join(sorted(map(fold, claim.includes))) if claim.includes else "",
        "|".join(sorted(map(fold, claim.excludes))) if claim.excludes else "",
    )
