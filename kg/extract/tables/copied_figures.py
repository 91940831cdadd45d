"""Figures of a wider place or a longer time, copied into each row that lies within it."""

from collections import defaultdict

from kg.extract.tables import words
from kg.extract.tables.columns import FIGURES, Column
from kg.extract.tables.evidence import has_told_measure
from kg.extract.tables.plan import TablePlan, titles
from kg.extract.tables.questions import answer
from kg.model.wording import listed

# Fewer rows may share a figure by chance.
_SHARERS = 3


def free_whole_tolls(plan: TablePlan) -> None:
    """A war's toll may be copied into the row of each of its sides, and is none of theirs."""
    sides, dates = plan.having("party"), plan.dates
    keys = plan.having("subject", "measure", "part", "source", "credits")
    keys += dates if [column.role for column in dates] in (["year"], ["period"]) else []
    told = plan.corrections.columns_given("party")
    for column in plan.figures if sides and plan.having("subject") else ():
        is_told = column.name in told or plan.corrections.party or "party" in column.fields
        if is_told or not _is_alike_for_all(column, sides[0], keys):
            continue
        if plan.variety([*keys, *dates]) == plan.variety(keys):
            column.fields["party"] = ""
            column.doubts["party"] = (
                f"is the same for each {sides[0].title!r}, and is read as that of them all. If it "
                f'is each one\'s own, use --party "{sides[0].name}".'
            )
        else:
            left = (column.name,) if plan.figures[1:] else tuple(c.name for c in (*sides, *dates))
            answers = [
                answer(f"that of them all: leave out {listed(left)}", skip=left),
                answer("each one's own", party=sides[0].name),
            ]
            text = f"{column.title!r} is the same for each {sides[0].title!r}. Whose is it?"
            plan.ask("party", text, answers)


def _is_alike_for_all(column: Column, side: Column, keys: list[Column]) -> bool:
    said: dict[tuple[str, ...], dict[str, str]] = defaultdict(dict)
    cells = (each.profile.keys for each in keys)
    for cell, name, *key in zip(column.profile.cells, side.profile.keys, *cells, strict=True):
        if cell in column.profile.values:
            said[tuple(key)][name] = cell
    shared = [set(each.values()) for each in said.values() if len(each) > 1]
    telling = (cells for cells in shared if column.profile.numbers.get(min(cells), 0) >= 10)
    return len(list(telling)) > 1 and all(len(cells) == 1 for cells in shared)


def check_owners(plan: TablePlan) -> None:
    """A nation's toll may be copied into the row of each of its districts."""
    subjects, dates = plan.having("subject"), plan.dates
    keys = [*dates, *plan.having("measure", "part", "party")]
    if not (subjects and dates) or plan.variety([*subjects, *keys]) < _SHARERS * plan.variety(keys):
        return
    varied = (
        c for c in plan.figures if len(c.profile.numbers) > _SHARERS and c.profile.filled > 0.9
    )
    open_ = (c for c in varied if not (c.fields.get("subject") or has_told_measure(c, plan)))
    shared = [c for c in open_ if plan.variety([*keys, c]) == plan.variety(keys)]
    if shared and not any(column.name in plan.corrections.use for column in shared):
        named = {f"{column.name}:subject": "NAME" for column in shared}
        answers = [
            answer("those of one wider place or event", values=named, blank="NAME"),
            answer("each row's own", use={column.name: FIGURES for column in shared}),
        ]
        if shared != plan.figures:
            answers.append(answer("leave them out", skip=tuple(c.name for c in shared)))
        text = f"On each date, every {subjects[0].title!r} has the same figures under"
        plan.ask("scope", f"{text} {titles(shared)}. Whose are they?", answers)


def drop_tolls_of_all_years(plan: TablePlan) -> None:
    """A war's whole toll may be copied into the row of each of its years, beside the year's own."""
    keys = plan.having("subject", "party", "part", "measure")
    if [c.role for c in plan.dates] != ["year"] or plan.variety(keys) * _SHARERS > plan.height:
        return
    tolls = (c for c in plan.figures if plan.lexicon.mentions(words.parted(c.title)))
    tolls = (c for c in tolls if not (c.says(words.STOCKS) or c.name in plan.corrections.use))
    full = (c for c in tolls if len(c.profile.numbers) > 1 and c.profile.filled > 0.9)
    fixed = [c for c in full if plan.variety([*keys, c]) == plan.variety(keys)]
    if fixed and fixed != plan.figures and not any(has_told_measure(c, plan) for c in fixed):
        for column in fixed:
            column.leave_out("it is the same in every year")
        advice = f'If it is each year\'s own, use --use "{fixed[0].name}=value".'
        said = f"A toll that is the same in every year is left out, under {titles(fixed)}."
        plan.warn("column-left-out", f"{said} {advice}")
