"""What `kg import --replace` says of a new edition."""

from collections.abc import Iterator
from pathlib import Path

from kg.cli.output import note, print_line, print_rows
from kg.model.records import Record
from kg.model.wording import counted, listed
from kg.present.edition_shapes import decided_findings
from kg.workspace.imports.editions import ChangedClaim, Edition
from kg.workspace.imports.pairing import value_text
from kg.workspace.previews import Preview

_SHOWN_OF_A_KIND = 20
_NAMING = ("subject", "party", "part", "measure", "cause", "effect", "predicate", "period", "as_of")


def print_edition(edition: Edition, output_format: str) -> None:
    kinds = {
        "changed": [(_named(c.before), *_sides(c)) for c in edition.changed[:_SHOWN_OF_A_KIND]],
        "removed": [(_named(r), _answer(r), "") for r in edition.removed[:_SHOWN_OF_A_KIND]],
        "added": [(_named(r), "", _answer(r)) for r in edition.added[:_SHOWN_OF_A_KIND]],
    }
    if rows := [(kind, *row) for kind, shown in kinds.items() for row in shown]:
        print()
        print_rows(output_format, ("change", "claim", "was", "now"), rows)
    if more := len(edition.changed) + len(edition.removed) + len(edition.added) - len(rows):
        print_line(output_format, f"And {more:,} more, which --format json lists.")


def conclude_edition(edition: Edition, preview: Preview, file: Path | None, dry_run: bool) -> None:
    tally = (
        f"{len(edition.changed):,} changed, {len(edition.added):,} added, "
        f"{len(edition.removed):,} removed and {edition.unchanged:,} unchanged."
    )
    edits = f" Your edits to {counted(edition.edited, 'entry', 'entries')} are kept."
    opening = f"{'Would replace' if dry_run else 'Replaced'} the claims in {file}:"
    note(f"{opening if file else 'Nothing to replace:'} {tally}{edits if edition.edited else ''}")
    for line in _decisions(preview) if file else ():
        note(line)
    if dry_run:
        note("Nothing was written.")


def _decisions(preview: Preview) -> Iterator[str]:
    fates = decided_findings(preview)
    if fates["kept"]:
        yield f"Decisions that still stand: {len(fates['kept']):,}."
    for fate, said in (("reopened", "Reopened"), ("gone", "Decided, and no longer found")):
        if fates[fate]:
            yield f"{said}: {listed((f'{f.title} ({f.id})' for f in fates[fate]), most=10)}."


def _named(record: Record) -> str:
    named = (name for name in _NAMING if name in record.fields)
    return ", ".join("as of " * (n == "as_of") + value_text(record.fields[n]) for n in named)


def _answer(record: Record) -> str:
    given = (record.fields.get(name) for name in ("value", "object", "direction"))
    return value_text(next(filter(None, given), ""))


def _sides(change: ChangedClaim) -> tuple[str, str]:
    def side(record: Record) -> str:
        texts = ((name, value_text(record.fields.get(name, ""))) for name in change.fields)
        return "; ".join(t if n == "value" else f"{n}: {t[:60]}" for n, t in texts if t)

    return side(change.before), side(change.after)
