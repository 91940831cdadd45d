"""What the curator recorded, as the page's data: things, sources and passages."""

from collections.abc import Callable, Mapping

from kg.model.claims import Claim, Credit, FigureClaim
from kg.model.corpus import Corpus
from kg.model.declarations import Measure, Source, Thing
from kg.model.figures import json_number
from kg.present.citations.chicago import Citations
from kg.present.citations.references import web_address
from kg.present.explorer.numbering import Entry, Numbering, entry

Passages = Mapping[str, tuple[str, int, int]]
# A note's text, from a source, a locator and the authorities credited there.
Cite = Callable[[str, str, tuple[Credit, ...]], str]


def citer(corpus: Corpus) -> Cite:
    return Citations(corpus).plain_note


def corpus_data(corpus: Corpus, numbers: Numbering, cite: Cite) -> Entry:
    settings = corpus.settings
    return {
        "about": entry(
            title=settings.title,
            question=settings.question,
            description=settings.description,
            summary=settings.summary,
        ),
        "things": [_thing(thing, numbers) for thing in corpus.things.values()],
        "measures": [_measure(corpus, measure) for measure in corpus.measures.values()],
        "sources": [_source(corpus, s, numbers, cite) for s in corpus.sources.values()],
    }


def documents_data(texts: Mapping[str, str], passages: Passages, numbers: Numbering) -> list[Entry]:
    """Each passage is a claim, a start and an end, in code points."""
    marked: dict[str, list[tuple[int, int, int]]] = {name: [] for name in sorted(texts)}
    for claim_id, (name, start, end) in passages.items():
        claim = numbers.claims.of(claim_id)
        if claim is not None and name in texts and 0 <= start < end <= len(texts[name]):
            marked[name].append((claim, start, end))
    return [
        {"name": name, "text": texts[name], "passages": sorted(spans)}
        for name, spans in marked.items()
    ]


def mismatch_data(mismatches: Mapping[str, str]) -> list[Entry]:
    """Of each claim that its text does not bear out, how."""
    return [{"claim": claim, "mismatch": how} for claim, how in mismatches.items()]


def topics_of(corpus: Corpus, claim: Claim) -> list[str]:
    """What a claim is about, its subject first. A figure's party is not among them."""
    if isinstance(claim, FigureClaim):
        return [claim.subject]
    return [claim.subject, *sorted(corpus.things_in(claim))]


def _thing(thing: Thing, numbers: Numbering) -> Entry:
    return entry(
        id=thing.id,
        label=thing.label,
        aliases=thing.aliases,
        note=thing.note,
        kind=thing.kind,
        theme=thing.theme,
        dates=thing.dates and thing.dates.text,
        firstDay=thing.dates and thing.dates.start and thing.dates.start.first_day,
        partOf=numbers.things.of_all(thing.part_of),
        sameAs=thing.same_as,
    )


def _measure(corpus: Corpus, measure: Measure) -> Entry:
    """The names to find it by: whoever looks for the dead wants the killed too."""
    alike = map(corpus.measure_label, measure.confused_with)
    return entry(label=measure.label, aliases=[*measure.aliases, *alike])


def _source(corpus: Corpus, source: Source, numbers: Numbering, cite: Cite) -> Entry:
    return entry(
        id=source.id,
        label=source.label,
        aliases=source.aliases,
        note=source.note,
        title=source.title,
        author=source.author,
        kind=source.kind,
        standing=source.standing,
        reliability=source.reliability and source.reliability.text,
        reliabilityRank=source.reliability and json_number(source.reliability.value),
        citation=cite(source.id, "", ()),
        url=web_address(corpus, source),
        partOf=numbers.sources.of(source.part_of),
        derivedFrom=numbers.sources.of_all(source.derived_from),
    )
