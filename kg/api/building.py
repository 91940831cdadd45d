"""The site that `kg build` writes."""

from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path

import msgspec

from kg.api.reasoned import ReasonedCorpus, pieces_of_page
from kg.api.second_process import CAN_FORK, made_meanwhile
from kg.files import write_files
from kg.model.problems import CannotRun
from kg.present.json_shapes import finding_json
from kg.rdf.triples import stretches
from kg.rdf.turtle import turtle_pieces
from kg.rdf.vocabulary import prefixes
from kg.workspace.claim_files import read_claim_files
from kg.workspace.discovery import (
    SITE_FILES,
    SITE_MARKER,
    YAML_SUFFIXES,
    claim_files,
    files_under,
    is_site,
)
from kg.workspace.locking import locked

_MARKER_TEXT = "kg build wrote this folder. It is never read as claims, and can be deleted.\n"
_CLAIMS_WORTH_A_PROCESS = 5_000


def build_site(
    graph: ReasonedCorpus, folder: Path, texts: Path | None = None, *, may_fork: bool = False
) -> list[Path]:
    """No file takes its name until all are made, so a failure leaves the last site as it was.

    Only a program of our own `may_fork`, since another's threads may hold locks that we need.
    """
    _refuse_users_folder(graph, folder)
    page, turtle, findings = (folder / name for name in SITE_FILES)
    corpus, conclusions = graph.corpus, graph.analysis.conclusions
    pieces = turtle_pieces(stretches(corpus, conclusions), prefixes(corpus.settings.base))
    data: list[Iterable[bytes]] = [map(str.encode, pieces), _json_lines(graph)]
    forks = may_fork and CAN_FORK and len(corpus.claims) >= _CLAIMS_WORTH_A_PROCESS
    with made_meanwhile(data) if forks else nullcontext(data) as (as_turtle, as_json):
        contents: dict[Path, Iterable[str] | Iterable[bytes]] = {
            # The marker takes its name first, so half a site is not read as claims either.
            folder / SITE_MARKER: _MARKER_TEXT,
            page: pieces_of_page(graph, texts, live=False),
            turtle: as_turtle,
            findings: as_json,
        }
        with locked(folder):
            write_files(contents, replace=True)
    return [page, turtle, findings]


def _json_lines(graph: ReasonedCorpus) -> Iterator[bytes]:
    """An array with a finding on each line, so that only one is held as JSON at a time."""
    corpus, witnesses, between = graph.corpus, graph.analysis.witnesses, b"\n"
    yield b"["
    for finding in graph.findings:
        yield between + msgspec.json.encode(finding_json(corpus, finding, witnesses))
        between = b",\n"
    yield b"\n]\n"


def _refuse_users_folder(graph: ReasonedCorpus, folder: Path) -> None:
    request, target = graph.request, folder.resolve()
    if request.is_bundled and target.is_relative_to(request.path.resolve()):
        raise CannotRun("The bundled corpus is never written to. Choose another folder with -o.")
    if not folder.is_dir():
        return
    # A site is never read as claims, so any in it would be hidden.
    if is_site(folder):
        # Exports and a web host's settings may be kept in a site.
        yaml = (file for file in files_under(folder) if file.suffix.lower() in YAML_SUFFIXES)
        theirs = [file for file in yaml if read_claim_files(file)[file].records]
    else:
        theirs = claim_files(folder) + [folder / n for n in SITE_FILES if (folder / n).exists()]
    if theirs:
        raise CannotRun(
            f"{folder} holds {theirs[0]}, which kg build did not write. Choose another folder"
            " with -o."
        )
