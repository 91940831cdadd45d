"""Readings that turn on a file's name, a flag, a warning or several rows."""

import pytest

from kg.extract.tables.corrections import Corrections
from kg.extract.tables.files import convert_file
from kg.extract.tables.questions import OpenQuestions
from kg.model.problems import CannotRun
from tests.support import corpus_from
from tests.tables.samples import DAILY, DAYS, SO_FAR, TOWNS, rows, told


def test_a_list_that_is_cut_into_tables_is_asked_about_once(imported):
    page = "".join(
        f"<table><tr><th>Town<th>Year<th>Value{cells}</table>"
        for years in (range(1860, 1870), range(1870, 1880))
        if (cells := "".join(f"<tr><td>Ash<td>{year}<td>{year % 7}" for year in years))
    )
    with pytest.raises(OpenQuestions, match="under 'Value' count"):
        imported(page, "page.html")
    assert len(imported(page, "page.html", values={"measure": "dead"}).records) == 20


def test_a_file_named_for_numbers_is_believed_of_a_model_s_fractions(imported):
    text = "Country,Year,Smoking,Bad water\nPeru,1990,7554.05,5887.7"
    result = imported(text, "number-of-deaths-by-risk-factor.csv")
    assert told(result)[0] == "Peru|Smoking|dead|7554.05|1990"


def test_regions_of_the_world_across_are_subjects(imported):
    result = imported("Year,Africa,Middle East\n1989,400,16\n1990,70,90", "deaths.csv")
    assert told(result)[1] == "Middle East|dead|16|1989"


@pytest.mark.parametrize(
    ("name", "flags"), [("deaths_1911.csv", {}), ("deaths.csv", {"values": {"period": "1911"}})]
)
def test_months_across_get_the_year_of_the_file_or_of_a_flag(imported, name, flags):
    result = imported("Town,Jan,Feb,Mar\nAsh,4,9,2", name, **flags)
    assert told(result)[1] == "Ash|dead|9|Feb 1911"


def test_a_state_that_is_written_once_is_that_of_the_towns_below(imported):
    result = imported("State,City,Deaths\nOhio,Ash,4\n,Elm,9\nUtah,Ash,2\n,Elm,3")
    assert told(result)[1::2] == ["Elm, Ohio|dead|9", "Elm, Utah|dead|3"]


def test_fractions_in_a_file_named_for_rates_are_rates(imported):
    result = imported("Town,Year,Deaths\nAsh,1900,4.83\nAsh,1901,6.3", "death-rates.csv")
    assert told(result)[0] == "Ash|Deaths (death rates)|4.83|1900"


def test_words_that_hold_for_every_row_are_not_dropped_in_silence(imported):
    result = imported(rows("Town,Road user,Deaths", TOWNS[:4], "Cyclists on foot", DAILY[:4]))
    assert any('--use "Road user=part"' in problem.message for problem in result.problems)


def test_the_ends_of_one_range_are_no_kinds_of_what_the_file_is_named_for(imported):
    result = imported("Town,Low estimate victims,High estimate victims\nAsh,6,8", "casualties.csv")
    assert told(result) == ["Ash|victims|6–8"]


def test_a_population_is_no_part_of_the_dead(imported):
    text = "Town,armed_forces,civilians,population,urban_population\nAsh,9,4,5000,900"
    assert told(imported(text, across="part", values={"measure": "dead"})) == [
        "Ash|armed forces|dead|9",
        "Ash|civilians|dead|4",
        "Ash|population|5000",
        "Ash|urban population|900",
    ]


def test_a_high_of_nought_under_a_low_is_no_range(imported):
    result = imported("Event,Deaths low,Deaths high\nAsh,5,0\nElm,40,90")
    assert [figure.kind for figure in result.figures] == ["unread", "range"]


def test_a_range_with_three_decimals_reads_back(imported):
    result = imported("Town,Best deaths,Lower,Upper\nAsh,270.295,216.2,324.354\nCole,2.5,1.5,3.5")
    assert [str(figure.best.normalize()) for figure in result.figures] == ["270.295", "2.5"]


def test_a_file_named_after_its_day_settles_how_that_is_written(imported):
    result = imported("Town,Date,New deaths\nAsh,5/4/11,9", "1911-05-04.csv")
    assert told(result) == ["Ash|dead|9|1911-05-04"]


def test_an_army_s_size_is_no_part_of_its_dead(imported):
    text = "Town,fever,cold,army_size\nAsh,4,5,900"
    result = imported(text, across="part", values={"measure": "dead"})
    assert told(result) == ["Ash|fever|dead|4", "Ash|cold|dead|5", "Ash|army size|900"]


def test_a_file_named_for_shares_is_not_taken_for_counts(imported):
    with pytest.raises(OpenQuestions, match="The file is named 'share of deaths'"):
        imported("Town,Violent deaths\nAsh,60\nCole,16", "share-of-deaths.csv")


def test_days_with_no_year_are_no_months_of_short_years(imported):
    text = "Town,Date,Deaths\nAsh,January 28,4\nCole,June 23,9"
    with pytest.raises(OpenQuestions) as asked:
        imported(text)
    flags = asked.value.questions[0].answers[0].filled("1911").as_keywords()
    assert told(imported(text, **flags))[0] == "Ash|dead|4|January 28 1911"


def test_fractions_under_a_header_of_percentages_get_no_unit(imported):
    result = imported("Town,Deaths,lost_pct,hurt_pct\nAsh,4,0.2,20\nCole,9,0.05,5")
    assert [record.fields.get("unit") for record in result.records[1:3]] == [None, "percent"]


def test_parts_in_the_headers_may_be_of_a_new_measure(imported):
    result = imported("Town,Night accidents,Night deaths\nAsh,4,9", across="part")
    assert told(result) == ["Ash|Night|accidents|4", "Ash|Night|dead|9"]


def test_of_the_measures_in_one_column_only_some_are_running_totals(imported):
    measures = ["total deaths"] * len(DAYS) + ["new cases"] * len(DAYS)
    text = rows("Town,Date,Indicator,Value", "Ash", DAYS * 2, measures, SO_FAR + DAILY)
    result = imported(text)
    assert told(result)[:: len(DAYS)] == [
        "Ash|dead|5|as of 2021-03-10",
        "Ash|new cases|5|2021-03-10",
    ]
    assert told(imported(text, **result.tables[0].settled.as_keywords())) == told(result)


def test_a_source_s_narrower_series_is_a_part_of_its_total(imported):
    text = "Event,Annals – Total,Annals – Military only\nLong war,900,400"
    result = imported(text, across="source", values={"measure": "dead"})
    assert told(result) == ["Long war|dead|900", "Long war|Military|dead|400"]
    assert [record.fields["credits"] for record in result.records] == [["Annals"], ["Annals"]]
    assert "includes" not in result.records[1].fields


@pytest.mark.parametrize(
    ("name", "text", "claim"),
    [
        ("deaths.csv", "Town,1990\nAsh,4", "Ash|dead|4|1990"),
        ("vale_cholera_deaths_by_town.csv", "Town,1990\nAsh,4", "Ash|vale cholera deaths|4|1990"),
        ("deaths_by_cause.csv", "Town,Ague,Wet wounds\nAsh,4,90", "Ash|Ague|dead|4"),
        ("deaths_by_region.csv", "Year,Fen,Moor\n1990,4,9\n1991,2,5", "Fen|dead|4|1990"),
        ("deaths.csv", "Town,Year,Case\nAsh,1990,4", "Ash|dead|4|1990"),
        ("deaths_per_1000.csv", "Town,1990\nAsh,42", "Ash|deaths per 1000|42|1990"),
        ("deaths_malaria.csv", "Town,1990\nAsh,42", "Ash|deaths malaria|42|1990"),
        ("deaths_clean_v2.csv", "Town,1990\nAsh,42", "Ash|dead|42|1990"),
        ("ngo_heat_deaths.csv", "State,Deaths\nOhio,42", "Ohio|heat deaths|42"),
        ("homicide_rates.csv", "Town,1990\nAsh,4.2", "Ash|homicide rates|4.2|1990"),
        ("murders.csv", "Town,Total,Population\nAsh,4,9000", "Ash|murders|4"),
    ],
)
def test_a_file_s_name_may_say_what_is_counted(imported, name, text, claim):
    result = imported(text, name)
    assert told(result)[0] == claim
    assert any("as the file is named" in problem.message for problem in result.problems)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("deaths.csv", "Town,1990\nAsh,4.5"),
        ("death_rates.csv", "Town,1990\nAsh,4"),
        ("deaths.csv", "Town,Deaths,Value\nAsh,4,70"),
        ("deaths_per_million.csv", "Town,1990\nAsh,4"),
        ("population_thousands.csv", "Town,1990\nAsh,4"),
        ("table.csv", "Population density by town\nTown,1990,1991\nAsh,4,5"),
        ("cases_and_deaths.csv", "Town,1990\nAsh,4"),
    ],
)
def test_a_file_s_name_is_not_believed_against_its_table(imported, name, text):
    with pytest.raises(OpenQuestions, match=r"What do the figures under .* count"):
        imported(text, name)


def test_kinds_of_war_are_not_counted_in_a_file_of_their_dead(imported):
    text = "Town,Civil wars,Colonial wars\nAsh,25000,1200"
    with pytest.raises(OpenQuestions, match="No header names 'dead'") as asked:
        imported(text, "deaths.csv")
    flags = asked.value.questions[0].answers[0].corrections.as_keywords()
    assert told(imported(text, "deaths.csv", **flags))[0] == "Ash|Civil wars|dead|25000"


def test_the_last_reading_of_a_day_stands(imported):
    text = "Town,1/22/20 9:00,1/22/20 21:00,1/23/20 9:00\nAsh,4,6,7"
    result = imported(text, "deaths.csv", values={"running": "yes"})
    assert told(result) == ["Ash|dead|6|as of 2020-01-22", "Ash|dead|7|as of 2020-01-23"]


def test_only_events_that_share_a_place_and_day_are_renamed(imported):
    text = (
        "Event ID,Town,Date,Deaths\nE7,Ash,2020-01-13,2\nE8,Ash,2020-01-14,2\nE9,Ash,2020-01-13,9"
    )
    subjects = [record.fields["subject"] for record in imported(text).records]
    assert subjects == ["Event ID E7, Ash", "Ash", "Event ID E9, Ash"]


def test_a_second_table_of_a_new_measure_is_taken(imported):
    result = imported("Country,Deaths\nPeru,9\nChile,7\nRegion,Cases\nAsia,80")
    assert told(result) == ["Peru|dead|9", "Chile|dead|7", "Asia|Cases|80"]


def test_one_stated_code_does_not_settle_another(imported):
    with pytest.raises(OpenQuestions, match="does 9999 stand for unknown"):
        imported("Event,Deaths\nFire,9999\nFlood,77", unknown=("77",))


def test_a_stated_measure_takes_every_cited_column(imported):
    text = "Year,Population Council (1990),Reed (1985)\n1900,40,50"
    assert len(imported(text, values={"measure": "population", "subject": "Vale"}).records) == 2


def test_one_list_s_numbered_battles_are_not_taken_for_another_s(saved):
    corpus = corpus_from("claims: [{subject: '7', measure: dead, value: 9, source: reed}]")
    path = saved("battle_id,Deaths\n7,40\n12,3")
    with pytest.raises(OpenQuestions) as asked:
        convert_file(path, corpus, Corrections())
    subjects = [
        convert_file(path, corpus, answer.filled("Vale"))[0][0].records[0].fields["subject"]
        for answer in asked.value.questions[0].answers
    ]
    assert subjects == ["7", "battle_id 7, Vale"]


def test_a_bare_total_does_not_hide_the_counts_beside_it(imported):
    with pytest.raises(OpenQuestions, match="numbers under 'Ague'"):
        imported("Town,Total,Ague\nAsh,900,700\nBirch,5,3", "deaths.csv")


def test_one_ally_s_dead_are_not_taken_for_the_whole_war_s(imported):
    with pytest.raises(OpenQuestions, match="Whose are the figures under 'Deaths'"):
        imported("War,SideA,SideB,Deaths\nSalt,Reds,Blues,40\nSalt,Reds,Greys,7\nTin,Reds,Golds,3")


def test_a_dozen_rows_are_enough_to_doubt_sizes_of_toll(imported):
    with pytest.raises(OpenQuestions, match="Under 'Fatality' there is only"):
        imported(rows("Town,Fatality", TOWNS[:12], [0, 6, -9, 2] * 3))


def test_a_month_whose_year_is_left_blank_is_not_thrown_away(imported):
    text = "Town,Year,Month,Deaths\nAsh,1911,April,4\nCole,,May,9\nDun,1911,June,2\nElm,,June,3"
    with pytest.raises(OpenQuestions, match="no date that can be read"):
        imported(text)


@pytest.mark.parametrize(
    ("text", "dates"),
    [
        ("Town,Year,Month,Deaths\nAsh,1911,April,4\nCole,,May,9", ["April 1911", "May 1911"]),
        ("Year,Town,Deaths\n1911,Ash,4\n,Elm,9\n1912,Ash,2\n,Elm,3", ["1911"] * 2 + ["1912"] * 2),
        ("Town,Year,Deaths\nAsh,1911,4\nElm,,9\nOak,1912,2\nFen,,3", ["1911", None, "1912", None]),
    ],
)
def test_a_year_that_heads_several_rows_dates_them_all(imported, text, dates):
    assert [record.fields.get("period") for record in imported(text).records] == dates


def test_a_negative_fraction_is_no_code(imported):
    result = imported("Town,Deaths,lpop\nAsh,-0.5,-0.53\nElm,40,1.2\nOak,9,0.3")
    assert [figure.kind for figure in result.figures[:2]] == ["unread", "exact"]


def test_a_year_in_a_file_s_name_is_not_thrown_away(imported):
    result = imported("Town,Deaths\nAsh,4", "towns_1911.csv")
    assert any("use --set period=1911" in problem.message for problem in result.problems)


def test_a_population_is_not_split_by_the_diseases_beside_it(imported):
    result = imported("State,Disease,Deaths,Population\nOhio,Ague,4,900000\nOhio,Pox,9,900000")
    assert told(result) == ["Ohio|Ague|dead|4", "Ohio|Population|900000", "Ohio|Pox|dead|9"]


def test_a_page_s_heading_is_the_title_of_the_table_below_it(imported):
    page = "<h2>Floods of 1911</h2><table><tr><th>Town<th>Deaths<tr><td>Ash<td>4</table>"
    assert told(imported(page, "page.html")) == ["Ash|dead|4|1911"]


def test_a_code_for_unknown_is_a_year_in_a_series_that_passes_through_it(imported):
    result = imported(rows("Town,Year,Deaths", "Ash", [-1000, -999, -998], [40, 90, 20]))
    assert told(result)[1] == "Ash|dead|90|999 BC"


def test_the_precision_of_a_date_is_no_subject(imported):
    result = imported("WarID,Date,Date_Prec,Deaths\n7,1911-03-14,Day,40\n9,1912-05-16,Day,20")
    assert told(result) == ["7|dead|40|1911-03-14", "9|dead|20|1912-05-16"]


def test_a_file_named_cumulative_holds_running_totals_unless_they_fall(imported):
    def first(tolls):
        text = rows("Town,Date,Total", "Ash", DAYS[:4], tolls)
        return told(imported(text, "cumulative_timeline_deaths.csv"))[0]

    assert first([4, 4, 9, 12]) == "Ash|dead|4|as of 2021-03-10"
    assert first([4, 2, 9, 3]) == "Ash|dead|4|2021-03-10"


def test_a_table_of_labels_is_no_rival_to_the_table_of_figures(imported):
    text = '{"labels": [{"town": "Stadt", "tanks": "Panzer", "deaths": "Tote"}],'
    text += '"days": [{"town": "Ash", "deaths": 4}]}'
    assert told(imported(text, "table.json")) == ["Ash|dead|4"]


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("a.md", "# Notes\n{}\n\n| Battle | Killed |\n|---|---|\n| Ash | 30 |"),
        ("a.html", "<h1>Notes</h1><p>{}<table><tr><th>Battle<th>Killed<tr><td>Ash<td>30</table>"),
    ],
)
def test_the_sentence_that_introduces_a_table_is_part_of_its_title(imported, name, page):
    def first(paragraph):
        return told(imported(page.format(paragraph), name))[0]

    assert (
        first("Confederate losses came last. Reed gives Union losses so:") == "Ash|Union|killed|30"
    )
    assert first("Union losses are discussed elsewhere.") == "Ash|killed|30"


def test_a_sentence_in_a_cell_does_not_introduce_the_next_table(imported):
    page = (
        "<table><tr><th>Battle<th>Killed<th>Note<tr><td>Ash<td>30<td><p>Union losses were:</table>"
    )
    page += "<table><tr><th>Battle<th>Killed<tr><td>Elm<td>31</table>"
    assert told(imported(page, "a.html")) == ["Ash|killed|30", "Elm|killed|31"]


def test_an_hour_is_no_subject(imported):
    text = rows("Date,Time,Deaths", sorted(DAYS[:7] * 2), ["8:00 a.m.", "5:00 p.m."] * 7, DAILY)
    with pytest.raises(OpenQuestions, match="what its figures are about"):
        imported(text)


def test_sexes_under_a_measure_are_its_parts_and_no_sides(imported):
    result = imported("Town,Deaths (Males),Deaths (Females)\nAsh,9,4")
    assert result.claims("part") == ["Ash||dead|9|Males", "Ash||dead|4|Females"]
    text = "Town,Age,Deaths (Males),Deaths (Females)\nAsh,Adults,9,4\nAsh,Infants,2,1"
    assert told(imported(text))[:2] == ["Ash|Adults, Males|dead|9", "Ash|Adults, Females|dead|4"]


def test_a_scale_of_units_is_no_unit(imported):
    text = "Town,Indicator,Units,Scale,Value\nAsh,Output,tons,Millions,2\nElm,Output,tons,Units,7"
    assert imported(text).claims("unit") == ["Ash||Output|2,000,000|tons", "Elm||Output|7|tons"]


def test_a_fiscal_year_is_not_taken_for_a_calendar_year_in_silence(imported):
    text = "Town,Deaths FY2018,Deaths FY2019\nAsh,4,5"
    assert any("fiscal year" in problem.message for problem in imported(text).problems)
    months = {"Deaths FY2018:period": "July 2017 to June 2018", "Deaths FY2019:period": "2019"}
    result = imported(text, values=months)
    assert told(result)[0] == "Ash|dead|4|July 2017 to June 2018"
    assert not any("fiscal year" in problem.message for problem in result.problems)


def test_a_column_of_fiscal_years_is_warned_of_with_a_flag_that_gives_their_months(imported):
    text = "Fiscal Year,Town,Deaths\n2024,Ash,4"
    assert any('--rename "2024=DATE to DATE"' in p.message for p in imported(text).problems)
    renamed = imported(text, rename={"2024": "October 2023 to September 2024"})
    assert told(renamed) == ["Ash|dead|4|October 2023 to September 2024"]


def test_undated_figures_in_a_file_named_for_a_span_are_warned_of(imported):
    result = imported("Town,Deaths\nAsh,4", "2006-2012.csv")
    assert any("--set period=2006-2012" in problem.message for problem in result.problems)


def test_undated_figures_in_a_file_named_for_a_day_may_be_totals_to_then(imported):
    (warning,) = imported("Town,Deaths\nAsh,4", "fever-2016-01-23.csv").problems
    assert "--set as_of=2016-01-23" in warning.message


@pytest.mark.parametrize(("cell", "credit"), [("Reed (1990)", ["Reed (1990)"]), ("Well", None)])
def test_a_source_of_something_is_credited_only_if_it_holds_citations(imported, cell, credit):
    (record,) = imported(f"Town,Deaths,record.source\nAsh,4,{cell}").records
    assert record.fields.get("credits") == credit


def test_the_codes_of_a_series_key_are_columns_and_its_flags_are_words(imported):
    text = (
        "freq,unit,sex,geo\\TIME_PERIOD\t2019 \t2020 \nA,NR,T,AT\t8858 \t8901 e\n"
        "A,THS,T,BE\t11 \t: c\nA,NR,F,AT\t: \t4522 bp\nA,P_MHAB,F,BE\t58 \t: "
    )
    assert told(imported(text, "tps.tsv", values={"measure": "dead"})) == [
        "AT|dead|8858|2019",
        "AT|dead|8901 (estimated)|2020",
        "BE|dead|11,000|2019",
        "AT|F|dead|4522 (break in series, provisional)|2020",
        "BE|F|dead (per million inhabitants)|58|2019",
    ]


def test_a_constant_that_a_program_named_is_warned_of(imported):
    text = rows(
        "Town,Date,Event Type,Deaths", ["Ash", "Elm"], DAYS[:2], "civilian_targeting", [4, 9]
    )
    assert any("'civilian_targeting' throughout" in p.message for p in imported(text).problems)


def test_columns_that_are_lined_up_with_spaces_are_refused_for_that(imported):
    text = "Canada, Deaths\tModified: 2017\n\n  Year     Age     Total\n  1921      0     24\n"
    with pytest.raises(CannotRun, match="lined up with spaces"):
        imported(text, "Deaths_5x1.txt")


def test_a_file_named_for_one_cause_warns_that_its_dead_are_only_some(imported):
    text = "State,Deaths\nOhio,4\nIowa,9"
    (warning,) = imported(text, "overdoses.csv").problems
    assert '--set "Deaths:part=overdoses"' in warning.message
    parted = imported(text, "overdoses.csv", values={"Deaths:part": "overdoses"})
    assert told(parted)[0] == "Ohio|overdoses|dead|4"
    assert not parted.problems
    assert not imported(text, "deaths.csv").problems


def test_a_rolling_average_beside_a_bare_count_is_left_out(imported):
    text = rows("Town,Date,count,case_count_7day_avg", "Ash", DAYS, DAILY, SO_FAR)
    assert told(imported(text, "cases.csv"))[:2] == [
        "Ash|cases|5|2021-03-10",
        "Ash|cases|9|2021-03-11",
    ]


def test_two_columns_of_measures_leave_the_header_s_as_it_is(imported):
    text = "Battle,Losses,A,B\nAsh,40,killed,killed\nElm,10,captured,captured"
    assert told(imported(text, use={"A": "measure", "B": "measure"}))[0] == "Ash|casualties|40"
