import httpx
import pytest

from kg import CannotRun, load
from kg.api.publishing import publish
from kg.api.querying import query_endpoint
from kg.rdf.sparql.templates import named_queries, template_for
from tests.sparql import real_servers
from tests.sparql.harbour import ANSWERS, BASE, HARBOUR, lines

pytestmark = pytest.mark.usefixtures("one_worker")


@pytest.fixture(scope="module", params=["oxigraph", "virtuoso"])
def server(request, tmp_path_factory):
    start = getattr(real_servers, request.param)
    with start(tmp_path_factory.mktemp(request.param)) as started:
        yield started


@pytest.fixture(autouse=True)
def _signed_in(server, monkeypatch):
    for name, value in server.credentials.items():
        monkeypatch.setenv(name, value)


def ask(server, graph_iri, text_or_name, **parameters):
    template = template_for(text_or_name)
    return query_endpoint(server.endpoint, template, parameters, graph_iri=graph_iri)


def test_named_queries_give_their_exact_rows(server, harbour):
    publish(harbour, server.store, graph_iri="urn:test:harbour")
    answers = [
        (name, given, lines(ask(server, "urn:test:harbour", name, **given), harbour))
        for name, given, _ in ANSWERS
    ]
    assert answers == ANSWERS


def test_the_bundled_corpus_gives_the_same_rows_as_locally(server, repository):
    graph = load(repository / "claims")
    done = publish(graph, server.store, graph_iri="urn:test:bundled")
    assert done.triples == graph.query("SELECT (COUNT(*) AS ?n) { ?s ?p ?o }").rows[0].n
    for name in named_queries():
        there, here = ask(server, done.graph_iri, name), graph.query(name)
        assert (there.rows, there.to_table()) == (here.rows, here.to_table()), name


def test_text_in_any_script_arrives_as_it_left(server, write_corpus):
    name = '沖縄 "Môle" \\u0022 😀'
    quoted = name.replace('"', '""')
    table = f'subject,measure,value,source,period\n"{quoted}",dead,1.50,Élan,490 BC\n'
    graph = load(write_corpus({"a.csv": table}))
    publish(graph, server.store, graph_iri="urn:test:scripts")
    for query, given in [("figures", {"subject": name}), ("claims", {"words": 'MÔLE" \\u0022'})]:
        there = ask(server, "urn:test:scripts", query, **given)
        assert there.rows == graph.query(query, **given).rows != ()
        assert name in there.rows[0].claim.label


def test_publishing_again_replaces_the_graph(installed_kg, server):
    asking = ["query", "unrated", "--endpoint", server.endpoint, "--graph", f"{BASE}graph"]
    published = installed_kg("publish", server.store, claims=HARBOUR)
    assert f"to the graph {BASE}graph at {server.store}" in published.stdout
    assert "Mill flood" in installed_kg(*asking).stdout
    assert (
        installed_kg("publish", server.store, "--without", "courier", claims=HARBOUR).returncode
        == 0
    )
    assert installed_kg(*asking).stdout == "claim  source\n"


def test_one_of_several_corpora_needs_its_name(server, harbour):
    for name in ("urn:test:one", "urn:test:two"):
        publish(harbour, server.store, graph_iri=name)
    with pytest.raises(CannotRun, match=r"several corpora.*urn:test:one"):
        ask(server, "", "figures")


def test_a_graph_that_is_not_there_is_not_an_empty_answer(server):
    for text in ("figures", "SELECT * { ?s ?p ?o }"):
        with pytest.raises(CannotRun, match="holds no corpus in the graph urn:test:absent"):
            ask(server, "urn:test:absent", text)


@pytest.mark.parametrize("form", ["SELECT *", "CONSTRUCT { ?a rdf:value ?f }"])
def test_a_result_is_whole_or_refused(server, harbour, form):
    publish(harbour, server.store, graph_iri="urn:test:rows")
    text = f"{form} WHERE {{ ?a rdfs:label ?c . ?d rdfs:label ?f }}"
    size = len(harbour.query(text))
    assert size > real_servers.VIRTUOSO_ROW_LIMIT + 1
    if server.credentials:
        with pytest.raises(CannotRun, match="cut the answer short"):
            ask(server, "urn:test:rows", text)
    else:
        assert len(ask(server, "urn:test:rows", text)) == size


def test_a_wrong_address_or_password_is_refused(kg, server):
    url = server.store if server.credentials else server.store.replace("/store", "/elsewhere")
    done = kg("publish", url, claims=HARBOUR, env={"KG_SPARQL_PASSWORD": "not-the-one"})
    assert (done.returncode, done.stdout) == (2, "")
    assert "refused" in done.stderr
    assert "not-the-one" not in done.stderr


def test_corpora_with_no_base_do_not_replace_one_another(server, write_corpus):
    table = "subject,measure,value,source\n{},dead,1,s\n"
    graphs = {name: load(write_corpus({"a.csv": table.format(name)})) for name in ("Ava", "Kos")}
    names = {name: publish(graph, server.store).graph_iri for name, graph in graphs.items()}
    for name, graph_iri in names.items():
        assert [row.subject.label for row in ask(server, graph_iri, "figures").rows] == [name]


@pytest.mark.parametrize("path", ["/", "/absent", "/other"])
def test_a_graph_named_by_the_path_is_left_alone(server, harbour, path):
    if server.credentials:
        # Virtuoso ignores the path instead.
        assert publish(harbour, server.store + path, graph_iri="urn:test:path").triples
        assert ask(server, "urn:test:path", "figures").rows == harbour.query("figures").rows
        return
    triple = b"<urn:a> <urn:b> <urn:c> .\n"
    httpx.put(f"{server.store}/other", content=triple, headers={"Content-Type": "text/turtle"})
    before = httpx.get(server.store + path).content
    with pytest.raises(CannotRun, match="nothing was written"):
        publish(harbour, server.store + path)
    assert httpx.get(server.store + path).content == before


@pytest.mark.parametrize("option", [(), ("--graph", "urn:test:harbour")])
def test_a_querys_own_graphs_are_the_ones_read(kg, server, harbour, write_corpus, option):
    publish(harbour, server.store, graph_iri="urn:test:harbour")
    other = load(write_corpus({"a.csv": "subject,measure,value,source\nKos,dead,1,s\n"}))
    publish(other, server.store, graph_iri="urn:test:kos")
    pattern = "{ ?claim a kg:FigureClaim ; rdf:subject/rdfs:label ?name }"
    for where in (f"FROM <urn:test:kos> {pattern}", f"{{ GRAPH <urn:test:kos> {pattern} }}"):
        asking = ["query", f"SELECT ?name {where}", "--endpoint", server.endpoint, *option]
        done = kg(*asking)
        assert done.stdout.split() == ["name", "Kos"]
        assert "its own FROM or GRAPH" in done.stderr


@pytest.mark.parametrize(
    "text", ["ASK { <claim/f1> a kg:FigureClaim }", f"BASE <{BASE}claim/> ASK {{ <f1> ?p ?o }}"]
)
def test_a_relative_iri_means_the_same_as_locally(server, harbour, text):
    publish(harbour, server.store, graph_iri="urn:test:harbour")
    assert ask(server, "urn:test:harbour", text).boolean is harbour.query(text).boolean is True
