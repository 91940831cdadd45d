"""Things and sources, with who draws on whom, as a pyvis network.

The page draws one neighbourhood of it at a time, and sets that neighbourhood's claims between the
things and the sources. So each node has its wrapped label here, and its place there. Credit belongs
to a claim and not to its source, so the page draws that too.
"""

import networkx as nx
from pyvis.network import Network

from kg.model.corpus import Corpus
from kg.model.wording import capitalised
from kg.present.explorer.corpus_data import topics_of
from kg.present.explorer.embedding import network_html
from kg.present.explorer.labels import wrap
from kg.present.explorer.layout.drawing import BOX_PADDING, FONT_SIZE
from kg.present.explorer.numbering import Numbering

_BOX_WIDTH = 150
# The middle and width of the columns: what it is about, the claim, its source, whom that credits.
_COLUMNS = ((85, _BOX_WIDTH), (410, 350), (735, _BOX_WIDTH), (945, _BOX_WIDTH))


def _projection(corpus: Corpus) -> "nx.DiGraph[tuple[str, str]]":
    graph: nx.DiGraph[tuple[str, str]] = nx.DiGraph()
    for source in corpus.sources.values():
        graph.add_node(("source", source.id), label=source.label)
    # A figure is about its subject alone, so one of each subject's will do.
    claims = {c.subject if c.kind == "figure" else id(c): c for c in corpus.claims}
    about = dict.fromkeys(name for claim in claims.values() for name in topics_of(corpus, claim))
    for name in filter(corpus.things.__contains__, about):
        graph.add_node(("thing", name), label=capitalised(corpus.thing_label(name)))
    graph.add_edges_from(
        (("source", source.id), ("source", origin))
        for source in corpus.sources.values()
        for origin in source.derived_from
        if origin != source.id and origin in corpus.sources
    )
    return graph


def source_network(corpus: Corpus, numbers: Numbering) -> str:
    graph = _projection(corpus)

    def node_id(kind: str, name: str) -> str:
        return f"t{numbers.things.of(name)}" if kind == "thing" else f"s{numbers.sources.of(name)}"

    network = Network(directed=True, heading="sources")
    # Assigned whole: this network has no limit, and add_node and add_edge take quadratic time.
    network.nodes = [
        {
            "id": node_id(*node),
            "label": "\n".join(wrap(data["label"], FONT_SIZE, _BOX_WIDTH - 2 * BOX_PADDING)),
        }
        for node, data in graph.nodes(data=True)
    ]
    network.edges = [
        {"from": node_id(*heir), "to": node_id(*origin)} for heir, origin in graph.edges
    ]
    return network_html(network, columns=[{"x": x, "width": width} for x, width in _COLUMNS])
