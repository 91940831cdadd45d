"""Results carried from one state of a corpus to the next."""

import zlib
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, TypeVar, TypeVarTuple

Inputs = TypeVarTuple("Inputs")
Result = TypeVar("Result")


class Memo:
    """It remembers only its own calls and those of the memo before, so it never grows."""

    def __init__(self, earlier: "Memo | None" = None, *, keeps: bool = True) -> None:
        self._keeps = keeps
        self._earlier = earlier._calls if earlier else {}
        self._calls: dict[Hashable, tuple[object, Any]] = {}

    def call(self, key: str, work: Callable[[*Inputs], Result], *inputs: *Inputs) -> Result:
        """`work(*inputs)`, or what it gave before under `key`, if the inputs were equal.

        `work` must read nothing but its inputs. Equal claims may stand on different lines, so the
        places in a result may be out of date.
        """
        held = self._calls.get((work, key)) or self._earlier.get((work, key))
        result: Result = held[1] if held and held[0] == inputs else work(*inputs)
        if self._keeps:
            self._calls[work, key] = inputs, result
        return result


def batches(keys: Sequence[str], usual_size: int) -> Iterator[Sequence[str]]:
    """A key's own letters say whether it starts a batch, so a new one changes only its own."""
    start = 0
    for at, key in enumerate(keys):
        if at and zlib.crc32(key.encode("utf-8", "replace")) % usual_size == 0:
            yield keys[start:at]
            start = at
    if keys:
        yield keys[start:]
