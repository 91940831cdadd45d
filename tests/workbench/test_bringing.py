"""Bringing in tables, bibliographies, articles and claim files."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from kg.server.workbench.intake.messages import without_flags
from tests.pages.entity_json import amount, box, item, statement
from tests.pages.test_fetching import article, stand_in  # noqa: F401
from tests.pages.test_mediawiki import wiki  # noqa: F401
from tests.workbench.benches import GALE, fill, press

STORMS = "Storm,Dead,Wounded,Boats\nGreat Gale,200,31,4\nMarch Squall,7,12,2\n"
BIBLIOGRAPHY = "@book{ash, author={Ash, Ida}, title={Storms of the Coast}, year={1902}}\n"
DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def brought(bench, name, content):
    """The address of its preview."""
    return bench.client.post("/edit/bring", files={"files": (name, content)}).headers["Location"]


def menu(page, column):
    return page.get_by_label(f"How “{column}” is read")


def test_a_dropped_table_is_corrected_by_its_menus_then_saved_and_undone(visit, bench):
    page = visit(bench)
    page.evaluate(DROP, ["storms.csv", STORMS])
    expect(page.locator(".cells tbody")).to_contain_text("March Squall")
    expect(menu(page, "Dead").locator(":checked")).to_have_text("figures, measure: dead")
    menu(page, "Wounded").select_option(label="left out")
    expect(menu(page, "Wounded").locator(":checked")).to_contain_text("left out:")
    expect(menu(page, "Wounded")).to_be_focused()
    menu(page, "Boats").select_option(label="figures of a measure that I name")
    expect(page.get_by_label("What is counted")).to_be_focused()
    page.keyboard.type("boats sunk\n")
    expect(menu(page, "Boats").locator(":checked")).to_contain_text("measure: boats sunk")
    fill(page, {"Source": "Almanac"})
    expect(page.locator("#outcome")).to_contain_text("200 (Almanac)")
    expect(page.locator("#taken")).to_contain_text("4 new claims")
    assert "--" not in page.locator("main").inner_text()
    assert bench.files() == {"claims.yaml": GALE.encode()}

    press(page, "Save")
    expect(page.locator("#receipt")).to_contain_text("storms-claims.csv, line 1")
    written = bench.text("storms-claims.csv")
    assert (written.count("Almanac"), written.count("boats sunk")) == (4, 2)
    assert "wounded" not in written
    press(page, "Undo")
    expect(page.locator("#receipt")).to_contain_text("Undone")
    assert bench.files() == {"claims.yaml": GALE.encode()}


def test_pasted_cells_wait_for_their_question_and_an_answer_can_be_taken_back(visit, bench_with):
    bench = bench_with({})
    page = visit(bench)
    fill(page, {"Or paste cells or a text": "Year\tDead\n1881\t40\n1882\t12\n"})
    press(page, "Read what I pasted")
    answer = page.get_by_label("The place or event")
    answer.fill("<i>Oops</i>")
    # An answer whose result has not been seen is shown, and not saved.
    press(page, "Save")
    expect(page.locator("#outcome")).to_contain_text("<i>Oops</i>, dead")
    assert bench.files() == {}
    press(page, "Take back")
    answer.fill("Saltby")
    press(page, "Use this")
    expect(page.locator("#outcome")).to_contain_text("Saltby, dead")
    expect(page.locator("li:has([name=chosen]) strong")).to_have_text("Saltby")

    (bench.folder / "claims.yaml").write_text(GALE, encoding="utf-8")
    press(page, "Save")
    expect(page.locator("#meanwhile")).to_contain_text("claims.yaml changed")
    assert list(bench.files()) == ["claims.yaml"]
    press(page, "Save")
    expect(page.locator("#receipt")).to_be_visible()
    (table,) = bench.folder.glob("pasted-*-claims.csv")
    assert bench.text(table.name).count("Saltby") == 2


def test_an_answer_with_a_blank_says_what_to_type_there(visit, bench):
    page = visit(bench, brought(bench, "sides.csv", "Storm,Redland,Blueland\nGreat Gale,4,9\n"))
    press(page, "The sides or groups that are counted")
    page.get_by_label("What is counted").fill("dead")
    press(page, "Use this")
    expect(page.locator("#outcome")).to_contain_text("Great Gale, Blueland dead: 9")
    page.set_viewport_size({"width": 390, "height": 800})
    over, under = menu(page, "Blueland"), page.get_by_role("cell", name="9", exact=True)
    assert over.bounding_box()["x"] == pytest.approx(under.bounding_box()["x"], abs=2)
    press(page, "Save")
    expect(page.locator("#receipt")).to_be_visible()
    assert "Blueland,dead,9" in bench.text("sides-claims.csv")


def test_files_chosen_together_are_confirmed_one_by_one(visit, bench_with):
    bench = bench_with({})
    page = visit(bench)
    files = {"works.bib": BIBLIOGRAPHY, "Avon.wiki": box(412), "x.csv": STORMS, "gale.yaml": GALE}
    page.locator("[type=file]").set_input_files(
        [{"name": n, "mimeType": "text/plain", "buffer": t.encode()} for n, t in files.items()]
    )
    for shown, button in [("Ash", "Save"), ("412", "Save"), ("200", "Cancel"), ("Gazette", "Save")]:
        expect(page.locator("#outcome")).to_contain_text(shown)
        page.locator(".confirmation").get_by_text(button, exact=True).click()
    expect(page.locator("#receipt")).to_contain_text("Brought in gale.yaml")
    assert "Storms of the Coast" in bench.text("works-sources.yaml")
    assert (bench.text("avon.wiki"), bench.text("gale.yaml")) == (box(412), GALE)
    assert "x-claims.csv" not in bench.files()


def test_an_address_is_fetched_once_and_only_for_one_with_the_key(visit, bench, stand_in):  # noqa: F811
    site = stand_in(article())
    bench.client.get("/edit/bring", params={"address": site.page})
    for wrong in ({"Workbench-Key": "guess"}, {"Origin": "http://elsewhere.example"}):
        sent = bench.client.post("/edit/bring", data={"address": site.page}, headers=wrong)
        assert sent.status_code == 403
    assert site.requests == []

    page = visit(bench)
    fill(page, {"Or give a Wikipedia address": "Battle of Avon"})
    press(page, "Fetch the article")
    expect(page.locator("#failure")).to_contain_text("That is no address")
    fill(page, {"Or give a Wikipedia address": site.page})
    press(page, "Fetch the article")
    expect(page.locator("#outcome")).to_contain_text("412")
    assert list(bench.files()) == ["claims.yaml"]
    press(page, "Save")
    expect(page.locator("#receipt")).to_contain_text("Brought in Battle of Avon")
    assert bench.text("battle-of-avon-en-5.wiki") == box(412)
    assert len(site.requests) == 1


def test_an_article_of_a_real_wiki_and_a_wikidata_item_meet(visit, bench_with, wiki):  # noqa: F811
    bench = bench_with({})
    page = visit(bench)
    fill(page, {"Or give a Wikipedia address": f"{wiki.address}/index.php/Nowhere"})
    press(page, "Fetch the article")
    expect(page.locator("#failure")).to_contain_text("has no page named 'Nowhere'")
    article = wiki.save("Battle of Avon", box(412))
    itemless = bench.client.post("/edit/bring", data={"address": article, "wikidata": "yes"})
    assert itemless.text.endswith("Leave out “Its Wikidata item too”.")
    fill(page, {"Or give a Wikipedia address": article})
    press(page, "Fetch the article")
    expect(page.locator("#outcome")).to_contain_text("Redland killed: 412")
    press(page, "Save")
    expect(page.locator("#receipt")).to_be_visible()
    assert "oldid=2" in bench.text("battle-of-avon-en-claims.yaml")

    # The receipt shows before the script that takes a drop has run.
    page.wait_for_load_state()
    page.evaluate(DROP, ["Q900.json", json.dumps(item(statement("P1120", amount(100))))])
    expect(page.locator("#outcome")).to_contain_text("Battle of Avon, dead: 100")
    press(page, "Save")
    expect(page.locator(".standfirst")).to_have_text("3 claims from 2 sources.")


def test_every_claim_of_a_preview_can_be_read_before_it_is_saved(visit, bench):
    rows = "".join(f"Great Gale,{1800 + n},{n % 7}\n" for n in range(1, 31))
    page = visit(bench, brought(bench, "years.csv", f"Storm,Year,Dead\n{rows}"))
    last = page.get_by_text("dead: 2 (1830)")
    expect(last).to_be_hidden()
    page.get_by_text("and 25 others").click()
    expect(last).to_be_visible()


def test_a_new_edition_replaces_the_last_and_shows_the_reading_that_it_follows(bench):
    first = brought(bench, "storms.csv", STORMS)
    skip = '{"label": "left out", "about": "Boats", "mapping": {"skip": ["Boats"]}}'
    assert bench.save(first, source="Almanac", chosen=skip).status_code == 204
    second = brought(bench, "storms.csv", STORMS.replace("200", "210"))
    shown = bench.client.post(second, data={"replace": "yes"}).text
    assert "1 changed, 0 added, 0 removed and 3 unchanged" in shown
    assert 'class="left-out">Boats' in shown
    assert bench.save(second, replace="yes").status_code == 204
    assert "210" in bench.text("storms-claims.csv")
    other = brought(bench, "floods.csv", "Flood,Homeless\nOuse,9\n")
    refused = bench.save(other, replace="yes").text
    assert "If it is another table, untick “Replace the earlier import”." in refused
    assert "with flags" not in refused


@pytest.mark.parametrize(
    ("name", "text", "is_offered"),
    [
        ("storms.csv", "Flood,Homeless\nOuse,9\n", True),
        ("storms-2.csv", STORMS.replace("200", "210"), True),
        ("floods.csv", "Flood,Homeless\nOuse,9\n", False),
        ("gales.csv", STORMS.partition("\n")[0] + "\nZephyr,1999,3,4\n", False),
    ],
)
def test_replacing_is_offered_only_for_a_new_edition(bench, name, text, is_offered):
    assert bench.save(brought(bench, "storms.csv", STORMS), source="Almanac").status_code == 204
    shown = bench.client.get(brought(bench, name, text)).text
    assert ("Replace the earlier import" in shown) == is_offered


def test_a_guessed_century_names_the_box_that_corrects_it(bench):
    days = [f"{day}-{month}-21" for month in ("Sep", "Oct") for day in range(1, 31)]
    rows = "".join(f"Saltby,{day},{number % 7}\n" for number, day in enumerate(days))
    form = brought(bench, "days.csv", f"Place,Date,Dead\n{rows}")
    assert "use “Century” (1900)." in bench.client.post(form, data={"running": "no"}).text
    assert bench.save(form, running="no", century="1800").status_code == 204
    assert "14 Oct 1821" in bench.text("days-claims.csv")


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        ("../../up.txt", "up.txt"),
        ("..\\..\\back.txt", "back.txt"),
        (".hidden.txt", "hidden.txt"),
        ("..", "upload"),
        ("nul.txt", "_nul.txt"),
        ("語" * 300 + ".txt", "語" * 45 + ".txt"),
    ],
)
def test_an_upload_stays_in_the_folder_whatever_it_is_called(bench, sent, kept):
    assert bench.save(brought(bench, sent, "It rained.")).status_code == 204
    assert bench.files() == {"claims.yaml": GALE.encode(), f"texts/{kept}": b"It rained."}


def test_a_text_is_not_written_through_a_link_nor_over_another(bench_with, tmp_path):
    bench = bench_with({"texts/log.txt": "The first."})
    assert bench.save(brought(bench, "log.txt", "The second.")).status_code == 204
    assert bench.files() == {"texts/log-2.txt": b"The second.", "texts/log.txt": b"The first."}
    bench_with({}).folder.joinpath("texts").symlink_to(tmp_path)
    assert "outside" in bench.save(brought(bench, "log.txt", "The third.")).text
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("notes.docx", b"PK\x03\x04", "Save it as plain text"),
        ("book.xlsx", b"PK\x03\x04", "workbook"),
        ("names.csv", b"Storm,Coast\nGreat Gale,east\n", "no column of figures"),
        ("works.bib", b"nothing", "holds no entries"),
        ("bad.yaml", b"claims: [", "fault alarm"),
    ],
)
def test_what_cannot_be_read_is_told_plainly_and_not_saved(bench, name, content, said):
    answer = bench.save(brought(bench, name, content))
    assert said in answer.text
    assert "kg-workbench-" not in answer.text
    assert list(bench.files()) == ["claims.yaml"]


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("Name it with --source NAME.", "Name it with “Source”."),
        ("If not, use --set period=.", "If not, use “Date”."),
        ('Or use --set "Men:party=NAME".', "Or use the column's menu."),
        ("--where 'Year>3' matches no row.", "“Only rows where” ('Year>3') matches no row."),
        ("If not, use --set running=no.", "If not, use “Running totals” (no)."),
        ("If it is one day, use --set dates=day.", "If it is one day, use “Each date is” (day)."),
        ("--subject names one item, and x has 2.", "“Subject” names one item, and x has 2."),
        ("'1880--source' is unread.", "'1880--source' is unread."),
    ],
)
def test_a_flag_gives_way_to_its_control(message, shown):
    assert without_flags(message, Path("scratch/table.csv")) == shown
