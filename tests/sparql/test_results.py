import shutil
import tempfile
from datetime import date
from decimal import Decimal

import pytest
import rdflib

import kg
from tests.sparql.harbour import BASE, F1, HARBOUR

pytestmark = pytest.mark.usefixtures("one_worker")


def test_rows_hold_python_values(harbour):
    (row,) = harbour.query(
        """SELECT ?claim ?count ?share ?day ?flag ?text ?odd ?absent {
          VALUES (?claim ?count ?share ?day ?flag ?text ?odd) {
            (claim:f1 3 0.7 "1911-05-03"^^xsd:date false "010"@en "many"^^xsd:integer) } }"""
    )
    assert row == (
        f"{BASE}claim/f1",
        3,
        Decimal("0.7"),
        date(1911, 5, 3),
        False,
        "010",
        "many",
        None,
    )
    assert (row.count, row["share"], row[0].label) == (3, Decimal("0.7"), F1)


def test_a_result_can_be_the_next_parameter(harbour):
    first = harbour.query("subjects").rows[0]
    assert len(harbour.query("figures", subject=first.subject, party=None)) == first.figures == 3


def test_ask(harbour):
    assert harbour.query("ASK { claim:f1 kg:credits source:register }").boolean is True
    assert not harbour.query("ASK { claim:f2 kg:credits ?any }")
    assert harbour.query("figures").boolean is None


@pytest.mark.parametrize("text", ["DESCRIBE claim:f1", "CONSTRUCT WHERE { claim:f1 ?p ?o }"])
def test_graph_forms(harbour, text):
    claim = rdflib.URIRef(f"{BASE}claim/f1")
    assert set(harbour.query(text).graph) == set(harbour.rdflib.triples((claim, None, None)))


def test_dataframe(harbour):
    result = harbour.query("figures", measure="dead")
    frame = result.to_dataframe()
    assert list(frame.columns) == list(result.columns)
    assert list(frame.source) == ["Courier", "Inquiry"]
    assert frame.low.sum() == 420
    assert list(frame.confidence) == [0.2, 0.7]
    assert result.to_dataframe(iris=True).source[0] == f"{BASE}source/courier"
    assert list(harbour.query("unrated", source="inquiry").to_dataframe()) == ["claim", "source"]


def test_a_path_is_read_as_a_query_file(harbour, tmp_path):
    (tmp_path / "q.rq").write_text("ASK { ?claim kg:hedge 'firm' }", encoding="utf-16")
    assert harbour.query(tmp_path / "q.rq").boolean is True


def test_added_claims_are_seen():
    graph = kg.load(HARBOUR)
    assert len(graph.query("figures")) == 4
    graph.add([{"subject": "fire", "measure": "wounded", "value": "9", "source": "courier"}])
    assert len(graph.query("figures")) == 5


def test_temporary_files_can_vanish_or_be_unwritable(tmp_path, monkeypatch):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    graph = kg.load(HARBOUR)
    rows = graph.query("figures").rows
    assert any(temporary.iterdir())
    shutil.rmtree(temporary)
    assert graph.query("figures").rows == rows


def test_arithmetic_groups_from_the_left(harbour):
    assert harbour.query("SELECT (9-4-3 AS ?a) (12/3/2 AS ?b) {}").rows[0] == (2, 2)
