"""Check files against their recorded hashes, and read a file again only if the file system says that it has changed."""

import os
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from wikimill.core.cache import cached_checksum, file_identity
from wikimill.core.errors import WikimillError
from wikimill.core.files import checksum, read_json, write_json
from wikimill.core.machine import usable_cores
from wikimill.core.parallel import thread_map
from wikimill.core.plan import Plan

Files = Mapping[str, Mapping[str, Any]]  # by name: `size` and `sha256`


def of_wrong_size(folder: Path, files: Files) -> set[str]:
    """Those that are lost too."""
    wrong = set(files)
    for name, file in files.items():
        with suppress(OSError):
            if (folder / name).stat().st_size == file["size"]:
                wrong.remove(name)
    return wrong


@contextmanager
def dump_unchanged(plan: Plan) -> Iterator[None]:
    """Fail unless the user's dump files are the planned ones all through the block.

    A job reads a byte range that follows from the planned size, and its pages go under the planned checksum. A file
    that a sync or a copy has replaced since would give a release that looks whole and is not.
    """
    parts = {plan.file(part): part for part in plan.files if part.path}
    before = {path: _identity(path) for path in parts}
    for path, identity in before.items():
        if identity and (path.stat().st_size != parts[path].size or _checksum(path, identity) != parts[path].checksum):
            raise _changed(path)
    try:
        yield
    finally:  # If reading failed because the file changed, the change is the error to give.
        for path, identity in before.items():
            if _identity(path) != identity:
                raise _changed(path)


def _identity(path: Path) -> tuple[int, ...] | None:
    """A part that has been read may be gone."""
    return tuple(file_identity(path)) if path.exists() else None


@cache
def _checksum(path: Path, _identity: tuple[int, ...]) -> str:
    """Where the cache folder cannot be written, a worker still hashes a dump only once."""
    return cached_checksum(path)


def _changed(path: Path) -> WikimillError:
    return WikimillError(
        f"{path} changed during the run, so nothing that was read from it is used. Run again once the file is complete."
    )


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
