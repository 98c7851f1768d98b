"""The files that describe a wiki's results. Their names are common, so ours are told from a user's by their content."""

import hashlib
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import orjson

from wikimill.core.receipts import CARD, MANIFEST, METRICS, REPORT

PARAMS = "params.json"
WITHDRAWN = (MANIFEST, METRICS, CARD, REPORT)  # whenever a dataset changes, as they would be untrue
_CARD_HEAD = re.compile(rb"---\npretty_name: .*, by wikimill'?\n")
_SIGNATURE = b"\n<!-- wikimill "


def signed(card: bytes) -> bytes:
    """People edit a dataset's card. One that no longer fits its signature is theirs."""
    return b"%s%s%s -->\n" % (card, _SIGNATURE, hashlib.sha256(card).hexdigest()[:16].encode())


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


def is_ours(path: Path) -> bool:
    return path.is_file() and _IS_OURS[path.name](
        path.read_bytes().replace(b"\r\n", b"\n")
    )  # git may convert line ends


def is_users(path: Path) -> bool:
    return (path.exists() or path.is_symlink()) and not is_ours(path)


def withdraw(wiki_folder: Path) -> None:
    for name in WITHDRAWN:
        if is_ours(wiki_folder / name):
            (wiki_folder / name).unlink()
