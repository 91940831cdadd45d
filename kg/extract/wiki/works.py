"""The works and authorities that an article credits, as sources of a corpus."""

import re
from collections.abc import Sequence
from dataclasses import replace

from kg.extract.wiki.editions import ARTICLE
from kg.formats.bibliographies.catalogue import catalogue_of
from kg.formats.bibliographies.reading import work_fields, work_label
from kg.formats.bibliographies.works import Work
from kg.formats.wikitext.citations import Citation, in_full
from kg.model.corpus import Corpus, names_of
from kg.model.fields import FIELDS
from kg.model.names import fold
from kg.model.problems import Place
from kg.model.records import Record, Value


class CitedWorks:
    """Each work is declared once, and not at all if the corpus has it."""

    def __init__(self, corpus: Corpus, bibliography: Sequence[Citation], subject: str) -> None:
        self.records: list[Record] = []
        self._corpus = corpus
        self._bibliography = bibliography
        self._subject = subject
        # Many a web page has the title of the article that cites it.
        works = {key: one for key, one in corpus.sources.items() if one.kind != ARTICLE}
        self._known = catalogue_of(replace(corpus, sources=works))
        self.reserve(*(name for one in corpus.sources.values() for name in names_of(one)))

    def reserve(self, *names: str) -> None:
        self._known.reserve(names)

    def credit(self, citation: Citation, place: Place) -> dict[str, Value]:
        """An entry of a claim's `credits`."""
        cited = in_full(citation, self._bibliography)
        details = {"title": "", "date": "", "doi": "", **cited.details}
        if not (details["title"] or cited.authors):
            details["title"] = details.get("container") or details.get("url", "")
        work = Work(place, "", list(cited.authors), [], details, set())
        fields = {k: v for k, v in work_fields(work).items() if k in FIELDS["sources"]}
        # A title is cut short for its label, and may be cut at a comma.
        label = re.sub(r"[,;:](?= \d{4}$|$)", "", work_label(work))
        if host := re.match(r"https?://(?:www\.)?([^/]+)", details["title"]):
            label = host[1]
        elif not cited.title and cited.year:
            label = re.sub(r"\d{4}$", cited.year, label)
        elif not details["title"]:
            # A surname alone may mean another work in another article.
            fields["note"] = self._named_in
        source = self._declared(fields, label, place)
        return {"source": source, "locator": cited.locator} if cited.locator else {"source": source}

    def name_of(self, source: str) -> str:
        """A name that will do in a claim, whether or not the work is ever declared."""
        if known := self._corpus.sources.get(source):
            return self._corpus.source_names.reference(known)
        labels = (one.fields["label"] for one in self.records if one.fields["id"] == source)
        return str(next(labels, source))

    def authority(self, name: str, place: Place) -> dict[str, Value]:
        """A `Japanese claim` is that of this event, and no other's."""
        known = self._corpus.source_names.find(name)
        if known and not known.note.startswith("Named in the article"):
            return {"source": self._corpus.source_names.reference(known)}
        fields: dict[str, Value] = {
            "kind": "authority",
            "note": f"{self._named_in[:-1]} as {name}.",
        }
        return {"source": self._declared(fields, name, place)}

    @property
    def _named_in(self) -> str:
        return f"Named in the article on {self._subject}."

    def _declared(self, fields: dict[str, Value], label: str, place: Place) -> str:
        if same := self._known.same_work(fields):
            return str(same["id"])
        cited = self._corpus.source_names.find(label)
        if cited and not cited.declared and self._is_unclaimed(cited.id):
            # Claims already credit it by this name. Keeping its id keeps theirs.
            held = cited.id
        else:
            held, label = self._known.free_name(label, str(fields.get("title", self._subject)))
        named: dict[str, Value] = {"id": held, "label": label, **fields}
        self._known.add(named)
        self.records.append(Record("sources", named, place))
        return held

    def _is_unclaimed(self, held: str) -> bool:
        return all(fold(str(record.fields["id"])) != fold(held) for record in self.records)
