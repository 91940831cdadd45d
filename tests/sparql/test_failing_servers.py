"""Publishing to, and querying, a server of the test's own that misbehaves in one way."""

import base64
import hashlib
import json
import re
import threading
from urllib.parse import parse_qs, urlsplit

import pyoxigraph as ox
import pytest

from kg import CannotRun
from kg.api.publishing import publish
from kg.api.querying import query_endpoint
from kg.rdf.sparql.templates import template_for
from tests.sparql.harbour import BASE, HARBOUR
from tests.sparql.listeners import listener

pytestmark = pytest.mark.usefixtures("one_worker")

SECRET = "pass-wörd-1911"
TOKEN = "token-of-the-test"


class GraphServer:
    """Both protocols over one store. `keeps` and `sends` change what is stored and answered."""

    def __init__(self, keeps=lambda body: body, sends=lambda body: body):
        self.store, self.keeps, self.sends = ox.Store(), keeps, sends

    def __call__(self, request):
        fields = parse_qs(urlsplit(request.path).query)
        graph = ox.NamedNode(fields.get("graph", ["urn:none"])[0])
        if request.command == "PUT":
            self.store.load(self.keeps(request.body), ox.RdfFormat.TURTLE, to_graph=graph)
            return request.reply(201)
        if request.command == "GET":
            triples = self.store.dump(format=ox.RdfFormat.N_TRIPLES, from_graph=graph)
            return request.reply(200, self.sends(triples))
        fields = parse_qs(request.body.decode())
        graphs = [ox.NamedNode(iri) for iri in fields.get("default-graph-uri", [])]
        result = self.store.query(fields["query"][0], default_graph=graphs)
        return request.reply(200, self.sends(result.serialize(format=ox.QueryResultsFormat.JSON)))


@pytest.fixture(autouse=True)
def _no_credentials(monkeypatch):
    for name in ("KG_SPARQL_USER", "KG_SPARQL_PASSWORD", "KG_SPARQL_TOKEN"):
        monkeypatch.delenv(name, raising=False)


def ask(url, text="figures", seconds=None):
    return query_endpoint(url, template_for(text), {}, seconds=seconds)


def without_last_line(body):
    return b"".join(body.splitlines(keepends=True)[:-1])


def test_the_only_corpus_is_found_with_its_own_prefixes(harbour):
    with listener(GraphServer()) as server:
        assert publish(harbour, server.url).graph_iri == f"{BASE}graph"
        assert ask(server.url).rows == harbour.query("figures").rows
        assert ask(server.url, "ASK { claim:f1 kg:credits source:register }").boolean is True
        assert not ask(server.url, "PREFIX claim: <urn:other:> ASK { claim:f1 ?p ?o }")


def test_the_address_may_name_the_graph(harbour):
    with listener(GraphServer()) as server:
        assert publish(harbour, f"{server.url}?graph=urn:named").graph_iri == "urn:named"
        with pytest.raises(CannotRun, match="cannot name a graph"):
            publish(harbour, server.url, graph_iri="no iri")


def test_a_server_with_no_corpus_gives_no_empty_table():
    with listener(GraphServer()) as server, pytest.raises(CannotRun, match="holds no corpus"):
        ask(server.url)


@pytest.mark.parametrize(
    "behaviour",
    [
        GraphServer(keeps=lambda body: b""),
        GraphServer(keeps=without_last_line),
        GraphServer(keeps=lambda body: body.replace(b'"480"', b'"481"')),
        GraphServer(keeps=lambda body: body + b"<urn:left> <urn:from> <urn:before> ."),
        GraphServer(sends=lambda body: body[:-20]),
    ],
    ids=["nothing", "less", "changed", "more", "cut short"],
)
def test_an_upload_is_not_taken_on_trust(harbour, behaviour):
    with listener(behaviour) as server, pytest.raises(CannotRun, match="took the upload, but"):
        publish(harbour, server.url)


class OneGraph:
    """Like RDF4J's /statements: whatever ?graph= says, a request is about all that it holds."""

    def __init__(self, held):
        self.held = held

    def __call__(self, request):
        if request.command == "GET":
            return request.reply(200, b"@prefix a: <urn:a:> .\n" + self.held)
        self.held = request.body
        return request.reply(204)


@pytest.mark.parametrize(
    ("path", "held", "message"),
    [
        ("repositories/r/statements", b"a:b a:c a:d .", "ignores .graph=.*nothing was written"),
        ("repositories/r/statements", b"", "nothing was written.*rdf-graphs/service"),
        ("elsewhere", b"a:b a:c a:d .\n" * 200_000, "nothing was written"),
        ("elsewhere", b"<html>Please sign in</html>", "does not answer with RDF"),
    ],
    ids=["a repository", "an empty repository", "a large graph", "a web page"],
)
def test_nothing_is_written_where_the_graphs_name_is_ignored(harbour, path, held, message):
    with listener(OneGraph(held)) as server, pytest.raises(CannotRun, match=message):
        publish(harbour, server.url + path)
    assert [request.command for request in server.requests] == ["GET"]


def test_an_empty_address_that_ignores_the_name_is_left_empty(harbour):
    behaviour = OneGraph(b"")
    with listener(behaviour) as server, pytest.raises(CannotRun, match="deleted again"):
        publish(harbour, server.url)
    assert behaviour.held == b""


def drips(request):
    request.reply(200, headers={"Content-Length": 10**6})
    while not threading.Event().wait(0.05):
        request.wfile.write(b" ")


@pytest.mark.parametrize(
    ("behaviour", "message"),
    [
        (lambda r: r.reply(500, b"<h1>Disk full</h1>"), r"\(500 .*It said: Disk full"),
        (lambda r: r.reply(401), "refused access.*Set KG_SPARQL_USER"),
        (lambda r: None, "broke off"),
        (lambda r: r.reply(200, b"{", {"Content-Length": 99}), "broke off"),
        (lambda r: r.reply(200, b"", {"X-SQL-State": "S1TAT"}), "only part of the answer"),
        (lambda r: r.rfile.read(), "timed out"),
        (drips, "timed out"),
    ],
    ids=["error", "refusal", "dies", "dies halfway", "partial", "silent", "drips"],
)
def test_a_failure_is_a_clear_error(harbour, behaviour, message):
    seconds = 0.5 if message == "timed out" else 60
    with listener(behaviour) as server:
        with pytest.raises(CannotRun, match=message):
            publish(harbour, server.url, seconds=seconds)
        with pytest.raises(CannotRun, match=message):
            ask(server.url, seconds=seconds)


@pytest.mark.parametrize("deadlocks", [2, 3])
def test_a_deadlock_is_tried_again_but_not_for_ever(harbour, deadlocks):
    graphs = GraphServer()

    def flaky(request):
        uploads = [each.command for each in request.server.requests].count("PUT")
        if request.command != "PUT" or uploads > deadlocks:
            return graphs(request)
        return request.reply(500, b"Transaction deadlocked")

    with listener(flaky) as server:
        if deadlocks < 3:
            assert publish(harbour, server.url).triples == len(graphs.store)
        else:
            with pytest.raises(
                CannotRun, match="deadlocked\nThe graph there may now be incomplete"
            ):
                publish(harbour, server.url)


def test_a_server_that_has_gone(kg):
    with listener() as server:
        pass
    done = kg("publish", server.url, claims=HARBOUR)
    assert (done.returncode, done.stdout) == (2, "")
    assert "could not be reached" in done.stderr


@pytest.mark.parametrize(
    "body",
    [b'{"head":{"vars":["s"]},"results":{"bindings":[The query timed out', b"", b"[]", b'{"e":1}'],
)
def test_a_200_that_is_no_result(body):
    with listener(lambda request: request.reply(200, body)) as server:
        with pytest.raises(CannotRun, match="other than a whole SPARQL result") as raised:
            ask(server.url, "SELECT * { ?s ?p ?o }")
        assert str(raised.value).endswith(body.decode())


@pytest.mark.parametrize(("cap", "is_whole"), [(3, False), (5, True)])
def test_a_silent_cap_is_found_out(harbour, cap, is_whole):
    def capped(body):
        document = json.loads(body)
        del document["results"]["bindings"][cap:]
        return json.dumps(document).encode()

    behaviour = GraphServer()
    with listener(behaviour) as server:
        publish(harbour, server.url)
        behaviour.sends = capped
        if is_whole:
            assert len(ask(server.url)) == 4
        else:
            with pytest.raises(CannotRun, match="at its limit of 3 rows"):
                ask(server.url)


@pytest.mark.parametrize("text", ["CLEAR ALL", "ASK { SERVICE <URL> {} }", "ASK { ?s }"])
def test_a_refused_query_is_never_sent(text):
    with listener() as server, pytest.raises(CannotRun, match=r"refused|Syntax error"):
        ask(server.url, text.replace("URL", server.url))
    assert server.connections == 0


def is_basic(request):
    pair = base64.b64encode(f"editor:{SECRET}".encode()).decode()
    return request.headers.get("Authorization") == f"Basic {pair}"


def is_digest(request):
    def md5(*parts):
        return hashlib.md5(":".join(parts).encode()).hexdigest()

    assert not is_basic(request)
    sent = re.search('response="(.*?)"', request.headers.get("Authorization", ""))
    return sent and sent[1] == md5(
        md5("editor", "r", SECRET), "n", md5(request.command, request.path)
    )


def is_bearer(request):
    return request.headers.get("Authorization") == f"Bearer {TOKEN}"


PASSWORD = {"KG_SPARQL_USER": "editor", "KG_SPARQL_PASSWORD": SECRET}


@pytest.mark.parametrize(
    ("challenge", "accepts", "environment"),
    [
        ('Basic realm="r"', is_basic, PASSWORD),
        ('Digest realm="r", nonce="n"', is_digest, PASSWORD),
        ("Bearer", is_bearer, {"KG_SPARQL_TOKEN": TOKEN}),
    ],
    ids=["basic", "digest", "bearer"],
)
def test_credentials_come_from_the_environment(kg, challenge, accepts, environment):
    graphs = GraphServer()

    def guarded(request):
        if accepts(request):
            return graphs(request)
        return request.reply(401, headers={"WWW-Authenticate": challenge})

    with listener(guarded) as server:
        assert kg("publish", server.url, claims=HARBOUR, env=environment).returncode == 0
        assert (
            "Mill flood" in kg("query", "unrated", "--endpoint", server.url, env=environment).stdout
        )
    assert [request.command for request in server.requests].count("PUT") == 1
    assert not any(is_basic(request) for request in server.requests if accepts is not is_basic)


@pytest.mark.parametrize("environment", [PASSWORD, {"KG_SPARQL_TOKEN": TOKEN}])
def test_an_echoed_credential_is_not_printed(installed_kg, environment):
    def echoes(request):
        sent = request.headers.get("Authorization")
        request.reply(400 if sent else 401, f"Bad: {sent} {request.path}".encode())

    with listener(echoes) as server:
        done = installed_kg(
            "publish", f"{server.url}?key=key-in-the-url", claims=HARBOUR, env=environment
        )
    assert re.search(r"It said: Bad: \w+ \*\*\* /\?key=\*\*\*&", done.stderr)
    assert "key-in-the-url" not in done.stderr


def test_credentials_in_the_address_or_a_broken_token_are_refused_unseen(kg):
    with listener() as server:
        for url, environment in [
            (server.url.replace("//", "//editor:hunter-two@"), {}),
            (server.url.replace("http://", "editor:hunter-two@"), {}),
            (server.url, {"KG_SPARQL_TOKEN": "hunter-two\nmore"}),
        ]:
            done = kg("query", "figures", "--endpoint", url, env=environment)
            assert done.returncode == 2
            assert "hunter-two" not in done.stderr
    assert server.connections == 0


def test_a_redirect_is_not_followed(harbour, monkeypatch):
    monkeypatch.setenv("KG_SPARQL_TOKEN", TOKEN)
    with (
        listener() as other,
        listener(lambda request: request.reply(307, headers={"Location": other.url})) as server,
        pytest.raises(CannotRun, match=f"redirects to {other.url}"),
    ):
        publish(harbour, server.url)
    assert other.connections == 0


def test_invalid_data_is_not_published(kg, write_corpus):
    with listener() as server:
        folder = write_corpus("claims:\n  - {subject: a, measure: dead, value: 3}\n")
        assert kg("publish", server.url, claims=folder).returncode == 1
    assert server.connections == 0
