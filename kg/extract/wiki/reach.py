"""Why it is unsure whose a count is. Editors seldom mark where a block of lines ends."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from kg.extract.wiki.counts import Count
from kg.extract.wiki.headings import Heading, is_emphasised
from kg.extract.wiki.phrases import said
from kg.extract.wiki.senses import CIVILIANS
from kg.formats.wikitext.lines import words_of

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
    tests = (_outlasts_a_roll, _is_set_off, _ends_the_field, _follows_a_list)
    if any(test(count, counts) for test in tests):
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
    """After the last of several blocks come the side's guns, its civilians and a rival count."""
    line, kinds = count.clause.line, _kinds_of(count)
    headed = [other for other in counts if _whose(other) and not other.parent]
    for heading in _whose(count) if kinds and not count.parent else ():
        block = [other for other in headed if heading in other.headings]
        others = headed[: headed.index(block[0])]
        is_last = bool(others) and block[-1] is headed[-1]
        is_level = line is not block[0].clause.line and line.depth <= heading.line.depth
        if is_last and is_level and kinds.difference(*map(_kinds_of, (*others, block[0]))):
            return True
    return False


def _follows_a_list(count: Count, counts: Sequence[Count]) -> bool:
    """A figure under two names in a row may be of both, and not only of the second."""
    for one, other in pairwise(count.headings):
        is_bare = not any(h.is_inline or words_of(h.line.text).endswith(":") for h in (one, other))
        is_alike = one.line.depth == other.line.depth and not one.line.glyphs[-1].look.bold
        is_alone = all(other in c.headings for c in counts if one in c.headings)
        if is_bare and is_alike and is_alone and other.sense.party and one in _whose(count):
            return True
    return False


def _whose(count: Count) -> list[Heading]:
    return [heading for heading in count.headings if heading.kind in ("party", "part")]


def _kinds_of(count: Count) -> set[str]:
    senses = count.all_senses
    has = {
        "things": count.sense.counts == "things",
        CIVILIANS: any(CIVILIANS in s.part or {*s.measures} & _OF_A_POPULATION for s in senses),
        "authority": any(sense.authority for sense in senses),
    }
    over = (h for h in count.headings if is_emphasised(h.line) and not h.sense.total)
    return {kind for kind in has if has[kind]} | ({h.kind for h in over} & {"time", "measure"})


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
