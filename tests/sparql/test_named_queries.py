import pytest

from kg import CannotRun, load
from kg.rdf.sparql.templates import KINDS, named_queries
from tests.sparql.harbour import ANSWERS, lines

pytestmark = pytest.mark.usefixtures("one_worker")


@pytest.mark.parametrize(("name", "parameters", "rows"), ANSWERS)
def test_exact_rows(harbour, name, parameters, rows):
    assert lines(harbour.query(name, **parameters), harbour) == rows


def test_every_query_and_parameter_is_documented_and_tested(kg):
    listed = " ".join(kg("query", "--list").stdout.split())
    for name, query in named_queries().items():
        tried = [parameters for tested, parameters, _ in ANSWERS if tested == name]
        assert {} in tried
        assert {key for given in tried for key in given} == {p.name for p in query.parameters}
        assert all(p.description and p.kind in KINDS for p in query.parameters)
        takes = ", ".join(p.name for p in query.parameters)
        assert " ".join(f"{name} {takes} {query.description}".split()) in listed


def test_an_empty_corpus_answers_every_query(write_corpus):
    graph = load(write_corpus("format: 1\n"))
    assert [name for name in named_queries() if graph.query(name)] == []


def test_the_bundled_corpus_has_what_a_reader_would_ask(repository):
    graph = load(repository / "claims")
    wounded = graph.query("figures", subject="OKINAWA", party="United States", measure="wounded")
    assert {36631, 55000} <= {row.low for row in wounded}
    assert any("9,000" in row.claim.label for row in graph.query("credited", to="toll"))
    assert len(graph.query("doctrine")) > 10


@pytest.mark.parametrize(
    "words", ['") } UNION { ?claim ?source ?x } #', "\\", "\n", "\\u0022", "$about", "#> $source"]
)
def test_a_value_is_only_ever_text(harbour, words):
    assert len(harbour.query("claims", words=words)) == 0
    echo = "# Echo\n# $said (text): any\nSELECT ?said {\n#> BIND($said AS ?said)\n}"
    assert harbour.query(echo, said=words).rows == ((words,),)


def test_a_name_full_of_syntax_is_matched_as_a_name(write_corpus):
    name = "Fort > {1} 'service' #2"
    table = f"subject,measure,value,source\n{name},dead,3,a\nElsewhere,dead,4,a\n"
    result = load(write_corpus({"a.csv": table})).query("figures", subject=name.upper())
    assert [(row.subject.label, row.low) for row in result] == [(name, 3)]


@pytest.mark.parametrize(
    ("name", "parameters", "message"),
    [
        ("figuers", {}, "No query is named 'figuers'. Did you mean figures"),
        ("figures", {"subject": "Harbor fire"}, "Did you mean 'Harbour fire'"),
        ("figures", {"subject": ""}, "No thing is named ''"),
        ("figures", {"battle": "x"}, "It takes subject, party, measure and source"),
        ("findings", {"verdict": "wrong"}, "Give arithmetic, conflict"),
        ("low-confidence", {"below": "7"}, "Give 0 to 1"),
        ("ASK {}", {"x": "1"}, "It takes none"),
        ("# $x (number): n\nASK {\n#> FILTER($x)\n}", {"x": "1,5"}, "Give a plain number"),
        ("# $x (number): n\nASK { FILTER($x) }", {"x": "1"}, "no line uses it"),
        ("# $x (colour): n\nASK {}", {"x": "1"}, "one of these kinds"),
    ],
)
def test_a_slip_is_refused_and_not_answered_with_nothing(harbour, name, parameters, message):
    with pytest.raises(CannotRun, match=message):
        harbour.query(name, **parameters)
