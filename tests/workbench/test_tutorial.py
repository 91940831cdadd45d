"""The tutorial's road, from an empty folder to a report. KG_PICTURES=1 redraws its pictures."""

import os
import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.workbench.benches import fill, press

WIDE, NARROW = 1200, 390


@pytest.mark.parametrize("width", [WIDE, NARROW])
def test_from_an_empty_folder_to_a_report(visit, bench_with, repository, width):
    tutorial = (repository / "docs/tutorial.md").read_text(encoding="utf-8")
    bench = bench_with({})
    page = visit(bench)
    page.set_viewport_size({"width": width, "height": 720})

    def look(name):
        page.wait_for_load_state()
        expect(page.locator(".stale, [aria-busy]")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") <= width, name
        assert f"(images/tutorial-{name}.png)" in tutorial
        if os.environ.get("KG_PICTURES") and width == WIDE:
            page.evaluate("scrollTo(0, 0)")
            page.locator(".page-head code").evaluate_all(
                "all => all.map(c => c.innerText = 'corpus')"
            )
            page.screenshot(path=repository / f"docs/images/tutorial-{name}.png")

    def choose(link):
        assert f"**{link}**" in tutorial
        page.get_by_role("link", name=link).first.click()

    def save(button="Save"):
        press(page, button)
        expect(page.locator("#receipt")).to_contain_text("Saved")

    look("start")
    table = re.search(r'title="estimates.csv"\n(.*?)```', tutorial, re.S)[1]
    fill(page, {"Or paste cells or a text": table})
    press(page, "Read what I pasted")
    expect(page.locator("#outcome")).to_contain_text("212 (Inquiry) and over 400 (Gazette)")
    look("table")
    save()

    choose("Workbench")
    choose("Add a figure")
    fill(page, dict(re.findall(r"^\| ([A-Z].*?) \| (.*?) \|$", tutorial, re.M)))
    expect(page.locator("#outcome")).to_contain_text("about 210 (Town history)")
    look("figure")
    save()

    choose("Workbench")
    choose("To settle")
    expect(page.locator("#open li").first).to_contain_text("Exampleton flood: dead")
    look("settle")
    choose("Decide")
    page.get_by_label("dead: 212").check()
    fill(page, {"Your reason": "The Inquiry names each victim."})
    expect(page.locator("#outcome")).to_contain_text("settled")
    look("decide")
    save("Save the decision")

    choose("Download")
    expect(page.get_by_role("heading", level=1)).to_have_text("Download")
    look("download")
    with page.expect_download() as waiting:
        press(page, "Download the report")
    report = ZipFile(waiting.value.path()).read("word/document.xml").decode()
    assert "The Inquiry names each victim" in report
    assert "Town history" in report
    assert "value: about 210" in bench.text("added-claims.yaml")
    assert len(bench.text(next(name for name in bench.files() if ".csv" in name)).splitlines()) > 10
