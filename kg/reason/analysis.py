"""The one engine. The terminal, the RDF and the page all read their verdicts from here."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import cached_property
from typing import TYPE_CHECKING, Self, cast

from kg.model.causes import Answer, Link, Why
from kg.model.claims import FigureClaim
from kg.model.conclusions import Conclusions
from kg.model.corpus import Corpus
from kg.model.estimates import QuestionSummary, RatioEstimate
from kg.model.findings import Compared, Finding
from kg.model.hints import Hint
from kg.model.support import LikelyCopy, SourceProfile
from kg.reason.across_subjects import AcrossSubjects, copies_among, strays_among
from kg.reason.causes.answer import answer_question
from kg.reason.causes.links import (
    asked_about,
    causal_claims,
    causal_excerpt,
    gather_links,
    outcomes_of,
)
from kg.reason.compared import compared_in, what_was_compared
from kg.reason.decisions import former_ids
from kg.reason.figures.questions import Questions
from kg.reason.figures.ratios import ratio_estimates
from kg.reason.figures.summaries import Material, summarise
from kg.reason.findings import corpus_findings, in_full
from kg.reason.former_findings import FindingIndex
from kg.reason.hints.attaching import in_disagreements
from kg.reason.memo import Memo
from kg.reason.rejections import ratio_with_rejections
from kg.reason.sources.profiles import source_profiles, standings
from kg.reason.sources.witnesses import Witnesses
from kg.reason.subjects import Subjects

if TYPE_CHECKING:
    from kg.reason.causes.causal_graph import CausalGraph

_COSTLY = ("strays", "lone_hints", "likely_copies", "compared", "ratios")


class Analysis:
    """Each result is worked out when first asked for; only causal ones load networkx.

    What `earlier` worked out for a subject is used again where nothing that it read has changed.
    A `sparing` analysis suits a single command: it words only the findings that are asked for,
    and keeps nothing for a later one.
    """

    def __init__(
        self, corpus: Corpus, earlier: "Analysis | None" = None, *, sparing: bool = False
    ) -> None:
        self.corpus = corpus
        self.memo: Memo = Memo(earlier.memo if earlier else None, keeps=not sparing)
        self._is_sparing = sparing

    @classmethod
    def resumed(cls, corpus: Corpus, results: Mapping[str, object]) -> Self:
        """With the `costly_results` of an analysis of an equal corpus."""
        analysis, names = cls(corpus, sparing=True), (*_COSTLY, "findings", "_outlines")
        vars(analysis).update({name: results[name] for name in names if name in results})
        return analysis

    def costly_results(self) -> dict[str, object]:
        """Those that take in every subject, as plain values; none until the findings are known."""
        known = [name for name in ("findings", "_outlines") if name in vars(self)]
        return {name: getattr(self, name) for name in (known[0], *_COSTLY)} if known else {}

    @cached_property
    def witnesses(self) -> Witnesses:
        return self.memo.call("", Witnesses, Corpus(sources=self.corpus.sources))

    @cached_property
    def subjects(self) -> Subjects:
        return Subjects(self.corpus, self.memo, self.witnesses)

    @cached_property
    def questions(self) -> Questions:
        # A subject that was kept has its claims on the lines where they used to be.
        current = cast(Mapping[str, FigureClaim], self.corpus.claim_by_id)
        return {
            question: [current[claim.id] for claim in claims]
            for subject in self.subjects.values()
            for question, claims in subject.questions.items()
        }

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        return corpus_findings(self._across)

    @property
    def outlines(self) -> tuple[Finding, ...]:
        """The findings, perhaps without their words, camps and hints: `in_full` gives those."""
        return self.findings if self._is_worded else self._outlines

    def in_full(self, outlines: Sequence[Finding]) -> list[Finding]:
        if self._is_worded or 2 * len({o.subject for o in outlines}) > len(self.subjects):
            return [self._finding_by_id[outline.id] for outline in outlines]
        return in_full(self._across, self._outlines, outlines) if outlines else []

    def word_all(self) -> None:
        """Say so before a job that needs most findings in full, and no outlines are made."""
        self._is_sparing = False

    @property
    def _is_worded(self) -> bool:
        return not self._is_sparing or "findings" in vars(self)

    @cached_property
    def _outlines(self) -> tuple[Finding, ...]:
        return corpus_findings(self._across, as_outlines=True)

    @cached_property
    def _finding_by_id(self) -> Mapping[str, Finding]:
        return {finding.id: finding for finding in self.findings}

    @cached_property
    def _across(self) -> AcrossSubjects:
        across = (self.likely_copies, self.strays)
        return AcrossSubjects(self.corpus, self.subjects, self.memo, *across)

    @cached_property
    def strays(self) -> Sequence[Hint]:
        return strays_among(self.corpus, self.subjects, self.memo)

    @cached_property
    def likely_copies(self) -> Sequence[LikelyCopy]:
        return copies_among(self.subjects)

    @cached_property
    def compared(self) -> Compared:
        return what_was_compared(self.corpus, self.subjects.in_batches(compared_in), self.outlines)

    @cached_property
    def lone_hints(self) -> Sequence[Hint]:
        """Those on a figure that is in no disagreement, and so has no finding of its own."""
        disputed = in_disagreements(self.outlines if self.strays else ())
        return [hint for hint in self.strays if hint.claims[0] not in disputed]

    @cached_property
    def rejected(self) -> frozenset[str]:
        """The ids of the figures that a standing decision has rejected, and of their rows."""
        findings = self.outlines if self.corpus.decisions else ()
        figures = [claim for finding in findings for claim in finding.rejected]
        return frozenset([*figures, *(self.corpus.written(figures))])

    @cached_property
    def _finding_index(self) -> FindingIndex:
        return FindingIndex(self.corpus, self.outlines)

    def finding(self, finding_id: str) -> Finding | None:
        """The finding with this id, now or formerly."""
        outline = self._finding_index.get(finding_id)
        return outline and self.in_full([outline])[0]

    @cached_property
    def former_ids(self) -> Mapping[str, Mapping[str, str]]:
        return former_ids(self.corpus, self._finding_index)

    @cached_property
    def summaries(self) -> Mapping[str, tuple[QuestionSummary, ...]]:
        return self.summaries_of(self.subjects.keys())

    def summaries_of(self, subjects: Set[str]) -> Mapping[str, tuple[QuestionSummary, ...]]:
        """In order of id, for those that have figures."""
        return {
            key: self.memo.call(key, summarise, material)
            for key, material in self.summary_material(sorted(subjects)).items()
            if material.subject.questions
        }

    def summary_material(self, subjects: Iterable[str]) -> dict[str, Material]:
        claims = self.corpus.claim_by_id
        touching, hints = defaultdict(list), defaultdict(list)
        for finding in self.outlines:
            is_own = finding.relation == "one measure"
            for key in [finding.subject] if is_own else {claims[c].subject for c in finding.claims}:
                touching[key].append(finding)
        for hint in self.lone_hints:
            for key in {claims[claim].subject for claim in hint.claims}:
                hints[key].append(hint)
        copies_in = self._across.copies_in
        return {
            key: Material(self.subjects[key], touching[key], hints[key], copies_in(key))
            for key in subjects
        }

    @cached_property
    def ratios(self) -> tuple[RatioEstimate, ...]:
        worked = ratio_estimates(self.corpus)
        return tuple(ratio_with_rejections(self.corpus, ratio, self.rejected) for ratio in worked)

    @cached_property
    def source_profiles(self) -> tuple[SourceProfile, ...]:
        return source_profiles(self.corpus, self.subjects.in_batches(standings), self.likely_copies)

    @cached_property
    def links(self) -> tuple[Link, ...]:
        return self._links_in(self._causal)

    @cached_property
    def outcomes(self) -> tuple[str, ...]:
        return outcomes_of(self.corpus, self.links)

    @cached_property
    def explanations(self) -> tuple[Why, ...]:
        """Of the question's outcomes; if the corpus marks none, of the most explained one."""
        return tuple(map(self.why, asked_about(self.corpus) or self.outcomes[:1]))

    @cached_property
    def answer(self) -> Answer | None:
        """None unless the corpus marks the outcomes of its question."""
        if not asked_about(self.corpus):
            return None
        whys = self.explanations
        return answer_question(self.corpus, self.witnesses, whys, self.links, self.ratios)

    @cached_property
    def causal_graph(self) -> "CausalGraph":
        from kg.reason.causes.causal_graph import causal_graph

        return causal_graph(self.corpus, self.links)

    @cached_property
    def conclusions(self) -> Conclusions:
        claims = self.corpus.claim_by_id
        return Conclusions(
            findings=self.findings,
            support={
                finding.id: self.witnesses.support(claims[claim] for claim in finding.claims)
                for finding in self.findings
            },
            lone_hints=tuple(self.lone_hints),
            links=self.links,
            explanations=self.explanations,
            ratios=self.ratios,
            sources=self.source_profiles,
            former_ids=self.former_ids,
        )

    def unchanged_since(self, earlier: "Analysis") -> set[str]:
        """The subjects whose claims, and all that they name, are known to be as they were."""
        before = earlier.subjects
        return {key for key, subject in self.subjects.items() if subject is before.get(key)}

    def why(self, outcome_id: str, at: str = "") -> Why:
        from kg.reason.causes.why import explain_outcome

        if at:
            links = self._links_in(self.corpus, at)
            return explain_outcome(self.corpus, links, self.witnesses, outcome_id, at)
        given = self._causal, self.links, self.witnesses, outcome_id, at
        return self.memo.call(outcome_id, explain_outcome, *given)

    @cached_property
    def _causal(self) -> Corpus:
        """The same object for as long as it is equal, so that it is compared only once."""
        return self.memo.call("", _itself, causal_excerpt(self.corpus))

    def _links_in(self, corpus: Corpus, at: str = "") -> tuple[Link, ...]:
        disputes = [found for found in self.outlines if found.verdict in ("opposed", "disputed")]
        claims = causal_claims(corpus, at)
        return self.memo.call(at, gather_links, corpus, claims, disputes, self.witnesses)


def _itself(corpus: Corpus) -> Corpus:
    return corpus
