"""Runs queries in a worker process, and ends it on a limit, on Ctrl-C or on request."""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import IO, Self

import psutil

from kg.model.problems import CannotRun, KgError
from kg.rdf.sparql.errors import BadQuery, QueryStopped, StoreFault
from kg.rdf.sparql.jobs import N_TRIPLES, RESULTS_JSON, Answer, Build, Job, Open, Run, SyntaxCheck
from kg.rdf.vocabulary import base_of

MB = 2**20
_POLL_SECONDS = 0.02
_CANCELLED = "The query was cancelled."
_Reply = Answer | KgError | None


@dataclass(frozen=True, slots=True)
class Limits:
    """What one query may take. Memory is counted over what the open store already holds."""

    seconds: float | None = None
    memory_bytes: int = 2048 * MB
    result_bytes: int = 256 * MB


class Engine:
    """One worker process, started by the first job and ended by `close`. Use it in a `with`.

    The worker is a plain subprocess: multiprocessing would run the user's script again.
    """

    def __init__(self, limits: Limits | None = None) -> None:
        self._limits = limits or Limits()
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._starting = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def open(self, store: Open) -> None:
        self._do(store)

    def build(self, folder: str, ntriples: str) -> None:
        self._do(Build(folder, ntriples))

    def check(self, text: str, prefixes: Mapping[str, str]) -> None:
        """Raise BadQuery for a query that `run` would not take."""
        self._do(SyntaxCheck(_encodable(text), prefixes, base_of(prefixes)), self._limits)

    def run(
        self,
        text: str,
        prefixes: Mapping[str, str],
        results_type: str = RESULTS_JSON,
        graph_type: str = N_TRIPLES,
    ) -> Answer:
        base, most_bytes = base_of(prefixes), self._limits.result_bytes
        job = Run(_encodable(text), prefixes, base, results_type, graph_type, most_bytes)
        answer = self._do(job, self._limits)
        assert answer is not None
        return answer

    def close(self) -> None:
        """End the worker, whatever it is doing. Any thread may call this."""
        with self._starting:
            self._closed = True
        if self._process:
            self._process.kill()
            self._process.wait()
            for pipe in filter(None, (self._process.stdin, self._process.stdout)):
                with suppress(OSError):
                    pipe.close()

    def _do(self, job: Job, limits: Limits | None = None) -> Answer | None:
        process = self._started()
        replies: SimpleQueue[_Reply] = SimpleQueue()
        exchange = (job, process.stdin, process.stdout, replies)
        threading.Thread(target=_exchange, args=exchange, daemon=True).start()
        try:
            reply = _await_reply(replies, process.pid, limits)
        except BaseException:
            self.close()
            raise
        if self._closed:
            raise QueryStopped(_CANCELLED)
        if isinstance(reply, KgError):
            raise reply
        return reply

    def _started(self) -> subprocess.Popen[bytes]:
        with self._starting:
            if self._closed:
                raise QueryStopped(_CANCELLED)
            if self._process is None:
                self._process = _start_worker()
            return self._process


def _start_worker() -> subprocess.Popen[bytes]:
    # The worker finds its modules where this process does, and not in the working folder (-P).
    search_path = os.pathsep.join(filter(None, sys.path))
    try:
        return subprocess.Popen(
            [sys.executable, "-P", "-m", "kg.rdf.sparql.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": search_path},
        )
    except OSError as error:
        raise CannotRun(f"Could not start a process for the query: {error}.") from error


def _exchange(job: Job, send: IO[bytes], receive: IO[bytes], replies: SimpleQueue[_Reply]) -> None:
    try:
        pickle.dump(job, send)
        send.flush()
        replies.put(pickle.load(receive))
    except (OSError, EOFError, ValueError, pickle.UnpicklingError):
        if isinstance(job, SyntaxCheck | Run):
            stopped = "The query was ended: it is nested too deeply, or memory ran out."
            replies.put(QueryStopped(stopped))
        else:
            ended = "The process that holds the query store ended. Memory may have run out."
            replies.put(StoreFault(ended))


def _await_reply(replies: SimpleQueue[_Reply], pid: int, limits: Limits | None) -> _Reply:
    began, held = time.monotonic(), _memory(pid)
    while True:
        with suppress(Empty):
            return replies.get(timeout=_POLL_SECONDS)
        if limits is None:
            continue
        if limits.seconds is not None and time.monotonic() - began > limits.seconds:
            raise QueryStopped(
                f"The query timed out: it was ended at the time limit of {limits.seconds:g} s. "
                "Narrow it, or raise --timeout."
            )
        if _memory(pid) - held > limits.memory_bytes:
            raise QueryStopped(
                f"The query was ended at the memory limit of {limits.memory_bytes // MB:,} MB. "
                "Narrow it, or sort and group fewer rows."
            )


def _memory(pid: int) -> int:
    try:
        worker = psutil.Process(pid)
        # On Windows a virtual environment's python.exe is a launcher, and its child does the work.
        family = [worker, *worker.children()] if psutil.WINDOWS else [worker]
        return sum(process.memory_info().rss for process in family)
    except psutil.Error:
        return 0


def _encodable(text: str) -> str:
    try:
        text.encode("utf-8")
    except UnicodeEncodeError as error:
        raise BadQuery("The query is not valid UTF-8 text.") from error
    return text
