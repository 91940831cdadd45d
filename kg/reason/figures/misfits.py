"""Parts that do not fit their whole, whichever of the figures on offer are chosen."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from kg.model.measure_map import MeasureMap
from kg.reason.figures.intervals import ZERO, ComparedFigure, by_high, by_low
from kg.reason.figures.largest_sums import heaviest_disjoint
from kg.reason.figures.ledgers import Choices, Sheet

# One figure, and every claim that gives it.
Term = Sequence[ComparedFigure]
_NONE = frozenset[str]()


@dataclass(frozen=True, slots=True)
class Misfit:
    parts: tuple[Term, ...]
    whole: Term
    # The parts are complete, and fall short of the whole; otherwise they exceed it.
    short: bool = False
    # The whole does not contain the parts, but they are declared to be `at_most` it.
    limit: bool = False

    @property
    def terms(self) -> tuple[Term, ...]:
        return (*self.parts, self.whole)

    @property
    def ends(self) -> tuple[Decimal, Decimal]:
        """The two sides at their closest, the lower first."""
        if self.short:
            return sum((part[0].high for part in self.parts), ZERO), self.whole[0].low
        return self.whole[0].high, sum((part[0].low for part in self.parts), ZERO)


class _Check(NamedTuple):
    whole: str
    inside: Sequence[str]
    is_limit: bool
    may_be_complete: bool


def misfits_within(measures: MeasureMap, sheet: Sheet) -> Iterator[Misfit]:
    """Among one subject's measures. Parts found at fault are not held against a wider whole."""
    sound, at_fault = dict(sheet), _NONE
    for whole, inside, is_limit, may_be_complete in _checks(measures, tuple(sheet)):
        least = ZERO
        for measure in inside:
            if measure in sound:
                least += sound[measure].low
        if whole in at_fault or (least <= sheet[whole].high and not may_be_complete):
            continue
        parts = {measure: sound[measure] for measure in inside if measure in sound}
        misfit = _excess(measures, parts, sheet[whole], limit=is_limit)
        if may_be_complete and not misfit:
            misfit = _shortfall(measures, parts, whole, sheet[whole])
        if misfit:
            yield misfit
            at_fault |= {whole}
            _set_aside(misfit, sound)


def may_misfit_within(measures: MeasureMap, counts: Mapping[str, Term]) -> bool:
    """False only if no choice among these figures, by measure, could be a misfit."""
    for whole, inside, _, may_be_complete in _checks(measures, tuple(counts)):
        most = sum([max(ZERO, *map(by_low, counts[measure])) for measure in inside], ZERO)
        if may_be_complete or most > min(map(by_high, counts[whole])):
            return True
    return False


@lru_cache(maxsize=4096)
def _checks(measures: MeasureMap, given: tuple[str, ...]) -> list[_Check]:
    """Most sheets have the same few measures, so what to hold against what is worked out once."""
    checks = []
    for whole in _narrowest_first(measures, given):
        groups = measures.groups(whole)
        for outer in (whole, *measures.capped_by(whole)):
            if inside := sorted(measures.inside(outer).intersection(given) - {whole}):
                covered = sum(len(groups & measures.inside(part)) for part in inside)
                is_limit = outer != whole
                checks.append(
                    _Check(whole, inside, is_limit, not is_limit and covered >= len(groups))
                )
    return checks


def misfits_under(
    measures: MeasureMap, sound: dict[str, Choices], wider: Sheet
) -> Iterator[Misfit]:
    """A part's figures against those of its whole. Those found at fault leave `sound`."""
    for whole in _narrowest_first(measures, wider):
        if misfit := _excess(measures, _present(measures.inside(whole), sound), wider[whole]):
            yield misfit
            _set_aside(misfit, sound)


def complete_parts(measures: MeasureMap, whole: str, parts: Sheet) -> list[str]:
    """Measures among `parts` that add up to the whole, and to as much as any can; or none."""
    groups = measures.groups(whole)
    covers = {part: len(groups & measures.inside(part)) for part in parts}
    if sum(covers.values()) < len(groups):
        return []
    highs = {part: parts[part].high for part in parts if covers[part]}
    open_top = 2 * sum((abs(high) for high in highs.values() if high.is_finite()), Decimal(1))
    # One more group outweighs any figures, so a complete choice wins wherever there is one.
    group = 2 * open_top * len(highs)
    weights = {part: covers[part] * group + min(high, open_top) for part, high in highs.items()}
    chosen = heaviest_disjoint(weights, measures.overlap)
    is_complete = sum(covers[part] for part in chosen) == len(groups)
    return measures.in_order(chosen) if is_complete else []


def _narrowest_first(measures: MeasureMap, wholes: Iterable[str]) -> list[str]:
    return sorted(wholes, key=lambda m: (len(measures.capped_by(m)), len(measures.inside(m)), m))


def _present(wanted: frozenset[str], sheet: Sheet) -> Sheet:
    return {measure: sheet[measure] for measure in sorted(sheet.keys() & wanted)}


def _set_aside(misfit: Misfit, sound: dict[str, Choices]) -> None:
    for part in misfit.parts:
        del sound[part[0].claim.measure]


def _excess(
    measures: MeasureMap, parts: Sheet, total: Choices, *, limit: bool = False
) -> Misfit | None:
    if not parts:
        return None
    lows = {measure: choices.low for measure, choices in parts.items()}
    most = total.high
    # A quantity that can be negative, such as a balance, can exceed a whole that contains it.
    if most < 0 or min(lows.values()) < 0 or sum(lows.values()) <= most:
        return None
    lows = {measure: low for measure, low in lows.items() if low}
    inner = {m for outer in lows for m in measures.inside(outer) if outer not in measures.inside(m)}
    # A stated subtotal makes a plainer case than its own parts, so it is tried first.
    for weights in ({m: low for m, low in lows.items() if m not in inner}, lows):
        chosen = heaviest_disjoint(weights, measures.overlap)
        if sum(lows[measure] for measure in chosen) > most:
            return Misfit(
                tuple(parts[m].lowest for m in measures.in_order(chosen)),
                total.highest,
                limit=limit,
            )
    return None


def _shortfall(measures: MeasureMap, parts: Sheet, whole: str, total: Choices) -> Misfit | None:
    # Another name for the same groups is no sum: the excess of one over the other reports it.
    parts = {part: choices for part, choices in parts.items() if whole not in measures.inside(part)}
    chosen = complete_parts(measures, whole, parts)
    if chosen and sum(parts[part].high for part in chosen) < total.low:
        return Misfit(tuple(parts[part].highest for part in chosen), total.lowest, short=True)
    return None
