"""A cache on disk for what is slow to work out and safe to lose, such as checksums and digests of code.

Each value has a file of its own, so processes need no lock. The file begins with an identity of what the value was
computed from, and the value is used only while that identity is the same.
"""

import hashlib
import os
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import TypeVar

from wikimill.core.files import atomic, checksum

T = TypeVar("T")
_is_read_only = ContextVar("is_read_only", default=False)


@contextmanager
def read_only(is_read_only: bool = True) -> Iterator[None]:
    """Keep the block from writing to the cache, since a dry run must change nothing on disk."""
    token = _is_read_only.set(is_read_only)
    try:
        yield
    finally:
        _is_read_only.reset(token)


def file_identity(path: Path) -> list[int]:
    """Return numbers that change whenever a file does. They include its ctime, which no program can set back."""
    status = path.stat()
    return [status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns]


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path("~/.cache").expanduser(), "wikimill")


def remembered(name: str, identity: object, compute: Callable[[], T], folder: Path | None = None) -> T:
    """Return what `compute` gave when `identity` was last the same, or else call it and keep its value.

    The value is kept in `folder`, which is the user's cache folder by default.
    """
    entry = (folder or cache_folder()) / hashlib.sha256(os.fsencode(name)).hexdigest()[:32]
    with suppress(OSError, EOFError, pickle.PickleError), entry.open("rb") as file:
        if pickle.load(file) == identity:
            return pickle.load(file)
    value = compute()
    if not _is_read_only.get():
        with suppress(OSError), atomic(entry) as partial:
            partial.write_bytes(pickle.dumps(identity) + pickle.dumps(value))
    return value


def cached_checksum(path: Path, folder: Path | None = None, known: str = "") -> str:
    """Return a file's checksum as `sha256:digest`, and read the file again only if it has changed.

    A caller that has just hashed the file passes the digest as `known`, which spares even the first reading.
    """
    name = f"checksum {path.resolve()}"
    return remembered(name, file_identity(path), lambda: f"sha256:{known or checksum(path)}", folder)
