import csv

import pytest
import rdflib

from kg.rdf.sparql.templates import named_queries
from tests.sparql.harbour import BASE, F1, HARBOUR, RUNAWAY

pytestmark = pytest.mark.usefixtures("one_worker")

CREDITED = (
    "SELECT ?claim ?p ?source { ?claim kg:credits ?source ; a ?p FILTER(?p = rdf:Statement) }"
)


@pytest.fixture
def query(kg):
    return lambda *arguments, **options: kg("query", *arguments, claims=HARBOUR, **options)


def test_the_table_shows_labels_and_short_names(query):
    heading, row = query(CREDITED).stdout.splitlines()
    assert heading.split() == ["claim", "p", "source"]
    assert row.split("  ") == [F1, "rdf:Statement", "Register"]
    assert f"{BASE}claim/f1" in query(CREDITED, "--iris").stdout


def test_json_is_the_w3c_format(query):
    integer = "http://www.w3.org/2001/XMLSchema#integer"
    assert query(
        "SELECT ?f ?n ?none { ?f kg:high ?n FILTER(?n < 200) }", "--format", "json"
    ).json == {
        "head": {"vars": ["f", "n", "none"]},
        "results": {
            "bindings": [
                {
                    "f": {"type": "uri", "value": f"{BASE}figure/f1"},
                    "n": {"type": "literal", "value": "120", "datatype": integer},
                }
            ]
        },
    }
    assert query("ASK {}", "--format", "json").json == {"head": {}, "boolean": True}


def test_a_false_answer_is_not_a_failure(query):
    done = query("has-conflicts", "subject=mill FLOOD")
    assert (done.returncode, done.stdout) == (0, "false\n")


def test_a_graph_is_turtle(query):
    graph = rdflib.Graph().parse(data=query("citations", "source=inquiry").stdout, format="turtle")
    assert [str(o) for o in graph.objects()] == [f"{BASE}source/register"]
    assert query("figures", "--format", "turtle").returncode == 2


def test_text_stays_text(query):
    text = r'SELECT ("=1+1" AS ?a) ("\u001B[2J|<b>" AS ?b) (-5 AS ?c) {}'
    rows = list(csv.reader(query(text, "--format", "csv").stdout.splitlines()))
    assert (rows[1][0], rows[1][2]) == ("'=1+1", "-5")
    assert r"\|\<b\>" in query(text, "--format", "md").stdout
    assert "\x1b" not in query(text).stdout + query("SELECT \x1b[2J").stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_from_a_file_however_it_was_saved(query, tmp_path, encoding):
    text = "# Môle\r\nSELECT ?thing {\r\n ?thing skos:altLabel 'Incendie du Môle' }\r\n"
    (tmp_path / "my query.rq").write_bytes(text.encode(encoding))
    assert query(tmp_path / "my query.rq").stdout == "thing\nHarbour fire\n"


def test_from_standard_input_with_parameters(query):
    done = query("-", "theme=weather", "--format", "csv", input=named_queries()["themes"].text)
    assert done.stdout == "theme,factor,claims\nweather,wind,1\n"


def test_a_query_longer_than_any_path(query):
    assert query(f"ASK {{}} #{'x' * 5000}").stdout == "true\n"


def test_list_needs_no_corpus(kg, tmp_path):
    listed = kg("query", "--list", "--format", "json", claims=tmp_path / "absent").json
    assert [entry["name"] for entry in listed] == list(named_queries())
    table = kg("query", "--list")
    assert "subject, party, measure, source" in table.stdout
    assert table.stderr == ""


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["SELECT * {\n ?s ?p }"], "line 2, column 8"),
        (["figures.rq"], "Could not read figures.rq"),
        (["figures", "fire"], "is not PARAMETER=VALUE"),
        (["figures", "subject=fire", "subject=wind"], "given twice"),
        (["figures", "--graph", "urn:g"], "needs --endpoint"),
        ([RUNAWAY, "--timeout", "0.3"], "time limit of 0.3 s"),
        ([], "Give a query"),
    ],
)
def test_a_query_that_cannot_run(query, arguments, message):
    done = query(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def test_invalid_data_is_not_queried(kg, write_corpus):
    folder = write_corpus("claims:\n  - {subject: a, measure: dead, value: 3}\n")
    done = kg("query", "figures", claims=folder)
    assert (done.returncode, done.stdout) == (1, "")
    assert "claims.yaml:2: error" in done.stderr
