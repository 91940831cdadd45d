from kg.reason import findings
from kg.server import site
from kg.server.watching import wait_until_still
from kg.workspace.request import Request

TABLE = "subject,measure,value,source\nFord,dead,10,Abel\nFord,dead,90,Baker\nMill,dead,5,Abel\n"


def noting(monkeypatch, module, name):
    calls, real = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: calls.append(given[0]) or real(*given))
    return calls


def test_a_save_shows_after_its_own_subject_is_reworked_and_before_any_store(tmp_path, monkeypatch):
    reworked = noting(monkeypatch, findings, "subject_findings")
    stored = noting(monkeypatch, site, "private_store")
    table = tmp_path / "figures.csv"
    table.write_text(TABLE)
    served = site.Site(Request(tmp_path, cache=False), None, lambda _: None)
    served.refresh()
    reworked.clear()

    table.write_text(TABLE + "Mill,dead,777,Baker\n")
    served.refresh()
    assert served.state.problems == ()
    edition = served.state.edition
    assert b"Mill, dead: 777" in edition.page
    assert [family.subject.corpus.claims[0].subject for family in reworked] == ["mill"]
    assert not stored
    assert edition.store is edition.store
    assert [len(graph.corpus.claims) for graph in stored] == [4]


def test_a_table_that_is_still_being_written_is_not_shown(tmp_path, monkeypatch):
    rows = [f"Place {number},dead,{number},Abel\n" for number in range(4)]
    table, told, real = tmp_path / "figures.csv", [], site.load

    def write(count):
        table.write_text("".join(["subject,measure,value,source\n", *rows[:count]]))

    def load_while_the_rest_is_written(*arguments, **options):
        loaded = real(*arguments, **options)
        write(4)
        return loaded

    write(3)
    served = site.Site(Request(table, cache=False), None, told.append)
    served.refresh()
    write(1)
    monkeypatch.setattr(site, "load", load_while_the_rest_is_written)
    served.refresh()
    served.refresh()
    assert told == ["Built 3 claims.", "Built 4 claims."]


def test_files_are_waited_for_until_two_looks_agree():
    looks = iter(["a third", "two thirds", "whole", "whole", "a later save"])
    wait_until_still(lambda: next(looks))
    assert list(looks) == ["a later save"]
