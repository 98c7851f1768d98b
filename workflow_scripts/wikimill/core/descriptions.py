"""The files that describe a wiki's results: the manifest, the metrics, the card, the report and DVC's parameters.

Their names are common, so ours are told from a user's by their content. A file that is plainly the user's stops a run.
One that looks like ours is replaced, but a copy is kept first unless its content shows that nobody has edited it.
"""

import hashlib
import os
import re
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import orjson

from wikimill.core.files import atomic, write_json
from wikimill.core.receipts import CARD, MANIFEST, METRICS, REPORT, Seal, seals
from wikimill.core.terminal import say

PARAMS = "params.json"
WITHDRAWN = (MANIFEST, METRICS, CARD, REPORT)  # These are removed whenever a dataset changes, as they would be untrue.
_CARD_HEAD = re.compile(rb"---\npretty_name: .*, by wikimill'?\n")
_SIGNATURE = b"\n<!-- wikimill "
_SIGNATURE_KEY = "signature"


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def signed_manifest(manifest: Mapping[str, Any]) -> dict[str, Any]:
    """Return the manifest with a digest of its other values, by which an edit shows."""
    values = {key: value for key, value in manifest.items() if key != _SIGNATURE_KEY}
    return {**values, _SIGNATURE_KEY: _digest(orjson.dumps(values))}


def signed(card: bytes) -> bytes:
    """Return a card or a report with a digest of its content at the end, by which an edit shows."""
    return b"%s%s%s -->\n" % (card, _SIGNATURE, _digest(card).encode())


def _is_card(content: bytes) -> bool:
    card, is_signed, _ = content.partition(_SIGNATURE)
    return bool(_CARD_HEAD.match(card)) and (not is_signed or content == signed(card))


def _object(content: bytes) -> dict[str, Any]:
    try:
        value = orjson.loads(content)
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}


def _is_metrics(content: bytes) -> bool:
    datasets = _object(content).values()
    return content == b"{}\n" or (
        bool(datasets) and all(isinstance(each, dict) and "bytes" in each for each in datasets)
    )


_IS_OURS: dict[str, Callable[[bytes], bool]] = {
    MANIFEST: lambda content: {"format", "wiki", "code", "source", "datasets"} <= _object(content).keys(),
    METRICS: _is_metrics,
    CARD: _is_card,
    REPORT: lambda content: b" wikimill report</title>" in content,
    PARAMS: lambda content: isinstance(dump := _object(content).get("dump"), dict) and list(dump) == ["date"],
}


def _content(path: Path) -> bytes:
    """Return a file's bytes with plain line ends, since Git may convert them. A missing file gives no bytes."""
    return path.read_bytes().replace(b"\r\n", b"\n") if path.is_file() else b""


def is_ours(path: Path) -> bool:
    return _IS_OURS[path.name](_content(path))


def is_users(path: Path) -> bool:
    return (path.exists() or path.is_symlink()) and not is_ours(path)


def _is_unedited(path: Path) -> bool:
    """Return whether a file that looks like ours is provably as we wrote it. Earlier versions did not sign theirs."""
    content = _content(path)
    if path.name in (CARD, REPORT):
        return content == signed(content.rpartition(_SIGNATURE)[0])
    manifest = _object(_content(path.with_name(MANIFEST)))
    if path.name == MANIFEST:
        return manifest == signed_manifest(manifest)
    metrics = _object(content)
    with suppress(LookupError, TypeError, AttributeError):  # The manifest may be missing, or edited out of shape.
        if metrics == metrics_of(manifest["datasets"]):
            return True
    # A run that is killed can leave the metrics without their manifest.
    return metrics == metrics_of(seals(path.parent, metrics))


def metrics_of(sealed: Mapping[str, Seal]) -> dict[str, dict[str, float]]:
    return {
        name: {"bytes": sum(file["size"] for file in seal["files"].values()), **seal["figures"]}
        for name, seal in sealed.items()
    }


def keep_doubtful(wiki_folder: Path) -> None:
    """Copy each file that a run may replace and that the user may have edited."""
    for path in (wiki_folder / name for name in WITHDRAWN):
        if is_ours(path) and not _is_unedited(path):
            _keep_copy(path)


def _keep_copy(path: Path) -> None:
    names = (path.with_stem(f"{path.stem}.kept-{number}") for number in count(1))
    copy = next(name for name in names if not os.path.lexists(name) or _content(name) == _content(path))
    if not copy.exists():
        with atomic(copy) as partial:
            shutil.copyfile(path, partial)
        say(f"{path} may hold edits of yours, so it is kept as {copy.name}. If it holds none, delete that.")


def write_params(path: Path, params: Mapping[str, Any], signature: Path) -> None:
    """Write DVC's parameters. Their signature has a file of its own, since DVC would show it as a parameter."""
    new, old = _digest(orjson.dumps(params)), _digest(orjson.dumps(_object(_content(path))))
    if path.exists() and old not in (new, _content(signature).decode(errors="replace").strip()):
        _keep_copy(path)
    write_json(path, params)
    with atomic(signature) as partial:
        partial.write_bytes(f"{new}\n".encode())


def withdraw(wiki_folder: Path) -> None:
    keep_doubtful(wiki_folder)
    for name in WITHDRAWN:
        if is_ours(wiki_folder / name):
            (wiki_folder / name).unlink()
