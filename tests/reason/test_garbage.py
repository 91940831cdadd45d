"""Commands switch the collector off, so a cycle that reasoning drops is held until they end."""

import subprocess
import sys

from benchmarks.corpora import write_corpus

CLAIMS = 2_000
# In a process of its own, where no other test's threads or caches drop anything.
COUNT_GARBAGE = """
import gc, pathlib, sys
from kg.reason.analysis import Analysis
from kg.workspace.loading import read_corpus
corpus, _ = read_corpus(pathlib.Path(sys.argv[1]))
gc.disable()
gc.collect()
analysis = Analysis(corpus)
assert analysis.findings
print(gc.collect())
"""


def test_reasoning_drops_no_cycles_for_each_subject(tmp_path):
    corpus = write_corpus(tmp_path / "claims", CLAIMS)
    garbage = subprocess.check_output([sys.executable, "-c", COUNT_GARBAGE, corpus])
    assert int(garbage) < CLAIMS / 4
