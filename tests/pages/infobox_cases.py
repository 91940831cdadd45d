"""Infobox fields of our own writing, each with the claims that it must give.

In a file of `infoboxes/`, the first block is the rest of the infobox. Each later block is a
`# title`, the wikitext of some fields, and after `=>` a line for each claim and each warning.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from kg.assemble.corpus import assemble
from kg.extract.documents import Document
from kg.extract.wiki.articles import SavedArticle, read_article
from kg.language.figures.reading import read_figure

FOLDER = Path(__file__).with_name("infoboxes")
EMPTY = assemble([])[0]


def cases() -> Iterator[tuple[str, str, list[str]]]:
    for path in sorted(FOLDER.glob("*.txt")):
        frame, *blocks = path.read_text(encoding="utf-8").split("\n\n# ")
        for block in blocks:
            title, _, rest = block.partition("\n")
            fields, _, expected = rest.partition("\n=>")
            yield (
                f"{path.stem}: {title}",
                frame.replace("FIELDS", fields),
                expected.splitlines()[1:],
            )


def reading(wikitext: str):
    document = Document("avon.wiki", "", wikitext)
    return read_article(SavedArticle(document, document.name), EMPTY)


def told(wikitext: str) -> list[str]:
    """As `party: bounds measure (part) {period} <credit>`, and `! warning`."""
    found = reading(wikitext)
    labels = {
        r.fields.get("id"): r.fields["label"] for r in found.records if r.section == "sources"
    }
    claims = [_told(r.fields, labels) for r in found.records if r.section == "claims"]
    return claims + [f"! {re.split(' is not|, but', one.message)[0]}" for one in found.problems]


def _told(claim, labels) -> str:
    figure = read_figure(claim["value"], claim.get("numbers", ""))
    bounds = "..".join(
        dict.fromkeys("" if n is None else str(n) for n in (figure.low, figure.high))
    )
    words = [f"{claim['party']}:" if "party" in claim else "", bounds or figure.kind]
    words.append(claim["measure"])
    shapes = {"part": "({})", "period": "{{{}}}", "includes": "+{}", "excludes": "-{}"}
    words += [shape.format(claim[name]) for name, shape in shapes.items() if name in claim]
    for credit in claim.get("credits", ()):
        named = filter(None, (labels[credit["source"]], credit.get("locator")))
        words.append(f"<{', '.join(named)}>")
    return " ".join(filter(None, words))
