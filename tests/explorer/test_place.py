"""The reader stays where they were, whatever builds the view anew."""

import pytest
from playwright.sync_api import expect

from tests.browser import Tabs
from tests.explorer.pages import PHONE, page_of, visit

NARROW = {"width": 700, "height": 768}
NOTE = "A long note, which takes more lines in a narrow window than in a wide one. " * 4


def many_factors(numbers=range(10, 32)):
    return page_of(
        {
            "things": [{"id": f"f{n}", "label": f"factor {n}", "note": NOTE} for n in numbers],
            "claims": [
                {"source": f"s{n}", "cause": f"f{n}", "effect": "end", "direction": "increases"}
                for n in numbers
            ],
        }
    )


@pytest.fixture(scope="module")
def factors_html():
    return many_factors()


def disturb(page, how, size=NARROW):
    """Returns once the view has been built anew."""
    page.evaluate("document.querySelector('main > *').classList.add('old')")
    if how == "resize":
        page.set_viewport_size(size)
    elif how == "system theme":
        page.emulate_media(color_scheme="dark")
    elif how == "theme button":
        page.locator("#theme").dispatch_event("click")
    else:
        page.reload()
    page.wait_for_selector("main:not([aria-busy]) > :not(.old)")


every_way = pytest.mark.parametrize("how", ["resize", "system theme", "theme button", "reload"])


def row(page, number):
    return page.locator("ol.factors > li").filter(has_text=f"Factor {number}")


def top(locator):
    return locator.bounding_box()["y"]


def read_down_to(page, number):
    row(page, number).locator("summary").click()
    heading = row(page, number).locator("h3 a")
    heading.evaluate("""link => new Promise(done => {
        scrollBy(0, link.getBoundingClientRect().top - 110);
        getSelection().setBaseAndExtent(link.firstChild, 2, link.firstChild, 9);
        requestAnimationFrame(() => requestAnimationFrame(done));
    })""")
    return heading


def assert_still_at(page, number):
    expect(page.locator("details[open]")).to_have_count(1)
    expect(row(page, number).locator("details[open] summary")).to_be_focused()
    assert page.evaluate("String(getSelection())") == f"ctor {number}"


@every_way
def test_the_line_open_sections_focus_and_selection_stay(show, factors_html, how):
    page = show(factors_html, "why/end")
    heading = read_down_to(page, 22)
    disturb(page, how)
    assert top(heading) == pytest.approx(110, abs=45 if how == "resize" else 1)
    assert_still_at(page, 22)


def test_they_stay_with_their_row_when_a_rebuild_adds_rows_above(show, factors_html, tmp_path):
    page = show(many_factors(range(13, 32)), "why/end")
    heading = read_down_to(page, 22)
    (tmp_path / "page0.html").write_text(factors_html, encoding="utf-8")
    disturb(page, "reload")
    expect(row(page, 10)).to_have_count(1)
    assert top(heading) == pytest.approx(110, abs=1)
    assert_still_at(page, 22)


def test_back_returns_to_the_place(show, factors_html):
    page = show(factors_html, "why/end")
    heading = read_down_to(page, 22)
    visit(page, "claims")
    page.go_back()
    assert_still_at(page, 22)
    assert top(heading) == pytest.approx(110, abs=1)


@every_way
def test_a_half_typed_field_keeps_its_text_and_caret(harbour, how):
    page = harbour("claims")
    field = page.get_by_label("Find a claim")
    # With no input event, it is as in the moment before the address has caught up.
    field.evaluate("f => { f.focus(); f.value = 'rain'; f.setSelectionRange(2, 2); }")
    disturb(page, how)
    expect(page.locator("tbody tr")).to_have_count(1)
    page.keyboard.type("!")
    expect(field).to_have_value("ra!in")


def test_a_reload_keeps_the_theme_the_search_box_and_an_open_menu(show, factors_html):
    page = show(factors_html, "claims")
    page.click("#theme")
    page.fill("#search", "fact")
    page.click("#filters summary")
    page.get_by_label("Find a source").fill("s17")
    disturb(page, "reload")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("#search")).to_have_value("fact")
    expect(page.get_by_label("Find a source")).to_be_focused()
    expect(page.locator(".choices label")).to_have_text(["s17"])


@pytest.mark.parametrize("how", ["resize", "reload"])
def test_a_picture_keeps_its_scrolling_and_what_more_added(show, how):
    claims = [
        {"source": "s", "subject": "x", "predicate": "saw", "object": f"ship {n}"}
        for n in range(40)
    ]
    page = show(page_of({"claims": claims}), "network?open=thing:x", viewport=PHONE)
    page.get_by_role("link", name="More").click()
    page.locator(".stage").evaluate("stage => stage.scrollTo(30, 0)")
    # Any wider, and the picture would fit without scrolling.
    disturb(page, how, PHONE | {"width": PHONE["width"] + 10})
    expect(page.locator(".side")).to_contain_text("32 of 40 claims drawn")
    expect(page.get_by_role("link", name="More")).to_be_focused()
    assert page.locator(".stage").evaluate("s => [s.scrollLeft, s.scrollTop]") == [30, 0]


@every_way
def test_the_opened_rest_of_a_list_stays_open(show, factors_html, how):
    page = show(factors_html)
    page.locator("details.rest > summary").first.click()
    opened = page.locator("details.rest[open]")
    words = opened.inner_text()
    assert "s31" in words
    disturb(page, how)
    expect(opened).to_have_text(words)


def test_a_long_text_keeps_its_line_when_it_wraps_anew(show):
    text = " ".join(f"word{n}" for n in range(3000))
    claim = {"id": "c", "source": "s", "subject": "x", "predicate": "saw", "object": "y"}
    page = show(page_of({"claims": [claim]}, texts={"a.txt": text}, passages={}), "texts")
    height_of_word = """() => {
        const text = document.querySelector(".document").firstChild, range = new Range();
        const at = text.data.indexOf("word1500");
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        return range.getBoundingClientRect().top;
    }"""
    page.evaluate("y => scrollTo(0, y - 100)", page.evaluate(height_of_word))
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    page.evaluate("document.querySelector('main > *').classList.add('old')")
    page.set_viewport_size(PHONE)
    page.wait_for_selector("main > :not(.old)")
    assert 60 < page.evaluate(height_of_word) < 260


def test_back_returns_to_the_place_after_a_reload_too(show, factors_html):
    page = show(factors_html, "why/end")
    heading = read_down_to(page, 22)
    visit(page, "claims")
    page.click("#theme")
    disturb(page, "reload")
    page.go_back()
    assert_still_at(page, 22)
    assert top(heading) == pytest.approx(110, abs=1)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_chosen_link_takes_the_focus_and_escape_gives_it_back(harbour):
    page = harbour("factors")
    opener = page.locator(".side").get_by_role("link", name="strong wind")
    opener.press("Enter")
    expect(page.locator("aside.chosen")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("aside.chosen")).to_have_count(0)
    expect(opener).to_be_focused()


def test_escape_closes_one_thing_at_a_time(harbour):
    page = harbour("factors?thing=wind")
    page.click("#filters summary")
    page.keyboard.press("/")
    page.keyboard.type("rain")
    layers = [page.locator(each) for each in (".suggestions", "#filters[open]", "aside.chosen")]
    while layers:
        for layer in layers:
            expect(layer).to_be_visible()
        page.keyboard.press("Escape")
        expect(layers.pop(0)).to_be_hidden()


def test_on_a_phone_a_tapped_claim_shows_its_card(harbour):
    page = harbour("network?open=thing:fire", viewport=PHONE, has_touch=True)
    box = page.locator("a.box[aria-label*='301']")
    box.tap()
    expect(page.locator("aside.chosen .claim-text")).to_have_text("Harbour fire, Sailors dead: 301")
    expect(page.locator("aside.chosen .claim-text")).to_be_in_viewport()
    assert 0 <= top(box) < top(page.locator("aside.chosen"))
    page.keyboard.press("Escape")
    expect(box).to_be_focused()


def test_a_kept_tab_brings_nothing_to_the_next_test(browser, harbour_html, tmp_path):
    file, empty = tmp_path / "page.html", tmp_path / "empty.html"
    file.write_text(harbour_html, encoding="utf-8")
    empty.write_text("<p>")
    with Tabs(browser) as tabs:
        page = tabs.for_file(file, PHONE)
        page.goto(file.as_uri())
        page.click("#theme")
        visit(page, "claims")
        page.reload()
        assert page.evaluate("sessionStorage.length && localStorage.length")
    with Tabs(browser) as tabs:
        assert tabs.for_file(empty, PHONE) is page
        assert page.evaluate("history.length") == 1
        page.goto(empty.as_uri())
        assert page.evaluate("[sessionStorage.length, localStorage.length]") == [0, 0]
