"""The word lists, and that the drafter, the importer and the figure reader agree on them."""

import json
import shutil
import subprocess
import sys

import pytest

from kg.api import texts
from kg.extract.tables import words
from kg.extract.tables.corrections import Corrections
from kg.extract.tables.files import convert_file
from kg.language import nouns, parties, word_lists
from kg.language.blanked_markup import without_markup
from kg.language.figures.reading import read_figure
from kg.language.figures.vocabulary import OF_PEOPLE
from kg.language.measure_phrases import measures_in, measures_named
from kg.language.word_lists import grouped, listed
from kg.model.measure_map import MeasureMap
from kg.model.problems import CannotRun
from tests.support import corpus_from

EMPTY = "sources: [{id: reed}]"


@pytest.fixture(scope="module")
def corpus():
    return corpus_from(EMPTY)


def phrases(corpus, *within):
    """Those of the built-in measures, each with its measure."""
    table = grouped("measures", "measures", within=within, language="en")
    found = {phrase: measure for phrase, measure in table.items() if measure in corpus.measures}
    assert found
    return found


@pytest.fixture
def imported(corpus, tmp_path):
    def run(table):
        (tmp_path / "t.csv").write_text(table, encoding="utf-8")
        tables, _ = convert_file(tmp_path / "t.csv", corpus, Corrections(source="reed"))
        names = ("party", "measure", "value")
        return [tuple(r.fields.get(name, "") for name in names) for r in tables[0].records]

    return run


def test_every_name_of_a_built_in_measure_is_listed(corpus):
    for measure in corpus.measures.values():
        for name in (measure.id, *measure.aliases):
            assert measures_named(name) == (measure.id,), name


def test_the_importer_knows_every_name_in_a_heading_and_in_a_cell(corpus, imported):
    for phrase, measure in phrases(corpus, "names").items():
        assert imported(f"Battle,{phrase.capitalize()}\nKos,412\n") == [("", measure, "412")]
        # "412 troops" are whatever the column counts.
        if phrase not in ("troops", "forces"):
            cell = imported(f"Battle,Casualties\nKos,412 {phrase}\n")
            assert cell == [("", measure, "412")], phrase


@pytest.mark.parametrize("sense", ["names", "kinds"])
def test_the_drafter_knows_every_phrase(corpus, tmp_path, sense):
    frames = {"nouns": "There were 412 {}.", "either": "There were 412 {}.", "fates": "412 men {}."}
    said = [
        (frame.format(phrase), measure)
        for role, frame in frames.items()
        for phrase, measure in grouped("measures", "measures", within=(sense, role)).items()
    ]
    (tmp_path / "t.txt").write_text("\n\n".join(sentence for sentence, _ in said))
    drafts = texts.draft(corpus, tmp_path / "t.txt")
    assert [(draft["quote"], draft["measure"]) for draft in drafts] == said


def test_the_figure_reader_passes_over_every_name(corpus):
    for phrase, measure in phrases(corpus, "names").items():
        figure = read_figure(f"412 {phrase}", unit="people")
        # Not, down and under may change a number, and mia is Danish for billions.
        if {"not", "down", "under", "mia"} & set(phrase.split()):
            assert figure.kind == "unread"
            continue
        assert (figure.kind, figure.low, figure.unit) == ("exact", 412, ""), phrase
        assert measures_named(figure.remark) == (measure,)


def test_the_figure_reader_has_no_word_for_people_of_its_own():
    assert set(OF_PEOPLE - nouns.PEOPLE - listed("measures", "measures")) == set()


def test_a_kind_is_never_imported_as_the_whole_measure(corpus, imported):
    for phrase in phrases(corpus, "kinds"):
        assert measures_named(phrase, corpus) == ()
        assert imported(f"Battle,Roman {phrase}\nKos,412\n") == [("Roman", phrase, "412")]


@pytest.mark.parametrize(
    ("heading", "cell", "claims"),
    [
        ("Deaths", "40 drowned", [("dead", "40")]),
        ("Wounded", "40 mortally wounded", [("mortally wounded", "40")]),
        ("Losses", "9 slain; 40 drowned", [("killed", "9"), ("drowned", "40")]),
        ("Deaths", "40 uprooted", [("displaced", "40")]),
        ("Deaths", "40 car crash victims", [("dead", "40 car crash victims")]),
        ("Deaths", "40 refugees", [("dead", "40 refugees")]),
    ],
)
def test_phrases_in_cells(imported, heading, cell, claims):
    assert [claim[1:] for claim in imported(f"Battle,{heading}\nKos,{cell}\n")] == claims


@pytest.mark.parametrize(
    ("phrase", "measures"),
    [
        ("Slain or hurt:", ("killed", "wounded")),
        ("K.I.A.", ("killed",)),
        ("evacuees", ("evacuated",)),
        ("fell", ()),
        ("horses killed", ()),
        ("killed or drowned", ()),
        ("", ()),
    ],
)
def test_which_measures_a_phrase_names(corpus, phrase, measures):
    assert measures_named(phrase, corpus) == measures_named(phrase) == measures


def test_the_corpus_outranks_the_lists():
    own = corpus_from("measures: [{id: hurt}, {id: drowned}, {id: idps, aliases: [displaced]}]")
    assert measures_named("Hurt or drowned", own) == ("hurt", "drowned")
    assert measures_named("uprooted", own) == ("idps",)
    assert [found.is_partial for found in measures_in("9 executed, 3 drowned", own)] == [
        True,
        False,
    ]


def test_a_phrase_is_no_alias_in_a_claim_file():
    own = corpus_from(f"{EMPTY}\nclaims: [{{subject: Kos, measure: hurt, value: 9, source: reed}}]")
    assert own.claims[0].measure == "hurt"


def test_equipment_is_no_head_count_for_any_reader(corpus, tmp_path):
    units = sorted(set(nouns.THING_UNITS.values()) & nouns.EQUIPMENT)
    assert {read_figure(f"40 {unit}", unit="people").unit for unit in units} == set(units)
    assert all(map(words.names_objects, units))
    (tmp_path / "t.txt").write_text("\n\n".join(f"They lost 40 {unit}." for unit in units))
    assert texts.draft(corpus, tmp_path / "t.txt") == []


@pytest.mark.parametrize("word", ["Romans", "Chinese", "Irish", "Serbs", "Omani", "Rebels"])
def test_a_party_to_the_importer_is_one_to_the_drafter(corpus, tmp_path, word):
    assert words.sounds_like_a_party(word) and parties.is_side(word)
    (tmp_path / "t.txt").write_text(f"{word} lost 412 men.")
    assert word.startswith(texts.draft(corpus, tmp_path / "t.txt")[0]["party"] or "none")


@pytest.mark.parametrize(
    "mark", ["[3]", "[iv]", "[β]", "[Note 2]", "[lower-alpha 1]", "[by whom?]", "[dead link]", "ᵃ"]
)
def test_a_footnote_mark_is_one_in_a_cell_and_in_a_sentence(mark):
    figure = read_figure(f"412{mark}")
    assert (figure.low, figure.remark) == (412, "")
    assert without_markup(f"412{mark} men").split() == ["412", "men"]


def test_one_account_of_which_measure_lies_within_which(corpus):
    measures = MeasureMap(corpus.measures)
    assert measures.narrowest(["strength", "casualties", "killed", "wounded"]) == [
        "killed",
        "wounded",
    ]
    assert measures.widest(["killed", "dead", "strength"]) == ["dead", "strength"]
    assert measures.smallest_whole(["killed", "died otherwise"]) == "dead"
    assert measures.smallest_whole(["killed", "missing"]) == "casualties"
    assert measures.smallest_whole(["killed", "strength"]) == ""


def test_a_word_with_two_meanings_is_refused(tmp_path, monkeypatch):
    for language, value in (("en", 10**9), ("de", 10**12)):
        (tmp_path / language).mkdir()
        (tmp_path / language / "large.yaml").write_text(f"scales: {{billion: {value}}}")
    monkeypatch.setattr(word_lists, "FOLDER", tmp_path)
    with pytest.raises(CannotRun, match="'billion' two meanings"):
        dict(word_lists.valued(int, "large", "scales"))


OTHER_LANGUAGES = {
    "fr/measures": "measures: {killed: {names: [tués]}, wounded: {names: [blessés]}}\n"
    "joiners: [et]",
    "fr/dates": "months: {février: 2}",
    "de/numbers": "scales: {tausend: 1000}",
    "uk/figures": "in english: {thousand: [тисяч]}",
    "ru/dates": "months: {июня: 6}",
    "zh/measures": "measures: {dead: {names: [死亡]}}",
    "ko/figures": "in english: {ten-thousand: [만]}",
}
READ_THEM = """
import importlib, json, pathlib, pkgutil, sys
import kg.extract, kg.language
from kg.language import word_lists
for package in (kg.extract, kg.language):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)
word_lists.FOLDER = pathlib.Path(sys.argv[1])
read_at_import = word_lists._read.cache_info().currsize
from kg.extract.tables.scales import scale_in
from kg.language.dates import read_period
from kg.language.figures.reading import read_figure
from kg.language.measure_phrases import measures_named
print(json.dumps([
    read_at_import,
    [measures_named(phrase) for phrase in ("Tués et blessés", "死亡")],
    [read_figure(text).low for text in ("40 тисяч", "3만")],
    [read_period(text).start.iso() for text in ("21 février 1916", "22 июня 1941")],
    scale_in("Verluste (in Tausend)"),
]))
"""


def test_nothing_is_read_at_import_and_a_language_is_added_as_data(tmp_path):
    folder = shutil.copytree(word_lists.FOLDER, tmp_path / "words")
    for name, text in OTHER_LANGUAGES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    ran = subprocess.run([sys.executable, "-c", READ_THEM, folder], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert json.loads(ran.stdout) == [
        0,
        [["killed", "wounded"], ["dead"]],
        [40_000, 30_000],
        ["1916-02-21", "1941-06-22"],
        "thousands",
    ]
