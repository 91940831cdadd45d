import json

import pytest
import rdflib
from playwright.sync_api import expect

from tests.browser import Tabs, browser  # noqa: F401
from tests.sparql.harbour import F1, RUNAWAY
from tests.sparql.listeners import busy_workers, eventually, has_ended

MARKUP = "</script><img src=x onerror=alert(1)>"


@pytest.fixture
def visit(browser, serve):  # noqa: F811
    """Open a page. It takes `serve` so that the pages are closed before their servers stop."""

    def go(server, path):
        page = tabs.for_server(server.url, {"width": 1280, "height": 720})
        page.goto(server.url + path)
        return page

    with Tabs(browser, is_fault) as tabs:
        yield go


def is_fault(message):
    # The browser logs the 400 with which a bad query is rightly answered.
    return message.type == "error" and "status of 400" not in message.text


def run(page, text):
    page.fill("#text", text)
    page.press("#text", "Control+Enter")


def downloaded(page, name):
    with page.expect_download() as started:
        page.get_by_role("button", name=f"Download {name}").click()
    return started.value.suggested_filename, started.value.path().read_text(encoding="utf-8-sig")


def test_examples_parameters_and_the_back_button(visit, server):
    page = visit(server, "query")
    expect(page.locator("#summary")).to_have_text("4 rows")
    page.get_by_label("subject", exact=True).fill("mill flood")
    page.keyboard.press("Enter")
    expect(page.locator("#summary")).to_have_text("1 row")
    page.get_by_role("link", name="Has conflicts").click()
    expect(page.locator("#summary")).to_have_text("Yes")
    page.go_back()
    expect(page.locator("#summary")).to_have_text("1 row")
    expect(page.get_by_label("subject", exact=True)).to_have_value("mill flood")


@pytest.mark.parametrize(
    ("name", "entry", "view"),
    [
        ("figures", F1, "claim/f1"),
        ("figures", "Courier", "source/courier"),
        ("causes", "death toll", "thing/death%20toll"),
        ("findings", "Harbour fire: Dockers dead", "finding/"),
    ],
)
def test_entries_link_into_the_explorer(visit, server, name, entry, view):
    page = visit(server, f"query#name={name}")
    page.locator("#results").get_by_role("link", name=entry, exact=True).first.click()
    expect(page.locator("h1")).to_contain_text(entry, ignore_case=True)
    assert page.url.startswith(f"{server.url}#/{view}")
    page.get_by_role("link", name="Query", exact=True).click()
    expect(page.locator("h1")).to_have_text("Ask the graph")


def test_downloads(visit, server):
    page = visit(server, "query#name=themes&p.theme=weather")
    assert downloaded(page, "CSV") == ("themes.csv", "theme,factor,claims\nweather,wind,1\n")
    assert json.loads(downloaded(page, "JSON")[1])["head"]["vars"] == ["theme", "factor", "claims"]
    run(page, 'CONSTRUCT { thing:wind rdfs:comment "=1+1" } {}')
    assert len(rdflib.Graph().parse(data=downloaded(page, "Turtle")[1], format="turtle")) == 1
    assert downloaded(page, "CSV")[1].endswith(",'=1+1\n")


def test_errors_long_results_and_stopping(visit, server):
    page = visit(server, "query")
    run(page, f"SELECT * {{\n ?s {MARKUP} }}")
    expect(page.locator("#error")).to_contain_text("line 2, column 41")
    run(page, "SELECT * { ?a ?b ?c . ?d ?e ?f } LIMIT 1200")
    expect(page.locator("#summary")).to_have_text("1,200 rows")
    expect(page.locator("#results tbody tr")).to_have_count(1000)
    expect(page.locator("#results")).to_contain_text("the first 1,000")
    run(page, RUNAWAY)
    (worker,) = eventually(lambda: busy_workers(server.process.pid))
    page.click("#stop")
    expect(page.locator("#summary")).to_have_text("Stopped")
    eventually(lambda: has_ended(worker))


def test_text_stays_text(visit, serve, write_corpus):
    claim = {"source": MARKUP, "subject": MARKUP, "measure": "dead", "value": "3"}
    folder = write_corpus(json.dumps({"corpus": {"title": MARKUP}, "claims": [claim]}))
    page = visit(serve(folder), "query")
    expect(page.locator("#results td").first).to_have_text(MARKUP)
    expect(page.locator(".masthead-title")).to_have_text(MARKUP)
    run(page, "SELECT (<javascript:alert(1)> AS ?iri) {}")
    expect(page.locator("#results td")).to_have_text(["javascript:alert(1)"])
    assert page.locator("#results a, img").count() == 0


def test_a_phone_needs_no_sideways_scrolling(visit, server):
    page = visit(server, "query")
    page.set_viewport_size({"width": 360, "height": 740})
    expect(page.locator("#summary")).to_have_text("4 rows")
    page.click("#prefixes summary")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_pages_follow_the_files_from_a_broken_start(visit, serve, claims_file):
    sound = claims_file.read_text(encoding="utf-8")
    broken = sound.replace("confidence: 0.7", f'confidence: "{MARKUP}"')
    claims_file.write_text(broken, encoding="utf-8")
    server = serve(claims_file.parent)
    assert server.ask("ASK {}").status_code == 503
    explorer = visit(server, "#/claim/f3")
    expect(explorer.locator("#live-problems")).to_contain_text("claims.yaml:16: error")

    claims_file.write_text(sound, encoding="utf-8")
    expect(explorer.locator("h1")).to_contain_text("strength: 480")
    querying = visit(server, "query")
    expect(querying.locator("#results")).to_contain_text("480")
    querying.fill("#text", "half typed")

    claims_file.write_text(broken, encoding="utf-8")
    for page in (explorer, querying):
        expect(page.locator("#live-problems")).to_contain_text("last good graph")
    expect(explorer.locator("h1")).to_contain_text("strength: 480")

    claims_file.write_text(sound.replace("480", "490"), encoding="utf-8")
    expect(explorer.locator("h1")).to_contain_text("strength: 490")
    expect(querying.locator("#results")).to_contain_text("490")
    expect(querying.locator("#text")).to_have_value("half typed")
    expect(querying.locator("#live-problems")).to_be_hidden()


def test_a_rebuild_leaves_the_reader_where_they_were(visit, serve, claims_file):
    server = serve(claims_file.parent)
    explorer, querying = visit(server, "#/claims"), visit(server, "query")
    link = querying.locator("#results").get_by_role("link", name="Courier").first
    link.focus()
    explorer.set_viewport_size({"width": 1280, "height": 300})
    explorer.click("#theme")
    explorer.locator("#search").press_sequentially("half ty")
    explorer.evaluate("scrollTo(0, 250)")

    sound = claims_file.read_text(encoding="utf-8")
    claims_file.write_text(sound.replace("480", "490"), encoding="utf-8")
    expect(explorer.locator("tbody")).to_contain_text("strength: 490")
    assert explorer.evaluate("scrollY") == pytest.approx(250, abs=1)
    expect(explorer.locator("html")).to_have_attribute("data-theme", "dark")
    explorer.keyboard.type("ped")
    expect(explorer.locator("#search")).to_have_value("half typed")
    expect(querying.locator("#results")).to_contain_text("490")
    expect(link).to_be_focused()


def test_a_typo_is_warned_of_until_the_reader_folds_it_away(visit, serve, write_corpus):
    claims = [
        {"source": source, "subject": "Harbour fire", "measure": "dead", "value": value}
        for source, value in (("Inquiry", "212"), ("Gazette", "400"))
    ]
    folder = write_corpus(json.dumps({"claims": claims}))
    page = visit(serve(folder), "#/findings")
    expect(page.locator("tbody tr")).to_have_count(1)
    claims[1]["subject"] = "Harbuor fire"
    next(folder.glob("*.yaml")).write_text(json.dumps({"claims": claims}), encoding="utf-8")
    expect(page.locator("tbody tr")).to_have_count(0)
    warning = page.locator("#live-problems").get_by_text("Harbuor fire")
    expect(warning).to_be_visible()
    page.keyboard.press("Escape")
    page.reload()
    expect(page.locator("#live-problems")).to_contain_text("1 warning in the claim files")
    expect(warning).to_be_hidden()


def test_an_unrun_query_and_the_theme_survive_back_and_a_reload(visit, server):
    page = visit(server, "")
    page.click("#theme")
    page.get_by_role("link", name="Query", exact=True).click()
    expect(page.locator("#summary")).to_have_text("4 rows")
    page.fill("#text", "half typed")
    page.reload()
    for link in ("Has conflicts", "Explorer"):
        expect(page.locator("#text")).to_have_value("half typed")
        page.get_by_role("link", name=link).click()
        page.wait_for_function("() => document.querySelector('#text')?.value !== 'half typed'")
        page.go_back()
    expect(page.locator("#text")).to_have_value("half typed")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
