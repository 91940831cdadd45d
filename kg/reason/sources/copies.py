"""Sources that probably copy one another, since they give the same unrounded figures."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import accumulate, combinations, takewhile
from typing import NamedTuple

from kg.model.figures import Figure
from kg.model.support import LikelyCopy
from kg.reason.subjects import Subject

# For each source, those with which it probably shares an origin.
Copies = Mapping[str, frozenset[str]]

_FEWEST_IDENTICAL = 2
# A figure that so many sources share is common knowledge, and ties no two of them together.
_MOST_SHARERS = 30


class Sharing(NamedTuple):
    """The questions that each source answers beside others, each known by its first claim's id."""

    answered: Mapping[str, set[str]]
    unrounded: Mapping[str, set[str]]
    identical: Counter[tuple[str, str]]
    # For each pair that has been asked about, the questions where either of the two is unrounded.
    compared: dict[tuple[str, str], int]


def sharing_in(subjects: Iterable[Subject]) -> Sharing:
    found = Sharing(defaultdict(set), defaultdict(set), Counter(), {})
    answered, unrounded, identical, _ = found
    for claims in (each for subject in subjects for each in subject.questions.values() if each[1:]):
        question, sharers = claims[0].id, defaultdict(set)
        for claim in claims:
            answered[claim.source].add(question)
            if _is_unrounded(claim.value):
                unrounded[claim.source].add(question)
                sharers[claim.value.low].add(claim.source)
        if groups := [sorted(g) for g in sharers.values() if 1 < len(g) <= _MOST_SHARERS]:
            identical.update({pair for group in groups for pair in combinations(group, 2)})
    return found


def likely_copies(parts: Iterable[Sharing]) -> list[LikelyCopy]:
    """Pairs that are identical on at least half of the questions where either is unrounded."""
    identical, speaks_in = Counter[tuple[str, str]](), defaultdict(list)
    for part in parts:
        identical.update(part.identical)
        for source in part.answered:
            speaks_in[source].append(part)
    copies = []
    for pair, same in identical.items():
        if same >= _FEWEST_IDENTICAL:
            where = min(speaks_in[pair[0]], speaks_in[pair[1]], key=len)
            counts = accumulate(_compared(part, pair) for part in where)
            # Most pairs are ruled out by their first few questions.
            so_far = list(takewhile((2 * same).__ge__, counts))
            if len(so_far) == len(where):
                copies.append(LikelyCopy(pair, same, so_far[-1]))
    return sorted(copies, key=LikelyCopy.rank)


def _compared(part: Sharing, pair: tuple[str, str]) -> int:
    if (known := part.compared.get(pair)) is None:
        ours, theirs = (part.answered.get(source, set()) for source in pair)
        either = theirs.intersection(part.unrounded.get(pair[0], ()))
        known = len(either | ours.intersection(part.unrounded.get(pair[1], ())))
        part.compared[pair] = known
    return known


def _is_unrounded(figure: Figure) -> bool:
    return figure.kind == "exact" and figure.low is not None and figure.low % 10 != 0


def by_source(pairs: Iterable[tuple[str, str]]) -> Copies:
    partners = defaultdict(set)
    for first, second in pairs:
        partners[first].add(second)
        partners[second].add(first)
    return {source: frozenset(others) for source, others in partners.items()}


def among(sources: Collection[str], copies: Copies) -> Copies:
    """All that work on one subject may read, so that an edit elsewhere does not undo it."""
    held = frozenset(sources)
    return {s: others for s in held if s in copies and (others := copies[s] & held)}


def copying_groups(sources: Sequence[str], copies: Copies) -> tuple[tuple[str, ...], ...]:
    """Every two in a group are likely copies, and no source is in two groups."""
    if len(sources) < 2 or not copies:
        return ()
    groups: list[list[str]] = []
    for source in filter(copies.__contains__, sources):
        if group := next((group for group in groups if copies[source].issuperset(group)), None):
            group.append(source)
        else:
            groups.append([source])
    return tuple(tuple(group) for group in groups if len(group) > 1)
