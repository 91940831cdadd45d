"""Slips of the pen: two digits swapped, one dropped or one too many."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import permutations

from kg.model.figures import format_number
from kg.model.findings import Question
from kg.model.hints import Hint
from kg.model.wording import listed
from kg.reason.figures.intervals import ComparedFigure
from kg.reason.hints.evidence import (
    MOST_RIVALS,
    Evidence,
    apart,
    by_number,
    ids_of,
    number_of,
    significant_digits,
    sources_of,
)
from kg.reason.phrases import as_written, cited

_SWAPPED = "two digits swapped"
# Shorter numbers are one slip apart by chance: 45 and 54, or 7 and 17.
_LEAST_DIGITS = 3
# Among more rivals than this, it takes a second source to show which number is the right one.
_FEW_RIVALS = 4


def rival_slips(evidence: Evidence, question: Question) -> Iterator[Hint]:
    """A figure that one source alone gives, and that is one slip from a rival."""
    numbers, corpus = evidence.numbers(question), evidence.corpus
    if not 1 < len(numbers) <= MOST_RIVALS:
        return
    found = {}
    digits = {number: _digits(number) for number in sorted(numbers)}
    for written, right in permutations(digits, 2):
        if slip := _slip(digits[written], digits[right]):
            doubted, others = numbers[written], numbers[right]
            is_written = len(sources_of(doubted)) == 1 and not doubted[0].claim.rows
            if is_written and apart(doubted[0], others[0]):
                found[written, right] = slip, _sum_mended(evidence, question, doubted[0], right)
    for (written, right), (slip, terms) in found.items():
        doubted, others = numbers[written], numbers[right]
        one, other = cited(corpus, doubted), cited(corpus, others)
        is_upheld, is_few = len(sources_of(others)) > 1, len(numbers) <= _FEW_RIVALS
        reverse = found.get((right, written))
        if terms:
            *parts, total = (right if term is doubted[0] else number_of(term) for term in terms)
            source = corpus.source_label(doubted[0].claim.source)
            text = (
                f"{one} may be a slip for {other}, with {slip}. The figures of {source} would then "
                f"add up: {' + '.join(map(format_number, parts))} = {format_number(total)}."
            )
        elif not (_is_telling(slip, written, right, is_upheld=is_upheld) and (is_upheld or is_few)):
            continue
        elif not reverse:
            text = f"{one} may be a slip for {other}, with {slip}."
        elif written < right and not reverse[1]:
            how = slip if slip == _SWAPPED else "a digit dropped or added"
            text = f"One of {one} and {other} may be a slip for the other, with {how}."
        else:
            continue
        yield Hint("digit-slip", ids_of(*doubted, *others, *terms), text)


def sum_slips(evidence: Evidence, counts: Sequence[ComparedFigure]) -> Iterator[Hint]:
    """The slips whose undoing would make one source's parts add up to the total exactly.

    `counts` are those of a sum that does not fit: the parts, then the total.
    """
    terms: dict[str, list[ComparedFigure]] = {}
    for count in counts:
        terms.setdefault(count.claim.measure, []).append(count)
    *parts, total = terms.values()
    # Parts gathered from several sources were never meant to add up.
    if len(parts) < 2 or not set.intersection(*(set(sources_of(part)) for part in parts)):
        return
    if any(c.claim.value.kind != "exact" for c in counts) or any(
        len(by_number(term)) > 1 for term in terms.values()
    ):
        return
    excess = sum(number_of(part[0]) for part in parts) - number_of(total[0])
    needed = [(total, excess), *((part, -excess) for part in parts)]
    is_own = len(sources_of(counts)) == 1

    def figure(term: Sequence[ComparedFigure]) -> str:
        return (
            as_written(evidence.corpus, term[0].claim) if is_own else cited(evidence.corpus, term)
        )

    mends = [
        (
            term,
            f"{figure(term)} were a slip for {format_number(right)} ({slip})",
        )
        for term, change in needed
        if (right := (written := number_of(term[0])) + change)
        and (slip := _slip(_digits(written), _digits(right)))
        and any(map(str.isdigit, term[0].claim.value.text))
        and max(written, right) >= 10 ** (_LEAST_DIGITS - 1)
        and (is_own or _is_telling(slip, written, right, is_upheld=False))
    ]
    if mends:
        text = f"The sum would be right if {listed((words for _, words in mends[:2]), 'or if')}."
        yield Hint("digit-slip", ids_of(*mends[0][0], *counts), text)


def _is_telling(slip: str, written: Decimal, right: Decimal, *, is_upheld: bool) -> bool:
    """Without a sum to bear it out. `is_upheld`: several sources give the right number."""
    digits = min(map(significant_digits, (written, right)))
    if slip == _SWAPPED:
        return max(map(significant_digits, (written, right))) >= _LEAST_DIGITS + (not is_upheld)
    return min(written, right) >= 10 ** (_LEAST_DIGITS - 1) and digits >= 2


def _sum_mended(
    evidence: Evidence, question: Question, doubted: ComparedFigure, right: Decimal
) -> list[ComparedFigure]:
    """The parts and then the total of its own source, if they add up with `right` in its place."""
    sheet = evidence.sheet(question, doubted.claim.source) | {question.measure: doubted}
    for whole, total in sheet.items():
        terms = [*(sheet[part] for part in evidence.parts(whole, sheet)), total]
        *parts, stated = (right if term is doubted else number_of(term) for term in terms)
        if doubted in terms and len(parts) > 1 and sum(parts) == stated:
            return terms
    return []


@lru_cache(maxsize=4096)
def _digits(number: Decimal) -> str:
    return f"{number.normalize():f}" if number > 0 else ""


def _slip(one: str, other: str) -> str:
    """What was done to the digits of `other` to write `one`, if a single slip would do it."""
    if not (one and other) or abs(len(one) - len(other)) > 1:
        return ""
    if len(one) == len(other):
        if sorted(one) != sorted(other):
            return ""
        places = [i for i, pair in enumerate(zip(one, other, strict=True)) if pair[0] != pair[1]]
        pair = one[places[0] : places[0] + 2] if len(places) == 2 else ""
        return _SWAPPED if pair.isdigit() and pair[::-1] == other[places[0] : places[1] + 1] else ""
    if len(one) < len(other):
        return "a digit dropped" if one in _without_a_digit(other) else ""
    return "a digit too many" if other in _without_a_digit(one) else ""


def _without_a_digit(digits: str) -> list[str]:
    return [digits[:i] + digits[i + 1 :] for i, digit in enumerate(digits) if digit.isdigit()]
