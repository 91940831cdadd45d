import socket

import pytest

from kg.model.problems import CannotRun
from kg.rdf.validation import validate
from tests.support import corpus_from

PREFIXES = """\
@prefix sh: <http://www.w3.org/ns/shacl#> . @prefix kg: <https://w3id.org/claimgraph/ns#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix : <https://example.org/house#> .
"""
CLAIMS = """\
claims:
  - {subject: Fire, measure: dead, value: 120, source: inquiry, locator: p. 1}
  - subject: Fire
    measure: dead
    value: 90
    source: register
    hedge: tentative
"""
NEEDS_LOCATOR = """:needs-locator sh:targetClass kg:Claim ;
    sh:property [ sh:path kg:locator ; sh:minCount 1 ; sh:message "Give a page." ] ."""
TENTATIVE = "$this <https://w3id.org/claimgraph/ns#hedge> 'tentative'"


@pytest.fixture
def judged(tmp_path):
    def run(*texts, claims=CLAIMS):
        files = [tmp_path / f"shapes{number}.ttl" for number in range(len(texts))]
        for file, text in zip(files, texts, strict=True):
            file.write_text(PREFIXES + text, encoding="utf-8")
        return [str(problem) for problem in validate(corpus_from(claims), shapes=files)]

    return run


def test_a_problem_has_the_shapes_name_the_claims_line_and_its_words(judged):
    assert judged(NEEDS_LOCATOR) == [
        "claims.yaml:3: error [needs-locator] Give a page. (Fire, dead: 90)"
    ]


def test_a_warning_stays_a_warning_on_its_fields_line(judged):
    (problem,) = judged(""":firm sh:targetClass kg:Claim ; sh:path kg:hedge ; sh:in ("firm") ;
        sh:severity sh:Warning .""")
    assert problem.startswith("claims.yaml:7: warning [firm] hedge 'tentative': ")


@pytest.mark.parametrize(
    "shape",
    [
        f'sh:targetClass kg:Claim ; sh:sparql [ sh:select "SELECT $this {{ {TENTATIVE} }}" ]',
        f"""sh:path kg:locator ; sh:minCount 1 ; sh:target [ a sh:SPARQLTarget ;
            sh:select "SELECT ?this {{ {TENTATIVE} }}" ]""",
        """sh:targetNode <urn:claimgraph:source/register> ; sh:minCount 2 ;
            sh:path [ sh:inversePath kg:source ]""",
    ],
)
def test_no_kind_of_shape_is_skipped_in_a_large_corpus(judged, shape, monkeypatch):
    monkeypatch.setattr("kg.rdf.validation.WHOLE_UP_TO", 50)
    more = "".join(
        f"  - {{subject: Fire, measure: dead, value: {n}, source: inquiry}}\n" for n in range(50)
    )
    (problem,) = judged(f":mine {shape} .", claims=CLAIMS + more)
    assert "error [mine]" in problem


def test_one_file_may_use_a_shape_from_another(judged):
    (problem,) = judged(
        ":located sh:property [ sh:path kg:locator ; sh:minCount 1 ] .",
        ":mine sh:targetClass kg:Claim ; sh:node :located .",
    )
    assert problem.startswith("claims.yaml:3: error [mine]")


def test_users_shapes_cannot_switch_ours_off(judged):
    off = "<https://w3id.org/claimgraph/rule#missing-source> sh:deactivated true ."
    claims = "claims: [{subject: Fire, measure: dead, value: 1, locator: p. 1}]"
    (problem,) = judged(off + NEEDS_LOCATOR, claims=claims)
    assert "[missing-source]" in problem


@pytest.mark.parametrize(
    ("shapes", "cause"),
    [
        (":a sh:targetClass kg:Claim ;\n sh:path ] .", r"shapes0.ttl:4 cannot be read"),
        (":a sh:targetClass kg:Claim ; sh:path kg:id ; sh:minCont 1 .", "Did you mean sh:minCount"),
        (':a sh:targetClass kg:Claim ; sh:path kg:id ; sh:minCount "one" .', "sh:minCount"),
        (':a sh:targetClass kg:Claim ; sh:path kg:id ; sh:pattern "(" .', "cannot be used"),
        (':a sh:targetClass kg:Claim ; sh:sparql [ sh:select "SELEC" ] .', "cannot be used"),
        (":a sh:targetClass kg:Claim ; sh:js [ sh:jsFunctionName 'f' ] .", "JavaScript"),
        (":a sh:targetClass kg:FigurClaim ; sh:path kg:id ; sh:minCount 9 .", "kg:FigureClaim"),
        (":a sh:path kg:id ; sh:minCount 9 .", "None has a target"),
        ("", "None has a target"),
    ],
)
def test_a_broken_shapes_file_is_refused_with_its_cause(judged, shapes, cause):
    with pytest.raises(CannotRun, match=cause):
        judged(shapes)


@pytest.mark.parametrize(
    "shape",
    [
        "owl:imports <URL>",
        'sh:sparql [ sh:select "SELECT $this { SERVICE <URL> { $this ?p ?o } }" ]',
        'sh:target [ a sh:SPARQLTarget ; sh:select "SELECT ?this FROM <URL> { ?this ?p ?o }" ]',
        """sh:target [ a sh:SPARQLTarget ; sh:select
            "SELECT ?this { ?this ?p ?o FILTER EXISTS { SERVICE <URL> { ?a ?b ?c } } }" ]""",
    ],
)
def test_nothing_is_fetched(judged, shape):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        with pytest.raises(CannotRun, match="nothing is fetched"):
            judged(f":a sh:targetClass kg:Claim ; {shape.replace('URL', url)} .")
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_the_command_takes_shapes_that_lie_among_the_claims(kg, write_corpus):
    folder = write_corpus({"claims.yaml": CLAIMS, "house.ttl": PREFIXES + NEEDS_LOCATOR})
    unused = kg("check", claims=folder)
    assert unused.returncode == 0
    assert "only when given with --shapes" in unused.stdout + unused.stderr
    used = kg("check", "--shapes", folder / "house.ttl", claims=folder)
    assert used.returncode == 1
    assert "[needs-locator]" in used.stdout + used.stderr
