"""The best supported figure on a question: from the camp with most witnesses, or none."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from kg.model.corpus import Corpus
from kg.model.wording import counted
from kg.reason.figures.camps import Reach, by_figure, by_reach, copying_words
from kg.reason.figures.intervals import ComparedFigure, claims_of
from kg.reason.sources.copies import Copies, copying_groups
from kg.reason.sources.witnesses import Witnesses


class Best(NamedTuple):
    counts: Sequence[ComparedFigure]
    because: str


def best_supported(
    corpus: Corpus, counts: Sequence[ComparedFigure], witnesses: Witnesses, copies: Copies
) -> Best:
    if not counts:
        return Best((), "No figure here can be compared.")
    if len(counts) == 1:
        support = witnesses.support(claims_of(counts))
        return Best(counts, f"It has 1 witness ({support}) and no rival.")
    repeating = witnesses.at_second_hand(claims_of(counts))
    own = [count for count in counts if count.claim.id not in repeating] if repeating else counts
    numeric = [count for count in own if count.claim.value.kind != "vague"] or own
    camps = by_reach(numeric)
    sizes = {reach: _witnesses_of(camp, witnesses) for reach, camp in camps.items()}
    first, *rest = sorted(sizes, key=sizes.__getitem__, reverse=True)
    most = counted(sizes[first], "witness", "witnesses")
    aside = (
        " A source is not counted beside the authority that it cites."
        if repeating and len(by_figure(counts)) > 1
        else ""
    )
    if rest and sizes[rest[0]] == sizes[first]:
        return Best((), f"The leading figures have {most} each.{aside}")
    if rest and _is_matched(first, sizes):
        reason = "No figure leads once those that fit more than one camp are counted."
        return Best((), f"{reason}{aside}")
    camp = camps[first]
    support = witnesses.support(claims_of(camp))
    chosen = _leading_figure(camp, witnesses)
    has = "It has" if len(chosen) == len(camp) else "With the figures that fit it, it has"
    if rest:
        reason = f"{has} {most} against {sizes[rest[0]]:,} ({support})"
    elif len(numeric) < len(own):
        reason = f"{has} {most} ({support}) and only vague rivals"
    else:
        reason = f"{has} {most} ({support}){'' if aside else ' and no rival'}"
    groups = copying_groups(list({count.claim.source: None for count in camp}), copies)
    doubt = f", though {copying_words(corpus, groups)}" if groups else ""
    return Best(chosen, f"{reason}{doubt}.{aside}")


def _witnesses_of(counts: Sequence[ComparedFigure], witnesses: Witnesses) -> int:
    return witnesses.count(claims_of(counts)) if counts[1:] else 1


def _is_matched(leader: Reach, sizes: Mapping[Reach, int]) -> bool:
    """Whether as many witnesses allow some number that the leading camp does not."""
    changes = [0] * (max(last for _, last in sizes) + 2)
    for (first, last), size in sizes.items():
        changes[first] += size
        changes[last + 1] -= size
    allowing = list(accumulate(changes))
    first, last = leader
    return max(allowing[:first] + allowing[last + 1 :], default=0) >= max(
        allowing[first : last + 1]
    )


def _leading_figure(
    camp: Sequence[ComparedFigure], witnesses: Witnesses
) -> Sequence[ComparedFigure]:
    """The camp's figure with most witnesses; all of them, where none has."""
    figures = by_figure(camp)
    if len(figures) == 1:
        return camp
    sizes = [_witnesses_of(same, witnesses) for same in figures]
    return figures[sizes.index(max(sizes))] if sizes.count(max(sizes)) == 1 else camp
