"""Which of the columns of numbers hold figures, and which only number, place or class the rows."""

from kg.extract.tables import words
from kg.extract.tables.columns import FIGURES, Column
from kg.extract.tables.date_columns import PERIOD_ROLES, is_dated_by_day
from kg.extract.tables.heading_dates import date_in, is_citation
from kg.extract.tables.headings import Heading, read_heading
from kg.extract.tables.layout import SECTION
from kg.extract.tables.plan import TablePlan, titles
from kg.extract.tables.profiles import MOST
from kg.extract.tables.questions import answer
from kg.extract.tables.totals import parts_of
from kg.language.measure_phrases import measures_in

CODE = "it numbers, places or classes the rows"
_NO_MEASURE = "it names nothing that is counted"
_LARGEST_CLASS = 12
# Codes have much the same number of digits, and counts do not.
_SPREAD_OF_COUNTS = 20
_FEWEST_REFERENCES = 20


def choose_figures(plan: TablePlan) -> None:
    headings = {
        column: read_heading(column.parts, plan.lexicon)
        for column in plan.undecided()
        if column.parts != SECTION
    }
    found = [column for column, heading in headings.items() if _holds_figures(column, heading)]
    for column in found:
        if _is_code(column, headings[column], plan):
            column.leave_out(CODE)
    found = [column for column in found if not column.reason]
    if plan.corrections.columns:
        _leave_out_unnamed(plan, found)
        return
    # "Losses" are people, but beside other counts a "Loss" is as often money.
    bases = _bases_of_rates(found, headings) + [c for c in found[1:] if c.title.lower() == "loss"]
    # Beside a column of ranges, their mean is worked out from it.
    if any(headings[c].measure and not c.profile.numbers for c in found):
        bases += [c for c in found if c.says({"mean"}) and _is_bare(c, headings[c])]
    bases += found if _lists_people(plan, found, headings) else []
    wanted = _wanted(plan, {column: headings[column] for column in found if column not in bases})
    wanted += _adding_up(plan, wanted, {c: headings[c] for c in found if c not in bases})
    # Beside its toll, an event's other numbers describe it.
    if not (_lists_events(plan) and any(headings[c].measure for c in wanted)):
        _ask_if_counts(plan, {c: headings[c] for c in found if c not in (*wanted, *bases)})
    for column in found:
        if column in wanted:
            column.role = FIGURES
        else:
            column.leave_out(_NO_MEASURE)
    mixed = [c for c in plan.undecided() if c in headings and 0.2 < c.profile.numeric < MOST]
    left = [c for c in found if not (c.role or c.says(words.BREAKDOWNS))] + [
        c for c in mixed if headings[c].measure
    ]
    if left:
        plan.warn(
            "column-left-out",
            f"Numbers are left out, under {titles(left)}. To take a column, use "
            f"{left[0].setting('measure')}.",
        )


def _adding_up(plan: TablePlan, taken: list[Column], found: dict[Column, Heading]) -> list[Column]:
    """Whatever their headers say, columns that add up to a count are counts."""
    wholes = [c for c in taken if found[c].measure or found[c].is_total]
    others = [column for column in found if column not in wholes or column.says(words.STOCKS)]
    is_open = not plan.having("measure") and len(taken) < len(found)
    return [column for whole in wholes if is_open for column in parts_of(whole, others)]


def _lists_people(plan: TablePlan, found: list[Column], headings: dict[Column, Heading]) -> bool:
    """Beside a name and an age, numbers that are no toll only describe the person."""
    said = [column.words for column in plan.columns]
    has_toll = any(headings[c].measure and c.profile.numeric > MOST for c in found)
    return ["name"] in said and ["age"] in said and not has_toll


def _leave_out_unnamed(plan: TablePlan, found: list[Column]) -> None:
    """But a new edition's extra year is one more of a series that the flags have dated."""
    dated = {name for name, field, _ in plan.corrections.by_column() if field == "period"}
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
    if heading.measure and not heading.names:
        return profile.figures > 0
    # Sentences about shares would pass for the counts that they mention.
    if heading.is_rate and profile.share(lambda cell: cell.count(" ") > 5) > 0.5:
        return False
    if column.words == ["value"] or (heading.interval and not heading.bound):
        return True
    if column.title.endswith("?") or profile.holds_yes_or_no:
        return False
    is_named = heading.measure or heading.bound
    return profile.figures > (0.3 if is_named else MOST) and bool(
        profile.numeric or heading.measure
    )


def _is_code(column: Column, heading: Heading, plan: TablePlan) -> bool:
    said, profile = column.words, column.profile
    if not said:
        return column.index == 0
    if plan.lexicon.measure(heading.label) or (heading.measure and not heading.names):
        return False
    if _is_counted(heading, plan):
        is_class = _is_size_class(column, heading, plan) or _is_flag(column)
        return said[-1] in words.CODES or is_class
    if _is_spelt_out(column, plan) or (column.is_headed_as_classes and said[1:]):
        return True
    if _has_range(heading, plan):
        return False
    is_numbered = said[-1] in words.NUMBERING and len(said) > 1 and said[-1] != "index"
    # "Suicides no" are so many, and "Suicide no" is one of a list.
    is_numbered = is_numbered and said[-2] in words.written_words(" ".join(column.parts))
    is_numbered = is_numbered and not profile.has_fractions
    is_glued = said[-1].endswith(("code", "fip")) or "".join(said) in words.CODES
    is_glued = is_glued or (len(said) == 1 and said[0].endswith("num"))
    is_name = column.says(words.PARTY | words.BREAKDOWNS) or column.says(words.PLACES)
    is_name = is_name or (column.index == 0 and column.title.lower() in words.EVENTS)
    is_name = is_name and len(said) == 1 and said[0] not in ("area", "disease")
    is_name = is_name and bool(profile.whole_numbers)
    is_date = all(word in words.DATES or word in words.ENDS_OF_PERIODS for word in said)
    is_date = is_date or (said[-1] == "period" and not words.is_countable(column.title))
    counts_rows = profile.counts_rows and (
        column.index == 0 or column.says(words.NUMBERING) or len(profile.cells) > 9
    )
    counts_rows = counts_rows or profile.is_consecutive
    serials = profile.whole_numbers if column.index == 0 and said[-1] in words.NUMBERING else []
    counts_rows = counts_rows or (said == ["index"] and bool(profile.whole_numbers))
    counts_rows = counts_rows or (
        column.title.endswith("#") and not words.is_measurable(column.title)
    )
    counts_rows = counts_rows or (serials[:1] == [1] and serials == sorted(serials))
    is_coded = column.says(words.CODES) and not heading.is_rate
    is_coded = is_coded and (said[-1] in words.CODES or not words.is_measurable(column.title))
    return is_coded or is_numbered or is_glued or is_name or is_date or counts_rows


def _has_range(heading: Heading, plan: TablePlan) -> bool:
    """No code has a low and a high estimate."""
    headings = (read_heading(c.parts, plan.lexicon) for c in plan.columns if c.says(words.BOUND))
    return {"low", "high"} <= {other.bound for other in headings if other.label == heading.label}


def _is_spelt_out(column: Column, plan: TablePlan) -> bool:
    """As `weapon` is by `weapon_txt` beside it, which has one name for each number."""
    return any(
        after.words[:-1] == column.words
        and after.profile.holds_names
        and plan.variety([column]) == plan.variety([after]) == plan.variety([column, after])
        for after in plan.columns[column.index + 1 : column.index + 2]
    )


def _is_class(column: Column) -> bool:
    """Only two values, under a header such as "Major death" that speaks of one."""
    return column.profile.is_small_scale and not _is_of_many(column)


def _is_of_many(column: Column) -> bool:
    written = words.written_words(column.title)
    if not words.PREPOSITIONS.isdisjoint(written[-1:]):
        return False
    is_plural = written != words.singular_words(column.title)
    return is_plural or any(w.endswith("ed") or w in words.FILLER - {"value"} for w in written)


def _is_plural(column: Column) -> bool:
    """Under "Deposits", 0 and 1 are as likely no and yes."""
    pairs = zip(words.written_words(column.title), words.singular_words(column.title), strict=False)
    # The Trans of TransTo is cut short, and no plural.
    is_plural = any(a != b and (len(a) > 5 or column.title.lower().endswith(a)) for a, b in pairs)
    return is_plural and max(column.profile.numbers.values(), default=0) > 1


def _is_flag(column: Column) -> bool:
    """Nothing but 0 and 1, under a word in the singular such as "suicide"."""
    numbers = column.profile.whole_numbers
    is_binary = bool(numbers) and set(numbers) <= {0, 1} and len(column.profile.cells) > 4
    is_binary = is_binary and 0 in numbers and (1 in numbers or not column.words[1:])
    return is_binary and not _is_of_many(column)


def _is_size_class(column: Column, heading: Heading, plan: TablePlan) -> bool:
    """Numbers from 1 to 5 that never fall as the count to their left rises."""
    classes = column.profile.whole_numbers
    left = plan.columns[column.index - 1]
    if not (column.index and classes and min(classes) >= 0 and max(classes) <= 5):
        return False
    if not heading.measure or read_heading(left.parts, plan.lexicon).measure != heading.measure:
        return False
    pairs = sorted(
        (left.profile.numbers[count], column.profile.numbers[size])
        for count, size in zip(left.profile.cells, column.profile.cells, strict=True)
        if count in left.profile.numbers and size in column.profile.numbers
    )
    sizes = [size for _, size in pairs]
    return len(set(sizes)) > 2 and pairs[-1][0] > 100 and sizes == sorted(sizes)


def _is_counted(heading: Heading, plan: TablePlan) -> bool:
    return bool(heading.measure or measures_in(heading.label, plan.lexicon.corpus))


def _wanted(plan: TablePlan, headings: dict[Column, Heading]) -> list[Column]:
    """Beside counts that are known for what they are, other numbers only describe the row."""
    counted = [c for c, h in headings.items() if _is_counted(h, plan) or c.profile.names_measures]
    bare = [c for c, h in headings.items() if _is_bare(c, h)]
    if any(is_citation(h.label, plan) and not h.measure for h in headings.values()):
        return list(headings)
    if plan.having("measure") and not plan.corrections.across:
        # The rows say what is counted, so a column that says so too only describes them.
        counted = [c for c in counted if not headings[c].measure and not c.says(words.STOCKS)]
    if plan.corrections.across or plan.has("measure"):
        plain = [c for c, h in headings.items() if not h.is_rate and not c.says(words.DERIVED)]
        if plan.corrections.across:
            known = [c for c in plain if c in counted or words.is_countable(c.title)]
            is_told = plan.has("measure") or plan.corrections.across == "measure"
            return (plain if is_told else known or plain) or list(headings)
        if bare:
            # A population beside a bare "Value" or "Total" is what it may be divided by.
            counted = [column for column in counted if not column.says(words.STOCKS)]
        rates = [c for c, h in headings.items() if h.is_rate and plan.having("measure")]
        has_parts = counted or (plan.having("measure") and len(plain) > len(bare) + 1)
        if bare and not (has_parts and all(headings[column].is_total for column in bare)):
            bases = [
                c for c in headings if c.words == ["population"] and not plan.having("measure")
            ]
            return bare + counted + rates + bases
        return ([c for c in plain if c in counted] or plain or list(headings)) + rates
    main = [c for c in headings if c in counted or _names_a_count(c)]
    main = [c for c in main if not c.says(words.STOCKS) or headings[c].measure or _names_a_count(c)]
    counts = [c for c in main if not headings[c].is_rate and not c.says(words.DERIVED)]
    if not counts and not plan.figures:
        is_of_places = any(words.is_country(column.title) for column in headings)
        plain = [c for c in headings if c in main or is_of_places or not _is_class(c)]
        plain = [c for c in plain if not c.says(words.DERIVED) or headings[c].is_rate] or plain
        named = [c for c in headings if c in bare or c in main or headings[c].is_rate]
        return named if bare else plain or list(headings)

    are_events = _lists_events(plan)

    def is_wanted(column: Column, heading: Heading) -> bool:
        if _is_derived(column, list(headings)) and column not in bare:
            return False
        # No code has fractions. In a list of events, such a number only describes its row.
        is_amount = (
            words.is_quantity(column.title) or column.profile.has_fractions
        ) and not are_events
        is_amount = is_amount or column.says(words.STOCKS | words.MONEY) or "$" in column.title
        is_count = words.is_countable(column.title) and not column.says(words.COUNTED)
        is_count = is_count or (_is_plural(column) and not _is_worked_out(column, heading))
        is_count = is_count and not (column.profile.has_fractions or _is_reference(column))
        is_named = (is_amount or is_count) and not (
            _is_class(column) or column.says(words.DIMENSIONS)
        )
        is_named = is_named or heading.is_rate or _has_range(heading, plan)
        return column in main or column in counted or column in bare or is_named

    wanted = [column for column, heading in headings.items() if is_wanted(column, heading)]
    others = [c for c, h in headings.items() if c not in wanted and _could_be_a_count(c, h)]
    wanted += [column for column in others if _is_of_many(column)]
    # Beside "Reds killed", "Reds mia" counts something too.
    firsts = {c.words[0] for c in counts if c.words[1:]} - words.FILLER
    # In a series, it may have had little to count yet.
    small = (c for c, h in headings.items() if not (are_events or _is_worked_out(c, h)))
    wanted += [c for c in (*others, *small) if c.words[1:] and c.words[0] in firsts]
    # And so does nkillus, beside nkill.
    stems = tuple(c.title for c in counts if headings[c].measure and len(c.words) == 1)
    wanted += [c for c in headings if len(c.words) == 1 and c.title.startswith(stems)]
    wanted += [c for c in headings if _is_in_a_block(c, wanted, headings)]
    # A named event's wind speed rises with its toll too.
    if any(map(_names_events, plan.columns)):
        return wanted
    return wanted + [
        column
        for column in others
        if _moves_in_a_series(column, plan)
        or any(column.profile.goes_with(count.profile) for count in wanted if count not in others)
    ]


def _is_derived(column: Column, columns: list[Column]) -> bool:
    """From another column. With no population beside it, "Average population" is the only one."""
    said = {word for word in column.words if word.isalpha()} - words.DERIVED - words.FILLER
    is_own = said and words.is_measurable(" ".join(said))
    others = (other for other in columns if not other.says(words.DERIVED))
    return column.says(words.DERIVED) and (not is_own or any(c.says(said) for c in others))


def _is_in_a_block(column: Column, counts: list[Column], headings: dict[Column, Heading]) -> bool:
    """Between two counts of things, or two that share a word with it, stands another."""
    beside = [c for c in counts if abs(c.index - column.index) == 1 and not headings[c].is_rate]
    if len(set(beside)) < 2 or _is_worked_out(column, headings[column]) or _is_flag(column):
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
    # A document's table is only drafted, and each claim is reviewed.
    if is_spread and not plan.table.body[0].spans:
        names = tuple(column.name for column in found)
        answers = [
            answer("figures, to be taken too", use=dict.fromkeys(names, FIGURES)),
            answer("codes, or not wanted", skip=names),
        ]
        plan.ask("numbers", f"What are the numbers under {titles(found)}?", answers)


def _moves_in_a_series(column: Column, plan: TablePlan) -> bool:
    """Where each place has a row for each date, a number that is no place's own is no id."""
    dates, rows = plan.having(*PERIOD_ROLES), len(plan.table.body)
    names = [c for c in plan.undecided() if c.profile.holds_names]
    is_grid = plan.variety(names) * plan.variety(dates) <= 2 * rows
    is_series = is_grid and plan.variety([*names, *dates]) == rows and plan.variety(dates) > 2
    return is_series and plan.variety([*names, column]) > plan.variety(names)


def _lists_events(plan: TablePlan) -> bool:
    """By their names; or by days that no series would have, in rows that are long to describe."""
    days = plan.variety(plan.having(*PERIOD_ROLES))
    names = [c for c in plan.undecided() if c.profile.holds_names]
    is_sparse = plan.variety(names) * days > 4 * len(plan.table.body)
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
    is_varied = len(numbers) > 1 and min(numbers) >= 0 and max(numbers) > _LARGEST_CLASS
    is_whole = not column.profile.has_fractions
    return is_varied and is_whole and not (_is_worked_out(column, heading) or _is_reference(column))


def _is_reference(column: Column) -> bool:
    """A few rows' numbers in another list. So many counts would repeat, or be round."""
    profile = column.profile
    is_once_each = len(profile.numbers) > max(_FEWEST_REFERENCES, 0.9 * profile.values.total())
    return is_once_each and profile.filled < 0.5 and profile.share(lambda c: c[-1] == "0") < 0.25


def _names_a_count(column: Column) -> bool:
    """As "Events" does, but not "Event clarity", or a "Suicide" that is yes or no."""
    written = words.written_words(column.title)
    is_singular = any(word in words.COUNTED and not word.endswith("ed") for word in written)
    if not is_singular:
        are_events = written[-1:] != column.words[-1:] and column.words[-1] in words.EVENTS
        return column.says(words.COUNTED) or are_events
    is_head = written[-1] in words.COUNTED or column.says(words.FILLER | words.RUNNING.keys())
    is_head = is_head or bool(words.RATE.search(" ".join(written))) or "per" in written
    return is_head and not _is_flag(column)


def _bases_of_rates(found: list[Column], headings: dict[Column, Heading]) -> list[Column]:
    """Where every other count has its rate beside it, the one with none is what they divide by."""
    rates = [set(column.words) for column in found if headings[column].is_rate]
    counts = [column for column in found if not headings[column].is_rate]
    lone = [column for column in counts if not any(set(column.words) < rate for rate in rates)]
    if len(lone) != 1 or len(counts) < 3 or headings[lone[0]].measure or headings[lone[0]].is_total:
        return []
    largest = max(counts, key=lambda column: max(column.profile.numbers.values(), default=0))
    return lone if largest in lone and not largest.says(words.STOCKS) else []


def _is_bare(column: Column, heading: Heading) -> bool:
    """Headed by no more than a date, a bound or a word such as Value."""
    if heading.is_rate or words.names_people(heading.label):
        return False
    is_dated = any(not date_in(part)[1] for part in column.parts[-1:])
    said = {word for name in heading.names for word in words.singular_words(name.text)}
    is_unnamed = said <= words.RUNNING.keys() | words.FILLER and not heading.measure
    return bool(column.words) and (is_dated or is_unnamed)
