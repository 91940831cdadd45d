"""Whatever a page holds, it is read or refused with a reason, and no figure is made up."""

import copy
import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.assemble.corpus import assemble
from kg.extract.documents import Document
from kg.extract.wiki.field_reading import LONGEST_FIELD
from kg.extract.wiki.infobox_figures import infobox_values
from kg.extract.wikidata.items import SavedItems, read_items
from kg.formats.wikitext.nodes import MOST_CHARACTERS, MOST_UNCLOSED
from kg.model.problems import CannotRun
from tests.pages.entity_json import amount, item, statement, time
from tests.pages.infobox_cases import EMPTY, cases, reading, told

ARTICLES = [wikitext for _, wikitext, _ in cases()]
MARKUP = (
    *("{{", "}}", "[[", "]]", "[", "]", "|", "=", "'''", "''", "\n", "\n*", "\n;", "\n----\n"),
    *(
        "<br>",
        "<ref>",
        "</ref>",
        "<ref name=a/>",
        "<ref name=a>",
        "<!--",
        "-->",
        "<small>",
        "<sup>",
    ),
    *("{{ubl|", "{{efn|", "{{sfn|Ash|1990}}", "{{rp|4}}", "{{circa|", "{{formatnum:", "{{flag|"),
    *("{{flagicon|Italy}}", "{{cite book|", "{{sfnm|", "{{r|", "{{start date|", "&nbsp;", "&#0;"),
    *("(", ")", ":", ",", ".", ";", "–", "+", "~", "/", " ", "%", "（", "萬", "\ue000", "\ufffc"),
    *("7", "1,200", "1911", "0", "٣", "²", "unknown", "killed", "tanks", " and ", " to ", "of"),
    *("including", "claim", "Total", "million", "civilians", "http://example.org"),
)
pieces = st.lists(st.sampled_from(MARKUP), max_size=25).map("".join)


def box(field, name="casualties2"):
    return f"{{{{Infobox military conflict\n| casualties1 = 5 killed\n| {name} = {field}\n}}}}\n"


@st.composite
def spoiled_articles(draw):
    text = draw(st.sampled_from(ARTICLES))
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(pieces) + text[start + draw(st.integers(0, 12)) :]


fields = st.sampled_from(["casualties2", "strength1", "combatant1", "date", "partof", "conflict"])


@given(st.one_of(spoiled_articles(), st.builds(box, pieces, fields)))
def test_each_claim_of_any_wikitext_is_at_its_span(text):
    document = Document("avon.wiki", "", text)
    assert len(document.prose) == len(text)
    with suppress(CannotRun):
        claims = [record.fields for record in reading(text).records if record.section == "claims"]
        verified = infobox_values(document, EMPTY)
        for claim in claims:
            start, end = map(int, claim["span"].split("-"))
            assert verified[start, end] == claim["value"]
            assert {*re.findall("[1-9]", claim["value"])} <= {*text[start:end]}


@given(st.integers(1, 10**7), st.integers(1, 10**7), st.sampled_from(["{:,}", "{}"]), st.data())
def test_markup_changes_no_figure(killed, wounded, spelling, data):
    wrap = st.sampled_from(["{}", "'''{}'''", "{{{{nowrap|{}}}}}", "{{{{formatnum:{}}}}}"])
    first, second = (data.draw(wrap).format(spelling.format(n)) for n in (killed, wounded))
    lines = ("{}<br>{}", "{},<br />{}", "{{{{ubl|{}|{}}}}}", "\n* {}\n* {}", "{}<!-- 9 -->; {}")
    field = data.draw(st.sampled_from(lines)).format(f"{first} killed", f"{second}&nbsp;wounded")
    assert told(box(field))[1:] == [f"Side 2: {killed} killed", f"Side 2: {wounded} wounded"]


@pytest.mark.parametrize(
    ("rest", "said"),
    [
        ("a" * MOST_CHARACTERS, "over 2,097,152 characters"),
        ("<ref>" * (MOST_UNCLOSED + 1), "over 500 brackets or tags"),
        ("[http://example.org " * (MOST_UNCLOSED + 1), "over 500 brackets or tags"),
    ],
    ids=["long", "tags", "links"],
)
def test_wikitext_past_a_limit_is_refused(rest, said):
    with pytest.raises(CannotRun, match=said):
        reading(box("7") + rest)


@pytest.mark.parametrize(
    "field", ["4" * (LONGEST_FIELD + 1), "4, " * 301, "1 (" * 99 + ")" * 99], ids=len
)
def test_a_field_past_a_limit_is_reported(field):
    found = reading(box(field))
    assert [record.fields["value"] for record in found.records if "value" in record.fields] == ["5"]
    assert "a field may show" in found.problems[0].message


def test_notes_that_call_each_other_come_to_an_end():
    calls = "".join(f"{{{{efn|name=n{n}}}}}" for n in range(12))
    notes = "".join(f"{{{{efn|name=n{n}|{calls}}}}}" for n in range(12))
    assert told(box("7{{efn|name=n0}}") + notes)[1] == "Side 2: 7 casualties"


ITEM = item(
    statement("P1120", amount(410, lowerBound=300, upperBound=520), {"P248": "Q2", "P304": "12"}),
    statement(
        "P1082", amount(4), {"P854": "http://example.org"}, P585=time("+1911-05-01"), P518="Q3"
    ),
    statement("P1339", amount(9), {"P143": "Q328"}, rank="deprecated"),
    statement("P828", "Q4"),
    statement("P580", time("+1911-05-03")),
)
odd_values = st.sampled_from(
    [
        None,
        True,
        -1,
        1.5,
        10**30,
        "",
        "x",
        "+",
        "NaN",
        "+1e999999",
        "Q0",
        "+0000-00-00T",
        [],
        [[]],
        {},
    ]
)


@given(st.data())
def test_any_damage_to_an_item_is_read_or_named(data):
    whole = {"entities": {"Q900": copy.deepcopy(ITEM)}}
    holder, key = data.draw(st.sampled_from(list(_places(whole))))
    if data.draw(st.booleans()):
        holder[key] = data.draw(odd_values)
    else:
        del holder[key]
    with suppress(CannotRun):
        found = read_items(SavedItems(whole=whole, name="q.json", shown_as="q.json"), EMPTY)
        corpus, _ = assemble(found.records)
        tolls = [c.value for c in corpus.claims if c.kind == "figure" and c.measure == "dead"]
        assert len(tolls) <= 1
        assert all(toll.kind == "unread" or toll.text[0].isdigit() for toll in tolls)


amounts = st.decimals(0, 10**12, places=2) | st.integers(0, 10**15)
ranks = st.sampled_from(["preferred", "normal", "deprecated"])


@given(st.lists(st.tuples(amounts, st.integers(0, 999), ranks), min_size=1, max_size=4))
def test_each_quantity_of_any_item_keeps_its_number_and_bounds(stated):
    areas = [
        statement(
            "P2046",
            amount(low + margin, lowerBound=low, upperBound=low + 2 * margin),
            rank=rank,
        )
        for low, margin, rank in stated
    ]
    whole = {"entities": {"Q900": item(statement("P580", time("+1911-05-03")), *areas)}}
    found = read_items(SavedItems(whole=whole, name="q.json", shown_as="q.json"), EMPTY)
    figures = [c.value for c in assemble(found.records)[0].claims if c.kind == "figure"]
    assert {(figure.low, figure.high) for figure in figures} == {
        (low, low + 2 * margin) for low, margin, rank in stated if rank != "deprecated"
    }


def _places(node):
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from _places(node[key])
