"""What a column of names holds: places, sides or the ids of rows."""

from itertools import pairwise

from kg.extract.tables import words
from kg.extract.tables.columns import Column
from kg.extract.tables.corrections import PERIOD_ROLES
from kg.extract.tables.date_columns import is_dated_by_day
from kg.extract.tables.plan import TablePlan

KEYS = ("subject", "party", "measure", "source", "credits", "part", "unit", "as_of", *PERIOD_ROLES)
_FEWEST_ROWS = 10
LEVELS = ("local", "state", "country", "region")


def name_columns(plan: TablePlan) -> list[Column]:
    named = [c for c in plan.undecided_names() if not (c.profile.holds_prose or is_foe(c))]
    named = [c for c in named if not (c.profile.holds_yes_or_no or c.profile.holds_file_names)]
    # A place with its coordinates is for a map, where another column has its name alone.
    return [column for column in named if not column.profile.holds_coordinates] or named


def place_level(column: Column) -> str:
    """How large the places in a column are; or "" if it holds none."""
    if column.profile.countries > 0.5 and not is_side(column):
        return "country"
    numbered = map("".join, pairwise(column.words))
    said = {words.PLACES[word] for word in (*column.words, *numbered) if word in words.PLACES}
    profile = column.profile
    # A region may be Africa, or a part of one country.
    is_inland = profile.holds_names and not profile.holds_abbreviations
    if said == {"region"} and is_inland and not profile.share(words.is_world_region):
        return "state"
    otherwise = "state" if profile.states > 0.8 else ""
    return next((level for level in LEVELS if level in said), otherwise)


def place_order(column: Column) -> int:
    """Where a column stands in a name such as "Kestrel, Westland"."""
    return (
        LEVELS.index(level) if (level := place_level(column)) and column.words != ["name"] else -1
    )


def name_order(column: Column) -> tuple[int, int]:
    """Of a village and its district, the one with more names comes first."""
    is_local = place_order(column) == LEVELS.index("local")
    return place_order(column), -len(column.profile.values) if is_local else 0


def is_side(column: Column) -> bool:
    return column.says(words.PARTY) and len(column.words) < 4


def is_foe(column: Column) -> bool:
    return column.says(words.FOES) and column.profile.holds_names and len(column.words) < 3


def row_ids(plan: TablePlan) -> list[Column]:
    """Unused columns with an id for each row. Any table but one of days may number its rows."""
    full = (c for c in plan.columns if c.has_id_for_each_row and c.is_free)
    own = (c for c in full if not c.profile.counts_rows or is_dated_by_day(plan))
    return [column for column in own if not column.says(words.PLACES)]


def leading_codes(plan: TablePlan) -> list[Column]:
    """An unused first column of a few numbers, each over many rows, may stand for places."""
    first = plan.columns[0]
    is_free = first.is_free and not first.says(words.DATES)
    is_few = 1 < len(first.profile.whole_numbers) <= plan.height / 3
    return [first] if is_free and is_few else []


def may_be_party(place: Column, plan: TablePlan) -> bool:
    """The countries of a war are its parties. Those of a storm are places."""

    def tells_of_disaster(text: str) -> bool:
        return not words.DISASTERS.isdisjoint(words.singular_words(text))

    subjects = plan.having("subject")
    if any(column.says(words.FIGHTING) for column in subjects) or is_side(place):
        return True
    is_disaster = tells_of_disaster(" ".join(column.title for column in plan.columns))
    is_disaster = is_disaster or any(c.profile.share(tells_of_disaster) > 0.5 for c in subjects)
    return not is_disaster and place.profile.states < 0.5


def describes_places(column: Column, plan: TablePlan) -> bool:
    """Where every place has just one row for every date, a word that varies splits no count.

    It is the place's own, as its regime or its main religion is.
    """
    subjects, rows = plan.having("subject"), plan.height
    places, dates = plan.variety(subjects), plan.variety(plan.dates)
    if rows < _FEWEST_ROWS or places < 3 or len(column.profile.values) == 1 or column.says({"age"}):
        return False
    is_grid = plan.variety([*subjects, *plan.dates]) == rows and places * dates <= 1.1 * rows
    # Each place may have had one outbreak or flood, but not one in every year.
    is_of_event = column.says({"cause", "disease", *words.EVENTS}) and dates < 3
    is_of_event = is_of_event or (dates < 3 and column.profile.share(words.names_only_a_kind) > 0)
    return is_grid and all(map(place_level, subjects)) and not is_of_event
