"""What a command costs, and a table of costs side by side."""

import os
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import psutil

_GLANCE_SECONDS = 0.05


class Cost(NamedTuple):
    # Processor time, which a busy machine disturbs less than it does the clock.
    seconds: float
    gigabytes: float
    clock_seconds: float


class Comparison(NamedTuple):
    what: str
    first: float
    second: float


def kg(
    corpus: Path, *arguments: str, cache: bool = False, python: str | Path = sys.executable
) -> list[str]:
    options = ["--claims", str(corpus), *([] if cache else ["--no-cache"])]
    # Without -P, any Python would run the kg of the present folder.
    return [str(python), "-P", "-m", "kg", *options, *arguments]


def cost(command: list[str]) -> Cost:
    started, together = time.monotonic(), 0
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    watched = psutil.Process(process.pid)
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        together = max(together, _held_with_children(watched))
        time.sleep(_GLANCE_SECONDS * (10 if together else 1))
    _, status, used = ended
    if status:
        raise subprocess.CalledProcessError(status, command)
    alone = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    clock = time.monotonic() - started
    return Cost(used.ru_utime + used.ru_stime, max(alone, together) / 10**9, clock)


def _held_with_children(process: psutil.Process) -> int:
    """The bytes of them all, a shared page counting once; 0 if it has none."""
    try:
        every = [process, *children] if (children := process.children()) else []
        return sum(getattr(each.memory_full_info(), "pss", 0) for each in every)
    except psutil.Error:
        return 0


def report(comparisons: Iterable[Comparison]) -> None:
    print("| first; second | first | second | second / first |\n|---|---|---|---|")
    for what, first, second in comparisons:
        print(f"| {what} | {first:.2f} | {second:.2f} | {second / first:.1f} |", flush=True)
