"""kg beside an earlier release, installed from git: `python -m benchmarks.release [COMMIT]`."""

import os
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from subprocess import DEVNULL, PIPE

from benchmarks.corpora import write_chain, write_corpus
from benchmarks.measuring import Comparison, cost, kg, report
from benchmarks.saving import save

LAST_RELEASE = "9ea7eb4"
_SAVES = 3
# For the server to start watching its files.
_SETTLING_SECONDS = 3
_REPOSITORY = Path(__file__).resolve().parent.parent


def installed(commit: str, folder: Path) -> Path:
    """The Python of an environment that holds that commit."""
    venv.create(folder, with_pip=True)
    python = folder / "bin" / "python"
    wanted = f"git+{_REPOSITORY.as_uri()}@{commit}"
    subprocess.run([python, "-m", "pip", "install", "--quiet", wanted], check=True)
    return python


def until_served(corpus: Path, python: str | Path, saves: Sequence[bool] = ()) -> list[float]:
    """Seconds by the clock until `kg serve` has its page: at first, and after each save.

    A save changes a row near the top of the table, or if True inserts one there.
    """
    started, taken = time.monotonic(), list[float]()
    command = kg(corpus, "serve", "--port", "0", python=python)
    with subprocess.Popen(command, stdout=DEVNULL, stderr=PIPE, text=True) as server:
        assert server.stderr
        for _ in (line for line in server.stderr if line.startswith("Built")):
            taken.append(time.monotonic() - started)
            time.sleep(_SETTLING_SECONDS)
            if len(taken) > len(saves):
                server.terminate()
                return taken
            save(corpus / "figures.csv", len(taken), insert=saves[len(taken) - 1])
            started = time.monotonic()
    raise subprocess.CalledProcessError(server.returncode, command)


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
    (afresh,) = until_served(large, release)
    own, *saved = until_served(large, sys.executable, [False] * _SAVES + [True] * _SAVES)
    for edit, taken in (("A changed row", saved[:_SAVES]), ("An inserted row", saved[_SAVES:])):
        yield Comparison(f"{edit} under `kg serve`; the release afresh", median(taken), afresh)
        yield Comparison("The same; kg afresh", median(taken), own)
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
