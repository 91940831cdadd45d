"""What is being served: the last good graph, and what is wrong with the files now."""

import hashlib
import threading
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path

from kg.api.collector import no_collection
from kg.api.graph import ClaimGraph
from kg.api.querying import private_store
from kg.api.reasoned import pieces_of_page
from kg.model.problems import InvalidData, KgError
from kg.model.wording import counted
from kg.rdf.sparql.stores import Store
from kg.workspace.loading import Snapshot, load
from kg.workspace.request import Request

_LIVE_SCRIPT = b'<script src="/live.js"'


class Edition:
    """One good build. `id` changes when the page does."""

    def __init__(self, edition_id: str, page: bytes, graph: ClaimGraph) -> None:
        self.id, self.page, self.notice = edition_id, page, graph.notice
        self.title, self.base = graph.corpus.settings.title, graph.corpus.settings.base
        self.warnings = tuple(map(str, graph.problems))
        self._graph = graph
        self._store: Store | None = None
        self._making_store = threading.Lock()

    @property
    def store(self) -> Store:
        """Made for the first query, since most saves are followed by none. That takes time."""
        with self._making_store:
            self._store = self._store or private_store(self._graph)
            return self._store


@dataclass(frozen=True)
class State:
    """`edition` is None until the files have been sound once."""

    edition: Edition | None = None
    problems: tuple[str, ...] = ()


class Site:
    """Any thread may read `state`, which is replaced whole. `snapshot` needs `turn` held."""

    def __init__(self, request: Request, texts: Path | None, tell: Callable[[str], None]) -> None:
        self.request = request
        self.texts = texts
        self.state = State()
        self._tell = tell
        self._built_from: object = None
        self.snapshot: Snapshot | None = None
        self.turn = threading.RLock()

    def refresh(self) -> None:
        """Build again if the files have changed."""
        # The first build also loads libraries, which do leave cycles.
        with self.turn, no_collection() if self.state.edition else nullcontext():
            self._refresh()

    def load(self) -> Snapshot:
        """The files as they stand now, sound or not."""
        self.snapshot = load(self.request, earlier=self.snapshot)
        return self.snapshot

    def _refresh(self) -> None:
        try:
            inputs = (digest := self.request.files_digest(), self._text_files())
            if inputs == self._built_from:
                return
            self._built_from = inputs
            loaded = load(self.request, earlier=self.snapshot)
            if self.state.edition and digest != self.request.files_digest():
                # Half a table may be sound, but is no edition, and would cost all the kept work.
                self.forget()
                return
            self.snapshot = loaded
            self.state = State(self._build(loaded))
        except InvalidData as error:
            self._show(tuple(map(str, error.problems)))
        except (KgError, OSError) as error:
            # Unlike bad data, this may pass with no change to the files.
            self.forget()
            self._show((str(error),))
        except Exception as error:
            # A fault of ours must not end the watching, and so leave a stale page up unmarked.
            self._show((f"The graph could not be built: {error!r}",))

    def forget(self) -> None:
        """Have the next refresh build, changes or none."""
        self._built_from = None

    def _build(self, snapshot: Snapshot) -> Edition:
        graph = ClaimGraph(self.request, snapshot)
        page = b"".join(map(str.encode, pieces_of_page(graph, self.texts, live=True)))
        edition_id = hashlib.sha256(page).hexdigest()[:16]
        # The page says which edition it is, so that it cannot miss a build made as it loads.
        end = page.rindex(_LIVE_SCRIPT) + len(_LIVE_SCRIPT)
        page = b"".join(
            [memoryview(page)[:end], f' data-edition="{edition_id}"'.encode(), page[end:]]
        )
        warnings = f", with {counted(len(graph.problems), 'warning')}" if graph.problems else ""
        self._tell(f"Built {counted(len(graph.corpus.claims), 'claim')}{warnings}.")
        return Edition(edition_id, page, graph)

    def _show(self, problems: tuple[str, ...]) -> None:
        if problems != self.state.problems:
            self.state = State(self.state.edition, problems)
            kept = "The last good graph stays up" if self.state.edition else "There is no graph"
            self._tell("\n".join([*problems, f"{kept} until the files are mended."]))

    def _text_files(self) -> list[tuple[Path, int, int]]:
        found = []
        for path in sorted(self.texts.rglob("*")) if self.texts else ():
            with suppress(OSError):
                found.append((path, path.stat().st_mtime_ns, path.stat().st_size))
        return found
