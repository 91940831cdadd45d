"""Two sources side by side."""

import csv
import io
import json
import shlex

import pytest
from click.testing import CliRunner

from kg.api.comparing import compare
from kg.cli.main import kg
from kg.model.problems import CannotRun
from kg.reason.analysis import Analysis
from tests.reason.figure_rows import figures, figures_yaml
from tests.support import read_text


def yearly(source, subject, measure="dead", start=1901, values=()):
    return "".join(
        f"{source} | {measure} | {value} | subject: '{subject}', period: {year}\n"
        for year, value in enumerate(values, start)
    )


def compared(rows, declarations="", names=("A", "B"), **filters):
    return compare(Analysis(figures(rows, declarations)), *names, **filters).to_json()


def run(folder, *arguments):
    result = CliRunner().invoke(kg, ["--no-cache", "--claims", str(folder), *arguments])
    assert result.exit_code == 0, result.output
    return result.stdout


def saved(tmp_path, rows):
    (tmp_path / "claims.yaml").write_text(figures_yaml(rows))
    return tmp_path


TWO = (
    yearly("A", "Vale", values=[11, 7001, "21-29", 5])
    + yearly("B", "Vale", values=[11, 701, 25, "unknown", 3])
    + yearly("A", "Moor", values=[1])
    + yearly("A", "Vale", "wounded", values=[1])
)


def test_one_source_s_killed_stand_beside_the_other_s_dead():
    rows = yearly("A", "Vale", "killed", values=[11, 700, 20])
    rows += yearly("B", "Vale", values=[11, 90, 50, 4])
    found = compared(rows, measure="dead")
    assert [(row["measure"], row["period"], row["verdict"]) for row in found["matched"]] == [
        ("killed against dead", "1902", "conflict"),
        ("killed against dead", "1903", "definition"),
        ("killed against dead", "1901", "agree"),
    ]
    assert [(row["measure"], row["period"]) for row in found["only_second"]] == [("dead", "1904")]
    assert not compared(rows + yearly("A", "Moor", values=[3]))["matched"]


def test_what_both_give_comes_largest_difference_first():
    matched = compared(TWO)["matched"]
    assert [(m["period"], m["difference"], m["verdict"]) for m in matched] == [
        ("1902", 6300, "conflict"),
        ("1903", 0, "overlap"),
        ("1901", 0, "agree"),
    ]
    assert (matched[1]["first"], matched[1]["second"]) == (
        {"low": 21, "high": 29},
        {"low": 25, "high": 25},
    )


def test_every_other_figure_has_its_reason():
    found = compared(TWO)
    assert [row["reason"] for row in found["only_first"]] == [
        "the other has nothing on the subject",
        "the other gives no number for it",
        "the other does not give that measure there",
    ]
    assert [row["reason"] for row in found["only_second"]] == [
        "it has no number that can be compared",
        "the other has no figure for that period or date",
    ]


@pytest.mark.parametrize(
    ("filters", "kept"),
    [
        ({"years": 1902}, (1, 0)),
        ({"years": "1902-1904"}, (2, 1)),
        ({"years": "1903-"}, (1, 1)),
        ({"years": "-1901"}, (1, 2)),
        ({"years": (1902, None)}, (2, 1)),
        ({"subject": "Moor"}, (0, 1)),
        ({"measure": ["injured"]}, (0, 1)),
    ],
)
def test_filters(filters, kept):
    found = compared(TWO, **filters)
    assert (len(found["matched"]), len(found["only_first"])) == kept


@pytest.mark.parametrize(
    "asked", [{"years": "soon"}, {"years": "1905-1901"}, {"names": ("A", "a")}, {"names": "AZ"}]
)
def test_nonsense_is_refused(asked):
    with pytest.raises(CannotRun):
        compared(TWO, **asked)


@pytest.mark.parametrize(
    ("summed", "high", "verdict"), [("yes", 53, "conflict"), ("no", None, "overlap")]
)
def test_days_meet_a_year_and_are_a_floor_unless_summed(summed, high, verdict):
    days = "".join(
        f"A | dead | {v} | period: {d} May 1911, summed: {summed}\n" for d, v in ((3, 21), (9, 32))
    )
    found = compared(days + "B | dead | 99 | period: 1911")
    (row,) = found["matched"]
    assert (row["first"], row["verdict"]) == ({"low": 53, "high": high}, verdict)
    assert row["first_working"].startswith("adding 21 + 32")
    assert (len(row["first_claims"]), found["only_first"]) == (2, [])


def test_running_totals_meet_at_each_date_that_both_give():
    rows = "".join(
        f"{source} | dead | {value} | as_of: {day} May 1911\n"
        for source, day, value in (("A", 1, 5), ("B", 1, 5), ("A", 2, 9), ("B", 2, 8), ("A", 3, 99))
    )
    found = compared(rows)
    assert [(m["period"], m["difference"]) for m in found["matched"]] == [
        ("as of 2 May 1911", 1),
        ("as of 1 May 1911", 0),
    ]
    assert [row["period"] for row in found["only_first"]] == ["as of 3 May 1911"]


def test_two_authorities_that_one_survey_credits():
    rows = "Survey | dead | 11 | credits: A \n Survey | dead | 33 | credits: B"
    assert compared(rows)["matched"][0]["difference"] == 22


@pytest.mark.parametrize(
    ("one", "other", "is_offered"),
    [
        ("St. Elmo & the Keys", "Saint Elmo and the Keys", True),
        ("Vale, FRV", "Free Republic of Vale", True),
        ("F.R. Vale", "Free Republic of Vale", True),
        ("Vale", "Vale (Republic of)", True),
        ("Moravia", "Moravian Federation", True),
        ("Vale", "South Vale", False),
        ("Vale", "Vale and Moor", False),
        ("Hill 1-2", "Hill 2-1", False),
        ("Vale", "Moor-Vale", False),
        ("Vale", "Moor", False),
    ],
)
def test_names_that_are_probably_one(one, other, is_offered):
    found = compared(yearly("A", one, values=[11]) + yearly("B", other, values=[12]))
    assert found["possible_names"] == ([[one, other]] if is_offered else [])


@pytest.mark.parametrize(
    ("ours", "theirs", "offered"),
    [
        (["Myanmar"], ["Burma"], [["Myanmar", "Burma"]]),
        (["Korea, Rep."], ["North Korea", "South Korea"], [["Korea, Rep.", "South Korea"]]),
        (["Chad", "Peru"], ["TCD", "PER"], [["Chad", "TCD"], ["Peru", "PER"]]),
        (["Australia"], ["AUS", "AUL", "GMY"], []),
    ],
)
def test_two_names_of_one_country_are_offered(ours, theirs, offered):
    rows = "".join(yearly("A", name, values=[11]) for name in ours)
    rows += "".join(yearly("B", name, values=[12]) for name in theirs)
    assert compared(rows)["possible_names"] == offered


def test_equal_figures_show_that_two_names_are_one_unless_a_source_has_both():
    rows = yearly("A", "Vale", values=[31, 47, 512]) + yearly("B", "Dene", values=[31, 47, 512])
    assert compared(rows)["possible_names"] == [["Vale", "Dene"]]
    both = yearly("C", "Vale", values=[1]) + yearly("C", "Dene", values=[2])
    assert compared(rows + both)["possible_names"] == []


def test_values_choose_among_measures_and_the_command_joins_them(tmp_path):
    rows = (
        yearly("A", "Vale", "toll", values=[31, 47, 512])
        + yearly("B", "Vale", "victims' count", values=[31, 47, 512])
        + yearly("B", "Vale", "toll of all kinds", values=[32, 48, 513])
    )
    folder = saved(tmp_path, rows)
    (merge,) = json.loads(run(folder, "compare", "A", "B", "--format", "json"))["merges"]
    said = run(folder, "conflicts")
    assert "Nothing was compared" in said
    assert merge["command"] in said
    run(folder, *shlex.split(merge["command"])[1:])
    assert "Both answer 3 questions: 3 agree." in run(folder, "compare", "A", "B")


def test_events_at_places_within_a_country_are_a_floor_for_its_year():
    rows = yearly("B", "Vale", values=[50, 900]) + "".join(
        f"A | dead | {value} | subject: '{place}, Vale', period: {day}\n"
        for place, day, value in [
            ("Ash", "1901-05-01", 700),
            ("Birch", "1901-05-01", 40),
            ("Ash", "1902", 30),
            ("Mill, Ash", "1902", 20),
        ]
    )
    found = compared(rows)
    assert [(m["period"], m["first"], m["verdict"]) for m in found["matched"]] == [
        ("1901", {"low": 740, "high": None}, "conflict"),
        ("1902", {"low": 30, "high": None}, "overlap"),
    ]
    assert [row["subject"] for row in found["only_first"]] == ["Mill, Ash, Vale"]


def test_a_place_is_not_offered_as_its_country_but_shows_which_measures_are_one():
    rows = yearly("A", "Ash, Vale", "toll", values=[31, 47, 512])
    rows += yearly("B", "Vale", "victims' count", values=[31, 47, 512])
    assert compared(rows)["possible_names"] == [["toll", "victims' count"]]


def test_no_findings_says_that_a_later_count_overtook_the_other(tmp_path):
    rows = "".join(
        f"{source} | dead | {value} | credits: [Register], as_of: {year}\n"
        for source, value, year in [("A", 41, 1995), ("B", 46, 2025)]
    )
    assert "1 figure was overtaken by a later count" in run(saved(tmp_path, rows), "conflicts")


def test_measures_that_the_corpus_tells_apart_are_never_offered():
    rows = yearly("A", "Vale", values=[31, 47, 51]) + yearly(
        "B", "Vale", "killed", values=[31, 47, 51]
    )
    assert compared(rows)["possible_names"] == []


def test_no_findings_says_how_little_was_compared(tmp_path):
    rows = yearly("A", "Vale", values=range(1, 9)) + yearly("B", "Vale", values=[1])
    assert "Little was compared: only 2 of 9 claims" in run(saved(tmp_path, rows), "conflicts")


def test_the_table_and_the_csv(tmp_path):
    folder = saved(tmp_path, TWO)
    lines = [line.split() for line in run(folder, "compare", "A", "B").splitlines()]
    assert ["Vale", "dead", "1902", "7,001", "701", "6,300", "conflict"] in lines
    rows = list(csv.DictReader(io.StringIO(run(folder, "compare", "A", "B", "--format", "csv"))))
    assert [(row["first_low"], row["second_low"]) for row in rows[::3]] == [
        ("7001", "701"),
        ("1", ""),
        ("", ""),
    ]


def test_check_offers_reworded_names_and_not_those_that_one_source_lists():
    rows = "".join(
        yearly(source, name, values=[1])
        for source, name in (
            ("A", "Mt. Elmo"),
            ("B", "Mount Elmo"),
            ("A", "Calder"),
            ("A", "Balder"),
        )
    )
    (warning,) = read_text(figures_yaml(rows))[1]
    assert "kg merge 'Mt. Elmo' 'Mount Elmo'" in warning.message
