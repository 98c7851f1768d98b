"""Atomic writes and the format version, for files of any type."""

import hashlib
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import orjson

from wikimill.core.errors import WikimillError

# This is the format of everything under results/. A change to what is stored raises it, and comes with a migration.
FORMAT_VERSION = 1
PARTIAL_SUFFIX = ".partial"
_PARTIAL = re.compile(rf"\..*\.\d+{re.escape(PARTIAL_SUFFIX)}")


def check_format(version: int, path: Path) -> None:
    if version > FORMAT_VERSION:
        raise WikimillError(f"{path} has format {version}, and this wikimill reads up to {FORMAT_VERSION}: upgrade it")


@contextmanager
def blamed(path: Path) -> Iterator[None]:
    """Add `path` to an error that names no file, such as that of a full disk."""
    try:
        yield
    except OSError as error:
        error.filename = error.filename or str(path)
        raise


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a hidden path to write to, which takes the place of `path` only if the block ends well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name[-100:]}.{threading.get_native_id()}{PARTIAL_SUFFIX}")
    try:
        with blamed(path):
            yield partial
            partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def remove_partials(folder: Path) -> None:
    """Remove the files that `atomic` leaves when its process is killed."""
    for path in folder.glob(f".*{PARTIAL_SUFFIX}"):
        if _PARTIAL.fullmatch(path.name):
            path.unlink()


def write_json(path: Path, value: Any) -> None:
    with atomic(path) as partial:
        partial.write_bytes(orjson.dumps(value, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE))


def read_json(path: Path) -> Any:
    return orjson.loads(path.read_bytes())


def checksum(path: Path, algorithm: str = "sha256") -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, algorithm).hexdigest()
