"""Of measures that may overlap, the choice that adds up to most without counting anything twice."""

from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal

# Only a tangle of scores of half-overlapping measures needs more. Past this the choice is greedy:
# still free of overlaps, so a misfit may be missed but none is invented.
_MOST_BRANCHES = 200


def heaviest_disjoint(
    weights: Mapping[str, Decimal], overlap: Callable[[str, str], bool]
) -> list[str]:
    """Weights are positive. Of two choices that weigh the same, the shorter is taken."""
    rivals = {a: frozenset(b for b in weights if a != b and overlap(a, b)) for a in weights}
    if not any(rivals.values()):
        return sorted(weights)
    return sorted(_Search(weights, rivals).best(frozenset(weights)))


class _Search:
    """Closures that call one another would be a cycle, which a command never collects."""

    def __init__(
        self, weights: Mapping[str, Decimal], rivals: Mapping[str, frozenset[str]]
    ) -> None:
        self._weights, self._rivals = weights, rivals
        self._settled: dict[frozenset[str], list[str]] = {}
        self._branches = 0

    def best(self, names: frozenset[str]) -> list[str]:
        chosen = []
        for tangle in _tangles(names, self._rivals):
            if tangle not in self._settled:
                self._settled[tangle] = self._best_of_tangle(tangle)
            chosen += self._settled[tangle]
        return chosen

    def _best_of_tangle(self, names: frozenset[str]) -> list[str]:
        rivals = self._rivals
        if self._branches >= _MOST_BRANCHES or all(names - rivals[n] == {n} for n in names):
            chosen: list[str] = []
            for name in sorted(names, key=lambda name: (-self._weights[name], name)):
                if rivals[name].isdisjoint(chosen):
                    chosen.append(name)
            return chosen
        self._branches += 1
        hub = max(sorted(names), key=lambda name: len(rivals[name] & names))
        others = names - {hub}
        return max([hub, *self.best(others - rivals[hub])], self.best(others), key=self._worth)

    def _worth(self, choice: list[str]) -> tuple[Decimal, int]:
        return sum((self._weights[name] for name in choice), Decimal(0)), -len(choice)


def _tangles(
    names: frozenset[str], rivals: Mapping[str, frozenset[str]]
) -> Iterator[frozenset[str]]:
    """Sets that overlap only among themselves, so that each can be settled alone."""
    left = set(names)
    for first in sorted(names):
        if first in left:
            left.remove(first)
            tangle = [first]
            for name in tangle:
                joined = rivals[name] & left
                left -= joined
                tangle += joined
            yield frozenset(tangle)
