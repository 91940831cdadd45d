"""Findings across measures."""

import pytest

from kg.model.measure_map import MeasureMap
from tests.reason.figure_rows import figures, findings, only, verdicts

SHIPS = "measures: [{id: hulls, parts: [ferries, barges], complete: %s}]"
REGION = "things: [{id: Flood, part_of: Season}, {id: Season, part_of: Decade}]"


def test_parts_above_their_total():
    finding = only(
        "A | dead | 100 \n A | wounded | 500 \n A | missing | 400 \n A | casualties | 700"
    )
    assert (finding.verdict, finding.relation, finding.severity) == ("arithmetic", "sum", "major")
    assert finding.explanation == (
        "Flood: A gives dead as 100, wounded as 500 and missing as 400, but casualties as 700."
        " The sum 100 + 500 + 400 = 1,000 exceeds the total by 300 (a factor of 1.42)."
    )


def test_a_rounded_total_is_no_fault():
    assert (
        verdicts("A | dead | nearly 11,000 \n A | captured | 301 \n A | casualties | ~11,000") == []
    )


def test_parts_fall_short_only_where_they_are_complete():
    rows = "A | ferries | 124 \n A | barges | 8 \n A | hulls | thousands"
    assert verdicts(rows, SHIPS % "yes") == ["arithmetic"]
    assert verdicts(rows, SHIPS % "no") == []
    assert verdicts("A | ferries | 124 \n A | hulls | thousands", SHIPS % "yes") == []


def test_an_unknown_part_is_not_zero():
    assert verdicts("A | ferries | 12 \n A | barges | ? \n A | hulls | 99", SHIPS % "yes") == []


def test_a_combined_measure_completes_a_sum():
    rows = "A | dead or missing | 11 \n A | wounded or captured | 22 \n A | casualties | {}"
    assert [verdicts(rows.format(n)) for n in (32, 33, 34)] == [["arithmetic"], [], ["arithmetic"]]


def test_overlapping_measures_are_never_added():
    rows = "A | killed or missing | 61 \n A | killed or wounded | 62 \n A | casualties | 71 \n"
    assert verdicts(rows) == []
    assert only(rows + "A | wounded | 12").compares == "killed or missing + wounded vs casualties"


def test_measures_that_are_only_within_a_whole_may_overlap():
    declared = "measures: [{id: children, within: dead}, {id: drowned, within: dead}]"
    rows = "A | children | 61 \n A | drowned | 62 \n A | dead | {}"
    assert verdicts(rows.format(71), declared) == []
    assert only(rows.format(61), declared).compares == "drowned vs dead"


def test_containment_and_overlap_follow_from_the_groups():
    corpus = figures(
        "A | killed or missing | 1 \n A | dead or missing | 1 \n A | dead or wounded | 1",
        "measures: [{id: died otherwise, parts: [drowned, frozen]}]",
    )
    measures = MeasureMap(corpus.measures)
    narrow, wide, other = (claim.measure for claim in corpus.claims)
    assert {narrow, "drowned"} <= measures.inside(wide) <= measures.inside("casualties")
    assert wide not in measures.inside(narrow)
    assert "psychiatric cases" not in measures.inside("casualties")
    assert measures.overlap(narrow, other)
    assert not measures.overlap(narrow, "drowned")
    assert measures.groups("dead") == {"killed", "died otherwise"}


def test_two_measures_of_the_same_groups_are_reported_once():
    declared = "measures: [{id: lost, parts: [killed, died otherwise], complete: yes}]"
    assert verdicts("A | lost | 11 \n A | dead | 22", declared) == ["arithmetic"]


def test_a_wider_measure_is_no_rival():
    assert verdicts("A | casualties | 75 \n B | casualties including psychiatric | 101") == []


def test_losses_above_strength():
    finding = only("A | casualties | 344 \n A | strength | 312")
    assert (finding.verdict, finding.relation) == ("arithmetic", "limit")
    assert verdicts("A | killed | 201 \n A | wounded | 143 \n A | strength | 312") == ["arithmetic"]
    assert verdicts("A | psychiatric cases | 344 \n A | strength | 312") == []


def test_an_undated_strength_limits_losses_of_any_date():
    rows = "A | casualties | 344 | as_of: 2020-03-09 \n A | strength | 312"
    assert verdicts(rows) == ["arithmetic"]
    assert verdicts(rows + " | as_of: 2020-03-01") == []


def test_one_fault_is_not_reported_against_every_wider_whole():
    rows = "A | killed | 999 \n A | dead | 11 \n A | casualties | 22 \n A | strength | 33"
    assert only(rows).compares == "killed vs dead"


@pytest.mark.parametrize(
    ("wounded", "total", "hint"),
    [
        ("1,100", "145", "145 were a slip for 1,450 (a digit dropped)"),
        ("1,123", "1,437", "1,437 were a slip for 1,473 (two digits swapped)"),
        ("1,213", "1,473", "1,213 were a slip for 1,123 (two digits swapped)"),
        ("11,233", "1,473", "11,233 were a slip for 1,123 (a digit too many)"),
        ("1,100", "146", None),
        ("~1,100", "145", None),
    ],
)
def test_a_slip_is_offered_only_if_it_mends_the_sum(wounded, total, hint):
    rows = f"A | dead | 100 \n A | missing | 250 \n A | wounded | {wounded} \n"
    hints = only(rows + f"A | casualties | {total}").hints
    assert [hint in each.text for each in hints] == [True] if hint else not hints


def test_a_word_is_no_slip_of_a_digit():
    rows = "A | ferries | 18 \n A | barges | 2 \n A | hulls | none"
    assert not only(rows, SHIPS % "yes").hints


def test_one_group_counted_twice_is_suggested():
    rows = "A | missing | 1,300 \n A | captured | 1,300 \n A | casualties | 1,500"
    assert "one group counted twice" in only(rows).explanation


def test_between_sources_only_where_no_choice_fits():
    rows = "A | wounded | 501 \n B | casualties | 301 \n"
    assert verdicts(rows) == ["conflict"]
    assert only(rows + "C | casualties | 701").relation == "one measure"


def test_a_misfit_lists_only_the_claims_that_it_needs():
    rows = """
        A | wounded | 501 | id: least \n B | wounded | 901
        C | casualties | 301 | id: most \n D | casualties | 201 \n D | strength | 9,001
    """
    (misfit,) = (f for f in findings(rows) if f.relation != "one measure")
    assert misfit.claims == ("least", "most")


def test_a_sources_own_fault_is_not_repeated_between_sources():
    rows = "A | wounded | 501 \n A | casualties | 301 \n B | casualties | 301"
    assert verdicts(rows) == ["arithmetic", "agree"]


def test_one_sources_sums_use_figures_of_one_date():
    rows = "A | casualties | 31 | as_of: 2020-03-01 \n A | dead | 52 | as_of: {}"
    assert verdicts(rows.format("2020-03-01")) == ["arithmetic"]
    assert verdicts(rows.format("2020-03-09")) == []


@pytest.mark.parametrize(
    ("credits", "verdict"),
    [("credits: Police", "arithmetic"), ("note: x", "arithmetic"), ("credits: Clinic", "conflict")],
)
def test_a_source_is_not_blamed_for_two_authorities_that_differ(credits, verdict):
    assert verdicts(f"A | casualties | 31 | credits: Police \n A | dead | 52 | {credits}") == [
        verdict
    ]


def test_scope_can_account_for_a_misfit():
    rows = "A | dead | 52 | includes: sailors \n A | casualties | 31 | excludes: sailors"
    assert verdicts(rows) == ["definition"]
    rows = "A | dead | {} \n A | captured | 99 \n A | casualties | 31 | excludes: prisoners"
    assert verdicts(rows.format(21)) == []
    assert verdicts(rows.format(41)) == ["arithmetic"]


def test_shares_of_different_things_are_not_nested():
    assert verdicts("A | dead | 90% \n A | casualties | 31%") == []
    shares = "measures: [{id: votes, unit: percent, parts: [ayes, noes]}]"
    assert verdicts("A | ayes | 71% \n A | noes | 52% \n A | votes | 100%", shares) == [
        "arithmetic"
    ]


def test_a_part_above_its_whole_is_reported_once_against_the_nearest():
    rows = "A | killed | 99 \n B | dead | 11 | subject: Season \n B | dead | 22 | subject: Decade"
    finding = only(rows, REGION)
    assert (finding.verdict, finding.relation) == ("conflict", "part of")
    assert finding.compares == "killed vs dead of Season"
    assert "dead for all of Season as 11 (B)" in finding.explanation


def test_a_party_above_its_alliance():
    rows = "A | dead | 99 | party: Crew \n A | dead | 11 | party: Aboard"
    assert verdicts(rows, "things: [{id: Crew, part_of: Aboard}]") == ["arithmetic"]


@pytest.mark.parametrize(
    ("measure", "extra", "is_total"),
    [
        ("dead", "", True),
        ("houses destroyed", "", True),
        ("arrests", "", True),
        ("damage", ", unit: USD", True),
        ("damage", ", unit: GBP", True),
        ("damage", ", unit: won", True),
        ("dead", ", unit: people per day", False),
        ("dead", ", unit: percent", False),
        ("magnitude", "", False),
        ("wind speed", "", False),
        ("depth", ", unit: km", False),
        ("average crowd", ", unit: people", False),
        ("dead", ", period: first day", False),
    ],
)
def test_only_a_total_is_held_against_its_whole(measure, extra, is_total):
    rows = (
        f"A | {measure} | 9 | subject: Flood{extra} \n A | {measure} | 6 | subject: Season{extra}"
    )
    assert verdicts(rows, REGION) == ["arithmetic"] * is_total


@pytest.mark.parametrize(("wounded", "follows"), [(551, True), (371, False), (101, False)])
def test_a_total_follows_from_parts_that_make_up_its_gap(wounded, follows):
    ranked = findings(
        f"""
        A | wounded | 361 \n A | casualties | 491
        B | wounded | {wounded} \n B | casualties | 751
        """
    )
    by_measure = {finding.measure: finding for finding in ranked}
    total = by_measure["casualties"]
    assert total.follows_from == (by_measure["wounded"].id,) * follows
    assert ("follows from their disagreement over wounded" in total.explanation) is follows
    assert not follows or ranked[-1] is total
