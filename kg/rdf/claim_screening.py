"""Screening a corpus without making its claims' triples.

Shapes that the screen understands look only forwards from a node. So claims can stand under
numbers for names, and those with an equal figure can share one node for it.
"""

from collections import defaultdict
from collections.abc import Container, Sequence
from itertools import chain, compress, repeat

from kg.model.claims import Claim
from kg.model.corpus import Corpus
from kg.rdf.claim_triples import ClaimWriter, Column, Part, Texts
from kg.rdf.index import Index
from kg.rdf.shacl.screening import NotUnderstood, find_suspects, predicates_read
from kg.rdf.triples import partial_triples

CLAIMS_IN_A_BATCH = 50_000


def claims_in_doubt(
    corpus: Corpus, shapes: Index, skipped_subjects: Container[str] = ()
) -> Sequence[Claim] | None:
    """Those that pySHACL may need to see beside the declarations. None if all is cleared."""
    pointing = [claim for claim in corpus.claims if claim.disputes or claim.supports]
    ids = {other for c in pointing for other in (c.id, *c.disputes, *c.supports)}
    ids |= {decision.prefer for decision in corpus.decisions}
    linked = [claim for claim in corpus.claims if claim.id in ids] if ids else []
    by_kind = defaultdict(list)
    for claim in corpus.claims:
        if claim.subject not in skipped_subjects and claim.id not in ids:
            by_kind[claim.kind].append(claim)
    read = predicates_read(shapes)
    common = Index(partial_triples(corpus, linked), only=read)
    # Each batch is screened with all that is common, which must not be most of the work.
    size = max(CLAIMS_IN_A_BATCH, len(linked) + len(corpus.sources))
    batches = [
        held[at : at + size] for held in by_kind.values() for at in range(0, len(held), size)
    ]
    nodes = [f"<{number}>" for number in range(max(map(len, batches), default=0))]
    doubted, is_cleared = linked, True
    try:
        for batch in batches or [[]]:
            graph = _sketch(corpus, batch, nodes, read, common) if batch else common
            if suspects := {node for _, _, node in find_suspects(graph, shapes)}:
                is_cleared = False
                doubted += compress(batch, map(graph.leading_to(suspects).__contains__, nodes))
    except NotUnderstood:
        return corpus.claims
    return None if is_cleared else doubted


def _sketch(
    corpus: Corpus, claims: Sequence[Claim], nodes: Sequence[str], read: set[str], common: Index
) -> Index:
    writer, parts = ClaimWriter(corpus), dict[Part, str]()
    columns = [
        (column.places, _by_predicate(column, parts)) for column in writer.columns(claims, read)
    ]
    described = ((node, *pair) for part, node in parts.items() for pair in part.said)
    graph = Index(chain(described, writer.period_triples()), only=read, upon=common)
    for places, by_predicate in columns:
        for predicate in by_predicate.keys() & read:
            values = list(map(by_predicate[predicate].get, places, repeat(())))
            graph.by_predicate[predicate].update(compress(zip(nodes, values, strict=False), values))
    return graph


def _by_predicate(
    column: Column | Texts, parts: dict[Part, str]
) -> dict[str, dict[int, tuple[str, ...]]]:
    """The values at each place of the column. Each new part gets its node in `parts`."""
    found: dict[str, dict[int, tuple[str, ...]]] = defaultdict(dict)
    for place, said in enumerate(column.said):
        for predicate, value in said:
            if isinstance(value, Part):
                value = parts.setdefault(value, f"<part/{len(parts)}>")
            found[predicate][place] = (*found[predicate].get(place, ()), value)
    return found
