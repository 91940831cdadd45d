"""Triples as Turtle, a block for each subject.

Every N-Triples term is a Turtle term already, so this only shortens. A library would have to parse
them first, which for a large corpus takes longer than making them.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache, lru_cache, partial
from itertools import repeat

from kg.model.figures import Number
from kg.rdf.blocks import Blocks, Spelling, rounded
from kg.rdf.claim_triples import ClaimTable, Part, Said, Stretch, Texts
from kg.rdf.terms import DECIMAL, INTEGER, TRUE, TYPE, Nodes, Triple, term
from kg.rdf.vocabulary import Kind

_TRIPLES_IN_A_PIECE, _BLOCKS_IN_A_PIECE = 50_000, 2_000
_END, _NEXT = " .\n", " ;\n    "
# A plain part of what Turtle allows. Any other name keeps its whole IRI.
_NAME = re.compile(r"(?!-)(?:[-A-Za-z0-9_À-ÖØ-öø-˿Ͱ-ͽΆ-῿\u3041-\ud7a3]++|%[0-9A-F]{2})+")
_BARE_NUMBER = re.compile(
    rf'"(-?[0-9]+)"\^\^{re.escape(INTEGER)}|"(-?[0-9]+\.[0-9]+)"\^\^{re.escape(DECIMAL)}'
)
# An id that is its own name in an IRI and in Turtle; and what stands for it, which no term holds.
_PLAIN_ID, _ID = re.compile(r"[A-Za-z0-9][-A-Za-z0-9]*"), "\0"


def turtle_pieces(stretches: Iterable[Stretch], namespaces: Mapping[str, str]) -> Iterator[str]:
    """Each piece starts by declaring the prefixes that it is the first to use."""
    writer = _Writer(namespaces)
    for stretch in stretches:
        if isinstance(stretch, Blocks):
            yield from writer.blocks(stretch)
        elif not isinstance(stretch, ClaimTable):
            yield from writer.triples(stretch)
        elif all(map(_PLAIN_ID.fullmatch, stretch.ids)):
            yield from writer.table(stretch)
        else:
            yield from writer.triples(stretch.triples())
    if writer.parts:
        yield writer.piece()


class _Writer:
    def __init__(self, namespaces: Mapping[str, str]) -> None:
        self.parts: list[str] = []
        self._namespaces, self._is_declared = namespaces, dict[str, bool]()
        self._prefix_of = {f"<{iri}": prefix for prefix, iri in namespaces.items()}
        self._short = lru_cache(maxsize=16384)(self._shortened)
        self._worded, self._node = lru_cache(maxsize=8192)(self._with_parts), cache(self._own_node)
        self._verb = lru_cache(maxsize=1024)(
            lambda predicate: f"{_NEXT}{'a' if predicate == TYPE else self._short(predicate)} "
        )

    def piece(self) -> str:
        new = [prefix for prefix in self._namespaces if self._is_declared.get(prefix) is False]
        self._is_declared.update(dict.fromkeys(new, True))
        declared = "".join(f"@prefix {prefix}: <{self._namespaces[prefix]}> .\n" for prefix in new)
        text = f"{declared}{''.join(self.parts).removeprefix(_END)}{_END}"
        self.parts.clear()
        return text

    def triples(self, triples: Iterable[Triple]) -> Iterator[str]:
        parts, short, verb = self.parts, self._short, self._verb
        last_subject = last_predicate = ""
        for subject, predicate, value in triples:
            if subject != last_subject:
                if len(parts) > _TRIPLES_IN_A_PIECE:
                    yield self.piece()
                start = _opening(short(subject), verb(predicate))
            else:
                start = " , " if predicate == last_predicate else verb(predicate)
            parts.append(start + (value if value[-1] == '"' else short(value)))
            last_subject, last_predicate = subject, predicate

    def blocks(self, blocks: Blocks) -> Iterator[str]:
        verbs = _Verbs(self._verb)
        for node, said in blocks.described(_ShortSpelling(blocks.nodes, self._short)):
            text = "".join([verbs[name] + values for name, values in said.items() if values])
            self.parts.append(_opening(node, text))
            if len(self.parts) > _BLOCKS_IN_A_PIECE:
                yield self.piece()

    def table(self, table: ClaimTable) -> Iterator[str]:
        """As `triples` would write it, but each different thing that is said is worded once."""
        own, parts = list[Iterable[str]](), list[Iterable[str]]()
        for column in table.columns:
            if isinstance(column, Texts):
                own += [repeat(self._verb(column.predicate), len(table.ids)), column.literals]
                continue
            worded = [self._worded(table.nodes, said) for said in column.said]
            for texts, held in zip(zip(*worded, strict=True), (own, parts), strict=True):
                if any(texts):
                    held.append(map(texts.__getitem__, column.places))
        rows = map("".join, zip(*own, *parts, strict=True))
        opened = map(partial(_opening, self._node(table.nodes, "claim")), rows)
        self.parts += map(str.replace, opened, repeat(_ID), table.ids)
        if len(table.ids) * len(table.columns) > _TRIPLES_IN_A_PIECE:
            yield self.piece()

    def _with_parts(self, nodes: Nodes, said: Said) -> tuple[str, str]:
        """What is said of a claim itself, and the blocks of its parts."""
        text = parts = last = ""
        for predicate, value in said:
            text += " , " if predicate == last else self._verb(predicate)
            if isinstance(value, Part):
                text += (node := self._node(nodes, value.kind, value.suffix))
                parts += _opening(node, self._with_parts(nodes, value.said)[0])
            else:
                text += value if value[-1] == '"' else self._short(value)
            last = predicate
        return text, parts

    def _own_node(self, nodes: Nodes, kind: Kind, suffix: str = "") -> str:
        before, _, after = self._short(nodes.own(kind, "0")).rpartition("0")
        return f"{before}{_ID}{suffix}{after}"

    def _shortened(self, node: str) -> str:
        if node[0] == '"':
            if number := _BARE_NUMBER.fullmatch(node):
                return number[1] or number[2]
            if node == TRUE:
                return "true"
            text, mark, datatype = node.rpartition("^^")
            return text + mark + self._short(datatype) if node[-1] == ">" else node
        cut = max(node.rfind("/"), node.rfind("#")) + 1
        if (prefix := self._prefix_of.get(node[:cut])) and _NAME.fullmatch(name := node[cut:-1]):
            self._is_declared.setdefault(prefix, False)
            return f"{prefix}:{name}"
        return node


class _Verbs(dict[str, str]):
    def __init__(self, verb: Callable[[str], str]) -> None:
        self._verb = verb

    def __missing__(self, name: str) -> str:
        return self.setdefault(name, self._verb(term(name)))


class _ShortSpelling(Spelling):
    between = " , "

    def __init__(self, nodes: Nodes, short: Callable[[str], str]) -> None:
        super().__init__(nodes, short)
        # Having been shortened once, a kind's prefix is declared.
        is_prefix = cache(lambda kind: short(nodes.own(kind, "0")) == f"{kind}:0")

        def own(kind: Kind, name: str) -> str:
            is_plain = _PLAIN_ID.fullmatch(name) and is_prefix(kind)
            return f"{kind}:{name}" if is_plain else short(nodes.own(kind, name))

        self.own, self._is_prefix = own, is_prefix

    def each_own(self, kind: Kind, ids: Collection[str]) -> str:
        if all(map(_PLAIN_ID.fullmatch, ids)) and self._is_prefix(kind):
            return f"{kind}:{f' , {kind}:'.join(ids)}"
        return super().each_own(kind, ids)

    def number(self, value: Number | None) -> str:
        return str(value) if isinstance(value, int) else rounded(value)


def _opening(subject: str, said: str) -> str:
    return f"{_END}\n{subject} {said.removeprefix(_NEXT)}"
