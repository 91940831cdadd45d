"""The process in which queries run, since nothing but ending it can stop one.

It reads pickled jobs from standard input and writes a reply to each. When that input closes, as it
does however the parent ends, it exits at once. Every query pays for its start, so it imports
none of the model.
"""

import faulthandler
import io
import os
import pickle
import signal
import sys
import threading
from collections.abc import Mapping
from queue import SimpleQueue
from typing import Any
from xml.parsers import expat

import pyoxigraph as ox

from kg.model.problems import KgError
from kg.rdf.sparql import guard
from kg.rdf.sparql.errors import BadQuery, NoFormat, QueryStopped, StoreFault
from kg.rdf.sparql.jobs import Answer, Build, Job, Open, Run, SyntaxCheck

_PARSING_SECONDS = 10


class _CappedBuffer(io.BytesIO):
    def __init__(self, most_bytes: int) -> None:
        super().__init__()
        self._most_bytes = most_bytes

    def write(self, data: Any, /) -> int:
        if self.tell() + len(data) > self._most_bytes:
            raise QueryStopped(
                f"The result is larger than the limit of {self._most_bytes / 2**20:g} MB. "
                "Narrow the query, or page through it with LIMIT and OFFSET."
            )
        return super().write(data)


class _Worker:
    def __init__(self) -> None:
        self._store = ox.Store()

    def do(self, job: Job) -> Answer | None:
        match job:
            case Open(folder="", ntriples=ntriples):
                self._store = ox.Store()
                self._store.bulk_load(ntriples, ox.RdfFormat.N_TRIPLES)
            case Open(folder=folder):
                self._store = ox.Store.read_only(folder)
            case Build(folder=folder, ntriples=ntriples):
                store = ox.Store(folder)
                store.bulk_load(ntriples, ox.RdfFormat.N_TRIPLES)
                store.flush()
            case SyntaxCheck(text=text, prefixes=prefixes, base=base):
                _check(text, prefixes, base)
            case Run():
                return self._answer(job)
        return None

    def _answer(self, job: Run) -> Answer:
        _check(job.text, job.prefixes, job.base)
        buffer = _CappedBuffer(job.most_bytes)
        try:
            result = self._store.query(job.text, base_iri=job.base, prefixes=dict(job.prefixes))
            if isinstance(result, ox.QueryTriples):
                media_type = job.graph_type
                if not media_type:
                    raise NoFormat("This query gives a graph.")
                syntax = ox.RdfFormat.from_media_type(media_type)
                ox.serialize(result, buffer, syntax, prefixes=dict(job.prefixes))
            else:
                media_type = job.results_type
                if not media_type:
                    raise NoFormat("This query gives a table or a boolean.")
                result.serialize(buffer, ox.QueryResultsFormat.from_media_type(media_type))
        except (RuntimeError, ValueError) as error:
            if "corrupt" in str(error).lower():
                raise
            raise BadQuery(f"The query cannot be answered: {error}.") from error
        body = buffer.getvalue()
        return Answer(media_type, _well_formed(body) if media_type.endswith("xml") else body)


def _well_formed(xml: bytes) -> bytes:
    """The library writes whatever it is given, though XML cannot hold every text or name."""
    try:
        expat.ParserCreate(namespace_separator=" ").Parse(xml, True)
    except expat.ExpatError:
        raise BadQuery(
            "XML cannot hold this result: a text has a control character, or a property's IRI "
            "does not end in an XML name. Ask for JSON, or for a graph in Turtle."
        ) from None
    # A reader would take a bare carriage return for a line feed.
    return xml.replace(b"\r", b"&#13;")


def _check(text: str, prefixes: Mapping[str, str], base: str) -> None:
    # Parsing can take for ever, and holds the interpreter's lock, so that the thread which watches
    # the parent cannot act. This timer needs no lock.
    faulthandler.dump_traceback_later(_PARSING_SECONDS, exit=True)
    try:
        guard.check(text, prefixes, base)
    finally:
        faulthandler.cancel_dump_traceback_later()


def _receive(jobs: SimpleQueue[Job]) -> None:
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def main() -> None:
    # Ctrl-C reaches both processes. The parent decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    jobs: SimpleQueue[Job] = SimpleQueue()
    threading.Thread(target=_receive, args=(jobs,), daemon=True).start()
    worker = _Worker()
    while True:
        reply: Answer | KgError | None
        try:
            reply = worker.do(jobs.get())
        except KgError as error:
            reply = error
        except (OSError, RuntimeError) as error:
            reply = StoreFault(f"The query store cannot be used: {error}")
        pickle.dump(reply, sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
