"""What a statistical office prints in place of a number."""

import pytest

import kg
from kg.language.figures.reading import read_figure


@pytest.mark.parametrize(
    ("text", "kind"),
    [("Suppressed", "unknown"), ("withheld", "unknown"), ("Unreliable, but 40", "unread")],
)
def test_only_the_word_alone_is_an_unknown_figure(text, kind):
    assert read_figure(text).kind == kind


def test_such_a_claim_keeps_the_id_that_it_had_when_unread(tmp_path):
    (tmp_path / "a.csv").write_text("subject,measure,value,source\nAsh,dead,Suppressed,S\n")
    (claim,) = kg.load(tmp_path).corpus.claims
    assert (claim.id, claim.value.kind) == ("c-eb2aa36161a3", "unknown")
