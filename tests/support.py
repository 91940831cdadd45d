import os
from textwrap import dedent

import pytest

from kg.assemble.corpus import assemble
from kg.formats.yaml.reading import read_yaml
from kg.model.problems import in_file_order
from kg.present.explorer.page import page_pieces


def read_text(yaml_text):
    """A corpus and the reader's problems. The shapes do not see it."""
    reading = read_yaml(dedent(yaml_text), "claims.yaml")
    corpus, problems = assemble(reading.records)
    return corpus, in_file_order(reading.problems + problems)


def corpus_from(yaml_text):
    corpus, problems = read_text(yaml_text)
    errors = [str(problem) for problem in problems if problem.level == "error"]
    assert not errors, errors
    return corpus


def render_page(analysis, **options):
    return "".join(page_pieces(analysis, **options))


def need(found, what):
    """Skip for want of an outside program, except in CI, which installs them all."""
    if not found:
        (pytest.fail if os.environ.get("KG_REQUIRE_TOOLS") else pytest.skip)(what)
    return found
