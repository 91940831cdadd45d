"""Which blocks a total is of. Editors set one block's total as they set that of all."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from kg.extract.wiki.counts import SLACK, Count
from kg.extract.wiki.headings import Heading
from kg.formats.wikitext.lines import Line

_ANY = {"casualties", "strength"}


@dataclass(frozen=True, slots=True)
class Total:
    """It `is_last` if no block follows it."""

    line: Line
    least: float
    measures: tuple[str, ...]
    is_grand: bool
    is_last: bool


def headings_over(
    total: Total, reaching: Sequence[Heading], earlier: Sequence[Count]
) -> tuple[list[Heading], bool]:
    """Which of the headings that reach a total are over it, and whether that is sure.

    Its sum decides. Failing that its place does, as long as its size does not speak against it.
    """
    starts = [at for at, heading in enumerate(reaching) if _opens_a_block(heading)]
    scopes = [
        [h for at, h in enumerate(reaching) if at < end or h.kind == "authority"]
        for end in (len(reaching), *reversed(starts))
    ]
    own, widest = scopes[0], scopes[-1]
    if total.is_grand or not starts:
        return widest, True
    last = reaching[starts[-1]]
    is_deeper = total.line.depth > last.line.depth
    is_in_line = any(
        total.line is line for line in (last.line, earlier and earlier[-1].clause.line)
    )
    if not reaching[-1].is_used or is_in_line or (is_deeper and last.is_inline):
        return own, True
    others = [c for c in _under(widest, earlier) if last not in c.headings and _block_of(c)]
    # Where one block has a total, the next is likely to.
    is_parallel = any(map(_is_a_total, others)) and not any(map(_is_a_total, _under(own, earlier)))
    is_of_all = total.is_last and bool(others) and not is_parallel
    sums = [_sum_of(_under(scope, earlier), total) for scope in scopes]
    nearest = min(sums, key=lambda held: abs(held - total.least))
    if nearest and abs(nearest - total.least) <= SLACK * total.least:
        # Blocks that give no such figure add nothing to the sum, and may still be in the total.
        tied = [scope for scope, held in zip(scopes, sums, strict=True) if held == nearest]
        scope = tied[-1 if is_of_all else 0]
        return scope, total.is_last or any(map(_opens_a_block, scope))
    if is_of_all and not is_deeper:
        # The same men may be counted at each of several times.
        return widest, total.least > min(sums[-1], sums[0] * (1 if last.kind == "time" else 2))
    if (
        not others
        and total.is_last
        and all(c.clause.line is last.line for c in _under(own, earlier))
    ):
        return widest, True
    return own, total.least < sums[-1] or sums[0] == sums[-1]


def _opens_a_block(heading: Heading) -> bool:
    return heading.kind in ("party", "part", "time")


def _block_of(count: Count) -> tuple[Heading, ...]:
    return tuple(filter(_opens_a_block, count.headings))


def _under(scope: Sequence[Heading], counts: Sequence[Count]) -> list[Count]:
    over = {heading for heading in scope if heading.kind != "measure"}
    return [c for c in counts if over <= {*c.headings} and c.sense.counts != "things"]


def _is_a_total(count: Count) -> bool:
    return any(sense.total for sense in count.all_senses)


def _sum_of(counts: Sequence[Count], total: Total) -> float:
    """A block may give its whole, or its fates, or both."""
    wanted = _fates(total.measures)
    blocks: dict[tuple[Heading, ...], dict[bool, float]] = defaultdict(lambda: defaultdict(float))
    for count in counts:
        fates = _fates_of(count)
        is_counted = count.parent and (not wanted or _fates_of(count.parent))
        is_rival = count.clause.joint in ("range", "or")
        is_wanted = not wanted or (fates and fates <= wanted)
        if is_wanted and not (is_counted or is_rival or _is_a_total(count)):
            blocks[_block_of(count)][bool(fates)] += count.least
    return sum(max(block.values()) for block in blocks.values())


def _fates_of(count: Count) -> set[str]:
    return _fates(next((sense.measures for sense in count.all_senses if sense.measures), ()))


def _fates(measures: Sequence[str]) -> set[str]:
    return {"dead" if measure == "killed" else measure for measure in measures} - _ANY
