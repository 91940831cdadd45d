"""Figures that look like a toll, or like all of one, and are not; and the dates of counts."""

import pytest

from tests.prose.samples import drafts_of


def figures(text):
    return [draft for draft in drafts_of(text) if draft.value]


@pytest.mark.parametrize(
    "text",
    [
        "How many miners drowned?",
        "Did 300 people really die there?",
        "Nobody knows how many were killed.",
        "In the camps, perhaps two out of three died.",
        "One in five soldiers was killed.",
        "Some 3 of every 40 prisoners died.",
    ],
)
def test_a_question_or_a_proportion_is_no_count(text):
    assert [draft.value.text for draft in figures(text)] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("900 people killed out of an est. 80,000", ["killed", ""]),
        ("Some 900 died out of a total of 8,000.", ["dead", ""]),
        ("Only 9 of the 10 miners died.", ["dead", ""]),
        ("It killed 300 in 20 minutes.", ["killed"]),
        ("The fleet (TF 58) lost 300 men.", ["casualties"]),
        ("A wall has 900 names, including 300 soldiers.", [""]),
        ("300 killed?", ["killed"]),
    ],
)
def test_a_base_is_no_toll(text, expected):
    assert [draft.measure for draft in figures(text)] == expected


@pytest.mark.parametrize(
    ("text", "lows"),
    [
        ("The guard had 10 100-strong companies.", []),
        ("The 10 100-strong companies marched.", []),
        ("He raised ten 100-man companies.", []),
        ("He raised a 10 100-strong army.", [10_100]),
        ("The 12 500-strong army marched.", [12_500]),
        ("The troops were covered by the carriers (TF 58).", []),
        ("Losses in the air were 700 planes. Combat losses were 400, and 300 were accidents.", []),
        ("Of the 300 planes, 120 were lost. Another 150 were lost in May.", []),
        ("The number of planes lost, with those lost by the Army at Kos, was 1,400.", []),
        ("The number of dead in the planes was 140.", [140]),
        ("The number of aircraft crew killed was 140.", [140]),
        ("They lost 700 planes. Casualties were 400.", [400]),
        ("They lost 700 planes. Losses among the pilots were 400.", [400]),
        ("They lost 700 planes. In all 400 were killed.", [400]),
    ],
)
def test_units_and_lost_things_are_no_head_count(text, lows):
    assert [draft.value.low for draft in figures(text)] == lows


def test_colour_codes_are_no_part_of_a_name():
    text = "According to \x1b[31mMarsh\x1b[0m, 300 \x1b[1;32mDanes\x1b[0m died."
    (draft,) = figures(text)
    assert (text[slice(*draft.span)], draft.party, draft.credits) == ("300", "Danes", ("Marsh",))


@pytest.mark.parametrize(
    ("text", "low"),
    [
        ("Some 4 lacs died.", 400_000),
        ("In all 1 lakh 20 thousand people died.", 120_000),
        ("About 3 millions perished.", 3_000_000),
        ("About 1.5 mn people died.", 1_500_000),
        ("About 2 mil people died.", None),
        ("Then 300 mill workers died.", 300),
    ],
)
def test_a_scale_word_is_read_or_the_figure_is_unread(text, low):
    assert [draft.value.low for draft in figures(text)] == [low]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Either some 500 killed or 800 killed (Army estimate)\n60 captured",
            ["", "Army", ""],
        ),
        ("Marsh estimates that the town had some 500 killed\nOver 60 captured", ["Marsh", ""]),
        ("Some 500 died (Marsh gives 800 dead) and 60 were wounded.", ["", "Marsh", ""]),
    ],
)
def test_an_authority_stops_at_its_bracket_or_its_line(text, expected):
    assert ["".join(draft.credits) for draft in figures(text)] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It killed 90, including 60 men from Orl and 30 from the Weald.", ["", "Orl", "Weald"]),
        ("There were 90 deaths, in Orl (60) and New Weald (30).", ["", "Orl", "New Weald"]),
        ("In Orl, 90 people died.", ["Orl"]),
        ("In March, 90 people died.", [""]),
        ("There were 90 deaths from Ebola.", [""]),
    ],
)
def test_those_from_a_place_are_a_party(text, expected):
    assert [draft.party for draft in figures(text)] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("They had 70 killed, and 20 died of wounds.", ["killed", "died otherwise"]),
        ("There were 70 dead, and 20 died of typhus.", ["dead", "dead: deaths from typhus"]),
        ("Some 70 died of typhus.", ["dead"]),
        ("It killed 90 people, including 12 miners.", ["killed", "killed: miners"]),
        ("Some 40 sailors and 30 soldiers died.", ["dead: sailors", "dead: soldiers"]),
        ("Some 40 miners died.", ["dead"]),
        ("Some 40 women and children died.", ["dead"]),
        ("Fewer officers (12) were killed than men (90).", [": officers", "killed"]),
        ("Some 40 children died.", ["dead: children"]),
        ("Some 90 people died, of whom 12 drowned.", ["dead", ""]),
        ("Marsh says 40 miners died, and Stone says 30 workers died.", ["dead", "dead"]),
    ],
)
def test_a_part_is_not_the_whole(text, expected):
    said = [": ".join([d.measure, *dict(d.details).values()]) for d in figures(text)]
    assert said == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("On 3 May 1911, 146 workers died.", ["3 May 1911"]),
        ("Between 1811 and 1814 some 900 died and 40 fled.", ["between 1811 and 1814"] * 2),
        ("Some 900 people died of cholera in Orl in 1831–32.", ["1831–32"]),
        ("There were 300 deaths in 1901 and 400 in 1902.", ["1901", "1902"]),
        ("Some 300 were killed and 40 wounded in June 1901.", ["June 1901"] * 2),
        ("Some 300 died in 1901, and 40 died later.", ["1901", ""]),
        ("The death toll in 1901 was 300.", ["1901"]),
        ("By May 4, 1901, 300 had died.", ["as of May 4, 1901"]),
        ("The toll was 300 as of 4 May 1901.", ["as of 4 May 1901"]),
        ("The toll rose from 300 to 900 by June 1901.", ["", "as of June 1901"]),
        ("In 1990 Marsh estimated that 300 died in 1901.", ["1901 as of 1990"]),
        ("Officials said on 4 May 1901 that 300 had died.", ["as of 4 May 1901"]),
        ("In 1901 an estimated 300 died.", ["1901"]),
        ("In 1901 the town reported 300 deaths.", [""]),
        ("By 4 May, 300 had died.", [""]),
        ("In 1811 the blight came, and 900 died.", [""]),
        ("The war began in 1811, killing 900.", [""]),
        ("It killed 300 men born in 1880.", [""]),
        ("Some 300 died, according to a book published in 1990.", [""]),
    ],
)
def test_a_count_has_the_dates_that_its_sentence_gives_it(text, expected):
    dates = [f"{d.period} {d.as_of and 'as of'} {d.as_of}".strip() for d in figures(text)]
    assert dates == expected


@pytest.mark.parametrize(
    ("text", "others"),
    [
        ("Some 600 were killed out of a force of 9,000.", ["strength"]),
        ("Some 600 were killed out of a pre-war population of 9,000.", ["population"]),
        ("The plague killed 600 people in a town of 9,000.", []),
        ("There were 600 killed among the 9,000 who marched.", [""]),
    ],
)
def test_the_size_of_the_whole_is_not_given_the_tolls_measure(text, others):
    assert [draft.measure for draft in figures(text)] == ["killed", *others]


def test_a_bare_m_before_people_is_millions():
    (draft,) = figures("The famine killed 1.2m people.")
    assert (draft.measure, draft.value.low) == ("killed", 1_200_000)
    assert [draft.value.low for draft in figures("A 30m wave killed 200 people.")] == [200]


def test_a_party_with_no_verb_of_its_own_keeps_its_figure():
    drafts = figures("The Danes lost 2,300 killed and the Swedes 1,100.")
    assert [draft.party for draft in drafts] == ["Danes", "Swedes"]


def test_an_authority_ends_where_another_speaks():
    drafts = figures("According to Reed, 900 died; the army counted 450 dead.")
    assert [draft.credits for draft in drafts] == [("Reed",), ()]


def test_those_compared_do_not_take_the_measure_of_the_sentence_before():
    drafts = figures("Casualties were 500. More Danes (410) were captured than Swedes (220).")
    assert [draft.measure for draft in drafts] == ["casualties", "", "captured"]


def test_another_estimate_is_nobodys():
    (draft,) = drafts_of("Another estimate is that 4,000 people died.")
    assert not draft.credits


@pytest.mark.parametrize("vote", ["A motion was defeated 278–108.", "The house voted 108 to 278."])
def test_a_vote_is_no_count(vote):
    assert [draft.value.text for draft in figures(f"The army had 900 men. {vote}")] == ["900"]


@pytest.mark.parametrize(
    ("who", "party"),
    [("XXIV Corps", "XXIV Corps"), ("Red Army", "Red Army"), ("French Army", "French")],
)
def test_a_formation_is_named_in_full(who, party):
    assert [draft.party for draft in figures(f"That day the {who} lost 720 men.")] == [party]
