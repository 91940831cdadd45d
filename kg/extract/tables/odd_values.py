"""Numbers that are not what they seem: codes for unknown, and fractions of people."""

import re
from math import isclose
from statistics import median

from kg.extract.tables import words
from kg.extract.tables.code_columns import LARGEST_SMALL_CLASS
from kg.extract.tables.columns import FIGURES, Column
from kg.extract.tables.plan import TablePlan, examples, titles
from kg.extract.tables.profiles import plain_number
from kg.extract.tables.questions import answer
from kg.extract.tables.roles import figure_columns
from kg.formats.tables.conventions import DECIMAL_COMMA
from kg.language.figures.signs import can_be_negative
from kg.model.units import PEOPLE
from kg.model.wording import listed

_SMALLEST_CITY = 500
_NINES = re.compile(r"9{2,}|9{2,}[78]|8{4,}")


def find_unknown_codes(plan: TablePlan) -> None:
    if plan.corrections.unknown:
        _take_stated_codes(plan)
    doubtful: dict[Column, set[str]] = {}
    for column in plan.figures:
        numbers = column.profile.numbers
        below = {text for text, number in numbers.items() if number < 0}
        are_codes = below and all(words.NEGATIVE_CODE.fullmatch(_bare(text)) for text in below)
        is_count = counts_people(column, plan) or column.says(words.COUNTED)
        is_count = is_count or bool(plan.lexicon.mentions(words.parted(column.title)))
        if (
            are_codes
            and not can_be_negative(measure_of(column, plan))
            and "none" not in plan.corrections.unknown
        ):
            # A tracker takes back a death with a -1.
            is_correction = column.running == "no" or plan.having("period", "day", "week")
            if is_correction and all(numbers[text] == -1 for text in below):
                pass
            elif is_count or all(numbers[text] <= -99 for text in below):
                plan.unknown.setdefault(column.index, set()).update(below)
            else:
                doubtful[column] = below
    # A table that writes -999 for unknown means a high of 9999 as written.
    has_code = plan.unknown and not plan.corrections.unknown
    for column in plan.figures:
        if (nines := _nines(column)) and not (has_code and column.bound):
            doubtful.setdefault(column, set()).add(nines)
    coded = [column for column in plan.figures if column.index in plan.unknown]
    if "none" in plan.corrections.unknown:
        return
    doubtful = {
        c: t for c, texts in doubtful.items() if (t := texts - plan.unknown.get(c.index, set()))
    }
    if coded and not plan.corrections.unknown:
        codes = sorted({_bare(text) for texts in plan.unknown.values() for text in texts})
        plan.warn(
            "guess",
            f"Under {titles(coded)}, {listed(codes, 'or')} is read as unknown. If it is a figure, "
            "use --unknown none.",
        )
    if doubtful:
        codes = sorted({_bare(text) for texts in doubtful.values() for text in texts})
        stated = tuple(
            f"{c.name}={_bare(t)}" for c, texts in doubtful.items() for t in sorted(texts)
        )
        plan.ask(
            "unknown",
            f"Under {titles(list(doubtful))}, does {listed(codes, 'or')} stand for unknown?",
            [
                answer(
                    "yes", unknown=tuple(codes) if len(doubtful) == len(plan.figures) else stated
                ),
                answer("no, it is a figure", unknown=("none",)),
            ],
        )


def measure_of(column: Column, plan: TablePlan) -> str:
    return column.fields.get("measure") or plan.stated.get("measure", "")


def counts_people(column: Column, plan: TablePlan) -> bool:
    return plan.lexicon.unit(measure_of(column, plan)) == PEOPLE and not column.fields.get("unit")


def _bare(text: str) -> str:
    return re.sub(r"\.0+$", "", text).replace(",", "").replace("−", "-")


def _nines(column: Column) -> str:
    """The largest value, if it is all nines and stands apart from the rest."""
    numbers = column.profile.numbers
    top, *rest = sorted(numbers, key=numbers.__getitem__, reverse=True)[:2] or [""]
    if not _NINES.fullmatch(_bare(top)):
        return ""
    is_apart = not rest or numbers[top] > 1.5 * numbers[rest[0]]
    is_repeated = column.profile.values[top] > (1 if numbers[top] > 99 else 2)
    return top if numbers[top] >= 9999 or (is_apart and is_repeated) else ""


def _take_stated_codes(plan: TablePlan) -> None:
    for said in plan.corrections.unknown:
        name, _, code = said.rpartition("=")
        columns = figure_columns(plan, name, "--unknown") if name else plan.figures
        number, is_found = plain_number(code), said == "none"
        for column in columns if said != "none" else ():
            numbers = column.profile.numbers
            texts = {text for text in numbers if numbers[text] == number}
            if texts := texts | ({code} & column.profile.values.keys()):
                plan.unknown.setdefault(column.index, set()).update(texts)
                is_found = True
        # Rows that --where leaves out may hold it.
        cells = (row.cell(column.index) for row in plan.table.rows for column in columns)
        if not (is_found or code in cells):
            plan.warn("flag-unused", f"--unknown {said} matches no cell.")


def check_classes(plan: TablePlan) -> None:
    """Under "Fatality", 0 to 6 may be sizes of toll, and 0 or 1 may be no or yes."""
    found, rows = [], plan.height
    tolls = [c for c in plan.figures if counts_people(c, plan)] or plan.figures
    are_flags = len(plan.figures) < 3 or all(len(c.profile.values) < 3 for c in tolls)
    # Beside dozens of cases, "Deaths" of 0 and 1 are counts too.
    counts = (c for c in plan.figures if words.is_plural(c.title) and not c.says(words.STOCKS))
    has_counts = any(max(c.profile.whole_numbers, default=0) > LARGEST_SMALL_CLASS for c in counts)
    for column in plan.figures:
        numbers = column.profile.whole_numbers
        is_told = column.name in plan.corrections.columns or column.name in plan.corrections.use
        if not is_told and column in tolls:
            is_flag = set(numbers) == {0, 1} and are_flags and rows > 20
            is_flag = is_flag and not (has_counts and words.is_plural(column.title))
            is_coded = bool(numbers) and min(numbers) < -1 and 2 < max(numbers) < 8 and rows > 9
            # As "Fatality" is, unlike "Fatalities" or "Italy".
            is_singular = column.title.lower().endswith("y") and not column.words[1:]
            is_singular = is_singular and column.fields.keys().isdisjoint({"subject", "party"})
            is_coded = is_coded or (is_singular and max(numbers, default=8) < 8 and rows > 4)
            found += [column] if is_flag or is_coded else []
    if found:
        text = (
            f"Under {titles(found)} there is only {examples(found[0])}, or the like. What are they?"
        )
        people = answer("numbers of people", use=dict.fromkeys((c.name for c in found), FIGURES))
        codes = answer("classes, or yes and no", skip=tuple(column.name for column in found))
        plan.ask("classes", text, [people, codes])


def _are_whole(column: Column, plan: TablePlan) -> bool:
    """Whether it counts countries, states or the world, which seldom have under 100,000 people.

    Or cities, where most would have under 500.
    """

    def is_large(name: str) -> bool:
        return words.is_country_or_state(name) or name.lower() == "world"

    subjects = plan.having("subject")
    if plan.having("part", "party") or column.fields.keys() & {"part", "party"}:
        return False
    if any(subject.words == ["city"] for subject in subjects):
        return median(column.profile.numbers.values()) < _SMALLEST_CITY
    is_named = len(subjects) == 1 and subjects[0].profile.share(is_large) > 0.5
    return is_named or is_large(plan.stated.get("subject", ""))


def _is_counted(word: str) -> bool:
    return word in words.COUNTED or words.names_people(word) or words.names_people(f"{word}s")


def _could_be_thousands(numbers: list[float]) -> bool:
    return all(number > 0 and isclose(round(number, 3), number) for number in numbers)


def check_fractions(plan: TablePlan) -> None:
    """Under a plain "Deaths", 12.5 is a rate, a number of thousands, or a model's estimate."""
    told = plan.corrections.columns_given("scale")
    if (
        plan.stated.keys() & {"scale", "numbers"}
        or plan.having("unit", "scale")
        or plan.corrections.columns
    ):
        return
    found = []
    for column in plan.figures:
        numbers = list(column.profile.numbers.values())
        is_plain = not (column.scale or column.name in told or "unit" in column.fields)
        said = set(words.singular_words(measure_of(column, plan))) - words.FILLER
        is_population = "population" in said and len(said) < 3
        # As youthpop is, though the first word is not known. A ratio would have more decimals.
        is_glued = len(said) == 1 and min(said).endswith("pop") and _could_be_thousands(numbers)
        is_population = is_glued or (is_population and not words.is_quantity(" ".join(said)))
        is_of_people = counts_people(column, plan) or is_population
        is_of_people = is_of_people or (len(said) == 1 and _is_counted(min(said)))
        is_of_people = is_of_people and "%" not in column.title
        if numbers and is_plain and is_of_people and not column.says({"number", "estimate"}):
            # A model's estimate has fractions too, but seldom of so few.
            is_small = median(numbers) < (100_000 if is_population else 1000)
            # No rate of deaths per 100,000 is over that.
            most = 20_000 if counts_people(column, plan) else 100_000
            is_small = is_small and (is_population or max(numbers) < most)
            is_cut = sum(n % 1 > 0 for n in numbers) > 0.4 * len(numbers) and not column.bound
            is_all = is_glued or said == {"population"}
            if is_small and (is_cut or (is_all and _are_whole(column, plan))):
                found.append(column)
    if not found:
        return

    def setting(field: str, value: str) -> dict[str, str]:
        if value and len(found) == len(plan.figures) > 1:
            return {field: value}
        return {f"{column.name}:{field}": value for column in found}

    rates = {f"{column.name}:measure": f"{column.title} (rate)" for column in found}
    pointed = [text for column in found for text in column.profile.numbers if "." in text]
    is_grouped = pointed and all(len(text.partition(".")[2]) == 3 for text in pointed)
    whole = answer("whole numbers, with a point for thousands", values={"numbers": DECIMAL_COMMA})
    plan.ask(
        "scale",
        f"The figures under {titles(found)} are small, or have fractions. What are they?",
        [
            answer("counts, as written", values=setting("scale", "")),
            *(answer(scale, values=setting("scale", scale)) for scale in ("thousands", "millions")),
            answer("rates", values=rates),
            *([whole] if is_grouped else []),
        ],
    )
