"""How each source compares with the others: alone or in company, high or low, copied or not."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import chain, starmap
from operator import attrgetter, gt, lt
from statistics import median
from typing import NamedTuple

from kg.model.claims import CausalClaim, Claim, FigureClaim
from kg.model.corpus import Corpus
from kg.model.figures import Number
from kg.model.support import LikelyCopy, SourceProfile
from kg.reason.figures.intervals import UNSTATED, stated
from kg.reason.figures.series import current
from kg.reason.sources.citations import citation_cycles
from kg.reason.subjects import Subject

# Fewer differences than this say nothing of a source's habits.
_FEWEST_DIFFERENCES = 3


class Standing(NamedTuple):
    """How one source's figures stand among the others'."""

    alone: int = 0
    higher: int = 0
    level: int = 0
    lower: int = 0
    ratios: Sequence[Decimal] = ()


def standings(subjects: Iterable[Subject]) -> dict[str, Standing]:
    alone, pairs = Counter[str](), defaultdict(list)
    for claims in (each for subject in subjects for each in subject.questions.values()):
        if len(claims) == 1 or len({claim.source for claim in claims}) == 1:
            alone[claims[0].source] += len(claims)
        else:
            for source, own, others in _against_others(claims):
                pairs[source].append((own, others))
    found = {}
    for source in alone.keys() | pairs.keys():
        higher, lower = sum(starmap(gt, pairs[source])), sum(starmap(lt, pairs[source]))
        level = len(pairs[source]) - higher - lower
        ratios = sorted(Decimal(own) / others for own, others in pairs[source] if others)
        found[source] = Standing(alone[source], higher, level, lower, ratios)
    return found


def source_profiles(
    corpus: Corpus, parts: Iterable[Mapping[str, Standing]], likely: Iterable[LikelyCopy]
) -> tuple[SourceProfile, ...]:
    """Every source, the one with most claims first."""
    claims = Counter(map(attrgetter("source"), corpus.claims))
    credited = Counter(
        s for c in corpus.claims if c.credits for s in {x.source for x in c.credits} - {c.source}
    )
    said_alone, each = _said_alone(corpus), defaultdict(list)
    for part in parts:
        for source, standing in part.items():
            each[source].append(standing)
    copies = defaultdict(list)
    for copy in likely:
        for source in copy.sources:
            copies[source].append(copy)
    cycles = {source: cycle for cycle in citation_cycles(corpus) for source in cycle}
    profiles = []
    for source in sorted(corpus.sources, key=lambda s: (-claims[s], -credited[s], s)):
        *tallies, ratios_by_part = zip(Standing(), *each[source], strict=True)
        alone, higher, level, lower = map(sum, tallies)
        ratios = list(chain.from_iterable(ratios_by_part))
        profiles.append(
            SourceProfile(
                source=source,
                claims=claims[source],
                credited=credited[source],
                alone=alone + said_alone[source],
                higher=higher,
                level=level,
                lower=lower,
                typical_ratio=Decimal(f"{median(ratios):.2f}") if ratios else None,
                runs=_runs(higher, lower, higher + level + lower),
                likely_copies=tuple(copies[source]),
                cycle=cycles.get(source, ()),
            )
        )
    return tuple(profiles)


def _said_alone(corpus: Corpus) -> Counter[str]:
    matters: dict[Hashable, list[Claim]] = defaultdict(list)
    for claim in corpus.claims:
        if isinstance(claim, CausalClaim):
            matters[claim.cause, claim.effect].append(claim)
        elif not isinstance(claim, FigureClaim):
            single = corpus.predicates[claim.predicate].single
            matters[claim.subject, claim.predicate, "" if single else claim.object].append(claim)
    groups = matters.values()
    return Counter(
        claim.source for group in groups if len({c.source for c in group}) == 1 for claim in group
    )


def _against_others(claims: Sequence[FigureClaim]) -> Iterator[tuple[str, Number, Number]]:
    """For each source, the middle of its figure on a question, and the median of the others'.

    Both are given four times over, so that whole numbers stay whole.
    """
    doubled = defaultdict(list)
    is_series = any(map(attrgetter("as_of"), claims))
    for claim in current([c for c in claims if stated(c.value)]) if is_series else claims:
        figure = claim.value
        if figure.low is not None and figure.high is not None and figure.kind not in UNSTATED:
            doubled[claim.source].append(figure.low + figure.high)
    ranked = sorted(
        [(median(map(Decimal, own)) if own[1:] else own[0], key) for key, own in doubled.items()]
    )
    others = len(ranked) - 1
    below, above = (others - 1) // 2, others // 2
    for at, (own, source) in enumerate(ranked if others else ()):
        yield source, 2 * own, ranked[below + (below >= at)][0] + ranked[above + (above >= at)][0]


def _runs(higher: int, lower: int, compared: int) -> str:
    """High or low takes a lead of a tenth of all cases, and one that is unlikely to be chance:
    twice as many differences one way, or two standard deviations in a sign test.
    """
    if compared < _FEWEST_DIFFERENCES:
        return ""
    lead, differences = abs(higher - lower), higher + lower
    beyond_chance = 3 * lead >= differences or lead**2 >= 4 * differences
    if beyond_chance and max(higher, lower) >= _FEWEST_DIFFERENCES and 10 * lead >= compared:
        return "high" if higher > lower else "low"
    return "even"
