"""Options that several commands share."""

import functools
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kg.api.collector import leave_unfreed, no_collection
from kg.cli.output import note, progress
from kg.model.wording import counted
from kg.workspace.request import Request, confidence_threshold

if TYPE_CHECKING:
    from kg.api.graph import ClaimGraph

Command = Callable[..., Any]

format_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["table", "json", "csv", "md"]),
    default="table",
    show_default=True,
    help="How to print the results.",
)


def with_request(command: Command) -> Command:
    """Pass the Request first, changed by any of the options below that the command has."""

    @functools.wraps(command)
    def run(**options: Any) -> Any:
        request: Request = click.get_current_context().obj
        if request.fell_back and not options.get("edit"):
            note(f"Using the bundled corpus at {request.path}. Name your own with --claims PATH.")
        shared = ("without", "min_confidence", "shapes", "whole")
        changes = {name: options.pop(name) for name in shared if name in options}
        return command(replace(request, **changes), **options)

    return run


def validation_options(command: Command) -> Command:
    command = click.option(
        "--whole", is_flag=True, help="Give pySHACL the whole graph, however large."
    )(command)
    return click.option(
        "--shapes",
        multiple=True,
        type=click.Path(exists=True, dir_okay=False, path_type=Path),
        help="Your own SHACL shapes, applied beside the built-in ones. Repeatable.",
    )(command)


def with_what_if_request(command: Command) -> Command:
    command = click.option(
        "--min-confidence",
        metavar="X",
        callback=_threshold,
        help="Leave out claims rated under X: 0 to 1, or low, medium or high. Unrated ones stay.",
    )(with_request(command))
    return click.option(
        "--without",
        multiple=True,
        metavar="SOURCE",
        help="Leave out a source, and what is credited to it. Repeatable.",
    )(command)


def with_graph(command: Command) -> Command:
    """Pass an open ClaimGraph first."""

    @functools.wraps(command)
    def run(request: Request, **options: Any) -> Any:
        click.get_current_context().with_resource(no_collection())
        leave_unfreed(graph := open_graph(request, to_read=True))
        return command(graph, **options)

    return with_what_if_request(run)


def open_graph(request: Request, *, to_read: bool = False) -> "ClaimGraph":
    """`to_read` gives a graph that is lighter, and may be from the cache, but is not for edits."""
    from kg.api.graph import ClaimGraph
    from kg.workspace.loading import load, reading_only

    with progress("Reading and checking the claims"):
        command = click.get_current_context()
        snapshot = command.with_resource(reading_only(request)) if to_read else load(request)
        graph = ClaimGraph(request, snapshot)
    if graph.problems:
        note(f"The corpus has {counted(len(graph.problems), 'warning')}; `kg check` lists them.")
    if graph.notice:
        note(graph.notice)
    return graph


def _threshold(
    _context: click.Context, _option: click.Parameter, text: str | None
) -> Decimal | None:
    return None if text is None else confidence_threshold(text)
