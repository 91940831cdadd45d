import json

import pytest

from kg.model.claims import Credit
from kg.present.citations.authors import authors_of
from kg.present.citations.chicago import Citations, Cited, cited
from kg.present.citations.references import web_address
from kg.present.citations.styled import Run, plain
from tests.support import corpus_from

BOOK = {"author": "Ann B. Ash", "title": "The Flood: A History", "kind": "book", "date": "1998"}
ARTICLE = {"author": "Birch, Ivo", "title": "Who Drowned?", "kind": "article", "pages": "41-60"}
ARTICLE |= {"container": "Tides", "volume": "12", "issue": "3", "date": "2001-06"}
THREAD = {"id": "w", "label": "Thread C", "kind": "thread"}


def corpus_of(source, *others, claims=()):
    return corpus_from(json.dumps({"sources": [{"id": "s", **source}, *others], "claims": claims}))


@pytest.mark.parametrize(
    ("source", "locator", "expected"),
    [
        (
            BOOK | {"publisher": "Harbour Press", "edition": "2", "pages": "412"},
            "pp. 14-16",
            "Ann B. Ash, The Flood: A History, 2nd ed. (Harbour Press, 1998), 14–16.",
        ),
        (
            BOOK | {"date": "1904-05", "pages": "412"},
            "",
            "Ann B. Ash, The Flood: A History (1904-05).",
        ),
        (ARTICLE, "p. 47", "Ivo Birch, “Who Drowned?,” Tides 12, no. 3 (June 2001): 47."),
        (ARTICLE, "", "Ivo Birch, “Who Drowned?,” Tides 12, no. 3 (June 2001): 41–60."),
        (
            {"title": "The “Great” Wave", "kind": "chapter", "container": "Floods", "date": "1970"},
            "p. 9",
            "“The ‘Great’ Wave,” in Floods (1970), 9.",
        ),
        (
            {"title": "Toll", "url": "https://example.org/a", "accessed": "2020-02-03"},
            "p. 2",
            "“Toll,” p. 2, accessed 3 February 2020, https://example.org/a.",
        ),
        ({"label": "Old pilot", "kind": "testimony"}, "", "Old pilot (testimony)."),
        ({"label": "CDB90", "kind": "dataset"}, "", "CDB90 (dataset)."),
        ({"label": "civilwar.org"}, "", "civilwar.org."),
        (
            {"label": "Ash 1998", "author": "Ann Ash", "date": "1998"},
            "p. 3",
            "Ann Ash, 1998, p. 3.",
        ),
        (
            {"label": "C1", "kind": "answer", "part_of": "w"},
            "paragraph 1",
            "Answer (author unknown), in a thread, paragraph 1.",
        ),
        (
            {"label": "A1", "kind": "answer", "author": "pilot9", "part_of": "w"},
            "",
            "pilot9, answer, in a thread.",
        ),
    ],
)
def test_a_note_gives_what_is_recorded_and_one_place(source, locator, expected):
    assert plain(Citations(corpus_of(source, THREAD)).note([Cited("s", locator)])) == expected


def test_a_citation_runs_from_the_part_to_the_whole():
    whole = {"id": "w", "title": "Annual Report", "kind": "report", "date": "1912"}
    part = {"title": "Losses", "author": "Clerk's Office", "part_of": "w"}
    citations = Citations(corpus_of(part, whole))
    note = citations.note([Cited("s")])
    assert plain(note) == "Clerk's Office, “Losses,” in Annual Report (1912)."
    assert Run("Annual Report", "italic") in note
    assert plain(citations.entry("s")) == "Clerk's Office. “Losses.” In Annual Report. 1912."


def test_what_is_second_hand_says_so_and_a_source_is_given_in_full_once():
    citations, seen = Citations(corpus_of(BOOK, {"id": "r", "label": "Register"})), set()
    place = Cited("s", "p. 4", (Credit("r", "folio 9"),))
    first, second = (plain(citations.note([place], seen)) for _ in range(2))
    assert first == "Register, folio 9, cited in Ann B. Ash, The Flood: A History (1998), 4."
    assert second == "Register, folio 9, cited in Ash, The Flood, 4."


def test_two_editions_are_never_shortened_to_one():
    citations = Citations(corpus_of(BOOK, BOOK | {"id": "t", "label": "Later", "date": "2004"}))
    assert plain(citations.note([Cited("t")], {"s", "t"})).endswith("(2004).")


def test_places_in_one_source_share_a_note():
    claims = [
        {
            "source": "s",
            "subject": "Avon",
            "measure": "dead",
            "value": n,
            "locator": f"table 2, row {n}",
        }
        for n in (1, 4)
    ]
    assert cited(corpus_of(BOOK, claims=claims).claims) == (Cited("s", "table 2, row 1 and row 4"),)


@pytest.mark.parametrize(
    ("label", "authors", "families"),
    [
        (
            "Flood",
            ["Ann B. Ash", "Ludwig van Dyke", "Harbour Board"],
            ["Ash", "van Dyke", "Harbour Board"],
        ),
        ("de la Mare and Ash 1999", ["Ivo de la Mare", "Ann Ash Jr."], ["de la Mare", "Ash"]),
        ("Flood", ["Ash, Ann"], ["Ash"]),
        ("IBC", ["Iraq Body Count"], ["Iraq Body Count"]),
        ("Navy 1946", ["U. S. Navy"], ["U. S. Navy"]),
        ("Health", ["Ministry of Health, Avon"], ["Ministry of Health, Avon"]),
    ],
)
def test_only_a_persons_name_is_taken_apart(label, authors, families):
    source = corpus_of({"label": label, "author": authors}).sources["s"]
    assert [name.family for name in authors_of(source)] == families


@pytest.mark.parametrize(
    ("details", "expected"),
    [
        ({"url": "https://example.org/a?b=c"}, "https://example.org/a?b=c"),
        ({"url": "javascript:alert(1)//https://example.org"}, ""),
        ({"url": "data:text/html,x"}, ""),
        ({"doi": "doi:10.1000/a#b"}, "https://doi.org/10.1000/a%23b"),
    ],
)
def test_only_a_web_address_is_offered_as_a_link(details, expected):
    corpus = corpus_of(details)
    assert web_address(corpus, corpus.sources["s"]) == expected


@pytest.mark.parametrize("source", [BOOK, ARTICLE, THREAD | {"id": "s"}, {"title": "A\0B"}])
@pytest.mark.parametrize("locator", ["", "p. 7", "pp. 14-16", "ch. 2 f.", "“Tides”", "why?"])
def test_the_pages_quick_note_is_the_reports(source, locator):
    citations = Citations(corpus_of(source, {"id": "t", "title": "Returns", "url": "http://a.b/"}))
    for credits in ((), (Credit("t", "p. 3"),), (Credit("s"), Credit("t"))):
        wanted = plain(citations.note([Cited("s", locator, credits)]))
        assert citations.plain_note("s", locator, credits) == wanted
