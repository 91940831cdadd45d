"""Camps, hints and a finding's figures as JSON. Claims and sources are ids."""

from typing import Any

from kg.model.camps import Camp
from kg.model.claims import FigureClaim
from kg.model.corpus import Corpus
from kg.model.figure_text import figure_text
from kg.model.figures import json_number
from kg.model.findings import Finding
from kg.model.hints import Hint


def camp_json(corpus: Corpus, camp: Camp) -> dict[str, Any]:
    return {
        "figure": camp.figure,
        "low": json_number(camp.fits.low),
        "high": json_number(camp.fits.high),
        "claims": corpus.written(camp.claims),
        "sources": list(camp.sources),
        "witnesses": camp.witnesses,
        "copies": [list(group) for group in camp.copies],
        "wide": camp.is_wide,
        "text": camp.text,
    }


def hint_json(corpus: Corpus, hint: Hint) -> dict[str, Any]:
    return {"kind": hint.kind, "claims": corpus.written(hint.claims), "text": hint.text}


def figures_json(corpus: Corpus, finding: Finding) -> list[dict[str, Any]]:
    """As their sources gave them."""
    claims, rejected = map(corpus.claim_by_id.get, finding.claims), set(finding.rejected)
    return [
        {
            "claims": list(claim.rows) or [claim.id],
            "source": claim.source,
            "measure": corpus.measure_label(claim.measure),
            "text": figure_text(claim.value),
            "low": json_number(claim.value.low),
            "high": None if claim.value.open_top else json_number(claim.value.high),
            "unit": corpus.unit_of(claim) or None,
            "rejected": claim.id in rejected,
        }
        for claim in claims
        if isinstance(claim, FigureClaim)
    ]
