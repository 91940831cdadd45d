"""The question that each figure answers, and that question in words."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from kg.model.claims import BaseClaim, FigureClaim
from kg.model.corpus import Corpus
from kg.model.findings import Question
from kg.model.names import fold
from kg.model.units import PEOPLE, usual_unit
from kg.model.wording import listed
from kg.reason.figures.conversions import in_common_units
from kg.reason.figures.whole_event import period_of

Questions = Mapping[Question, Sequence[FigureClaim]]
# As `Question._make`, which is written in Python and is called for every claim.
_question: Callable[[tuple[str, ...]], Question] = partial(tuple.__new__, Question)


def question_of(corpus: Corpus, claim: FigureClaim) -> Question:
    unit, period = _unit_asked(corpus, claim), period_of(corpus, claim) if claim.period else ""
    part = claim.part and fold(claim.part)
    return _question((claim.subject, claim.party, claim.measure, unit, claim.basis, period, part))


def _unit_asked(corpus: Corpus, claim: FigureClaim) -> str:
    """On a measure with no unit, "5,000 people" and "25 ships" must still meet a bare number."""
    unit = corpus.unit_for(claim.value, claim.unit, claim.measure)
    is_written = claim.unit or claim.value.unit or claim.value.per
    if not (unit and is_written) or own_unit(corpus, claim.measure):
        return unit
    label = corpus.measure_label(claim.measure).lower().split()
    return "" if unit == PEOPLE or unit in map(usual_unit, label) else unit


def by_question(corpus: Corpus) -> dict[Question, list[FigureClaim]]:
    """Every figure, in an order that does not depend on the order of the files."""
    grouped = defaultdict(list)
    for claim in sorted(corpus.figures, key=claim_order):
        grouped[question_of(corpus, claim)].append(claim)
    return in_common_units(corpus, grouped)


def claim_order(claim: BaseClaim) -> tuple[str, list[str], str]:
    credited = [credit.source for credit in claim.credits] if claim.credits else []
    return claim.source, credited, claim.id


def frame_of(question: Question) -> Question:
    """A question without its measure. The figures of one frame can be added and nested."""
    subject, party, _, unit, basis, period, part = question
    return _question((subject, party, "", unit, basis, period, part))


def own_unit(corpus: Corpus, measure: str) -> str:
    """The unit that a measure is declared in, if any."""
    return usual_unit(corpus.measures[measure].unit) if measure in corpus.measures else ""


def question_title(corpus: Corpus, claim: FigureClaim, measure: str | None = None) -> str:
    """A claim's question without its subject. `measure` stands in for the measure's label."""
    counted = corpus.measure_label(claim.measure) if measure is None else measure
    return f"{corpus.thing_label(claim.party)} {counted}".strip() + qualifiers(corpus, claim)


def qualifiers(corpus: Corpus, claim: BaseClaim) -> str:
    """Such as " (planned, December 1942)"; nothing for what happened over the whole event."""
    words = [claim.basis] if claim.basis != "actual" else []
    if isinstance(claim, FigureClaim) and claim.part:
        words.insert(0, f"{claim.part} only")
    if claim.period and period_of(corpus, claim):
        words.append(claim.period.text)
    return f" ({', '.join(words)})" if words else ""


def mixed_units(questions: Questions) -> dict[Question, str]:
    """For each question that is also answered in another unit, all its units in words."""
    if len({question.unit for question in questions}) < 2:
        return {}
    by_unit = defaultdict(list)
    for question, claims in questions.items():
        if any(claim.value.kind not in ("unknown", "unread") for claim in claims):
            by_unit[question._replace(unit="")].append(question)
    return {
        question: listed(sorted(other.unit or "no stated unit" for other in group))
        for group in by_unit.values()
        if len(group) > 1
        for question in group
    }
