"""Sparing Python's search for cycles, of which a corpus has none."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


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
