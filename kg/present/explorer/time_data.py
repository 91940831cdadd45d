"""The figures that are drawn over time, as the page's data."""

from itertools import pairwise

from kg.model.occasions import day_number
from kg.model.units import PEOPLE
from kg.model.wording import counted
from kg.present.explorer.numbering import Entry, entry
from kg.reason.figures.timelines import Timeline

# From which JavaScript counts its dates.
_EPOCH = day_number((1970, 1, 1))


def timeline_entry(timeline: Timeline) -> Entry:
    grain, moments = timeline.grain, timeline.moments
    title, unit = timeline.title, moments[0].question.unit
    # A year stands on its own tick, at its start. Among finer dates, it must keep its turn.
    in_turn = all(earlier.first < later.first for earlier, later in pairwise(moments))
    return entry(
        subject=moments[0].question.subject,
        title=title if unit in (PEOPLE, "") or unit in title else f"{title}, in {unit}",
        each=grain and counted(*grain).removeprefix("1 "),
        moments=[
            entry(
                label=moment.period.text,
                day=(moment.first if in_turn else moment.last) - _EPOCH,
                finding=moment.finding and moment.finding.id,
                verdict=moment.verdict,
                severity=moment.severity,
            )
            for moment in moments
        ],
        lines=[
            {
                "points": [
                    entry(claim=p.claim.id, moment=p.moment, afterGap=p.after_gap) for p in line
                ]
            }
            for line in timeline.lines
        ],
    )
