"""Which column says whose figures a row has."""

import re

from kg.extract.tables import words
from kg.extract.tables.columns import Column
from kg.extract.tables.name_columns import (
    describes_places,
    is_foe,
    is_side,
    may_be_party,
    name_columns,
    place_level,
)
from kg.extract.tables.plan import TablePlan, titles
from kg.extract.tables.profiles import MOST
from kg.extract.tables.questions import answer

_VERSUS = re.compile(r" (?:vs?\.?|versus|against) ")


def find_party(plan: TablePlan) -> None:
    if plan.has("party") or plan.corrections.across == "party":
        return
    names = name_columns(plan)
    sides = [column for column in names if is_side(column)]
    if len(sides) == 1 and _is_counted_side(sides[0]) and not describes_places(sides[0], plan):
        sides[0].role = "party"
        _ask_if_allies(sides[0], plan)
        return
    subjects = plan.having("subject")
    if plan.corrections.sum or any(place_level(column) for column in subjects):
        return
    keys = [*subjects, *plan.having("year", "start_year", "period", "measure", "source", "credits")]
    lexicon = plan.lexicon
    for column in sorted(names, key=lambda column: column.profile.holds_abbreviations):
        known = column.profile.share(lambda c: (t := lexicon.party(c)) and t.id in lexicon.parties)
        is_likely = column.says(words.PARTY_OR_PLACE) or column.profile.countries > 0.5
        is_likely = is_likely and not column.says(words.BREAKDOWNS | words.SORTS)
        gain = plan.variety([*keys, column]) - plan.variety(keys)
        is_before = all(column.index < figure.index for figure in plan.figures)
        has_gaps = is_before and any(s.profile.filled < column.profile.filled for s in subjects)
        is_needed = gain * 2 > plan.height - plan.variety(keys) or has_gaps
        # A war's "State" took part in it, though no other has a row.
        if any(subject.says(words.WARS) for subject in subjects) and column.profile.countries > 0.5:
            is_needed |= column.says({"state"}) or _shares_subjects(column, plan)
        # Nor does a battle's "Army" say where it was fought.
        is_force = column.ends_in(words.FORCES) or (is_likely and any(map(is_foe, plan.columns)))
        is_force = is_force and is_before and not sides
        is_force = is_force and any(subject.says(words.FIGHTING) for subject in subjects)
        is_party = is_force or (is_needed and (is_likely or known > MOST))
        # The dead beside a lone "Perpetrator" are not its own.
        is_party = is_party and not (sides == [column] and column.says(words.ROLES))
        if is_party and len(column.profile.values) > 1:
            # A column of sides would split more than the few events that are namesakes.
            is_rare = 0 < gain * 5 < plan.variety(keys) and not (known or column in sides)
            is_rare = is_rare and not any(c.says(words.FIGHTING) for c in subjects)
            if subjects and (is_rare or (place_level(column) and not may_be_party(column, plan))):
                column.role = "subject"
                return
            if column in sides and sides[1:]:
                _ask_whose(plan, sides)
            column.role = "party"
            column.doubts["party"] = (
                f'is taken for the party. If it is not, use --skip "{column.name}".'
            )
            return
    if sides[1:] and plan.variety([*keys, *sides]) > plan.variety(keys):
        _ask_whose(plan, sides)


def _shares_subjects(column: Column, plan: TablePlan) -> bool:
    """Each country has one row for the war, though their own dates tell those rows apart."""
    subjects = plan.having("subject")
    is_once_each = plan.variety(subjects) < plan.variety([*subjects, column]) == plan.height
    return is_once_each and column.says(words.PARTY_OR_PLACE)


def _ask_if_allies(side: Column, plan: TablePlan) -> None:
    """Two rows of a war's side "B" are two of its members, and neither is the whole side."""
    keys, rows = plan.having("subject", "party", "measure"), plan.height
    if plan.variety(keys) == rows or side.profile.share(lambda cell: len(cell) > 1):
        return
    free = [c for c in plan.columns if not c.role and (c.is_id or c.profile.holds_names)]
    if members := [c for c in free if plan.variety([*keys, c]) > plan.variety(keys)]:
        named = (answer(f"those of {c.title!r}", party=c.name) for c in members[:3])
        text = f"A side has several rows. Whose are the figures under {titles(plan.figures)}?"
        plan.ask("party", text, [*named, answer("the whole side's", party=side.name)])


def _is_counted_side(column: Column) -> bool:
    """The dead beside a lone "Winner" or "Actor" are not its own, nor those of "A vs B"."""
    has_both = column.profile.share(_VERSUS.search) > 0.3
    return len(column.words) < 3 and not (column.says(words.SORTS | words.ROLES) or has_both)


def _ask_whose(plan: TablePlan, sides: list[Column]) -> None:
    """With two sides in a row, and no header that names one, a count may be of either."""
    answers = [answer(f"all are those of {side.title!r}", party=side.name) for side in sides[:3]]
    if len(sides) == len(plan.figures):
        pairs = zip(plan.figures, sides, strict=True)
        in_turn = {f"{figure.name}:party": f"{{{side.name}}}" for figure, side in pairs}
        answers.insert(0, answer(f"those of {titles(sides)}, in that order", values=in_turn))
    answers.append(answer("both sides together", skip=tuple(side.name for side in sides)))
    plan.ask("party", f"Whose are the figures under {titles(plan.figures)}?", answers)
