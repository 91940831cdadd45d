"""The page refers to things, sources, claims, findings and links by their place in a list.

No user's id (`__proto__`) becomes a key of an object in JavaScript.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import Any, Generic, Self, TypeVar

from kg.model.causes import Link
from kg.model.figures import Interval, json_number
from kg.model.support import Support
from kg.reason.analysis import Analysis

Key = TypeVar("Key", bound=Hashable)
Entry = dict[str, Any]
_NUMBERS = frozenset((int, float))


class Places(Generic[Key]):
    def __init__(self, keys: Iterable[Key]) -> None:
        self._places = dict(zip(keys, count()))

    def of(self, key: Key) -> int | None:
        return self._places.get(key)

    def of_each(self, keys: Iterable[Key]) -> list[int]:
        """For keys that all have a place."""
        return list(map(self._places.__getitem__, keys))

    def of_all(self, keys: Iterable[Key]) -> list[int]:
        return [self._places[key] for key in dict.fromkeys(keys) if key in self._places]


def link_key(link: Link) -> tuple[str, str, str]:
    return link.cause, link.effect, link.direction


@dataclass(frozen=True, slots=True)
class Numbering:
    things: Places[str]
    sources: Places[str]
    claims: Places[str]
    findings: Places[str]
    links: Places[tuple[str, str, str]]

    @classmethod
    def of(cls, analysis: Analysis) -> Self:
        corpus = analysis.corpus
        return cls(
            things=Places(corpus.things),
            sources=Places(corpus.sources),
            claims=Places(corpus.claim_by_id),
            findings=Places(finding.id for finding in analysis.findings),
            links=Places(map(link_key, analysis.links)),
        )


def entry(**fields: object) -> Entry:
    """The fields that say something. A zero does; an empty text or list, or a no, does not."""
    return {name: value for name, value in fields.items() if value or type(value) in _NUMBERS}


def bounds(interval: Interval | None) -> list[float | None] | None:
    """An open end is null."""
    return [json_number(interval.low), json_number(interval.high)] if interval else None


@lru_cache(maxsize=4096)
def support_entry(support: Support) -> Entry:
    return {"witnesses": support.witnesses, "text": str(support)}
