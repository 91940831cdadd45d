"""Who stands behind a set of claims, and how a source compares with the others."""

from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from kg.model.wording import counted


@dataclass(frozen=True, slots=True)
class Support:
    """`witnesses` counts authors after merging those known to share an origin."""

    mentions: int
    authors: int
    witnesses: int
    origins: tuple[str, ...]

    def __str__(self) -> str:
        return _in_words(self.mentions, self.authors, len(self.origins))


@lru_cache(maxsize=1024)
def _in_words(mentions: int, authors: int, origins: int) -> str:
    known = counted(origins, "known origin") if origins else "no known origin"
    return f"{counted(mentions, 'mention')}, {counted(authors, 'author')}, {known}"


@dataclass(frozen=True, slots=True)
class LikelyCopy:
    """Two sources that give the same unrounded figures. A hint, which changes no count."""

    sources: tuple[str, str]
    identical: int
    compared: int

    def rank(self) -> tuple[float, tuple[str, str]]:
        """Likeliest first: by the number of identical figures, weighted by their share."""
        return -(self.identical**2) / self.compared, self.sources


@dataclass(frozen=True, slots=True, kw_only=True)
class SourceProfile:
    source: str
    claims: int
    # Claims of other sources that credit it.
    credited: int
    # Its claims on a question, link or statement that no other source speaks to.
    alone: int
    # Its figures against the median of the other sources' on the same question.
    higher: int
    level: int
    lower: int
    typical_ratio: Decimal | None
    # "high", "low", "even", or "" with too few comparisons to say.
    runs: str
    likely_copies: tuple[LikelyCopy, ...]
    # The sources, itself among them, with which it is in a cycle of citations.
    cycle: tuple[str, ...] = ()
