"""Findings across measures: sums, nested counts, losses and strength, a battle and its campaign."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

from kg.language.figures.money import is_money_unit
from kg.language.figures.signs import can_be_negative
from kg.model.claims import FigureClaim
from kg.model.corpus import Corpus
from kg.model.findings import Finding, Question
from kg.model.measure_map import MeasureMap
from kg.model.units import PEOPLE, PERCENT, RATIO, usual_unit
from kg.reason.figures.ledgers import Account, Choices, Ledger, Sheet
from kg.reason.figures.misfit_findings import misfit_finding
from kg.reason.figures.misfits import Misfit, may_misfit_within, misfits_under, misfits_within
from kg.reason.figures.questions import own_unit, question_of
from kg.reason.figures.series import moment
from kg.reason.figures.whole_event import stated_period
from kg.reason.finding_ids import total_id
from kg.reason.phrases import with_clause

# A misfit, and the account whose own figures it is among; None for one among everyone's.
_Found = tuple[Account | None, Misfit]
_Ledgers = Mapping[Question, Ledger]

_NOT_A_TOTAL = re.compile(
    r"\b(average|mean|median|typical|minimum|lowest|net|per|rate|ratio|share|price|daily)\b"
)
# A plural or a participle names things counted: "arrests", "houses destroyed", "displaced".
_THINGS_COUNTED = re.compile(r"\w\w[^\Wsui]s\b|\w\w[^\We]ed\b")


def total_findings(
    corpus: Corpus, measures: MeasureMap, own: _Ledgers, of_wholes: Iterable[_Ledgers]
) -> Iterator[Finding]:
    """`own` are one subject's ledgers, and `of_wholes` those of its wholes, the nearest first."""
    parties = {frame.party for frame in own}
    sides = {party: _sides(corpus, party) for party in parties}
    every = {next(iter(held)).subject: held for held in (own, *of_wholes) if held}
    for frame, ledger in own.items():
        if may_misfit_within(measures, ledger.counts):
            yield from _findings(corpus, measures, _within(corpus, measures, ledger))
        # "The first day" of a battle is not the first day of its campaign.
        subjects = [frame.subject] if frame.period else every
        _, *pairs = product(subjects, sides[frame.party])
        frames = [frame._replace(subject=subject, party=party) for subject, party in pairs]
        if wider := [held for outer in frames if (held := every[outer.subject].get(outer))]:
            yield from _findings(corpus, measures, _under(corpus, measures, ledger, wider))


def _sides(corpus: Corpus, party: str) -> list[str]:
    """The party, then what it is part of, the nearest first."""
    others = corpus.wholes_of(party)
    return [party, *sorted(others, key=lambda whole: (-len(corpus.wholes_of(whole)), whole))]


def _sheets(ledger: Ledger) -> list[tuple[Account | None, Sheet]]:
    return [*ledger.accounts.items(), (None, ledger.everyone)]


def _within(corpus: Corpus, measures: MeasureMap, ledger: Ledger) -> Iterator[_Found]:
    unit = ledger.frame.unit
    for account, sheet in _sheets(ledger):
        if unit in (PERCENT, RATIO):
            # Shares of different things do not add up, unless the measures are declared as shares.
            sheet = {m: choices for m, choices in sheet.items() if own_unit(corpus, m) == unit}
        if len(sheet) > 1:
            for misfit in misfits_within(measures, sheet):
                yield account, misfit


def _under(
    corpus: Corpus, measures: MeasureMap, ledger: Ledger, wider: list[Ledger]
) -> Iterator[_Found]:
    claims = {m: [count.claim for count in counts] for m, counts in ledger.counts.items()}
    totals = {m for m in claims if is_a_total(corpus, measures, m, claims[m])}
    for account, sheet in _sheets(ledger):
        sound: dict[str, Choices] = {m: choices for m, choices in sheet.items() if m in totals}
        for outer in wider:
            if sound and (whole := outer.sheet_of(account) if account else outer.everyone):
                yield from ((account, misfit) for misfit in misfits_under(measures, sound, whole))


def is_a_total(
    corpus: Corpus, measures: MeasureMap, measure: str, claims: Sequence[FigureClaim]
) -> bool:
    """Whether a part cannot have more of it than its whole: deaths, but no rate or magnitude."""
    unit, label = max(map(corpus.unit_of, claims)), corpus.measure_label(measure).lower()
    if unit in (PERCENT, RATIO) or "per" in unit.split() or _NOT_A_TOTAL.search(label):
        return False
    # A province can have more excess deaths than its country, if another has fewer than none.
    if can_be_negative(label):
        return False
    if unit == PEOPLE or is_money_unit(unit) or measures.is_related(measure):
        return True
    if unit:
        return unit in map(usual_unit, label.split())
    whole_numbers = all(isinstance(claim.value.low or 0, int) for claim in claims)
    return whole_numbers and bool(_THINGS_COUNTED.search(label))


def _findings(corpus: Corpus, measures: MeasureMap, found: Iterable[_Found]) -> Iterator[Finding]:
    """Each source's own misfits come first, so that none is reported again as one between them."""
    own: dict[frozenset[str], Finding] = {}
    for account, misfit in found:
        if _scope_accounts_for(corpus, measures, misfit):
            continue
        ids = frozenset(count.claim.id for term in misfit.terms for count in term)
        part, whole = misfit.parts[0][0].claim, misfit.whole[0].claim
        # Undated figures on the same subject leave the id of a misfit among dated ones as it is.
        periods = [stated_period(corpus, term[0].claim) for term in misfit.terms]
        asked = question_of(corpus, whole)._replace(period=min(periods))
        finding_id = total_id(asked, part.subject, part.party, account)
        if account and ids not in own:
            own[ids] = misfit_finding(corpus, misfit, finding_id)
            yield own[ids]
        elif not account and not any(known <= ids for known in own):
            if is_one_source_over_time(misfit):
                continue
            finding = misfit_finding(corpus, misfit, finding_id)
            causes = [f for known, f in own.items() if known & ids and _same_whole(f, finding)]
            if causes:
                clause = "this follows from one source's own figures, which do not fit either"
                finding = replace(
                    finding,
                    follows_from=tuple(sorted(cause.id for cause in causes)),
                    explanation=with_clause(finding.explanation, clause),
                )
            yield finding


def is_one_source_over_time(misfit: Misfit) -> bool:
    """Counts of different dates need not add up; but an undated limit holds at any date."""
    claims = [count.claim for term in misfit.terms for count in term]
    is_timeless = misfit.limit and not misfit.whole[0].claim.as_of
    timed = [count.claim for term in misfit.parts for count in term] if is_timeless else claims
    return len({claim.source for claim in claims}) == 1 and len(set(map(moment, timed))) > 1


def _scope_accounts_for(corpus: Corpus, measures: MeasureMap, misfit: Misfit) -> bool:
    """Whether the whole says that it leaves out the very parts that overfill it.

    Or, where the parts fall short, that it takes in a measure which is none of them.
    """
    whole = misfit.whole[0].claim
    if misfit.short:
        taken_in = (measures.names.find(name) for name in whole.includes)
        return any(m and m.id not in measures.inside(whole.measure) for m in taken_in)
    named = [
        known.find(name)
        for name in whole.excludes
        for known in (measures.names, corpus.thing_names)
    ]
    left_out = {m for each in named if each for m in measures.inside(each.id)}
    parts = (term[0] for term in misfit.parts)
    kept = (
        p for p in parts if left_out.isdisjoint((p.claim.measure, p.claim.subject, p.claim.party))
    )
    return sum(part.low for part in kept) <= misfit.whole[0].high


def _same_whole(one: Finding, other: Finding) -> bool:
    return one.measures[-1] == other.measures[-1]
