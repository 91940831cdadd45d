"""Fetching from a real MediaWiki, on loopback."""

import os
import shutil
import socket
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

import kg as library
from tests.pages.entity_json import box
from tests.support import need

HOME = Path("/usr/share/mediawiki")
SETTINGS = """
$wgRightsText = 'CC BY-SA 4.0';
$wgRightsUrl = 'https://creativecommons.org/licenses/by-sa/4.0/';
$wgPingback = false;
"""


@dataclass
class Wiki:
    address: str
    environment: dict

    def save(self, title, text):
        edit = ["php", HOME / "maintenance/edit.php", title]
        subprocess.run(
            edit, input=text.encode(), env=self.environment, check=True, capture_output=True
        )
        return f"{self.address}/index.php/{title.replace(' ', '_')}"


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    need(shutil.which("php") and HOME.is_dir(), "MediaWiki is not installed")
    folder = tmp_path_factory.mktemp("wiki")
    with socket.create_server(("127.0.0.1", 0)) as free:
        host = f"127.0.0.1:{free.getsockname()[1]}"
    environment = os.environ | {"MW_CONFIG_FILE": str(folder / "LocalSettings.php")}
    install = ["php", HOME / "maintenance/install.php", "--dbtype=sqlite", f"--dbpath={folder}"]
    install += [f"--confpath={folder}", f"--server=http://{host}", "--scriptpath="]
    install += ["--pass=only-for-this-test", "Tollpedia", "Keeper"]
    subprocess.run(install, env=environment, check=True, capture_output=True)
    with (folder / "LocalSettings.php").open("a") as settings:
        settings.write(SETTINGS)
    serve = ["php", "-q", "-S", host, "-t", HOME]
    with subprocess.Popen(serve, env=environment, stderr=subprocess.PIPE) as server:
        try:
            assert b"started" in server.stderr.readline()
            yield Wiki(f"http://{host}", environment)
        finally:
            server.terminate()


def test_an_article_is_fetched_kept_verified_and_replaced(wiki, kg, tmp_path):
    wiki.save("Battle of Avon", box(412))
    folder, redirect = tmp_path / "new", wiki.save("Avon fight", "#REDIRECT [[Battle of Avon]]")
    run = kg("import", redirect, claims=folder)
    assert run.returncode == 0, run.stderr
    (saved,) = folder.glob("*.wiki")
    assert saved.read_text() == box(412)
    written = (folder / "battle-of-avon-en-claims.yaml").read_text()
    permanent = f"{wiki.address}/index.php?title=Battle_of_Avon&oldid=2"
    assert permanent in written
    assert "CC BY-SA 4.0" in written
    before = library.load(folder)
    assert before.corpus.thing_names.find("Avon fight").label == "Battle of Avon"
    assert library.import_file(redirect, folder).file is None

    wiki.save("Battle of Avon", "A longer lead.\n" + box(450))
    result = library.import_file(redirect, folder, replace=True)
    edition = result.pages[0].edition
    assert [change.after.fields["value"] for change in edition.changed] == ["450"]
    assert (edition.unchanged, len(result.preview.new_claims)) == (1, 1)
    assert [check["status"] for check in library.load(folder).verify(folder)] == ["verified"] * 2

    older = library.import_file(permanent, tmp_path / "older")
    assert [claim.fields["value"] for claim in older.added] == ["412", "75"]


@pytest.mark.parametrize(
    ("path", "said"),
    [
        ("/index.php/Battle_of_Nowhere", "has no page named 'Battle of Nowhere'"),
        ("/index.php/Q5", "has no page named 'Q5'"),
        ("/index.php?oldid=9999", "has no revision 9999"),
        ("/index.php?title=Main_Page", "no infobox"),
    ],
)
def test_what_is_no_article_writes_nothing(wiki, tmp_path, path, said):
    with pytest.raises(library.CannotRun, match=said):
        library.import_file(wiki.address + path, tmp_path / "new")
    assert not list(tmp_path.glob("new/[!.]*"))


def test_a_site_with_no_extension_for_them_has_disambiguation_pages_too(wiki, tmp_path):
    page = wiki.save("Avon", "* [[Battle of Avon]]\n* [[Siege of Avon]]\n{{Disambiguation|geo}}")
    with pytest.raises(library.CannotRun, match="'Avon' is a disambiguation page"):
        library.import_file(page, tmp_path / "new")
