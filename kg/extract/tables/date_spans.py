"""The stretch of time that each of a table's dates stands for."""

from collections import defaultdict
from datetime import date

from kg.extract.tables import words
from kg.extract.tables.date_cells import STEPS, day_of, is_new_year, spacing
from kg.extract.tables.odd_values import measure_of
from kg.extract.tables.plan import TablePlan
from kg.extract.tables.questions import answer
from kg.extract.tables.row_fields import RowEntry


def find_date_spans(plan: TablePlan, entries: list[RowEntry]) -> None:
    """Whether each date stands for its week, month or year."""
    if "dates" in plan.stated or all(column.running == "yes" for column in plan.figures):
        return
    dated = plan.having("period")
    if any(column.says({"decade"}) for column in plan.having("year")):
        plan.stated["dates"] = "decade"
        return
    if any(c.words[:2] in (["year", "ending"], ["year", "ended"], ["year", "to"]) for c in dated):
        plan.stated["dates"] = "year-ending"
        return
    if _are_decades(plan):
        yearly = {"dates": "decade", "rate": "yearly average"}
        answers = [
            answer("an average year of the decade", values=yearly),
            answer("the whole decade", values={"dates": "decade"}),
            answer("that year alone", values={"dates": "year"}),
        ]
        plan.ask("dates", "The years are ten apart. What does each figure cover?", answers)
        return
    if plan.corrections.sum and _are_events(plan, entries):
        plan.stated["dates"] = "year"
        return
    texts = {entry.fields.get("period", "") for entry in entries if dated}
    days = [
        day_of(text) for text in texts | {c.fields.get("period", "") for c in plan.figures} if text
    ]
    span = spacing([day for day in days if day]) if all(days) else ""
    ends = {words.ENDS_OF_PERIODS.get(word) for column in dated for word in column.words} - {None}
    if any(column.says({"week"}) for column in dated) and all(days):
        span = "week"
    if not span and len(days) > 3 and _are_anniversaries(days) and _has_tolls(plan):
        answers = [
            answer("its calendar year", values={"dates": "year"}),
            answer("the twelve months to then", values={"dates": "year-ending"}),
            answer("that day alone", values={"dates": "day"}),
        ]
        plan.ask("dates", "The dates are a year apart. What does each figure cover?", answers)
    if span in STEPS and not ends and _has_totals_so_far(plan):
        ends = {"end"}
    if span in STEPS and len(ends) == 1:
        span = f"{span}-{ends.pop()}ing"
    if span in STEPS:
        answers = [
            answer(f"the {span} that {end}s then", values={"dates": f"{span}-{end}ing"})
            for end in ("end", "start")
        ]
        answers.append(answer("that day alone", values={"dates": "day"}))
        plan.ask("dates", f"The dates are a {span} apart. What does each figure cover?", answers)
    elif span:
        plan.stated["dates"] = span
        plan.warn(
            "guess", f"Each date is read as its {span}. If it is one day, use --set dates=day."
        )
    elif (firsts := sum(map(is_new_year, days))) > max(2, len(days) / 10):
        plan.stated["dates"] = "year-if-1-january"
        reading = f"{firsts} dates are 1 January, which programs write for a bare year"
        plan.warn("guess", f"{reading}. Each is read as its year. If not, use --set dates=day.")


def _has_totals_so_far(plan: TablePlan) -> bool:
    """Then the count beside each total is of the time since the last, and ends on its date."""
    totals = [column.fields for column in plan.figures if column.running == "yes"]
    return any(c.fields in totals for c in plan.figures if c.running != "yes")


def _are_decades(plan: TablePlan) -> bool:
    """A population is counted every ten years. A toll is not."""
    dates = plan.dates
    years = dates[0].profile.whole_numbers if [c.role for c in dates] == ["year"] else []
    return len(years) > 3 and not any(year % 10 for year in years) and _has_tolls(plan)


def _are_anniversaries(days: list[date | None]) -> bool:
    return all(days) and len({(day.month, day.day) for day in days if day}) == 1


def _has_tolls(plan: TablePlan) -> bool:
    counts = (c for c in plan.figures if plan.lexicon.mentions(measure_of(c, plan)))
    return any(not c.says({*words.STOCKS, "per", "rate"}) and c.running != "yes" for c in counts)


def _are_events(plan: TablePlan, entries: list[RowEntry]) -> bool:
    """Events are summed by the year. Rows that split every date's count are summed by that date."""
    if any(
        role != "subject" and role in ("period", "month", "day")
        for role in plan.corrections.use.values()
    ):
        return False
    shared = defaultdict(list)
    for entry in entries:
        shared[entry.fields.get("subject"), entry.date].append(entry)
    return sum(len(rows) for rows in shared.values() if rows[1:]) < 0.95 * len(entries)
