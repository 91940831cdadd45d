"""What the heading over a column of figures says: its measure, bound and scale, and the rest."""

import re
from dataclasses import dataclass, field
from typing import Literal

from kg.extract.tables import words
from kg.extract.tables.corpus_names import Lexicon
from kg.extract.tables.date_cells import as_date
from kg.extract.tables.scales import PER, scale_in, without_scale
from kg.language.figures.money import names_money
from kg.language.measure_phrases import MeasuresNamed
from kg.language.word_lists import listed
from kg.model.units import PEOPLE, PERCENT, usual_unit

_SCOPE = re.compile(
    r"\b(?:(?P<includes>incl(?:uding|\.)?)|excl(?:uding|\.)?|not including)\s", re.I
)
_ATTRIBUTION = re.compile(r"\b(?:according to|per|source:)\s+(?=[A-Z])|\b(?P<as_of>[Aa]s of)\s+")
# A source in brackets at the end, as in "Deaths (Hazard Bank (2019))" or "Deaths (UCDP 2019)".
_CITED = re.compile(r"\(([A-Z][^()]*?(?:,? (?:1[5-9]|20)\d\d| ?\((?:1[5-9]|20)\d\d[a-z]?\)))\)$")
_INTERVAL = re.compile(
    r"\b(?:(\d\d) ?(?:%|pct)? ?(?:CI|UI|(?:confidence|uncertainty)(?: interval| limit)?)\b"
    r"|(?:CI|UI)(?: ?(\d\d)\b%?)?\b|(?:confidence|uncertainty) (?:interval|limit)|(80|9[059])\b%?)",
    re.IGNORECASE,
)
# No share, and no figure.
LEVEL_OF_INTERVAL = re.compile(r"\b\d\d ?% ?(?:CI|UI|confidence|uncertainty)\b", re.IGNORECASE)
_DAY_ALONE = re.compile(r"\d\d? [^\W\d]+|[^\W\d]+ \d\d?")
_SIGN = re.compile(r"[%‰±]|\+/[-−]")
_UNITS = listed("headings", "units")
_BREAK = "\n"

Position = Literal["before", "after", "alone"]


@dataclass(frozen=True, slots=True)
class HeadingName:
    """Words of a heading that are no measure, and where they stand beside one."""

    text: str
    position: Position
    # Whether they count only some of a measure, as drowned does, and so are one of their own.
    is_partial: bool = False


@dataclass(slots=True)
class Heading:
    # The heading without its bound and scale: the name of a new measure, if it is one.
    label: str = ""
    measure: str = ""
    bound: str = ""
    scale: str = ""
    # What a low or a high is an end of, if not a plain range: "95% CI".
    interval: str = ""
    is_total: bool = False
    # A share or a rate is never the count that it mentions.
    is_rate: bool = False
    names: list[HeadingName] = field(default_factory=list)
    # Fields that the heading states outright: according to…, as of…, including…, a unit.
    fields: dict[str, str] = field(default_factory=dict)


def read_heading(parts: tuple[str, ...], lexicon: Lexicon, *, bounds: bool = True) -> Heading:
    """`parts` holds the heading's text in each row of the header, from the top."""
    text = _BREAK.join(map(_spaced, parts))
    text = re.sub(
        r"\b(?:where|if|when) known\b[;,]? ?| ?\(number(?: of people)?\)",
        "",
        text,
        flags=re.IGNORECASE,
    )
    text = re.sub(r"(?im)^both sexes$|\btot\b\.?", "total", text)
    # Of a height, (m) is metres.
    if any(lexicon.unit(found.measures[0]) == PEOPLE for found in lexicon.mentions(text)):
        text = text.replace("(m)", "(millions)")
    heading = Heading(scale=scale_in(text))
    if heading.scale:
        text = without_scale(text)
    if (cited := _CITED.search(text)) and cited.start() and not as_date(cited[1]):
        heading.fields["source"], text = cited[1], text[: cited.start()]
    if bounds:
        text = _take_bound(text, heading, lexicon)
    text = re.sub(r"\(\s*(?:in )?([^()]{1,20})\)", lambda found: _take_unit(found, heading), text)
    heading.label = _tidy(text).removeprefix("of ")
    is_rate = words.RATE.search(LEVEL_OF_INTERVAL.sub("", text))
    # The sign alone may be all that tells "Killed (%)" from the killed.
    is_signed = _SIGN.search(LEVEL_OF_INTERVAL.sub("", text))
    if is_signed and lexicon.measure(heading.label):
        heading.label = " ".join(text.split())
    if is_signed or (not lexicon.measure(heading.label) and (is_rate or PER.search(text))):
        heading.is_rate = True
        if re.search(r"%|\bper ?cent|\bpct\b", text, re.IGNORECASE):
            heading.fields["unit"] = PERCENT
        return heading
    if names_money(text) and not lexicon.measure(heading.label):
        # "Losses ($)" are no casualties.
        heading.names = [HeadingName(heading.label, "alone", is_partial=True)]
        return heading
    heading.is_total = not words.TOTAL.isdisjoint(words.singular_words(text))
    measures: list[str] = []
    if words.is_country(text):
        _note_name(text, "alone", heading)
        return heading
    for piece in re.split(r"[\n()\[\]:;]|\s[-–—]\s", text):
        measures += _read_piece(piece, heading, lexicon)
    heading.measure = lexicon.label(measures)
    return heading


def _spaced(part: str) -> str:
    """With the words of a program's name for a column apart, and in full."""
    if " " in part and "_" not in part:
        return part
    said = words.parted(part.replace(" ", "_").removesuffix(".")).split()
    return " ".join(words.SHORT_FORMS.get(w.lower(), w) for w in said)


def _tidy(text: str) -> str:
    emptied = re.sub(
        r"\(\s*(?:est(?:imates?|\.)?)?\W*?\)",
        lambda found: found[0] if names_money(found[0]) else "",
        " ".join(text.split()),
    )
    return (
        " ".join(emptied.replace("( ", "(").replace(" )", ")").split())
        .strip(" ,:;-–—.")
        .removeprefix("# ")
    )


def _take_bound(text: str, heading: Heading, lexicon: Lexicon) -> str:
    above, _, lowest = text.rpartition(_BREAK)
    if above and lowest.lower() in ("from", "to"):
        heading.bound = "low" if lowest.lower() == "from" else "high"
        return above
    pattern = (
        r"\b(?:(?:geom(?:etric|\.)?|most) )?([^\W\d]+)\b\.?"
        r"(?:[ -](?:estimate[ds]?\b|est\b\.?|bound\b))?"
    )
    named = [found for found in re.finditer(pattern, text, re.I) if found[1].lower() in words.BOUND]
    if not named and (whole := LEVEL_OF_INTERVAL.search(text)):
        heading.interval = _interval(whole[0][:2], whole[0])
        return re.sub(rf"{whole[0]}(?: intervals?)?", " ", text, flags=re.IGNORECASE)
    if len(named) != 1 or lexicon.measure(text):
        return text
    heading.bound = words.BOUND[named[0][1].lower()]
    rest = f"{text[: named[0].start()]} {text[named[0].end() :]}"
    if heading.bound != "best" and (interval := _INTERVAL.search(rest)):
        level = next(filter(None, interval.groups()), "")
        heading.interval = _interval(level, interval[0]) if level else ""
        return _INTERVAL.sub(" ", rest)
    return rest


def _interval(level: str, said: str) -> str:
    return f"{level}% {'UI' if re.search(r'UI|uncertain', said, re.IGNORECASE) else 'CI'}"


def _take_unit(found: re.Match[str], heading: Heading) -> str:
    if usual_unit(found[1]) not in _UNITS or found[1].isupper():
        return found[0]
    heading.fields["unit"] = usual_unit(found[1])
    return ""


def _read_piece(piece: str, heading: Heading, lexicon: Lexicon) -> list[str]:
    """Note the names in one piece of a heading, and return the measures in it."""
    if not lexicon.measure(piece):
        if scope := _SCOPE.search(piece):
            heading.fields["includes" if scope["includes"] else "excludes"] = piece[scope.end() :]
            piece = piece[: scope.start()]
        credit = _ATTRIBUTION.search(piece)
        # "As of 1 July" is of each row's year.
        if credit and not (credit["as_of"] and _DAY_ALONE.fullmatch(piece[credit.end() :].strip())):
            heading.fields["as_of" if credit["as_of"] else "source"] = piece[credit.end() :].strip()
            piece = piece[: credit.start()]
    # The Armed Forces are a party, though forces is a word for strength.
    whole_name = not lexicon.measure(piece) and (lexicon.thing(piece) or lexicon.source(piece))
    mentions = [] if whole_name else lexicon.mentions(piece)
    start = 0
    for mention in mentions:
        # "Victims killed" are the killed.
        before = re.sub(r"(?i)^\W*victims\W*$", "", piece[start : mention.start])
        _note_name(before, "before" if not start else "after", heading)
        if mention.is_partial:
            said = piece[mention.start : mention.end]
            heading.names.append(HeadingName(said, "alone", is_partial=True))
        start = mention.end
    _note_name(piece[start:], "after" if mentions else "alone", heading)
    if not whole_name:
        heading.names = [part for name in heading.names for part in _party_apart(name, lexicon)]
    return [m for found in mentions if not found.is_partial for m in _meant(found, piece, lexicon)]


def _meant(found: MeasuresNamed, piece: str, lexicon: Lexicon) -> tuple[str, ...]:
    """`Killed or died` is all the dead."""
    whole = lexicon.measure_map.smallest_whole(found.measures)
    is_either = " or " in piece[found.start : found.end].lower()
    return (whole,) if is_either and whole in found.measures else found.measures


def _note_name(text: str, position: Position, heading: Heading) -> None:
    kept = text.strip(" ,#/&-").lstrip(".").split()
    # "Number of" goes, but "died of disease" keeps its "of".
    while kept and (_is_filler(kept[0]) or (kept[0].lower() == "of" and position != "after")):
        kept.pop(0)
    while kept and (_is_filler(kept[-1]) or kept[-1].lower() in ("of", "and")):
        kept.pop()
    if any(map(str.isalnum, "".join(kept))):
        heading.names.append(
            HeadingName(re.sub(r"['’]s$|(?<=s)['’]$", "", " ".join(kept)).strip(","), position)
        )


def _party_apart(name: HeadingName, lexicon: Lexicon) -> list[HeadingName]:
    """In "Dutch ships sunk", the party is no part of the measure."""
    said = name.text.split()
    for length in reversed(range(1, min(len(said), 4))):
        party, rest = " ".join(said[:length]), " ".join(said[length:])
        is_party = lexicon.party(party) or (length == 1 and words.sounds_like_a_party(party))
        if is_party and words.names_objects(rest) and not lexicon.thing(name.text):
            return [HeadingName(party, "before"), HeadingName(rest, name.position)]
    for length in range(1, 0 if words.is_country(name.text) else len(said)):
        first, last = " ".join(said[:length]), " ".join(said[length:])
        for country, rest in ((first, last), (last, first)):
            # "Guinea worm cases" are not Guinea's.
            said_of = (w for w in rest.lower().split() if w not in words.FILLER | words.QUALIFIERS)
            if words.is_country_or_state(country) and words.is_countable(next(said_of, "")):
                return [HeadingName(country, "before"), HeadingName(rest, name.position)]
    return [name]


def _is_filler(word: str) -> bool:
    return word.lower().strip(".,") in words.FILLER
