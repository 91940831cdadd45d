"""Which columns say what a row is about."""

import re
from itertools import groupby, pairwise

from kg.extract.tables import words
from kg.extract.tables.code_columns import CODE
from kg.extract.tables.columns import EVENT, Column
from kg.extract.tables.date_columns import is_dated_by_day
from kg.extract.tables.layout import SECTION
from kg.extract.tables.name_columns import (
    KEYS,
    LEVELS,
    is_side,
    may_be_party,
    name_columns,
    place_level,
    place_order,
    row_ids,
)
from kg.extract.tables.plan import TablePlan, examples
from kg.extract.tables.profiles import MOST
from kg.extract.tables.questions import answer
from kg.language.events import event_named
from kg.model.names import fold

_FEW_KINDS = 6
_WORDED = re.compile(r"[A-Z][a-z]{2,}\D*(?: \(.+\))?")
_ROW_LABEL = re.compile(r"[A-Za-z]{1,3}\d+")
_BATTLES = words.FIGHTING - words.WARS


def find_subject(plan: TablePlan) -> None:
    by_column = plan.corrections.columns_given("subject")
    if plan.has("subject") or by_column or plan.corrections.across == "subject":
        return
    names = [c for c in name_columns(plan) if not c.says(words.BREAKDOWNS | words.SORTS)]
    # What is said of a date, such as its precision or its hour, names nothing.
    names = [c for c in names if not (c.says({"date", "time"}) or c.profile.holds_ages)]
    names = [column for column in names if not column.profile.holds_subgroups]
    # A column that says COUNTRY in each row tells what the next one holds.
    names = [c for c in names if c.profile.share(_is_a_heading) < MOST]
    sides = [column for column in names if is_side(column)]
    names = [column for column in names if column not in sides]
    # "Actor name fulltext" only says more of "Actor name".
    sides = [c for c in sides if not any(c.words[:-1] == other.words for other in sides)]
    names = _without_codes(names, plan)
    names = [c for c in names if not c.says(words.OTHER_PLACES)] or names
    events = [c for c in names if _names_events(c, plan) and not _classes_rows(c, names[0], plan)]
    places = [column for column in names if place_level(column)]
    events = [column for column in events if not _only_locates(column, places)]
    countries = [column for column in places if place_level(column) == "country"]
    if spelt := list(filter(_spells_countries, countries)):
        places, countries = [c for c in places if c in spelt or c not in countries], spelt
    # Whatever its header says, a column that only groups the countries is no finer than they are.
    places = [c for c in places if not any(_groups(c, country, plan) for country in countries)]
    if plan.corrections.sum and countries:
        _take_for_sum(countries[0], [*events, *places])
    elif events:
        best = max(events, key=lambda column: _event_rank(column, plan))
        best.role = "subject"
        _place_events(best, places, plan)
    elif len(sides) == 1 and any(c.reason == CODE and c.says(_BATTLES) for c in plan.columns):
        _take_numbers(plan)
    elif (pair := _both_sides(sides)) and not (is_dated_by_day(plan) and places):
        for column in pair:
            column.role = "subject"
        _qualify_namesakes(pair[0], names, plan)
    elif places and not _first_names_rows(names, places, plan):
        _take_place(places, plan)
        _narrow_place(sides, plan)
        _take_inner_places(names, plan)
    elif names:
        _take_other(names, plan)
        # What recurs beside a place, as a sector does, is not named without it.
        if places and plan.variety(plan.having("subject")) * 2 <= plan.height:
            _take_place(places, plan)
    else:
        _take_numbers(plan)
    _number_the_nameless(plan)
    _ask_if_years_or_events(plan)
    _ask_if_counted_elsewhere(plan)


def _is_a_heading(cell: str) -> bool:
    return any(cell.lower() in each for each in (words.PLACES, words.DATES, words.BREAKDOWNS))


def _without_codes(names: list[Column], plan: TablePlan) -> list[Column]:
    """A code such as AFG names a row only where nothing else does, as "Heavy rain" does not."""
    worded = [
        c
        for c in names
        if not (c.says(words.CODES) or c.is_id or _are_row_labels(c))
        or _spells_countries(c)
        or c.title.lower().endswith("name")
        or (c.is_id and c.profile.share(_WORDED.fullmatch) > MOST)
    ]
    countries = [c for c in names if place_level(c) == "country"] if is_dated_by_day(plan) else []
    for code in countries:
        are_classes = (
            not place_level(c) and len(c.profile.values) * 2 < plan.variety([c, code])
            for c in worded
        )
        if all(are_classes):
            return [c for c in names if c in worded or c is code]
    return worded or names


def _are_row_labels(column: Column) -> bool:
    """Such as A1 and A2, under no header."""
    return not column.words and column.profile.share(_ROW_LABEL.fullmatch) == 1


def _only_locates(column: Column, places: list[Column]) -> bool:
    """After a column of as many towns, a "Zone name" says only where each town is."""
    towns = (c for c in places if c.index < column.index and place_level(c) == "local")
    is_named = column.says(words.EVENTS) or column.words == ["name"] or _lists_a_kind(column)
    return not is_named and any(len(c.profile.values) >= len(column.profile.values) for c in towns)


def _take_numbers(plan: TablePlan) -> None:
    """With no names, the rows go by the numbers of their events, or of their places."""
    codes = [c for c in plan.columns if c.reason == CODE and not c.says(words.SORTS)]
    keys, rows = plan.having(*KEYS), plan.height
    events = [column for column in codes if column.says(words.SUBJECT | {"key"})]
    places = [c for c in codes if c.says(words.PLACES) and plan.variety([*keys, c]) == rows]
    places = [column for column in places if column.is_id or plan.variety(keys) < rows]
    for found in (events or places)[:1]:
        found.role, found.reason = "subject", ""
        _ask_whose_numbers(found, plan)


def _narrow_place(sides: list[Column], plan: TablePlan) -> None:
    """Neither a flood's toll nor a militia's for a year is that of its country."""
    if is_dated_by_day(plan):
        sorts = (column for column in name_columns(plan) if column.says(words.SORTS))
        found = [c for c in sorts if c.profile.share(lambda t: t.lower() in words.DISASTERS) > 0.5]
    else:
        is_tally = len(sides) == 1 and plan.dates
        found = [c for c in sides if is_tally and c.says({"actor", "perpetrator"})]
    for column in [column for column in found if column.profile.filled > 0.9][:1]:
        column.role = "subject"


def _take_inner_places(names: list[Column], plan: TablePlan) -> None:
    """Whatever its header, a name that splits a place's rows, and is in no other, lies in it."""
    subjects, keys = plan.having("subject"), plan.having(*KEYS)
    if not plan.figures or plan.variety(subjects) == 1 or not plan.lie_apart(keys):
        return
    # Each "Population group" is in one place only where each place words its ages differently.
    free = (c for c in names if not (c.role or c.ends_in({"group"})))
    for column in (c for c in free if c.profile.filled > 0.9):
        is_nested = plan.variety([*subjects, column]) <= 1.2 * plan.variety([column])
        is_series = plan.variety([column]) * 2 <= plan.height or not is_dated_by_day(plan)
        if is_nested and is_series and plan.variety([*keys, column]) >= 1.5 * plan.variety(keys):
            column.role = "subject"
            return


def _place_events(names: Column, places: list[Column], plan: TablePlan) -> None:
    """A name that recurs all over the map, as "Fire" does, is not yet that of an event."""
    full = [c for c in places if c is not names and c.profile.filled > 0.9]
    near = sorted((c for c in full if place_level(c) in ("local", "state")), key=place_order)
    roams = near and plan.variety([names, near[0]]) > 2 * plan.variety([names])
    roams = roams or (near and names.profile.share(words.names_only_a_kind) > 0.3)
    # What a "Zone name" names may have namesakes in other states.
    is_zone = len(names.words) == 2 and not names.says(words.EVENTS)
    if roams and not (is_zone or names.says(words.FIGHTING)):
        near[0].role = "subject"
    for country in [c for c in full if place_level(c) == "country"][:1]:
        named = plan.having("subject")
        if plan.variety([*named, country]) > plan.variety(named) and not may_be_party(
            country, plan
        ):
            country.role = "subject"
    for state in [c for c in near if is_zone and place_level(c) == "state"][:1]:
        state.role = "subject"
        if plan.variety([names, state, near[0]]) > plan.variety([names, state]):
            near[0].role = "subject"
    for state in [c for c in near if place_level(c) == "state" and _is_split_by(names, c)][:1]:
        state.role = "subject"
    _qualify_namesakes(names, places, plan)
    free = [place for place in places if not place.role]
    if free and any(map(words.names_only_a_kind, names.profile.values)):
        min(free, key=place_order).role = "note"


def _is_split_by(events: Column, states: Column) -> bool:
    """A storm has a row for each state that it crossed, though each has its own day."""
    rows = pairwise(zip(events.profile.keys, states.profile.keys, strict=True))
    split = (a for (a, here), (b, there) in rows if a == b and here != there)
    named = (name and not words.names_only_a_kind(name) for name in split)
    return events.says(words.DISASTERS) and any(named)


def _ask_if_years_or_events(plan: TablePlan) -> None:
    """A year's worst storm has not the year's toll."""
    subjects, dates, rows = plan.having("subject"), plan.dates, plan.table.body
    if len(subjects) != 1 or [c.role for c in dates] != ["year"] or plan.is_draft:
        return
    subject, years = subjects[0], dates[0].profile.whole_numbers
    is_yearly = 4 < len(rows) == len(years) and max(years) - min(years) < 2 * len(rows)
    is_aside = any(dates[0].index < figure.index < subject.index for figure in plan.figures)
    if is_yearly and is_aside and plan.variety([subject]) > 1:
        other = answer("one thing, in every row", values={"subject": "NAME"}, blank="NAME")
        named = answer(f"{subject.title}, such as {examples(subject)}", subject=subject.name)
        plan.ask("subject", "What are the figures about?", [other, named])


def _ask_if_counted_elsewhere(plan: TablePlan) -> None:
    """Those from Peru who died at sea are not Peru's dead."""
    subjects = plan.having("subject")
    if len(subjects) != 1 or plan.is_asking("subject") or plan.is_draft:
        return
    (place,) = subjects
    if place.says(words.ORIGINS) and place_level(place):
        named = {"subject": "NAME"}
        answers = [
            answer("one place or route", values=named, party=place.name, blank="NAME"),
            answer(f"{place.title} itself, such as {examples(place)}", subject=place.name),
        ]
        text = f"{place.title!r} says where people came from. What are the figures about?"
        plan.ask("subject", text, answers)


def _ask_whose_numbers(ids: Column, plan: TablePlan) -> None:
    """One table's battle 7 is seldom another's."""
    if ids.profile.share(plan.lexicon.thing):
        answers = [
            answer("yes, they are the same things", subject=ids.name),
            answer(
                "no, those of this list",
                use={ids.name: EVENT},
                values={"subject": "NAME"},
                blank="NAME",
            ),
        ]
        text = f"The corpus has subjects numbered as under {ids.title!r}. Are they these?"
        plan.ask("subject", text, answers)


def _spells_countries(column: Column) -> bool:
    return column.profile.countries > 0.5 and not column.profile.holds_abbreviations


def _groups(wide: Column, narrow: Column, plan: TablePlan) -> bool:
    """Or only gives its codes."""
    is_code = wide.profile.holds_abbreviations and not narrow.profile.holds_abbreviations
    is_fewer = len(wide.profile.values) < len(narrow.profile.values) + is_code
    is_fewer = is_fewer and wide.profile.filled > 0.9
    return is_fewer and plan.variety([wide, narrow]) == plan.variety([narrow])


def _holds(wide: Column, narrow: Column, plan: TablePlan) -> bool:
    """Each of its names has several of the other's, which but for namesakes are in no other."""
    pairs = plan.variety([wide, narrow])
    return 1.5 * plan.variety([wide]) <= pairs <= 1.2 * plan.variety([narrow])


def _take_for_sum(country: Column, finer: list[Column]) -> None:
    country.role = "subject"
    if (event := finer[0]) is not country and place_level(event) != "region":
        event.role = "note"


def _names_events(column: Column, plan: TablePlan) -> bool:
    lexicon, profile = plan.lexicon, column.profile
    if profile.share(lambda cell: (t := lexicon.thing(cell)) and t.id in lexicon.subjects) > 0.3:
        return not place_level(column) or not column.says(words.PLACES)
    # An "Action" that is I in every row, or the one "Structure name", tells of the file.
    is_of_file = column.says({"structure", "dataset"}) or all(len(v) == 1 for v in profile.values)
    if is_of_file and len(profile.values) == 1 < plan.height:
        return False
    # The name in "Country name" or "Main government name" is no event's.
    said = [word for word in column.words if word != "name"] or column.words
    is_named = bool(said) and (said[-1] in words.SUBJECT or said[0] in words.SUBJECT)
    is_named = is_named or (len(column.words) == 2 and column.words[1] == "name")
    is_named = is_named or _lists_a_kind(column)
    is_named = is_named and not (said[-1].endswith("group") or column.title.endswith("cases"))
    is_place = any(word in words.PLACES for word in said)
    is_headed_block = profile.filled <= MOST and bool(profile.cells[0]) and column.index == 0
    # Under "Means of attack" or "Attack context", a few words recur.
    others = set(said) - words.SUBJECT - words.PREPOSITIONS - words.FILLER - {"id"}
    is_head = column.ends_in(words.SUBJECT) and "of" not in said
    is_class = others and not is_head and len(profile.values) * 4 <= profile.values.total() * 3
    return is_named and not (is_place or is_class) and (profile.filled > MOST or is_headed_block)


def _lists_a_kind(column: Column) -> bool:
    """Under a word such as "Explosion" or "Revolt", nearly every row has its own name."""
    is_each_own = len(column.profile.values) > max(1, 0.8 * len(column.profile.cells))
    return len(column.words) == 1 and is_each_own and bool(event_named(column.words[0]))


def _classes_rows(column: Column, first: Column, plan: TablePlan) -> bool:
    """A few words that recur after the figures, as under "Attack risk", name no events."""
    is_after = any(first.index < figure.index < column.index for figure in plan.figures)
    is_head = column.words[-1:] == ["name"] or column.ends_in(words.SUBJECT)
    return is_after and not is_head and len(column.profile.values) * 2 <= plan.height


def _event_rank(column: Column, plan: TablePlan) -> tuple[bool, bool, bool, int, int]:
    """Of "War" and "Battle", the one that tells more rows apart, though battles share names."""
    variety = len(column.profile.values) * 10 // plan.height
    is_worded = column.says(words.SUBJECT - {"name"}) or column.words == ["name"]
    is_fine = variety > 5 and not column.says(words.WARS)
    return fold(column.title) == "subject", is_worded, is_fine, variety, -column.index


def _number_the_nameless(plan: TablePlan) -> None:
    """A storm that has no name still has its number in the list."""
    has_gaps = any(subject.profile.filled < 1 for subject in plan.having("subject"))
    if has_gaps and not (plan.having(EVENT) or plan.corrections.sum):
        for found in row_ids(plan)[:1]:
            found.role, found.reason = EVENT, ""


def _both_sides(sides: list[Column]) -> list[Column]:
    """With no name of its own, a conflict is known by who fought it."""
    full = [column for column in sides if column.profile.filled > 0.9]
    return full if len(full) == 2 else []


def _qualify_namesakes(subject: Column, places: list[Column], plan: TablePlan) -> None:
    """Two things of one name on one date are told apart by where they are."""
    is_pair = len(plan.having("subject")) > 1
    if place_level(subject) and row_ids(plan) and plan.dates:
        return
    keys = plan.having(*KEYS)
    for place in sorted(places, key=place_order, reverse=not is_pair):
        level = place_level(place)
        is_nation = level == "country" or (place.says({"state"}) and place.profile.states < 0.5)
        is_fit = not may_be_party(place, plan) if is_nation else level in ("local", "state")
        is_fit = is_fit or is_pair
        is_fit = is_fit and place is not subject and place.profile.filled > 0.9
        if is_fit and plan.variety(keys) < plan.variety([*keys, place]) == plan.height:
            place.role = "subject"
            return


def _first_names_rows(names: list[Column], places: list[Column], plan: TablePlan) -> bool:
    """Whether a column before the places is finer than they are, as a list of ships would be."""
    first = names[0]
    finest = max(len(place.profile.values) for place in places)
    # A "Town" may be what a row is about. A "Location" is that of something else.
    are_towns = any(place_level(c) == "local" and not c.says({"location"}) for c in places)
    is_tied = len(first.profile.values) == finest == plan.height
    is_finer = len(first.profile.values) > finest or (is_tied and not are_towns)
    is_class = first.profile.holds_abbreviations or first.words[-1:] == ["group"]
    return first not in places and is_finer and not is_class


def _take_place(places: list[Column], plan: TablePlan) -> None:
    def rank(column: Column) -> tuple[int, bool, bool, int]:
        level, profile = place_level(column), column.profile
        peers = (c for c in places if place_level(c) == level and c.profile.filled > 0.9)
        is_wider = any(_groups(column, peer, plan) or _holds(column, peer, plan) for peer in peers)
        is_poor = profile.holds_abbreviations or profile.filled < MOST
        # "Outside the market on Mill Road" is worded otherwise by every source.
        is_poor = is_poor or profile.share(lambda cell: cell.count(" ") > 3) > MOST
        return LEVELS.index(level), is_poor, is_wider, column.index

    ordered = sorted([c for c in places if c.profile.values], key=rank)
    finest = ordered[0]
    finest.role = "subject"
    level = place_level(finest)
    wider = [c for c in ordered if place_level(c) != level and not c.says({"continent"})]
    if level == "local":
        # A "Location" such as a market is nothing without its town.
        towns = (c for c in ordered if c.words in (["city"], ["town"]) and c.profile.filled > 0.9)
        town = next(towns, None)
        if town and finest.says({"location"}) and plan.variety([town]) < plan.variety([finest]):
            town.role = "subject"
        # A district and a town may both be needed.
        _qualify_namesakes(finest, [c for c in ordered if place_level(c) == level], plan)
        for column in wider:
            column.role = "subject"
            if column.profile.filled > 0.9 and not _has_namesakes(wider, plan):
                break
    elif level == "state":
        countries = (c for c in wider if place_level(c) == "country")
        if country := next(countries, None):
            country.role = "subject"


def _has_namesakes(wider: list[Column], plan: TablePlan) -> bool:
    subjects = plan.having("subject")
    countries = [column for column in wider if place_level(column) == "country"]
    return plan.variety(subjects) < plan.variety([*subjects, *countries[:1]])


def _take_other(names: list[Column], plan: TablePlan) -> None:
    keys = plan.having(*KEYS)
    varied = [column for column in names if len(column.profile.values) > 1]
    names = names if all(_classes_rows(c, names[0], plan) for c in varied) else varied
    names = [column for column in names if column.profile.filled > 0.3] or names
    first = names[0]
    is_enough = plan.variety([*keys, first]) == plan.variety([*keys, *names])
    # The other columns may be its parts. If they are not, its rows are asked about.
    is_enough = is_enough or _FEW_KINDS < len(first.profile.values) == max(
        len(column.profile.values) for column in names
    )
    is_first = first.parts == SECTION or all(c.index > first.index for c in plan.figures)
    # Down a run of dates, a column that comes and goes only describes the rows.
    is_dated = plan.dates and plan.height > 9
    varies = 1 < len(first.profile.values) < plan.height / 2
    varies = varies or first.profile.share(lambda cell: len(cell) > 3 and cell.islower()) == 1
    is_each_dated = is_dated and plan.variety(keys) > 0.8 * plan.height
    # But runs of rows that share some dates are each a series.
    are_series = plan.variety(keys) < plan.variety([*keys, first]) == plan.height
    is_each_dated = is_each_dated and not (are_series and _is_in_runs(first))
    is_first = is_first and not (is_each_dated and varies)
    are_eras = is_dated and plan.variety(keys) == plan.height and all(map(_is_in_runs, names))
    if is_each_dated and not is_first and (are_eras or all(map(_only_describes, names))):
        for column in names:
            column.role = "note"
        return
    # Many names, each with a row for every date, are what the table is about wherever they stand.
    kinds, rows = len(first.profile.values), plan.height
    is_grid = kinds * plan.variety(keys) == plan.variety([*keys, first]) == rows
    is_first = is_first or (is_grid and len(names) == 1 and 2 * _FEW_KINDS < kinds < rows)
    is_series = are_series and first.ends_in(words.INSTITUTIONS)
    is_first = is_first or is_series
    first.role = "subject"
    # A model is named with its kind. Rival sources and sides would recur.
    own = [c for c in names[1:2] if len(c.profile.values) > max(_FEW_KINDS, 0.9 * rows)]
    if own and is_first and not is_enough and plan.variety([*keys, first, *own]) == rows:
        own[0].role, is_enough = "subject", True
    # Rival sources would be of a size. Kinds that split every count are true of any subject.
    splits_all = plan.variety([*keys, *names]) > 0.9 * rows and plan.figures and plan.dates
    if splits_all and plan.lie_apart(keys) and not first.profile.holds_abbreviations:
        is_first = is_enough = True
    are_sides = first.profile.share(_names_people) > MOST
    are_sides = are_sides and any(c.profile.names_measures > MOST for c in plan.figures)
    if are_sides or not (is_first and (is_enough or len(names) == 1)):
        answers = [answer(f"{c.title}, such as {examples(c)}", subject=c.name) for c in names[:5]]
        named, party = {"subject": "NAME"}, first.name if are_sides else ""
        one = answer("one thing, in every row", values=named, party=party, blank="NAME")
        plan.ask("subject", "What are the figures about?", [*answers, one])


def _names_people(cell: str) -> bool:
    last = (cell.partition(" (")[0].split() or [cell])[-1]
    return words.names_group(last) or words.names_people(last) or last.lower() in words.STOCKS


def _is_in_runs(column: Column) -> bool:
    """Each value holds for a stretch of rows, as a method or a reign does."""
    runs = len(list(groupby(column.profile.cells)))
    return runs == len(set(column.profile.cells)) and runs * 4 < len(column.profile.cells)


def _only_describes(column: Column) -> bool:
    """A few words that recur. Short codes may stand for places."""
    kinds = len(column.profile.values)
    return kinds == 1 or (kinds <= _FEW_KINDS and not column.profile.holds_abbreviations)
