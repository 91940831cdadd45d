"""One question's figures, grouped into those that fit one another."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import groupby
from operator import lt

from kg.model.camps import Camp
from kg.model.corpus import Corpus
from kg.model.figures import Interval, format_number
from kg.model.values import quick
from kg.model.wording import listed
from kg.reason.figures.intervals import (
    ComparedFigure,
    by_high,
    by_low,
    by_size,
    figure_key,
)
from kg.reason.phrases import MOST_NAMED, as_written, cited, interval_words, names
from kg.reason.sources.copies import Copies, copying_groups
from kg.reason.sources.witnesses import Witnesses

_SMALL_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_ONE_GIVES, _FITS_SEVERAL = "one source gives ", ", which would fit more than one of these"
# The first and last of the places where figures gather that a figure fits.
Reach = tuple[int, int]


def by_reach(counts: Sequence[ComparedFigure]) -> dict[Reach, list[ComparedFigure]]:
    """Figures go together where they fit just the same others, so no order of reading matters.

    "Over 5,000" fits both 7,712 and 11,000. It joins neither, as it is a witness for neither.
    """
    rising = sorted(counts, key=by_size)
    lows, highs = list(map(by_low, rising)), list(map(by_high, rising))
    if len(rising) < 2 or lows[-1] <= min(highs):
        return {(0, 0): rising}
    if all(map(lt, highs, lows[1:])):
        return {(place, place): [count] for place, count in enumerate(rising)}
    places = _gathering_places(lows, highs)
    grouped = defaultdict(list)
    for count in rising:
        grouped[bisect_left(places, count.low), bisect_right(places, count.high) - 1].append(count)
    return dict(sorted(grouped.items()))


def camps_of(
    corpus: Corpus, counts: Sequence[ComparedFigure], witnesses: Witnesses, copies: Copies
) -> tuple[Camp, ...]:
    """The one with most witnesses first, then the lowest; those that fit several come last."""
    groups = by_reach(counts)
    camps = [
        _camp(corpus, members, witnesses, copies, is_wide=first < last, is_alone=len(groups) == 1)
        if members[1:]
        else _camp_of_one(corpus, members[0], is_wide=first < last)
        for (first, last), members in groups.items()
    ]
    if len(camps) > 1:
        camps.sort(key=lambda camp: (camp.is_wide, -camp.witnesses))
    return tuple(camps)


def camps_in_words(camps: Sequence[Camp]) -> str:
    """ "three sources give 11,000 (A, B and C); one gives 7,712 (D)"."""
    clauses: list[str] = []
    for is_single, run in groupby(camps, lambda camp: len(camp.claims) == 1 and not camp.is_wide):
        texts = [camp.text for camp in run]
        if is_single and len(texts) > 1:
            each = listed(text.removeprefix(_ONE_GIVES) for text in texts)
            texts = [f"{'one each gives' if clauses else 'sources give'} {each}"]
        clauses += texts
    later = (clause.replace(_ONE_GIVES, "one gives ", 1) for clause in clauses[1:])
    return "; ".join([clauses[0], *later])


def by_figure(counts: Iterable[ComparedFigure]) -> list[list[ComparedFigure]]:
    """Those that give the same figure, from the lowest."""
    if len(rising := sorted(counts, key=by_size)) == 1:
        return [rising]
    grouped = defaultdict(list)
    for count in rising:
        grouped[figure_key(count.claim.value)].append(count)
    return list(grouped.values())


def common_figure(corpus: Corpus, grouped: Sequence[Sequence[ComparedFigure]]) -> str:
    """What figures that fit one another give, in their own numbers: never an average."""
    if len(grouped) == 1:
        return as_written(corpus, grouped[0][0].claim)
    figures = [same[0] for same in grouped]
    bounds = [figure.given for figure in figures]
    shared = Interval(max(b.low for b in bounds), min(b.high for b in bounds))
    if any(b.low != b.high for b in bounds):
        fitting = shared if shared.low <= shared.high else _fitting(figures)
        return f"figures that allow {interval_words(fitting)}"
    roundest = max(figures, key=lambda figure: figure.high - figure.low)
    return f"about {format_number(roundest.given.low)}"


def copying_words(corpus: Corpus, groups: Iterable[Sequence[str]]) -> str:
    named = [listed(map(corpus.source_label, group), most=MOST_NAMED) for group in groups]
    return ", as do ".join([f"{named[0]} probably copy one another", *named[1:]]) if named else ""


def in_words(number: int) -> str:
    return _SMALL_NUMBERS[number] if number < len(_SMALL_NUMBERS) else f"{number:,}"


def _gathering_places(lows: Sequence[Decimal], highs: Iterable[Decimal]) -> list[Decimal]:
    """One number for each largest set of figures that some number fits. `lows` are in order."""
    places, begun = [], 0
    for high in sorted(highs):
        if begun < (begun := bisect_right(lows, high)):
            places.append(high)
    return places


def _fitting(counts: Sequence[ComparedFigure]) -> Interval:
    return quick(Interval)(max(map(by_low, counts)), min(map(by_high, counts)))


def _camp_of_one(corpus: Corpus, count: ComparedFigure, *, is_wide: bool) -> Camp:
    """Most camps are of one figure, which has no company to be weighed."""
    claim = count.claim
    figure = as_written(corpus, claim)
    return quick(Camp)(
        figure=figure,
        fits=count.bounds,
        claims=(claim.id,),
        sources=(claim.source,),
        witnesses=1,
        is_wide=is_wide,
        text=f"{_ONE_GIVES}{figure} ({names(corpus, [claim])}){_FITS_SEVERAL * is_wide}",
    )


def _camp(
    corpus: Corpus,
    counts: Sequence[ComparedFigure],
    witnesses: Witnesses,
    copies: Copies,
    *,
    is_wide: bool,
    is_alone: bool,
) -> Camp:
    claims = [count.claim for count in counts]
    sources = tuple({claim.source: None for claim in claims})
    figures = by_figure(counts)
    figure = common_figure(corpus, figures)
    standing, groups = witnesses.count(claims), copying_groups(sources, copies)
    who = _ONE_GIVES.strip() if len(sources) == 1 else f"{in_words(len(sources))} sources give"
    if len(figures) == 1:
        text = f"{who} {figure} ({names(corpus, claims)})"
    else:
        each = listed((cited(corpus, same) for same in figures), most=MOST_NAMED)
        text = (
            f"{who} {each}" if is_alone or len(sources) == 1 else f"{who} {figure}, namely {each}"
        )
    if is_wide:
        text += _FITS_SEVERAL
    caveats = [copying_words(corpus, groups)] if groups else []
    if groups == (sources,):
        caveats = ["they probably copy one another"]
    if standing < len(sources):
        caveats.insert(0, f"they are only {in_words(standing)} witness{'es' * (standing > 1)}")
    if caveats:
        text += f", though {listed(caveats)}"
    return quick(Camp)(
        figure=figure,
        fits=_fitting(counts),
        claims=tuple([claim.id for claim in claims]),
        sources=sources,
        witnesses=standing,
        copies=groups,
        is_wide=is_wide,
        text=text,
    )
