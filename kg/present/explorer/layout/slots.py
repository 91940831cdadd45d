"""Slots: the room that a box, or a link passing by, takes in a column; and their order.

A link has a slot in every column that it crosses, so it can never run through a box.
"""

from dataclasses import dataclass, field
from itertools import starmap
from operator import gt, lt
from statistics import fmean

_SWEEPS = 6


@dataclass(eq=False)
class Slot:
    column: int
    # None in the last columns, which lie across all the bands.
    band: int | None
    height: float
    is_box: bool
    y: float = 0.0
    # More room than it needs above and below, where its stack has some to spare.
    air: float = 0.0
    before: list["Hop"] = field(default_factory=list)
    after: list["Hop"] = field(default_factory=list)


@dataclass(eq=False)
class Hop:
    """A link's way from one column to the next. Each port is an offset from its slot's middle."""

    left: Slot
    right: Slot
    thickness: float
    left_port: float = 0.0
    right_port: float = 0.0


def join(left: Slot, right: Slot, thickness: float) -> Hop:
    hop = Hop(left, right, thickness)
    left.after.append(hop)
    right.before.append(hop)
    return hop


def reduce_crossings(columns: list[list[Slot]]) -> int:
    """Order each column, band by band: sweeps by barycentre, each mended by swaps.

    Gives the number of crossings that remain.
    """
    for column in columns:
        column.sort(key=lambda slot: slot.band or 0)
    best, fewest = [list(column) for column in columns], _crossings(columns)
    for sweep in range(_SWEEPS):
        rightwards = sweep % 2 == 0
        for column in columns if rightwards else reversed(columns):
            rank = _ranks(columns)
            column.sort(key=lambda slot: (slot.band or 0, _barycentre(slot, rank, rightwards)))
        _swap_neighbours(columns)
        crossings = _crossings(columns)
        if crossings <= fewest:
            best, fewest = [list(column) for column in columns], crossings
    columns[:] = best
    return fewest


def _ranks(columns: list[list[Slot]]) -> dict[Slot, float]:
    return {slot: (i + 0.5) / len(column) for column in columns for i, slot in enumerate(column)}


def _barycentre(slot: Slot, rank: dict[Slot, float], from_left: bool) -> float:
    lefts, rights = [rank[h.left] for h in slot.before], [rank[h.right] for h in slot.after]
    return fmean((lefts or rights if from_left else rights or lefts) or [rank[slot]])


def _swap_neighbours(columns: list[list[Slot]]) -> None:
    rank = _ranks(columns)

    def crossings_saved(upper: Slot, lower: Slot) -> int:
        ends = [(rank[a.left], rank[b.left]) for a in upper.before for b in lower.before]
        ends += [(rank[a.right], rank[b.right]) for a in upper.after for b in lower.after]
        return sum(starmap(gt, ends)) - sum(starmap(lt, ends))

    for column in columns * 3:
        for index in range(len(column) - 1):
            upper, lower = column[index : index + 2]
            if upper.band == lower.band and crossings_saved(upper, lower) > 0:
                column[index : index + 2] = lower, upper
                rank[upper], rank[lower] = rank[lower], rank[upper]


def _crossings(columns: list[list[Slot]]) -> int:
    rank = _ranks(columns)
    total = 0
    for column in columns:
        hops = [(rank[hop.left], rank[hop.right]) for slot in column for hop in slot.after]
        total += sum(a < c and b > d for a, b in hops for c, d in hops)
    return total
