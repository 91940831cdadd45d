"""A claim in words, the same for the terminal, the page and Python."""

import re
from functools import lru_cache
from operator import attrgetter

from kg.model.claims import NO_EFFECT, CausalClaim, Claim, Confidence, FigureClaim, StatementClaim
from kg.model.corpus import Corpus
from kg.model.figure_text import figure_text
from kg.model.sums import working
from kg.model.units import PEOPLE, RATIO, usual_unit
from kg.model.wording import listed

_ENDS_IN_PREPOSITION = re.compile(r"(.+) (?:on|in|at)")
_NEEDS_NO_PREPOSITION = re.compile(
    r"(?:on|in|at|by|before|after|from|between|during|since|until|about|around|circa|ca?)\b",
    re.IGNORECASE,
)
_qualifying = attrgetter(
    "basis", "part", "summed", "value.terms", "period", "as_of", "includes", "excludes"
)
_UNQUALIFIED = ("actual", "", False, (), None, None, (), ())


def link_sentence(corpus: Corpus, cause: str, direction: str, effect: str) -> str:
    verb = "has no effect on" if direction == NO_EFFECT else direction
    return f"{corpus.thing_label(cause)} {verb} {corpus.thing_label(effect)}"


def figure_with_unit(corpus: Corpus, claim: FigureClaim) -> str:
    """The figure as written, with its unit unless the text or the measure makes that plain."""
    value, text = claim.value, figure_text(claim.value)
    measure = corpus.measures.get(claim.measure)
    has_unit = claim.unit or (measure and measure.unit not in ("", PEOPLE))
    if value.unit or value.per or not has_unit:
        return text
    unit = corpus.unit_of(claim)
    if _goes_without_saying(unit, corpus.measure_label(claim.measure)):
        return text
    has_number = value.low is not None or value.high is not None
    return f"{text} {unit}" if has_number else f"{text} ({unit})"


@lru_cache(maxsize=4096)
def _goes_without_saying(unit: str, measure: str) -> bool:
    words = measure.lower().split()
    return unit in ("", PEOPLE, RATIO) or any(usual_unit(word).endswith(unit) for word in words)


def verb_and_object(corpus: Corpus, claim: StatementClaim) -> tuple[str, str]:
    """A date brings the preposition that suits it: began on 3 May, in 1942, before 1900."""
    verb, what = corpus.predicate_label(claim.predicate), corpus.object_label(claim)
    bare = claim.date and _ENDS_IN_PREPOSITION.fullmatch(verb)
    if not (claim.date and bare):
        return verb, what
    if _NEEDS_NO_PREPOSITION.match(what):
        return bare[1], what
    if date := claim.date.start or claim.date.end:
        return bare[1], f"{'on' if date.day else 'in'} {what}"
    return bare[1], f"{verb[-2:]} {what}"


def statement_sentence(corpus: Corpus, claim: StatementClaim) -> str:
    """What a statement asserts or denies, without its qualifiers."""
    return " ".join([corpus.thing_label(claim.subject), *verb_and_object(corpus, claim)])


def claim_sentence(corpus: Corpus, claim: Claim) -> str:
    """What a claim asserts, with every qualifier that changes its meaning."""
    subject = corpus.thing_label(claim.subject)
    qualifiers = []
    if isinstance(claim, FigureClaim):
        counts = f"{corpus.thing_label(claim.party)} {corpus.measure_label(claim.measure)}".strip()
        core = f"{subject}, {counts}: {figure_with_unit(corpus, claim)}"
        if _qualifying(claim) == _UNQUALIFIED:
            return core
        qualifiers += [claim.part and f"{claim.part} only", "one of a sum" if claim.summed else ""]
        qualifiers.append(working(claim.value, most=None) if claim.value.terms else "")
    elif isinstance(claim, CausalClaim):
        core = link_sentence(corpus, claim.cause, claim.direction, claim.effect)
        qualifiers += [subject and f"at {subject}", claim.when and f"when {claim.when}"]
    else:
        core = statement_sentence(corpus, claim)
        core = f"It is not so that {core}" if claim.negated else core
    qualifiers += [
        "" if claim.basis == "actual" else claim.basis,
        claim.period.text if claim.period else "",
        f"as of {claim.as_of.text}" if claim.as_of else "",
        f"including {listed(claim.includes)}" if claim.includes else "",
        f"excluding {listed(claim.excludes)}" if claim.excludes else "",
    ]
    stated = "; ".join(filter(None, qualifiers))
    return f"{core} ({stated})" if stated else core


def attribution(corpus: Corpus, claim: Claim) -> str:
    """ "A1", or "A1, citing Toll"."""
    source = corpus.source_label(claim.source)
    if not claim.credits:
        return source
    return f"{source}, citing {listed(corpus.source_label(c.source) for c in claim.credits)}"


def confidence_text(confidence: Confidence) -> str:
    if confidence.basis == "unrated":
        return "unrated"
    return confidence.text if confidence.basis == "stated" else f"{confidence.text} (source's)"
