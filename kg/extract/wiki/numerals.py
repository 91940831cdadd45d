"""Where the figures of an infobox line begin and end. `read_figure` says what each means."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache

from kg.extract.wiki.phrases import HAN, pattern_of, said
from kg.formats.wikitext.lines import FLAG, FOOTNOTE, UNKNOWN, Line
from kg.language.date_parts import MONTH_NUMBERS
from kg.language.dates import DATE_TRANSLATIONS
from kg.language.figures import vocabulary as v
from kg.language.figures.reading import read_figure
from kg.language.figures.translation import TRANSLATIONS
from kg.language.measure_phrases import measures_in, measures_named
from kg.language.nouns import PEOPLE, THINGS, TIMES
from kg.language.uncounted_digits import COVER, cover_dates_and_names
from kg.language.word_lists import any_of
from kg.model import units
from kg.model.fields import NUMBER_CONVENTIONS
from kg.model.figures import Figure

# Stands for each character of a group in brackets, which is read apart.
BRACKETS = "\ue002"
_MARKS = f"[{FOOTNOTE}*^†‡]"
_YEARS = re.compile(r"(?<![\d,.–-])(1\d{3}|20\d\d)(?: ?[-–—/] ?(?:\d{4}|\d\d))?(?![,.]?\d|\+)")
_CLAUSE = re.compile(rf"(?:^|[,;:] |(?<=[a-z]) and (?=[a-z])|\.[{FOOTNOTE} ]+(?=[A-Z]))[^\w?~≈<>]*")


@dataclass(frozen=True, slots=True)
class Numeral:
    """A figure with its hedge, by its place in the text of a line."""

    start: int
    end: int


def _with_translations(english: Collection[str]) -> set[str]:
    return {*english, *(phrase for phrase, meant in TRANSLATIONS.items() if meant in english)}


def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


@cache
def _hedge() -> str:
    hedges = [phrase for phrase, role in v.BEFORE.items() if role != "neutral"]
    return rf"(?:{pattern_of(_with_translations(hedges))}\.?|[≈∼～≧≦]) ?"


@cache
def bound_after() -> re.Pattern[str]:
    """`or more`, `at most`: words after a figure that move its bounds."""
    bounds = [p for p, role in v.AFTER.items() if role != "about" and p not in ("plus", "tops")]
    return _compiled(pattern_of(p for p in _with_translations(bounds) if p[0].isalpha()))


@cache
def _scale() -> str:
    scales = _with_translations({*v.SCALES, *v.TRANSLATED_SCALES, *v.SHORT_SCALES, "m"})
    # The K of `400 K.I.A.` is no thousand.
    return pattern_of(scale for scale in scales if scale != "score") + r"(?!\.[A-Z])"


def convention_for(written: str, edition: str) -> str:
    """Editors copy figures between editions. Nothing is counted in thousandths."""
    marks = {*re.findall(r"(?<=\d)[.,](?=\d)", written)}
    is_grouped = not re.search(r"\d[.,](?!\d{3}(?!\d))\d|\b0[.,]", written)
    if len(marks) == 1 and is_grouped and not re.search(_scale(), written, re.IGNORECASE):
        return NUMBER_CONVENTIONS[marks == {"."}]
    return edition


def figure_of(written: str, edition: str) -> Figure:
    return read_figure(written, convention_for(written, edition), unit=units.PEOPLE)


@cache
def _number() -> re.Pattern[str]:
    scale = _scale()
    digits = r"\d{1,3}(?: \d{3})+(?![\d]|,\d{3})(?:,\d+)?|\d+(?:[.,'’]\d+)*"
    after = (
        rf" ?\+(?! ?[\d~≈]| [^\W\d])|\+(?! ?\d)|\?|~(?! ?\d)| ?%| ?{bound_after().pattern}|[余餘多]"
        r"|(?<=0)['’]?s\b"
    )
    return _compiled(
        rf"(?P<hedge>(?:{_hedge()}){{0,2}})(?<![\d$£€])(?P<digits>{digits})"
        rf"(?:[余餘多]? ?{scale}(?:\.(?= [^A-ZА-Я]))?"
        rf"(?:(?<=[{HAN}])\d[\d,]*(?=[千百余餘多人名]))?)*(?:{after})?"
    )


@cache
def range_link() -> re.Pattern[str]:
    links = _with_translations({*v.RANGE_LINKS, *v.PLUS_OR_MINUS})
    return _compiled(rf"(?:[‐‑‒–—―−～]|{pattern_of(links)})")


@cache
def range_opener() -> re.Pattern[str]:
    return _compiled(rf"(?:{_hedge()})?{pattern_of(_with_translations(v.RANGE_OPENERS))} ?$")


@cache
def _uncounted() -> re.Pattern[str]:
    """Beyond those of English prose: calibres, ages, and foreign ordinals and dates."""
    foreign = (word for word, english in DATE_TRANSLATIONS.items() if english in MONTH_NUMBERS)
    month = f"(?i:{any_of([*MONTH_NUMBERS, *foreign])})"
    return re.compile(
        r"\d[\d.,]*[ -]?(?:mm|cm|мм|inch|pound|pounders?|pdrs?)\b|\d+-(?:gun|ton)\b"
        r"|\d+(?:e|re|er|ère|ème|-[а-я]{1,2})\b"
        rf"|(?<![\d.,])\d{{1,3}}\. (?=[A-ZÄÖÜ])|第 ?\d+|\d+ ?[年月日]"
        r"|\bNo\. ?\d+|(?<=[a-z] )\d+[A-JN-Z]\b"
        rf"|\d+[ -]\w+[ -]olds?\b|(?<![\d,.])\d{{1,3}}[ -]{any_of(TIMES - {'time', 'second'})}s?\b"
        rf"|(?i:{said('ages').pattern}) \d+(?:(?:[–-]| to | and |, )\d\d?\b(?!,\d))*"
        r"|\b\d\d?:\d\d?\b(?![,.]\d)|\b\d\d?/\d\d?\b(?![,.]\d)"
        rf"|\b[A-ZА-Я][A-Za-zА-я]*-?\d+[A-Za-z]?\b(?![,.]\d)"
        rf"|(?<![\d.,])\d\d?\.? {month}\b(?: \d{{4}})?|\b{month} \d{{4}}\b(?![,.]\d)"
    )


def find_numerals(line: Line, text: str, start: int, years: Collection[int]) -> list[Numeral]:
    """In `text`, which is the line's from `start` on, with its brackets covered.

    `years` are those of the event: a number like one of them is a count only if it says of what.
    """
    plain = _without_names(line, text, start, years)
    found: list[Numeral] = []
    for number in _number().finditer(plain):
        numeral = Numeral(*number.span())
        verb = said("authority", "after").match(plain, numeral.start)
        if verb and verb[0].endswith("s") and re.search(r"\w $", plain[: numeral.start]):
            # The hedge of `Redland estimates 900` says whose figure it is.
            numeral = Numeral(verb.end() + 1, numeral.end)
        if found and _is_range(line, plain, start, found[-1], number):
            first = found.pop().start
            opener = range_opener().search(plain, found[-1].end if found else 0, first)
            numeral = Numeral(opener.start() if opener else first, numeral.end)
        found.append(numeral)
    for worded in _in_words(plain):
        if not any(one.start < worded.end and worded.start < one.end for one in found):
            found.append(worded)
    return [Numeral(n.start + start, n.end + start) for n in sorted(found, key=lambda n: n.start)]


def _without_names(line: Line, text: str, start: int, years: Collection[int]) -> str:
    def cover(found: re.Match[str]) -> str:
        return COVER * len(found[0])

    def year(found: re.Match[str]) -> str:
        before, after = text[: found.start()], text[found.end() :].strip(f" {FOOTNOTE}")
        word = re.match(r"[\w-]*", after)
        counts = word and (word[0].lower() in PEOPLE or measures_in(word[0]))
        leads = re.search(rf"{said('before a year').pattern}[ -]$", before, re.IGNORECASE)
        # Counts of this size are written with a separator, and in brackets say what they count.
        is_singular = re.fullmatch(r"[a-z]+(?<!s)(?<!ed)(?<!men)", after) and after not in THINGS
        in_brackets = start > 0 and (not after or is_singular)
        labels = (
            after[:1] == ":"
            or (after[-1:] == ":" and not before)
            or said("authority", "after").match(after)
        )
        year = int(found[1])
        is_year = labels or leads or year in years or (in_brackets and year % 50)
        return cover(found) if is_year and not counts else found[0]

    # In a list of counts, `18 Army` is no formation.
    is_listing = start > 0 and re.fullmatch(r"\d[\d,]* \w+(?:(?:,|;| and) \d[\d,]* \w+)+", text)
    is_listing = is_listing or re.fullmatch(r"(?:\d[\d,]* [A-Za-z ]+(?:, |$)){3,}", text)
    is_listing = is_listing or re.match(rf"(?i)\d+ {said('arms of service').pattern} \w+ed\b", text)
    plain = text if is_listing else cover_dates_and_names(text)
    plain = _YEARS.sub(year, _uncounted().sub(cover, plain))
    for number in re.finditer(r"(?<=[^\W\d] )\d+", plain):
        glyphs = line.glyphs[start + number.start() - 2 : start + number.start() + 1]
        if glyphs[0].look.link and glyphs[0].look.link == glyphs[-1].look.link:
            plain = plain[: number.start()] + cover(number) + plain[number.end() :]
    return plain


def _is_range(line: Line, plain: str, start: int, low: Numeral, high: re.Match[str]) -> bool:
    """Two ends that cite different works are two figures."""
    between = re.sub(_MARKS, "", plain[low.end : high.start()]).strip()
    opened = range_opener().search(plain, 0, low.start)
    # Russian has one word for `up to` and for the `to` of a range.
    continues = said("and").fullmatch(between) or (not between and high["hedge"])
    is_choice = between in ("/", "or") or (not between and high["hedge"] == "~")
    if not (range_link().fullmatch(between) or is_choice or (opened and continues)):
        return False
    cited = [_works(line, start + low.end, start + high.start())]
    following = re.search(f"{FOOTNOTE}[{FOOTNOTE} ]*", plain[high.end() :])
    if following:
        cited.append(_works(line, *(start + high.end() + at for at in following.span())))
    return not cited[0] or (cited[0] == cited[-1] and bool(following))


def _works(line: Line, start: int, end: int) -> list[object]:
    return [cited.at("") for note in line.footnotes(start, end) for cited in note.citations]


def _in_words(plain: str) -> Iterator[Numeral]:
    """`Unknown`, `heavy losses` or `two killed`, at the start of a clause."""
    flagged = re.fullmatch(rf"{FLAG}[^\d:]+ (\w+)[{FOOTNOTE} ]*", plain)
    if flagged and read_figure(flagged[1]).kind == "unknown":
        yield Numeral(*flagged.span(1))
    for clause in _CLAUSE.finditer(plain):
        rest = re.split(
            f"[,;:{FOOTNOTE}{FLAG}{UNKNOWN}{BRACKETS}]|\\.(?= [A-Z][a-z])|\\d",
            plain[clause.end() :],
        )[0]
        if plain[clause.end() + len(rest) :].lstrip(FOOTNOTE)[:1] == ":":
            continue
        if said("remarks").match(rest):
            continue
        ends = [word.end() for word in re.finditer(r"[^\s.]+", rest)][:6]
        for end in reversed(ends):
            figure = read_figure(rest[:end])
            if figure.kind == "unread" or figure.remark or figure.unit:
                continue
            # `Light cavalry` and `Great Britain` are no quantities.
            following = rest[end:].strip(" .")
            is_sure = figure.kind != "vague" or figure.floor is not None
            if said("authority", "after").search(following) and not measures_in(following):
                # `One Redland source` counts nobody.
                break
            if re.match(r" ?\d", plain[clause.end() + end :]):
                # `All 300`.
                break
            if figure.low == 0 and following and not measures_in(following):
                # `None reported` may be no zero, and the figure's reader knows it.
                yield Numeral(clause.end(), clause.end() + len(rest.rstrip(" .")))
            elif is_sure or not following or measures_named(following):
                yield Numeral(clause.end(), clause.end() + end)
            break
