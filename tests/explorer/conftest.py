from itertools import count

import pytest

from tests.browser import Tabs, browser  # noqa: F401
from tests.explorer.pages import DESKTOP, HARBOUR, page_of


@pytest.fixture(scope="session")
def harbour_html():
    return page_of(HARBOUR)


@pytest.fixture
def show(browser, tmp_path):  # noqa: F811
    """Open a page from a file. Any error, dialog or further request fails the test."""
    numbers = count()

    def open_page(html, path="", viewport=DESKTOP, **settings):
        file = tmp_path / f"page{next(numbers)}.html"
        file.write_text(html, encoding="utf-8")
        page = tabs.for_file(file, viewport, **settings)
        page.goto(f"{file.as_uri()}#/{path}")
        page.wait_for_selector("main:not([aria-busy])")
        return page

    with Tabs(browser) as tabs:
        yield open_page


@pytest.fixture
def harbour(show, harbour_html):
    return lambda path="", **settings: show(harbour_html, path, **settings)
