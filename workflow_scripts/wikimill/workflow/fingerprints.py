"""Digests of what a dataset depends on: the code that its steps import, and files outside the results."""

import hashlib
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import orjson

from wikimill import bundled
from wikimill.files import checksum, read_json, write_json

_IMPORT = re.compile(rb"^[ ]*from (wikimill[\w.]*) import (\([^)]*\)|.*)", re.M)


def digest(value: Any) -> str:
    return hashlib.sha256(orjson.dumps(value)).hexdigest()[:16]


@cache
def _source(path: Path) -> bytes:
    return path.read_bytes().replace(b"\r\n", b"\n")  # git may convert line ends


def _module_file(module: str) -> Path:
    return bundled.PACKAGE.joinpath(*module.split(".")[1:]).with_suffix(".py")


@cache
def _imports(path: Path) -> list[Path]:
    modules = []
    for package, names in _IMPORT.findall(_source(path)):
        modules += [package.decode(), *(f"{package.decode()}.{name}" for name in re.findall(r"\w+", names.decode()))]
    return [file for file in map(_module_file, modules) if file.is_file()]


def code_digest(modules: Iterable[str]) -> str:
    """Of these modules, all that they import from wikimill, and the data files in their packages."""
    found: set[Path] = set()
    pending = [_module_file(module) for module in modules]
    while pending:
        if (path := pending.pop()) not in found:
            found.add(path)
            pending += _imports(path)
    for package in {path.parent for path in found} - {bundled.PACKAGE}:
        found.update(path for path in package.glob("data/[!.]*") if path.is_file())
    by_name = sorted((path.relative_to(bundled.PACKAGE).as_posix(), path) for path in found)
    return digest([(name, hashlib.sha256(_source(path)).hexdigest()) for name, path in by_name])


def facts_digest() -> str:
    return hashlib.sha256(_source(bundled.CONFIG / "mediawiki.json")).hexdigest()


def cached_checksum(path: Path, cache_folder: Path) -> str:
    """Hash a large file once. Any change to a file moves its ctime, which no program can set back."""
    status = path.stat()
    identity = [status.st_ino % (1 << 63), status.st_size, status.st_mtime_ns, status.st_ctime_ns]
    entry = cache_folder / f"{hashlib.sha256(bytes(path.resolve())).hexdigest()[:32]}.json"
    if entry.exists() and (known := read_json(entry))["identity"] == identity:
        return known["checksum"]
    found = f"sha256:{checksum(path)}"
    write_json(entry, {"identity": identity, "checksum": found})
    return found
