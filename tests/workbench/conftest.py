import re
import shutil

import pytest

from tests.browser import Tabs, browser  # noqa: F401
from tests.workbench.benches import GALE, started


@pytest.fixture(scope="session")
def _running(kg_command, tmp_path_factory):
    home = tmp_path_factory.mktemp("workbench")
    with started(kg_command, home / "corpus", home / "log") as running:
        yield running


@pytest.fixture
def bench_with(_running):
    """One server serves every test. This gives it, with just these files in its folder."""

    def fill(files):
        for child in _running.folder.iterdir():
            shutil.rmtree(child) if child.is_dir() and not child.is_symlink() else child.unlink()
        for name, content in ({"claims.yaml": files} if isinstance(files, str) else files).items():
            path = _running.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return _running

    return fill


@pytest.fixture
def bench(bench_with):
    return bench_with(GALE)


@pytest.fixture
def visit(browser):  # noqa: F811
    """Open the printed address in a new tab, and then a page."""

    def is_fault(message):
        # The browser logs each refusal, and each request to a server that has been stopped.
        return message.type == "error" and not re.search("status of 4|net::ERR_", message.text)

    def go(bench, path=""):
        page = tabs.for_server(bench.url, {"width": 1280, "height": 800})
        page.goto(bench.address)
        if path:
            page.goto(bench.url + path)
        return page

    with Tabs(browser, is_fault) as tabs:
        yield go
