import json
import random

import pytest

from kg.reason import families
from kg.reason.analysis import Analysis
from tests.support import corpus_from

MEASURES = ["killed", "wounded", "casualties", "dead", "strength"]


def tree(seed):
    """Places and figures that mostly fit, with a few that do not."""
    chance = random.Random(seed)
    whole_of = {n: chance.choice([n - 1, n - 1, n - 1, chance.randrange(n)]) for n in range(1, 24)}
    sizes = dict.fromkeys(range(24), 11)
    for n in reversed(whole_of):
        sizes[whole_of[n]] += sizes[n]
    things = [{"id": f"p{n}", "part_of": f"p{whole}"} for n, whole in whole_of.items()]
    things += [{"id": "p0"}, {"id": "Guards", "part_of": "North"}]
    claims = [
        {
            "subject": f"p{n}",
            "party": chance.choice(["North", "North", "Guards"]),
            "measure": measure,
            "value": str(
                int(size * (3 if measure in ("casualties", "strength") else 1) * slip) + 1
            ),
            "source": chance.choice("AAB"),
            "period": chance.choice(["", "", "", "1901", "1902"]),
        }
        for n, size in sizes.items()
        for measure in chance.sample(MEASURES, chance.randint(0, 3))
        for slip in [chance.choices([1, 0.6, 0.2, 4], [20, 2, 1, 1])[0]]
    ]
    return corpus_from(json.dumps({"things": things, "claims": claims}))


def family_sizes(analysis):
    every = families.families_of(analysis.corpus, analysis.subjects, analysis.subjects)
    return sum(len(family.wholes) + len(family.parts) for _, family in every)


def test_passing_over_kin_changes_no_finding(monkeypatch):
    relations, kin = set(), {0: 0, 100: 0}
    for corpus in map(tree, range(40)):
        found = []
        for deep in kin:
            monkeypatch.setattr(families, "DEEP", deep)
            found.append((analysis := Analysis(corpus)).findings)
            kin[deep] += family_sizes(analysis)
        assert found[0] == found[1]
        relations |= {finding.relation for finding in found[0]}
    assert {"part of", "pieces"} <= relations
    assert kin[0] < kin[100]


@pytest.mark.parametrize(("top", "relations"), [(5001, []), (5, ["part of"] * 59)])
def test_a_long_chain_is_held_against_a_whole_only_where_it_may_not_fit(top, relations):
    things = [{"id": f"p{n}", "part_of": f"p{n + 1}"} for n in range(59)]
    values = [*range(101, 219, 2), top]
    claims = [
        {"subject": f"p{n}", "measure": "dead", "value": str(value), "source": "A"}
        for n, value in enumerate(values)
    ]
    analysis = Analysis(corpus_from(json.dumps({"things": things, "claims": claims})))
    assert [finding.relation for finding in analysis.findings] == relations
    assert bool(family_sizes(analysis)) == bool(relations)
