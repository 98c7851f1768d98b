"""Keep the server's title indexes. Each is built on first use and stored in the cache, so no run pays for it."""

import hashlib
import os
import shutil
import tempfile
import threading
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from wikimill.apps.live.address import UnavailableError
from wikimill.apps.live.local import LocalWiki
from wikimill.apps.web.search.index import TitleIndex
from wikimill.core.cache import cache_folder

_LAYOUT = 2  # Raise this when the files or the folding change.
_PATIENCE = 3  # A request waits this many seconds for an index.


class IndexingError(UnavailableError):
    pass


class Indexes:
    def __init__(self) -> None:
        self._latest: dict[Path, tuple[str, Future[TitleIndex]]] = {}
        self._lock = threading.Lock()
        self._spare: tempfile.TemporaryDirectory[str] | None = None

    def begin(self, wiki: LocalWiki) -> Future[TitleIndex]:
        with self._lock:
            version, future = self._latest.get(wiki.folder, ("", Future()))
            if version != wiki.version:
                self._latest[wiki.folder] = wiki.version, (future := Future())
                threading.Thread(target=_open, args=(wiki, self._home(wiki), future), daemon=True).start()
            return future

    def of(self, wiki: LocalWiki) -> TitleIndex:
        try:
            return self.begin(wiki).result(_PATIENCE)
        except TimeoutError:
            raise IndexingError(
                f"The titles of {wiki.name} are being indexed. Meanwhile, type a whole title."
            ) from None
        except UnavailableError:
            self._latest.pop(wiki.folder, None)  # The next request then tries again.
            raise

    def _home(self, wiki: LocalWiki) -> Path:
        name = hashlib.sha256(os.fsencode(wiki.folder.resolve())).hexdigest()[:32]
        with suppress(OSError):
            (home := cache_folder() / "search" / name).mkdir(parents=True, exist_ok=True)
            if os.access(home, os.W_OK):
                return home
        self._spare = self._spare or tempfile.TemporaryDirectory(prefix="wikimill-", ignore_cleanup_errors=True)
        return Path(self._spare.name, name)


def _open(wiki: LocalWiki, home: Path, future: Future[TitleIndex]) -> None:
    folder = home / f"{_LAYOUT}-{wiki.version}"
    try:
        with FileLock(home.with_suffix(".lock")):  # Two servers may share the cache.
            if not folder.is_dir():
                _build(wiki, folder)
            future.set_result(TitleIndex(folder))
    except Exception as error:  # The request that is waiting must hear of any error.
        future.set_exception(UnavailableError(f"The titles of {wiki.name} cannot be indexed: {error}"))


def _build(wiki: LocalWiki, folder: Path) -> None:
    from wikimill.apps.web.search.building import build_index

    shutil.rmtree(folder.parent, ignore_errors=True)  # This removes the index of the release before.
    (partial := folder.with_name("partial")).mkdir(parents=True)
    build_index(wiki.folder, partial)
    wiki.check_unchanged()
    partial.rename(folder)
