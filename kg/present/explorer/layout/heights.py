"""How far down each slot lies: in order, inside its band, and with links as level as can be."""

from collections.abc import Iterable
from itertools import accumulate, groupby, pairwise

from kg.present.explorer.layout.slots import Hop, Slot

Extent = tuple[float, float]

_ROUNDS = 24
_BAND_MARGIN = 7
_MOST_SLACK = 44
_MOST_AIR, _MOST_AIR_LAST = 5, 20


def port_room(thickness: float) -> float:
    """The height that a link takes where it meets a box, with its arrowhead."""
    return max(9, thickness + 4)


def _clearance(upper: Slot, lower: Slot) -> float:
    """The least distance between two slots' middles."""
    space = (4, 5, 9)[upper.is_box + lower.is_box] + upper.air + lower.air
    return (upper.height + lower.height) / 2 + space


def _stack_height(stack: list[Slot]) -> float:
    ends = (stack[0].height + stack[-1].height) / 2
    return ends + sum(_clearance(a, b) for a, b in pairwise(stack))


def _stacks(columns: list[list[Slot]]) -> list[list[Slot]]:
    return [list(stack) for column in columns for _, stack in groupby(column, lambda s: s.band)]


def settle(columns: list[list[Slot]], headings: list[float], room: float) -> list[Extent]:
    """Set every slot's `y` and ports, and give each band's extent; they fill `room` if they can.

    `headings` holds the height that each band's name takes at the top of the first column.
    """
    stacks = _stacks(columns)

    def heading_over(stack: list[Slot]) -> float:
        band = stack[0].band
        return headings[band] if band is not None and stack[0].column == 0 else 0

    needs = [heading + 2 * _BAND_MARGIN for heading in headings]
    across = 0.0
    for stack in stacks:
        need = _stack_height(stack) + heading_over(stack) + 2 * _BAND_MARGIN
        if (band := stack[0].band) is None:
            across = max(across, need)
        else:
            needs[band] = max(needs[band], need)
    spare = max(min(room - sum(needs), _MOST_SLACK * len(needs)), across - sum(needs), 0)
    edges = list(accumulate((need + spare / len(needs) for need in needs), initial=0.0))
    extents = list(pairwise(edges))

    def limits(stack: list[Slot]) -> Extent:
        top, bottom = (0, edges[-1]) if stack[0].band is None else extents[stack[0].band]
        return top + _BAND_MARGIN + heading_over(stack), bottom - _BAND_MARGIN

    fixed = []
    for stack in stacks:
        top, bottom = limits(stack)
        _give_air(stack, bottom - top - _stack_height(stack))
        offsets = list(accumulate((_clearance(a, b) for a, b in pairwise(stack)), initial=0.0))
        fixed.append((stack, offsets, (top, bottom)))
        _pack(stack, offsets, (top, bottom), [((top + bottom) / 2, 1.0)] * len(stack))
    _spread_ports(columns)
    for turn in range(_ROUNDS):
        for stack, offsets, extent in fixed if turn % 2 else reversed(fixed):
            _pack(stack, offsets, extent, map(_pull, stack))
    return extents


def _give_air(stack: list[Slot], spare: float) -> None:
    boxes = [slot for slot in stack if slot.is_box]
    for box in boxes:
        box.air = min(_MOST_AIR_LAST if box.band is None else _MOST_AIR, spare / (2 * len(boxes)))


def _spread_ports(columns: list[list[Slot]]) -> None:
    """Links meet a box in the order in which they come, so that they do not cross at its side."""
    for slot in (slot for column in columns for slot in column):
        arriving = sorted(slot.before, key=lambda hop: hop.left.y)
        leaving = sorted(slot.after, key=lambda hop: hop.right.y)
        for hop, port in zip(arriving, _ports(slot, arriving), strict=True):
            hop.right_port = port
        for hop, port in zip(leaving, _ports(slot, leaving), strict=True):
            hop.left_port = port


def _ports(slot: Slot, hops: list[Hop]) -> list[float]:
    rooms = [port_room(hop.thickness) for hop in hops]
    stretch = min(1.4, (slot.height - 4) / (sum(rooms) or 1))
    ends = accumulate(rooms)
    return [
        (end - (room + sum(rooms)) / 2) * stretch for room, end in zip(rooms, ends, strict=True)
    ]


def _pull(slot: Slot) -> tuple[float, float]:
    """Where a slot's links would have it, and how hard they pull."""
    ends = [(h.left, h.left.y + h.left_port - h.right_port) for h in slot.before]
    ends += [(h.right, h.right.y + h.right_port - h.left_port) for h in slot.after]
    is_even, moment, pull = slot.band is None and slot.is_box, 0.0, 0.0
    for other, y in ends:
        # The nearer a link is to level, the harder it pulls: one straight and one steep link read
        # better than two slanting ones.
        weight = 1.0 if is_even else (8 if other.is_box else 16) / (2 + abs(y - slot.y))
        moment, pull = moment + weight * y, pull + weight
    return (moment / pull, pull) if ends else (slot.y, 0.01)


def _pack(
    stack: list[Slot], offsets: list[float], limits: Extent, pulls: Iterable[tuple[float, float]]
) -> None:
    """The nearest places that keep order and clearance, by pooling adjacent violators.

    `offsets` are the least distances of the slots from the first.
    """
    pools: list[tuple[float, float, int]] = []
    for (wanted, weight), offset in zip(pulls, offsets, strict=True):
        mean, size = wanted - offset, 1
        while pools and pools[-1][0] > mean:
            other_mean, other_weight, other_size = pools.pop()
            mean = (mean * weight + other_mean * other_weight) / (weight + other_weight)
            weight, size = weight + other_weight, size + other_size
        pools.append((mean, weight, size))
    highest = limits[0] + stack[0].height / 2
    lowest = limits[1] - stack[-1].height / 2 - offsets[-1]
    starts = (max(highest, min(mean, lowest)) for mean, _, size in pools for _ in range(size))
    for slot, start, offset in zip(stack, starts, offsets, strict=True):
        slot.y = start + offset
