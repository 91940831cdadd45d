"""The page's data as the text of a script element, in pieces that are made one at a time."""

import base64
import gzip
import json
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from jinja2.utils import htmlsafe_json_dumps

# Larger data is compressed, so that the page can still be sent by e-mail.
PACK_ABOVE = 1_000_000


class Packed(NamedTuple):
    """JSON of `size` bytes, compressed, in base 64."""

    size: int
    text: str


def packed(value: object) -> Packed:
    try:
        data = msgspec.json.encode(value)
    except UnicodeEncodeError:
        # A Python caller's text may hold half a surrogate pair, which only an escape can carry.
        data = json.dumps(msgspec.to_builtins(value)).encode("ascii")
    return Packed(len(data), base64.b64encode(gzip.compress(data, 1, mtime=0)).decode("ascii"))


def data_lines(pieces: Sequence[Packed]) -> tuple[list[str], bool]:
    """The lines: a JSON array of the pieces, or each packed piece; and whether they are packed."""
    if sum(piece.size for piece in pieces) > PACK_ABOVE:
        return [piece.text for piece in pieces], True
    values = [json.loads(gzip.decompress(base64.b64decode(piece.text))) for piece in pieces]
    return [htmlsafe_json_dumps(values, separators=(",", ":"))], False
