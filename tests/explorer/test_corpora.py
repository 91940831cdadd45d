"""Every view of corpora of every shape, on a desk and on a phone."""

import csv
import io

import pytest
from playwright.sync_api import expect

import kg
from kg.present.explorer.packing import PACK_ABOVE
from tests.explorer.pages import (
    DESKTOP,
    HARBOUR,
    PHONE,
    RECTANGLES,
    analyse,
    every_kind_of_address,
    overlapping,
    page_of,
    saved,
    visit,
)
from tests.support import render_page


def figures(*values, **fields):
    common = {"subject": "Flood", "measure": "dead", **fields}
    return [{"source": f"s{n}", "value": value, **common} for n, value in enumerate(values)]


def link(cause, effect):
    return {"source": "s", "cause": cause, "effect": effect, "direction": "increases"}


CORPORA = {
    "empty": {"format": "1"},
    "sources alone": {"sources": [{"id": "s"}]},
    "statements alone": {
        "claims": [{"source": "s", "subject": "Flood", "predicate": "hit", "object": "Town"}]
    },
    "nothing but a cycle": {"claims": [link("a", "b"), link("b", "a"), link("a", "a")]},
    "every kind of figure": {
        "claims": figures("0", "none", "~5", "nearly 9", "fewer than 4", "8+", "52-59+", "~26-28")
        + figures("heavy", "?", "200 or 500", subject="Storm")
        + figures("0", subject="Calm")
        + figures("0.002", "900,000,000,000,000", measure="cost", unit="dollars")
    },
    "many sources over time": {
        "claims": [
            claim
            for year in range(1900, 1906)
            for claim in figures("?", "0", "5-9", "8+", *map(str, range(10, 21)), period=str(year))
        ]
    },
    "harbour": HARBOUR,
}
LOOK = f"""[
    document.querySelector("main").innerText,
    document.documentElement.scrollWidth,
    ({RECTANGLES})([...document.querySelectorAll(".box, .chart text")]),
]"""


def assert_every_view_is_sound(show, analysis):
    html = render_page(analysis)
    for viewport, scheme in ((DESKTOP, "light"), (PHONE, "dark")):
        page = show(html, viewport=viewport, color_scheme=scheme)
        for path in every_kind_of_address(analysis):
            visit(page, path)
            text, width, boxes = page.evaluate(LOOK)
            assert not any(slip in text for slip in ("undefined", "NaN", "[object", "null")), path
            assert width <= viewport["width"], path
            assert overlapping(boxes) == [], path


@pytest.mark.parametrize("name", CORPORA)
def test_a_corpus_of_any_shape(show, name):
    assert_every_view_is_sound(show, analyse(CORPORA[name]))


def test_the_bundled_corpus(show, repository):
    assert_every_view_is_sound(show, kg.load(repository / "claims").analysis)


def test_the_civil_war(show, shared):
    assert_every_view_is_sound(show, kg.load(shared / "data/civil-war.csv").analysis)


def test_only_views_with_something_in_them_are_offered(show):
    page = show(page_of(CORPORA["empty"]))
    expect(page.locator("nav a")).to_have_text(["Overview"])
    expect(page.locator("main")).to_contain_text("No claims have been recorded yet.")


def test_a_large_corpus_is_packed_and_drawn_a_little_at_a_time(show):
    html = page_of({"claims": figures(*map(str, range(1, 5001)), note="A long remark. " * 9)})
    assert 'type="application/gzip"' in html
    assert len(html) < 2 * PACK_ABOVE
    page = show(html)
    for path in ("", "figures", "findings", "sources", "network", "thing/flood", "claims"):
        visit(page, path)
        assert page.locator("main *").count() < 2000, path
    page.get_by_role("button", name="Next").click()
    expect(page.locator(".pager")).to_contain_text("51–100 of 5,000")
    assert len(list(csv.DictReader(io.StringIO(saved(page, "as CSV").decode("utf-8-sig"))))) == 5000
    visit(page, "figures")
    expect(page.locator(".chart")).to_contain_text("4,960 more between these")
    expect(page.locator(".estimate .value").last).to_have_text("5,000")
