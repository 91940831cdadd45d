"""kg beside an earlier release, installed from git: `python -m benchmarks.release [COMMIT]`."""

import os
import subprocess
import sys
import tempfile
import venv
from collections.abc import Iterator
from pathlib import Path

from benchmarks.corpora import write_chain, write_corpus
from benchmarks.measuring import Comparison, cost, kg, report

LAST_RELEASE = "9ea7eb4"
_REPOSITORY = Path(__file__).resolve().parent.parent


def installed(commit: str, folder: Path) -> Path:
    """The Python of an environment that holds that commit."""
    venv.create(folder, with_pip=True)
    python = folder / "bin" / "python"
    wanted = f"git+{_REPOSITORY.as_uri()}@{commit}"
    subprocess.run([python, "-m", "pip", "install", "--quiet", wanted], check=True)
    return python


def comparisons(scratch: Path, release: Path) -> Iterator[Comparison]:
    def both(corpus: Path, *arguments: str, cache: bool = False):
        pythons = (sys.executable, release)
        return [cost(kg(corpus, *arguments, cache=cache, python=python)) for python in pythons]

    large = write_corpus(scratch / "large", 100_000)
    first, theirs = both(large, "conflicts")
    yield Comparison("`kg conflicts`, no cache; the release", first.seconds, theirs.seconds)
    yield Comparison("The same, in GB", first.gigabytes, theirs.gigabytes)
    ours, theirs = both(large, "build", "-o", str(scratch / "site"))
    yield Comparison("`kg build`; the release", ours.seconds, theirs.seconds)
    yield Comparison("The same, by the clock", ours.clock_seconds, theirs.clock_seconds)
    yield Comparison("The same, in GB", ours.gigabytes, theirs.gigabytes)
    both(large, "conflicts", cache=True)
    subject = (large / "figures.csv").read_text("utf-8").splitlines()[1].partition(",")[0]
    for arguments in (["conflicts"], ["show", subject]):
        ours, theirs = both(large, *arguments, cache=True)
        yield Comparison(f"A second `kg {arguments[0]}`; the release", ours.seconds, theirs.seconds)
    for link, length in (("part_of", 600), ("derived_from", 2400)):
        ours, theirs = both(write_chain(scratch / link, length, link), "conflicts")
        what = f"A chain of {length:,} `{link}`; the release"
        yield Comparison(what, ours.seconds, theirs.seconds)
    million = cost(kg(write_corpus(scratch / "million", 1_000_000), "conflicts"))
    yield Comparison("`kg conflicts`; on a million claims", first.seconds, million.seconds)
    yield Comparison("The same, in GB", first.gigabytes, million.gigabytes)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["KG_CACHE"] = str(Path(folder, "cache"))
        earlier = installed([*sys.argv[1:], LAST_RELEASE][0], Path(folder, "release"))
        report(comparisons(Path(folder), earlier))
