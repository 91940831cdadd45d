"""Columns that go with one column of figures: its side, or its qualifier."""

from collections import Counter

from kg.extract.tables import words
from kg.extract.tables.columns import LINKED, Column
from kg.extract.tables.name_columns import is_side, name_columns
from kg.extract.tables.plan import TablePlan, examples
from kg.extract.tables.questions import answer

_NO_SIDES = words.SUBJECT | words.BREAKDOWNS | words.FILLER | words.PLACES.keys()


def link_sides(plan: TablePlan) -> dict[Column, set[str]]:
    """In "Side 1, Side 2, Killed 1, Killed 2", each count is of the side with its mark.

    Returns the words of each heading that this explains.
    """
    if plan.has("party") or plan.corrections.across:
        return {}
    names = [c for c in name_columns(plan) if len(_said(c)) < 4 and not c.says(words.CODES)]
    links = {figure: side for figure in plan.figures if (side := _side_of(figure, names))}
    links = links if len(set(links.values())) > 1 else _by_position(plan.figures, names)
    # The B of TotalBDeaths has no A to go with it.
    rests = Counter(_rest(figure, side) for figure, side in links.items())
    links = {
        figure: side
        for figure, side in links.items()
        if rests[_rest(figure, side)] > 1
        or figure.says(words.PARTY)
        or not figure.says(words.TOTAL)
    }
    if len(set(links.values())) < 2:
        return {}
    for figure, side in links.items():
        figure.fields["party"] = f"{{{side.name}}}"
    return {figure: set(side.words) & set(figure.words) for figure, side in links.items()}


def _by_position(figures: list[Column], names: list[Column]) -> dict[Column, Column]:
    """In "Side 1, Killed, Side 2, Killed", each count is of the side before it."""
    uses, sides = Counter(c.title for c in figures), list(filter(is_side, names))
    before = {c: [s for s in sides if s.index < c.index] for c in figures if uses[c.title] > 1}
    links = {figure: found[-1] for figure, found in before.items() if found}
    is_once_each = len({(c.title, side) for c, side in links.items()}) == len(before)
    return links if is_once_each and len(set(links.values())) == len(sides) else {}


def _rest(figure: Column, side: Column) -> frozenset[str]:
    return frozenset(figure.words) - set(side.words)


def _said(column: Column) -> list[str]:
    """The words of its header, without those of an HXL tag."""
    return words.singular_words(column.title) or column.words


def _side_of(figure: Column, names: list[Column]) -> Column | None:
    def marks(column: Column) -> set[str]:
        return {w for w in column.words if len(w) == 1 or w in words.PARTY - {"side", "party"}}

    if not marks(figure):
        # As "Defeated casualties" does, it may start with all of a side's header.
        heads = (c for c in names if c.words == figure.words[: len(c.words)] != figure.words)
        return next((c for c in heads if c.words and not c.says(_NO_SIDES)), None)
    sides = [c for c in names if marks(c) >= marks(figure) and c.profile.filled > 0.5]
    plain = [
        column
        for column in sides
        if all(
            len(word) == 1 or word in words.PARTY or word in words.PARTY_OR_PLACE or word == "name"
            for word in _said(column)
        )
    ]
    return plain[0] if plain else None


def link_qualifiers(plan: TablePlan) -> None:
    """A qualifier goes with the column that its header names, or else with the only one."""
    told = plan.corrections.columns_given("qualifier")
    for column in plan.having("qualifier"):
        shared = {f: len(set(f.words) & set(column.words)) for f in plan.figures}
        most = max(shared.values(), default=0)
        figures = [figure for figure, count in shared.items() if count == most]
        is_told = column.name in plan.corrections.use
        if told:
            column.role = ""
        elif most or len(figures) == 1 or is_told:
            for figure in figures:
                figure.qualifier = f"{{{column.name}}}"
        else:
            answers = [
                answer(figure.title, values={f"{figure.name}:qualifier": f"{{{column.name}}}"})
                for figure in figures[:5]
            ]
            answers += [answer("all", use={column.name: "qualifier"})]
            text = f"Which figures does {column.title!r} qualify, with {examples(column)}?"
            plan.ask("qualifier", text, [*answers, answer("none", skip=(column.name,))])


def mark_linked(plan: TablePlan) -> None:
    for figure in plan.figures:
        for value in (*figure.fields.values(), figure.qualifier, figure.scale):
            if (column := plan.linked(value)) and not column.role:
                column.role, column.reason = LINKED, ""
