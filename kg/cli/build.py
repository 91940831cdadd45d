"""kg build"""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kg.cli.options import validation_options, with_graph
from kg.cli.output import print_line, progress
from kg.model.findings import VERDICTS
from kg.model.wording import counted, listed

if TYPE_CHECKING:
    from kg.api.graph import ClaimGraph

_FINDINGS_SHOWN = 12


@click.command("build")
@click.option(
    "-o",
    "--output",
    default="site",
    show_default=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write.",
)
@click.option(
    "--texts",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of the sources' documents. Their text then goes into the page.",
)
@validation_options
@with_graph
def command(graph: "ClaimGraph", output: Path, texts: Path | None) -> None:
    """Check, reason, and write the page, the graph and the findings."""
    from kg.api.building import build_site

    with progress("Reasoning, and writing the site"):
        written = build_site(graph, output, texts, may_fork=True)
    for depth, text in _summary(graph):
        print_line("table", text, depth)
    print_line("table", f"Wrote {listed(map(str, written))}.")


def _summary(graph: "ClaimGraph") -> list[tuple[int, str]]:
    corpus, findings = graph.corpus, graph.findings
    kinds = Counter(claim.kind for claim in corpus.claims)
    verdicts = Counter(finding.verdict for finding in findings)
    of_each = ", ".join(counted(kinds[kind], kind) for kind in ("figure", "cause", "statement"))
    sources = counted(len({claim.source for claim in corpus.claims}), "source")
    tally = ", ".join(f"{verdicts[v]:,} {v}" for v in VERDICTS if verdicts[v])
    lines = [(0, corpus.settings.title)] if corpus.settings.title else []
    lines += [
        (0, f"{counted(len(corpus.claims), 'claim')} ({of_each}) from {sources}."),
        (0, f"Valid by the SHACL shapes, with {counted(len(graph.problems), 'warning')}."),
        (0, f"{counted(len(findings), 'finding')}{f': {tally}' if tally else ''}."),
    ]
    for finding in findings[:_FINDINGS_SHOWN]:
        grade = ", ".join(filter(None, (finding.verdict, finding.severity)))
        lines.append((1, f"{finding.title} ({grade})"))
    if len(findings) > _FINDINGS_SHOWN:
        lines.append((1, f"and {len(findings) - _FINDINGS_SHOWN:,} more: run `kg conflicts`."))
    return lines
