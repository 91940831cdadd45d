"""Sparing Python's search for cycles, of which a corpus has none."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


def leave_unfreed(value: object) -> None:
    """Freeing a corpus object by object takes a thirtieth of a command, just before it exits.

    In a cycle, only the collector can free it.
    """
    cycle = [value]
    cycle.append(cycle)


@contextmanager
def no_collection() -> Iterator[None]:
    """For work whose objects outlast it, where the search would cost a tenth for nothing."""
    gc.disable()
    try:
        yield
    finally:
        # This makes every object an old one, which the next collection passes over.
        gc.freeze()
        gc.unfreeze()
        gc.enable()
