from dataclasses import FrozenInstanceError, replace

import pytest

from kg.model.claims import FigureClaim
from kg.model.figures import Figure
from kg.model.values import changed, field_values, from_fields, from_named, quick

FIGURE = Figure("7", "exact", 7, 7)
CLAIM = FigureClaim(id="a", measure="dead", value=FIGURE, note="so")


def test_a_quick_value_is_the_frozen_one():
    made = quick(FigureClaim)(id="a", measure="dead", value=FIGURE, note="so")
    assert (type(made), made) == (FigureClaim, CLAIM)
    assert quick(Figure)("7", "exact", 7, high=7) == FIGURE
    assert from_fields(FigureClaim)(*field_values(FigureClaim)(CLAIM)) == CLAIM
    named = from_named(FigureClaim, "note", "id", "value", "measure")
    assert named("so", "a", FIGURE, "dead") == CLAIM
    with pytest.raises(TypeError, match="because of 'measure'"):
        from_named(FigureClaim, "id", "value")
    with pytest.raises(FrozenInstanceError):
        made.note = "other"


def test_a_changed_value_is_as_a_replaced_one():
    assert changed(CLAIM, party="b", note="") == replace(CLAIM, party="b", note="")
    with pytest.raises(TypeError, match="no field 'parti'"):
        changed(CLAIM, parti="b")
