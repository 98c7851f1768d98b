"""Write single pages' tables as `<via>/<page>-<n>.csv`."""

import re
import unicodedata
from collections import defaultdict
from pathlib import Path

from wikimill.live.lookup import Found
from wikimill.spreadsheet import write_csv
from wikimill.tables.extraction import PageTables
from wikimill.tables.names import stem

_FILE_NAME = re.compile(r"(.*)-[0-9]+\.csv")


def _folded(name: str) -> str:
    """What Windows and macOS compare."""
    return unicodedata.normalize("NFC", name).casefold()


class Exporter:
    def __init__(self, out: Path) -> None:
        self._out = out
        self._owners: dict[tuple[str, str], object] = {}
        self._earlier: dict[str, dict[str, list[Path]]] = {}

    def write(self, found: Found, tables: PageTables, file: Path | None = None) -> list[Path]:
        """Gives the files written. Those that an earlier run wrote for this page are replaced."""
        title = found.page.title
        name = stem(title)
        owner = file.resolve() if file else (found.site.name, title)
        if self._owners.setdefault((found.via, _folded(name)), owner) != owner:
            name = stem(title, distinct_by=str(owner))
        paths = [self._out / found.via / f"{name}-{table.n}.csv" for table in tables.tables]
        stale = set(self._files_of(found.via).pop(name, [])) - set(paths)
        for path, table in zip(paths, tables.tables, strict=True):
            write_csv(path, table.rows)
        for path in stale:
            path.unlink(missing_ok=True)
        return paths

    def _files_of(self, via: str) -> dict[str, list[Path]]:
        if via not in self._earlier:
            self._earlier[via] = defaultdict(list)
            for path in (self._out / via).glob("*.csv"):
                if numbered := _FILE_NAME.fullmatch(path.name):
                    self._earlier[via][numbered[1]].append(path)
        return self._earlier[via]
