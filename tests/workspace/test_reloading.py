"""A load that builds on an earlier one gives what a fresh one gives, and does less."""

import json
import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from kg.assemble import claim_assembly
from kg.model.problems import has_errors
from kg.rdf import validation
from kg.rdf.claim_triples import ClaimWriter
from kg.rdf.shacl.screening import predicates_read
from kg.rdf.shacl.shapes import built_in_shapes
from kg.rdf.terms import term
from kg.reason import findings
from kg.reason.decisions import judged_claims
from kg.workspace import claim_files
from kg.workspace.loading import load
from kg.workspace.request import Request
from tests.support import render_page

FOLDER = Path("no-such-folder")
REQUEST = Request(FOLDER, cache=False)
PLACES = ["Ford", "Ridge", "Campaign", "War"]
SOURCES = ["Abel", "Baker", "Cole"]
IDS = ["a", "b", "c"]
# What each field may hold. None leaves it out, and the first choice is the usual one.
FIGURE = {
    "subject": [*PLACES, "FORD", "The Crossing", "Mill"],
    "party": ["North", "Guard", None],
    "measure": ["killed", "casualties", "wounded", "dead", "horses"],
    "value": ["100", "105", "about 110", "900", "2,000", "40 wounded", "a heap"],
    "source": [*SOURCES, "Dunn"],
    "period": [None, "1901", "May 1901"],
    "credits": [None, *SOURCES],
    "confidence": [None, "high", "0.2"],
    "excludes": [None, "The Crossing", "wounded"],
}
LINKED = FIGURE | {"id": IDS, "disputes": [None, *IDS], "supports": [None, *IDS]}
STATEMENT = {
    "subject": PLACES,
    "predicate": ["held by", "fought at"],
    "object": ["North", "Guard", "Ridge", "1901"],
    "source": SOURCES,
}
CAUSE = {
    "cause": ["rain", "Ford"],
    "effect": ["delay"],
    "direction": ["increases", "decreases"],
    "subject": [None, "Ford"],
    "source": SOURCES,
}
THING = {
    "id": ["ford", "ridge", "campaign", "guard"],
    "label": [None, "The Crossing", "Old Hill"],
    "aliases": [None, "The Crossing", "Mill"],
    "part_of": ["War", "Campaign", "North", None],
    "dates": [None, "1901"],
}
SOURCE = {
    "id": SOURCES,
    "label": [None, "The Returns"],
    "author": [None, "Ann Roe"],
    "reliability": [None, "low", "0.8"],
    "derived_from": [None, *SOURCES, "Archive"],
    "part_of": [None, "Archive"],
    "standing": [None, "primary"],
}
MEASURE = {
    "id": ["horses", "mules"],
    "label": [None, "mounts"],
    "within": ["casualties", None],
    "unit": [None, "tons"],
}
PREDICATE = {"id": ["held by", "fought at"], "single": ["yes", "no"], "takes": ["thing", "date"]}
THING_MERGE = {"name": ["Mill", "Ridge", "Guard"], "into": ["Ford", "Ridge", "North"]}
SOURCE_MERGE = {"name": ["Dunn", "Baker"], "into": ["Abel", "Cole"]}
MEASURE_MERGE = {"name": ["horses"], "into": ["wounded", "mules"]}
SETTINGS = {"tolerances": [{"about": "0.01"}, {"rounding": "0"}, None], "title": [None, "Wars"]}
# Each file's section, and the kinds of entry that it holds.
FILES = {
    "figures.csv": ("claims", [FIGURE]),
    "more/figures.csv": ("claims", [FIGURE]),
    "claims.yaml": ("claims", [LINKED, STATEMENT, CAUSE]),
    "things.yaml": ("things", [THING]),
    "sources.yaml": ("sources", [SOURCE]),
    "measures.yaml": ("measures", [MEASURE]),
    "predicates.yaml": ("predicates", [PREDICATE]),
    "merges.yaml": ("merges", [THING_MERGE, SOURCE_MERGE, MEASURE_MERGE]),
    "corpus.yaml": ("corpus", [SETTINGS]),
}
SECTIONS = {name: section for name, (section, _) in FILES.items()} | {"decided.yaml": "decisions"}
FAULTS = [{"confidence": "7"}, {"source": None}, {"value": "-5"}, {"period": "31 February 1901"}]


def drawn(chance, kind):
    return {
        name: choices[0] if chance.random() < 0.55 else chance.choice(choices)
        for name, choices in kind.items()
    }


def written(name, entries):
    if isinstance(entries, bytes):
        return entries
    if name.endswith(".csv"):
        rows = [FIGURE, *([f'"{entry.get(field) or ""}"' for field in FIGURE] for entry in entries)]
        return "\n".join(map(",".join, rows)).encode()
    stated = [json.dumps({k: v for k, v in entry.items() if v}) for entry in entries]
    if SECTIONS[name] == "corpus":
        return f"format: 1\ncorpus: {stated[-1] if stated else '{}'}".encode()
    return "\n- ".join([f"format: 1\n{SECTIONS[name]}:", *stated]).encode()


def loaded(files, earlier=None):
    overlay = {FOLDER / name: written(name, entries) for name, entries in files.items()}
    return load(REQUEST, earlier=earlier, overlay=overlay | {FOLDER / "none.yaml": None})


def decision_on(chance, snapshot):
    finding = chance.choice(snapshot.analysis.findings)
    return {
        "finding": finding.id,
        "ruling": "preferred",
        "prefer": chance.choice(finding.claims),
        "because": "It is the fuller count.",
        "judged": chance.choice([None, judged_claims(snapshot.corpus, finding)]),
    }


def edited(chance, files, snapshot):
    name = chance.choice([*FILES, "figures.csv", "things.yaml", "claims.yaml"])
    entries, kind = list(files.get(name, ())), chance.choice(FILES[name][1])
    at = chance.randrange(len(entries) + 1)
    edit = chance.choice(
        ["add", "change"] * 4 + ["remove", "repeat", "shuffle", "spoil", "decide", "file"]
    )
    if edit == "file":
        others = {other: held for other, held in files.items() if other != name}
        return chance.choice([others, files | {name: b'"never: [closed'}])
    if edit == "decide" and snapshot.analysis.findings:
        return files | {"decided.yaml": [decision_on(chance, snapshot)]}
    if edit == "add" or at == len(entries):
        entries.insert(at, drawn(chance, kind))
    elif edit == "remove":
        del entries[at]
    elif edit == "repeat":
        entries.insert(chance.randrange(len(entries)), entries[at])
    elif edit == "shuffle":
        chance.shuffle(entries)
    elif edit == "spoil":
        entries[at] = entries[at] | chance.choice(FAULTS)
    else:
        field = chance.choice(list(entries[at]))
        entries[at] = entries[at] | {field: chance.choice(kind.get(field, [None]))}
    return files | {name: entries}


def as_text(value):
    """Equality passes over places, and text does not."""
    return repr(value).split(", ")


def everything(snapshot):
    told = [snapshot.problems, as_text(snapshot.corpus)]
    if has_errors(snapshot.problems):
        return told
    analysis = snapshot.analysis
    return [*told, as_text(analysis.findings), as_text(analysis.questions), analysis.summaries]


@pytest.fixture(autouse=True, scope="module")
def screened():
    """pySHACL on every small corpus would take minutes; test_fast_route holds the two alike."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(validation, "WHOLE_UP_TO", 0)
        yield


# One seed is no simpler than another, so there is nothing to shrink.
@settings(max_examples=settings().max_examples // 8, phases=[Phase.generate])
@given(st.integers(0, 2**32))
def test_any_run_of_edits_gives_what_a_fresh_load_gives(seed):
    chance = random.Random(seed)
    sound = {
        "figures.csv": [drawn(chance, FIGURE) for _ in range(20)],
        "claims.yaml": [drawn(chance, LINKED) | {"id": own} for own in IDS],
        "things.yaml": [{"id": "ford", "part_of": "Campaign"}, {"id": "guard", "part_of": "North"}],
        "sources.yaml": [{"id": "Abel", "part_of": "Archive"}, {"id": "Baker"}],
    }
    snapshot = last_sound = loaded(sound)
    assert not has_errors(snapshot.problems)
    for _ in range(15):
        files = edited(chance, sound, last_sound)
        snapshot, fresh = loaded(files, snapshot), loaded(files)
        for kept, afresh in zip(everything(snapshot), everything(fresh), strict=True):
            assert kept == afresh
        # A save with an error is undone by the next, so that most states have findings.
        if not has_errors(snapshot.problems):
            sound, last_sound, last_fresh = files, snapshot, fresh
    assert render_page(last_sound.analysis) == render_page(last_fresh.analysis)


def row(subject, value, source="Abel"):
    return {"subject": subject, "measure": "killed", "value": value, "source": source}


ROWS = [row(place, "100", source) for place in [*PLACES, "Mill"] for source in SOURCES]
WAR = {
    "figures.csv": ROWS,
    "things.yaml": [
        {"id": "ford", "part_of": "Campaign"},
        {"id": "ridge", "part_of": "Campaign"},
        {"id": "campaign", "part_of": "War"},
    ],
}


DISPUTING = row("Mill", "7") | {"id": "b", "disputes": "a"}
PREFERRING = {"finding": "f-0", "ruling": "preferred", "prefer": "a", "because": "Fuller."}
HORSES = [row("Mill", "2m") | {"measure": "horses"}, row("Ford", "5") | {"measure": "mules"}]
HELD = [{"subject": "Mill", "predicate": "held by", "object": "1901", "source": "Abel"}]
# Each holds a file that stays as it is, and what another file holds before and after.
FAR_REACHING = {
    "a whole falls below its part": ({}, "more/figures.csv", [], [row("War", "5", "Dunn")]),
    "a disputed claim goes": (
        {},
        "claims.yaml",
        [row("Pass", "1") | {"id": "a"}, DISPUTING],
        [DISPUTING],
    ),
    "a preferred claim goes": (
        {"decided.yaml": [PREFERRING]},
        "claims.yaml",
        [row("Pass", "1") | {"id": "a"}],
        [],
    ),
    "a measure gains a unit": (
        {"claims.yaml": HORSES},
        "measures.yaml",
        [],
        [{"id": "horses", "unit": "m"}],
    ),
    "a measure gains an alias": (
        {"claims.yaml": HORSES},
        "measures.yaml",
        [],
        [{"id": "horses", "aliases": "mules"}],
    ),
    "a predicate takes a date": (
        {"claims.yaml": HELD},
        "predicates.yaml",
        [],
        [{"id": "held by", "takes": "date"}],
    ),
    "two subjects are merged": ({}, "merges.yaml", [], [{"name": "Mill", "into": "Ford"}]),
    "a merge is undone": ({}, "merges.yaml", [{"name": "Baker", "into": "Abel"}], []),
    "a source is renamed": ({}, "sources.yaml", [], [{"id": "Abel", "label": "The Returns"}]),
    "a source's container is rated": (
        {},
        "sources.yaml",
        [{"id": "Abel", "part_of": "Archive"}],
        [{"id": "Abel", "part_of": "Archive"}, {"id": "Archive", "reliability": "7"}],
    ),
}


@pytest.mark.parametrize("edit", FAR_REACHING)
def test_an_edit_reaches_claims_that_it_did_not_touch(edit):
    staying, name, before, after = FAR_REACHING[edit]
    first, files = loaded(WAR | staying | {name: before}), WAR | staying | {name: after}
    assert not has_errors(first.problems)
    assert everything(first) != everything(loaded(files)) == everything(loaded(files, first))


@pytest.fixture
def work_for(monkeypatch):
    """What is done again when WAR goes through some edits: the work of the last one."""
    done = Counter()

    def watch(module, name, what):
        real = getattr(module, name)

        def watched(*arguments):
            done.update((name, each) for each in what(*arguments))
            return real(*arguments)

        monkeypatch.setattr(module, name, watched)

    watch(claim_files, "read_claim_file", lambda file, *_: [file.name])
    watch(claim_assembly, "read_claim", lambda entry, *_: [entry.fields["subject"]])
    watch(ClaimWriter, "columns", lambda _, claims, *wanted: {claim.subject for claim in claims})
    watch(findings, "subject_findings", lambda kin, _: [kin.subject.corpus.claims[0].subject])

    def work_for(*edits):
        snapshot = None
        for edit in ({}, *edits):
            done.clear()
            snapshot = loaded(WAR | edit, snapshot)
            everything(snapshot)
        return {name: sorted(e for n, e in done.elements() if n == name) for name, _ in done}

    return work_for


def test_a_row_put_in_above_the_rest_reworks_its_subject_and_what_that_is_part_of(work_for):
    assert work_for({"figures.csv": [row("Ford", "900", "Dunn"), *ROWS]}) == {
        "read_claim_file": ["figures.csv"],
        "read_claim": ["Ford"],
        "columns": ["ford"],
        "subject_findings": ["campaign", "ford", "war"],
    }


def test_a_new_subject_from_a_new_source_reworks_no_other(work_for):
    assert work_for({"more/figures.csv": [row("Pass", "1", "Dunn")]}) == {
        "read_claim_file": ["figures.csv"],
        "read_claim": ["Pass"],
        "columns": ["pass"],
        "subject_findings": ["pass"],
    }


def test_a_declaration_reworks_only_the_subjects_that_name_it(work_for):
    work = work_for(
        {
            "things.yaml": [
                *WAR["things.yaml"],
                {"id": "mill", "label": "The Mill", "aliases": "Mill"},
            ]
        }
    )
    assert work["columns"] == work["subject_findings"] == ["mill"]


def test_mending_a_broken_file_reworks_no_subject(work_for):
    work = work_for({"figures.csv": b'"never closed'}, {})
    assert "columns" not in work
    assert "subject_findings" not in work


def test_a_users_shapes_see_every_claim_after_an_edit(tmp_path):
    (tmp_path / "shapes.ttl").write_text(
        "@prefix sh: <http://www.w3.org/ns/shacl#> ."
        "@prefix kg: <https://w3id.org/claimgraph/ns#> ."
        "[] a sh:PropertyShape ; sh:targetClass kg:Source ;"
        " sh:path [ sh:inversePath kg:source ] ; sh:maxCount 5 ."
    )
    request, table = replace(REQUEST, shapes=(tmp_path / "shapes.ttl",)), FOLDER / "figures.csv"
    before = load(request, overlay={table: written(table.name, ROWS)})
    longer = written(table.name, [*ROWS, row("Pass", "1")])
    assert not before.problems
    assert has_errors(load(request, earlier=before, overlay={table: longer}).problems)


def test_no_built_in_shape_reads_a_triple_that_is_gathered_from_many_claims():
    gathered = {term("kg:saidToAffect"), term("cito:citesAsAuthority")}
    assert gathered.isdisjoint(predicates_read(built_in_shapes()))


def test_a_file_that_states_its_own_encoding_wrongly_stays_refused():
    files = {"corpus.yaml": [{"encodings": {"corpus.yaml": "no-such-code"}}], "figures.csv": ROWS}
    first = loaded(files)
    assert has_errors(first.problems)
    assert loaded(files, first).problems == first.problems
