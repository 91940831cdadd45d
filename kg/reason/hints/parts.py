"""A gap that is no dispute at all: one figure counts a part that the other leaves out."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import combinations

from kg.model.figures import format_number
from kg.model.findings import Question
from kg.model.hints import Hint
from kg.model.wording import listed
from kg.reason.figures.intervals import ComparedFigure
from kg.reason.hints.evidence import (
    MOST_RIVALS,
    Evidence,
    Numbers,
    apart,
    by_number,
    from_source,
    ids_of,
    number_of,
    significand,
    significant_digits,
)
from kg.reason.phrases import as_written, cited

# A lone number must have this many significant digits before its match is evidence.
_TELLING_DIGITS = 3
_LEAST_PART = 20
# A try is one gap held against one part.
_FEW_TRIES, _SOME_TRIES = 3, 12
# Where nothing else bears a match out, the highest chance of there being one.
_MOST_CHANCE = Decimal("0.01")
# No count of losses leaves these out.
_ALWAYS_COUNTED = ("killed", "dead")


def part_hints(
    evidence: Evidence, question: Question, counts: Sequence[ComparedFigure]
) -> list[Hint]:
    """`question` is that of the whole, and `counts` are the figures that disagree."""
    if not (parts := _parts(evidence, question)) or len(numbers := by_number(counts)) > MOST_RIVALS:
        return []
    is_one_measure = all(count.claim.measure == question.measure for count in counts)
    gaps = list(_gap_hints(evidence, question, numbers, parts)) if is_one_measure else []
    return gaps or list(_whole_hints(evidence, question, counts, parts))


def _gap_hints(
    evidence: Evidence, question: Question, numbers: Numbers, parts: Numbers
) -> Iterator[Hint]:
    """Two rival figures that differ by just what a source gives for a part of the count."""
    pairs, corpus = list(combinations(sorted(numbers), 2)), evidence.corpus
    for low, high in pairs:
        lower, higher = numbers[low], numbers[high]
        if high - low not in parts or not apart(lower[0], higher[0]):
            continue
        matching, tries = parts[high - low], len(pairs) * len(parts)
        telling = (p for p in matching if _is_telling(evidence, question, p, lower, higher, tries))
        if part := next(telling, None):
            text = (
                f"The gap between {cited(corpus, lower)} and {cited(corpus, higher)} is exactly "
                f"the {format_number(high - low)} that {evidence.voice([part])} gives "
                f"{_as_what(evidence, question, part)}. The lower figure may leave that out."
            )
            yield Hint("gap-is-a-part", ids_of(*lower, *higher, part), text)


def _whole_hints(
    evidence: Evidence, question: Question, counts: Sequence[ComparedFigure], parts: Numbers
) -> Iterator[Hint]:
    """The lower figure is what a source gives for a part, and the higher fits its whole."""
    numbers, corpus = by_number(counts), evidence.corpus
    for low in sorted(numbers.keys() & parts.keys()):
        for part in parts[low] if significant_digits(low) >= _TELLING_DIGITS else ():
            source = part.claim.source
            wholes = (c for c in evidence.counts[question] if c.claim.source == source)
            whole = next((c for c in wholes if c.low > part.high and c.high.is_finite()), None)
            lower = [count for count in numbers[low] if count.claim.source != source]
            higher = [c for c in counts if whole and not apart(c, whole) and c.low > part.high]
            rival = next((c for c in higher if c.claim.source != source), None)
            # Without another source for the whole, only one number matches.
            is_telling = rival or len(numbers) * len(parts) <= _MOST_CHANCE * significand(low)
            if whole and lower and higher and is_telling and _is_narrower(part, question):
                text = (
                    f"{cited(corpus, lower)} may be only a part"
                    f"{f', and {cited(corpus, [rival])} the whole' if rival else ''}: "
                    f"{corpus.source_label(source)} gives {corpus.measure_label(question.measure)} "
                    f"as {as_written(corpus, whole.claim)}, and {as_written(corpus, part.claim)} "
                    f"of those {_as_what(evidence, question, part)}."
                )
                yield Hint("gap-is-a-part", ids_of(*lower, *higher, part, whole), text)
                return


def _is_narrower(part: ComparedFigure, whole: Question) -> bool:
    return part.claim.measure != whole.measure or bool(part.claim.part and not whole.part)


def _parts(evidence: Evidence, question: Question) -> dict[Decimal, list[ComparedFigure]]:
    """By number: figures for a narrower measure, for a named part, or with a stated scope."""
    parts: dict[Decimal, list[ComparedFigure]] = {}
    inside = evidence.measures.inside(question.measure)
    is_scoped = any(count.claim.includes for count in evidence.counts[question])
    if len(inside) == 1 and not (is_scoped or evidence.named_parts(question)):
        return parts
    narrower = [other for other in evidence.beside(question) if other.measure in inside]
    for other in (*narrower, *evidence.named_parts(question)):
        is_whole = other == question
        for number, same in evidence.numbers(other).items():
            if held := [count for count in same if count.claim.includes] if is_whole else same:
                parts.setdefault(number, []).extend(held)
    return parts


def _is_telling(
    evidence: Evidence,
    question: Question,
    part: ComparedFigure,
    lower: Sequence[ComparedFigure],
    higher: Sequence[ComparedFigure],
    tries: int,
) -> bool:
    number, measure = number_of(part), part.claim.measure
    if number < _LEAST_PART or part in (*lower, *higher):
        return False
    if measure != question.measure and measure in _ALWAYS_COUNTED:
        return False
    if any(_takes_in(evidence, question, count, measure) for count in lower):
        return False
    total = from_source(higher, part.claim.source)
    if total is None:
        return tries <= _MOST_CHANCE * significand(number)
    # 1,234 and 1,534 end alike, so their gap of 300 is no round guess.
    is_unrounded = significant_digits(number_of(total)) >= _TELLING_DIGITS
    return (
        _takes_in(evidence, question, total, measure)
        or (significant_digits(number) >= _TELLING_DIGITS and tries <= _SOME_TRIES)
        or (tries <= _FEW_TRIES and (is_unrounded or significant_digits(number) > 1))
    )


def _takes_in(evidence: Evidence, question: Question, total: ComparedFigure, part: str) -> bool:
    """Whether its source's own parts show that a total counts this one already."""
    sheet = evidence.sheet(question, total.claim.source)
    parts = evidence.parts(question.measure, sheet)
    is_sum = sum(number_of(sheet[measure]) for measure in parts) == number_of(total)
    return is_sum and part in parts and number_of(sheet[part]) > 0


def _as_what(evidence: Evidence, question: Question, part: ComparedFigure) -> str:
    claim = part.claim
    if claim.measure != question.measure:
        return f"as {evidence.corpus.measure_label(claim.measure)}"
    if claim.part and not question.part:
        return f"for {claim.part}"
    return f'under "{listed(claim.includes)}"'
