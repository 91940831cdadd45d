"""Figures as people write them. Every token is accounted for, or the figure is left unread."""

import re
from dataclasses import replace
from decimal import Context as Arithmetic
from decimal import Decimal, localcontext
from functools import lru_cache

from kg.language.figures import vocabulary as v
from kg.language.figures.context import Context
from kg.language.figures.endings import open_asides, read_ending, take_unit
from kg.language.figures.grammar import StatedNumbers, read_quantity
from kg.language.figures.kinds import plain_number, settled_roles, stated_figure, within_limit
from kg.language.figures.refusal import Unread
from kg.language.figures.remarks import YEAR, check_words
from kg.language.figures.terms import read_qualifiers
from kg.language.figures.tokens import Cursor, Token, as_written
from kg.language.figures.translation import english_tokens, with_powers_as_exponents
from kg.language.figures.uncertainty import find_interval, interval_around, names_an_interval
from kg.language.figures.vague import read_qualified_vague, read_vague
from kg.language.footnotes import plain_characters, without_footnotes
from kg.language.nouns import THING_UNITS
from kg.model.figures import Figure
from kg.model.limits import FIGURE_CHARACTERS, FIGURE_DIGITS
from kg.model.units import UNIT_SPELLINGS, usual_unit
from kg.model.values import changed, quick

# A grouped integer, or a decimal. With three places, a point might mark thousands.
_PLAIN = re.compile(
    r"[1-9][0-9]{0,2}(?:,[0-9]{3}){1,5}|(?:0|[1-9][0-9]{0,8})\.(?![0-9]{3}\Z)[0-9]{1,18}"
)
# Room for every digit that a figure can hold, so that nothing is rounded on the way.
_EXACT = Arithmetic(prec=4 * FIGURE_CHARACTERS)
# Wikipedia hides one of these before a number to sort by, and a copied table keeps it.
_SORT_KEY = re.compile(r"^(?:700\d[1-9]\d{10}0000♠?|&0\d{15}\.0{6})(?=\s*[^\s0,.])")
_KILLED_OR_MISSING = re.compile(r"(?<![\d.,])\d+ ([km]\.)(?!\w)")
_NOT_QUITE_NONE = v.words("known reported recorded confirmed given listed stated available found")


def read_figure(text: str, numbers: str = "", *, unit: str = "", signed: bool = False) -> Figure:
    """Read a figure. One that is ambiguous has the kind `unread`, and `warning` says why.

    `numbers` is the source's convention: "1,000.5", "1.000,5" or "" for none. `unit` is the unit
    that is expected, if known: "ratio" settles `3 to 2`, and "people" settles `1.8m`.
    `signed` says that the quantity can be negative.
    """
    if len(text) <= FIGURE_DIGITS and text.isascii() and text.isdigit() and text[:2] != "00":
        return _bare_number(text)
    if numbers != "1.000,5" and _PLAIN.fullmatch(text):
        return _bare_number(text)
    if len(text) > FIGURE_CHARACTERS:
        cause = f"It is longer than {FIGURE_CHARACTERS} characters. Move the words to a note."
        return Figure(text, "unread", warning=cause)
    return _read(text, numbers, usual_unit(unit), signed)


@lru_cache(maxsize=65536)
def _bare_number(text: str) -> Figure:
    number = plain_number(Decimal(text)) if "." in text else int(text.replace(",", ""))
    return quick(Figure)(text, "exact", number, number)


@lru_cache(maxsize=16384)
def _read(text: str, numbers: str, expected_unit: str, signed: bool) -> Figure:
    context = Context(numbers, expected_unit, signed)
    figure = _reading(text, context)
    if not context.extended:
        return figure
    return replace(figure, basic=_reading(text, Context(numbers, expected_unit, basic=True)))


def _reading(text: str, context: Context) -> Figure:
    try:
        with localcontext(_EXACT):
            tokens = _tokens(text, context)
            figure = _with_interval(tokens, context) or _figure(tokens, context)
        if figure.best is None and any(map(names_an_interval, context.remarks)):
            context.warnings.append(
                "Its interval was passed over. Write it as 410 (range 300-520)."
            )
        below_zero = figure.high is not None and (figure.low is None or figure.low < 0)
        if below_zero and figure.low is not None and not context.signed:
            raise Unread.negative()
    except Unread as refusal:
        return Figure(text, "unread", warning=str(refusal))
    return changed(
        figure,
        text=text,
        signed=below_zero and context.signed,
        unit=context.unit,
        per=" per ".join(context.divisors),
        noun=context.noun,
        part=context.part,
        remark="; ".join(filter(None, context.remarks)),
        warning=" ".join(context.warnings),
    )


def _tokens(text: str, context: Context) -> list[Token]:
    shown = with_powers_as_exponents(plain_characters(_SORT_KEY.sub("", text)), context)
    plain = without_footnotes(shown).replace('"', "\t").strip().strip("'")
    if context.counts_people and (letter := _KILLED_OR_MISSING.search(plain)):
        raise Unread.ambiguous(letter[1], "thousands or millions", "killed or missing")
    return english_tokens(plain, context)


def _with_interval(tokens: list[Token], context: Context) -> Figure | None:
    interval = find_interval(tokens, context)
    if interval is None or not context.extends():
        return None
    trial = context.afresh()
    estimate = _figure(interval.others, trial)
    if estimate.low is None or estimate.low != estimate.high:
        return None
    ends = interval_around(Decimal(estimate.low), interval, trial)
    if ends is None:
        return None
    context.unit, context.divisors = trial.unit, trial.divisors
    context.noun, context.part = trial.noun, trial.part
    context.remarks += trial.remarks
    context.warnings += trial.warnings
    if ends[0] == ends[1]:
        return estimate
    return Figure("", "range", plain_number(ends[0]), plain_number(ends[1]), best=estimate.low)


def _trimmed(tokens: list[Token]) -> list[Token]:
    tokens = list(tokens)
    while len(tokens) > 1 and tokens[-1].key in ".,;:" and tokens[-2].key != ".":
        tokens.pop()
    return tokens


def _figure(tokens: list[Token], context: Context) -> Figure:
    cursor = Cursor(_trimmed(open_asides(tokens, context)))
    if cursor.done:
        raise Unread("It holds no figure outside brackets and footnote marks.")
    _pass_label(cursor, context)
    if cursor.peek().key == "-" and cursor.peek(1).kind == "digits" and not context.signed:
        raise Unread.negative()
    if figure := _unknown(cursor, context) or _vague(cursor, context):
        return figure
    quantity = read_quantity(cursor, context) or _no_such(cursor)
    if quantity is None:
        read_qualifiers(cursor)
        if _digits_ahead(cursor):
            raise Unread.unclear(cursor.peek().written)
        raise Unread("It holds no number, and no known word for a quantity such as `thousands`.")
    if quantity.values == [0] and not any(token.kind == "digits" for token in cursor.tokens):
        _refuse_doubtful_zero(cursor, context)
    roles = quantity.roles | read_ending(cursor, context, after_number=True)
    values = [plain_number(within_limit(value, context)) for value in quantity.values]
    figure = stated_figure(values, settled_roles(roles, context))
    return figure if quantity.best is None else replace(figure, best=plain_number(quantity.best))


def _pass_label(cursor: Cursor, context: Context) -> None:
    """Pass over `Killed:` or `Heavy,` where a number follows."""
    start = cursor.position
    # `Thousands: 9` may give a scale.
    scales = cursor.peek().key in v.PLURAL_SCALES and cursor.peek(1).key == ":"
    if not scales and (cursor.take(v.UNKNOWN) or read_vague(cursor)):
        end = cursor.position
        # In `Heavy, 200 captured` the number is only a part.
        last = cursor.tokens[-1]
        bare = last.kind == "digits" or last.key == "+" or last.key in v.SCALES
        if bare and cursor.skip(",", ";", ":", ", but", "but") and _digits_ahead(cursor):
            context.remarks.append(as_written(cursor.tokens[start:end]))
            return
    cursor.position = start
    keys = [token.key for token in cursor.tokens]
    label = cursor.tokens[: keys.index(":")] if ":" in keys else []
    read_qualifiers(cursor)
    qualifies, cursor.position = cursor.position > len(label), start
    if (
        label
        and not qualifies
        and all(t.kind == "word" and t.key not in v.NUMBER_WORDS for t in label)
    ):
        check_words(label[1:] if label[0].key == "per" and label[-1].written.istitle() else label)
        if any(token.key in UNIT_SPELLINGS and token.key not in v.OF_PEOPLE for token in label):
            raise Unread.unclear(as_written(label))
        context.remarks.append(as_written(label))
        cursor.position = len(label) + 1


def _digits_ahead(cursor: Cursor) -> bool:
    return any(token.kind == "digits" for token in cursor.rest)


def _unknown(cursor: Cursor, context: Context) -> Figure | None:
    start = cursor.position
    if cursor.take(v.WITHHELD) and cursor.done and context.extends():
        return Figure("", "unknown")
    cursor.position = start
    phrase = cursor.take(v.UNKNOWN)
    if not phrase or not (cursor.done or phrase[0].isalpha() or cursor.peek().key in v.OF_PEOPLE):
        cursor.position = start
        return None
    if any(read_vague(Cursor(cursor.rest[skipped:])) for skipped in range(len(cursor.rest))):
        raise Unread("It says both that the number is unknown and how large it is. Keep one.")
    _ending_without_number(cursor, context)
    return Figure("", "unknown")


def _vague(cursor: Cursor, context: Context) -> Figure | None:
    start = cursor.position
    qualifiers, vague = read_qualified_vague(cursor)
    if vague is None:
        cursor.position = start
        return None
    roles = settled_roles(qualifiers | _ending_without_number(cursor, context), context)
    floor = (
        None if vague.floor is None or "at_most" in roles else plain_number(Decimal(vague.floor))
    )
    ceiling = None if vague.ceiling is None else plain_number(Decimal(vague.ceiling))
    return Figure("", "vague", floor=floor, ceiling=None if "at_least" in roles else ceiling)


def _ending_without_number(cursor: Cursor, context: Context) -> set[str]:
    take_unit(cursor, context)
    if len(cursor.rest) == 1:
        cursor.skip("of")
    roles = read_ending(cursor, context, after_number=False)
    for remark in context.remarks:
        if re.search(r"\d", re.sub(rf"\b{YEAR.pattern}\b(?:-\d+)?", "", remark)):
            raise Unread(f"Its only number is in a remark, {remark!r}. Make that the figure.")
    return roles


def _no_such(cursor: Cursor) -> StatedNumbers | None:
    """`No casualties`, but not `no figures`."""
    nouns = [token.key for token in cursor.rest[1:3]]
    if cursor.peek().key == "no" and (
        not nouns or any(n in v.OF_PEOPLE or n in THING_UNITS for n in nouns)
    ):
        cursor.next()
        return StatedNumbers([Decimal(0)])
    return None


def _refuse_doubtful_zero(cursor: Cursor, context: Context) -> None:
    said = {token.key for token in cursor.tokens} | {r.lower() for r in context.remarks}
    if said & _NOT_QUITE_NONE or said & v.words("figures figure data count numbers estimate"):
        raise Unread("It could mean that there were none, or that none are known. Write which.")
