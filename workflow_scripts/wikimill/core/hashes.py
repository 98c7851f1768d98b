"""Check stored files against their receipts, and read a file again only if the file system says that it has changed."""

import os
import threading
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from wikimill.core.cache import file_identity
from wikimill.core.files import checksum, read_json, write_json
from wikimill.core.machine import usable_cores
from wikimill.core.parallel import thread_map

Files = Mapping[str, Mapping[str, Any]]  # by name: `size` and `sha256`


def of_wrong_size(folder: Path, files: Files) -> set[str]:
    """Those that are lost too."""
    wrong = set(files)
    for name, file in files.items():
        with suppress(OSError):
            if (folder / name).stat().st_size == file["size"]:
                wrong.remove(name)
    return wrong


class Hashes:
    """The hash of each file as it was last seen. They are kept in one file, which is safe to lose."""

    def __init__(self, path: Path) -> None:
        self._path, self._lock, self._has_news = path, threading.Lock(), False
        self._known: dict[str, list[Any]] = {}
        with suppress(OSError, ValueError):
            self._known = read_json(path)

    def damaged(self, folder: Path, files: Files) -> set[str]:
        wrong = of_wrong_size(folder, files)
        paths = {name: folder / name for name in files if name not in wrong}
        seen = {path: file_identity(path) for path in paths.values()}
        changed = [path for path, identity in seen.items() if not self._is_known(path, identity)]
        for path, found in zip(changed, thread_map(checksum, changed, usable_cores() if changed else 1), strict=True):
            self._note(path, seen[path], found)
        return wrong | {
            name for name, path in paths.items() if self._known[os.fspath(path)][1] != files[name]["sha256"]
        }

    def trust(self, folder: Path, files: Files) -> None:
        """For files that a job of this run has just written and hashed."""
        for name, file in files.items():
            if not self._is_known(folder / name, identity := file_identity(folder / name)):
                self._note(folder / name, identity, file["sha256"])

    def _is_known(self, path: Path, identity: list[int]) -> bool:
        return self._known.get(os.fspath(path), [None])[0] == identity

    def _note(self, path: Path, identity: list[int], digest: str) -> None:
        with self._lock:
            self._known[os.fspath(path)], self._has_news = [identity, digest], True

    def save(self) -> None:
        with self._lock, suppress(OSError):
            if self._has_news:
                write_json(self._path, self._known)
                self._has_news = False
