"""Refreshing the site when its files are saved."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import watchfiles

from kg.model.problems import KgError
from kg.server.site import Site

# The system does not report every change: a file behind a link, a folder that was replaced, a
# network drive. So the site is also asked at this interval, and itself sees whether any happened.
_RECHECK_SECONDS = 2
# A large table is written bit by bit, and reading half of it costs more than reading it whole.
_STILL_SECONDS = 0.05


@contextmanager
def watching(site: Site) -> Iterator[None]:
    stop = threading.Event()
    thread = threading.Thread(target=_watch, args=(site, stop), daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        # Long enough for the watcher to return, but a build is not waited for.
        thread.join(timeout=1)


def _watch(site: Site, stop: threading.Event) -> None:
    paths = filter(None, (site.request.path, site.texts, *site.request.shapes))
    # The system may have no watches left to give.
    with suppress(OSError, RuntimeError):
        for changes in watchfiles.watch(
            *paths, stop_event=stop, rust_timeout=_RECHECK_SECONDS * 1000, yield_on_timeout=True
        ):
            if changes:
                wait_until_still(site.request.files_digest)
            site.refresh()
    while not stop.wait(_RECHECK_SECONDS):
        site.refresh()


def wait_until_still(digest: Callable[[], str]) -> None:
    """Until two looks at the files agree; but files that never rest are not waited for."""
    # The refresh that follows reports what cannot be read.
    with suppress(KgError, OSError):
        now = digest()
        for _ in range(round(_RECHECK_SECONDS / _STILL_SECONDS)):
            time.sleep(_STILL_SECONDS)
            before, now = now, digest()
            if now == before:
                return
