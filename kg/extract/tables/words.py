"""The words in which tables are headed. Names of measures and things come from the corpus."""

import re
from collections.abc import Collection
from functools import cache, lru_cache

from kg.language import events, parties
from kg.language.countries import usual_name
from kg.language.measure_phrases import measures_named
from kg.language.nouns import ANIMALS, EQUIPMENT, PEOPLE, THINGS
from kg.language.word_lists import any_of, grouped, listed, valued
from kg.model.names import fold

FILLER = listed("headings", "filler")
TOTAL = listed("headings", "total")
PREPOSITIONS = listed("headings", "prepositions")
SHORT_FORMS = valued(str, "headings", "short forms")
BOUND = grouped("headings", "bounds")
RUNNING = grouped("headings", "running")
STOCKS = listed("headings", "stocks")
QUALIFIERS = listed("headings", "qualifiers")
ESTIMATE = listed("headings", "estimate")
ESTIMATORS = listed("headings", "estimators")
REPORTERS = listed("headings", "reporters")
COUNTED = listed("headings", "counted")
MONEY = listed("headings", "money")
DIMENSIONS = listed("headings", "dimensions")
DERIVED = listed("headings", "derived")
CODES = listed("headings", "codes")
NUMBERING = listed("headings", "numbering")
DISASTERS = listed("headings", "disasters")
SUBJECT = listed("headings", "subject") | DISASTERS
EVENTS = SUBJECT - {"entity", "name"}
WARS = frozenset({"war", "conflict", "campaign"})
FIGHTING = WARS | {"action", "battle", "engagement", "operation", "siege"}
ROLES = listed("headings", "roles")
PARTY = listed("headings", "party") | ROLES
FOES = listed("headings", "foes")
PARTY_OR_PLACE = listed("headings", "party or place")
FORCES = listed("headings", "forces")
PLACES = grouped("headings", "places")
ORIGINS = listed("headings", "origins")
OTHER_PLACES = listed("headings", "other places") | ORIGINS
UNIT_CODES = valued(str, "headings", "unit codes")
INSTITUTIONS = listed("headings", "institutions")
BREAKDOWNS = listed("headings", "breakdowns")
KINDS = listed("headings", "kinds")
SUBGROUPS = listed("headings", "subgroups")
STATUSES = listed("headings", "statuses")
TITLED_PARTS = listed("headings", "titled parts") | SUBGROUPS
SORTS = listed("headings", "sorts")
CERTAINTY = listed("headings", "certainty")
CONDITIONS = listed("headings", "conditions")
OTHER_COUNTS = listed("headings", "other counts")
DATES = grouped("headings", "dates")
FISCAL = listed("headings", "fiscal")
OTHER_CALENDARS = listed("headings", "other calendars")
BEFORE_ERA, IN_ERA = frozenset({"bc", "bce"}), frozenset({"ad", "ce"})
ERAS = BEFORE_ERA | IN_ERA
ENDS_OF_PERIODS = grouped("headings", "ends of periods")
COUNTED_ON = listed("headings", "counted on")
UP_TO = listed("headings", "up to")
OWN_DATES = listed("headings", "own dates")
OTHER_DATES = listed("headings", "other dates")
FIELD_HEADINGS = grouped("headings", "fields")
OF_THE_TABLE = listed("headings", "of the table")
ONGOING = listed("headings", "ongoing")
UNNAMED = listed("headings", "unnamed")
YES_OR_NO = listed("headings", "yes or no")
NOT_GIVEN = listed("headings", "not given")
DITTO = listed("headings", "ditto")
SHORT_QUALIFIERS = valued(str, "headings", "short qualifiers")
_WEEKDAYS = listed("headings", "weekdays")
_NO_VALUE = listed("headings", "no value")
_QUANTITIES = listed("headings", "quantities")
_MEASURABLE = _QUANTITIES | COUNTED | STOCKS | THINGS | PEOPLE
_CAUSES = listed("headings", "causes") | listed("sentences", "causes of death")
_COUNTRIES = listed("places", "countries")
COUNTRY_CODES = listed("places", "country codes")
_WORLD = listed("places", "world")
_STATES = valued(str, "places", "states")

RATE = re.compile(
    r"%|‰|\b(?:per ?cent(?:age)?|perc|pct|rates?|ratio|share|proportion|average)\b", re.I
)
TOTAL_ROW = re.compile(
    r"(?:(?:grand|sub|overall)[ -]?)?(?:totals?|sum)(?:\s*[:(,].*|\s+(?:for|of|all)\b.*)?"
    r"|totals? \w+|\w+ totals?:?|overall|all|combined|both(?: sides)?",
    re.IGNORECASE,
)
AGE_BAND = re.compile(
    r"(?:aged? )?(?:\d+ ?(?:[-–]|to) ?\d+|\d+ ?\+|(?:<|under|over) ?\d+) ?(?:years?|yrs)(?: old)?",
    re.IGNORECASE,
)
WINDOW = re.compile(r"\b(?:(?:for|last|past) \d+ |\d+-?)(?:day|week|month)", re.IGNORECASE)
NEGATIVE_CODE = re.compile(r"-(?:1|([6-9])\1*|9+[678])(?:\.0)?")
_DASHES = "-–—−‐―.… \t\n\u00a0"
# Between the words of SideADeaths, BatDeath, NoOfDeaths or Killed1.
_JOIN = re.compile(
    r"(?<=[a-z]{2})(?=[A-Z]|\d(?!\d*[a-z]))|(?<=[A-Z])(?!(?<=\bU)S)(?=[A-Z][a-z]{2})"
    r"|(?<=\bUS)(?=[a-z]{3})|(?<=[A-Z]{3})(?=\d{4})|(?<=\d{4})(?=[A-Z]{3})"
    r"|(?<=At|By|In|No|Of|On|To)(?=[A-Z][a-z])"
)
_GLUED_BOUNDS = (("low", "high"), ("min", "max"))
_GLUED_LENGTHS = range(5, 31)
_NATIONAL = re.compile(r"[A-Z][a-z]+(?:ian|ese|ish|[cehmt]an)s?|[A-Z][a-z]{2,}ans|(?:[A-Z]\.){2,4}")


@lru_cache(maxsize=4096)
def is_blank(cell: str) -> bool:
    """Empty, a dash, or what a program writes where it has no value."""
    return not cell.strip(_DASHES) or cell.lower() in _NO_VALUE


def names_nothing(cell: str) -> bool:
    """Blank, or a code such as -8 where a name does not apply."""
    return is_blank(cell) or bool(NEGATIVE_CODE.fullmatch(cell))


@lru_cache(maxsize=4096)
def parted(text: str) -> str:
    """A heading that is written as one word, with its words apart."""
    if " " in text:
        return text
    spaced = re.sub(r"_+|(?<=[a-zA-Z]{2})\.(?=\w)", " ", _JOIN.sub(" ", text))
    return " ".join(piece for word in spaced.split() for piece in _unglued(word))


def with_bound_apart(title: str, titles: Collection[str]) -> str:
    """Beside fatalmax, fatalmin is "fatal_min", though its first letters are no known word."""
    for low, high in _GLUED_BOUNDS:
        for bound in (low, high, "best"):
            stem = title.removesuffix(bound)
            if stem != title and stem[-1:].islower() and {stem + low, stem + high} <= {*titles}:
                return f"{stem}_{bound}"
    return title


def singular_words(text: str) -> list[str]:
    """The words of a heading in lower case, without a plural s."""
    words = written_words(text.replace("(s)", ""))
    return [w[:-1] if len(w) > 3 and w[-1] == "s" and w[-2] not in "siu" else w for w in words]


def written_words(text: str) -> list[str]:
    """The words of a heading in lower case. Those of styear, warname or SideA1 are parted."""
    # Twice, for the digit after the capitals of ACTOR1.
    spaced = _JOIN.sub(" ", _JOIN.sub(" ", text).lower())
    spaced = re.sub(r"\bside ?([ab])(?=\d|\b)", r"side \1 ", spaced)
    return [piece for word in re.findall(r"[^\W_]+", spaced) for piece in _unglued(word)]


@lru_cache(maxsize=4096)
def _unglued(word: str) -> tuple[str, ...]:
    """The fewest known words that spell it, as in bdeadlow or countyid. Else the word itself."""
    if not word.isalpha() or len(word) not in _GLUED_LENGTHS or _is_piece(word.lower()):
        return (word,)
    if word.lower().removesuffix("s") in _MEASURABLE | EQUIPMENT:
        return (word,)
    # By how many letters they spell. An n is a word only at the start, as in ndeath.
    spelt: dict[int, tuple[str, ...]] = {0: ()} | ({1: (word[0],)} if word[0] == "n" else {})
    for end in range(2, len(word) + 1):
        ways = [(*spelt[at], word[at:end]) for at in spelt if _is_piece(word[at:end].lower())]
        spelt |= {end: min(ways, key=len)} if ways else {}
    return spelt.get(len(word), (word,))


@lru_cache(maxsize=16384)
def _is_piece(word: str) -> bool:
    return not _pieces().isdisjoint((word, word.removesuffix("s"))) or bool(measures_named(word))


@cache
def _pieces() -> frozenset[str]:
    dates, counts = {*DATES, *ENDS_OF_PERIODS}, {*COUNTED, *SHORT_FORMS, *BOUND, *RUNNING}
    names = {*SUBJECT, *PLACES, *PARTY, *listed("headings", "glued")}
    # A township is no ship.
    return frozenset(dates | counts | names | _WEEKDAYS) - {
        "ship",
        "entity",
        "lo",
        "hi",
        "mm",
        "dd",
    }


def is_plural(text: str) -> bool:
    """The Trans of TransTo is cut short, and no plural."""
    pairs = zip(written_words(text), singular_words(text), strict=False)
    return any(a != b and (len(a) > 5 or text.lower().endswith(a)) for a, b in pairs)


def ends_in_measure(label: str) -> bool:
    """As hijackfatal does, though what comes before is no known word."""
    return label.islower() and label.endswith(tuple(listed("headings", "glued measures")))


def is_weekday(cell: str) -> bool:
    return len(cell) > 2 and any(day.startswith(cell.lower().rstrip(".")) for day in _WEEKDAYS)


def _either_number(text: str) -> set[str]:
    return {*singular_words(text), *re.findall(r"[^\W_]+", parted(text).lower())}


def is_measurable(text: str) -> bool:
    """Whether it names something that can be counted or measured, as a source or place does not."""
    return not _MEASURABLE.isdisjoint(_either_number(text))


def is_quantity(text: str) -> bool:
    """Whether it is measured or worked out, and so may have fractions."""
    return bool(RATE.search(text) or _either_number(text) & (_QUANTITIES | DERIVED | {"per"}))


def is_countable(text: str) -> bool:
    said = _either_number(text)
    return {"number", "of"} <= said or any(
        word in COUNTED or word in EQUIPMENT or word in ANIMALS or word in PEOPLE for word in said
    )


def names_a_cause(word: str) -> bool:
    """Of death: a disease, a disaster or a deed."""
    is_listed = not _CAUSES.isdisjoint(_either_number(word))
    return is_listed or events.event_named(word) not in ("", events.FIGHTING)


def names_only_a_kind(text: str) -> bool:
    """As "Flood" and "Tropical cyclone" do, which could be any."""
    return text.lower().removeprefix("tropical ") in {*EVENTS, "unnamed", "unknown"}


def is_country(text: str) -> bool:
    """By its short name, or in the style of "Republic of Peru" or "Peru (Republic of)"."""
    return _is_short_name(text) or _is_short_name(_style().sub("", text))


def _is_short_name(text: str) -> bool:
    return bool(usual_name(text)) or fold(text) in _folded_countries()


@cache
def _style() -> re.Pattern[str]:
    style = rf"(?:{any_of(listed('places', 'styles'))}\.?(?: |\b|(?<=\.)))+"
    return re.compile(rf"^{style}of (?:the )?|(?:, | \(){style}(?:of(?: the)?)?\)?$", re.IGNORECASE)


def is_world_region(text: str) -> bool:
    return not _WORLD.isdisjoint(singular_words(text))


def is_state(text: str) -> bool:
    return text.lower() in _STATES or text in _STATES.values()


def is_country_or_state(text: str) -> bool:
    return is_country(text) or is_state(text)


@cache
def _folded_countries() -> frozenset[str]:
    return frozenset(map(fold, _COUNTRIES))


def is_total(cell: str) -> bool:
    """Whether a cell among sexes, ages or causes stands for them all."""
    is_all = re.fullmatch(
        r"(?:totals? [-–] )?all \w+|both ?sex\w*|both \w+|\w+wide|\[all\]"
        r"|(?:sex_)?btsx|tot|\w+, total",
        cell,
        re.IGNORECASE,
    )
    return bool(TOTAL_ROW.fullmatch(cell) or is_all)


def says_cumulative(cell: str) -> bool:
    """As "Cumulative" and "SITREP_CUMULATIVE" do, and "Non-cumulative" does not."""
    said = written_words(cell)
    is_worded = "cumulative" in said and len(said) < 3 and {"non", "not"}.isdisjoint(said)
    return is_worded or RUNNING.get(cell.lower()) == "yes"


def says_total(word: str) -> bool:
    return word.lower().strip("():,") in TOTAL | {"grand", "both", "sides", "for", "of"}


def names_people(text: str) -> bool:
    return text.lower() in PEOPLE


def names_objects(text: str) -> bool:
    """Tanks are objects, and tank crews are not."""
    said = [*singular_words(text), *text.lower().split()]
    are_people = said and PEOPLE & {said[-1], said[-1].removesuffix("s")}
    return not (are_people or (EQUIPMENT.isdisjoint(said) and ANIMALS.isdisjoint(said)))


def qualifies(text: str) -> bool:
    """Whether these words beside a measure change what is counted, and not whose count it is."""
    words = text.lower().split()
    return words[0] in PREPOSITIONS or names_objects(text) or bool(QUALIFIERS & set(words))


def sounds_like_a_party(text: str) -> bool:
    return names_group(text) or is_nationality(text)


def names_group(text: str) -> bool:
    return any(map(parties.is_group, [*singular_words(text), *text.split()]))


def is_nationality(text: str) -> bool:
    return any(map(parties.is_nationality, text.split()))


def is_surely_a_party(text: str) -> bool:
    """Every word is one for a side or a people. Urban and Tsunami only end like one."""
    return (
        all(
            names_group(word) or _NATIONAL.fullmatch(word) or is_country(word)
            for word in text.split()
        )
        and text.lower() not in BOUND
    )
