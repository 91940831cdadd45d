"""Whether a name beside a figure says who is counted, or who counted them."""

import re
from collections.abc import Sequence

from kg.extract.wiki.counts import Count
from kg.extract.wiki.leftovers import names_people
from kg.extract.wiki.phrases import WORD, pattern_of, said
from kg.extract.wiki.senses import Sense, Surroundings
from kg.formats.wikitext.lines import citations_in
from kg.language.countries import country_named
from kg.language.parties import is_side
from kg.model.names import fold


def settle_names(counts: Sequence[Count], around: Surroundings) -> None:
    """Each becomes an authority, or is known to be a part, or is left as a `name`."""
    labelled = [(count, sense) for count in counts for sense in count.senses]
    for count, sense in labelled:
        is_aside = sense is count.sense
        is_a_place = re.search(pattern_of([sense.name]), around.places)
        if not sense.name or is_a_place or _is_of_the_side(sense.name, around):
            sense.name = ""
        elif _is_cited(sense.name, count) or (is_aside and _may_count(sense.name, count)):
            _credit(sense)
    for count, sense in labelled:
        if sense.name and any(_is_set_like(count, sense, *other) for other in labelled):
            _credit(sense)
    for count in (count for count in counts if not count.sense.authority):
        # Beside `200 killed (Blueland)`, the Redland of `80 killed (Redland)` is who says so.
        own = [a for a in count.clause.asides if around.side and around.side.member_called(a)]
        rivals = (c for c in counts if c.sense.authority in c.clause.asides)
        if own and any(_is_bare(c.sense.authority) and _are_alike(c, count) for c in rivals):
            count.sense.authority, count.sense.party = own[0], ""
    for _, sense in labelled:
        sense.name = "" if _names_a_group(sense.name) else sense.name


def end_interjections(counts: Sequence[Count]) -> None:
    """`Redland claim: 900 killed` amid plain lines reaches on only over further rivals of them."""
    for count in counts:
        labels = [h for h in count.headings if h.kind == "authority" and h.is_inline]
        if not labels or labels[-1].line is count.clause.line or count.parent:
            continue
        earlier = counts[: next(at for at, c in enumerate(counts) if labels[-1] in c.headings)]
        plain = [c for c in earlier if not any(s.authority for s in c.all_senses)]
        # Where each voice before had one line, so has the last.
        is_a_roll = all(any(s.authority for s in c.senses) for c in earlier)
        rivals = earlier if is_a_roll else plain
        if rivals and not any(_counts_the_same(other.sense, count.sense) for other in rivals):
            count.headings = tuple(h for h in count.headings if h is not labels[-1])


def _counts_the_same(one: Sense, other: Sense) -> bool:
    return (one.measures, one.part) == (other.measures, other.part)


def _credit(sense: Sense) -> None:
    words = WORD.findall(sense.name)
    sense.part = [part for part in sense.part if part.split() != words]
    sense.authority, sense.name = sense.name, ""
    if sense.noun in words:
        sense.counts = sense.noun = ""


def _is_of_the_side(name: str, around: Surroundings) -> bool:
    return bool(around.side and around.side.member_called(name.split()[0]) and not _governs(name))


def _may_count(name: str, count: Count) -> bool:
    """Under `Ancient sources:`, a name in brackets says which."""
    over = (heading.sense.authority for heading in count.headings)
    is_one_of = any(authority.endswith("s") for authority in over) and not _names_a_group(name)
    return is_one_of or _governs(name)


def _governs(name: str) -> bool:
    return bool(said("authority", "governments").search(name))


def _names_a_group(name: str) -> bool:
    words = WORD.findall(name)
    return bool(country_named(name)) or any(names_people(w) or is_side(w) for w in words[-1:])


def _is_cited(name: str, count: Count) -> bool:
    """As the author or the publisher of the figure's own footnote."""
    cited = citations_in(count.footnotes)
    makers = [one.details.get(key, "") for one in cited for key in ("publisher", "container")]
    return fold(name) in map(fold, makers) and not _names_a_group(name)


def _is_set_like(count: Count, sense: Sense, other: Count, theirs: Sense) -> bool:
    """An editor sets rivals alike: `Avon News: 95 killed`, and then `Redland Army: 70 killed`."""
    is_aside = sense is count.sense
    if not (theirs.authority and is_aside == (theirs is other.sense) and _are_alike(count, other)):
        return False
    is_bare = _is_bare(theirs.authority)
    is_speaker = " " in sense.name and said("authority", "speakers").search(sense.name)
    if _names_a_group(sense.name):
        return bool(is_bare and is_speaker)
    return is_bare or is_aside


def _are_alike(count: Count, other: Count) -> bool:
    return count.parent is other.parent and count.sense.measures == other.sense.measures


def _is_bare(authority: str) -> bool:
    """Beside `Redland claim`, a name with no such word is as likely to be a contingent."""
    return not said("authority", "after").search(authority)
