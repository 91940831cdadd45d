"""Whatever a user writes stays text. The `show` fixture fails on any dialog, error or request."""

import csv
import io
import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.explorer.pages import PHONE, address, analyse, every_kind_of_address, saved, visit
from tests.support import render_page

MARKUP = "</script><!--<img src=x onerror=alert(1)>\"'<a href=x>{{7*7}} &amp; 100%"
IDS = ["__proto__", "constructor", "a/b?c=d&e#f %41+g", "..", "日本"]


def marked(name):
    return f"{name} {MARKUP}"


@pytest.fixture(scope="module")
def analysis():
    details = ("label", "note", "title", "author", "kind", "publisher", "container", "doi")
    sources = [
        {"id": name, "url": "javascript:alert(1)", **{d: marked(f"{d} {n}") for d in details}}
        for n, name in enumerate(IDS)
    ]
    things = [
        {"id": name, "same_as": "javascript:alert(1)"}
        | {d: marked(f"{d} {n}") for d in ("label", "note", "theme", "kind", "aliases")}
        for n, name in enumerate(IDS)
    ]
    figure = {"subject": IDS[0], "party": IDS[1], "measure": marked("m"), "unit": marked("u")}
    link = {"cause": IDS[0], "effect": IDS[2], "when": marked("when")}
    asserted = [
        figure | {"value": "11"},
        figure | {"value": "99"},
        link | {"direction": "increases"},
        link | {"direction": "no effect"},
        {"subject": "=1+1", "predicate": marked("p"), "object": IDS[4]},
    ]
    remarks = {name: marked(name) for name in ("because", "locator", "note", "includes")}
    claims = [
        {"id": name, "source": name, "credits": IDS[n - 1], "quote": "@SUM(1)", **what, **remarks}
        for n, (name, what) in enumerate(zip(IDS, asserted, strict=True))
    ]
    about = {name: marked(name) for name in ("title", "question", "description")}
    return analyse({"corpus": about, "things": things, "sources": sources, "claims": claims})


@pytest.fixture(scope="module")
def html(analysis):
    texts, passages = {marked("file"): marked("text")}, {IDS[0]: (marked("file"), 2, 30)}
    return render_page(analysis, texts=texts, passages=passages, notice=marked("notice"))


def test_no_view_turns_text_into_markup_even_without_the_policy(show, analysis, html):
    page = show(re.sub(r"<meta http-equiv[^>]+>", "", html, count=1), viewport=PHONE)
    expect(page.locator("h1")).to_have_text(marked("question"))
    for path in [*every_kind_of_address(analysis, most=9), address("texts", marked("file"))]:
        visit(page, path)
        assert page.locator("h1").text_content() != "Nothing at this address", path
        assert page.locator("img, a:not([href^='#/'])").count() == 0, path
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], path


def test_any_id_can_be_reached_by_a_click(show, html):
    page = show(html, "claims")
    for number, name in enumerate(IDS):
        page.locator("td.wide > a").nth(number).click()
        page.reload()
        expect(page.locator(".facts code")).to_have_text(name)
        page.go_back()


def test_a_csv_holds_no_formula(show, html):
    text = saved(show(html, "claims"), "as CSV").decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert {row["Quote"] for row in rows} == {"'@SUM(1)"}
    assert rows[-1]["Claim"].startswith("'=1+1")
    assert rows[0]["Note"] == marked("note")


def test_a_saved_chart_holds_no_markup_of_a_users(show, html):
    drawing = ElementTree.fromstring(saved(show(html, "figures"), "Save SVG"))
    assert not drawing.findall(".//{*}img")
    assert MARKUP in "".join(drawing.itertext())


@pytest.mark.parametrize(
    "path", ["__proto__", "claim/%E0%A4%A", "finding/toString", "why/constructor", "texts/x"]
)
def test_an_address_that_names_nothing_says_so(harbour, path):
    expect(harbour(path).locator("h1")).to_have_text("Nothing at this address")


def test_nonsense_in_an_address_is_passed_over(harbour):
    page = harbour()
    nonsense = (
        "page=-3&sort=__proto__&detail=x&min=x&open=constructor:1&around=x&outcome=x&source=x"
    )
    for view in ("", "factors", "figures", "findings", "claims", "sources", "network"):
        visit(page, f"{view}?{nonsense}")
        expect(page.locator("main .card, main tbody tr, main .box").first).to_be_visible()
