"""What each count of a field is a count of: its measure, its party, and which part."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from kg.extract.wiki.counts import Count
from kg.extract.wiki.doubts import caveat_of, doubt_of
from kg.extract.wiki.numerals import convention_for, figure_of
from kg.extract.wiki.phrases import HAN, said, unspaced
from kg.extract.wiki.senses import Sense, Surroundings
from kg.formats.wikitext.infoboxes import InfoboxField
from kg.formats.wikitext.lines import Footnote, Range, joined, words_of
from kg.language.countries import country_named
from kg.language.measure_phrases import measures_in
from kg.language.nouns import GROUP_UNITS, THING_UNITS, THINGS
from kg.language.parties import is_side
from kg.model.figures import Figure, format_number
from kg.model.measure_map import MeasureMap
from kg.model.units import PEOPLE

_PLURALS = THING_UNITS | GROUP_UNITS
# Below this, an unknown name is as likely to be a make of tank as a people.
_FEWEST_OF_A_PEOPLE = 100
# Equipment that runs to thousands is in the word lists.
_FEWEST_OF_A_HOST = 2000
_FEWEST_OF_ANY_HOST = 10_000
_MOST_FORMATIONS = 300
# As multiples of the things that are counted beside them.
_MOST_FIGHTERS_TO_ONE = 20
_MOST_OF_A_SECOND_FATE = 5
# What may befall a ship as well as its crew.
_FATES_OF_EITHER = {"captured", "missing", "casualties"}
_FIELDS_OF_FORCES = ("strength", "casualties")
_INHERITED = (
    *("party", "authority", "period", "as_of", "total", "most", "bound", "fate"),
    *("includes", "excludes", "place", "stray", "doubt"),
)


@dataclass(slots=True)
class Tally:
    """A figure that has been understood. `unit` is `people`, or the things that it counts."""

    span: Range
    value: str
    measure: str
    unit: str
    party: str
    part: list[str]
    sense: Sense
    footnotes: list[Footnote]
    field: InfoboxField
    count: Count
    is_nested: bool = False
    # How its digits are to be read, where that could be doubted.
    numbers: str = ""
    # Why it gives no claim. It still shows that the figures beside it are not alone.
    doubt: str = ""
    # Why its claim may be wrong in being a part.
    caveat: str = ""

    @property
    def figure(self) -> Figure:
        return figure_of(self.value, self.numbers)

    @property
    def question(self) -> tuple[str, ...]:
        return (self.party, self.measure, self.sense.period, *self.part)


class Doubt(Exception):
    """Its text says why a figure cannot be trusted."""


class Tallier:
    def __init__(
        self,
        one: InfoboxField,
        around: Surroundings,
        measures: MeasureMap,
        counts: Sequence[Count],
    ) -> None:
        self._field = one
        self._side = around.side
        self._has_sides = bool(one.side)
        self._numbers = around.numbers
        self._measures = measures
        self._counts = counts
        self._made: dict[Count, Tally] = {}

    def tally(self, count: Count) -> Tally:
        sense = _under_headings(count)
        parent = self._made.get(count.parent) if count.parent else None
        if count.parent and (not parent or parent.doubt):
            raise Doubt("it belongs to a figure that was not read")
        value = self._value(count, sense)
        party = sense.party or (parent.party if parent else self._side.name if self._side else "")
        tally = Tally(
            count.clause.span, value, "", PEOPLE, party, sense.part, sense, [], self._field, count
        )
        tally.doubt = doubt_of(count, sense, self._field.role, self._counts)
        tally.caveat = caveat_of(count, sense)
        if self._side and said("both sides").search(count.clause.line.text):
            tally.doubt = "it may be of both sides"
        if re.search(r"\d[.,]\d", value):
            tally.numbers = convention_for(value, self._numbers)
        cited = [count.footnotes, parent.footnotes if parent else []]
        cited += [heading.footnotes for heading in reversed(count.headings)]
        references = (notes for notes in cited if any(note.is_reference for note in notes))
        tally.footnotes = next(references, count.footnotes)
        if thing := self._thing_before(count, sense, parent):
            self._as_more_of(thing, count, tally)
        elif self._is_of_things(count, sense):
            self._as_things(count, tally)
        else:
            self._as_people(count, tally, parent)
        # What stands under `Disputed` or `Heavy` is no part of it, but the figure itself.
        if parent and (self._figure(parent.value).kind not in ("unknown", "vague") or parent.part):
            self._nest(count, tally, parent)
        self._made[count] = tally
        return tally

    def _figure(self, written: str) -> Figure:
        return figure_of(written, self._numbers)

    def _value(self, count: Count, sense: Sense) -> str:
        written = count.clause.written
        figure = self._figure(written)
        if any(bound and bound % 1 for bound in (figure.low, figure.high)):
            raise Doubt("it is no whole number")
        if figure.unit or (figure.kind == "unread" and " - " in written.replace("–", "-")):
            raise Doubt("it is no count")
        if figure.warning and figure.kind == "range":
            raise Doubt("its range runs backwards")
        later = next((c for c in self._counts if c.previous is count), None)
        if later and later.clause.joint == "range" and not count.clause.after:
            # The 20 of `20[1]–30,000[2]` borrows its thousands.
            whole = self._figure(f"{written}-{later.clause.written}")
            if whole.kind == "range" and whole.low and figure.low and whole.low > figure.low:
                return format_number(whole.low).replace(",", "")
            is_short = whole.kind == "unread" and figure.kind == "exact"
            if is_short and later.clause.written[0].isdigit():
                raise Doubt("it may be shorthand for a larger number")
        return f"{written} ({sense.bound})" if sense.bound else written

    def _thing_before(self, count: Count, sense: Sense, parent: Tally | None) -> Tally | None:
        """The things that a figure with no noun of its own goes on counting."""
        is_named = sense.noun and not said("material").fullmatch(sense.noun)
        if sense.counts == "people" or is_named or set(sense.measures) - _FATES_OF_EITHER:
            return None
        if sense.fate and re.match(r"[A-Z]|\S+ \S+ ", count.clause.after.partition(sense.fate)[0]):
            return None
        at = self._counts.index(count)
        earlier = count.previous or (self._counts[at - 1] if at and not parent else None)
        last = self._made.get(earlier) if earlier else parent
        if not last or last.unit == PEOPLE:
            return None
        if count.mans_its_parent:
            return None
        follows = parent or count.previous
        if sense.fate or (not sense.measures and (parent or (follows and _is_aside(count)))):
            return last
        # The captured of `7 ships lost, 3,000 captured` are too many to be ships.
        is_few = count.least <= _MOST_OF_A_SECOND_FATE * last.count.least
        if follows and is_few and sense.measures and "casualties" not in sense.measures:
            has_a_fate = last.sense.fate or "lost" in last.count.clause.after
            if parent or (has_a_fate and sense.measures == ("captured",)):
                return last
            raise Doubt(f"it could count people or {last.unit}")
        if is_few and count.is_bare and not follows and last.count.clause.line is count.clause.line:
            raise Doubt(f"it could count people or {last.unit}")
        is_unclear = is_few or (follows and count.least < _FEWEST_OF_A_PEOPLE)
        if is_unclear and "captured" in count.clause.after.lower() and not count.sense.part:
            raise Doubt(f"it could count people or {last.unit}")
        return None

    def _as_more_of(self, thing: Tally, count: Count, tally: Tally) -> None:
        words = count.clause.after.strip(" ,.;")
        tally.unit, tally.doubt = thing.unit, tally.doubt or thing.doubt
        if tally.sense.fate or tally.sense.measures:
            tally.measure, tally.part = f"{thing.unit} {words}", thing.part
        else:
            # The Swedish of `50 tanks (20 Danish, 30 Swedish)` are none of the Danish.
            is_fellow = thing.count.parent is count.parent and not thing.count.sense.noun
            over = thing.part[:-1] if is_fellow else thing.part
            tally.measure, tally.part = thing.measure, [*over, words or count.clause.before]

    def _is_of_things(self, count: Count, sense: Sense) -> bool:
        has_fate_of_people = bool(set(sense.measures) - _FATES_OF_EITHER)
        noun, words = sense.noun.lower(), count.clause.after
        things = [c.least for c in self._counts if c.sense.counts == "things" and c is not count]
        is_bare = words == sense.noun and not (count.parent or sense.measures)
        if noun == "artillery" and is_bare and not things and count.least >= _MOST_FORMATIONS:
            raise Doubt("it could count guns or gunners")
        if noun == "fighters" and not has_fate_of_people:
            follows_a_make = count.previous and re.search(r"\d", count.previous.sense.noun)
            flies = said("aircraft").search(joined(self._field.lines)) or follows_a_make
            is_apart = flies and things and count.least > _MOST_FIGHTERS_TO_ONE * max(things)
            if is_apart or (is_bare and self._field.role == "casualties" and not things):
                raise Doubt("it could count people or aircraft")
            return bool(sense.fate or flies or f"{words.lower().partition(' ')[0]}s" in THINGS)
        if self._field.role not in _FIELDS_OF_FORCES and said("attackers").fullmatch(sense.noun):
            return False
        if noun in GROUP_UNITS and count.clause.written.lower() in ("1", "one"):
            return not has_fate_of_people
        is_one = sense.noun not in words or GROUP_UNITS.get(noun) != noun
        if sense.counts == "things" and noun in GROUP_UNITS and is_one:
            # `Relief army: 12,000` and `800 army` count men, and `Divisions: 9` divisions.
            return count.least < _MOST_FORMATIONS
        if sense.counts:
            return sense.counts == "things"
        if sense.fate and not has_fate_of_people:
            if words == sense.fate and not things:
                raise Doubt("it does not say what it counts")
            return True
        name = " ".join(count.sense.part)
        # Chinese may put the noun on either side of its number.
        is_beside = name in count.clause.after or re.search(f"[{HAN}]", count.clause.after)
        is_noun = name and is_beside and not _is_aside(count)
        may_be_things = self._field.role in _FIELDS_OF_FORCES and not has_fate_of_people
        if is_noun and may_be_things and not self._is_a_people(count, name):
            raise Doubt(f"it is not known whether {name!r} are people")
        return False

    def _is_a_people(self, count: Count, name: str) -> bool:
        low = self._figure(count.clause.written).low
        is_many = low is None or low >= _FEWEST_OF_A_PEOPLE
        if count.sense.measures:
            return is_many or bool(measures_in(name)) or count.sense.measures != ("captured",)
        parent = self._made.get(count.parent) if count.parent else None
        if parent and parent.unit == PEOPLE and (parent.sense.measures or name.endswith("ed")):
            return True
        if said("qualifiers").fullmatch(name) and (parent or not self._has_things()):
            return True
        if re.search(r"[A-Z]-?\d", name):
            return False
        is_name = bool(re.fullmatch(r"(?:other )?(?:[A-Z][^\W\d]+[ -]?)+", name))
        head = re.split(rf" {said('prepositions').pattern} ", name)[0].split()[-1]
        is_plural = name.endswith(("s", "men")) or not name.isascii()
        is_plural |= self._field.role == "strength" and (low or 0) >= _FEWEST_OF_ANY_HOST
        is_host = is_plural and ((low or 0) >= _FEWEST_OF_A_HOST or self._is_among_people(count))
        # A `Sherman` only ends as a nation does.
        is_a_nation = is_side(head) and (is_many or head.endswith("s") or not self._has_things())
        is_people = is_host or is_a_nation or country_named(name) or head.endswith("men")
        return bool(is_people or said("phases").search(name)) or (
            is_name and is_many and not self._has_things()
        )

    def _is_among_people(self, count: Count) -> bool:
        """Editors list all the men before the guns and the horses, or else after the ships."""
        at = self._counts.index(count)
        kinds = [other.sense.counts for other in self._counts]
        is_before_men = "people" in kinds[at:] and "things" not in kinds[:at]
        is_unmixed = (
            "things" not in kinds[at : kinds.index("people", at)] if is_before_men else False
        )
        return is_unmixed and count.least >= _FEWEST_OF_A_PEOPLE

    def _has_things(self) -> bool:
        return any(other.sense.counts == "things" for other in self._counts)

    def _as_things(self, count: Count, tally: Tally) -> None:
        sense = tally.sense
        if self._field.role not in _FIELDS_OF_FORCES and not sense.fate:
            raise Doubt(f"it counts no people, in a field of the {self._field.role}")
        named = count.sense.part if count.sense.noun or count.sense.fate else sense.part
        # What follows the name of the things stood in brackets, and only qualifies it.
        is_qualified = count.clause.asides or ":" in count.clause.before
        own = " ".join(named[:1] if count.sense.noun and is_qualified else named)
        words = own or sense.noun
        if not words:
            raise Doubt("it does not say what it counts")
        if sense.noun and sense.noun not in words:
            words = f"{sense.noun} {words}"
        tally.unit = _PLURALS.get(sense.noun.lower(), sense.noun.lower()) or "items"
        if sense.noun:
            plural = sense.noun if sense.noun.lower() == tally.unit else tally.unit
            words = re.sub(rf"\b{re.escape(sense.noun)}\b", plural, words)
        if sense.fate and sense.fate not in words:
            words = f"{words} {sense.fate}"
        words = re.sub(r" losses$", " lost", words)
        is_loss = self._field.role != "strength"
        if not sense.fate and not measures_in(words) and not re.search(r"\blost\b|\w+ed$", words):
            words = f"{words} {'lost' if is_loss else 'present'}"
        tally.measure = unspaced(words.removeprefix("× "))
        tally.part = [part for part in sense.part if part not in own]

    def _as_people(self, count: Count, tally: Tally, parent: Tally | None) -> None:
        sense = tally.sense
        own = count.sense.measures or (() if parent else sense.measures)
        inherited = parent.measure if parent and parent.unit == PEOPLE else self._field.role
        who = said("those who").search(f"{count.clause.before} {count.clause.after}")
        if (
            who
            and (self._field.role != "casualties" or inherited in ("dead", "killed"))
            and own == measures_in(who[0])[0].measures != (inherited,)
        ):
            # The prisoners in a field of the dead are some of the dead.
            own, tally.part = (), list(dict.fromkeys([*tally.part, who[0]]))
        tally.measure = " or ".join(own) or inherited
        if tally.measure == "killed" and self._field.role == "dead":
            tally.measure = "dead"
        if self._has_sides and not (tally.party or tally.part or sense.total or parent):
            tally.part = ["others"]

    def _nest(self, count: Count, tally: Tally, parent: Tally) -> None:
        """What is nested under a figure is never its rival, unless it names another authority."""
        own, sense = tally.sense, parent.sense
        own.authority = own.authority or sense.authority
        own.as_of = own.as_of or sense.as_of
        # Each nation in a list may have been counted at a time of its own.
        if not any(c.sense.period for c in self._counts if c.parent is count.parent):
            own.period = own.period or sense.period
        is_added = said("and").match(count.clause.before)
        # The 8 of `90 direct (+8 indirect)` are not direct.
        apart = parent.count.sense.part if is_added and count.sense.part else []
        tally.part = [p for p in dict.fromkeys([*parent.part, *tally.part]) if p not in apart]
        is_rival = own.authority != sense.authority
        mine, most = self._figure(tally.value).low, self._figure(parent.value).high
        is_alike = (tally.measure, tally.party) == (parent.measure, parent.party) and not is_rival
        # A force may grow: `4,000 (9,000 in the last week)`.
        is_later = tally.measure == "strength" and count.sense.place
        if is_alike and mine and most and mine > most and not (count.clause.before or is_later):
            raise Doubt("it is more than the figure that it stands under")
        is_sum = parent.measure == "strength" or self._is_within(tally.measure, parent.measure)
        if tally.unit == PEOPLE != parent.unit:
            # The men of `3 divisions (45,000 men)` are all, unless the field counts others.
            others = (c for c in self._counts if c is not count and c.sense.counts != "things")
            tally.part += [f"with the {parent.unit}"] if any(others) else []
        elif tally.unit == parent.unit and tally.question == parent.question and not is_rival:
            words = words_of(f"{count.clause.before} {count.clause.after}")
            words = said("including").sub("", words, count=1).strip(" ,.;")
            words = words or own.most
            is_told = words and words.lower() != tally.measure
            tally.part.append(words if is_told else f"part of the {parent.value}")
        elif not is_sum and tally.measure != parent.measure and tally.unit == parent.unit == PEOPLE:
            # The wounded are never among the dead, wherever they are written.
            is_apart = is_added or self._is_within(parent.measure, "dead")
            tally.part += [] if is_apart else [f"among the {parent.measure}"]
        tally.is_nested = True

    def _is_within(self, measure: str, whole: str) -> bool:
        def groups(name: str) -> set[str]:
            return {group for one in name.split(" or ") for group in self._measures.groups(one)}

        return whole == "casualties" or groups(measure) <= groups(whole)


def _is_aside(count: Count) -> bool:
    """Whether its words say where or when, and not who: `541,000 in Tenth Army`."""
    words = count.clause.after
    words = re.sub(rf"^{said('qualifiers').pattern} ", "", words)
    return not words or bool(said("prepositions").match(words) or said("phases").match(words))


def _under_headings(count: Count) -> Sense:
    """Its own words, and what its headings say where those are silent."""
    sense = replace(count.sense, part=list(count.sense.part))
    for heading in reversed(count.headings):
        over = heading.sense
        is_elsewhere = sense.party and over.party and sense.party != over.party
        is_a_kind = over.counts == "things" and (
            sense.counts == "things" or over.part == [over.noun]
        )
        if not is_elsewhere and not is_a_kind:
            sense.part = [part for part in over.part if part not in sense.part] + sense.part
        for name in _INHERITED:
            setattr(sense, name, getattr(sense, name) or getattr(over, name))
        if over.counts == "things" and not sense.counts and not sense.measures:
            sense.counts, sense.noun = over.counts, over.noun
        sense.measures = sense.measures or over.measures
    return sense
