"""Check files against their recorded hashes, and read a file again only if the file system says that it has changed."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import copy_context
from functools import cache
from itertools import compress
from pathlib import Path
from typing import Any

from wikimill.core.cache import cached_checksum, file_identity
from wikimill.core.errors import WikimillError
from wikimill.core.machine import usable_cores
from wikimill.core.parallel import thread_map
from wikimill.core.plan import Plan

Files = Mapping[str, Mapping[str, Any]]  # Each file's name maps to its `size` and `sha256`.


def of_wrong_size(folder: Path, files: Files) -> set[str]:
    """Return the names of the files that are lost, or whose size is not the recorded one."""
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
    """Return None for a missing file, since the user may delete a part of a dump once it has been read."""
    return tuple(file_identity(path)) if path.exists() else None


@cache
def _checksum(path: Path, _identity: tuple[int, ...]) -> str:
    """Keep the checksum in memory too, so that a worker hashes a dump once even if the cache cannot be written."""
    return cached_checksum(path)


def _changed(path: Path) -> WikimillError:
    return WikimillError(
        f"{path} changed during the run, so nothing that was read from it is used. Run again once the file is complete."
    )


def damaged_files(folder: Path, files: Files, cache_in: Path) -> set[str]:
    """Return the names of the files that are lost, or whose size or hash is not the recorded one."""
    wrong, context = of_wrong_size(folder, files), copy_context()
    names = [name for name in files if name not in wrong]

    def is_damaged(name: str) -> bool:
        # The context tells the thread whether this is a dry run, which must not write to the cache.
        return context.copy().run(cached_checksum, folder / name, cache_in) != f"sha256:{files[name]['sha256']}"

    return wrong.union(compress(names, thread_map(is_damaged, names, usable_cores() if names[1:] else 1)))
