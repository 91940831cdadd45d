"""What an import makes of one column, and the count of what became of its cells."""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, get_args

from kg.extract.tables import words

if TYPE_CHECKING:
    from kg.extract.tables.profiles import Profile

Outcome = Literal["imported", "empty", "unread", "left out"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)

# A column's role is one that --use takes, or "" where it is left out.
FIGURES = "value"
# The role of a column that another's field points to, as in party={Side 1}.
LINKED = "linked"
# The role of a column that names an event where its subject and date do not.
EVENT = "event"
# The bound of a column whose cells each hold both ends.
RANGE = "range"
# The reason for a column that the user left out.
SKIPPED = "by --skip"
LABELLED = "the next column has its codes in words"


@dataclass(slots=True, eq=False)
class Column:
    index: int
    title: str
    # What a flag calls it: its title, or its letter if another has that title.
    name: str
    # Its heading in each row of the header, or its HXL tag where that says more.
    parts: tuple[str, ...]
    # The words of both, in the singular.
    words: list[str]
    profile: "Profile"
    role: str = ""
    # For a column of figures: the fields that each of its claims gets.
    fields: dict[str, str] = field(default_factory=dict)
    bound: str = ""
    scale: str = ""
    interval: str = ""
    qualifier: str = ""
    running: str = ""
    # Why it is left out.
    reason: str = ""
    is_new_measure: bool = False
    # For each field that was guessed on thin evidence: the guess, and the flag that corrects it.
    doubts: dict[str, str] = field(default_factory=dict)
    cells: Counter[Outcome] = field(default_factory=Counter)

    def says(self, vocabulary: Container[str]) -> bool:
        return any(word in vocabulary for word in self.words)

    def ends_in(self, vocabulary: Container[str]) -> bool:
        return any(word in vocabulary for word in self.words[-1:])

    @property
    def is_id(self) -> bool:
        is_numbered = len(self.words) > 1 and self.words[-1] in ("no", "nr", "num")
        return self.says({"id", "uid", "eventid"}) or is_numbered

    @property
    def has_id_for_each_row(self) -> bool:
        return self.is_id and len(self.profile.values) == len(self.profile.cells)

    @property
    def is_headed_as_classes(self) -> bool:
        """Numbers under "Age group" are classes. Under "Gender male" they are counts."""
        rest = (
            set(self.words[1:]) - words.CODES - {"group", "grp", "band", "bracket", "cat", "range"}
        )
        return not (rest or words.BREAKDOWNS.isdisjoint(self.words[:1]))

    @property
    def holds_age_groups(self) -> bool:
        """The "40 to 49" under "Casualty age group" is no estimate of casualties."""
        is_headed = self.words[-2:] in (["age", "group"], ["age", "band"], ["age", "range"])
        return is_headed and bool(self.profile.values) and not self.profile.numbers

    @property
    def holds_origins(self) -> bool:
        return self.says(words.ORIGINS) and self.profile.countries > 0.5

    @property
    def is_of_many(self) -> bool:
        """Whether its header speaks of more than one, as "Major death" does not."""
        written = words.written_words(self.title)
        is_counted = any(w.endswith("ed") or w in words.FILLER - {"value"} for w in written)
        is_many = is_counted or written != words.singular_words(self.title)
        return is_many and words.PREPOSITIONS.isdisjoint(written[-1:])

    @property
    def is_free(self) -> bool:
        """It may yet be given a role."""
        return not self.role and self.reason not in (SKIPPED, LABELLED)

    @property
    def says_twelve_months(self) -> bool:
        """In every row, as "12 month-ending" does."""
        if len(self.profile.values) != 1:
            return False
        said = {" ".join(words.singular_words(cell)) for cell in set(self.profile.cells[:200])}
        return said <= {"12 month ending", "12 month ended", "year ending", "year ended"}

    @property
    def is_population(self) -> bool:
        return self.words[-1:] in (["population"], ["pop"])

    @property
    def is_study(self) -> bool:
        """A study may be who gives a figure, or what the figure is about."""
        return self.words in (["study"], ["survey"], ["paper"])

    @property
    def is_class(self) -> bool:
        return self.profile.is_small_scale and not self.is_of_many

    @property
    def is_flag(self) -> bool:
        """Nothing but 0 and 1, under a word in the singular such as "suicide"."""
        numbers = set(self.profile.whole_numbers)
        is_binary = numbers == {0, 1} or (numbers == {0} and not self.words[1:])
        return is_binary and len(self.profile.cells) > 4 and not self.is_of_many

    def leave_out(self, reason: str) -> None:
        self.role, self.reason, self.doubts = "", reason, {}

    def ways(self) -> dict[str, str]:
        """How its figures are read, by the names that --set takes."""
        names = ("bound", "scale", "interval", "qualifier", "running")
        return {name: getattr(self, name) for name in names}

    def correct(self, name: str, value: str) -> None:
        """Set a field as the user says, undoing any guess that put the same name elsewhere."""
        for guessed in [other for other in self.doubts if self.fields.get(other) == value]:
            del self.fields[guessed], self.doubts[guessed]
        self.doubts.pop(name, None)
        if name in self.ways():
            setattr(self, name, value)
        else:
            self.fields[name] = value
        self.is_new_measure = self.is_new_measure and name != "measure"

    def setting(self, name: str, value: str = "NAME") -> str:
        """The flag that sets one field for this column."""
        return f'--set "{self.name}:{name}={value}"'

    def reading(self) -> str:
        """How the column is read, in a few words."""
        if not self.role:
            return f"left out: {self.reason}" if self.reason else "left out"
        if self.role == LINKED:
            return "goes with a column of figures"
        if self.role != FIGURES:
            return self.role if self.role == "as_of" else self.role.replace("_", " ")
        stated = [f"{name}: {value}" for name, value in sorted(self.fields.items()) if value]
        ways = [
            self.bound and f"{self.bound} estimate",
            self.scale and f"in {self.scale}",
            self.qualifier and f"qualified by {self.qualifier}",
            "running total" if self.running == "yes" else "",
        ]
        return ", ".join(filter(None, ["figures", *stated, *ways]))
