"""A finished plan as flags, which repeat it with no guess."""

from dataclasses import replace

from kg.extract.tables.columns import FIGURES, LINKED
from kg.extract.tables.corrections import Corrections
from kg.extract.tables.plan import TablePlan


def settled(plan: TablePlan) -> Corrections:
    measures, use, skip = {}, {}, []
    values = {name: text for name, text in plan.stated.items() if name != "source"}
    told = {(name, field) for name, field, _ in plan.corrections.by_column()}
    for column in plan.columns:
        if column.role == FIGURES:
            said = column.fields | column.ways()
            if measure := said.pop("measure", ""):
                measures[column.name] = measure
            else:
                use[column.name] = FIGURES
            values |= {
                f"{column.name}:{name}": text
                for name, text in said.items()
                if (text or (column.name, name) in told) and (name, text) != ("running", "no")
            }
        elif not column.role:
            skip.append(column.name)
        elif column.role != LINKED:
            use[column.name] = column.role
    if plan.dates or any("period" in column.fields for column in plan.figures):
        values.setdefault("running", "no")
    return replace(
        plan.corrections,
        subject="",
        party="",
        columns=measures,
        use=use,
        values=values,
        skip=tuple(skip),
    )
