"""Which of the columns of numbers hold figures."""

from collections import Counter
from itertools import pairwise
from math import inf

from kg.extract.tables import words
from kg.extract.tables.code_columns import (
    CODE,
    LARGEST_SMALL_CLASS,
    among_codes,
    has_range,
    is_code,
)
from kg.extract.tables.columns import FIGURES, Column
from kg.extract.tables.date_columns import is_dated_by_day
from kg.extract.tables.heading_dates import date_in, is_citation, run_on_to_years
from kg.extract.tables.headings import Heading, read_heading
from kg.extract.tables.layout import SECTION
from kg.extract.tables.plan import TablePlan, titles
from kg.extract.tables.profiles import MOST
from kg.extract.tables.questions import answer
from kg.extract.tables.totals import parts_of
from kg.language.figures.money import names_money
from kg.language.figures.reading import read_figure
from kg.language.measure_phrases import measures_in
from kg.model.figures import Number

NO_MEASURE = "it names nothing that is counted"
_DERIVED = "it is worked out from other figures"
_YES_OR_NO = {"0", "1", "0.0", "1.0"}
# Codes have much the same number of digits, and counts do not.
_SPREAD_OF_COUNTS = 20
_FEWEST_REFERENCES = 20
_ROWS_JUDGED = 50
# Counted, as a murder is, and never numbered as an event may be.
_ACTS = words.COUNTED - words.EVENTS - {"target", "test"}


def choose_figures(plan: TablePlan) -> None:
    every = {c: read_heading(c.parts, plan.lexicon) for c in plan.columns if c.parts != SECTION}
    free = [column for column in plan.undecided() if column in every]
    found = _with_rest_of_series([c for c in free if _holds_figures(c, every[c])], free)
    for column in [column for column in found if is_code(column, every, plan)]:
        column.leave_out(CODE)
        found.remove(column)
    if plan.corrections.columns:
        _leave_out_unnamed(plan, found)
        return
    if {"low", "high"} <= {every[column].bound for column in found}:
        found = _without_wordings(found)
    aside = _set_aside(plan, {column: every[column] for column in found})
    headings = {column: every[column] for column in found if column not in aside}
    wanted = _wanted(plan, headings)
    wanted += _adding_up(plan, wanted, headings)
    wanted += run_on_to_years(list(headings))
    dated = _series_named(list(headings))
    series = {dated.get(column) for column in wanted}
    wanted += [column for column, name in dated.items() if name and name in series]
    # Beside its toll, an event's other numbers describe it.
    if not (_lists_events(plan) and any(headings[c].measure for c in wanted)):
        has_count = any(headings[c].measure or c.says(words.COUNTED) for c in wanted)
        # Beside what a table is for, a header such as FF_X is a program's working.
        others = (c for c in headings if c not in wanted and not (has_count and _is_cryptic(c)))
        _ask_if_counts(plan, {column: headings[column] for column in others})
    for column in found:
        reason = _DERIVED if column.says(words.DERIVED) else NO_MEASURE
        column.role, column.reason = (FIGURES, "") if column in wanted else ("", reason)
    left = [column for column in found if not (column.role or column.says(words.BREAKDOWNS))]
    mixed = (c for c in plan.undecided() if c in every and 0 < c.profile.numeric < MOST)
    left += [c for c in mixed if every[c].is_rate or (every[c].measure and c.profile.numeric > 0.2)]
    if left:
        advice = f"To take a column, use {left[0].setting('measure')}."
        plan.warn("column-left-out", f"Numbers are left out, under {titles(left)}. {advice}")


def _series_named(columns: list[Column]) -> dict[Column, str]:
    """For each that has a date in its header, the rest of that header."""
    return {column: said[1] for column in columns if (said := date_in(column.title))[0]}


def _with_rest_of_series(found: list[Column], free: list[Column]) -> list[Column]:
    """In a run of years, one whose cells cannot be read still holds figures."""
    dated = _series_named(free)
    series = Counter(dated[column] for column in found if column in dated)
    alike = (column for column, rest in dated.items() if series[rest] > 1)
    more = {column for column in alike if column.profile.share(lambda cell: cell[0].isdigit())}
    return [column for column in free if column in found or column in more]


def _is_cryptic(column: Column) -> bool:
    return all(len(word) < 4 for word in column.words) and not words.is_measurable(column.title)


def _set_aside(plan: TablePlan, headings: dict[Column, Heading]) -> list[Column]:
    """Numbers that the columns beside them show to be no figures of their own."""
    found, said = list(headings), [column.words for column in plan.columns]
    tolls = [column for column in found if headings[column].measure]
    # Beside a name and an age, numbers that are no toll only describe the person.
    if ["name"] in said and ["age"] in said and not any(c.profile.numeric > MOST for c in tolls):
        return found
    # "Losses" are people, but beside other counts a "Loss" is as often money.
    aside = [column for column in found[1:] if column.title.lower() == "loss"]
    # Beside a column of ranges, their mean is worked out from it.
    if any(not column.profile.numbers for column in tolls):
        aside += [c for c in found if c.says({"mean"}) and _is_bare(c, headings[c])]
    # A number may be given twice, for people and for programs.
    for first, second in pairwise(column for column in found if column not in tolls):
        pairs = first.profile.paired_with(second.profile)
        is_copy = len(set(pairs)) > 4 and all(one == other for one, other in pairs)
        aside += [second] if is_copy and first.says({"value"}) and plan.having("measure") else []
    plain = [column.words for column in found if column.profile.numbers]
    aside += [c for c in found if c.words[-1:] in (["text"], ["txt"]) and c.words[:-1] in plain]
    # Beside a "Damage exp" of K or M, the numbers under "Damage" mean nothing alone.
    for column, after in pairwise(plan.columns):
        is_scale = after.title.startswith(column.title) and after.profile.share(_is_power) > MOST
        aside += [column] if is_scale and column in found else []
    return aside + among_codes(headings, plan) + _bases_of_rates(found, headings)


def _without_wordings(found: list[Column]) -> list[Column]:
    """Where other columns have its ends, "2561 [1428-4396]" only puts 2560.8 in words."""
    kept = list(found)
    for text in (c for c in found if len(c.profile.numbers) * 2 < len(c.profile.values)):
        bests = [read_figure(cell).best for cell in text.profile.cells[:_ROWS_JUDGED]]
        if copied := next((c for c in found if c is not text and _rounds_to(c, bests)), None):
            text.leave_out(f"it repeats {copied.title!r}")
            kept.remove(text)
    return kept


def _rounds_to(column: Column, bests: list[Number | None]) -> bool:
    numbers, rows = column.profile.numbers, zip(bests, column.profile.cells, strict=False)
    gaps = [abs(float(best) - numbers.get(cell, inf)) for best, cell in rows if best]
    return max(gaps, default=inf) <= 0.5


def _is_power(cell: str) -> bool:
    return cell.lower() in ("k", "m", "b")


def _adding_up(plan: TablePlan, taken: list[Column], found: dict[Column, Heading]) -> list[Column]:
    """Whatever their headers say, columns that add up to a count are counts."""
    wholes = [c for c in taken if found[c].measure or found[c].is_total]
    others = [column for column in found if column not in wholes or column.says(words.STOCKS)]
    is_open = not plan.having("measure") and found.keys() - taken
    return [column for whole in wholes if is_open for column in parts_of(whole, others)]


def _leave_out_unnamed(plan: TablePlan, found: list[Column]) -> None:
    """But a new edition's extra year is one more of a series that the flags have dated."""
    dated = plan.corrections.columns_given("period")
    series = {date_in(c.title)[1]: c for c in plan.figures if c.name in dated}
    for column in found:
        date, rest = date_in(column.title)
        if date and rest in series:
            column.role, column.fields = FIGURES, dict(series[rest].fields)
            plan.followers[column] = series[rest]
        else:
            column.leave_out("--column does not name it")
    unnamed = [column for column in found if not column.role]
    if unnamed and "subject" in plan.corrections.use.values():
        plan.warn("column-left-out", f"Numbers are left out, under {titles(unnamed)}.")


def _holds_figures(column: Column, heading: Heading) -> bool:
    profile = column.profile
    if not profile.values:
        return bool(heading.measure and not heading.names)
    if profile.holds_yes_or_no:
        return False
    if heading.measure and not heading.names:
        return profile.figures > 0
    # Sentences about shares would pass for the counts that they mention.
    if heading.is_rate and profile.share(lambda cell: cell.count(" ") > 5) > 0.5:
        return False
    if column.words == ["value"] or (heading.interval and not heading.bound):
        return True
    if column.title.endswith("?") or (profile.holds_coordinates and not heading.bound):
        return False
    is_named = heading.measure or heading.bound
    if not profile.numeric:
        # "Heavy" is a figure, and the "All causes" under "Cause of death" is none.
        is_other = column.says(words.BREAKDOWNS | {"flag"})
        return bool(heading.measure) and profile.figures > 0.3 and not is_other
    return profile.figures > (0.3 if is_named else MOST)


def _wanted(plan: TablePlan, headings: dict[Column, Heading]) -> list[Column]:
    if any(is_citation(h.label, plan) and not h.measure for h in headings.values()):
        return list(headings)
    corpus = plan.lexicon.corpus
    counted = [
        column
        for column, heading in headings.items()
        if heading.measure or measures_in(heading.label, corpus) or column.profile.names_measures
    ]
    bare = [column for column, heading in headings.items() if _is_bare(column, heading)]
    if plan.corrections.across or plan.has("measure"):
        return _of_stated_measure(plan, headings, counted, bare)
    main = [c for c in counted if headings[c].measure or not c.says(words.STOCKS)]
    main += filter(_names_a_count, headings)
    whole = (c for c in headings if c not in bare and not c.profile.has_fractions)
    main += [c for c in whole if (bare or plan.figures) and has_range(c, headings)]
    counts = [c for c in main if not headings[c].is_rate and not c.says(words.DERIVED)]
    if counts or plan.figures:
        known = [c for c in (*counted, *main) if not _is_derived(c, list(headings))]
        return _beside_counts(plan, headings, [*bare, *known], counts)
    if bare:
        main = [column for column in main if not _is_smoothed(column)]
        return [c for c, heading in headings.items() if c in (*bare, *main) or heading.is_rate]
    is_of_places = any(words.is_country(column.title) for column in headings)
    plain = [c for c in headings if c in main or is_of_places or not c.is_class]
    own = [c for c in plain if headings[c].is_rate or not c.says(words.DERIVED)]
    return own or plain or list(headings)


def _of_stated_measure(
    plan: TablePlan, headings: dict[Column, Heading], counted: list[Column], bare: list[Column]
) -> list[Column]:
    """A column that is taken gets the measure of its row, or of the flags, so few are."""
    across, is_by_row = plan.corrections.across, bool(plan.having("measure"))
    plain = [c for c, h in headings.items() if not h.is_rate and not c.says(words.DERIVED)]
    if across:
        known = [c for c in plain if c in counted or words.is_countable(c.title)]
        is_told = plan.has("measure") or across == "measure"
        return (plain if is_told else known or plain) or list(headings)
    # Where the rows say what is counted, a column that says so too only describes them.
    counted = [c for c in counted if not (is_by_row and headings[c].measure)]
    counted = [c for c in counted if not ((is_by_row or bare) and c.says(words.STOCKS))]
    rates = [column for column, heading in headings.items() if heading.is_rate]
    rates = [
        column for column in rates if (is_by_row or not plain) and _varies_by_measure(column, plan)
    ]
    has_parts = counted or (is_by_row and len(plain) > len(bare) + 1)
    if bare and not (has_parts and all(headings[column].is_total for column in bare)):
        bases = [c for c in headings if c.words == ["population"] and not is_by_row]
        return bare + counted + rates + bases
    return ([c for c in plain if c in counted] or plain) + rates or list(headings)


def _varies_by_measure(rate: Column, plan: TablePlan) -> bool:
    """A rate that is the same beside several measures is of none of them."""
    measures = plan.having("measure")
    return plan.variety([rate, *measures]) < 2 * plan.variety([rate])


def _beside_counts(
    plan: TablePlan, headings: dict[Column, Heading], known: list[Column], counts: list[Column]
) -> list[Column]:
    """The known columns, and each other that its header or its numbers show to hold figures."""
    are_events = _lists_events(plan)
    firsts = {column.words[0] for column in counts if column.words[1:]} - words.FILLER
    stems = tuple(c.title for c in counts if headings[c].measure and not c.words[1:])

    def is_wanted(column: Column, heading: Heading) -> bool:
        if heading.is_rate or has_range(column, headings) or names_money(heading.label):
            return True
        if column.is_class or column.says(words.DIMENSIONS):
            return False
        if column.says(words.STOCKS | words.MONEY):
            return True
        # No code has fractions. In a list of events, such a number only describes its row.
        if column.profile.has_fractions or words.is_quantity(column.title):
            return not are_events
        if words.is_countable(column.title) and not column.says(words.COUNTED):
            return not _is_reference(column)
        if _is_worked_out(column, heading) or _is_reference(column):
            return False
        # Beside "Reds killed", "Reds mia" counts something too; and so does nkillus, beside nkill.
        is_akin = column.words[1:] and column.words[0] in firsts
        is_sizable = _could_be_a_count(column, heading)
        if (is_akin and (is_sizable or not are_events)) or column.title.startswith(stems):
            return True
        is_plural = words.is_plural(column.title) and bool(
            column.profile.values.keys() - _YES_OR_NO
        )
        return is_plural or (is_sizable and (column.is_of_many or column.says(_ACTS)))

    others = [c for c in headings if c not in known and not _is_derived(c, list(headings))]
    wanted = known + [column for column in others if is_wanted(column, headings[column])]
    wanted += [column for column in others if _is_in_a_block(column, wanted, headings)]
    # A named event's wind speed rises with its toll too.
    if any(map(_names_events, plan.columns)):
        return wanted
    return wanted + [
        column
        for column in others
        if column not in wanted and _could_be_a_count(column, headings[column])
        if not (are_events and _is_cryptic(column))
        if _moves_in_a_series(column, plan)
        or any(column.profile.goes_with(c.profile) for c in wanted)
    ]


def _is_derived(column: Column, columns: list[Column]) -> bool:
    """From another column. With no population beside it, "Average population" is the only one."""
    said = {word for word in column.words if word.isalpha()} - words.DERIVED - words.FILLER
    is_own = words.is_measurable(" ".join(said)) or any(map(measures_in, said))
    others = (other for other in columns if not other.says(words.DERIVED))
    return column.says(words.DERIVED) and (not is_own or any(c.says(said) for c in others))


def _is_smoothed(column: Column) -> bool:
    return column.says(words.DERIVED) and bool(words.WINDOW.search(words.parted(column.title)))


def _is_in_a_block(column: Column, counts: list[Column], headings: dict[Column, Heading]) -> bool:
    """Between two counts of things, or beside two that share a word with it, stands another."""
    plain = {c for c in counts if not headings[c].is_rate}
    beside = {c for c in plain if abs(c.index - column.index) == 1}
    if len(beside) < 2:
        beside = {c for c in plain if abs(c.index - column.index) < 3}
        beside = {c for c in beside if column.words[1:] and c.words[:1] == column.words[:1]}
    if len(beside) < 2 or _is_worked_out(column, headings[column]) or column.is_flag:
        return False
    are_things = all(words.names_objects(other.title) for other in beside)
    is_alike = are_things or all(other.says(column.words) for other in beside)
    return is_alike and bool(column.profile.whole_numbers)


def _ask_if_counts(plan: TablePlan, left: dict[Column, Heading]) -> None:
    """Numbers that are spread as counts are, under a header that says nothing known."""
    known = words.STOCKS | words.CODES | {"value"}
    found = [c for c, h in left.items() if _could_be_a_count(c, h) and not c.says(known)]
    sizes = (column.profile.numbers.values() for column in found)
    is_spread = any(max(numbers) > _SPREAD_OF_COUNTS * min(numbers) for numbers in sizes)
    if is_spread and not plan.is_draft:
        names = tuple(column.name for column in found)
        answers = [
            answer("figures, to be taken too", use=dict.fromkeys(names, FIGURES)),
            answer("codes, or not wanted", skip=names),
        ]
        plan.ask("numbers", f"What are the numbers under {titles(found)}?", answers)


def _moves_in_a_series(column: Column, plan: TablePlan) -> bool:
    """Where each place has a row for each date, a number that is no place's own is no id."""
    dates, rows = plan.dates, plan.height
    names = plan.undecided_names()
    is_grid = plan.variety(names) * plan.variety(dates) <= 2 * rows
    is_series = is_grid and plan.variety([*names, *dates]) == rows and plan.variety(dates) > 2
    return is_series and plan.variety([*names, column]) > plan.variety(names)


def _lists_events(plan: TablePlan) -> bool:
    """By their names; or by days that no series would have, in rows that are long to describe."""
    days = plan.variety(plan.dates)
    names = plan.undecided_names()
    is_sparse = plan.variety(names) * days > 4 * plan.height
    return any(map(_names_events, plan.columns)) or (is_sparse and is_dated_by_day(plan))


def _names_events(column: Column) -> bool:
    is_headed = column.says(words.EVENTS) or column.words == ["name"]
    profile = column.profile
    return is_headed and profile.holds_names and max(profile.countries, profile.states) < MOST


def _is_worked_out(column: Column, heading: Heading) -> bool:
    """Or measured on a scale. Either way, it is not counted."""
    is_worked_out = heading.is_rate or column.says(words.DERIVED) or words.is_quantity(column.title)
    is_measured = "unit" in heading.fields or column.says(words.DIMENSIONS | words.DATES.keys())
    is_measured = is_measured or column.title.endswith(("days", "hours"))
    return is_worked_out or is_measured


def _could_be_a_count(column: Column, heading: Heading) -> bool:
    numbers = column.profile.numbers.values()
    is_varied = len(numbers) > 1 and min(numbers) >= 0 and max(numbers) > LARGEST_SMALL_CLASS
    is_whole = not (column.profile.has_fractions or column.profile.has_serials)
    return is_varied and is_whole and not (_is_worked_out(column, heading) or _is_reference(column))


def _is_reference(column: Column) -> bool:
    """A few rows' numbers in another list. So many counts would repeat, or be round."""
    profile = column.profile
    is_once_each = len(profile.numbers) > max(_FEWEST_REFERENCES, 0.9 * profile.values.total())
    is_sparse = is_once_each and profile.filled < 0.5 and not column.says(_ACTS)
    return is_sparse and profile.share(lambda cell: cell[-1] == "0") < 0.25


def _names_a_count(column: Column) -> bool:
    """As "Events" does, but not "Event clarity", or a "Suicide" that is yes or no."""
    written = words.written_words(column.title)
    is_singular = any(word in words.COUNTED and not word.endswith("ed") for word in written)
    if not is_singular:
        last = column.words[-1:]
        are_events = written[-1:] != last and not words.EVENTS.isdisjoint(last)
        return column.says(words.COUNTED) or are_events
    is_head = written[-1] in words.COUNTED or column.says(words.FILLER | words.RUNNING.keys())
    is_head = is_head or bool(words.RATE.search(" ".join(written))) or "per" in written
    return is_head and not column.is_flag


def _bases_of_rates(found: list[Column], headings: dict[Column, Heading]) -> list[Column]:
    """Where every other count has its rate beside it, the one with none is what they divide by."""
    rates = [set(column.words) for column in found if headings[column].is_rate]
    counts = [column for column in found if not headings[column].is_rate]
    lone = [column for column in counts if not any(set(column.words) < rate for rate in rates)]
    if len(lone) != 1 or len(counts) < 3 or headings[lone[0]].measure or headings[lone[0]].is_total:
        return []
    largest = max(counts, key=lambda column: max(column.profile.numbers.values(), default=0))
    is_base = largest in lone and not (largest.says(words.STOCKS) or parts_of(largest, counts))
    return lone if is_base else []


def _is_bare(column: Column, heading: Heading) -> bool:
    """Headed by no more than a date, a bound or a word such as Value."""
    if heading.is_rate or words.names_people(heading.label):
        return False
    is_dated = any(not date_in(part)[1] for part in column.parts[-1:])
    said = {word for name in heading.names for word in words.singular_words(name.text)}
    is_unnamed = said <= words.RUNNING.keys() | words.FILLER and not heading.measure
    return bool(column.words) and (is_dated or is_unnamed)
