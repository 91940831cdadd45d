import os
import time

import psutil
import pytest

import kg
from benchmarks.corpora import write_corpus
from kg.api.second_process import CAN_FORK, made_meanwhile

pytestmark = pytest.mark.skipif(not CAN_FORK, reason="Only Linux builds in two processes.")


def maker():
    yield str(os.getpid()).encode()


def test_the_contents_are_made_elsewhere_and_come_back_whole():
    with made_meanwhile([maker(), iter([b"a" * 3_000_000, b"b"])]) as (first, second):
        assert int(b"".join(first)) != os.getpid()
        assert b"".join(second) == b"a" * 3_000_000 + b"b"


def test_what_fails_there_is_made_here_and_raises_here():
    parent = os.getpid()

    def only_here():
        yield b"whole"
        if os.getpid() != parent:
            raise MemoryError
        raise ValueError("as without it")

    with made_meanwhile([maker(), only_here()]) as (first, second):
        assert int(b"".join(first)) == parent
        with pytest.raises(ValueError, match="as without it"):
            list(second)


def test_with_nowhere_for_its_files_they_are_made_here(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    with made_meanwhile([maker()]) as (only,):
        assert int(b"".join(only)) == os.getpid()


def test_a_failure_meanwhile_leaves_no_process():
    def children():
        return set(psutil.Process().children())

    before = children()
    with pytest.raises(KeyError), made_meanwhile([map(time.sleep, [600])]):
        raise KeyError(*(started := children() - before))
    assert len(started) == 1
    assert children() <= before


def test_the_command_builds_the_site_that_python_does(installed_kg, tmp_path):
    corpus = write_corpus(tmp_path / "claims", 5_200)
    (corpus / "causes.yaml").unlink()
    assert installed_kg("build", "-o", str(tmp_path / "two"), claims=corpus).returncode == 0
    for alone in kg.load(corpus).build(tmp_path / "one"):
        assert (tmp_path / "two" / alone.name).read_bytes() == alone.read_bytes()
