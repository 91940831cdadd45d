"""Which column each node stands in, and the order of the bands from top to bottom."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations, product
from operator import mul

import networkx as nx

Pair = tuple[str, str]

# What a link one column longer costs, against a band one box taller.
_LENGTH_COST = 0.1


def without_cycles(arcs: Sequence[Pair], last: frozenset[str]) -> "nx.DiGraph[str]":
    """The arcs all pointing rightwards. In a cycle, the one listed latest is turned round."""
    rightwards: nx.DiGraph[str] = nx.DiGraph()
    for tail, head in arcs:
        rightwards.add_nodes_from((tail, head))
        if tail == head:
            continue
        if (tail in last) != (head in last):
            backwards = tail in last
        else:
            backwards = nx.has_path(rightwards, head, tail)
        rightwards.add_edge(*((head, tail) if backwards else (tail, head)))
    return rightwards


def assign_columns(
    rightwards: "nx.DiGraph[str]", bands: Mapping[str, str], last: frozenset[str], least: int
) -> dict[str, int]:
    """The `last` nodes get columns of their own; the others spread over `least` or more."""
    order = list(nx.topological_sort(rightwards))
    early = [node for node in order if node not in last]
    to_go: dict[str, int] = {}
    for node in reversed(early):
        to_go[node] = 1 + max((to_go.get(after, 0) for after in rightwards[node]), default=0)
    count = max([least, *to_go.values()])
    columns = {node: count - to_go[node] for node in early}
    for node in order:
        if node in last:
            columns[node] = max([count, *(columns[b] + 1 for b in rightwards.pred[node])])
    _flatten_bands(rightwards, bands, columns, early)
    used = sorted(set(columns.values()))
    return {node: used.index(columns[node]) for node in order}


def _flatten_bands(
    graph: "nx.DiGraph[str]", bands: Mapping[str, str], columns: dict[str, int], free: list[str]
) -> None:
    """Move nodes leftwards, with what leads to them, while that makes the drawing less tall."""

    # A node that moves one column to the right lengthens all the links by this much.
    stretch = [graph.in_degree(node) - graph.out_degree(node) for node in columns]

    def cost(trial: Mapping[str, int]) -> float:
        stacked = Counter(zip(map(bands.get, free), map(trial.get, free), strict=True))
        # A smooth stand-in for the tallest stack, so that emptying one of two counts as progress.
        powers: dict[str | None, int] = defaultdict(int)
        for (band, _), boxes in stacked.items():
            powers[band] += boxes**4
        length = sum(map(mul, stretch, trial.values()))
        return float(sum(power**0.25 for power in powers.values())) + _LENGTH_COST * length

    def push_left(trial: dict[str, int], node: str, column: int) -> bool:
        if trial[node] <= column:
            return True
        trial[node] = column
        return column >= 0 and all(push_left(trial, b, column - 1) for b in graph.pred[node])

    best, improved = cost(columns), True
    while improved:
        improved = False
        for node, step in product(free, (1, 2, 3)):
            trial = dict(columns)
            if push_left(trial, node, columns[node] - step) and (found := cost(trial)) < best:
                columns.update(trial)
                best, improved = found, True


def best_order(order: list[str], cost: Callable[[list[str]], float], passes: int) -> list[str]:
    """Move each in turn to the place where it costs least."""
    least = cost(order)
    for moving in order * passes:
        others = [other for other in order if other != moving]
        for index in range(len(order)):
            trial = [*others[:index], moving, *others[index:]]
            if trial != order and (found := cost(trial)) < least:
                order, least = trial, found
    return order


def order_bands(
    arcs: Sequence[Pair], bands: Mapping[str, str], columns: Mapping[str, int]
) -> list[str]:
    """Bands lie close where links join them or lead from both to one node; first causes on top."""
    order = list(dict.fromkeys(bands.values()))
    ties = Counter((bands[a], bands[b]) for a, b in arcs if a in bands and b in bands)
    feeding = defaultdict(list)
    for tail, head in arcs:
        if tail in bands and head not in bands:
            feeding[head].append(bands[tail])
    shared = Counter(pair for fed in feeding.values() for pair in combinations(fed, 2))

    def cost(trial: list[str]) -> int:
        row = {band: index for index, band in enumerate(trial)}
        return sum(
            weight * links * abs(row[a] - row[b])
            for weight, pairs in ((3, ties), (1, shared))
            for (a, b), links in pairs.items()
        )

    order = best_order(order, cost, passes=2)
    middle = sum(columns[node] for node in bands) / (len(bands) or 1)
    return max(
        (order, order[::-1]),
        key=lambda trial: sum(
            trial.index(band) * (columns[node] - middle) for node, band in bands.items()
        ),
    )
