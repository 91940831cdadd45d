"""Commands switch the collector off, so a cycle that reasoning drops is held until they end."""

import gc

from benchmarks.corpora import write_corpus
from kg.api.collector import no_collection
from kg.reason.analysis import Analysis
from kg.workspace.loading import read_corpus


def test_reasoning_drops_no_cycles_for_each_subject(tmp_path):
    corpus, _ = read_corpus(write_corpus(tmp_path / "claims", 2_000))
    with no_collection():
        gc.collect()
        analysis = Analysis(corpus)
        assert analysis.findings
        assert gc.collect() < len(corpus.claims) / 4
