"""Read single pages from one wiki's results, while a run may be rebuilding them.

Only one row group is read for a page, whatever the wiki's size. The seals of titles/ and pages/ give the results a
version, which is checked after each read, so that no answer mixes the files of two builds.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pyarrow as pa

from wikimill.apps.live.address import UnavailableError, Wiki
from wikimill.core.errors import WikimillError, describe
from wikimill.core.files import read_json
from wikimill.core.plan import DumpOrigin
from wikimill.core.receipts import read_seal
from wikimill.datasets.retrieval import page_by_id, page_by_title
from wikimill.model.page import Page
from wikimill.model.site import Site, split_wiki_name
from wikimill.readers.titles import Titles

# A file that is cut, damaged or of another shape can raise any of these.
DAMAGE = (OSError, ValueError, LookupError, TypeError, AttributeError, EOFError, pa.ArrowException)


def folder_name(folder: Path) -> str:
    return Path(os.path.abspath(folder)).name  # noqa: PTH100 (resolve would follow a link to another name)


def being_built(folder: Path | str) -> UnavailableError:
    return UnavailableError(f"{folder} is being built. If no run is under way, run it again to finish it.")


def _version(folder: Path) -> str:
    """Return a string that changes whenever the pages do."""
    titles, pages = read_seal(folder / "titles"), read_seal(folder / "pages")
    if not titles or not pages:
        raise being_built(folder)
    return f"{titles['key']}-{pages['key']}"


@contextmanager
def readable(folder: Path) -> Iterator[None]:
    """Turn any sign of damaged files within the block into an `UnavailableError` that names the folder."""
    try:
        yield
    except UnavailableError:
        raise
    except (*DAMAGE, WikimillError) as error:
        reason = describe(error) if isinstance(error, OSError | WikimillError) else str(error).partition("\n")[0]
        raise UnavailableError(f"{folder} cannot be read: {reason}") from None


class LocalWiki:
    """These are one wiki's results, whose pages/ is finished and can be read."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.name = folder, folder_name(folder)
        with readable(folder):
            self.version = _version(folder)
            self.pages = (read_seal(folder / "pages") or {})["figures"].get("pages", 0)
            self.site = Site.load(folder)
            origin = DumpOrigin.model_validate(read_json(folder / "origin.json"))
            self.markup = "wikitext" if origin.parts[0].content == "xml" else "html"
        self.wiki = Wiki.of(*(split_wiki_name(self.site.name) or (self.site.language,)))
        self.is_sample = origin.layout == "sample"

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Refuse what was read if the files are damaged, or if a run replaced them meanwhile."""
        with readable(self.folder):
            try:
                yield
            finally:
                self.check_unchanged()

    def check_unchanged(self) -> None:
        if _version(self.folder) != self.version:
            raise UnavailableError(f"{self.folder} has just been rebuilt. Try again.")

    def page(self, title: str) -> Page | None:
        """Return the page that a title leads to after redirects, or None."""
        with self.reading():
            return page_by_title(self.folder, Titles(self.folder), self.site.full_title(*self.site.split_title(title)))

    def page_by_id(self, page_id: int) -> Page | None:
        with self.reading():
            return page_by_id(self.folder, page_id)
