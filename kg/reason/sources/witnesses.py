"""Counting who really stands behind a set of claims."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from itertools import chain, groupby
from operator import attrgetter

from kg.model.claims import Claim, Credit
from kg.model.corpus import Corpus
from kg.model.names import fold
from kg.model.reach import reached_from
from kg.model.support import Support
from kg.model.values import quick
from kg.reason.sources.citations import drawn_on
from kg.reason.sources.descent import Descent

# The people behind a source; for one with no known author, the source itself.
Author = frozenset[str]
_Citing = frozenset[tuple[str, tuple[Credit, ...]]]
_who = attrgetter("source", "credits")
_source, _credits = attrgetter("source"), attrgetter("credits")
# Two anonymous works are not by one person.
_NOBODY = frozenset(f"person {name}" for name in ("anonymous", "anon", "unknown"))


class Witnesses:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._authors: dict[str, Author] = {}
        self._traced = {
            key
            for key, s in corpus.sources.items()
            if s.author or s.part_of or s.derived_from or s.standing == "primary"
        }
        self._counts: dict[_Citing, tuple[int, int, tuple[str, ...]]] = {}

    def author_of(self, source_id: str) -> Author:
        if source_id not in self._authors:
            containers = self._corpus.source_and_containers(source_id)
            people = (frozenset(map(_person, source.author)) - _NOBODY for source in containers)
            self._authors[source_id] = next(filter(None, people), _work(source_id))
        return self._authors[source_id]

    def support(self, claims: Iterable[Claim]) -> Support:
        cited = list(claims)
        if strangers := self._strangers(cited):
            return _of_strangers(len(cited), strangers)
        return quick(Support)(len(cited), *self._traced_counts(cited))

    def count(self, claims: Sequence[Claim]) -> int:
        """The witnesses of `support`."""
        if len(claims) < 2:
            return len(claims)
        return self._strangers(claims) or self._traced_counts(claims)[1]

    def _strangers(self, claims: Sequence[Claim]) -> int:
        """How many sources there are, if nothing is known of any that could tie it to another."""
        sources = set(map(_source, claims))
        is_known = any(map(_credits, claims)) or not self._traced.isdisjoint(sources)
        return 0 if is_known else len(sources)

    def _traced_counts(self, claims: Sequence[Claim]) -> tuple[int, int, tuple[str, ...]]:
        citing = frozenset(map(_who, claims))
        if not (counts := self._counts.get(citing)):
            counts = self._counts[citing] = self._count(citing)
        return counts

    def at_second_hand(self, claims: Sequence[Claim]) -> set[str]:
        """The ids of those whose authority makes one of the claims too, and does not cite back."""
        if len(claims) < 2 or self._strangers(claims):
            return set()
        speaking: dict[str, set[str]] = defaultdict(set)
        for claim in claims:
            speaking[claim.source].update(credit.source for credit in claim.credits)
        static = descent = self._descent
        credited = set[str]().union(*speaking.values())
        if credited.isdisjoint(speaking) and static.drawn_on.keys().isdisjoint(
            [*speaking, *credited]
        ):
            return set()
        if credited:
            cited_by = partial(self._cited_by, speaking)
            descent = Descent({key: cited_by(key) for key in reached_from(speaking, cited_by)})
        speakers = descent.mask(speaking)
        return {
            claim.id
            for claim in claims
            for cited in (
                *(c.source for c in claim.credits),
                *static.drawn_on.get(claim.source, ()),
            )
            if not all(descent.leads_to(s, claim.source) for s in descent.reached(cited, speakers))
        }

    def _cited_by(self, credited: Mapping[str, set[str]], source: str) -> tuple[str, ...]:
        return (*credited.get(source, ()), *self._descent.drawn_on.get(source, ()))

    def _count(self, citing: _Citing) -> tuple[int, int, tuple[str, ...]]:
        credited: dict[str, set[str]] = defaultdict(set)
        for source, credits in citing:
            credited[source].update(credit.source for credit in credits if credit.source != source)
        works: dict[Author, list[str]] = defaultdict(list)
        for source in credited:
            works[self.author_of(source)].append(source)
        if len(works) < 2 or self._descent.share_an_origin(credited):
            witnesses = min(len(works), 1)
        elif self._traced.isdisjoint(named := [*credited, *chain(*credited.values())]) and (
            len(set(named)) == len(named)
        ):
            # No source is named twice, so no two lineages meet.
            witnesses = len(works)
        else:
            witnesses = _count_unrelated(self._lineages(credited, works.values()))
        return len(works), witnesses, self._roots(credited)

    @cached_property
    def _descent(self) -> Descent:
        return Descent({source: drawn_on(self._corpus, source) for source in self._corpus.sources})

    def _lineages(
        self, credited: Mapping[str, set[str]], works: Iterable[Sequence[str]]
    ) -> list[set[str]]:
        """For each author's works, the marks of all that they cite or draw on."""
        cited_by = partial(self._cited_by, credited)
        cited = reached_from(credited, cited_by)
        marks = {source: self._marks(source, cited) for source in cited}
        return [
            set[str]().union(*map(marks.__getitem__, reached_from(own, cited_by))) for own in works
        ]

    def _marks(self, source_id: str, cited: Container[str]) -> set[str]:
        """A source's authors and itself; and its container, where that is cited as a whole."""
        containers = self._corpus.source_and_containers(source_id)
        works = [_work(source.id) for source in containers if source.id in cited]
        return set().union(self.author_of(source_id), *works)

    def _roots(self, credited: Mapping[str, set[str]]) -> tuple[str, ...]:
        """Cited or primary sources that cite nothing. Those that only cite one another are none."""
        sources, descent = self._corpus.sources, self._descent
        cited = set[str]().union(*credited.values())
        primary = {s for s in credited if s in sources and sources[s].standing == "primary"}
        found = cited.union(primary, descent.first_origins([*credited, *cited]))
        return tuple(sorted(s for s in found if not (credited.get(s) or s in descent.drawn_on)))


@lru_cache(maxsize=1024)
def _of_strangers(mentions: int, sources: int) -> Support:
    return Support(mentions, sources, sources, ())


def _count_unrelated(lineages: Iterable[set[str]]) -> int:
    """How many share nothing with one another.

    The shortest lineages go first, so that a survey which cites two unrelated records adds no
    witness, but does not make the two into one either.
    """
    taken: set[str] = set()
    count = 0
    for _, equally_long in groupby(sorted(lineages, key=len), key=len):
        for lineage in sorted(filter(taken.isdisjoint, equally_long), key=sorted):
            if taken.isdisjoint(lineage):
                taken |= lineage
                count += 1
    return count


def _work(source_id: str) -> Author:
    return frozenset({f"work {source_id}"})


def _person(name: str) -> str:
    """`Doe, J. W.` and `J W Doe` are one person."""
    family, _, given = name.partition(",")
    return f"person {fold(f'{given} {family}'.replace('.', ''))}"
