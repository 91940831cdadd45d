"""Whose figure a count is."""

import re
from collections.abc import Sequence
from itertools import chain, takewhile

from kg.extract.prose.counts import lexicon
from kg.extract.prose.counts.clauses import FIGURE, Word, keys
from kg.extract.prose.counts.figure_phrases import CountedPeople
from kg.extract.prose.counts.measure_words import NOT_PEOPLE, deed_before, noun_before
from kg.extract.prose.mentions import NameIndex
from kg.extract.prose.subjects import subjects_of
from kg.language import nouns
from kg.language.parties import is_side
from kg.language.uncounted_digits import MONTH, with_months
from kg.language.word_lists import WordList
from kg.model.claims import FigureClaim
from kg.model.corpus import Corpus

_NOT_NAMES = (
    lexicon.FUNCTION_WORDS
    | lexicon.LINKING_WORDS
    | WordList(lambda: chain(*lexicon.MEASURE_NOUNS, *lexicon.FATES))
    | nouns.FORCES
    | lexicon.ESTIMATING
    | {"official", "number", "no", "i"}
)
_SUFFERED = {"suffered", "sustained", "had", "took", "incurred", "suffering"}
_DESCRIBING = nouns.FORCES | {"total", "military", "civilian", "battle", "combat", "side"}
_DESCRIBING |= {"official", "own", "had", "also", "death"}
_OWN_DEEDS = ((lexicon.CASUALTIES,), (lexicon.STRENGTH,))


class Parties:
    def __init__(self, corpus: Corpus) -> None:
        used = {claim.party for claim in corpus.claims if isinstance(claim, FigureClaim)}
        events = {thing.id for thing in subjects_of(corpus) if thing.kind} - used
        things = corpus.things.values()
        self._events = NameIndex(
            corpus.thing_names, (t for t in things if t.id in events), proper=True
        )
        self._known = NameIndex(
            corpus.thing_names,
            (t for t in things if t.id in used or t.kind.lower() in ("party", "side", "country")),
            proper=True,
        )
        self._others = NameIndex(
            corpus.thing_names, (t for t in things if t.id not in events), proper=True
        )

    def of(self, counts: Sequence[CountedPeople]) -> list[str]:
        """A label for each count, or ""."""
        parties = [self._stated(count) for count in counts]
        for at, count in enumerate(counts):
            slot = count.slot
            earlier = slot.previous if slot.previous is not None else slot.outer
            if not parties[at] and earlier is not None and parties[earlier]:
                parties[at] = self._opponent(count)
            if not parties[at] and earlier is not None and self._is_listed(count):
                # A party named in one item of a list says nothing of the next item.
                own = counts[earlier].counted.words and self.named(counts[earlier].counted.words)
                part = slot.previous is None or set(keys(slot.lead)) & {"including", "whom"}
                placed = self._origin(counts[earlier]) or self._place(counts[earlier])
                if part or not (own or placed):
                    parties[at] = parties[earlier]
        return parties

    def known(self, words: Sequence[Word]) -> str:
        found = {mention.label for mention in self._known.find(words)}
        return found.pop() if len(found) == 1 else ""

    def named(self, words: Sequence[Word]) -> str:
        """The corpus's name for the capitalised words, or else those words."""
        places = [at for at, word in enumerate(words) if _is_name(word)]
        if not places:
            return self.known(words)
        # "British, colonial and native troops" are not the British.
        if keys(words[places[-1] + 1 :][:1]) in ([","], ["and"], ["or"]):
            return ""
        name = words[places[0] : places[-1] + 1]
        written = " ".join(re.sub(r"['’]s$", "", word.text) for word in name).replace(" ,", ",")
        if self._events.get(written):
            return ""
        singular = re.sub(r"(?<=an)s$", "", written)
        found = self._known.get(written) or self._known.get(singular) or self._others.get(written)
        # The name of a formation takes in its kind: the XXIV Corps, the Red Army.
        kind = [word.text for word in takewhile(_is_a_formation, words[places[-1] + 1 :])]
        if kind and not (found or is_side(singular)):
            whole = " ".join([written, *kind])
            return self._others.get(whole) or whole
        return found or singular

    def _stated(self, count: CountedPeople) -> str:
        if not count.people and not count.counted.words:
            return ""
        if count.slot.is_a_gloss and _is_name(count.slot.outside[-1]):
            # "Avon (300)"
            return self._place_named(list(takewhile(_is_name, count.slot.outside[::-1]))[::-1])
        if "than" in keys(count.owner[-5:]):
            # The figure may be of either of those compared.
            return ""
        return (
            self.named(count.counted.words)
            or self._origin(count)
            or self._owner(count)
            or self._sufferer(count)
            or self._place(count)
            or self._heading_the_list(count)
            or self._opening_place(count)
        )

    def _opponent(self, count: CountedPeople) -> str:
        """The Swedes of "the Danes lost 900 and the Swedes 300"."""
        lead = count.slot.lead
        name = list(takewhile(_is_name, lead[::-1]))[::-1]
        joint = keys(lead[: len(lead) - len(name)][-2:])
        return self.named(name) if name and joint in (["and", "the"], [",", "the"]) else ""

    def _origin(self, count: CountedPeople) -> str:
        """ "300 soldiers from Avon"; but not "300 deaths from Ebola"."""
        trail = count.slot.trail[count.counted.end :]
        if keys(trail[:1]) != ["from"] or count.counted.measure:
            return ""
        rest = trail[1 + (keys(trail[1:2]) == ["the"]) :]
        return self._place_named(list(takewhile(_is_name, rest)))

    def _opening_place(self, count: CountedPeople) -> str:
        """ "In Avon, 300 died"."""
        before = count.slot.before
        name = list(takewhile(_is_name, before[1:]))
        rest = set(keys(before[1 + len(name) :]))
        opens = keys(before[:1]) == ["in"] and rest <= lexicon.PADDING | {",", "alone", "were"}
        return self._place_named(name) if opens and count.people and not count.are_fighters else ""

    def _place_named(self, name: Sequence[Word]) -> str:
        if not name or name[-1].key == "war" or with_months(MONTH).fullmatch(name[0].text):
            return ""
        return self.named(name)

    def _owner(self, count: CountedPeople) -> str:
        """ "French losses were 300", "the French lost 300"; not "the French killed 300"."""
        verb = count.slot.before[len(count.owner) : len(count.owner) + 1]
        acted = verb and (verb[0].key,) in lexicon.DEEDS and count.measures not in _OWN_DEEDS
        if acted and verb[0].key not in ("killed", "wounded"):
            return ""
        if acted and set(keys(count.slot.before[len(count.owner) :])) <= {
            *lexicon.PADDING,
            *("killed", "wounded", "or", "and", "captured"),
        }:
            return ""
        return self._trailing_name(count.owner)

    def _sufferer(self, count: CountedPeople) -> str:
        lead = list(count.slot.lead)
        while lead and lead[-1].key in lexicon.PADDING:
            lead.pop()
        took_prisoners = keys(lead[-1:]) == ["took"] and count.measures != (lexicon.CASUALTIES,)
        if lead and lead[-1].key in _SUFFERED | {"lost"} and not took_prisoners:
            return self._trailing_name(lead[:-1])
        return ""

    def _heading_the_list(self, count: CountedPeople) -> str:
        """ "Roman losses were 300 killed"."""
        lead = count.slot.lead
        named = noun_before(lead, forces=False)
        if deed_before(count.slot):
            return ""
        fits = named and named.measures != (NOT_PEOPLE,) and count.measures != (lexicon.STRENGTH,)
        return self._trailing_name(lead[: named.at]) if fits else ""

    def _trailing_name(self, words: Sequence[Word]) -> str:
        end = len(words)
        while end and words[end - 1].key in _DESCRIBING:
            end -= 1
        start = end
        while start and _is_name(words[start - 1]):
            start -= 1
        # A regiment's number is part of its name: the 12th Massachusetts.
        start -= bool(0 < start < end and words[start - 1].key[0].isdigit())
        name, kind = words[start:end], [*takewhile(_is_a_formation, words[end:])]
        if name and name[0].key[0].isdigit():
            return " ".join(word.text for word in name)
        # "In the attack on Verdun losses were…" names a place, and no party.
        placed = start and words[start - 1].key in ("of", "at", "in", "on", "against", "by", "to")
        if placed and len(words) == end and not (name and is_side(name[-1].text)):
            return ""
        # Any word has a capital at the start of a sentence.
        if start == 0 and len(name) == 1 and not name[0].is_possessive:
            return self.known(name) or (self.named(name) if is_side(name[0].text) else "")
        return self.named([*name, *kind]) if name else self.known(words[-2:])

    def _place(self, count: CountedPeople) -> str:
        """ "546 deaths in Haiti": a disaster's figures are told apart by where they fell."""
        if not count.people or count.counted.noun in nouns.FIGHTERS:
            return ""
        trail = count.slot.trail[count.counted.end :][:10]
        for at, word in enumerate(trail):
            if word.key in (",", ";", "and", "but", "according"):
                break
            if word.key == "in":
                rest = [w for w in trail[at + 1 :] if w.key != "the"]
                length = next((n for n, w in enumerate(rest) if not _is_name(w)), len(rest))
                event = keys(rest[length : length + 1]) in (["of"], ["earthquake"], ["famine"])
                if keys(trail[at + 1 : at + 2]) == ["the"] and not self.known(rest[:length]):
                    # "In the Superdome" is as likely as "in the Bahamas".
                    return ""
                if length and not event and not with_months(MONTH).search(rest[0].text):
                    return self._place_named(rest[:length])
        return ""

    def _is_listed(self, count: CountedPeople) -> bool:
        lead = count.slot.lead
        turns = {";", "while", "whereas", "but", "against", "compared", "versus", "vs", "inflicted"}
        others = any(_is_name(word) for word in lead) or keys(count.slot.trail[:1]) == ["for"]
        return (
            len(lead) <= 9
            and not others
            and not turns & set(keys(lead))
            and not (
                {"killing", "capturing", "inflicting", "enemy"}
                & set(keys([*lead, *count.counted.words]))
            )
        )


def _is_name(word: Word) -> bool:
    plain = word.key not in _NOT_NAMES and word.key != FIGURE
    return word.is_capitalised and plain


def _is_a_formation(word: Word) -> bool:
    return word.is_capitalised and word.key in nouns.FORCES
