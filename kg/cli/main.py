"""The kg command: its global options, its commands and its exit statuses."""

import gc
import io
import sys
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from kg.cli.output import discard, note, report_problems
from kg.model.problems import InvalidData, KgError
from kg.workspace.request import Request

COMMANDS = (
    *("build", "check", "claims", "conflicts", "show", "why", "sources", "decide", "query"),
    *("serve", "init", "import", "export", "publish", "verify", "draft", "merge", "compare"),
    "report",
)
DATA_AT_FAULT, COULD_NOT_RUN, INTERRUPTED = 1, 2, 130


class _Commands(click.Group):
    """Loads a command's module only when that command runs."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"kg.cli.{'import_' if cmd_name == 'import' else cmd_name}")
        command: click.Command = module.command
        # In the list of commands, click would cut a long summary short.
        command.short_help = (command.help or "").partition("\n\n")[0]
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
        except InvalidData as error:
            report_problems(error.problems)
            ctx.exit(DATA_AT_FAULT)
        except KgError as error:
            note(f"kg: {error}")
            ctx.exit(COULD_NOT_RUN)
        except (MemoryError, ImportError) as error:
            # With no room for a compiled library, the system's loader says only this.
            if isinstance(error, ImportError) and "failed to map segment" not in str(error):
                raise
            # The traceback holds the frames, and they hold what filled the memory.
            error.__traceback__ = None
            note("kg: There is not enough memory for this. Free some, or split the corpus.")
            ctx.exit(COULD_NOT_RUN)
        except (KeyboardInterrupt, click.Abort):
            note("Stopped.")
            ctx.exit(INTERRUPTED)
        except OSError as error:
            discard(sys.stdout)
            if isinstance(error, BrokenPipeError):
                ctx.exit(0)
            note(f"kg: {error}")
            ctx.exit(COULD_NOT_RUN)
        return result


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--claims",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="A folder of claim files, or one file. Without it: KG_CLAIMS, ./claims, then the"
    " bundled corpus.",
)
@click.option("--no-cache", is_flag=True, help="Neither read nor write cached results.")
@click.version_option(package_name="claimgraph")
@click.pass_context
def kg(ctx: click.Context, claims: Path | None, no_cache: bool) -> None:
    """Record who says what, and see where the sources disagree and why."""
    ctx.obj = replace(Request.for_path(claims), cache=not no_cache)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Files and pipes get UTF-8 whatever the locale. A terminal gets what it can show.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    # A corpus is millions of small objects with no cycles, which the collector would keep visiting.
    gc.set_threshold(200_000, 20, 100)
    # On Windows click would expand ~ and * in any argument, though most are figures or queries.
    try:
        kg(prog_name="kg", windows_expand_args=False)
    finally:
        # Or Python would visit them all once more as it exits.
        gc.freeze()
