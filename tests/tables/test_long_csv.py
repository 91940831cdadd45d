import pytest

from kg.assemble.corpus import assemble
from kg.formats.tables import grid
from kg.model import limits
from tests.tables.helpers import faults, fields

HEADER = "subject,measure,value,source\n"
CLEAN = HEADER + 'Mérida fire,dead,"1,200,000",Inquiry\nFlood,wounded,40,Gazette\n'
CLAIMS = [
    {"subject": "Mérida fire", "measure": "dead", "value": "1,200,000", "source": "Inquiry"},
    {"subject": "Flood", "measure": "wounded", "value": "40", "source": "Gazette"},
]


def parted_by(separator):
    rows = [CLAIMS[0], *(claim.values() for claim in CLAIMS)]
    return "".join(separator.join(row) + "\n" for row in rows)


SAVED_FORMS = {
    "clean": CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "bom": CLEAN.encode("utf-8-sig"),
    "windows": CLEAN.encode("cp1252"),
    "semicolons": parted_by(";"),
    "spaced": parted_by(" ; "),
    "unicode text": parted_by("\t").encode("utf-16"),
    "separator hint": "sep=|\n" + parted_by("|"),
    "title": "Deaths, by event\n\n# exported today, at noon, by hand\n" + CLEAN,
    "headers": CLEAN.replace(HEADER, " Subject ,MEASURE,Value:, Source*\n"),
    "blank rows": CLEAN.replace("Flood", "\n,,,\n  \nFlood") + ",,,\n",
    "trailing separators": CLEAN.replace("\n", ",\n"),
    "header repeated": CLEAN.replace("Flood", HEADER + "Flood"),
    "space after a quote": CLEAN.replace('",', '" ,'),
    "empty value": CLEAN + "Storm,dead,,Gazette\n",
}


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_every_saved_form_gives_the_same_claims(read, form):
    reading = read(SAVED_FORMS[form])
    assert fields(reading) == CLAIMS
    assert [problem.rule for problem in reading.problems] == ["encoding"] * (form == "windows")


def test_lines_count_those_inside_cells(read):
    reading = read('Title\r\n\r\nsubject,measure,value,note\r\nA,dead,1,"x\r\ny"\r\nB,dead,2,\r\n')
    assert [record.place.line for record in reading.records] == [4, 6]
    assert reading.records[0].fields["note"] == "x\ny"


@pytest.mark.parametrize(
    ("text", "fault", "says"),
    [
        (
            "subject,measure,value,colour\nA,dead,1,red\n",
            ("warning", "unknown-column", 1),
            "colour",
        ),
        ("subject,measure,value,sorce\nA,dead,1,x\n", ("error", "unknown-column", 1), "'source'"),
        ("subject,measure,valeu\nA,dead,1\n", ("error", "unknown-column", 1), "'value'"),
        ("subject,measure,value,Value\nA,dead,1,2\n", ("error", "repeated-column", 1), "Column D"),
        ("subject,measure,value,\nA,dead,1,x\n", ("warning", "unknown-column", 2), "no header"),
        (HEADER + "A,dead,1,200,Inquiry\n", ("error", "too-many-cells", 2), '"1,200"'),
        (HEADER + "A,dead,1,200,\n", ("error", "too-many-cells", 2), '"1,200"'),
        (HEADER + "A,dead,1,200\n", ("warning", "split-figure", 2), '"1,200"'),
        (HEADER + "A,dead,1,x\nB;dead;2;y\n", ("warning", "row-not-read", 3), "only 1 cell"),
        ("A,dead,1,x\n" + HEADER, ("warning", "row-not-read", 1), "above the header"),
        (HEADER + 'A,dead,1,x\n"B,dead,2,y\nC,dead,3,z\n', ("error", "bad-quoting", 3), "quot"),
        ("Battle,Killed,Wounded\nA,1,2\n", ("error", "not-a-long-table", 1), "kg import"),
        (",,\n", ("warning", "empty-file", 1), "no cells"),
        ("record,id\nsauces,a\n", ("error", "unknown-section", 2), "sources"),
        ('measure,value,credits\ndead,1,"[""a"""\n', ("error", "bad-json", 2), "credits"),
        (HEADER + "#REF!,dead,1,x\n", ("error", "error-cell", 2), "subject"),
        (HEADER + "A,dead,1," + "x" * 200_000, ("error", "limit", 2), "longer"),
    ],
    ids=lambda given: given[1] if isinstance(given, tuple) else "",
)
def test_a_fault_is_reported_at_its_line(read, text, fault, says):
    reading = read(text)
    assert faults(reading) == [fault]
    assert says in reading.problems[0].message


@pytest.mark.parametrize(
    "spoiled", ["12-Aug", "Oct-50", "12. Aug", "08. Dez", "8/12/2024", "2024-08-12", "02:01"]
)
def test_a_range_that_became_a_date_is_never_a_number(read, spoiled):
    reading = read(f"{HEADER}A,dead,{spoiled},x\n")
    assert faults(reading) == [("warning", "figure-became-date", 2)]
    assert assemble(reading.records)[0].claims[0].value.kind == "unread"


def lows(reading):
    return [claim.value.low for claim in assemble(reading.records)[0].claims]


def semicolons(*values):
    return "subject;measure;value\n" + "".join(f"A;cargo;{value}\n" for value in values)


def test_decimal_commas_settle_a_semicolon_file(read):
    reading = read(semicolons("12,5", "2.000", "1.234,5"))
    assert (lows(reading), reading.problems) == ([12.5, 2000, 1234.5], [])


def test_a_lone_point_settles_nothing(read):
    assert lows(read(semicolons("2.000", "7"))) == [None, 7]
    assert lows(read(semicolons("2.000", "12,5", "3.25")))[0] is None


def test_three_digits_after_a_comma_are_ambiguous_beside_decimal_commas(read):
    reading = read(semicolons("12,5", "1,200"))
    assert faults(reading) == [("error", "ambiguous-number", 3)]
    assert "1200 or 1.2" in reading.problems[0].message


def test_thousands_in_a_semicolon_file_are_read_with_one_warning(read):
    reading = read(semicolons("1,200", "3,400"))
    assert (lows(reading), faults(reading)) == ([1200, 3400], [("warning", "ambiguous-number", 2)])


def test_a_stated_convention_wins(read):
    reading = read("subject;measure;value;numbers\nA;cargo;12,5;\nA;cargo;1,200;1,000.5\n")
    assert (lows(reading), reading.problems) == ([12.5, 1200], [])


def test_a_confidence_is_evidence_of_decimal_commas(read):
    assert lows(read("measure;value;confidence\ndead;2.000;0,7\n")) == [2000]


def test_a_table_carries_other_sections_and_lists(read):
    reading = read(
        "record,id,aliases,measure,value,credits\n"
        "source,inq,Inquiry; The Report\n"
        ',,,dead,5,"[{""source"": ""inq"", ""locator"": 14}]"\n'
    )
    assert [record.section for record in reading.records] == ["sources", "claims"]
    assert fields(reading)[0]["aliases"] == ["Inquiry", "The Report"]
    assert fields(reading)[1]["credits"] == [{"source": "inq", "locator": "14"}]


@pytest.mark.parametrize(("module", "limit"), [(limits, "FILE_BYTES"), (grid, "TABLE_CELLS")])
def test_a_file_past_a_limit_is_refused(read, monkeypatch, module, limit):
    assert getattr(module, limit) == getattr(limits, limit)
    monkeypatch.setattr(module, limit, 8)
    assert faults(read(CLEAN)) == [("error", "limit", 1)]


def test_a_source_named_by_a_number_splits_no_figure_of_an_imported_row(read):
    header = "subject,measure,value,source,from_file,from_row\n"
    assert faults(read(header + "A,dead,1,538,a.csv,2\n")) == []
    assert faults(read(header + "A,dead,1,200,Inquiry,a.csv\n"))[0][1] == "split-figure"
