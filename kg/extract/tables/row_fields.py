"""The fields that each row of a table gives to its figures."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from functools import cache

from kg.extract.tables import words
from kg.extract.tables.columns import EVENT, Column
from kg.extract.tables.corrections import PERIOD_ROLES, ROW_FIELDS
from kg.extract.tables.date_cells import REMARK, as_date, day_of, in_year, period_of
from kg.extract.tables.date_columns import written_once
from kg.extract.tables.name_columns import is_side, name_order, place_level
from kg.extract.tables.plan import TablePlan, titles
from kg.extract.tables.questions import answer
from kg.extract.tables.row_dates import RowDates
from kg.extract.tables.row_words import POWERS_OF_TEN, bound_in, bound_of, counting_in
from kg.extract.tables.subjects import is_other_time, same_subjects
from kg.formats.tables.delimited import splits_figure
from kg.formats.tables.footnotes import plain_name
from kg.formats.tables.grid import Row
from kg.formats.tables.spoiled import spoiled_cell
from kg.model.escaping import from_spreadsheet_text
from kg.model.names import fold
from kg.model.problems import CannotRun, Problem
from kg.model.wording import counted, listed

QUESTION = (
    *("subject", "event", "party", "measure", "unit", "period", "as_of"),
    *("includes", "excludes", "part"),
)
ANSWERER = ("source", "credits", "basis", "rate")
_AS_WRITTEN = ("note", "quote", "because", "numbers")
_NAMES = ("subject", "party", "measure", "source", "credits", "part")
_JOINERS = {"subject": ", ", "party": " ", "part": ", ", "measure": " ", "unit": " "}
# Among a row's fields, this marks a date that cannot be read.
_UNREAD = "unread"
_NO_DATE = "left out, since the date cannot be read. Correct it, or use --rename OLD=NEW."
_UNDATED = "left out for want of a date, which its subject's other rows have."
_SHORTEST_SERIES = 5
_NO_SUBJECT = "left out for want of a subject."


@dataclass(slots=True)
class RowEntry:
    """Beside the fields of a claim, `fields` may have a `scale`, `bound`, `rate` and `event`."""

    row: Row
    fields: dict[str, str]

    @property
    def date(self) -> str:
        return self.fields.get("period") or self.fields.get("as_of", "")

    def key(self, *names: str) -> tuple[str, ...]:
        return tuple(fold(self.fields[name]) if name in self.fields else "" for name in names)

    def period_under(self, heading: str) -> str:
        """Of a header and its row, one may give the year, and the other a part of it."""
        for year, part in ((self.date, heading), (heading, self.date)):
            if year.isdecimal() and part and not re.search(r"\d{3}", part):
                return in_year(part, year) or f"{part} {year}"
        is_month = heading.isalpha() and self.date
        return (is_month and as_date(f"{heading} {self.date}")) or heading


def read_rows(plan: TablePlan) -> list[RowEntry]:
    """Rows that make no claim are left out, and the plan's problems say why."""
    return _RowReader(plan).entries()


def event_name(column: Column, row: Row) -> str:
    cell = row.cell(column.index)
    is_name = column.profile.holds_names and not column.is_id
    return cell if is_name or words.is_total(cell) else f"{column.title} {cell}"


def _part_named(column: Column, name: str) -> str:
    """Empty where it stands for the whole."""
    is_of_sexes = column.says({"sex", "gender"}) and name.upper() == "T"
    if words.is_total(name) or is_of_sexes or name == "Not applicable":
        return ""
    return f"from {name}" if column.holds_origins else _with_kind(column, name)


def _with_kind(column: Column, name: str) -> str:
    return name if any(map(str.isalpha, name)) else f"{column.title} {name}"


class _RowReader:
    def __init__(self, plan: TablePlan) -> None:
        self.plan, self.table, self.lexicon = plan, plan.table, plan.lexicon
        self.stated, self.problems, self.figures = plan.stated, plan.problems, plan.figures
        self.subjects = sorted(plan.having("subject"), key=name_order)
        others = plan.having(*set(ROW_FIELDS) - {"subject", "period", "as_of"}, "scale", "bound")
        self.named = [*self.subjects, *others]
        self.events = plan.having(EVENT)
        self.places = [column for column in plan.having("note") if place_level(column)]
        # The total of a year's quarters is that year's figure.
        finer = {"quarter"} if plan.having("year") else set()
        self.keys = plan.having(*set(PERIOD_ROLES) - finer, "source", "credits")
        self.renamed = {fold(old): new for old, new in plan.corrections.rename.items()}
        roles = {
            "period": {column: column.role for column in plan.dates},
            "as_of": dict.fromkeys(plan.having("as_of"), "period"),
        }
        across = any(column.fields.get("period", "").isdecimal() for column in plan.figures)
        self.dates = {
            name: RowDates(own, plan.stated, self.renamed, years_across=across)
            for name, own in roles.items()
            if own
        }
        self._date_indexes = [column.index for column in plan.dates]
        once = [*written_once(plan), *filter(self._heads_places, self.subjects[1:])]
        self._written_once = dict.fromkeys(once, "")
        self._noticed: dict[tuple[str, str], list[int]] = defaultdict(list)
        # Names recur down a column, and so does the work of reading them.
        self._text = cache(self._read_text)
        self._counting = cache(lambda measure, unit: counting_in(measure, unit, self.lexicon))

    def entries(self) -> list[RowEntry]:
        entries: list[RowEntry] = []
        above: dict[str, str] = {}
        for row in self.table.body:
            fields = self._fields(self._with_cells_above(row), above)
            has_figures = any(not words.is_blank(row.cell(c.index)) for c in self.figures)
            if self._lines_up(row, has_figures) and self._is_usable(row, fields, has_figures):
                entries.append(RowEntry(row, fields))
            above = fields
        entries = self._without_undated(entries)
        self._match_subjects(entries)
        for (rule, message), lines in self._noticed.items():
            rows = f"{'Row' if len(lines) == 1 else 'Rows'} {listed(map(str, lines), most=8)}"
            place = self.table.grid.place(lines[0])
            self.problems.append(Problem.warning(rule, f"{rows}: {message}", place))
        self._report_unused_renames()
        self._ask_if_many_are_lost()
        return entries

    def _without_undated(self, entries: list[RowEntry]) -> list[RowEntry]:
        """In a series, a row with no date would pass for the total of them all."""
        dated = Counter(entry.key("subject") for entry in entries if entry.date)
        kept = []
        for entry in entries:
            if entry.date or self.events or dated[entry.key("subject")] < _SHORTEST_SERIES:
                kept.append(entry)
            elif any(not words.is_blank(entry.row.cell(c.index)) for c in self.figures):
                self._notice("row-left-out", _UNDATED, entry.row)
        return kept

    def _ask_if_many_are_lost(self) -> None:
        """A column that fails on some rows may have been taken for what it is not."""
        plan, told = self.plan, {self.plan.corrections.subject, *self.plan.corrections.use}
        dates = plan.dates
        for why, columns in ((_NO_DATE, dates), (_UNDATED, dates), (_NO_SUBJECT, self.subjects)):
            lost = self._noticed.get(("row-left-out", why), [])
            is_open = plan.is_asking("date", "date-order", "century")
            is_open = is_open or (why == _NO_SUBJECT and plan.is_asking("subject"))
            # A document's table is only drafted, and a row with no subject is often a total.
            is_strict = why == _NO_DATE and not plan.is_draft
            if is_open or len(lost) <= (0 if is_strict else max(2, len(self.table.body) / 5)):
                continue
            if not columns or any(column.name in told for column in columns):
                continue
            answers = [answer("leave them out", use={c.name: c.role for c in columns})]
            if why == _NO_DATE and len(columns) == 1:
                cell = next(r.cell(columns[0].index) for r in self.table.body if r.line == lost[0])
                mended = answer(f"{cell!r} is this date", rename={cell: "DATE"}, blank="DATE")
                answers += [mended] if cell else []
            if why != _NO_SUBJECT:
                parts = dict.fromkeys((column.name for column in columns), "part")
                answers.append(answer("it is no date, and only tells rows apart", use=parts))
            else:
                named = (c for c in plan.columns if place_level(c) or c.says({"id"}))
                full = (c for c in named if c.profile.filled > 0.9)
                answers += [answer(f"go by {c.title!r}", subject=c.name) for c in full][:3]
            fault = "no subject" if why == _NO_SUBJECT else "no date that can be read"
            text = f"There is {fault} under {titles(columns)} in {counted(len(lost), 'row')}"
            plan.ask("gaps", f"{text}, from row {lost[0]}. What is to be done?", answers)

    def _report_unused_renames(self) -> None:
        if not self.renamed:
            return
        columns = (column for column in self.plan.columns if column.role)
        held = {fold(plain_name(text)) for column in columns for text in column.profile.values}
        for old, new in self.plan.corrections.rename.items():
            if fold(old) not in held and ", " not in old:
                self.plan.warn("flag-unused", f'--rename "{old}={new}" matches no cell.')

    def _notice(self, rule: str, message: str, row: Row) -> None:
        self._noticed[rule, message].append(row.line)

    def _read_text(self, column: Column, cell: str) -> str:
        text = from_spreadsheet_text(cell)
        # An age of [0] is no footnote.
        name = plain_name(text) or (text.strip("[]") if column.role == "part" else "")
        if words.is_blank(name) or (column.role in _NAMES and words.names_nothing(name)):
            return ""
        if column.role in _AS_WRITTEN:
            return text
        if column.role in _NAMES and fold(name) in self.renamed:
            return self.renamed[fold(name)]
        if column in self.subjects[1:] and name.lower() in words.NOT_GIVEN and place_level(column):
            return ""
        if self.subjects == [column] and words.is_country(name) and words.is_state(name):
            return f"{name}, United States" if column.profile.states > 0.5 else name
        if column.role == "unit":
            # Among thousands and millions, "units" is the scale of one.
            return "" if name.lower() == "units" else words.UNIT_CODES.get(name, name)
        if column.role == "scale":
            return POWERS_OF_TEN.get(name, name)
        if column.role == "bound" and not bound_of(name):
            raise CannotRun(f"{name!r} under {column.title!r} is not low, best or high.")
        if column.role == "part":
            return _part_named(column, name)
        is_place = column.role == "subject" and column.says(words.PLACES)
        return _with_kind(column, name) if is_place else name

    def _fields(self, row: Row, above: dict[str, str]) -> dict[str, str]:
        fields: dict[str, str] = {}
        for column in self.named:
            role, text = column.role, self._text(column, row.cell(column.index))
            if text.lower() in words.DITTO and role in above:
                fields[role] = above[role]
            elif text and text not in re.split(", |: | - ", fields.get(role, "")):
                joiner = (
                    " - " if role == "subject" and is_side(column) else _JOINERS.get(role, "; ")
                )
                fields[role] = f"{fields[role]}{joiner}{text}" if role in fields else text
        if "bound" in fields:
            fields["bound"], rest = bound_in(fields["bound"])
            if rest and not words.is_total(rest):
                fields["part"] = ", ".join(filter(None, [fields.get("part"), rest]))
        for name, dates in self.dates.items():
            date = dates.of(row, fields.get("date_order", ""))
            fields |= {_UNREAD: name} if date is None else {name: date} if date else {}
        for cell in filter(REMARK.fullmatch, map(row.cell, self._date_indexes)):
            if cell not in fields.get("period", ""):
                fields["note"] = "; ".join(filter(None, [fields.get("note"), cell]))
        if span := self._span_in_name(row, fields.get("period", "")):
            fields["period"] = span
        if self.subjects[1:]:
            self._check_subject(row, fields)
        if self.places and words.names_only_a_kind(kind := fields.get("subject", "")):
            place = plain_name(row.cell(self.places[0].index))
            fields["subject"] = ", ".join(filter(None, [kind, place]))
        if "measure" in fields or "unit" in fields or "scale" in fields:
            ways = " ".join(filter(None, [fields.pop("unit", ""), fields.pop("scale", "")]))
            fields |= self._counting(fields.pop("measure", ""), ways)
        if "subject" not in fields and self.subjects and self.events:
            fields["subject"] = event_name(self.events[0], row)
        elif "subject" not in fields and "subject" in above:
            self._fill_from_above(row, fields, above)
        return fields

    def _span_in_name(self, row: Row, year: str) -> str:
        """The one row of "Famine of 1915-1918" is of all those years, though it stands at 1915."""
        name = row.cell(self.subjects[0].index) if self.subjects and year.isdecimal() else ""
        is_alone = year in name and self.subjects and self.subjects[0].profile.values[name] == 1
        found = (
            re.search(rf"\b{year} ?[-–] ?(\d{{4}}|\d\d)\b(?![-–]\d)", name) if is_alone else None
        )
        span = f"{year}–{found[1]}" if found else ""
        return span if period_of(span) else ""

    def _heads_places(self, wider: Column) -> bool:
        """As a state does that is written once, beside the first of its towns."""
        profile, finest = wider.profile, self.subjects[0]
        is_once_each = len(profile.values) == profile.values.total() and bool(profile.cells[0])
        is_before = wider.index < finest.index and finest.profile.filled > 0.9
        return is_once_each and is_before and profile.filled < 0.7

    def _with_cells_above(self, row: Row) -> Row:
        cells = row.cells
        for column, above in self._written_once.items():
            index = column.index
            self._written_once[column] = text = row.cell(index) or above
            if text != row.cell(index):
                cells = [*cells[:index], text, *cells[index + 1 :]] if cells[index:] else cells
                what = "place" if column.role == "subject" else "date"
                self._notice("guess", f"the {what} is empty, and is taken from the row above.", row)
        return row if cells is row.cells else replace(row, cells=cells)

    def _check_subject(self, row: Row, fields: dict[str, str]) -> None:
        """A row with no town is not its country's figure for a year, unless most rows are so."""
        finest = self.subjects[0]
        name = self._text(finest, row.cell(finest.index))
        date = "" if name else fields.get("period") or fields.get("as_of", "")
        is_day = day_of(date.partition(" to ")[0])
        is_whole = not self.dates and place_level(finest) == "state"
        is_own = not (is_day or is_whole) and finest.profile.filled > 0.5
        if not name and (is_own or self.events):
            wider = fields.pop("subject", "")
            if wider and self.events:
                fields["subject"] = f"{event_name(self.events[0], row)}, {wider}"
        elif name.lower() in words.TOTAL and (wider := self._wider_place(fields, name)):
            fields["subject"] = wider
        elif "subject" in fields:
            whole = name if words.TOTAL_ROW.fullmatch(name) else fields["subject"]
            fields["subject"] = self.renamed.get(fold(whole), whole)

    def _wider_place(self, fields: dict[str, str], total: str) -> str:
        """The total of a country's areas is the country's figure, unless they are to be summed."""
        is_placed = all(map(place_level, self.subjects)) and not self.plan.corrections.sum
        return fields["subject"].removeprefix(total).strip(", ") if is_placed else ""

    def _fill_from_above(self, row: Row, fields: dict[str, str], above: dict[str, str]) -> None:
        """A subject is often written once, over its sides or its measures."""
        tells_apart = fields.keys() & {"party", "source", "credits", "measure", "part", "bound"}
        # A total with no subject may be of the whole table.
        is_total = any(words.TOTAL_ROW.fullmatch(fields[name]) for name in tells_apart)
        is_same_time = fields.get("period") in (None, above.get("period"))
        if tells_apart and is_same_time and not (is_total or self.subjects[1:]):
            fields |= {name: above[name] for name in ("subject", "period") if name in above}
            self._notice("guess", "the subject is empty, and is taken from the row above.", row)

    def _lines_up(self, row: Row, has_figures: bool) -> bool:
        grid, cells, width = self.table.grid, row.cells, len(self.table.headings)
        if not grid.delimiter or len(cells) == width:
            return True
        counts = f"{counted(len(cells), 'cell')}, and the header has {width}"
        if len(cells) < width:
            if has_figures:
                message = "fewer cells than the header has. They are read from the left."
                self._notice("too-few-cells", message, row)
            return True
        if not any(cells[width:]) and not any(splits_figure(grid, row, c) for c in range(width)):
            return True
        message = (
            f"This row has {counts}. If a {grid.delimiter!r} has split a cell, quote the cell."
        )
        self.problems.append(Problem.error("too-many-cells", message, grid.place(row.line)))
        return False

    def _is_usable(self, row: Row, fields: dict[str, str], has_figures: bool) -> bool:
        if not has_figures:
            return True
        for column in self.named:
            spoiled = spoiled_cell(row.cell(column.index), row.kind(column.index))
            if spoiled and column.role not in _AS_WRITTEN:
                self._notice(spoiled[0], f"left out. {spoiled[1]}", row)
                return False
        is_total = words.TOTAL_ROW.fullmatch
        subject = fields.get("subject", "")
        if fields.get("party", "").lower().replace("-", "") == "subtotal":
            self._notice("row-left-out", "a subtotal is left out.", row)
            return False
        if is_total(fields.get("party", "")) and not self.lexicon.thing(fields["party"]):
            # "Dutch total" is the Dutch, and a bare "Total" is everyone.
            fields["party"] = " ".join(
                word for word in fields["party"].split() if not words.says_total(word)
            )
        measure = fields.get("measure", "")
        if is_total(measure) and all(map(words.says_total, measure.split())):
            why = f'a total is left out. To take it, use --rename "{measure}=MEASURE".'
        elif is_total(subject) and not (self.lexicon.thing(subject) or self._is_group(row)):
            why = f'a total is left out. To take it, name its subject: --rename "{subject}=NAME".'
        elif any(is_total(c := row.cell(k.index)) or words.RATE.fullmatch(c) for k in self.keys):
            why = "a total is left out."
        elif _UNREAD in fields:
            why = _NO_DATE
        elif self.subjects and not (subject or self.stated.get("subject")):
            why = _NO_SUBJECT
        else:
            return True
        self._notice("row-left-out", why, row)
        return False

    def _is_group(self, row: Row) -> bool:
        """A "Delta total" with a code, or with a series of its own, is named as any subject is."""
        name = row.cell(self.subjects[0].index) if self.subjects else ""
        coded = (c for c in self.plan.columns if c.says({"code", "iso"}) and c.profile.holds_names)
        cells = (row.cell(column.index) for column in coded)
        has_code = any(not (words.is_blank(cell) or words.is_total(cell)) for cell in cells)
        if all(map(words.says_total, name.split())) or "sub" in name.lower():
            return False
        return has_code or bool(self.dates and self.subjects[0].profile.values[name] > 1)

    def _match_subjects(self, entries: list[RowEntry]) -> None:
        kept = set(map(fold, self.renamed.values()))
        names = {entry.fields["subject"] for entry in entries if "subject" in entry.fields}
        same = same_subjects(sorted(names), self.lexicon)
        for entry in entries if same else ():
            name = entry.fields.get("subject", "")
            thing = None if fold(name) in kept else same.get(fold(name))
            if thing and not is_other_time(period_of(entry.fields.get("period", "")), thing):
                entry.fields["subject"] = self.plan.matches[name] = self.lexicon.name_for(thing)
        for name in sorted({e.fields.get(f, "") for e in entries for f in ("subject", "party")}):
            known = self.lexicon.thing(name)
            if known and fold(known.label) != fold(name):
                self.plan.matches[name] = known.label
        guessed = [name for name in self.plan.matches if fold(name) in same]
        if guessed:
            first = guessed[0]
            message = (
                f"{first!r} is taken for the corpus's {self.plan.matches[first]!r}"
                + (f", and likewise {counted(len(guessed) - 1, 'other')}" if guessed[1:] else "")
                + f'. To keep a name apart, use --rename "{first}={first}".'
            )
            self.plan.warn("guess", message)
