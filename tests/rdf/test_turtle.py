from dataclasses import replace

import pyoxigraph
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from kg.rdf import turtle
from kg.rdf.terms import DECIMAL, INTEGER, TRUE, TYPE, joined_lines, literal, term
from kg.rdf.triples import stretches, triples
from kg.rdf.vocabulary import local_name, prefixes
from kg.reason.analysis import Analysis
from kg.workspace.loading import read_corpus

NAMESPACES = prefixes("urn:claimgraph:")
LETTERS = st.characters(categories=["L", "N", "P", "Z", "Mn"], max_codepoint=0xD7A3)
NODES = st.builds(
    lambda start, name: f"<{start}{local_name(name)}>",
    st.sampled_from([NAMESPACES["thing"], NAMESPACES["kg"], "https://example.org/"]),
    st.text(LETTERS | st.sampled_from("-._×"), max_size=4),
)
TYPED = st.builds(
    lambda text, datatype: f"{literal(text)}^^{datatype}",
    st.text('-+0.19e^"', max_size=4),
    st.sampled_from([INTEGER, DECIMAL, term("xsd:date")]),
)
VALUES = NODES | TYPED | st.text().map(literal) | st.sampled_from([TRUE, '"a^^<b>"@en', "_:b"])


def read(text, format):
    return [quad.triple for quad in pyoxigraph.parse(text, format)]


@given(st.lists(st.tuples(NODES, NODES | st.just(TYPE), VALUES), max_size=6))
@example([(f"<{NAMESPACES['thing']}{name}>", TYPE, TRUE) for name in ("-a", "a-", "1", "a.", "")])
def test_it_reads_back_as_the_same_triples(said):
    written = "".join(turtle.turtle_pieces([said * 2], NAMESPACES))
    wanted = read(joined_lines(said * 2), pyoxigraph.RdfFormat.N_TRIPLES)
    assert read(written, pyoxigraph.RdfFormat.TURTLE) == wanted


def test_a_later_piece_declares_the_prefix_that_it_is_first_to_use(monkeypatch):
    monkeypatch.setattr(turtle, "_TRIPLES_IN_A_PIECE", 0)
    said = [(f"<{NAMESPACES[kind]}a>", TYPE, term("kg:Thing")) for kind in ("thing", "source")]
    first, second = turtle.turtle_pieces([said], NAMESPACES)
    assert "source:" not in first
    assert second == "@prefix source: <urn:claimgraph:source/> .\n\nsource:a a kg:Thing .\n"


@pytest.mark.parametrize("first_id", ["plain-1", "not plain.", "-a"])
def test_columns_and_blocks_are_written_as_their_triples_would_be(repository, first_id):
    corpus, _ = read_corpus(repository / "claims")
    first, *rest = corpus.claims
    corpus = replace(corpus, claims=(replace(first, id=first_id, note="\0 ;\n"), *rest))
    namespaces = prefixes(corpus.settings.base)
    conclusions = Analysis(corpus).conclusions
    renamed = replace(conclusions.findings[0], claims=(first_id, rest[0].id), clash=None)
    conclusions = replace(conclusions, findings=(renamed, *conclusions.findings[1:]))
    quickly, plainly = (
        "".join(turtle.turtle_pieces(each, namespaces))
        for each in (stretches(corpus, conclusions), [triples(corpus, conclusions)])
    )
    assert sorted(quickly.splitlines()) == sorted(plainly.splitlines())
    assert read(quickly, pyoxigraph.RdfFormat.TURTLE) == read(plainly, pyoxigraph.RdfFormat.TURTLE)
