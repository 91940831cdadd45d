"""The drafts of an article: its infobox as an import reads it, and its body with its footnotes."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from kg.extract.documents import Document
from kg.extract.prose.document_context import DocumentContext
from kg.extract.prose.drafts import Draft, Drafted
from kg.extract.wiki.infobox_figures import article_in, read_infobox
from kg.extract.wiki.sides import Side, read_sides
from kg.extract.wiki.subjects import dates_of, find_subject, title_of
from kg.extract.wiki.works import CitedWorks
from kg.formats.wikitext.citations import Citation
from kg.formats.wikitext.infoboxes import Article, holds_figures
from kg.formats.wikitext.lines import Footnote, PlacedFootnote, citations_in
from kg.formats.wikitext.saved_page import body_tables, content_tables, page_footnotes
from kg.language.figures.reading import read_figure
from kg.model.corpus import Corpus
from kg.model.problems import Place
from kg.model.units import PEOPLE
from kg.model.wording import listed

_WORDS_AFTER = re.compile(r"[^<{}|\n]{0,80}")


def article_subject(document: Document, corpus: Corpus) -> str:
    """That of its imported infobox, or else the one that an import would give it."""
    article = article_in(document)
    if not article or article.is_of_a_section:
        return ""
    for claim in corpus.claims:
        if claim.from_column and document.is_named(*corpus.document_of(claim)):
            return corpus.thing_names.reference(corpus.things[claim.subject])
    if not (article.lines("title") or article.title):
        return ""
    return find_subject([title_of(article, document.name)], dates_of(article), corpus).name


def as_an_article(drafted: Drafted, context: DocumentContext) -> Drafted:
    """What a drafter made of a document, corrected for all that is known if it is an article."""
    document = context.document
    if not (article := article_in(document)):
        return drafted
    is_own = not article.is_of_a_section
    subject = context.default_subject if is_own else title_of(article, document.name)
    works = CitedWorks(context.corpus, article.bibliography, subject)
    page, wikitext = document.page, document.wikitext
    footnotes = wikitext.footnotes if wikitext else page_footnotes(page) if page else ()
    # An article's tables are of ships, of regions or of other battles, and seldom of its subject.
    boxed = [table.range for table in content_tables(page) if table.range] if page else []
    boxed += [n.span(0, len(n.text)) for f in article.fields if holds_figures(f) for n in f.lines]
    sides = read_sides(article, context.corpus).values()
    body = (
        _citing(_of_its_side(draft, sides), _following(draft.span[1], footnotes, document), works)
        for draft in drafted.drafts
        if not any(start <= draft.span[0] < end for start, end in boxed)
    )
    drafts = sorted(
        [*_from_infobox(article, subject, context, works), *body], key=lambda d: d.span[0]
    )
    warnings = [warning for warning in drafted.warnings if not warning.startswith("The table at")]
    starts = wikitext.tables if wikitext else body_tables(page) if page else ()
    if unread := [str(document.line_at(start)) for start in starts]:
        warnings.append(
            f"An article's tables are not drafted: see line {listed(unread)}. To take one, use "
            "`kg import --table` on the page as a browser saves it."
        )
    return replace(drafted, drafts=drafts, warnings=warnings)


def _of_its_side(draft: Draft, sides: Collection[Side]) -> Draft:
    """The body's `Japanese` are the infobox's Japan."""
    named = {side.member_named(draft.party) for side in sides if draft.party} - {""}
    return replace(draft, party=named.pop()) if len(named) == 1 else draft


def _from_infobox(
    article: Article, subject: str, context: DocumentContext, works: CitedWorks
) -> Iterator[Draft]:
    corpus, document = context.corpus, context.document
    years = find_subject([""], dates_of(article), corpus).years
    found = read_infobox(article, read_sides(article, corpus), years, article.language, corpus)
    for tally in (tally for tally in found.tallies if tally.unit == PEOPLE):
        words, sense = _WORDS_AFTER.match(document.text, tally.span[1]), tally.sense
        details = {"part": ", ".join(tally.part), "numbers": tally.numbers}
        draft = Draft(
            document=document,
            span=tally.span,
            passage=(tally.span[0], words.end() if words else tally.span[1]),
            source=context.source,
            credits=tuple(map(works.name_of, context.credit(sense.authority))),
            subject=subject,
            party=tally.party,
            measure=tally.measure,
            value=read_figure(tally.value, tally.numbers),
            unit=PEOPLE,
            includes=(sense.includes,) if sense.includes else (),
            excludes=(sense.excludes,) if sense.excludes else (),
            period=sense.period,
            as_of=sense.as_of,
            details=tuple((name, text) for name, text in details.items() if text),
        )
        yield _citing(draft, citations_in(tally.footnotes), works)


def _citing(draft: Draft, citations: Sequence[Citation], works: CitedWorks) -> Draft:
    pages: dict[str, str] = {}
    for cited in citations:
        pages.setdefault(works.name_of(str(works.credit(cited, Place())["source"])), cited.locator)
    credits = tuple(dict.fromkeys([*pages, *draft.credits]))
    return replace(draft, credits=credits, cited_pages=tuple(pages.items()))


def _following(
    offset: int, footnotes: Sequence[PlacedFootnote], document: Document
) -> list[Citation]:
    """Those of the next marks in the paragraph that stand together."""
    end = document.line_end(offset)
    together: list[Footnote] = []
    for placed in footnotes[bisect_left(footnotes, offset, key=lambda one: one.range[0]) :]:
        start = placed.range[0]
        if start >= end or (together and any(map(str.isalnum, document.prose[offset:start]))):
            break
        together.append(placed.footnote)
        offset = placed.range[1]
    return citations_in(together)
