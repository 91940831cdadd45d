"""A real Chromium for the tests that need one: `from tests.browser import browser`."""

import shutil
from collections import defaultdict
from contextlib import ExitStack
from functools import cached_property
from typing import ClassVar

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import need

# The headless shell opens a page in a third of the time, since it draws no window around it.
CHROMIUM_COMMANDS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
PATIENCE_MILLISECONDS = 60_000
# Chromium would otherwise build a tab's frame anew for each page that it opens.
_SAME_FRAME = "--enable-features=RenderDocument:level/crashed-frame"


def find_chromium():
    return next(filter(None, map(shutil.which, CHROMIUM_COMMANDS)), None)


# Each module that imports the fixture gets a copy of its own, and Playwright allows one driver in
# a thread. So the copies share the browser that the first of them started.
_running = []


@pytest.fixture(scope="session")
def browser():
    if _running:
        yield _running[0]
        return
    chromium = find_chromium()
    need(chromium, "Chromium is not on PATH")
    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    with sync_playwright() as playwright:
        _running.append(playwright.chromium.launch(executable_path=chromium, args=[_SAME_FRAME]))
        yield _running[0]
        _running.pop().close()


class Tabs:
    """One test's tabs. No script may fail or raise a dialog, and no request may go elsewhere."""

    # A file opens in half the time in a tab that has shown one before. So these are wiped and kept.
    _spare: ClassVar = defaultdict(list)

    def __init__(self, browser, is_fault=lambda message: True):
        self._browser, self._is_fault = browser, is_fault
        self._faults, self._closing = [], ExitStack()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._closing.close()
        assert self._faults == []

    def for_file(self, file, viewport, color_scheme="light", **settings):
        """A tab with no network, which shares nothing with any other."""
        spare = self._spare[repr(settings)]
        page = spare.pop() if spare else self._context(offline=True, **settings).new_page()
        self._closing.callback(lambda: spare.append(_wiped(page)))
        page.emulate_media(media="null", color_scheme=color_scheme)
        return self._watched(page, file.as_uri(), viewport)

    def for_server(self, url, viewport):
        """A tab that shares its cookies and local storage with the test's others."""
        return self._watched(self._window.new_page(), url, viewport)

    @cached_property
    def _window(self):
        return self._closing.enter_context(self._context())

    def _context(self, **settings):
        context = self._browser.new_context(**settings)
        context.set_default_timeout(PATIENCE_MILLISECONDS)
        return context

    def _watched(self, page, home, viewport):
        own, fault = (home, "data:", "blob:"), self._faults.append

        def stay(dialog):
            if dialog.type != "beforeunload":
                fault(dialog.message)
            dialog.dismiss()

        listeners = {
            "request": lambda sent: sent.url.startswith(own) or fault(sent.url),
            "console": lambda message: self._is_fault(message) and fault(message.text),
            "pageerror": lambda error: fault(error.stack),
            "dialog": stay,
        }
        for event, listener in listeners.items():
            page.on(event, listener)
            self._closing.callback(page.remove_listener, event, listener)
        page.set_viewport_size(viewport)
        return page


def _wiped(page):
    # The page saves its place as it goes, so the storage is cleared after that.
    page.evaluate(
        "addEventListener('pagehide', () => (sessionStorage.clear(), localStorage.clear()))"
    )
    page.goto("about:blank")
    page.mouse.move(0, 0)
    session = page.context.new_cdp_session(page)
    session.send("Page.resetNavigationHistory")
    session.detach()
    return page
