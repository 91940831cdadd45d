import re

import pytest

from kg.extract.documents import Document

BOX = """{{Infobox military conflict
| conflict = Battle of Avon
| combatant1 = [[Redland]]
| combatant2 = [[Blueland]]
| casualties1 = 412 killed{{sfn|Ash|1990|p=12}}<br />3 tanks
}}
"""
WORKS = "\n== Sources ==\n* {{cite book |last=Ash |first=Ann |year=1990 |title=Avon, 300 Dead}}\n"
PAGE = """<h1>Battle of Avon</h1><table class="infobox"><tr><th colspan=2>Belligerents</th></tr>
<tr><td>Redland</td><td>Blueland</td></tr><tr><th colspan=2>Strength</th></tr>
<tr><td>9,000</td><td>7,000</td></tr></table>
<p>In all, 640 men were killed.<sup class=reference><a href="#n1">[1]</a></sup>
Later 75 were captured.<sup class="noprint Template-Fact">[citation needed]</sup>
It snowed.<sup class=reference><a href="#n1">[1]</a></sup></p>
<ol class=references><li id=n1>Birch 2001, p. 7.</li></ol>"""


@pytest.fixture
def drafted(kg, tmp_path):
    def run(text, name="avon.wiki"):
        (tmp_path / name).write_text(text)
        done = kg("draft", tmp_path / name, "--format", "json", claims=tmp_path / "new")
        assert "table" not in done.stderr
        return {draft["value"]["low"]: draft for draft in done.json if draft["kind"] == "figure"}

    return run


def credits(drafts):
    return {low: [tuple(c.values()) for c in draft["credits"]] for low, draft in drafts.items()}


def test_each_figure_credits_the_footnote_that_follows_it(drafted):
    body = (
        "Some '''{{formatnum:1500}}''' men were [[Death|killed]],{{sfn|Ash|1990|p=14}} and 88 "
        "were wounded.<ref name=b/>{{rp|9}}<ref>Cedar 1975, p. 2.</ref>\n\n"
        "Then 61 men were captured. It rained.<ref name=b>Birch 2001</ref>\n\n"
        "Next day 52 men were killed.{{cn|date=May 2020}} It cleared.<ref name=b/>\n\n"
        "At dusk 43 men were wounded.<!-- 77 killed -->\n\nNight fell.<ref name=b/>\n"
    )
    drafts = drafted(BOX + body + WORKS)
    assert credits(drafts) == {
        412: [("Ash 1990", "p. 12")],
        1500: [("Ash 1990", "p. 14")],
        88: [("Birch 2001", "p. 9"), ("Cedar 1975", "p. 2")],
        61: [("Birch 2001", None)],
        52: [],
        43: [],
    }
    assert {draft["subject"] for draft in drafts.values()} == {"Battle of Avon"}
    assert (drafts[412]["party"], drafts[412]["measure"]) == ("Redland", "killed")


def test_a_saved_page_is_drafted_alike(drafted):
    drafts = drafted(PAGE, "avon.html")
    assert credits(drafts) == {9000: [], 7000: [], 640: [("Birch 2001", "p. 7")], 75: []}
    assert drafts[7000]["party"] == "Blueland"


def test_a_table_of_numbers_in_wikitext_is_reported(kg, tmp_path):
    names = '{| width="200px"\n| Ash || Birch\n|}\n'
    losses = "{|\n! Side !! Killed\n|-\n| Redland || 1,460\n|}\n"
    (tmp_path / "avon.wiki").write_text(BOX + names + losses + WORKS)
    done = kg("draft", tmp_path / "avon.wiki", "--format", "json", claims=tmp_path / "new")
    assert [draft["value"]["low"] for draft in done.json] == [412]
    assert "not drafted: see line 10." in " ".join(done.stderr.split())


def test_a_table_in_a_saved_page_is_reported(kg, tmp_path):
    ships = "<table><tr><th>Ship<th>Killed\n<tr><td>Otter<td>17</table>\n"
    links = "<table class=navbox><tr><td>Severn massacre (650 killed)</table>"
    (tmp_path / "avon.html").write_text(f"<table><tr><td>{PAGE}\n{ships}{links}</table>")
    done = kg("draft", tmp_path / "avon.html", "--format", "json", claims=tmp_path / "new")
    assert {draft["value"]["low"] for draft in done.json} == {9000, 7000, 640, 75}
    assert re.search(r"not drafted: see line \d+\. ", " ".join(done.stderr.split()))


def test_an_editor_finds_where_the_text_and_the_infobox_disagree(kg, tmp_path):
    article, corpus = tmp_path / "avon.wiki", tmp_path / "corpus"
    article.write_text(BOX + "Redland lost 460 killed.{{sfn|Ash|1990|p=14}}\n" + WORKS)
    kg("import", article, claims=corpus)
    kg("draft", article, "-o", corpus / "body.yaml", claims=corpus)
    written = (corpus / "body.yaml").read_text()
    (corpus / "body.yaml").write_text(written.replace("accepted: no", "accepted: yes"))
    (finding,) = kg("conflicts", "--format", "json", claims=corpus).json
    assert finding["verdict"] == "conflict"
    claims = kg("claims", "--measure", "killed", "--format", "json", claims=corpus).json
    assert len({claim["source"] for claim in claims}) == 1
    assert {claim["value"]["low"]: claim["credits"] for claim in claims} == {
        412: [{"source": "ash-1990", "locator": "p. 12"}],
        460: [{"source": "ash-1990", "locator": "p. 14"}],
    }
    assert "3 figures" in kg("verify", "--texts", corpus, claims=corpus).stdout


def test_the_body_names_the_sides_as_the_infobox_does(drafted):
    box = BOX.replace("Redland", "Japan")
    draft = drafted(box + "The Japanese lost 640 [[Soldier|soldier]]s.\n")[640]
    assert (draft["party"], draft["measure"]) == ("Japan", "casualties")


def test_the_letters_after_a_link_are_of_its_word():
    prose = Document("avon.wiki", "", "They had [[Amphibious tractor|tractor]]s, 9 in all.").prose
    assert prose.split() == ["They", "had", "tractors,", "9", "in", "all."]
