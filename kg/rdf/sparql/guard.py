"""Lets through only a query that reads the graph: no update, and no SERVICE.

The engine has no switch for SERVICE, and a second lexer could disagree with its parser. So its own
parser decides. It is given the query with one letter of every "service" changed. A string, IRI,
comment or name is as valid after that as before, but the keyword is no longer a keyword.
"""

import re
from collections.abc import Mapping
from contextlib import suppress

from pyoxigraph import Literal, Store, Variable

from kg.rdf.sparql.errors import NO_UPDATES, BadQuery
from kg.rdf.sparql.syntax_errors import describe, locate
from kg.rdf.sparql.tokens import QUERY_FORMS, operation

_NO_SERVICE = "SERVICE is refused: a query reads this graph and nothing else."


def _spelt(letters: str) -> str:
    """A pattern for the letters, each as itself or as an escape."""
    return "".join(rf"(?:{c}|\\u0*(?:{ord(c):x}|{ord(c.upper()):x}))" for c in letters)


_SERVICE = re.compile(f"({_spelt('ser')})({_spelt('v')})({_spelt('ice')})", re.I | re.ASCII)
_SERVICE_CLAUSE = re.compile(r"service(?:(?:\s|#[^\r\n]*+)*+silent)?", re.I | re.ASCII)


def check(text: str, prefixes: Mapping[str, str], base: str) -> None:
    """Raise BadQuery unless this is a sound query that reaches for nothing outside the graph."""
    harmless = _without_the_word(text)
    if not _syntax_error(harmless, prefixes, base):
        return
    if operation(text) not in ("", *QUERY_FORMS):
        raise BadQuery(NO_UPDATES)
    # GRAPH stands wherever SERVICE can, so a query that it mends had no other fault.
    if not _syntax_error(_without_the_word(_SERVICE_CLAUSE.sub("graph", text)), prefixes, base):
        raise BadQuery(_NO_SERVICE)
    fault = locate(harmless, lambda attempt: _syntax_error(attempt, prefixes, base))
    if _SERVICE.fullmatch(text, fault.start, fault.end):
        raise BadQuery(_NO_SERVICE)
    raise BadQuery(describe(text, fault))


def _without_the_word(text: str) -> str:
    """The text at the same length, and with no two of its names made one."""
    lowered = text.lower()
    letter = next((c for c in "qxzjkwyghlmnpt" if f"ser{c}ice" not in lowered), None)
    if letter is None:
        raise BadQuery(_NO_SERVICE)

    def changed(word: re.Match[str]) -> str:
        old = word[2]
        if len(old) > 1:
            return f"{word[1]}{old[:-2]}{ord(letter):x}{word[3]}"
        return f"{word[1]}{letter.upper() if old.isupper() else letter}{word[3]}"

    return _SERVICE.sub(changed, text)


def _syntax_error(text: str, prefixes: Mapping[str, str], base: str) -> str:
    # The library only parses in order to run. A value for a variable that the query lacks stops it
    # in between, with a RuntimeError.
    absent = {Variable("kg_absent_variable"): Literal("")}
    try:
        with suppress(RuntimeError):
            Store().query(text, base_iri=base, prefixes=dict(prefixes), substitutions=absent)  # type: ignore[arg-type]
    except SyntaxError as error:
        return str(error)
    return ""
