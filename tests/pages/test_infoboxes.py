import csv

import pytest

from kg.assemble.corpus import assemble
from kg.extract.documents import Document
from kg.extract.wiki.articles import SavedArticle, read_article
from kg.language.figures.reading import read_figure
from tests.pages.infobox_cases import cases, reading, told

CASES = {title: (wikitext, expected) for title, wikitext, expected in cases()}


@pytest.mark.parametrize("title", CASES)
def test_a_field_gives_its_claims(title):
    wikitext, expected = CASES[title]
    assert told(wikitext) == expected


def thing(fields, before=""):
    box = f"{before}{{{{Infobox military conflict\n{fields}\n| casualties1 = 4 killed\n}}}}"
    return next(record.fields for record in reading(box).records if record.section == "things")


@pytest.mark.parametrize(
    ("written", "dates"),
    [
        ("3–9 May 1911<br>({{Age in days|1911|5|3|1911|5|9}})", "3–9 May 1911"),
        ("3 May 1911{{snds}}9 June 1912<ref>Ash 1990</ref>", "3 May 1911 – 9 June 1912"),
        ("{{start and end dates|df=yes|1911|5|3|1911|5|9}}", "1911-05-03 to 1911-05-09"),
        ("Skirmishes since spring<br>Open war: 3 May 1911", "3 May 1911"),
        ("1911年5月3日 – 9日", "1911年5月3日 – 9日"),
        ("{{date|1911|05|03|df=y}}", "1911-05-03"),
        ("May 3, 1911, {{age|1911|5|3}} years ago", "May 3, 1911"),
        ("14:42:22, 3 May 1911 (UTC)", "3 May 1911"),
    ],
)
def test_the_subject_has_its_dates(written, dates):
    assert thing(f"| date = {written}")["dates"] == dates


def test_the_subject_is_the_article_and_part_of_its_war():
    subject = thing("| conflict = Battle of [[Avon]]\n| partof = the [[River War|war]] of [[1911]]")
    assert (subject["label"], subject["part_of"]) == ("Battle of Avon", ["River War"])


def test_the_infobox_of_a_section_is_not_the_articles():
    text = "The war was long.\n== Avon ==\n{{Infobox battle|conflict=Avon|strength1=9}}"
    document = Document("war.wiki", "", text)
    saved = SavedArticle(document, document.name, title="River War", aliases=("Wet War",))
    found = read_article(saved, assemble([])[0])
    assert found.subject == "Avon"
    assert not any("aliases" in record.fields for record in found.records)


def test_two_sides_never_have_one_name():
    sides = "| combatant1 = [[Redland]]\n| combatant2 = [[Redland]]"
    box = f"{{{{Infobox military conflict\n{sides}\n| strength1 = 90\n| strength2 = 70\n}}}}"
    assert told(box) == ["Redland (side 1): 90 strength", "Redland (side 2): 70 strength"]


def test_a_crew_alone_makes_no_event():
    box = "{{Infobox ship\n| crew = 40\n}}\n{{Infobox event\n| deaths = 9\n| crew = 30\n}}"
    assert told(box) == ["9 dead", "30 crew"]


def test_a_second_infobox_is_reported():
    box = "{{Infobox earthquake\n| deaths = 4\n}}\n{{Infobox flood\n| deaths = 9\n}}"
    assert told(box) == ["4 dead", "! 'infobox flood'"]


def test_the_labelled_counts_of_people_are_read(shared):
    folder = shared / "data/wikipedia"
    with (folder / "labels.tsv").open(encoding="utf-8") as file:
        labels = [row for row in csv.DictReader(file, delimiter="\t") if row["measure"] != "other"]
    names = {row["file"] for row in labels}
    # The infobox stands before the first heading, and the rest is slow to read.
    leads = {name: (folder / name).read_text("utf-8").partition("\n==")[0] for name in names}
    claims = {
        name: [r.fields for r in reading(lead).records if "span" in r.fields]
        for name, lead in leads.items()
    }

    def is_read(row):
        for claim in claims[row["file"]]:
            start, end = map(int, claim["span"].split("-"))
            if start < int(row["end"]) and int(row["start"]) < end:
                figure = read_figure(claim["value"], claim.get("numbers", ""))
                bounds = [str(bound or "") for bound in (figure.low, figure.high)]
                mine, theirs = ({*one["measure"].split(" or ")} for one in (claim, row))
                return (bounds, mine) == ([row["low"], row["high"]], theirs)
        return False

    assert [row for row in labels if not is_read(row)] == []
