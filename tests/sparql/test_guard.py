"""Every address here is that of a listener which the test starts."""

from contextlib import suppress

import pyoxigraph
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.rdf.sparql.errors import BadQuery
from kg.rdf.sparql.guard import check
from tests.sparql.listeners import listener

pytestmark = pytest.mark.usefixtures("one_worker")

# The unguarded engine really does connect for each of these.
LIVE_SPELLINGS = [
    "SELECT * { SERVICE <URL> { ?s ?p ?o } }",
    "select * { sErViCe silent <URL> { ?s ?p ?o } }",
    "SELECT*{SERVICESILENT<URL>{?s?p?o}}",
    "SELECT * { SERVICE # a comment\n <URL> { ?s ?p ?o } }",
    "SELECT * { # a comment that a return ends\rSERVICE <URL> { ?s ?p ?o } }",
    "SELECT * { OPTIONAL { ?s ?p ?o.SERVICE<URL>{ ?a ?b ?c } } }",
    "SELECT * { ?s ?p 1SERVICE<URL>{ ?a ?b ?c } }",
    "SELECT * { ?s ?p trueSERVICE<URL>{ ?a ?b ?c } }",
    "PREFIX : <URL> SELECT * { SERVICE:{ ?s ?p ?o } }",
    "PREFIX : <URL> PREFIX service: <URL> SELECT * { service:x { ?s ?p ?o } }",
    "PREFIX : <URL> SELECT * { FILTER(1<2)SERVICE:x#>\n{ ?s ?p ?o } }",
    "SELECT * { BIND(<urn:x#> AS ?x) SERVICE <URL> { ?s ?p ?o } }",
    "SELECT * { BIND(<urn:x'> AS ?x) SERVICE <URL> { ?s ?p ?o } } #'",
    'SELECT * { BIND("\\\\" AS ?x) SERVICE <URL> { ?s ?p ?o } } #"',
    "SELECT * { VALUES ?u { <URL> } LATERAL { SERVICE ?u { ?s ?p ?o } } }",
    "ASK { FILTER EXISTS { SERVICE <URL> { ?s ?p ?o } } }",
    "CONSTRUCT { ?s ?p ?o } { { SELECT * { SERVICE <URL> { ?s ?p ?o } } } }",
]
ESCAPED_SPELLINGS = [
    "SELECT * { \\u0053ERVICE <URL> { ?s ?p ?o } }",
    "SELECT * { SER\\U00000056ICE <URL> { ?s ?p ?o } }",
]
UPDATES = [
    "INSERT DATA { <urn:a> <urn:b> <urn:c> }",
    "# select\nPREFIX ask: <urn:x> delete where { ?s ?p ?o }",
    "LOAD<URL>",
    "CLEAR ALL",
    "DROPSILENT DEFAULT",
    "WITH <urn:g> INSERT { ?s ?p ?o } WHERE { ?s ?p ?o }",
]


def run_unguarded(text):
    store = pyoxigraph.Store()
    store.update("INSERT DATA { <urn:a> <urn:b> 1, true }")
    with suppress(OSError, RuntimeError, SyntaxError):
        result = store.query(text)
        return bool(result) if isinstance(result, pyoxigraph.QueryBoolean) else list(result)


@pytest.mark.parametrize("spelling", LIVE_SPELLINGS)
def test_each_spelling_would_connect_without_the_guard(spelling):
    with listener() as server:
        run_unguarded(spelling.replace("URL", server.url))
    assert server.connections


@pytest.mark.parametrize("spelling", LIVE_SPELLINGS + ESCAPED_SPELLINGS)
def test_service_is_refused(harbour, spelling):
    with listener() as server, pytest.raises(BadQuery, match="SERVICE is refused"):
        harbour.query(spelling.replace("URL", server.url))
    assert server.connections == 0


def test_whatever_passes_the_guard_connects_to_nothing():
    pieces = ["#", "\n", "'", '"', "'''", "<", ">", "\\", " ", ".", "?s ?p ", "?o", ":", "FILTER(1"]
    noise = st.lists(st.sampled_from([*pieces, "1", ")", "\\u000A"]), max_size=4).map("".join)
    with listener() as server:

        @given(noise, noise, noise)
        def attempt(before, between, after):
            clause = f"{before}SERVICE{between}<{server.url}> {{ ?a ?b ?c }}{after}"
            text = f"PREFIX : <{server.url}> SELECT * {{ {clause}\n}}"
            with suppress(BadQuery):
                check(text, {}, "urn:test:")
                run_unguarded(text)
            assert server.connections == 0

        attempt()


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ('SELECT ("SERVICE <urn:x> {}" AS ?x) {}', "SERVICE <urn:x> {}"),
        ("SELECT ('''a\nservice\n''' AS ?x) {}", "a\nservice\n"),
        ('SELECT ("ser\\u0076ice" AS ?x) {}', "service"),
        ("SELECT (<urn:service#SERVICE> AS ?x) {}", "urn:service#SERVICE"),
        ("SELECT (1 AS ?service) (2 AS ?SERVICE) (3 AS ?serqice) {} # SERVICE <urn:x> {}", 1),
        ("PREFIX service: <urn:s:> SELECT (service:service AS ?x) {}", "urn:s:service"),
        ('SELECT (STR("a"@en-service) AS ?insert) { OPTIONAL { _:service ?p ?p } }', "a"),
    ],
)
def test_the_mere_word_is_fine(harbour, text, value):
    assert harbour.query(text).rows[0][0] == value


@pytest.mark.parametrize("update", UPDATES)
def test_updates_are_refused(harbour, update):
    with listener() as server, pytest.raises(BadQuery, match="Updates are refused"):
        harbour.query(update.replace("URL", server.url))
    assert server.connections == 0


def test_from_reads_nothing(harbour, tmp_path):
    file = tmp_path / "private.ttl"
    file.write_text("<urn:a> <urn:b> <urn:c> .", encoding="utf-8")
    with listener() as server:
        for address in (file.as_uri(), server.url):
            assert not harbour.query(f"ASK FROM <{address}> {{ ?s ?p ?o }}")
            assert not harbour.query(f"ASK FROM NAMED <{address}> {{ GRAPH ?g {{ ?s ?p ?o }} }}")
            assert not harbour.query(f"DESCRIBE <{address}>")
    assert server.connections == 0


@pytest.mark.parametrize(
    ("marked", "cause"),
    [
        ("»SELEC * WHERE { ?s ?p ?o } ORDER BY ?s", "'SELEC' is not expected"),
        ("SELECT * WHERE { ?s ?p »}", "'}' is not expected"),
        ("# a comment\r\nSELECT * {\r\n\t?s ?p ?o\r\n  »FILTR(?o > 1) }", "'FILTR' is not"),
        ("SELECT * { ?s ?p ?o FILTER(?o > ») . ?s ?p ?oooooooooooooooooooo }", "')' is not"),
        ("SELECT * {\n ?service »foo:service ?o }", "prefix of 'foo:service' is not declared"),
        ("SELECT * { ?s ?p '''é\n😀''' »?x ?y ?z }", "'?x' is not expected"),
        ('SELECT * { ?s ?p »"abc }\nLIMIT 1', "never closed"),
        ("SELECT * { ?s ?p »<http://[a> }", "not a valid IRI"),
        ("SELECT * { ?s ?p ?o»\n", "ends too soon"),
        ("SELECT * { ?s ?p ?o } »LIMT 5", "'LIMT' is not expected"),
        ("SELECT ?p { ?s ?p ?o } GROUP BY ?s»", "neither grouped nor aggregated"),
    ],
)
def test_a_syntax_error_shows_where(harbour, marked, cause):
    before = marked.partition("»")[0].split("\n")
    with pytest.raises(BadQuery) as raised:
        harbour.query(marked.replace("»", ""))
    heading, line, caret = str(raised.value).split("\n")
    assert f"line {len(before)}, column {len(before[-1]) + 1}:" in heading
    assert cause in heading
    assert line[: caret.index("^")] == f"  {before[-1]}"
