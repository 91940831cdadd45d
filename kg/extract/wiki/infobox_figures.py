"""Every figure of an article's infobox. Importing and verifying share this reading."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from kg.extract.documents import Document
from kg.extract.wiki.field_reading import FieldReading, read_tallies
from kg.extract.wiki.phrases import said
from kg.extract.wiki.senses import Surroundings
from kg.extract.wiki.sides import Side, read_sides, unnamed_side
from kg.extract.wiki.subjects import dates_of, find_subject
from kg.formats.wikitext.infoboxes import Article, holds_figures
from kg.formats.wikitext.lines import Range, joined
from kg.formats.wikitext.saved_page import infobox_tables, read_saved_page
from kg.language.word_lists import listed
from kg.model.corpus import Corpus
from kg.model.fields import NUMBER_CONVENTIONS
from kg.model.measure_map import MeasureMap
from kg.model.names import fold

_DECIMAL_COMMA = listed("numbers", "decimal comma")
# The third field of losses is for those on neither side, unless there is a third side.
_SIDES = (1, 2)


def article_in(document: Document) -> Article | None:
    if document.wikitext:
        return document.wikitext.article
    page = document.page
    return read_saved_page(page) if page and infobox_tables(page) else None


def read_infobox(
    article: Article,
    sides: Mapping[int, Side],
    years: Collection[int],
    language: str,
    corpus: Corpus,
) -> FieldReading:
    fields = [one for one in article.fields if holds_figures(one)]
    in_box = (
        c for one in fields for line in one.lines for n in line.footnotes() for c in n.citations
    )
    cited = [*article.bibliography, *in_box]
    authors = {fold(author.family) for work in cited for author in work.authors}
    measures, reading = MeasureMap(corpus.measures), FieldReading()
    numbers = NUMBER_CONVENTIONS[language in _DECIMAL_COMMA]
    title = joined(article.lines("title"))
    places = f"{title} {joined(article.lines('place'))}"
    for one in fields:
        # With no figures for either side, the field for neither is for all.
        is_sided = any(f.side in _SIDES for f in fields if f.role == one.role)
        read = one if is_sided or one.side in sides else replace(one, side=0)
        side = sides.get(one.side) or (unnamed_side(one.side) if one.side in _SIDES else None)
        others = [other for other in sides.values() if other is not side]
        facing = (f for f in fields if f.role == one.role and f.side in _SIDES and f is not one)
        by_field = all(any(n.is_reference for n in f.lines[-1].footnotes()) for f in facing)
        around = Surroundings(
            side, others if side else (), authors, years, numbers, places, title, by_field
        )
        found = read_tallies(read, around, measures)
        alike = (f for f in fields if (f.role, f.side) == (one.role, one.side) and f is not one)
        if total := next((f.name for f in alike if said("total").match(f.name)), ""):
            # A crash has the dead on board in one field, and all the dead in another.
            for tally in found.tallies:
                tally.part = tally.part or [f"within the {total}"]
        reading.tallies += found.tallies
        reading.unread += found.unread
    return reading


def infobox_values(document: Document, corpus: Corpus) -> dict[Range, str]:
    """The value that each span of a document's infobox gives."""
    article = article_in(document)
    if not article:
        return {}
    years = find_subject([""], dates_of(article), corpus).years
    found = read_infobox(article, read_sides(article, corpus), years, article.language, corpus)
    return {tally.span: tally.value for tally in found.tallies}
