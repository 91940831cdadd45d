"""Findings within one measure, and on a pair of measures that are easy to confuse."""

import pytest

from tests.reason.figure_rows import findings, only, verdicts


def test_a_conflict_names_its_sources_and_shows_the_arithmetic():
    finding = only("Mayor | wounded | 3,631 \n Herald | wounded | 5,500 | credits: Clinic")
    assert (finding.verdict, finding.severity) == ("conflict", "major")
    assert finding.explanation == (
        "Flood, wounded: sources give 3,631 (Mayor) and 5,500 (Herald, citing Clinic). No number"
        " fits both: the gap is 1,869 (a factor of 1.51)."
    )


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("9,000", "9000", ["agree"]),
        ("9,000", "~9,000", ["overlap"]),
        ("9,000", "9,450", ["overlap"]),
        ("9,000", "9,451", ["conflict"]),
        ("thousands", "999", ["conflict"]),
        ("thousands", "48,211", ["overlap"]),
        ("over 300", "fewer than 300", ["overlap"]),
        ("unknown", "12", []),
        ("heavy", "0", []),
        ("200 or 500", "12", []),
    ],
)
def test_two_figures(one, other, expected):
    assert verdicts(f"A | dead | {one} \n B | dead | {other}") == expected


@pytest.mark.parametrize(
    "field",
    ["party: Crew", "subject: Storm", "basis: planned", "period: first day", "unit: families"],
)
def test_different_questions_never_meet(field):
    assert verdicts(f"A | dead | 11 \n B | dead | 99 | {field}") == []


def test_a_period_about_the_subjects_dates_meets_the_whole_event():
    rows = "A | dead | 11 \n B | dead | 99 | period: March-May 1913"
    assert verdicts(rows, "things: [{id: Flood, dates: 1913-03-23 to 1913-05-02}]") == ["conflict"]


def test_tolerance_is_spelt_out_where_it_changes_the_picture():
    explanation = only("A | dead | 1,471 \n B | dead | some 1,680").explanation
    assert explanation.endswith("209 (a factor of 1.14), or 41 allowing for approximation.")


@pytest.mark.parametrize(
    ("measure", "unit", "expected"),
    [
        ("crowd", "people", ["conflict"]),
        ("ships sunk", "ships", ["conflict"]),
        ("crowd", "buses", []),
    ],
)
def test_a_bare_number_meets_the_unit_that_goes_without_saying(measure, unit, expected):
    assert verdicts(f"A | {measure} | 11 \n B | {measure} | 99 | unit: {unit}") == expected


def test_mixed_units_are_said_and_not_compared():
    finding = only(
        "A | aid | 11 | unit: tons \n B | aid | 11 | unit: tons \n C | aid | 9 | unit: kg"
    )
    assert (finding.verdict, len(finding.claims)) == ("agree", 2)
    assert "mixed units (kilograms and tons)" in finding.explanation


SERIES = "A | dead | 11 | as_of: 2020-03-01 \n A | dead | 48 | as_of: 2020-03-05, id: last \n"


def test_one_sources_tolls_at_different_dates_are_a_series():
    assert verdicts(SERIES) == []
    finding = only(SERIES + "B | dead | 48 | id: b")
    assert (finding.verdict, set(finding.claims)) == ("agree", {"last", "b"})
    assert "1 revised figure is set aside" in finding.explanation


def test_a_count_between_the_dates_of_a_series_conflicts_only_outside_its_run():
    assert verdicts(SERIES + "B | dead | 23 | as_of: 2020-03-02") == []
    finding = only(SERIES + "B | dead | 93 | as_of: 2020-03-02")
    assert finding.verdict == "conflict"
    assert "48 (A, as of 2020-03-05) and 93 (B, as of 2020-03-02)" in finding.explanation


def test_two_series_conflict_only_where_they_differ():
    other = "B | dead | {} | as_of: 2020-03-01 \n B | dead | 48 | as_of: 2020-03-05"
    assert verdicts(SERIES + other.format(11)) == ["agree"]
    finding = only(SERIES + other.format(31))
    assert finding.verdict == "conflict"
    assert "the latest figures do not conflict" in finding.explanation


def test_a_series_dated_in_words_ends_with_its_highest_figure():
    rows = "A | dead | 11 | as_of: initial count \n A | dead | 48 | as_of: final count \n"
    assert verdicts(rows) == []
    assert verdicts(rows + "B | dead | 48") == ["agree"]


def test_one_authority_does_not_revise_another():
    rows = """
        A | dead | 11 | as_of: 2020-03-01, credits: Police
        A | dead | 48 | as_of: 2020-03-05, credits: {}
    """
    assert verdicts(rows.format("Police")) == []
    assert verdicts(rows.format("Clinic")) == ["conflict"]


def test_a_long_run_that_never_falls_is_one_toll_whoever_is_credited():
    def run(*tolls):
        return "\n".join(
            f"A | dead | {toll} | as_of: 2020-03-0{day}, credits: Voice {day}"
            for day, toll in enumerate(tolls, 1)
        )

    assert verdicts(run(3, 11, 11, 48, 93)) == []
    assert verdicts(run(3, 11, 48, 93)) == ["conflict"]
    assert verdicts(run(3, 48, 11, 52, 93)) == ["conflict"]
    assert verdicts(run(3, 11, 11, 48, 93) + "\n B | dead | 26 | as_of: 2020-03-02") == ["conflict"]


def test_one_source_can_conflict_with_itself():
    finding = only("A | dead | 11 \n A | dead | 48")
    assert finding.verdict == "conflict"
    assert finding.explanation.startswith("Flood, dead: A gives 11 and 48.")


def test_an_unstated_scope_matches_any_and_the_other_is_mentioned():
    finding = only("A | dead | 1,009 | excludes: sailors \n B | dead | 1,677")
    assert finding.verdict == "conflict"
    assert "1,009 (A, leaving out sailors)" in finding.explanation


SCOPES = "A | dead | 101 | excludes: sailors \n B | dead | 303 | includes: sailors \n"


def test_stated_scopes_that_differ_make_a_definition():
    assert verdicts(SCOPES) == ["definition"]
    assert verdicts(SCOPES + "C | dead | 101 | excludes: Sailors") == ["definition"]


def test_a_conflict_among_several_scopes_is_measured_within_one():
    finding = only(SCOPES + "C | dead | 111 | excludes: sailors")
    assert (finding.verdict, finding.severity) == ("conflict", "moderate")
    assert "between 101 and 111" in finding.explanation


def test_a_scope_that_runs_the_wrong_way_is_pointed_out():
    finding = only("A | dead | 303 | excludes: sailors \n B | dead | 101 | includes: sailors")
    assert "the wider count is the smaller" in finding.explanation


@pytest.mark.parametrize(
    ("killed", "dead", "verdict"),
    [
        ("1,252", "2,000", "definition"),
        ("~1,100", "770-1,100", "overlap"),
        ("1,252", "1,252", "agree"),
        ("2,000", "1,252", "conflict"),
    ],
)
def test_killed_against_dead(killed, dead, verdict):
    finding = only(f"A | killed | {killed} | subject: Siege \n B | dead | {dead} | subject: Siege")
    assert (finding.verdict, finding.measure, finding.compares) == (verdict, "", "killed vs dead")


def test_a_source_that_gives_both_measures_has_not_confused_them():
    assert verdicts("A | killed | 11 \n A | dead | 48") == []
    assert verdicts("A | killed | 11 \n A | dead | 48 \n B | dead | 48") == ["agree"]


@pytest.mark.parametrize(("one", "other"), [(11, 48), (48, 11)])
def test_confusion_is_symmetric_where_neither_contains_the_other(one, other):
    declared = "measures: [{id: arrested, confused_with: detained}]"
    assert verdicts(f"A | arrested | {one} \n B | detained | {other}", declared) == ["definition"]


def test_an_id_lasts_as_claims_join_and_the_verdict_changes():
    rows = "A | dead | 11 \n B | dead | 11 \n"
    assert only(rows).id == only(rows + "C | dead | 48").id == "f-ea51f4d9de"
    assert only(rows).id != only(rows.replace("dead", "wounded")).id


def test_an_explanation_stays_short_among_thousands_of_claims():
    finding = only("\n".join(f"S{n} | dead | {n % 700 + 1}" for n in range(3000)))
    assert len(finding.claims) == 3000
    assert "700 different figures" in finding.explanation
    assert len(finding.explanation) < 300


def test_the_most_serious_come_first():
    ranked = findings(
        """
        A | dead | 11 | subject: Agreed \n B | dead | 11 | subject: Agreed
        A | dead | 11 | subject: Near \n B | dead | ~11 | subject: Near
        A | killed | 11 | subject: Words \n B | dead | 99 | subject: Words
        A | killed | 102 | subject: Slip \n A | dead | 101 | subject: Slip
        A | dead | 0 | subject: Few \n B | dead | 3 | subject: Few
        A | dead | 11 | subject: Wide \n B | dead | 99 | subject: Wide
        """
    )
    assert [f.title.partition(":")[0] for f in ranked] == [
        "Wide",
        "Few",
        "Slip",
        "Words",
        "Near",
        "Agreed",
    ]
