"""What the engine concluded, as triples: findings, hints, links, ratios and source profiles."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cache

from kg.model.camps import Camp
from kg.model.causes import CausalPath, Link, Stance, Voice, Why
from kg.model.conclusions import Conclusions
from kg.model.corpus import Corpus
from kg.model.declarations import Decision
from kg.model.describe import link_sentence
from kg.model.estimates import RatioEstimate
from kg.model.findings import Finding
from kg.model.hints import Hint
from kg.model.identity import short_hash
from kg.model.support import LikelyCopy, SourceProfile, Support
from kg.rdf.blocks import Block, Spelling
from kg.rdf.terms import DIRECTIONS, TRUE, Nodes, literal, term

# Every factor of a long chain has a path along it, so their steps grow as the square of its length.
_MOST_STEPS = 12


def decision_nodes(corpus: Corpus, nodes: Nodes) -> dict[str, Decision]:
    """Each decision by its node. Decisions on one finding are numbered in their order."""
    seen: Counter[str] = Counter()
    found = {}
    for decision in corpus.decisions:
        seen[decision.finding] += 1
        found[nodes.own("decision", f"{decision.finding}-{seen[decision.finding]}")] = decision
    return found


def _link_id(link: Link) -> str:
    return short_hash(link.cause, link.direction, link.effect)


def _authorities(voices: Iterable[Voice]) -> list[str]:
    return [source for voice in voices for source in voice.credits or (voice.source,)]


def _text(text: str | None) -> str:
    return literal(text) if text else ""


class ConclusionWriter:
    """`classes` gathers those that it has used."""

    def __init__(self, corpus: Corpus, spelling: Spelling, classes: set[str]) -> None:
        self.corpus, self.spelling, self._classes = corpus, spelling, classes
        decisions = decision_nodes(corpus, Nodes(corpus.settings.base))
        self._decisions = {decision: spelling.spell(node) for node, decision in decisions.items()}
        # Each of these has few different arguments.
        self._a, self._word = cache(self._class), cache(_text)
        self._support = cache(self._supported_by)

    def blocks(self, conclusions: Conclusions) -> Iterator[Block]:
        own = self.spelling.own
        for rank, finding in enumerate(conclusions.findings, 1):
            yield from self._finding(finding, rank, conclusions.support.get(finding.id))
        hints = (hint for finding in conclusions.findings for hint in finding.hints)
        yield from map(self._hint, dict.fromkeys([*hints, *conclusions.lone_hints]))
        for kind in ("claim", "finding"):
            for former, present in conclusions.former_ids.get(kind, {}).items():
                yield own(kind, former), {"dcterms:isReplacedBy": own(kind, present)}
        yield from map(self._link, conclusions.links)
        for why in conclusions.explanations:
            yield from self._explanation(why)
        yield from map(self._estimate, conclusions.ratios)
        yield from map(self._profile, conclusions.sources)
        copies = {
            frozenset(copy.sources): copy
            for profile in conclusions.sources
            for copy in profile.likely_copies
        }
        yield from map(self._likely_copy, copies.values())

    def _class(self, name: str) -> str:
        self._classes.add(term(name))
        return self.spelling.spell(term(name))

    def _claims(self, ids: Collection[str]) -> str:
        # A sum is no node, so its rows stand for it.
        return self.spelling.each_own("claim", self.corpus.written(ids)) if ids else ""

    def _flag(self, is_so: bool) -> str:
        return self.spelling.spell(TRUE) if is_so else ""

    def _supported_by(self, support: Support) -> dict[str, str]:
        number = self.spelling.number
        return {
            "kg:mentions": number(support.mentions),
            "kg:authors": number(support.authors),
            "kg:witnesses": number(support.witnesses),
            "kg:origin": self.spelling.each("source", support.origins),
        }

    def _finding(self, finding: Finding, rank: int, support: Support | None) -> list[Block]:
        spelling, word = self.spelling, self._word
        own, shared, number = spelling.own, spelling.shared, spelling.number
        # The one camp of figures that all fit would say nothing that the finding does not.
        camps = [
            self._camp(own("camp", f"{finding.id}-{place}"), camp)
            for place, camp in enumerate(finding.camps if finding.gap else (), 1)
        ]
        said = {
            "rdf:type": self._a("kg:Finding"),
            "kg:id": literal(finding.id),
            "rdfs:label": literal(finding.title),
            "kg:verdict": word(finding.verdict),
            "kg:severity": word(finding.severity),
            "kg:gap": number(finding.gap),
            "kg:difference": number(finding.difference),
            "kg:rank": number(rank),
            "kg:relation": word(finding.relation),
            "kg:explanation": _text(finding.explanation),
            "kg:status": word(finding.status),
            "kg:about": shared("thing", finding.subject),
            "kg:party": shared("thing", finding.party),
            "kg:measure": shared("measure", finding.measure),
            "kg:involves": spelling.each("measure", finding.measures),
            "kg:compares": word(finding.compares),
            "kg:reopenedBecause": word(finding.reopened_because),
            "kg:claim": self._claims(finding.claims),
        }
        if finding.clash and self.corpus.written(finding.clash) == list(finding.clash):
            said["kg:lowerClaim"] = own("claim", finding.clash[0])
            said["kg:higherClaim"] = own("claim", finding.clash[1])
        if finding.preferred:
            said["kg:preferredClaim"] = self._claims([finding.preferred])
        if finding.rejected:
            said["kg:rejectedClaim"] = self._claims(finding.rejected)
        said["kg:statedDifference"] = number(finding.stated_difference)
        if finding.hints:
            said["kg:hint"] = spelling.between.join(map(self._hint_node, finding.hints))
        said["kg:camp"] = spelling.between.join([node for node, _ in camps])
        if finding.follows_from:
            said["kg:followsFrom"] = spelling.each("finding", finding.follows_from)
        if finding.decision:
            said["kg:decision"] = self._decisions.get(finding.decision, "")
        if support:
            said |= self._support(support)
        return [(own("finding", finding.id), said), *camps]

    def _camp(self, node: str, camp: Camp) -> Block:
        return node, {
            "rdf:type": self._a("kg:Camp"),
            "rdfs:label": literal(camp.figure),
            "kg:claim": self._claims(camp.claims),
            "kg:witnesses": self.spelling.number(camp.witnesses),
            "kg:explanation": literal(camp.text),
        }

    def _hint_node(self, hint: Hint) -> str:
        return self.spelling.own("hint", short_hash(hint.kind, *hint.claims, hint.text))

    def _hint(self, hint: Hint) -> Block:
        return self._hint_node(hint), {
            "rdf:type": self._a("kg:Hint"),
            "kg:hintKind": _text(hint.kind),
            "kg:explanation": _text(hint.text),
            "kg:claim": self._claims(hint.claims),
        }

    def _link(self, link: Link) -> Block:
        spelling = self.spelling
        sentence = link_sentence(self.corpus, link.cause, link.direction, link.effect)
        return spelling.own("link", _link_id(link)), {
            "rdf:type": self._a("kg:Link"),
            "rdfs:label": literal(sentence),
            "kg:cause": spelling.shared("thing", link.cause),
            "kg:direction": spelling.spell(DIRECTIONS[link.direction]),
            "kg:effect": spelling.shared("thing", link.effect),
            "kg:claim": self._claims(link.claims),
            "kg:highestConfidence": spelling.number(link.confidence),
            "kg:disputedIn": spelling.each("finding", link.disputed_by),
            "kg:deniedIn": self._claims(link.denials),
            "kg:byDefinition": self._flag(link.by_definition),
            **self._support(link.support),
        }

    def _explanation(self, why: Why) -> Iterator[Block]:
        for factor in why.factors:
            for stance in factor.stances:
                yield self._stance(factor.thing, why.outcome, stance)
            for path in factor.paths:
                if len(path.links) <= _MOST_STEPS:
                    yield self._path(factor.thing, why.outcome, path)

    def _stance(self, factor: str, outcome: str, stance: Stance) -> Block:
        return self.spelling.own("stance", short_hash(factor, outcome, stance.lead)), {
            "rdf:type": self._a("kg:Stance"),
            "rdfs:label": literal(stance.text),
            **self._ends(factor, stance.direction, outcome),
            "kg:reach": _text(stance.reach),
            "kg:takenIn": self._claims(stance.claims),
        }

    def _path(self, factor: str, outcome: str, path: CausalPath) -> Block:
        steps, each = list(map(_link_id, path.links)), self.spelling.each
        things = (factor, *(link.effect for link in path.links))
        return self.spelling.own("path", short_hash(*steps)), {
            "rdf:type": self._a("kg:Path"),
            "rdfs:label": literal(" > ".join(map(self.corpus.thing_label, things))),
            **self._ends(factor, path.direction, outcome),
            "kg:step": each("link", steps),
            "kg:assertedWholeBy": each("source", _authorities(path.voices)),
            "kg:deniedBy": each("source", _authorities(path.denied_by)),
            "kg:assembled": self._flag(path.assembled),
            "kg:byDefinition": self._flag(path.by_definition),
        }

    def _ends(self, factor: str, direction: str, outcome: str) -> dict[str, str]:
        return {
            "kg:factor": self.spelling.shared("thing", factor),
            "kg:outcome": self.spelling.shared("thing", outcome),
            "kg:overallDirection": direction and self.spelling.spell(DIRECTIONS[direction]),
        }

    def _estimate(self, estimate: RatioEstimate) -> Block:
        shared, number = self.spelling.shared, self.spelling.number
        subject = self.corpus.thing_label(estimate.subject)
        source = self.corpus.source_label(estimate.source)
        ratio = self.corpus.measure_label(estimate.ratio)
        return self.spelling.own("estimate", short_hash(estimate.ratio, *estimate.claims)), {
            "rdf:type": self._a("kg:RatioEstimate"),
            "rdfs:label": literal(f"{subject}: {ratio}, from {source}"),
            "kg:measure": shared("measure", estimate.ratio),
            "kg:about": shared("thing", estimate.subject),
            "kg:figuresFrom": shared("source", estimate.source),
            "kg:claim": self._claims(estimate.claims),
            "kg:statedLow": number(estimate.stated.low),
            "kg:statedHigh": number(estimate.stated.high),
            "kg:comparedLow": number(estimate.compared.low),
            "kg:comparedHigh": number(estimate.compared.high),
            "kg:explanation": _text(estimate.working),
            "kg:fits": self._claims([claim for claim, fits in estimate.fits if fits]),
            "kg:doesNotFit": self._claims([claim for claim, fits in estimate.fits if not fits]),
        }

    def _profile(self, profile: SourceProfile) -> Block:
        number = self.spelling.number
        others = (source for source in profile.cycle if source != profile.source)
        return self.spelling.shared("source", profile.source), {
            "kg:claimCount": number(profile.claims),
            "kg:creditedCount": number(profile.credited),
            "kg:aloneCount": number(profile.alone),
            "kg:higherCount": number(profile.higher),
            "kg:levelCount": number(profile.level),
            "kg:lowerCount": number(profile.lower),
            "kg:typicalRatio": number(profile.typical_ratio),
            "kg:runs": _text(profile.runs),
            "kg:inCycleWith": self.spelling.each("source", others),
        }

    def _likely_copy(self, copy: LikelyCopy) -> Block:
        sources = sorted(copy.sources)
        return self.spelling.own("copy", short_hash(*sources)), {
            "rdf:type": self._a("kg:LikelyCopy"),
            "rdfs:label": literal(" and ".join(map(self.corpus.source_label, sources))),
            "kg:between": self.spelling.each("source", sources),
            "kg:identicalCount": self.spelling.number(copy.identical),
            "kg:comparedCount": self.spelling.number(copy.compared),
        }
