"""From a table to its plan: each column's reading, tested against the data."""

from kg.extract.tables import words
from kg.extract.tables.code_columns import CODE
from kg.extract.tables.columns import Column
from kg.extract.tables.conditions import (
    check_conditions,
    keep_flags,
    warn_if_named_for_cause,
    warn_of_constants,
)
from kg.extract.tables.copied_figures import check_owners, drop_tolls_of_all_years, free_whole_tolls
from kg.extract.tables.corpus_names import Lexicon
from kg.extract.tables.corrections import Corrections
from kg.extract.tables.date_columns import find_dates
from kg.extract.tables.date_spans import find_date_spans
from kg.extract.tables.events import name_events
from kg.extract.tables.evidence import (
    check_evidence,
    check_parties,
    check_signs,
    check_wholes,
    ways_to_count_rows,
)
from kg.extract.tables.figure_choice import NO_MEASURE, choose_figures
from kg.extract.tables.layout import EACH_ROW, NO_HEADER, Table, date_rows, with_ones
from kg.extract.tables.links import link_qualifiers, link_sides, mark_linked
from kg.extract.tables.mapping import map_figures
from kg.extract.tables.name_columns import leading_codes, name_columns
from kg.extract.tables.odd_values import check_classes, check_fractions, find_unknown_codes
from kg.extract.tables.parts import check_scope, find_parts, free_stocks
from kg.extract.tables.party_columns import find_party
from kg.extract.tables.plan import TablePlan, titles
from kg.extract.tables.profiles import is_date, plain_number
from kg.extract.tables.questions import ImportQuestion, OpenQuestions, answer
from kg.extract.tables.ranges import range_groups
from kg.extract.tables.repeats import (
    check_columns,
    check_entities,
    check_rows,
    check_sources,
    check_spans,
)
from kg.extract.tables.roles import find_row_fields, take_corrections
from kg.extract.tables.row_fields import RowEntry, read_rows
from kg.extract.tables.row_filter import filtered
from kg.extract.tables.running_totals import find_running_totals
from kg.extract.tables.subject_columns import find_subject
from kg.formats.tables.grid import column_letters
from kg.formats.tables.long_headers import SECTION_COLUMN, find_header
from kg.model.problems import CannotRun

_MANY_CLAIMS = 500_000
_MANY_MEASURES = 12
_KEYS = words.NUMBERING | {"id", "fip", "fips", "geoid", "ccode", "zip"}


def plan_table(
    table: Table, lexicon: Lexicon, corrections: Corrections
) -> tuple[TablePlan, list[RowEntry]]:
    """The plan, with any questions that it leaves open, and the rows as it reads them."""
    where = f"The table at {table.grid.place(table.line)}"
    if not table.body:
        is_aligned = any(row.cell(0).count("   ") > 1 for row in table.rows)
        advice = " Its columns are lined up with spaces. Part them with commas or tabs."
        raise CannotRun(f"{where} has no rows below its header.{advice if is_aligned else ''}")
    header = find_header(table.grid)
    if header and {SECTION_COLUMN, "effect", "predicate"} & set(header.fields.values()):
        raise CannotRun(f"{where} is a claim file already. Copy it into the corpus as it is.")
    table = with_ones(table) if EACH_ROW in corrections.columns else table
    plan = TablePlan(filtered(table, corrections.where), lexicon, corrections)
    _read_columns(plan)
    if not plan.figures and (answers := ways_to_count_rows(plan)):
        text = "No column holds figures. To count the rows, say what each is: dead, for one."
        raise OpenQuestions([ImportQuestion("count", text, tuple(answers))])
    if not plan.figures:
        raise CannotRun(
            f"{where} has no column of figures to take, among {titles(plan.columns, 12)}. "
            "Name one with --column HEADER=MEASURE."
        )
    unnamed = [c for c in plan.columns if c.reason == NO_MEASURE and not is_date(c.title)]
    unnamed += [column for column in plan.figures if column.is_new_measure]
    if numbers := [column for column in unnamed if plain_number(column.title)]:
        raise OpenQuestions([_no_header(numbers)])
    _require_subject(plan)
    _check_date_rows(plan)
    _check_size(plan)
    entries = read_rows(plan)
    name_events(plan, entries)
    _test(plan, entries)
    return plan, entries


def _no_header(numbers: list[Column]) -> ImportQuestion:
    letters = [column_letters(column.index) for column in numbers[:5]]
    answers = tuple(
        answer(f"column {n} counts this", header=NO_HEADER, columns={n: "NAME"}, blank="NAME")
        for n in letters
    )
    text = f"The table starts with figures, such as {titles(numbers, 1)}. What do they count?"
    return ImportQuestion("header", text, answers)


def _read_columns(plan: TablePlan) -> None:
    take_corrections(plan)
    find_dates(plan)
    find_row_fields(plan)
    keep_flags(plan)
    choose_figures(plan)
    explained = link_sides(plan)
    find_subject(plan)
    if not explained:
        mark_linked(plan)
        if not plan.corrections.columns_given("party"):
            find_party(plan)
    find_parts(plan)
    link_qualifiers(plan)
    map_figures(plan, explained)
    mark_linked(plan)
    free_stocks(plan)
    free_whole_tolls(plan)
    drop_tolls_of_all_years(plan)


def _require_subject(plan: TablePlan) -> None:
    if plan.stated.get("subject") or plan.having("subject"):
        return
    lacking = [column for column in plan.figures if not column.fields.get("subject")]
    if not lacking:
        return
    text = "Nothing in the table says what its figures are about. What is it?"
    answers = [answer("this place or event", values={"subject": "NAME"}, blank="NAME")]
    if len(lacking) < len(plan.figures):
        text = f"What are the figures under {titles(lacking)} about?"
        answers.append(answer("leave them out", skip=tuple(column.name for column in lacking)))
    elif plan.is_asking("headers"):
        text = "Unless the headers name them, what are the figures about?"
    numbered = (c for c in plan.columns if c.reason == CODE and c.says(_KEYS))
    places = (column for column in plan.undecided_names() if column.says(words.PLACES))
    offered = dict.fromkeys([*leading_codes(plan), *places, *name_columns(plan), *numbered])
    for column in list(offered)[:3]:
        answers.append(answer(f"what {column.title!r} names", subject=column.name))
    plan.ask("subject", text, answers)


def _check_date_rows(plan: TablePlan) -> None:
    """A row of years that does not date the columns would be read as figures."""
    if rows := date_rows(plan.table.body):
        labels = dict.fromkeys(row.cell(0) for row in rows)
        where = tuple(f"{plan.columns[0].name}!={label}" for label in labels)
        text = f"Row {rows[0].line} holds dates, but not which figures they date. What is done?"
        plan.ask("date", text, [answer("leave such rows out, and take no date", where=where)])


def _check_size(plan: TablePlan) -> None:
    """Every later command loads every claim, so a vast table is taken whole only on request."""
    groups = range_groups(plan.figures)
    size = sum(group[0].profile.values.total() for group in groups)
    measures = {group[0].fields.get("measure") for group in groups}
    is_told = plan.corrections.columns or "size" in plan.stated
    if size < _MANY_CLAIMS or len(measures) < _MANY_MEASURES or is_told:
        return
    main = [c for group in groups for c in group if any(c.says(words.TOTAL) for c in group)]
    answers = [answer("all, which is slow", values={"size": "any"})]
    if 0 < len(main) < len(plan.figures):
        answers.insert(
            0,
            answer(
                f"the totals: {titles(main, 2)}",
                columns={c.name: c.fields["measure"] for c in main if "measure" in c.fields},
            ),
        )
    for group in sorted(groups, key=len, reverse=True)[:3]:
        columns = {column.name: column.fields.get("measure", "") for column in group}
        answers.insert(-1, answer(f"only {titles(group)}", columns=columns))
    text = f"The table has {size:,} figures of {len(measures)} measures. Which are wanted?"
    plan.ask("size", text, answers)


def _test(plan: TablePlan, entries: list[RowEntry]) -> None:
    find_unknown_codes(plan)
    check_fractions(plan)
    check_classes(plan)
    check_evidence(plan)
    check_wholes(plan)
    check_signs(plan)
    check_parties(plan)
    # Until these are answered, which rows share a question is not known.
    if plan.is_asking("date", "date-order", "century", "counted"):
        return
    find_running_totals(plan, entries)
    if not plan.is_asking("running"):
        find_date_spans(plan, entries)
    if not plan.is_asking("headers", "measure", "scale"):
        check_columns(plan)
    if not (plan.is_asking("party") or (plan.is_asking("subject") and plan.having("subject"))):
        check_rows(plan, entries)
    if not plan.is_asking("rows"):
        check_conditions(plan)
        check_scope(plan)
        check_owners(plan)
        warn_of_constants(plan)
        warn_if_named_for_cause(plan)
        check_sources(plan)
        check_entities(plan)
        check_spans(plan, entries)
