"""Write single pages' tables as `<via>/<page>-<n>.csv`."""

import unicodedata
from itertools import count
from pathlib import Path

from wikimill.apps.live.parsing import Found
from wikimill.core.spreadsheet import write_csv
from wikimill.core.terminal import say
from wikimill.datasets.tables.extraction import PageTables
from wikimill.datasets.tables.names import stem


class Exporter:
    def __init__(self, out: Path) -> None:
        self._out = out
        self._owners: dict[tuple[str, str], object] = {}

    def write(self, found: Found, tables: PageTables, file: Path | None = None) -> list[Path]:
        """Write a page's tables, and return the files. Two pages of a run never share a name, in any letter case."""
        title = found.page.title
        name, owner = stem(title), file.resolve() if file else (found.site.name, title)
        if self._owners.setdefault((found.via, unicodedata.normalize("NFC", name).casefold()), owner) != owner:
            name = stem(title, distinct_by=str(owner))
        paths = [self._out / found.via / f"{name}-{table.n}.csv" for table in tables.tables]
        earlier = self._earlier(found.via, name, tables)
        for path, table in zip(paths, tables.tables, strict=True):
            write_csv(path, table.rows)
        for path in (path for path in earlier if path not in paths):
            path.unlink()
            say(f"Removed {path}, of an earlier run.")
        return paths

    def _earlier(self, via: str, name: str, tables: PageTables) -> list[Path]:
        """Return the page's files from an earlier run.

        They are numbered from 0, with a gap only for a refused table, so a file such as `Page-2024.csv` is the user's.
        """
        found = []
        for number in count():
            if (path := self._out / via / f"{name}-{number}.csv").is_file():
                found.append(path)
            elif number not in tables.refused:
                break
        return found
