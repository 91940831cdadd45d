"""What the engine asks of its worker process, and what comes back."""

from collections.abc import Mapping
from dataclasses import dataclass

RESULTS_JSON = "application/sparql-results+json"
N_TRIPLES = "application/n-triples"


@dataclass(frozen=True, slots=True)
class Open:
    """Answer from the store in `folder`; without one, from `ntriples` held in memory."""

    folder: str = ""
    ntriples: str = ""


@dataclass(frozen=True, slots=True)
class Build:
    """Write a store into a folder."""

    folder: str
    ntriples: str


@dataclass(frozen=True, slots=True)
class SyntaxCheck:
    text: str
    prefixes: Mapping[str, str]
    base: str


@dataclass(frozen=True, slots=True)
class Run:
    """Answer a query in the media type that suits its form; "" where none is acceptable."""

    text: str
    prefixes: Mapping[str, str]
    base: str
    results_type: str
    graph_type: str
    most_bytes: int


@dataclass(frozen=True, slots=True)
class Answer:
    media_type: str
    body: bytes


Job = Open | Build | SyntaxCheck | Run
