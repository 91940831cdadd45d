"""Why it is unsure whose a count is. Editors seldom mark where a block of lines ends."""

from collections.abc import Iterator, Sequence

from kg.extract.wiki.counts import Count
from kg.extract.wiki.headings import Heading
from kg.extract.wiki.phrases import said
from kg.extract.wiki.senses import CIVILIANS

_OF_A_POPULATION = {"displaced", "homeless", "evacuated", "affected"}


def doubts_of_reach(count: Count, counts: Sequence[Count]) -> Iterator[str]:
    """`counts` are its field's."""
    if count.afterword:
        yield f"{count.afterword!r} below it may narrow it"
    if any(sense.is_adrift for sense in count.all_senses):
        yield "it could total the block above it, or the whole field"
    if count.sense.party:
        return
    if _awaits_its_brackets(count, counts):
        yield "it could be of those named in the brackets below it, or of the whole field"
    if any(test(count, counts) for test in (_outlasts_a_roll, _is_set_off, _ends_the_field)):
        yield "it could be of the heading above it, or of the whole field"


def _outlasts_a_roll(count: Count, counts: Sequence[Count]) -> bool:
    """Each party before had one line, so that a further line may not be the last party's."""
    last, line = count.headings[-1] if count.headings else None, count.clause.line
    if not last or last not in _whose(count) or not last.is_inline:
        return False
    others = [c for c in counts if {*c.headings[-1:]} & {*_whose(c)} and last not in c.headings]
    is_last = bool(others) and counts.index(others[-1]) < counts.index(count)
    is_further = line is not last.line and line.depth <= last.line.depth
    return is_further and is_last and all(o.headings[-1].line is o.clause.line for o in others)


def _is_set_off(count: Count, counts: Sequence[Count]) -> bool:
    """An empty line parts it from a block that has no other."""
    line = count.clause.line
    if not (line.set_off and count.headings) or count.parent or count.sense.total:
        return False
    heading = count.headings[-1]
    lines = [other.clause.line for other in counts if heading in other.headings]
    above = lines[: lines.index(line)]
    is_close = bool(above) and not any(one.set_off for one in above if one is not heading.line)
    return is_close and heading.kind != "measure" and line.depth <= heading.line.depth


def _ends_the_field(count: Count, counts: Sequence[Count]) -> bool:
    """After the last of several blocks come the side's guns, its civilians and its homeless."""
    line, kind = count.clause.line, _kind_of(count)
    headed = [other for other in counts if _whose(other) and not other.parent]
    for heading in _whose(count) if kind and not count.parent else ():
        block = [other for other in headed if heading in other.headings]
        others = headed[: headed.index(block[0])]
        is_last = bool(others) and block[-1] is headed[-1]
        is_level = line is not block[0].clause.line and line.depth <= heading.line.depth
        if is_last and is_level and kind not in map(_kind_of, (*others, block[0])):
            return True
    return False


def _whose(count: Count) -> list[Heading]:
    return [heading for heading in count.headings if heading.kind in ("party", "part")]


def _kind_of(count: Count) -> str:
    is_civil = any(
        CIVILIANS in s.part or {*s.measures} & _OF_A_POPULATION for s in count.all_senses
    )
    return "things" if count.sense.counts == "things" else CIVILIANS if is_civil else ""


def _awaits_its_brackets(count: Count, counts: Sequence[Count]) -> bool:
    """`90 killed`, `200 wounded (Danes)`, `10 killed (Swedes)`: the 90 may be Danes.

    So they may if the brackets say `only`, or have a line to themselves.
    """
    sense = count.sense
    if count.parent or sense.part or sense.total or not {*sense.measures} - {"casualties"}:
        return False
    later = [other for other in counts[counts.index(count) + 1 :] if not other.parent]
    alike = [other for other in later if other.sense.measures == sense.measures]
    closing = next((other for other in later if other in alike or _is_named(other)), None)
    if not closing or closing in alike or closing.headings != count.headings:
        return False
    is_only = any(map(said("only").search, closing.clause.asides))
    return is_only or closing.clause.has_brackets_below or any(map(_is_named, alike))


def _is_named(count: Count) -> bool:
    """Whether its brackets name a party, a place or a time."""
    sense, asides = count.sense, " ".join(count.clause.asides)
    names = [name for name in (*sense.part, sense.period) if name and name.split()[0] in asides]
    return any(not name.islower() for name in names) or bool(asides and sense.party)
