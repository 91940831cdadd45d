"""How one table is to be read, while that is being worked out, and what is still open."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from kg.extract.tables import words
from kg.extract.tables.columns import FIGURES, Column
from kg.extract.tables.corpus_names import Lexicon
from kg.extract.tables.corrections import CELL_OF, PERIOD_ROLES, Corrections
from kg.extract.tables.layout import Table
from kg.extract.tables.profiles import Profile
from kg.extract.tables.questions import Answer, ImportQuestion
from kg.formats.tables.grid import column_letters
from kg.language import word_lists
from kg.language.measure_phrases import measures_in
from kg.model.names import fold
from kg.model.problems import Problem
from kg.model.wording import listed

# GeoJSON, ArcGIS and open-data portals put each record's own fields under one key.
_WRAPPER = re.compile(r"^(?:properties|attributes|fields)\.")
_GERMAN = word_lists.listed("measures", "measures", language="de") - {"tot"}


class TablePlan:
    def __init__(self, table: Table, lexicon: Lexicon, corrections: Corrections) -> None:
        self.table = table
        self.lexicon = lexicon
        self.corrections = corrections
        # What holds for every column: the user's word, and then what the data has settled.
        self.stated = corrections.for_every_column()
        uses = Counter(map(fold, table.titles))
        self.columns = [
            self._column(index, title, is_unique=uses[fold(title)] == 1)
            for index, title in enumerate(table.titles)
        ]
        self.height = len(table.body)
        # A table in a document's text is only drafted, and a person reviews each claim.
        self.is_draft = bool(table.body and table.body[0].spans)
        self.questions: list[ImportQuestion] = []
        self.problems: list[Problem] = []
        # The table's names for things, with the corpus's where those differ.
        self.matches: dict[str, str] = {}
        # Columns that are read as another is, but for their date.
        self.followers: dict[Column, Column] = {}
        # By a column's index, the texts that stand for unknown in it.
        self.unknown: dict[int, set[str]] = {}

    def _column(self, index: int, title: str, *, is_unique: bool) -> Column:
        table = self.table
        parts = tuple(_WRAPPER.sub("", part) for part in table.headings[index])
        parts = tuple(words.with_bound_apart(part, table.titles) for part in parts)
        # "Tot" is a total, but beside "Verwundet" it is German for dead.
        if title.lower() == "tot" and any(t.lower() in _GERMAN for t in table.titles):
            parts = ("Tote",)
        tag = table.tags[index] if index < len(table.tags) else ""
        said = words.singular_words(" ".join([*parts, tag]))
        # In #affected+killed, the attributes say what is counted.
        tagged = " ".join(re.findall(r"\+(\w+)", tag)) or tag.lstrip("#")
        if tag and (parts in ((), (tag,)) or (measures_in(tagged) and not measures_in(title))):
            parts = (tagged,)
        profile = Profile([row.cell(index) for row in table.body], self.lexicon)
        name = title if is_unique else column_letters(index)
        return Column(index, title, name, parts, said, profile)

    @property
    def figures(self) -> list[Column]:
        return self.having(FIGURES)

    @property
    def dates(self) -> list[Column]:
        return self.having(*PERIOD_ROLES)

    def having(self, *roles: str) -> list[Column]:
        return [column for column in self.columns if column.role in roles]

    def undecided(self) -> list[Column]:
        return [column for column in self.columns if not (column.role or column.reason)]

    def undecided_names(self) -> list[Column]:
        return [column for column in self.undecided() if column.profile.holds_names]

    def has(self, role: str) -> bool:
        return role in self.stated or bool(self.having(role))

    def linked(self, value: str) -> Column | None:
        """The column that a value such as {Side 1} points to."""
        found = CELL_OF.fullmatch(value)
        return self.columns[self.table.column_named(found[1], "--set")] if found else None

    def variety(self, columns: Iterable[Column]) -> int:
        """How many rows these columns tell apart."""
        return len(set(zip(*(column.profile.keys for column in columns), strict=True))) or 1

    def lie_apart(self, keys: Sequence[Column]) -> bool:
        """Whether rows that agree in these columns mostly differ twofold, as rivals seldom do."""
        figure, sizes = self.figures[0].profile, defaultdict(list)
        for cell, *key in zip(figure.cells, *(c.profile.keys for c in keys), strict=True):
            if cell in figure.numbers:
                sizes[tuple(key)].append(abs(figure.numbers[cell]))
        apart = [max(each) > 2 * min(each) for each in sizes.values() if each[1:] and any(each)]
        return sum(apart) * 2 > max(len(apart), 2)

    def ask(self, topic: str, text: str, answers: Iterable[Answer]) -> None:
        if not self.is_asking(topic):
            self.questions.append(ImportQuestion(topic, text, tuple(answers)))

    def question(self, topic: str) -> ImportQuestion | None:
        return next((question for question in self.questions if question.topic == topic), None)

    def is_asking(self, *topics: str) -> bool:
        return any(question.topic in topics for question in self.questions)

    def warn(self, rule: str, message: str) -> None:
        self.problems.append(Problem.warning(rule, message, self.table.grid.place(self.table.line)))


def titles(columns: Sequence[Column], most: int = 4) -> str:
    return listed((repr(column.title) for column in columns), most=most)


def examples(column: Column) -> str:
    return listed((repr(text[:30]) for text in list(column.profile.values)[:3]), "or")
