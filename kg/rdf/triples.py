"""A corpus as triples: the same ones in the same order every time, and no blank nodes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, compress

from kg.model.claims import (
    DECREASES,
    INCREASES,
    CausalClaim,
    Claim,
)
from kg.model.conclusions import Conclusions
from kg.model.corpus import Corpus
from kg.model.declarations import Decision, Named, Source
from kg.model.figures import Tolerances
from kg.model.former_ids import FormerIds
from kg.model.records import Section
from kg.rdf.blocks import Block, Blocks, Spelling
from kg.rdf.claim_triples import ClaimTable, ClaimWriter, Stretch, flattened
from kg.rdf.conclusion_triples import ConclusionWriter, decision_nodes
from kg.rdf.field_triples import rating_pairs
from kg.rdf.merge_triples import merge_triples
from kg.rdf.properties import (
    FORMER_CLASSES,
    PROPERTIES,
    REPLACED_BY,
    SECTION_CLASSES,
    SECTION_KINDS,
    TOLERANCES,
)
from kg.rdf.terms import (
    FIRST,
    ID,
    LABEL,
    NIL,
    PREDICATE,
    REST,
    TYPE,
    Nodes,
    Triple,
    joined_lines,
    literal,
    number,
    term,
)
from kg.rdf.vocabulary import built_in_iris, term_labels


def ntriples(corpus: Corpus, conclusions: Conclusions | None = None) -> str:
    """The whole graph, with the labels of the terms that it uses, so that it stands alone."""
    return joined_lines(triples(corpus, conclusions))


def triples(corpus: Corpus, conclusions: Conclusions | None = None) -> Iterator[Triple]:
    return flattened(stretches(corpus, conclusions))


def stretches(corpus: Corpus, conclusions: Conclusions | None = None) -> Iterator[Stretch]:
    """The whole graph. Take each to its end before the next, which may depend on it."""
    used, naming = set[str](), {TYPE, PREDICATE}

    def noted(stretch: Iterable[Triple]) -> Iterator[Triple]:
        for triple in stretch:
            yield triple
            used.add(triple[2] if triple[1] in naming else triple[1])

    def concluded(spelling: Spelling) -> Iterator[Block]:
        names = set[str]()
        for block in ConclusionWriter(corpus, spelling, used).blocks(conclusions or Conclusions()):
            yield block
            names.update(compress(block[1], block[1].values()))
        used.update(map(term, names - {"rdf:type"}))

    for stretch in _CorpusWriter(corpus).stretches(corpus.claims):
        if isinstance(stretch, ClaimTable):
            used.update(value if name in naming else name for name, value in stretch.pairs())
        yield stretch if isinstance(stretch, ClaimTable) else noted(stretch)
    yield Blocks(Nodes(corpus.settings.base), concluded)
    # Built-in measures and predicates have been described already, as the corpus has them.
    described = set(built_in_iris().values())
    yield [
        (f"<{iri}>", LABEL, literal(label))
        for iri, label in term_labels().items()
        if f"<{iri}>" in used and iri not in described
    ]


def partial_triples(corpus: Corpus, claims: Sequence[Claim]) -> Iterator[Triple]:
    """The declarations and decisions, with only some of the claims."""
    return flattened(_CorpusWriter(corpus).stretches(claims))


def declarations(corpus: Corpus) -> Mapping[Section, Mapping[str, Named]]:
    return {
        "sources": corpus.sources,
        "things": corpus.things,
        "measures": corpus.measures,
        "predicates": corpus.predicates,
    }


class _CorpusWriter(ClaimWriter):
    def stretches(self, claims: Sequence[Claim]) -> Iterator[ClaimTable | Iterable[Triple]]:
        yield self._settings()
        for section, declared in declarations(self.corpus).items():
            yield chain.from_iterable(self._declaration(section, d) for d in declared.values())
        yield from self.claim_tables(claims)
        for node, decision in decision_nodes(self.corpus, self.nodes).items():
            yield self._decision(node, decision)
        yield self._former_claims()
        yield merge_triples(self.corpus, self.nodes)
        yield self.period_triples()
        yield dict.fromkeys(self._shortcuts(claims))

    def _settings(self) -> Iterator[Triple]:
        node, settings = self.nodes.corpus, self.corpus.settings
        yield node, TYPE, SECTION_CLASSES["corpus"]
        yield node, LABEL, literal(settings.title or "corpus")
        yield from self._fields(node, settings, PROPERTIES["corpus"])
        if settings.tolerances != Tolerances():
            for name, predicate in TOLERANCES.items():
                yield node, predicate, number(getattr(settings.tolerances, name))

    def _declaration(self, section: Section, declaration: Named) -> Iterator[Triple]:
        node = self.nodes.shared(SECTION_KINDS[section], declaration.id)
        ratio = self.corpus.ratios.get(declaration.id) if section == "measures" else None
        yield node, TYPE, SECTION_CLASSES[section]
        if ratio:
            yield node, TYPE, SECTION_CLASSES["ratios"]
        yield node, ID, literal(declaration.id)
        yield node, LABEL, literal(declaration.label)
        yield from self._fields(node, declaration, PROPERTIES[section])
        if isinstance(declaration, Source) and declaration.reliability:
            rated = rating_pairs("kg:reliability", declaration.reliability)
            yield from ((node, *pair) for pair in rated)
        if ratio:
            yield from self._lists(node, ratio)
        for former in declaration.merged_from[1:]:
            yield from self._former(section, former, node)

    def _former(self, section: Section, former: Named, survivor: str) -> Iterator[Triple]:
        """Its links to others have passed to the survivor, and would only mislead a query."""
        node = self.nodes.shared(SECTION_KINDS[section], former.id)
        yield node, TYPE, FORMER_CLASSES[section]
        yield node, ID, literal(former.id)
        yield node, LABEL, literal(former.label)
        yield node, REPLACED_BY, survivor
        own = (held for held in PROPERTIES[section] if held.holds in ("text", "period"))
        yield from self._fields(node, former, own)

    def _lists(self, node: str, ratio: Named) -> Iterator[Triple]:
        cells = []
        for held in PROPERTIES["ratios"]:
            if members := getattr(ratio, held.field):
                names = (f"{ratio.id}-{held.field}-{n}" for n in range(1, len(members) + 1))
                links = [*(self.nodes.own("list", name) for name in names), NIL]
                yield node, held.term, links[0]
                for cell, member, rest in zip(links, members, links[1:], strict=False):
                    cells += [(cell, FIRST, self._value(held, member)), (cell, REST, rest)]
        yield from cells

    def _decision(self, node: str, decision: Decision) -> Iterator[Triple]:
        yield node, TYPE, SECTION_CLASSES["decisions"]
        yield node, LABEL, literal(f"{decision.ruling} {decision.prefer}".strip())
        yield from self._fields(node, decision, PROPERTIES["decisions"])
        for judged in dict.fromkeys(decision.judged):
            yield node, term("kg:judged"), literal("@".join(judged))

    def _former_claims(self) -> Iterator[Triple]:
        former = FormerIds(self.corpus)
        preferred = (
            d.prefer
            for d in self.corpus.decisions
            if d.prefer in dict(d.judged) or former.claim(d.prefer)
        )
        for claim_id in dict.fromkeys(preferred):
            # A sum is no node, though its rows are.
            if claim_id not in self.corpus.claim_by_id or claim_id not in self.corpus.written(
                [claim_id]
            ):
                node = self.nodes.own("claim", claim_id)
                yield node, TYPE, term("kg:FormerClaim")
                yield node, ID, literal(claim_id)
                yield node, LABEL, literal(claim_id)

    def _shortcuts(self, claims: Sequence[Claim]) -> Iterator[Triple]:
        """Derived triples that let a query step from thing to thing, and from source to source."""
        shared = self.nodes.shared
        for claim in claims:
            if isinstance(claim, CausalClaim) and _says_it_affects(claim):
                effect = shared("thing", claim.effect)
                yield shared("thing", claim.cause), term("kg:saidToAffect"), effect
            for credit in claim.credits if claim.source else ():
                cited = shared("source", credit.source)
                yield shared("source", claim.source), term("cito:citesAsAuthority"), cited


def _says_it_affects(claim: CausalClaim) -> bool:
    is_whole = bool(claim.cause and claim.effect)
    return is_whole and claim.basis == "actual" and claim.direction in (INCREASES, DECREASES)
