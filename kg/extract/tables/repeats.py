"""The test of a mapping: no source may answer one question twice."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from kg.extract.tables import words
from kg.extract.tables.columns import EVENT, Column
from kg.extract.tables.corrections import DATE_PIECES
from kg.extract.tables.date_columns import span_left_out
from kg.extract.tables.events import find_events, find_numbered_events
from kg.extract.tables.heading_dates import CITATION, is_citation
from kg.extract.tables.name_columns import KEYS
from kg.extract.tables.plan import TablePlan, examples, titles
from kg.extract.tables.questions import Answer, ImportQuestion, answer
from kg.extract.tables.ranges import range_groups
from kg.extract.tables.row_fields import ANSWERER, QUESTION, RowEntry
from kg.extract.tables.row_words import are_bounds
from kg.model.records import Record
from kg.model.wording import counted, listed

_KEEP = answer("rival figures, all to be kept", values={"repeats": "keep"})


def check_columns(plan: TablePlan) -> None:
    """Two columns that would give one row's answer twice."""
    alike = defaultdict(list)
    for group in range_groups(plan.figures):
        first = group[0]
        if first.profile.values and first.profile.names_measures <= 0.3:
            alike[frozenset(first.fields.items()), first.running == "yes"].append(group)
    twins = [groups for groups in alike.values() if groups[1:] and not _keep_apart(groups, plan)]
    twins = [groups for groups in twins if not _drop_copy(groups, plan)]
    if not twins or plan.stated.get("repeats") == "keep":
        return
    answers = []
    for place in range(min(3, *map(len, twins))):
        kept = [column for groups in twins for column in groups[place]]
        others = [c for groups in twins for group in groups for c in group if c not in kept]
        answers.append(answer(f"take {titles(kept)}", skip=tuple(c.name for c in others)))
    columns = [column for groups in twins for group in groups for column in group]
    own = {
        f"{column.name}:measure": f"{column.title} (column {column.name})"
        if column.name != column.title
        else f"{column.title} (as headed)"
        for column in columns
    }
    answers += [answer("keep each as a measure of its own", values=own), _KEEP]
    text = f"{titles([group[0] for group in twins[0]])} would count the same thing. Which is meant?"
    plan.ask("columns", text, answers)


def _drop_copy(groups: list[list[Column]], plan: TablePlan) -> bool:
    first, *others = (group[0] for group in groups)
    is_copy = all(c.profile.cells == first.profile.cells for c in others) and first.profile.total
    if not is_copy or any(group[1:] for group in groups) or plan.corrections.columns:
        return False
    for column in others:
        column.leave_out(f"it repeats {first.title!r}")
    return True


def _keep_apart(groups: list[list[Column]], plan: TablePlan) -> bool:
    """Beside "Deaths", a header with more words is a measure of its own, as "Total deaths" is."""
    columns = (group[0] for group in groups)
    plain, *rest, other = sorted(columns, key=lambda c: (len(c.words), c.says(words.TOTAL)))
    more = set(other.words) - set(plain.words)
    if rest or other.bound or plan.corrections.columns:
        return False
    is_wider = more & words.TOTAL and other.profile.total >= plain.profile.total
    if not (is_wider or (set(plain.words) < set(other.words) and more - words.FILLER)):
        return False
    other.fields["measure"], other.is_new_measure = f"{words.parted(other.title)} (as headed)", True
    return True


def check_rows(plan: TablePlan, entries: list[RowEntry]) -> None:
    if plan.corrections.sum:
        _check_totals_among_parts(plan)
        return
    if "repeats" in plan.stated:
        return
    if not (clashes := _clashes(plan, entries)):
        find_numbered_events(plan, entries)
        return
    if find_events(plan, entries):
        return
    first, *rest = clashes[0]
    other = next((e for e in rest if _differ([first, e], plan.figures, plan)), rest[0])
    about = ", ".join(filter(None, (first.fields.get(name) for name in QUESTION)))
    more = f", as do others for {counted(len(clashes) - 1, 'more question')}" if clashes[1:] else ""
    text = (
        f"Rows {first.row.line} and {other.row.line} give different figures for "
        f"{about or 'one question'}{more}. What are such rows?"
    )
    plan.ask("rows", text, _row_answers(plan, clashes))


def ask_about_rivals(one: Record, other: Record, columns: list[Column]) -> ImportQuestion:
    """For two claims that answer one question, though their rows and columns seemed distinct."""
    said = [
        f"{r.fields['value']} (row {r.fields['from_row']}, {r.fields['from_column']!r})"
        for r in (one, other)
    ]
    about = ", ".join(str(one.fields[name]) for name in QUESTION if name in one.fields)
    headers = {str(record.fields["from_column"]) for record in (one, other)}
    answers = [
        answer(f"leave out {column.title!r}", skip=(column.name,))
        for column in columns
        if column.title in headers and len(headers) > 1
    ]
    answers += [answer("parts, to be added up", sum=True), _KEEP]
    text = f"{listed(said)} would both be the figure for {about}. What are they?"
    return ImportQuestion("rows", text, tuple(answers))


def _clashes(plan: TablePlan, entries: list[RowEntry]) -> list[list[RowEntry]]:
    """Groups of rows that answer one question differently."""
    # Two events at one place and date are no rivals, though each has its own source.
    names = ("basis", "rate") if _numbers_its_events(plan) else ANSWERER
    by_side = defaultdict(list)
    for column in plan.figures:
        by_side[plan.linked(column.fields.get("party", ""))].append(column)
    found: dict[int, list[RowEntry]] = {}
    for side, figures in by_side.items():
        alike = defaultdict(list)
        for entry in entries:
            party = side and entry.row.cell(side.index)
            alike[entry.key(*QUESTION, *names, "bound"), party].append(entry)
        found |= {rows[0].row.line: rows for rows in alike.values() if _differ(rows, figures, plan)}
    return list(found.values())


def check_sources(plan: TablePlan) -> None:
    """Rival counts are mostly of a size. Those of coal and wind, under "Source", are not."""
    named = [c for c in plan.having("source", "credits") if c.name not in plan.corrections.use]
    if not named or plan.is_draft or named[0].profile.share(plan.lexicon.source):
        return
    if any(c.bound in ("low", "high") for c in plan.figures):
        return  # Figures with ranges are estimates, and rival estimates may lie far apart.
    column = named[0]
    keys = [key for key in plan.having(*KEYS, "bound", EVENT) if key is not column]
    is_cited = column.profile.share(lambda cell: is_citation(cell, plan)) > 0.5
    if plan.lie_apart(keys) and not is_cited:
        answers = [
            answer("kinds of what is counted", use={column.name: "part"}),
            answer("who gives each figure", use={column.name: column.role}),
        ]
        plan.ask("sources", f"{column.title!r} is {examples(column)}. What are those?", answers)


def check_entities(plan: TablePlan) -> None:
    """Under "Entity", one publisher lists countries in some tables and authorities in others."""
    for column in plan.having("subject"):
        is_told = column.name in (plan.corrections.subject, *plan.corrections.use)
        is_cited = column.words == ["entity"] and column.profile.share(CITATION.search) > 0.4
        if (is_cited or column.is_study) and not is_told:
            field = "credits" if plan.has("source") else "source"
            named = {"subject": "NAME"}
            answers = [
                answer(
                    "who gives each figure", use={column.name: field}, values=named, blank="NAME"
                ),
                answer("what each is about", subject=column.name),
            ]
            text = f"{column.title!r} is {examples(column)}. What are those?"
            plan.ask("sources", text, answers)


def check_spans(plan: TablePlan, entries: list[RowEntry]) -> None:
    """A war's whole toll may be repeated in a row for each of its years."""
    spans = span_left_out(plan)
    alike = defaultdict(list)
    for entry in entries if spans else ():
        alike[entry.key("subject", "party", "measure", "part")].append(entry)
    runs = [rows for rows in alike.values() if len({entry.date for entry in rows}) > 1]
    if runs[1:] and not any(_differ(rows, plan.figures, plan) for rows in runs):
        years = {column.name: column.role for column in plan.having(*DATE_PIECES)}
        answers = [
            answer("the whole of it", use={c.name: role for c, role in spans.items()}),
            answer("the row's own year", use=years),
        ]
        text = f"Each figure recurs from {titles(list(spans), 1)} on. What time does it cover?"
        plan.ask("date", text, answers)


def _numbers_its_events(plan: TablePlan) -> bool:
    rows = plan.height
    has_ids = any(c.says({"id"}) and len(c.profile.values) == rows for c in plan.columns)
    return has_ids and not {"source", "credits"} & set(plan.corrections.use.values())


def _differ(rows: list[RowEntry], figures: list[Column], plan: TablePlan) -> bool:
    def said(column: Column) -> set[object]:
        cells = {entry.row.cell(column.index) for entry in rows} & column.profile.values.keys()
        return {cell.removesuffix(".0") for cell in cells - plan.unknown.get(column.index, set())}

    return len(rows) > 1 and any(len(said(column)) > 1 for column in figures)


def _row_answers(plan: TablePlan, clashes: list[list[RowEntry]]) -> Iterator[Answer]:
    def told_apart(columns: list[Column]) -> int:
        return sum(
            len({tuple(entry.row.cell(c.index) for c in columns) for entry in rows}) - 1
            for rows in clashes
        )

    needed = sum(len(rows) - 1 for rows in clashes)
    left = [c for c in plan.columns if c.role in ("", "note") and not c.profile.holds_prose]
    left = [c for c in left if c.profile.holds_names or c.profile.whole_numbers or c.profile.dated]
    left = [column for column in left if not column.profile.counts_rows]
    left = [column for column in left if min(column.profile.whole_numbers, default=0) >= 0]
    gains = {column: gain for column in left if (gain := told_apart([column]))}
    # Of a name and its code, the name will do.
    for one, other in combinations(list(gains), 2):
        if plan.variety([one]) == plan.variety([other]) == plan.variety([one, other]):
            gains.pop(one if other.profile.holds_names > one.profile.holds_names else other, 0)
    ranked = sorted(
        gains, key=lambda c: (-gains[c], not c.profile.holds_names, len(c.profile.values))
    )
    subjects = {column.name: "subject" for column in plan.having("subject")}
    sorting = [c for c in ranked if c.profile.holds_names and len(c.profile.values) < 30]
    if sorting[1:] and gains[sorting[0]] < needed == told_apart(sorting):
        parts = dict.fromkeys((column.name for column in sorting), "part")
        yield answer(f"parts, kept apart by {titles(sorting)}", use=parts)
        ranked = [column for column in ranked if gains[column] == needed]
    for column in [c for c in ranked if gains[c] == needed][:2] or ranked[:1]:
        name, title = column.name, f"{column.title!r} ({examples(column)})"
        is_date = column.profile.dated > 0.9 and not column.says(words.CODES)
        if is_date and not plan.having("period", *DATE_PIECES):
            yield answer(f"of different dates, by {title}", use={name: "period"})
            continue
        if are_bounds(column.profile.values):
            yield answer(f"the ends of one range, by {title}", use={name: "bound"})
        numbers = column.profile.whole_numbers
        if numbers and min(numbers) > 0 and plan.having("year") and column.says(words.DATES):
            for piece, most in (("month", 12), ("week", 53)):
                if max(numbers) <= most:
                    years = {year.name: "year" for year in plan.having("year")}
                    yield answer(f"{piece}s, by {title}", use=years | {name: piece})
        yield answer(f"different things, named by {title}", use=subjects | {name: "subject"})
        is_few = len(column.profile.values) * 2 <= plan.height or plan.height < 9
        if is_few or column.says(words.OTHER_PLACES) or not subjects:
            yield answer(f"parts, kept apart by {column.title!r}", use={name: "part"})
            for field, label in (("party", "sides"), ("credits", "rival estimates")):
                if not plan.has(field) and column.profile.holds_names:
                    yield answer(f"{label}, named by {column.title!r}", use={name: field})
            yield answer("take only some", where=(f"{name}=VALUE",), blank="VALUE")
    if numbered := next((c for c in plan.columns if not c.role and c.profile.counts_rows), None):
        yield answer(f"separate events, numbered by {numbered.title!r}", use={numbered.name: EVENT})
    yield answer("parts, to be added up", sum=True, use=subjects)
    if not numbered:
        yield answer("separate events, numbered by their rows", values={"repeats": "events"})
    yield _KEEP


def _check_totals_among_parts(plan: TablePlan) -> None:
    """A row for "All ages" would be added to the ages."""
    for column in plan.columns:
        is_free = column.is_free and column.profile.holds_names
        totals = [v for v in column.profile.values if words.is_total(v)] if is_free else []
        if totals and len(column.profile.values) > 1:
            name, total = column.name, totals[0]
            answers = [
                answer("add up the other rows", where=(f"{name}!={total}",)),
                answer("take only those rows", where=(f"{name}={total}",)),
                answer("it is no total", skip=(name,)),
            ]
            plan.ask("rows", f"{column.title!r} has rows for {total!r}. What is summed?", answers)
