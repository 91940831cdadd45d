"""All that waits for a person: problems, names that may be one, and unsettled findings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from starlette.responses import Response

from kg.api.editing import are_kept_apart, is_settled
from kg.api.findings import failing
from kg.model.declarations import NAME_KINDS, Named
from kg.model.problems import Place, has_errors
from kg.reason.comparing.coverage import coverage_notes
from kg.reason.comparing.merges import PossibleMerges
from kg.reason.comparing.sides import pairs_worth_comparing, sides_of
from kg.server.workbench.entries import lines_of
from kg.server.workbench.removing import judgements
from kg.server.workbench.visits import Visit
from kg.workspace.loading import Snapshot

_AT_A_GLANCE, _ON_A_PAGE = 8, 50
_MOST_PAIRS_OF_SOURCES = 6


@dataclass(frozen=True, slots=True)
class Alike:
    """`name` is the likelier slip."""

    kind: str
    name: Named
    into: Named
    because: str


@dataclass(frozen=True, slots=True)
class Group:
    key: str
    heading: str
    items: Sequence[object]


def groups(held: Snapshot) -> list[Group]:
    """The most pressing first. Nothing is compared while there is an error."""
    problems, is_sound = held.problems, not has_errors(held.problems)
    warnings = [p for p in problems if p.level == "warning" and not p.alike]
    findings = failing(held.analysis.findings, "any") if is_sound else []
    every = [
        Group("errors", "Errors", [p for p in problems if p.level == "error"]),
        Group("unread", "Unread figures", [p for p in warnings if p.rule == "unread-figure"]),
        Group("names", "Names that may be the same", _alike(held, is_sound)),
        Group("reopened", "Reopened findings", [f for f in findings if f.status == "reopened"]),
        Group("open", "Open findings", [f for f in findings if f.status == "open"]),
        Group("warnings", "Warnings", [p for p in warnings if p.rule != "unread-figure"]),
    ]
    return [group for group in every if group.items]


def attention_page(visit: Visit) -> Response:
    held = visit.held
    every = groups(held)
    chosen = [group for group in every if group.key == visit["only"]]
    start = int(visit["from"]) if chosen and visit["from"].isdecimal() else 0
    return visit.show(
        "attention.html",
        groups=every,
        chosen=chosen,
        start=start,
        most=_ON_A_PAGE if chosen else _AT_A_GLANCE,
        left_out=[]
        if has_errors(held.problems)
        else coverage_notes(
            held.analysis, held.corpus.claim_by_id, has_findings=bool(held.analysis.findings)
        )[:1],
        owners=_owners(held) if held.problems else {},
    )


def _alike(held: Snapshot, is_sound: bool) -> list[Alike]:
    corpus, found = held.corpus, dict[object, Alike]()
    warned = [(*problem.alike, "the names are alike") for problem in held.problems if problem.alike]
    for kind, *ids, because in (*warned, *(_suggested(held) if is_sound else ())):
        name, into = sorted((corpus.names(kind).require(i, kind) for i in ids), key=is_settled)
        if not are_kept_apart(name, into):
            found.setdefault((kind, *sorted(ids)), Alike(kind, name, into, because))
    return list(found.values())


def _suggested(held: Snapshot) -> Iterator[tuple[str, ...]]:
    corpus, subjects = held.corpus, held.analysis.subjects
    for pair in pairs_worth_comparing(subjects)[:_MOST_PAIRS_OF_SOURCES]:
        for merge in PossibleMerges(corpus, subjects, *sides_of(corpus, subjects, *pair)):
            yield merge.kind, merge.first, merge.second, merge.because


def _owners(held: Snapshot) -> dict[Place, tuple[str, str]]:
    """For each line that a form can mend, what kind of entry is on it, and its id or place."""
    corpus = held.corpus.unmerged or held.corpus
    owners = {
        line: (str(kind), named.id)
        for kind in NAME_KINDS
        for named in corpus.declarations(kind).values()
        if named.declared
        for line in lines_of(named.place)
    }
    for place in judgements(held):
        owners |= dict.fromkeys(lines_of(place), ("judgement", str(place)))
    wanted = {problem.place for problem in held.problems}
    claims = ((line, claim) for claim in held.corpus.claims for line in lines_of(claim.place))
    return owners | {line: ("claim", claim.id) for line, claim in claims if line in wanted}
