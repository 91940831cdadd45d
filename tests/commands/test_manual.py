import re
import shlex

import pytest
from click import Option

from kg.cli.main import COMMANDS
from kg.cli.main import kg as command_group
from tests.frozen.promises import flags


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def test_the_manual_lists_each_command(repository):
    manual = (repository / "docs/commands.md").read_text("utf-8")
    rows = "".join(re.findall(r"^\| (.*?) \|", manual, re.MULTILINE))
    assert sorted(re.findall(r"`kg (\w+)`", rows)) == sorted(COMMANDS)


@pytest.mark.parametrize("command", COMMANDS)
def test_help_describes_each_flag(kg, command):
    assert set(flags()[command]) <= set(re.findall(r"-[\w-]+", kg(command, "--help").stdout))
    options = (p for p in command_group.get_command(None, command).params if isinstance(p, Option))
    assert [option.name for option in options if not option.help] == []


def test_every_flag_that_the_manual_names_exists(repository):
    known = {"--help", *(flag for listed in flags().values() for flag in listed)}
    known |= {flag for option in command_group.params for flag in option.opts}
    for page in [repository / "README.md", *(repository / "docs").glob("*.md")]:
        spans = re.findall(r"`((?:kg |--)[^`\n]*)`", page.read_text("utf-8"))
        assert set(re.findall(r"--[a-z][\w-]*", " ".join(spans))) <= known, page.name


def test_every_link_in_the_docs_leads_somewhere(repository):
    broken = []
    for page in [repository / "README.md", *(repository / "docs").glob("*.md")]:
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {file}#{anchor}")
    assert broken == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_readme_shows_real_output(installed_kg, repository):
    sessions = blocks(repository / "README.md", "console")
    assert sessions
    for session in sessions:
        typed, *shown = session.splitlines()
        printed = " ".join(installed_kg(*shlex.split(typed)[2:]).stdout.split())
        for passage in " ".join(" ".join(shown).split()).split("…"):
            assert passage.strip() in printed


def test_the_python_page_runs(repository, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (example,) = blocks(repository / "docs/python.md", "python")
    exec(example, {})
    assert "36,631" in capsys.readouterr().out
    assert "My notes" in (tmp_path / "site/graph.ttl").read_text("utf-8")


def test_the_format_pages_examples_are_valid(kg, repository, write_corpus):
    examples = blocks(repository / "docs/format.md", "yaml")
    folder = write_corpus({f"{number}.yaml": text for number, text in enumerate(examples)})
    assert kg("check", "--strict", claims=folder).stdout.startswith("Checked 3 claims: 0 errors, 0")
