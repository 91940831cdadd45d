"""The sides of a conflict: who is on each, and what to call it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from kg.extract.wiki.phrases import said
from kg.formats.wikitext.infoboxes import Article
from kg.formats.wikitext.lines import Line, words_of
from kg.language.countries import country_named
from kg.language.word_lists import listed
from kg.model import wording
from kg.model.corpus import Corpus
from kg.model.name_table import prose_key

_MOST_NAMED = 3
_LONGEST_NAME = 80
_ENDINGS = listed("parties", "endings of peoples")
_SHORTEST_STEM = 4


@dataclass(frozen=True, slots=True)
class Member:
    """`name` is the corpus's, where it has one. `written` is the article's.

    It is listed `under` another member, as a dominion is under its empire.
    """

    name: str
    written: str
    link: str = ""
    flag: str = ""
    under: str = ""


@dataclass(frozen=True, slots=True)
class Side:
    number: int
    name: str
    members: tuple[Member, ...] = ()

    def member_called(self, text: str) -> str:
        """The party that has this very name, or whose country has."""
        keys = {prose_key(name) for name in (text, country_named(text)) if name}
        for member in (*self.members, Member(self.name, self.name)):
            names = (member.name, member.written, member.link, country_named(member.name))
            if keys & {prose_key(name) for name in names if name}:
                return member.name
        return ""

    def member_named(self, text: str) -> str:
        """The party that a name or an adjective means, if it is this side or on it."""
        if member := self.member_called(text):
            return member
        is_a_name = " " in text or (country_named(text) and not text.isascii())
        near = [
            one.name
            for one in self.members
            if _is_adjective_of(text, one.written) or (is_a_name and one.written.endswith(text))
        ]
        return near[0] if len(near) == 1 else ""

    def member_flying(self, flag: str) -> str:
        flying = [one.name for one in self.members if one.flag == flag]
        return self.member_named(flag) or (flying[0] if len(flying) == 1 else "")


def _is_adjective_of(word: str, name: str) -> bool:
    """`Persians` of `Achaemenid Persia`, and `South Vietnamese` of `South Vietnam`."""
    *leading, word = word.split() or [""]
    if not {*leading} <= {*name.split()}:
        return False
    singular = word.removesuffix("s")
    stems = [singular.removesuffix(end) for end in _ENDINGS if singular.endswith(end)]
    stems += [singular] if singular != word and name.startswith(f"{singular} ") else []
    return word.isalpha() and any(
        len(stem) >= _SHORTEST_STEM and own.startswith(stem)
        for stem in stems
        for own in name.split()
    )


def read_sides(article: Article, corpus: Corpus) -> dict[int, Side]:
    """Two sides never have one name, even in a civil war."""
    numbers = sorted({one.side for one in article.fields if one.role == "side" and one.side})
    sides = [_side(number, article.lines("side", number), corpus) for number in numbers]
    for at, side in enumerate(sides):
        others = [member.name for other in sides if other is not side for member in other.members]
        if any(member.name in others for member in side.members):
            own = [replace(m, name=m.written) if m.name in others else m for m in side.members]
            own = [member for member in own if member.name not in others] or own
            sides[at] = Side(side.number, _name_of(own, corpus), tuple(own))
    names = [prose_key(side.name) for side in sides]
    return {
        side.number: side
        if side.name and names.count(prose_key(side.name)) == 1
        else unnamed_side(side.number, side.name)
        for side in sides
    }


def unnamed_side(number: int, name: str = "") -> Side:
    return Side(number, f"{name} (side {number})" if name else f"Side {number}")


def _side(number: int, lines: Sequence[Line], corpus: Corpus) -> Side:
    found = list(_members(lines, corpus))
    placed = (
        replace(member, under=next((m.name for m, d, _ in found[:at][::-1] if d < depth), ""))
        for at, (member, depth, _) in enumerate(found)
    )
    members = tuple({member.name: member for member in placed}.values())
    if len(members) > 1:
        first, depth, is_heading = found[0]
        heads_the_rest = all(other > depth for _, other, _ in found[1:])
        is_alone = not any(heading for _, _, heading in found[1:])
        if heads_the_rest or (is_heading and is_alone):
            return Side(number, first.name, members)
    top = min((depth for _, depth, _ in found), default=0)
    named = {member.name: member for member, depth, _ in found if depth == top}
    return Side(number, _name_of(list(named.values()), corpus), members)


def _name_of(members: Sequence[Member], corpus: Corpus) -> str:
    names = [member.name for member in members]
    known = [thing.id for name in names if (thing := corpus.thing_names.find(name))]
    if len(known) > 1:
        wholes = set.intersection(*(corpus.wholes_of(held) for held in known))
        if len(wholes) == 1 and corpus.things[next(iter(wholes))].kind == "party":
            return corpus.thing_label(wholes.pop())
    return wording.listed(names) if len(names) <= _MOST_NAMED else f"{names[0]} and allies"


def _members(lines: Sequence[Line], corpus: Corpus) -> Iterator[tuple[Member, int, bool]]:
    """Each with its depth, and whether it is set as a heading."""
    for line in lines:
        text = words_of(re.sub(r"[(（][^)）]*[)）]?", "", line.text))
        unknown = [g.name.strip("{}") for g in line.glyphs if g.name.startswith("{")]
        # A template that is all there is on its line shows a flag and its name.
        text = text or next((re.sub(r"\|.*|\(.*", "", name) for name in unknown), "")
        text = text or next(filter(country_named, line.flags()), "")
        if said("supporters").search(text) and not line.flags():
            return
        is_heading = text.endswith((":", "："))
        text = re.split(said("including").pattern, text)[0]
        link = next((glyph.look.link for glyph in line.glyphs if glyph.look.link), "")
        written = text.strip(" ,;:：*•")[:_LONGEST_NAME]
        if not written or (is_heading and not (link or country_named(written))):
            continue
        is_bold = {g.look.bold for g in line.glyphs if g.character.isalpha()} == {True}
        member = Member(party_name(written, corpus, link), written, link, *line.flags()[:1])
        yield (
            member,
            line.depth,
            is_heading or (is_bold and not any(map(country_named, line.flags()))),
        )


def party_name(written: str, corpus: Corpus, link: str = "") -> str:
    """The corpus's name for it, or else the English name of a country, or else as it is written."""
    for name in filter(None, (written, country_named(written), link)):
        if thing := corpus.thing_names.find(name):
            return corpus.thing_names.reference(thing)
    return country_named(written) or written
