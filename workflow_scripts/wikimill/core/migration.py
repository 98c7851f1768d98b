"""The migration of the folders that wikimill 0.1.0 (commit 925fcc6) wrote.

That version kept a dataset's seal among its receipts, and did not name the dump in the seal of source/. Such a seal is
brought up to date as it is read, so no other module sees the old form, and a command that only reads changes nothing.
The next run that builds from the folder stores the seal in today's form.
"""

from contextlib import suppress
from pathlib import Path
from typing import Any

from wikimill.core.files import read_json
from wikimill.core.plan import ORIGIN_FILE, DumpOrigin, dump_digest

_OLD_SEALS = ".receipts/*/sealed.json"
_UNREADABLE = (OSError, ValueError, LookupError, TypeError)


def migrated_seal(dataset_folder: Path) -> dict[str, Any] | None:
    """Return the seal that 0.1.0 left in a dataset's folder, in today's form, or None if there is none."""
    for path in dataset_folder.glob(_OLD_SEALS):
        with suppress(FileNotFoundError, ValueError):
            seal = read_json(path)
            return {"dump": _dump(dataset_folder.parent), **seal} if dataset_folder.name == "source" else seal
    return None


def _dump(wiki_folder: Path) -> str:
    """Return the digest of the dump that was read, from the manifest or else from origin.json."""
    with suppress(*_UNREADABLE):
        source = read_json(wiki_folder / "manifest.json")["source"]
        return dump_digest([file["checksum"] for file in source["files"]], source["first_pages"])
    # A trial of 0.1.0 read only some of the pages, and origin.json does not say how many.
    if not wiki_folder.name.endswith("-trial"):
        with suppress(*_UNREADABLE):
            origin = DumpOrigin.model_validate(read_json(wiki_folder / ORIGIN_FILE))
            return dump_digest(part.checksum for part in [*origin.parts, *origin.tables.values()])
    return ""
