"""What each column of figures counts, whose figures they are, and who gives them."""

import re
from collections import Counter, defaultdict

from kg.extract.tables import words
from kg.extract.tables.columns import Column
from kg.extract.tables.corrections import PERIOD_ROLES
from kg.extract.tables.date_cells import day_number, period_of
from kg.extract.tables.heading_dates import is_citation, take_heading_dates
from kg.extract.tables.heading_names import (
    field_named,
    is_proper_name,
    named_across,
    read_forces_as_groups,
    set_sides_apart,
    sides_named,
)
from kg.extract.tables.headings import Heading
from kg.extract.tables.name_columns import place_level
from kg.extract.tables.plan import TablePlan
from kg.extract.tables.ranges import join_bare_bounds, join_intervals, without_lone_bounds
from kg.extract.tables.roles import figure_columns
from kg.extract.tables.row_dates import RowDates
from kg.extract.tables.surroundings import find_missing_measures, read_surroundings
from kg.extract.tables.totals import accumulates, parts_of
from kg.extract.tables.unknown_headings import weigh_unknown_names
from kg.language.word_lists import any_of
from kg.model.names import fold

# With room for a month of 31 days, as `day_number` has it.
_DAYS_IN = {"daily": 4, "weekly": 10, "monthly": 35, "annual": 750, "yearly": 750}
_ROWS_JUDGED = 50
_OF_WAR = frozenset({"prisoner", "losse", "strength"})
_OF_WHICH = re.compile(r"of wh(?:ich|om):? (.+)", re.IGNORECASE)
_SOME_PEOPLE = ("men", "soldiers", "personnel")


def map_figures(plan: TablePlan, explained: dict[Column, set[str]]) -> None:
    """`explained` has the words of each heading that are accounted for already."""
    _Mapper(plan, explained).run()


def _may_be_fractions(column: Column) -> bool:
    """Under "pct", 0.2 is as often a fifth, so it is given no unit."""
    sizes = [abs(number) for number in column.profile.numbers.values()]
    return bool(sizes) and sum(size <= 1 for size in sizes) > 0.9 * len(sizes)


class _Mapper:
    def __init__(self, plan: TablePlan, explained: dict[Column, set[str]]) -> None:
        self.plan, self.lexicon, self.across = plan, plan.lexicon, plan.corrections.across
        rests = take_heading_dates(plan)
        parts = {c: self._unexplained(c, rests[c], explained.get(c, set())) for c in plan.figures}
        self.headings = without_lone_bounds(parts, self.lexicon)
        read_forces_as_groups(self.headings)
        self.sides = set() if self.across else sides_named(self.headings, plan)
        for heading in self.headings.values():
            set_sides_apart(heading, self.sides)
        # For each column, the words of its heading that were not known for what they name.
        self.unknown: dict[Column, str] = {}
        self.cited: list[Column] = []
        self.told: dict[Column, dict[str, str]] = defaultdict(dict)
        for name, field, value in plan.corrections.by_column():
            for column in figure_columns(plan, name, "--set"):
                self.told[column][field] = value
        for column, leader in plan.followers.items():
            self.told[column] = {n: v for n, v in self.told[leader].items() if n != "period"}
        self.measured = {c for c in plan.figures if "measure" in c.fields | self.told[c]}

    def _unexplained(
        self, column: Column, parts: tuple[str, ...], known: set[str]
    ) -> tuple[str, ...]:
        """Without the mark of a side, or a word that only tells a running total from a day's."""
        is_dated = self.plan.having(*PERIOD_ROLES, "as_of") or "period" in column.fields
        title = words.parted(" ".join(parts))
        found = re.search(rf"\b{any_of(words.RUNNING)}\b(?! (?-i:[A-Z]))", title, re.IGNORECASE)
        found = found or re.match(rf"{any_of(words.RUNNING)}\b", title, re.IGNORECASE)
        if found and is_dated and self._tells_of_running(found) and self._fits_dates(found[0]):
            # A total since a start was not counted on that date.
            is_since = [c.role for c in self.plan.dates] == ["start_year"]
            column.running = "no" if is_since else words.RUNNING[found[0].lower()]
            known = known | set(found[0].lower().split())
        if not known:
            return parts
        gone = re.compile(rf"\b{any_of(known)}s?\b", re.IGNORECASE)
        return tuple("_".join(gone.sub("", words.parted(part)).split()) for part in parts)

    def _fits_dates(self, word: str) -> bool:
        """The "daily deaths" of a year, or the "annual deaths" of a war, are an average."""
        if not (longest := _DAYS_IN.get(word.lower())) or not self.plan.dates:
            return True
        dates = RowDates({column: column.role for column in self.plan.dates}, self.plan.stated)
        periods = (period_of(dates.of(row) or "") for row in self.plan.table.body[:_ROWS_JUDGED])
        spans = [period.days for period in periods if period and period.days]
        longer = sum(day_number(last) - day_number(first) > longest for first, last in spans)
        return longer * 2 <= len(spans)

    def _tells_of_running(self, found: re.Match[str]) -> bool:
        """Unlike the words of "New Zealand", "Number of new wars" or "Cumulative for 14 days"."""
        before, after = found.string[: found.start()], found.string[found.end() :].split()
        if words.RUNNING[found[0].lower()] == "yes":
            return not words.WINDOW.search(found.string)
        if found[0].lower() != "new" or not after or self.lexicon.mentions(after[0]):
            return True
        has_twin = any(c.says({"cum", "cumulative", "total"}) for c in self.plan.figures)
        return not is_proper_name(after[0]) and (has_twin or not before)

    def run(self) -> None:
        plan = self.plan
        for column, heading in self.headings.items():
            self._map(column, heading)
        # A column may say of every row that it is cumulative.
        for column in plan.undecided():
            cells = column.profile.values
            for figure in plan.figures if cells and all(map(words.says_cumulative, cells)) else ():
                figure.running = "yes"
        self._find_parts_of_counts()
        self._find_shares_of_last()
        self._find_sums_so_far()
        if not self.across:
            untold = {c: text for c, text in self.unknown.items() if not self.told[c]}
            weigh_unknown_names(plan, self.headings, untold, self.measured, self.cited)
        self._name_some_people()
        read_surroundings(plan, self.headings)
        self._correct()
        join_bare_bounds(plan, self.headings)
        join_intervals(plan)
        find_missing_measures(plan, self.headings)
        self._free_lone_bounds()
        self._keep_kinds_of_rows()

    def _keep_kinds_of_rows(self) -> None:
        """Where the headers say what is counted, an "Indicator" beside them narrows it."""
        own = {column.fields.get("measure") for column in self.plan.figures}
        for column in self.plan.having("measure") if None not in own else ():
            is_told = column.name in self.plan.corrections.use
            if not is_told and column.profile.share(self.lexicon.whole_measure) == 0:
                column.role = "part"
            elif self._are_kinds_of_only_count(column):
                del self.plan.figures[0].fields["measure"]

    def _are_kinds_of_only_count(self, kinds: Column) -> bool:
        """Beside "Losses", a "Loss type" of killed or captured says which they are."""
        figures, lexicon = self.plan.figures, self.lexicon
        if len(figures) != 1 or self.measured or self.plan.having("measure") != [kinds]:
            return False
        whole = lexicon.measure(figures[0].fields["measure"])
        if not whole or kinds.profile.share(lexicon.whole_measure) < 1:
            return False
        named = (found for cell in kinds.profile.values for found in lexicon.mentions(cell))
        parts = [measure for found in named for measure in found.measures]
        return (
            kinds.profile.filled == 1
            and lexicon.measure_map.smallest_whole([whole, *parts]) == whole
        )

    def _correct(self) -> None:
        for column in self.plan.figures:
            ways = {name: v for name, v in self.plan.stated.items() if name in column.ways()}
            for field, value in (ways | self.told[column]).items():
                column.correct(field, value)

    def _map(self, column: Column, heading: Heading) -> None:
        column.bound, column.scale, column.interval = heading.bound, heading.scale, heading.interval
        if self._is_base(column):
            if column not in self.measured:
                self._own_measure(column, [])
            return
        if self.across in ("source", "subject", "party", "part") and self._map_across(column):
            return
        for field, value in heading.fields.items():
            if not (
                words.RATE.search(heading.label) and field == "unit" and _may_be_fractions(column)
            ):
                self._give(column, field, value)
        if not heading.measure and is_citation(heading.label, self.plan) and not self.across:
            self._give(column, "source", heading.label)
            self.cited.append(column)
            return
        told = fold((column.fields | self.told[column]).get("measure", ""))
        taken, left = [], []
        for name in heading.names:
            field = "" if self.across == "measure" else field_named(name, heading, self.plan)
            field = "party" if name.text in self.sides else field
            if told and fold(name.text) in told:
                continue
            if field and field not in column.fields:
                self._give_name(column, field, name.text)
                taken.append(name.text)
            else:
                left.append(name.text)
        if left:
            self.unknown[column] = " ".join(left)
        if column in self.measured:
            return
        if (
            heading.is_rate
            and self.plan.having("measure")
            and not self.lexicon.mentions(heading.label)
        ):
            column.fields["rate"] = heading.label
            return
        is_own = heading.is_rate or (left and (heading.measure or self.across == "measure"))
        if self._takes_stated_measure(heading):
            return
        if heading.is_rate and self._is_bare_rate(heading):
            column.fields["rate"] = heading.label
        elif is_own:
            self._own_measure(column, taken)
        elif heading.measure and column.says({"losse"}) and (lost := self._things_listed()):
            column.fields["measure"], column.is_new_measure = f"{lost} losses", True
        elif heading.measure and self._is_of_other_field(column):
            column.fields["measure"] = f"{heading.label} (as headed)"
            column.is_new_measure = True
        elif heading.measure:
            column.fields["measure"] = heading.measure
        elif left and not self.plan.has("measure") and column.profile.names_measures <= 0.3:
            self._own_measure(column, taken)

    def _things_listed(self) -> str:
        """Beside a column of "Equipment", the losses are no casualties."""
        said = (word for c in self.plan.columns if c.profile.holds_names for word in c.words[:1])
        return next((word for word in said if word in ("equipment", "vehicle", "aircraft")), "")

    def _is_of_other_field(self, column: Column) -> bool:
        """With no word of war, prisoners are a jail's, losses are money, and strength is a wind's.

        And with no other toll, injury is a crime.
        """
        plan = self.plan
        others = {heading.measure for c, heading in self.headings.items() if c is not column}
        if column.says({"injury"}):
            return others <= {""} and not any(c.says(words.EVENTS) for c in plan.columns)
        titled = words.singular_words(f"{plan.table.short_caption} {plan.table.file_stem}")
        return column.says(_OF_WAR) and not (
            plan.is_draft
            or others - {"", "dead"}
            or plan.has("party")
            or not words.FIGHTING.isdisjoint(titled)
            or any(c.says(words.FIGHTING) or "party" in c.fields for c in plan.columns)
            or any(c.profile.share(self.lexicon.thing) for c in plan.having("subject"))
        )

    def _is_bare_rate(self, heading: Heading) -> bool:
        """With no count beside it, "Rate" does not say what it is a rate of."""
        is_alone = {other.label for other in self.headings.values()} == {heading.label}
        said = re.sub(r"(?i)\bper [\d, ]+k?\b.*", "", words.RATE.sub("", heading.label))
        return is_alone and not self.across and set(words.written_words(said)) <= words.FILLER

    def _is_base(self, column: Column) -> bool:
        """The size of an army or a town is no part of the toll beside it."""
        stated = self.plan.stated.get("measure", "")
        stocks = [c for c in self.plan.figures if set(c.words[-1:]) & {*words.STOCKS, "size"}]
        is_toll = stated and words.STOCKS.isdisjoint(words.singular_words(stated))
        is_lone = stocks == [column] and len(self.plan.figures) > 1
        is_lone = is_lone or (column.is_population and stocks != self.plan.figures)
        is_lone = is_lone and (column not in self.measured or self.across == "part")
        return bool(is_toll and is_lone) and self.across in ("", "part")

    def _takes_stated_measure(self, heading: Heading) -> bool:
        """Beside "Low" and "High" of a stated measure, "Wounded" still counts something else."""
        has_bare = any(not (other.measure or other.names) for other in self.headings.values())
        is_named = heading.measure or heading.is_rate
        return "measure" in self.plan.stated and not (has_bare and is_named)

    def _map_across(self, column: Column) -> bool:
        """The user has said what the headers name, so none of their words is guessed at."""
        heading, headings = self.headings[column], self.headings.values()
        is_stated = self.plan.has("measure") or column in self.measured
        if is_stated and not all(other.measure for other in headings):
            text = heading.label if heading.names or heading.measure or heading.is_rate else ""
        else:
            counted = [n.text for n in heading.names if n.is_partial or words.is_countable(n.text)]
            measure = heading.measure or (counted[0] if counted and heading.names[1:] else "")
            text = " ".join(name.text for name in heading.names if name.text != measure)
            text = text if measure else heading.label if heading.names else ""
            name, _, last = text.rpartition(" ")
            if name and not measure and words.COUNTED & set(words.singular_words(last)):
                text, measure = name, last
            if measure and column not in self.measured and "measure" not in self.plan.stated:
                column.fields["measure"] = measure
        for field, value in heading.fields.items():
            self._give(column, field, value)
        if text:
            name, scope = named_across(text, [other.label for other in headings])
            self._give(column, self.across, name)
            # Such a figure lies within its source's total, and is no rival to it.
            if scope.lower().endswith(" only") and self.across != "part":
                column.fields["part"] = scope[: -len(" only")]
            elif scope:
                column.fields["includes"] = scope
        return True

    def _give_name(self, column: Column, field: str, text: str) -> None:
        thing = self.lexicon.party(text) if field != "source" else None
        if field == "party" and "party" in self.plan.stated:
            return
        # A program writes US as us.
        text = text.upper() if field == "party" and len(text) == 2 else text
        field = self._give(column, field, self.lexicon.name_for(thing) if thing else text)
        if field == "party" and not thing:
            column.doubts[field] = (
                f"is read as giving `party` {text!r}. If that is wrong, use "
                f"{column.setting(field)}, or --across source."
            )

    def _give(self, column: Column, field: str, value: str) -> str:
        """Where the table was read in one source, a source named in it is credited."""
        if field == "source" and self.plan.has("source"):
            field = "credits"
        column.fields[field] = value
        return field

    def _own_measure(self, column: Column, other_names: list[str]) -> None:
        label = self.headings[column].label
        for name in other_names:
            rest = " ".join(label.replace(f"({name})", "").replace(name, "").split()).strip(" ,-–")
            label = label if rest.startswith("(") else rest
        if self._is_sole_population(column):
            label = label if label.lower() == "population" else "population"
        # "Deaths" over "Combat" is combat deaths.
        turned = " ".join(reversed(label.split()))
        known = self.lexicon.whole_measure(label) or self.lexicon.whole_measure(turned)
        column.fields["measure"], column.is_new_measure = known or label, not known

    def _is_sole_population(self, column: Column) -> bool:
        """Any population is a total and an estimate, so those words make no other measure."""
        idle = {"total", "est", "estimate", "estimates", "estimated"}
        labels = {heading.label for heading in self.headings.values()}
        plain = [n for n in labels if {*words.written_words(n)} - idle in ({"population"}, {"pop"})]
        return plain == [self.headings[column].label]

    def _find_parts_of_counts(self) -> None:
        """Columns that name no measure, and add up to a count or a total, count the same."""
        headings = {} if self.across or self.plan.corrections.columns else self.headings
        bare = [c for c, heading in headings.items() if heading.names and not heading.measure]
        bare = [column for column in bare if not words.names_objects(column.title)]
        for whole, heading in headings.items():
            is_count = heading.measure and whole.fields.keys() == {"measure"}
            is_total = heading.is_total and not (heading.names or heading.measure or whole.fields)
            alike = [column for column in bare if self.told[column] == self.told[whole]]
            parts = parts_of(whole, alike) if is_count or is_total else []
            # A total of cases and deaths, or of countries, does not make them one count's parts.
            if is_total and any("subject" in c.fields or c.says(words.COUNTED) for c in parts):
                continue
            for column in parts:
                self.unknown.pop(column, "")
                kept = {n: v for n, v in column.fields.items() if n not in ("subject", "measure")}
                part = {} if "party" in kept else {"part": headings[column].label}
                column.fields = kept | whole.fields | part
                column.is_new_measure = whole.is_new_measure

    def _find_shares_of_last(self) -> None:
        """A column "of which children" is a part of the count before it."""
        whole = None
        for column in self.plan.figures:
            found = _OF_WHICH.fullmatch(words.parted(column.title))
            if not found:
                whole = column
            elif whole and not (self.headings[column].measure or self.headings[column].is_rate):
                self.unknown.pop(column, "")
                column.fields = whole.fields | {"part": found[1]}
                column.is_new_measure = whole.is_new_measure

    def _find_sums_so_far(self) -> None:
        """A bare "Total" or "Cumulative sum" counts whatever it goes up by."""
        idle = words.FILLER | words.TOTAL | words.RUNNING.keys() | {"running"}
        figures = self.plan.figures if self.plan.dates and not self.across else []
        bare = [c for c in figures if set(c.words) <= idle and c not in self.measured]
        for total in bare:
            counts = (c for c in figures if c not in bare and accumulates(total, c))
            if count := next(counts, None):
                self.unknown.pop(total, "")
                total.fields, total.running = dict(count.fields), "yes"
                total.is_new_measure = count.is_new_measure

    def _name_some_people(self) -> None:
        """Beside "Civilians killed", "Soldiers killed" are not all the killed."""
        parted = {c.fields.get("measure") for c in self.plan.figures if "party" in c.fields}
        # Nor are they all of a country's.
        subjects = self.plan.having("subject")
        are_places = subjects and all(map(place_level, subjects)) and not self.plan.has("party")
        for column in self.plan.figures:
            said = [word for word in _SOME_PEOPLE if column.says(words.singular_words(word))]
            measure = column.fields.get("measure")
            is_some = measure in parted or (are_places and measure and not column.is_new_measure)
            if said and is_some and "party" not in column.fields:
                column.fields["party"] = said[0]

    def _free_lone_bounds(self) -> None:
        """A low or a high that the user takes without its partner is an estimate like any other."""
        figures = self.plan.figures
        taken = Counter(frozenset(column.fields.items()) for column in figures)
        for column in figures if self.plan.corrections.columns else ():
            alone = taken[frozenset(column.fields.items())] == 1
            is_told = "bound" in self.plan.stated | self.told[column]
            if alone and column.bound in ("low", "high") and not is_told:
                meaning = "at least" if column.bound == "low" else "at most"
                column.doubts["bound"] = (
                    f"is taken alone, so its figures are read as written. To read each as "
                    f"'{meaning}', use {column.setting('bound', column.bound)}."
                )
                column.bound = ""
