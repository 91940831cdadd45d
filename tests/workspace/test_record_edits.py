"""An edit makes the change that was asked for, and leaves every other byte."""

import codecs
import csv
import io
import json

import pytest
import yaml
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from kg.model.escaping import spreadsheet_text
from kg.model.problems import CannotRun, InvalidData, Place
from kg.model.records import Record
from kg.workspace.claim_files import read_claim_files
from kg.workspace.proposal import Addition, Change, Removal
from kg.workspace.record_edits import edited


def edit(file, data, *steps):
    """A step is a position to remove, (position, fields) to change, or (section, fields) to add."""
    file.write_bytes(data.encode() if isinstance(data, str) else data)
    held = read_claim_files(file)[file]
    edits = []
    for step in steps:
        if isinstance(step, int):
            edits.append(Removal(file, held.digest, step))
        elif isinstance(step[0], int):
            edits.append(Change(file, held.digest, *step))
        else:
            edits.append(Addition(file, held.digest, Record(*step, Place())))
    after = edited(file, held, edits)[0].after
    return after.decode() if isinstance(data, str) else after


NEW = ("claims", {"value": "9,000"})
YAML_CASES = [
    ("claims:\n- value: 1  # why\n", (0, {"value": "2"}), "claims:\n- value: 2  # why\n"),
    ("claims:\n- value: '1'", (0, {"value": "it's"}), "claims:\n- value: 'it''s'"),
    ("claims: [{value: 1}]", (0, {"value": "1,200"}), "claims: [{value: '1,200'}]"),
    ("claims:\n- value: 1", (0, {"value": ">5"}), "claims:\n- value: '>5'"),
    ("claims:\n- party: # x\n", (0, {"party": "A"}), "claims:\n- party: A # x\n"),
    ("claims:\r\n- value: 1\r\n", (0, {"note": "n"}), "claims:\r\n- value: 1\r\n  note: n\r\n"),
    ("claims:\n- note: a\n  value: 1\n", (0, {"note": ""}), "claims:\n- value: 1\n"),
    (
        "claims:\n- note: a\n  # c\n  value: 1\n",
        (0, {"note": ""}),
        "claims:\n-\n  # c\n  value: 1\n",
    ),
    ("claims:\n- {value: 1, note: a}\n", (0, {"note": ""}), "claims:\n- {value: 1}\n"),
    (
        "claims:\n- note: | # c\n    a\n\n# d\n",
        (0, {"note": "b"}),
        "claims:\n- note: b # c\n\n# d\n",
    ),
    (
        "things:\n- aliases:\n  - a # first\n  - b\n  id: x\n",
        (0, {"aliases": ["a", "c"]}),
        "things:\n- aliases:\n  - a # first\n  - c\n  id: x\n",
    ),
    (
        "defaults: {party: A}\nclaims:\n- value: 1\n- value: 2\n",
        (0, {"party": "B"}),
        "defaults: {party: A}\nclaims:\n- value: 1\n  party: B\n- value: 2\n",
    ),
    (
        "defaults: {party: A}\nclaims:\n- {value: 1, party: B}\n",
        (0, {"party": ""}),
        'defaults: {party: A}\nclaims:\n- {value: 1, party: ""}\n',
    ),
    (
        "defaults: {party: A}\nclaims:\n",
        NEW,
        'defaults: {party: A}\nclaims:\n  - value: 9,000\n    party: ""\n',
    ),
    (
        "claims:\n- &a {value: 1}\n- {<<: *a, value: 2}\n",
        (0, {"value": "3"}),
        "claims:\n- &a {value: 3}\n- {<<: *a, value: 2}\n",
    ),
    (
        "claims:\n- &a {value: 1}\n- *a\n",
        (1, {"value": "3"}),
        "claims:\n- &a {value: 1}\n- {<<: *a , value: 3}\n",
    ),
    ("claims:\n# a\n- value: 1 # b\n# c\n- value: 2\n", 0, "claims:\n# a\n# c\n- value: 2\n"),
    ("claims: [{value: 1}, {value: 2}]", 1, "claims: [{value: 1}]"),
    ("format: 1\nclaims:\n  value: 1\n", 0, "format: 1\n"),
    ("claims:\n- {value: 1}\n# end\n", NEW, "claims:\n- {value: 1}\n- {value: '9,000'}\n# end\n"),
    (
        "claims:\n- value: 1\n\n- value: 2\n",
        NEW,
        "claims:\n- value: 1\n\n- value: 2\n\n- value: 9,000\n",
    ),
    ("claims: []\n", NEW, "claims: [{value: '9,000'}]\n"),
    ("format: 1\n", NEW, "format: 1\nclaims:\n  - value: 9,000\n"),
    ("# to do\n", NEW, "# to do\nclaims:\n  - value: 9,000\n"),
    ("claims: {value: 1}\n", NEW, "claims: {value: 1}\n---\nclaims:\n  - value: 9,000\n"),
    (
        "claims:\n- value: é\n".encode("cp1252"),
        (0, {"party": "Łódź", "note": "ü"}),
        'claims:\n- value: é\n  party: "\\u0141\\xF3d\\u017A"\n  note: ü\n'.encode("cp1252"),
    ),
]
HEAD = "measure,value\n"
CSV_CASES = [
    (HEAD + "dead, 1 \ndead,2", (0, {"value": "1,200"}), HEAD + 'dead, "1,200" \ndead,2'),
    (HEAD + 'dead,"1"\n', (0, {"value": "2"}), HEAD + 'dead,"2"\n'),
    (HEAD + "a,1\nb,2\n", (1, {"note": "=1"}), "measure,value,note\na,1\nb,2,'=1\n"),
    (HEAD + '"a\nb",1\n\nc,2\n', 0, HEAD + "\nc,2\n"),
    (HEAD + "a,1\n# notes\n", NEW, HEAD + 'a,1\n,"9,000"\n# notes\n'),
    (HEAD + "a,1", ("things", {"id": "x"}), "measure,value,id,record\na,1\n,,x,things"),
    ("sep=;\nmeasure;value\na;1,5\n", (0, {"value": "2"}), "sep=;\nmeasure;value\na;2\n"),
]


@pytest.mark.parametrize(("before", "step", "after"), YAML_CASES)
def test_yaml_is_edited_in_its_own_style(tmp_path, before, step, after):
    assert edit(tmp_path / "a.yaml", before, step) == after


@pytest.mark.parametrize(("before", "step", "after"), CSV_CASES)
def test_a_table_is_edited_in_its_own_style(tmp_path, before, step, after):
    assert edit(tmp_path / "a.csv", before, step) == after


@pytest.mark.parametrize(
    ("name", "before", "step", "reason"),
    [
        ("a.yaml", "claims:\n- value: &v 1\n- value: *v\n", (0, {"value": "2"}), "anchor.*line 3"),
        ("a.yaml", "claims:\n- &a {value: 1}\n- <<: *a\n", 0, r"\*a"),
        ("a.yaml", "claims:\n- value: 1\n", (0, {"valu": "2"}), "Did you mean 'value'"),
        ("a.csv", (HEAD + "é,1\n").encode("cp1252"), (0, {"measure": "Ł"}), "no 'Ł'.*UTF-8"),
        ("a.csv", "measure;value\na;1,5\nb;1.200\n", 0, "writes numbers.*line 3"),
        ("a.csv", HEAD + "a,1\n", (0, {"value": ""}), "would not read back"),
        (
            "a.csv",
            "note,measure,value\n# 1,dead,4\n",
            ("claims", {"measure": "dead", "value": "7", "party": "Reds"}),
            "would not read back",
        ),
    ],
)
def test_an_edit_that_would_do_more_or_less_is_refused(tmp_path, name, before, step, reason):
    with pytest.raises((CannotRun, InvalidData), match=reason):
        edit(tmp_path / name, before, step)


def test_a_workbook_is_refused_with_the_cell_to_change(tmp_path):
    workbook, saved = Workbook(), io.BytesIO()
    workbook.active.title = "Losses"
    for row in (["Title"], ["measure", "value"], ["dead", 4], ["dead", 5]):
        workbook.active.append(row)
    workbook.save(saved)
    with pytest.raises(CannotRun, match="set cell B4 of 'Losses' to '6' and delete row 3"):
        edit(tmp_path / "a.xlsx", saved.getvalue(), (1, {"value": "6"}), 0)


NAMES = ("subject", "party", "note", "quote")
TEXT = (
    st.text("ab1 ,;:#'\"-[]{}&*>|=\\é😀Ł\n\t", min_size=1, max_size=8).map(str.strip).filter(bool)
)
FIELDS = st.dictionaries(st.sampled_from(NAMES), TEXT, max_size=3)
LISTS = st.lists(st.sampled_from(["a", "b c", "d, e"]), max_size=3, unique=True)
SAVED = st.tuples(
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(
        [("utf-8", b""), ("utf-8", codecs.BOM_UTF8), ("utf-16-be", codecs.BOM_UTF16_BE)]
    ),
    st.booleans(),
)


@st.composite
def claims_and_steps(draw):
    """Claims, steps to take, and the claims that should result."""
    claims = [
        {"measure": "dead", **draw(FIELDS), "includes": draw(LISTS), "value": str(number)}
        for number in range(draw(st.integers(1, 4)))
    ]
    claims = [dict(draw(st.permutations(list(stated(claim).items())))) for claim in claims]
    steps, expected = [], []
    for position, claim in enumerate(claims):
        action = draw(st.sampled_from(["keep", "change", "remove"]))
        fields = {}
        if action == "change":
            fields = draw(FIELDS) | dict.fromkeys(draw(st.lists(st.sampled_from(NAMES))), "")
            fields |= draw(st.fixed_dictionaries({}, optional={"includes": LISTS}))
        steps += {"keep": [], "change": [(position, fields)], "remove": [position]}[action]
        expected += [] if action == "remove" else [stated(claim | fields)]
    added = [{"measure": "dead", "value": "7", **f} for f in draw(st.lists(FIELDS, max_size=2))]
    steps += [("claims", fields) for fields in added]
    return claims, steps or [(0, {})], expected + added


def stated(fields):
    return {name: value for name, value in fields.items() if value}


def check_edit(file, pieces, saved, steps, expected):
    """`pieces` are (position or None, text). Those of no edited record must survive, in order."""
    line_end, (encoding, mark), has_last_line_end = saved
    text = "".join(piece for _, piece in pieces).replace("\n", line_end)
    text = text if has_last_line_end else text.removesuffix(line_end)
    after = edit(file, mark + text.encode(encoding), *steps)
    file.write_bytes(after)
    assert [stated(r.fields) for r in read_claim_files(file)[file].records] == expected
    assert after.startswith(mark)
    rest = after[len(mark) :].decode(encoding)
    touched = {step if isinstance(step, int) else step[0] for step in steps}
    for position, piece in pieces:
        if position not in touched:
            _, found, rest = rest.partition(piece.rstrip("\n").replace("\n", line_end))
            assert found, piece


def yaml_entry(claim, style):
    if style == "json":
        return f"- {json.dumps(claim, ensure_ascii=False)}  # beside\n"
    if style == "spread":
        pairs = (f"    {n}: {json.dumps(v, ensure_ascii=False)}, # c\n" for n, v in claim.items())
        return "- {\n" + "".join(pairs) + "  }\n"
    quote = {"block": None, "flow": None, "literal": "|", "quoted": '"'}[style]
    flow = style == "flow"
    entry = yaml.dump(claim, sort_keys=False, allow_unicode=True, default_flow_style=flow, width=30)
    if quote:
        pairs = (
            (n, yaml.dump(v, default_style=quote, allow_unicode=True)) for n, v in claim.items()
        )
        entry = "".join(f"{n}:{chr(10) if n == 'includes' else ' '}{v}" for n, v in pairs)
    return "- " + "  ".join(entry.splitlines(keepends=True))


@settings(max_examples=settings().max_examples * 3)
@given(claims_and_steps(), SAVED, st.data())
def test_any_edit_of_yaml_is_exact(tmp_path, case, saved, data):
    claims, steps, expected = case
    styles = st.sampled_from(["block", "flow", "json", "spread", "literal", "quoted"])
    pieces = [(None, "# Zażółć 😀\nformat: 1\nclaims:\n")]
    if data.draw(st.integers(0, 4)) == 0:
        pieces.append((None, "  [\n"))
        for position, claim in enumerate(claims):
            comma = "," if position < len(claims) - 1 else ""
            pieces += [
                (None, f"  # above {position}\n"),
                (position, f"  {json.dumps(claim, ensure_ascii=False)}"),
            ]
            pieces.append((steps[0] if isinstance(steps[0], int) else steps[0][0], comma + "\n"))
        pieces.append((None, "  ]\n"))
    else:
        for position, claim in enumerate(claims):
            above = data.draw(st.sampled_from(["# a - b\n", "\n# c\n", "---\nclaims:\n"]))
            pieces += [(None, above), (position, yaml_entry(claim, data.draw(styles)))]
    pieces += data.draw(st.sampled_from([[], [(None, "# the end\n")]]))
    check_edit(tmp_path / "a.yaml", pieces, saved, steps, expected)


@given(claims_and_steps(), SAVED, st.sampled_from(",;\t"), st.booleans())
def test_any_edit_of_a_table_is_exact(tmp_path, case, saved, delimiter, quote_all):
    claims, steps, expected = case
    columns = list(dict.fromkeys(name for claim in claims for name in claim))
    # Short of a new column, such a row would read as a comment, and so the edit is refused.
    assume(not any(str(claim.get(columns[0], "")).startswith("# ") for claim in claims))

    def row(cells):
        line, quoting = io.StringIO(), csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL
        csv.writer(line, delimiter=delimiter, quoting=quoting, lineterminator="\n").writerow(cells)
        return line.getvalue()

    def cell(value):
        return "; ".join(value) if isinstance(value, list) else spreadsheet_text(value)

    pieces = [(None, "Losses in Łódź\n"), (None, row(columns))]
    pieces += [(i, row(cell(c.get(n, "")) for n in columns)) for i, c in enumerate(claims)]
    check_edit(tmp_path / "a.csv", pieces, saved, steps, expected)
