"""Corpora and checks that the explorer's tests share."""

import json
import random
from itertools import combinations
from pathlib import Path
from urllib.parse import quote

from kg.reason.analysis import Analysis
from tests.support import corpus_from, render_page

HARBOUR = Path(__file__).with_name("harbour.yaml").read_text(encoding="utf-8")
DESKTOP, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 800}
LISTS = ("", "factors", "figures", "findings", "claims", "sources", "network", "search?q=a")
RECTANGLES = """elements => elements.map(element => {
    const {left, top, right, bottom} = element.getBoundingClientRect();
    return [element.ariaLabel ?? element.textContent, left, top, right, bottom];
})"""


def analyse(corpus):
    """From YAML text, or from the same as plain values."""
    text = corpus if isinstance(corpus, str) else json.dumps(corpus, ensure_ascii=False)
    return Analysis(corpus_from(text))


def page_of(corpus, **options):
    return render_page(analyse(corpus), **options)


def address(view, name):
    return f"{view}/{quote(name, safe='')}"


def every_kind_of_address(analysis, most=2):
    corpus = analysis.corpus
    entries = {
        "claim": corpus.claim_by_id,
        "source": corpus.sources,
        "thing": corpus.things,
        "finding": [finding.id for finding in analysis.findings],
        "figures": analysis.summaries,
        "why": analysis.outcomes,
    }
    tables = [f"{view}?as=table" for view in ("", "factors", "figures", "network")]
    named = [address(view, name) for view, names in entries.items() for name in list(names)[:most]]
    return [*LISTS, *tables, *named]


def tangle(seed, factors=30, links=80):
    """Random causes, with cycles, loops, rival directions and labels of every length."""
    chance = random.Random(seed)
    words = ["WWWWWW", "ill", "supply", "of", "Überlegenheit", "補給の不足", "x" * 30, "well-kept"]
    things = [
        {
            "id": f"t{number}",
            "label": f"{' '.join(chance.choices(words, k=chance.randint(1, 7)))} {number}",
            **({"kind": "outcome"} if number < 3 else {"theme": f"theme {number % 5}"}),
        }
        for number in range(factors)
    ]
    claims = [
        {
            "cause": chance.choice(things)["id"],
            "effect": chance.choice(things + things[:3] * 4)["id"],
            "direction": chance.choice(["increases"] * 3 + ["decreases", "no effect"]),
            "source": f"source {chance.randrange(6)}",
        }
        for _ in range(links)
    ]
    return {"things": things, "claims": claims}


def overlapping(rectangles):
    """Each is a name, left, top, right and bottom."""
    return [
        (a[0], b[0])
        for a, b in combinations(rectangles, 2)
        if min(a[3], b[3]) - max(a[1], b[1]) > 1 and min(a[4], b[4]) - max(a[2], b[2]) > 1
    ]


def rectangles(page, selector):
    return page.locator(selector).evaluate_all(RECTANGLES)


def visit(page, path):
    page.evaluate(
        """hash => new Promise(done => {
            if (location.hash === hash) return done();
            addEventListener("hashchange", done, {once: true});
            location.hash = hash;
        })""",
        f"#/{path}",
    )


def saved(page, label):
    with page.expect_download() as download:
        page.get_by_role("button", name=label).first.click()
    return Path(download.value.path()).read_bytes()
