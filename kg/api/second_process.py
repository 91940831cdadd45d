"""Making files' contents in a second process, while this one does something else."""

import os
import signal
import sys
import tempfile
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partial
from typing import IO, NoReturn

# Windows cannot fork, and macOS's own libraries may crash in a forked process.
CAN_FORK = sys.platform == "linux"
_BYTES_AT_ONCE = 2**20


@contextmanager
def made_meanwhile(contents: Sequence[Iterable[bytes]]) -> Iterator[list[Iterable[bytes]]]:
    """The same contents, which must not have been begun, and must change nothing as they are made.

    If the second process fails, or cannot start, they are made here when they are wanted. So any
    error is raised just as it would have been without it.
    """
    with ExitStack() as stack:
        try:
            files = [stack.enter_context(tempfile.TemporaryFile()) for _ in contents]
            # Python warns of other threads. Ours only draws a spinner, whose locks are not needed.
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                child = os.fork() or _make(contents, files)
        except OSError:
            child = 0

        @cache
        def has_succeeded() -> bool:
            # A program that ignores SIGCHLD, and what it starts, is never told how a child ended.
            with suppress(ChildProcessError):
                return bool(child) and os.waitpid(child, 0)[1] == 0
            return False

        def pieces(place: int) -> Iterator[bytes]:
            if has_succeeded():
                files[place].seek(0)
                yield from iter(partial(files[place].read, _BYTES_AT_ONCE), b"")
            else:
                yield from contents[place]

        try:
            yield list(map(pieces, range(len(contents))))
        finally:
            if child and not has_succeeded.cache_info().currsize:
                with suppress(ProcessLookupError):
                    os.kill(child, signal.SIGKILL)
                has_succeeded()


def _make(contents: Sequence[Iterable[bytes]], files: Sequence[IO[bytes]]) -> NoReturn:
    try:
        for pieces, file in zip(contents, files, strict=True):
            file.writelines(pieces)
            file.flush()
        os._exit(0)
    finally:
        # Nothing may unwind here: the callers' locks, files and output are the parent's.
        os._exit(1)
