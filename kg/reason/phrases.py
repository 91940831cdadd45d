"""The wording that explanations share: a figure with its sources, and the size of a gap."""

from collections.abc import Iterable, Sequence
from decimal import ROUND_DOWN, Decimal

from kg.model.claims import BaseClaim, Claim, FigureClaim
from kg.model.corpus import Corpus
from kg.model.describe import attribution, figure_with_unit
from kg.model.figures import Interval, format_number
from kg.model.names import fold
from kg.model.sums import working
from kg.model.wording import listed
from kg.reason.figures.intervals import (
    INFINITY,
    ZERO,
    ComparedFigure,
    by_high,
    by_low,
    extremes,
    gap_between,
    severity_of,
)
from kg.reason.figures.questions import question_title

Scope = tuple[frozenset[str], frozenset[str]]
# Every source is named, short of a crowd that nobody would read through.
MOST_NAMED = 100
_LEAST_FACTOR = Decimal("1.01")


def scope_of(claim: BaseClaim) -> Scope | None:
    """Who is counted and who is not; None where the claim does not say."""
    if not (claim.includes or claim.excludes):
        return None
    return frozenset(map(fold, claim.includes)), frozenset(map(fold, claim.excludes))


def scope_words(claim: BaseClaim) -> str:
    sides = (("including", claim.includes), ("leaving out", claim.excludes))
    return " but ".join(f"{verb} {listed(names)}" for verb, names in sides if names)


def names(corpus: Corpus, claims: Iterable[Claim], *, scope: bool = True) -> str:
    """Who makes the claims, with each one's authority, date and scope."""
    voices = [_voice(corpus, claim, scope) for claim in claims]
    if len(voices) == 1 or len(voices := list(dict.fromkeys(voices))) == 1:
        return voices[0]
    shown = voices[:MOST_NAMED]
    rest = [f"{len(voices) - len(shown):,} more"] if shown != voices else []
    # Semicolons keep "A, citing B" from reading as two sources.
    return "; ".join(shown + rest) if any("," in voice for voice in shown) else listed(shown + rest)


def as_written(corpus: Corpus, claim: FigureClaim) -> str:
    """The figure with its unit; in quotation marks if it is all words, as "thousands" is."""
    figure = figure_with_unit(corpus, claim)
    text = claim.value.text
    return figure if text[-1:].isdigit() or any(map(str.isdigit, text)) else f'"{figure}"'


def cited(corpus: Corpus, counts: Sequence[ComparedFigure]) -> str:
    """One figure and all who give it: "55,000 (B5, citing Wikipedia)"."""
    claims = [count.claim for count in counts]
    return f"{as_written(corpus, claims[0])} ({names(corpus, claims)})"


def scoped(corpus: Corpus, claim: FigureClaim) -> str:
    """A figure whose source has been named already: "1,009 (leaving out sailors)"."""
    scope = _how_counted(claim)
    return f"{as_written(corpus, claim)} ({scope})" if scope else as_written(corpus, claim)


def sole_voice(corpus: Corpus, claims: Iterable[Claim]) -> str:
    """The source, authority and date that all the claims share; "" if they do not."""
    voices = (_voice(corpus, claim, scope=False) for claim in claims)
    first = next(voices, "")
    return first if all(map(first.__eq__, voices)) else ""


def opening(corpus: Corpus, claim: FigureClaim, voice: str = "", measure: str | None = None) -> str:
    """ "Shiloh, Union wounded: sources give", or with the one `voice` that says it all."""
    who = f"{voice}{',' if ',' in voice else ''} gives" if voice else "sources give"
    return f"{topic(corpus, claim, measure)}: {who}"


def topic(corpus: Corpus, claim: FigureClaim, measure: str | None = None) -> str:
    """A heading and not a clause, since no rule can tell which names take "the"."""
    asked = question_title(corpus, claim, measure)
    return corpus.thing_label(claim.subject) + (f", {asked}" if asked[:1].strip() else asked)


def heading(corpus: Corpus, claim: FigureClaim, measure: str | None = None) -> str:
    return f"{corpus.thing_label(claim.subject)}: {question_title(corpus, claim, measure)}"


def gap_words(lower: Sequence[ComparedFigure], higher: Sequence[ComparedFigure]) -> str:
    """The gap between two figures or sums as stated; and as compared, if that is much less."""
    below, above = sum(map(by_high, lower), ZERO), sum(map(by_low, higher), ZERO)
    low, high = stated_sum(lower), stated_sum(higher)
    at_least = "" if low.low == low.high and high.low == high.high else "at least "
    gap = gap_between(low.high, high.low)
    factor = f" (a factor of {_factor(gap)})" if gap and _LEAST_FACTOR <= gap < INFINITY else ""
    words = f"{at_least}{format_number(high.low - low.high)}{factor}"
    is_milder = severity_of(gap) != severity_of(gap_between(below, above))
    if is_milder or 2 * (above - below) < high.low - low.high:
        return f"{words}, or {format_number(above - below)} {_allowing([*lower, *higher])}"
    return words


def stated_gap(lower: Sequence[ComparedFigure], higher: Sequence[ComparedFigure]) -> Decimal:
    """The number with which `gap_words` begins: a finding's `stated_difference`."""
    return stated_sum(higher).low - stated_sum(lower).high


def fit_words(counts: Sequence[ComparedFigure], them: str) -> str:
    """What fits figures that meet; within their stated bounds, if anything there does."""
    bounds = [count.given for count in counts]
    low, high, allowing = max(b.low for b in bounds), min(b.high for b in bounds), ""
    if low > high:
        lower, higher = extremes(counts)
        low, high, allowing = higher.low, lower.high, f", {_allowing(counts)}"
    shared = interval_words(Interval(low, high))
    if low != high:
        shared = f"any number {'from' if (high - low).is_finite() else 'of'} {shared}"
    return f"{shared} fits {them}{allowing}"


def interval_words(interval: Interval) -> str:
    low, high = interval.low, interval.high
    if not high.is_finite():
        return f"{format_number(low)} or more"
    if not low.is_finite():
        return f"{format_number(high)} or less"
    return format_number(low) if low == high else f"{format_number(low)} to {format_number(high)}"


def stated_sum(counts: Sequence[ComparedFigure]) -> Interval:
    """The sum of figures as their sources gave them; a vague word adds its wide bounds."""
    if len(counts) == 1:
        return counts[0].given
    bounds = [count.given for count in counts]
    return Interval(sum((b.low for b in bounds), ZERO), sum((b.high for b in bounds), ZERO))


def sentence(*clauses: str) -> str:
    text = "; ".join(filter(None, clauses))
    return f"{text[:1].upper()}{text[1:]}."


def with_clause(explanation: str, clause: str) -> str:
    return f"{explanation.removesuffix('.')}; {clause}."


def _allowing(counts: Iterable[ComparedFigure]) -> str:
    figures = (count.claim.value for count in counts)
    hedged = any(figure.hedged or figure.kind in ("about", "nearly") for figure in figures)
    return f"allowing for {'approximation' if hedged else 'rounding'}"


def _voice(corpus: Corpus, claim: Claim, scope: bool) -> str:
    voice = attribution(corpus, claim)
    if claim.as_of:
        voice += f", as of {claim.as_of.text}"
    return f"{voice}, {counted}" if scope and (counted := _how_counted(claim)) else voice


def _how_counted(claim: Claim) -> str:
    added = working(claim.value) if isinstance(claim, FigureClaim) and claim.value.terms else ""
    if not (claim.includes or claim.excludes):
        return added
    return ", ".join(filter(None, (added, scope_words(claim))))


def _factor(gap: Decimal) -> str:
    """Rounded down, so that the words never say more than the figures do."""
    shift = 2 if gap < 10 else 0
    return format_number(gap.scaleb(shift).to_integral_value(ROUND_DOWN).scaleb(-shift))
