"""Figures as they are compared: closed intervals, widened by the corpus's tolerances."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from operator import attrgetter

from kg.model.claims import FigureClaim
from kg.model.figures import Figure, Interval, Number, Tolerances
from kg.model.findings import SEVERITIES, Severity
from kg.model.values import quick

ZERO = Decimal(0)
INFINITY = Decimal("Infinity")
# The kinds of figure that give no number.
UNSTATED = ("vague", "unknown", "unread")

# The gaps at which one severity gives way to the next.
_SEVERITY_STEPS = (Decimal("1.05"), Decimal("1.25"), Decimal(2))


@dataclass(slots=True, eq=False)
class ComparedFigure:
    """A figure claim, with its bounds as compared."""

    claim: FigureClaim
    low: Decimal
    high: Decimal
    bounds: Interval
    # As its source gave them; a vague word has only its wide bounds.
    given: Interval


_Bounds = tuple[Decimal, Decimal, Interval, Interval]
by_low, by_high, by_size = attrgetter("low"), attrgetter("high"), attrgetter("low", "high")
_claim = attrgetter("claim")
# Equal for two figures of the same kind and bounds, however each was written.
figure_key: Callable[[Figure], tuple[object, ...]] = attrgetter(
    "kind", "low", "high", "floor", "ceiling", "best", "hedged", "open_top"
)


@lru_cache(maxsize=65536)
def stated(figure: Figure) -> Interval | None:
    """The bounds that the source itself gave, if any."""
    if figure.kind in UNSTATED or figure.low is figure.high is None:
        return None
    bounds = _between(figure.low, None if figure.open_top else figure.high)
    return Interval(-INFINITY, bounds.high) if figure.signed and figure.low is None else bounds


def compared(figure: Figure, tolerances: Tolerances) -> Interval | None:
    """The numbers that would make a figure true; None for one that cannot be compared."""
    if figure.converted:
        return figure.converted
    if figure.terms and stated(figure):
        # Each row was rounded, and their sum was not.
        terms = [compared(term, tolerances) or Interval(ZERO, INFINITY) for term in figure.terms]
        return Interval(sum((t.low for t in terms), ZERO), sum((t.high for t in terms), ZERO))
    if figure.kind == "vague":
        unbounded = figure.floor is figure.ceiling is None
        return None if unbounded else _between(figure.floor, figure.ceiling)
    bounds = stated(figure)
    if bounds is None:
        return None
    low, high = bounds.low, bounds.high
    if figure.kind == "nearly":
        return Interval(low - _share(low, tolerances.nearly), high)
    if figure.kind == "about" or figure.hedged:
        return Interval(low - _share(low, tolerances.about), high + _share(high, tolerances.about))
    if figure.kind in ("exact", "range"):
        below = _rounding(low, tolerances)
        above = below if high is low else _rounding(high, tolerances)
        return quick(Interval)(low - below, high + above) if below or above else bounds
    return bounds


def counts_of(claims: Iterable[FigureClaim], tolerances: Tolerances) -> list[ComparedFigure]:
    """The claims that can be compared."""
    compare = _comparer(tolerances)
    return [ComparedFigure(claim, *bounds) for claim in claims if (bounds := compare(claim.value))]


@lru_cache(maxsize=8)
def _comparer(tolerances: Tolerances) -> Callable[[Figure], _Bounds | None]:
    @lru_cache(maxsize=65536)
    def compare(figure: Figure) -> _Bounds | None:
        bounds = compared(figure, tolerances)
        return (bounds.low, bounds.high, bounds, stated(figure) or bounds) if bounds else None

    return compare


def claims_of(counts: Iterable[ComparedFigure]) -> list[FigureClaim]:
    return list(map(_claim, counts))


def alike(count: ComparedFigure, counts: Iterable[ComparedFigure]) -> list[ComparedFigure]:
    """Those of `counts` that give the same figure as `count`."""
    key = figure_key(count.claim.value)
    return [c for c in counts if c.low == count.low and figure_key(c.claim.value) == key]


def extremes(counts: Sequence[ComparedFigure]) -> tuple[ComparedFigure, ComparedFigure]:
    """The lowest high and the highest low. Some number fits all if one fits these two."""
    return min(counts, key=by_high), max(counts, key=by_low)


def hull(intervals: Sequence[Interval]) -> Interval:
    return quick(Interval)(min(map(by_low, intervals)), max(map(by_high, intervals)))


def gap_between(lowest_high: Decimal, highest_low: Decimal) -> Decimal | None:
    """How many times one is the other; infinite across zero, and None where they meet."""
    if highest_low <= lowest_high:
        return None
    if lowest_high > 0:
        return highest_low / lowest_high
    return lowest_high / highest_low if highest_low < 0 else INFINITY


def severity_of(gap: Decimal | None) -> Severity | None:
    if gap is None:
        return None
    return SEVERITIES[bisect_right(_SEVERITY_STEPS, gap)]


def _between(low: Number | None, high: Number | None) -> Interval:
    top = INFINITY if high is None else Decimal(high)
    if low is None:
        return Interval(ZERO if top >= 0 else -INFINITY, top)
    return quick(Interval)(top if low is high else Decimal(low), top)


def _share(number: Decimal, share: Decimal) -> Decimal:
    return abs(number) * share if number.is_finite() else ZERO


def _rounding(number: Decimal, tolerances: Tolerances) -> Decimal:
    """Half the last non-zero place of a number that ends in zeros, up to the tolerance."""
    if not number or not number.is_finite() or number != number.to_integral_value():
        return ZERO
    digits = str(int(number))
    zeros = len(digits) - len(digits.rstrip("0"))
    return min(Decimal(10**zeros // 2), _share(number, tolerances.rounding))
