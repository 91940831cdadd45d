"""A corpus with its conclusions: all that building, exporting, querying and publishing need."""

import os
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path

from kg.api.results import Results
from kg.model.findings import Finding
from kg.present.json_shapes import finding_json
from kg.reason.analysis import Analysis
from kg.workspace.request import Request

PathLike = str | os.PathLike[str]


class ReasonedCorpus:
    def __init__(self, request: Request, analysis: Analysis, notice: str = "") -> None:
        self.request = request
        self.corpus = analysis.corpus
        self.notice = notice
        self.analysis = analysis

    @property
    def findings(self) -> Results[Finding]:
        """Every disagreement, the weightiest first."""
        return self.conflicts()

    def conflicts(
        self,
        name: str | None = None,
        *,
        all: bool = False,
        verdict: str | Sequence[str] = (),
        severity: str | None = None,
        source: str | Sequence[str] = (),
        measure: str | Sequence[str] = (),
        sort: str = "weight",
    ) -> Results[Finding]:
        """The findings about a name, with the filters of `kg conflicts`."""
        from kg.api.findings import select_findings

        chosen = select_findings(
            self.analysis,
            name,
            all=all,
            verdict=verdict,
            severity=severity,
            source=source,
            measure=measure,
            sort=sort,
        )
        return Results(
            chosen, partial(finding_json, self.corpus, witnesses=self.analysis.witnesses)
        )

    @cached_property
    def ntriples(self) -> str:
        from kg.rdf.triples import ntriples

        return ntriples(self.corpus, self.analysis.conclusions)

    def page(self, texts: PathLike | None = None, live: bool = False) -> str:
        """The explorer as one HTML file. With `texts`, it holds the documents in that folder."""
        return "".join(pieces_of_page(self, texts, live=live))


def pieces_of_page(graph: ReasonedCorpus, texts: PathLike | None, *, live: bool) -> Iterator[str]:
    from kg.present.explorer.page import page_pieces

    if texts is None:
        return page_pieces(graph.analysis, notice=graph.notice, live=live)
    from kg.extract.verify.passages import located_passages

    documents, passages, mismatches = located_passages(graph.corpus, Path(texts))
    return page_pieces(
        graph.analysis,
        texts=documents,
        passages=passages,
        mismatches=mismatches,
        notice=graph.notice,
        live=live,
    )
