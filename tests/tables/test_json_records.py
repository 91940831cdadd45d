import json

import pytest

from kg.formats.input_kinds import input_kind
from kg.formats.tables.grid import UnreadableTable
from kg.formats.tables.json_records import read_json_records

PLAIN = [["town", "dead"], ["Avon", "12"], ["Brill", "7"]]
KEYED = [["key", "dead"], ["Avon", "12"], ["Brill", "7"]]
RECORDS = [{"town": "Avon", "dead": 12}, {"town": "Brill", "dead": 7}]


def grid_of(value):
    (grid,) = read_json_records(value if isinstance(value, str) else json.dumps(value), "t.json")
    return grid


def cells(value):
    return [row.cells for row in grid_of(value).rows]


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (RECORDS, PLAIN),
        ("\n".join(map(json.dumps, RECORDS)), PLAIN),
        ({"count": 2, "result": {"records": RECORDS}}, PLAIN),
        ([{"page": 1}, RECORDS], PLAIN),
        ([["town", "dead"], ["Avon", 12], ["Brill", 7]], PLAIN),
        ({"town": ["Avon", "Brill"], "dead": [12, 7]}, PLAIN),
        ({"by": "Reed", "town": ["Avon", "Brill"], "dead": [12, 7], "read": ["Log"]}, PLAIN),
        ({"columns": ["town", "dead"], "data": [["Avon", 12], ["Brill", 7]]}, PLAIN),
        ({"columns": ["dead"], "index": ["Avon", "Brill"], "data": [[12], [7]]}, KEYED),
        ({"Avon": {"dead": 12}, "Brill": {"dead": 7}}, KEYED),
        ({"Avon": [{"dead": 12}], "Brill": [{"dead": 7}]}, KEYED),
    ],
)
def test_each_common_layout_gives_the_same_table(value, expected):
    assert cells(value) == expected


def test_nested_objects_and_late_keys_are_columns():
    records = [{"toll": {"dead": 1}, "sure": True}, {"toll": {"hurt": 2}, "by": ["A", "B"]}]
    assert cells(records) == [
        ["toll.dead", "sure", "toll.hurt", "by"],
        ["1", "yes"],
        ["", "", "2", "A; B"],
    ]


def test_numbers_are_as_written():
    text = '[{"a": 1.10, "b": 1.2e6, "c": 12345678901234567890, "d": NaN, "e": 1e999999}]'
    assert cells(text)[1] == ["1.10", "1200000", "12345678901234567890", "1e999999"]
    assert grid_of(text).rows[1].kind(0) == "number"


def test_a_list_within_a_record_gives_rows_that_share_its_cells():
    grid = grid_of([{"town": "Avon", "years": [{"dead": 1}, {"dead": 2}], "maps": [{"a": 1}]}])
    assert [row.cells for row in grid.rows] == [
        ["town", "years.dead"],
        ["Avon", "1"],
        ["Avon", "2"],
    ]
    assert grid.rows[2].origin(0) == (1, 0)
    assert "'maps'" in grid.problems[0].message


def test_text_beside_the_records_is_their_caption():
    grid = grid_of({"unit": "thousands", "data": RECORDS})
    assert (grid.name, grid.caption) == ("data", "unit: thousands")


def test_a_lone_text_in_a_list_is_a_caption_too():
    grid = grid_of({"unit": ["thousands"], "town": ["Avon", "Brill"], "dead": [12, 7]})
    assert (grid.caption, grid.problems) == ("unit: thousands", [])


@pytest.mark.parametrize(
    "short", [{"town": ["Ash", "Elm"]}, {"year": [1990, 1991]}, {"year": [1990]}]
)
def test_columns_of_unequal_length_are_an_error(short):
    columns = {"town": ["Ash", "Elm", "Yew"], "year": [1990, 1991, 1992], "dead": [4, 9, 2]}
    (problem,) = grid_of(columns | short).problems
    ((name, cells),) = short.items()
    assert (problem.level, problem.rule) == ("error", "unequal-lists")
    assert f"{name!r} has {len(cells)}" in problem.message


@pytest.mark.parametrize(
    ("text", "said", "line"),
    [
        ('[{"a": 1},\n{"a": ', "breaks here", 2),
        ('[{"dead": 1, "dead": 2}]', "'dead' two values", 1),
        ("[" * 100_000, "nested", 1),
        ("[" + '{"a":' * 30 + "1" + "}" * 30 + "]", "nested more than", 1),
    ],
    ids=["cut", "repeated key", "deep lists", "deep objects"],
)
def test_bad_json_is_refused(text, said, line):
    with pytest.raises(UnreadableTable, match=said) as raised:
        read_json_records(text, "t.json")
    assert raised.value.line == line


@pytest.mark.parametrize(
    ("value", "kind"),
    [
        (RECORDS, "table"),
        ([{"id": 1, "type": "flood", "title": "Avon", "deaths": 12}], "table"),
        ({"title": "Floods", "data": RECORDS}, "table"),
        ({"items": RECORDS}, "table"),
        ([{"id": 1, "type": "book", "title": "Floods", "volume": 2}], "bibliography"),
        ({"title": "Floods", "author": [{"family": "Ash"}], "score": 3}, "bibliography"),
        ({"entities": {"Q1": {"id": "Q1", "claims": {}}}}, "wikidata"),
        ({"type": "item", "id": "Q1", "claims": {}}, "wikidata"),
    ],
)
def test_kinds_of_json_are_told_apart(tmp_path, value, kind):
    (tmp_path / "a.json").write_text(json.dumps(value))
    assert input_kind(tmp_path / "a.json") == kind
