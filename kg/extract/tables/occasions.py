"""Whether a column of dates says when the figures arose, or when something else happened."""

from kg.extract.tables import words
from kg.extract.tables.columns import Column
from kg.extract.tables.corrections import DATE_PIECES
from kg.extract.tables.date_pieces import Dating
from kg.extract.tables.plan import TablePlan
from kg.language.events import event_named
from kg.language.measure_phrases import measures_in

_OF_TIME = words.DATES.words | words.ENDS_OF_PERIODS.words | words.OWN_DATES
_USUAL = _OF_TIME | words.EVENTS | words.COUNTED | words.PREPOSITIONS


def is_plain(column: Column) -> bool:
    return all(word in words.DATES for word in column.words)


def dates_the_event(column: Column) -> bool:
    return set(column.words) <= {*words.DATES, *words.EVENTS}


def dates_only_the_thing(dating: Dating, plan: TablePlan) -> bool:
    """Where each state has one row, its "Year admitted" is not that of its population."""
    # From the "First case" to the "Last case" is the time of them all.
    is_whole = len(dating) > 1 and any(column.says({"first"}) for column in dating)
    if is_whole or plan.variety(dating) == 1 or not all(map(is_of_other_occasion, dating)):
        return False
    names = (c for c in plan.undecided_names() if c not in dating and not c.profile.holds_prose)
    return any(len(name.profile.values) > 0.9 * plan.height for name in names)


def dates_the_source(dating: Dating, plan: TablePlan) -> bool:
    """In "Author, Year, Deaths", each author's one year may be that of the book."""
    year, *others = dating
    if others or dating[year] != "year" or not year.index or plan.variety(dating) == 1:
        return False
    before = plan.columns[year.index - 1]
    is_source = words.FIELD_HEADINGS.get("".join(before.words)) == "source" or before.is_study
    is_one_each = plan.variety([before, year]) <= 1.2 * plan.variety([before])
    return is_source and before.profile.holds_names and is_one_each and year.words == ["year"]


def lies_within_each(column: Column, found: Dating, plan: TablePlan) -> bool:
    """Where every place has one row for every year, its "Worst month" dates no year's count."""
    plain = [c for c in found if is_plain(c) and found[c] in DATE_PIECES]
    is_finer = found[column] in ("quarter", "month", "week", "day", "period")
    if not (plain and is_finer) or dates_the_event(column):
        return False
    steps, rows = plan.variety(plain), plan.height
    names = [name for name in plan.undecided_names() if name not in found]
    # One year's rows may be events, each with its own day.
    if steps == 1:
        names = [c for c in names if c.says(words.PLACES) and is_of_other_occasion(column)]
    years = plain[0].profile.whole_numbers
    is_one_series = steps == rows > 4 and bool(years) and max(years) - min(years) < len(years)
    return is_one_series or any(
        plan.variety([name]) * steps == plan.variety([name, *plain]) == rows for name in names
    )


def is_of_other_occasion(column: Column) -> bool:
    """Headed by a word that does not say when the figures arose: "Year opened", "Peak week"."""
    others = (w for w in column.words if len(w) > 3 and w.isalpha() and w not in _USUAL)
    return any(not (measures_in(w) or event_named(w) or words.is_weekday(w)) for w in others)
