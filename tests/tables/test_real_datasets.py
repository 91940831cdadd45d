"""Real datasets as their makers publish them, against counts and sums made apart."""

import json

import pytest

from kg.assemble.corpus import assemble
from kg.extract.tables.conversion import convert
from kg.extract.tables.corpus_names import Lexicon
from kg.extract.tables.corrections import Corrections
from kg.extract.tables.files import convert_file, plan_file
from kg.extract.tables.questions import OpenQuestions
from kg.extract.tables.ranges import range_groups
from tests.support import corpus_from

# The measures to add up, how many figures they have, and the sum of their low ends.
UNAIDED = {
    "airline.csv": (["dead"], 112, 9_404),
    "covid-world.csv": (["dead"], 816, 2_261_860_890),
    "cow-inter.csv": (["killed"], 336, 32_080_909),
    "ebola.csv": (["dead"], 366, 201_657),
    "emdat.csv": (["deaths earthquake"], 1_148, 4_673_492),
    "gtd1993.csv": (["killed", "wounded"], 508, 23_597),
    "hurricanes.csv": (["dead"], 94, 4_152),
    "murder16.csv": (["murders"], 158, 9_389),
    "nyc-days.csv": (["dead"], 91, 74),
    "prio-shares.csv": (["killed"], 130, 2_267_366),
    "quakes.csv": (["dead"], 121, 2_139_676),
    "ucdp-country.csv": (["Violent deaths in conflicts and one-sided violence"], 1_606, 2_089_095),
    "ucdp-ged.csv": (["Direct conflict deaths"], 5_872, 2_089_095),
    "ukr.json": (["personnel"], 1_626, 961_140_435),
}
ASKING = {
    "eu-terror.csv": ["measure"],
    "gaza.json": ["conditions"],
    "nightingale.csv": ["headers", "subject"],
    "owid-conflict.csv": ["headers", "subject"],
    "who-cmp.xlsx": ["date", "measure"],
    "worldpop.csv": ["headers", "subject"],
    "worldpop.html": ["table"],
}


@pytest.fixture
def datasets(shared):
    return shared / "data/datasets"


def unaided(path):
    file = plan_file(path, Lexicon(corpus_from("claims: []")), Corrections(source="S"))
    assert file.questions == []
    (planned,) = file.taken
    return planned


@pytest.mark.parametrize("name", UNAIDED)
def test_a_dataset_comes_in_unaided(datasets, name):
    measures, count, total = UNAIDED[name]
    plan, entries = unaided(datasets / name)
    for column in plan.figures:
        if "part" in column.fields or column.fields["measure"] not in measures:
            column.leave_out("it is not added up here")
    claims = assemble(convert(plan, entries, name).records)[0].claims
    lows = [claim.value.low for claim in claims if claim.value.low is not None]
    assert (len(lows), sum(lows)) == (count, total)


def test_the_largest_is_planned_unaided(datasets):
    plan, entries = unaided(datasets / "ucdp-cy.csv")
    ranges = [group for group in range_groups(plan.figures) if len(group) == 3]
    assert (len(entries), len(ranges)) == (6_936, 9)


@pytest.mark.parametrize("name", ASKING)
def test_a_dataset_asks(datasets, name):
    with pytest.raises(OpenQuestions) as asked:
        convert_file(datasets / name, corpus_from("claims: []"), Corrections(source="S"))
    assert [question.topic for question in asked.value.questions] == ASKING[name]


def test_the_manual_says_how_many_ask(repository):
    manual = " ".join((repository / "docs/tables.md").read_text(encoding="utf-8").split())
    assert f"{len(UNAIDED) + 1} come in unaided and {len(ASKING)} ask" in manual


def test_the_widest_gap_between_two_lists_of_earthquakes_is_peru_1970(datasets, kg, tmp_path):
    def run(*arguments):
        done = kg("--claims", str(tmp_path / "corpus"), *arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    run("import", datasets / "emdat.csv", "--source", "E", "--column", "deaths_earthquake=dead")
    for source, flags in (("events", ()), ("sums", ("--sum",))):
        run("import", datasets / "quakes.csv", "--source", source, *flags)
        first = json.loads(run("compare", source, "E", "--format", "json"))["matched"][0]
        assert (first["subject"], first["period"], first["difference"]) == ("Peru", "1970", 633_165)
