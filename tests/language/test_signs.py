import pytest

from kg.language.figures.signs import read_for_measure


@pytest.mark.parametrize(
    ("text", "unit", "kind"),
    [
        ("-0.5", "", "exact"),
        ("-9.9", "", "exact"),
        ("-0.5", "people", "unread"),
        ("-9.0", "", "unread"),
        ("-99.9", "", "unread"),
        ("-999.25", "", "unread"),
    ],
)
def test_a_negative_fraction_is_read_unless_it_may_be_a_code(text, unit, kind):
    assert read_for_measure(text, "", "widgets", unit).kind == kind
