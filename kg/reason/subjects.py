"""A corpus cut up by subject, so that an edit costs what it touches.

Work on a subject is handed an excerpt of the corpus and nothing else. It cannot depend on what the
excerpt lacks, so its result stands for as long as the excerpt is equal.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from itertools import chain
from operator import attrgetter

from kg.model.claims import Claim, FigureClaim
from kg.model.corpus import Corpus
from kg.model.declarations import Source, Thing
from kg.model.findings import Question
from kg.model.measure_map import MeasureMap
from kg.model.reach import reached_from
from kg.reason.figures.intervals import ComparedFigure, counts_of
from kg.reason.figures.ledgers import Ledger, ledgers_of
from kg.reason.figures.questions import Questions, by_question
from kg.reason.memo import Memo, Result, batches
from kg.reason.sources.witnesses import Witnesses

_SUBJECTS_IN_A_BATCH = 64
_scope = attrgetter("includes", "excludes")


@dataclass(frozen=True, eq=False)
class Subject:
    """One subject's claims. The claims that have none are together under the id "".

    `corpus` holds those claims, the things that they name, and no decisions. It holds what those
    things are part of, except for the subject itself, whose `Family` has that. It holds every
    source, but only those that the claims lead to are sure to be up to date.
    """

    corpus: Corpus
    measures: MeasureMap
    witnesses: Witnesses
    # The things that the claims name, without what those are part of.
    named: frozenset[str] = frozenset()

    @cached_property
    def questions(self) -> Questions:
        return by_question(self.corpus)

    @cached_property
    def counts(self) -> Mapping[Question, Sequence[ComparedFigure]]:
        tolerances = self.corpus.settings.tolerances
        return {asked: counts_of(claims, tolerances) for asked, claims in self.questions.items()}

    @cached_property
    def ledgers(self) -> Mapping[Question, Ledger]:
        return ledgers_of(self.counts)


class Subjects(Mapping[str, Subject]):
    """In order of id, each made when first asked for. One that is as it was is the same object."""

    def __init__(self, corpus: Corpus, memo: Memo, witnesses: Witnesses) -> None:
        grouped = defaultdict(list)
        for claim in corpus.claims:
            grouped[claim.subject].append(claim)
        self._corpus, self._memo, self._claims = corpus, memo, dict(sorted(grouped.items()))
        common = replace(corpus, claims=(), things={}, sources={}, decisions=(), pending_drafts=0)
        # Equal declarations may yet rank their names differently, so the names are compared too.
        measure_names = [measure.ranked_names for measure in corpus.measures.values()]
        self._shared = memo.call("", _without_claims, common, measure_names)
        self._witnesses = witnesses
        self._source_states = _source_states(corpus.sources, memo)
        self._thing_names = {key: thing.ranked_names for key, thing in corpus.things.items()}
        self._lineages = _lineage_states(corpus.things, memo)
        self._made: dict[str, Subject] = {}

    def __len__(self) -> int:
        return len(self._claims)

    def __iter__(self) -> Iterator[str]:
        return iter(self._claims)

    def __contains__(self, key: object) -> bool:
        return key in self._claims

    def __getitem__(self, key: str) -> Subject:
        if key not in self._made:
            corpus = self._corpus
            claims, named, scopes, voices = self._memo.call(
                key, _names_in, self._shared, self._claims[key]
            )
            if scopes:
                meant = (thing.id for name in scopes for thing in corpus.thing_names.matches(name))
                named = named.union(scopes, meant)
            things = with_wholes(corpus.things, named)
            if key in corpus.things:
                things[key], named = corpus.things[key], named | {key}
            states = [*map(self._thing_names.get, things), *map(self._source_states.get, voices)]
            states.append(self._lineages.get(key))
            own = _Excerpt(claims, things, named, corpus.sources, self._witnesses)
            self._made[key] = self._memo.call(key, _subject, self._shared, own, states)
        return self._made[key]

    def in_batches(self, work: Callable[[Sequence[Subject]], Result]) -> Iterator[Result]:
        """For a tally of all subjects, which an edit would otherwise have to add up again."""
        for keys in self._batches:
            yield self._memo.call(keys[0], work, [self[key] for key in keys])

    @cached_property
    def _batches(self) -> list[Sequence[str]]:
        return list(batches(list(self), _SUBJECTS_IN_A_BATCH))


@dataclass(frozen=True, slots=True)
class _Excerpt:
    claims: tuple[Claim, ...]
    things: Mapping[str, Thing]
    named: frozenset[str]
    sources: Mapping[str, Source] = field(compare=False)
    witnesses: Witnesses = field(compare=False)


def _without_claims(common: Corpus, _names: object) -> Subject:
    return Subject(common, MeasureMap(common.measures), Witnesses(common))


def _subject(shared: Subject, own: _Excerpt, _states: object) -> Subject:
    excerpt = replace(shared.corpus, claims=own.claims, things=own.things, sources=own.sources)
    return Subject(excerpt, shared.measures, own.witnesses, own.named)


def _names_in(
    shared: Subject, claims: Sequence[Claim]
) -> tuple[tuple[Claim, ...], frozenset[str], tuple[str, ...], list[str]]:
    """The claims; their things but the subject; what they include or exclude; their sources."""
    things = {claim.party for claim in claims if isinstance(claim, FigureClaim)}
    for claim in (claim for claim in claims if not isinstance(claim, FigureClaim)):
        named = shared.corpus.references(claim)
        things.update(held for role, kind, held in named if kind == "thing" and role != "subject")
    scopes = set(chain.from_iterable(chain.from_iterable(map(_scope, claims))))
    voices = {claim.source for claim in claims}
    voices.update(credit.source for claim in claims for credit in claim.credits)
    return tuple(claims), frozenset(things - {""}), tuple(scopes), sorted(voices)


def with_wholes(things: Mapping[str, Thing], named: Iterable[str]) -> dict[str, Thing]:
    reached = reached_from(named, lambda key: things[key].part_of if key in things else ())
    return {key: things[key] for key in sorted(reached) if key in things}


def _source_states(sources: Mapping[str, Source], memo: Memo) -> dict[str, object]:
    """For each source, an object that is the same for as long as all that is linked to it is.

    A chain of sources is then compared once, and not again for each subject that cites it.
    """
    linked = defaultdict(list)
    for key, source in sources.items():
        for other in filter(sources.__contains__, (source.part_of, *source.derived_from)):
            linked[key].append(other)
            linked[other].append(key)
    states: dict[str, object] = {}
    for key in sources:
        if key not in states:
            group = sorted(reached_from([key], linked.__getitem__))
            declared = [(sources[each], sources[each].ranked_names) for each in group]
            states |= dict.fromkeys(group, memo.call(group[0], _new_state, declared))
    return states


def _lineage_states(things: Mapping[str, Thing], memo: Memo) -> dict[str, object]:
    """Likewise for each thing in a hierarchy, and all that it is part of."""
    wholes = {key: thing.part_of for key, thing in things.items() if thing.part_of}
    try:
        downwards = list(TopologicalSorter(wholes).static_order())
    except CycleError:
        return dict.fromkeys(things, object())
    states: dict[str, object] = {}
    for key in filter(things.__contains__, downwards):
        declared = things[key], things[key].ranked_names, [*map(states.get, things[key].part_of)]
        states[key] = memo.call(f"thing\n{key}", _new_state, declared)
    return states


def _new_state(_declared: object) -> object:
    return object()
