"""Causal claims gathered into links, and the links as a graph."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from kg.model.causes import Link
from kg.model.claims import DECREASES, INCREASES, NO_EFFECT, CausalClaim
from kg.model.corpus import Corpus
from kg.model.findings import Finding
from kg.model.names import fold
from kg.reason.causes.voices import contradictions, voices_of
from kg.reason.sources.witnesses import Witnesses
from kg.reason.subjects import with_wholes


def causal_claims(corpus: Corpus, at: str = "") -> list[CausalClaim]:
    """What sources assert themselves: a cause that they report as believed or planned is not.

    At a subject, these are the general claims and those about it, its parts or its wholes.
    """
    claims = [c for c in corpus.claims if isinstance(c, CausalClaim) and c.basis == "actual"]
    if not at:
        return claims
    parts = {s for s in {claim.subject for claim in claims} if at in corpus.wholes_of(s)}
    bearing = {"", at} | corpus.wholes_of(at) | parts
    return [claim for claim in claims if claim.subject in bearing]


def causal_excerpt(corpus: Corpus) -> Corpus:
    """All that links and their explanations read, so that a changed figure reworks none."""
    claims = causal_claims(corpus)
    named = {end for cause, effect, _ in _definitions(corpus) for end in (cause, effect)}
    things = with_wholes(corpus.things, named.union(*map(corpus.things_in, claims)))
    return Corpus(claims=tuple(claims), things=things, sources=corpus.sources)


def gather_links(
    corpus: Corpus, claims: Iterable[CausalClaim], findings: Iterable[Finding], witnesses: Witnesses
) -> tuple[Link, ...]:
    """The best supported first. `findings` are those that dispute or oppose claims."""
    disputes = defaultdict(set)
    for finding in findings:
        for claim_id in finding.claims:
            disputes[claim_id].add(finding.id)
    defined = set(_definitions(corpus))
    grouped: dict[tuple[str, str, str], list[CausalClaim]] = {key: [] for key in defined}
    pairs = defaultdict(list)
    for claim in claims:
        grouped.setdefault((claim.cause, claim.effect, claim.direction), []).append(claim)
        pairs[claim.cause, claim.effect].append(claim)
    against = defaultdict(list)
    for (cause, effect), on_pair in pairs.items():
        for claim, direction in contradictions(corpus, on_pair) if on_pair[1:] else ():
            if direction != NO_EFFECT:
                against[cause, effect, direction].append(claim)
    links = []
    for (cause, effect, direction), members in sorted(grouped.items()):
        denials = against[cause, effect, direction]
        rated = [v for c in members if (v := corpus.confidence_of(c).value) is not None]
        links.append(
            Link(
                cause=cause,
                effect=effect,
                direction=direction,
                claims=tuple(sorted(claim.id for claim in members)),
                support=witnesses.support(members),
                confidence=max(rated, default=None),
                disputed_by=tuple(sorted({f for c in members for f in disputes.get(c.id, ())})),
                voices=voices_of(members),
                denials=tuple(sorted(claim.id for claim in denials)),
                denied_by=voices_of(denials),
                by_definition=(cause, effect, direction) in defined,
            )
        )
    return tuple(sorted(links, key=lambda link: (-link.support.witnesses, -link.support.mentions)))


def _definitions(corpus: Corpus) -> Iterator[tuple[str, str, str]]:
    for thing in corpus.things.values():
        yield from ((thing.id, effect, INCREASES) for effect in thing.raises_by_definition)
        yield from ((thing.id, effect, DECREASES) for effect in thing.lowers_by_definition)


def asked_about(corpus: Corpus) -> tuple[str, ...]:
    """The outcomes of the corpus's question."""
    asked = (thing for thing in corpus.things.values() if thing.in_question)
    return tuple(t.id for t in sorted(asked, key=lambda t: (t.place.file, t.place.line)))


def outcomes_of(corpus: Corpus, links: Sequence[Link]) -> tuple[str, ...]:
    """Effects declared as outcomes, else those that cause nothing; the most explained first."""
    explained = Counter[str]()
    for link in links:
        explained[link.effect] += link.support.witnesses
    effects = sorted(explained, key=lambda effect: (-explained[effect], effect))
    causes = {link.cause for link in links}
    things = corpus.things
    declared = [e for e in effects if things[e].in_question or fold(things[e].kind) == "outcome"]
    return tuple(declared or [effect for effect in effects if effect not in causes] or effects[:1])
