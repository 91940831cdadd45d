import os
import pickle
import subprocess
from pathlib import Path

import pytest

from benchmarks import corpora
from kg.workspace.cache import _checksum, keep, recall
from kg.workspace.loading import read_corpus

COMMANDS = [
    ("conflicts", "--all", "--format", "json"),
    ("conflicts", "Okinawa"),
    ("show", "Okinawa", "--format", "json"),
    ("why", "--format", "json"),
    ("sources", "--format", "json"),
    ("conflicts", "--without", "A1"),
]
GALE = """
    claims:
      - {subject: Gale, measure: dead, value: 480, source: Log}
      - {subject: Gale, measure: dead, value: 900, source: Gazette}
      - {subject: Gale, measure: missing, value: a shocking toll, source: Log}
      - {subject: Gale, measure: cargo lost, value: 40 tons, source: Log}
      - {subject: Gale, measure: cargo lost, value: 9 barrels, source: Gazette}
"""


@pytest.fixture
def cached(kg, tmp_path):
    def run(*arguments, claims):
        done = kg(*arguments, claims=claims, env={"KG_CACHE": str(tmp_path / "cache")})
        assert done.returncode == 0, done.stderr
        return done.stdout, done.stderr

    return run


def test_answers_from_the_cache_are_those_of_the_files(cached, repository, tmp_path):
    pacific = repository / "claims"
    cached("conflicts", claims=pacific)
    (kept,) = tmp_path.glob("cache/*/reasoned")
    assert recall(kept.parent, kept.name)
    for command in COMMANDS:
        assert cached(*command, claims=pacific) == cached("--no-cache", *command, claims=pacific)


def test_a_second_run_reads_no_claim_file_and_keeps_its_notes(
    cached, write_corpus, installed_kg, tmp_path
):
    folder = write_corpus(GALE)
    first = cached("conflicts", claims=folder)
    assert "Mixed units" in first[0] and "1 unread figure" in first[0] and "warning" in first[1]
    assert cached("conflicts", claims=folder) == first
    watched = {"KG_CACHE": str(tmp_path / "cache"), "PYTHONPROFILEIMPORTTIME": "1"}
    assert "kg.rdf.validation" not in installed_kg("conflicts", claims=folder, env=watched).stderr


def test_an_edit_that_keeps_size_and_time_is_seen(cached, write_corpus):
    folder = write_corpus(GALE)
    file = folder / "claims.yaml"
    assert "480" in cached("conflicts", claims=folder)[0]
    times = file.stat()
    file.write_bytes(file.read_bytes().replace(b"480", b"490"))
    os.utime(file, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert "490" in cached("conflicts", claims=folder)[0]


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-9], lambda data: data.replace(b"480", b"490"), lambda _: b""]
)
def test_a_damaged_cache_changes_no_answer(cached, write_corpus, tmp_path, damage):
    folder = write_corpus(GALE)
    first = cached("conflicts", claims=folder)
    (kept,) = tmp_path.glob("cache/*/reasoned")
    kept.write_bytes(damage(kept.read_bytes()))
    assert cached("conflicts", claims=folder) == first


def test_a_cache_file_cannot_call_a_function(tmp_path):
    made = tmp_path / "made"

    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(made),)

    keep(tmp_path, "values", {"one": 1})
    assert recall(tmp_path, "values") == {"one": 1}
    body, file = pickle.dumps(MakesAFolder()), tmp_path / "values"
    file.write_bytes(_checksum(file, body) + b"\n" + body)
    assert recall(tmp_path, "values") is None
    assert not made.exists()


@pytest.mark.skipif(not Path("/proc").is_dir(), reason="only Linux enforces a limit on memory")
def test_running_out_of_memory_gives_a_message(kg_command, tmp_path):
    import resource

    rows = (f"Gale {number},dead,{number},Log\n" for number in range(600_000))
    (tmp_path / "large.csv").write_text("subject,measure,value,source\n" + "".join(rows))
    done = subprocess.run(
        [kg_command, "--claims", tmp_path, "--no-cache", "conflicts"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (200 * 2**20,) * 2),
        capture_output=True,
        encoding="utf-8",
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    assert "not enough memory" in done.stderr


def test_a_library_that_finds_no_room_gives_that_message_too(kg, monkeypatch):
    def unloadable(*_):
        raise ImportError("pyoxigraph.so: failed to map segment from shared object")

    monkeypatch.setattr("kg.workspace.loading.read_corpus", unloadable)
    done = kg("--no-cache", "conflicts")
    assert done.returncode == 2
    assert "not enough memory" in done.stderr


def test_many_values_come_back_with_every_field_and_place(tmp_path):
    corpus, _ = read_corpus(corpora.write_corpus(tmp_path / "corpus", 300))
    mixed = (*corpus.claims[-3:], *corpus.claims, 1, "two")
    keep(tmp_path, "values", {"corpus": corpus, "mixed": mixed})
    assert repr(recall(tmp_path, "values")) == repr({"corpus": corpus, "mixed": mixed})
