"""The wikis of a results folder, and one page out of them: one row group is read, whatever their size."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from wikimill.apps.live.address import BadAddressError, UnavailableError, Wiki
from wikimill.core.errors import WikimillError, describe
from wikimill.core.files import read_json
from wikimill.core.plan import DumpOrigin
from wikimill.core.receipts import MANIFEST, read_seal
from wikimill.datasets.retrieval import page_by_id, page_by_title
from wikimill.model.page import Page
from wikimill.model.site import Site, split_wiki_name
from wikimill.readers.titles import Titles

# What a file that is cut, damaged or of another shape can raise.
DAMAGE = (OSError, ValueError, LookupError, TypeError, AttributeError, EOFError, pa.ArrowException)
_SIGNS_OF_A_WIKI = ("origin.json", "titles", "pages")


def folder_name(folder: Path) -> str:
    return Path(os.path.abspath(folder)).name  # noqa: PTH100 (resolve would follow a link to another name)


def being_built(folder: Path | str) -> UnavailableError:
    return UnavailableError(f"{folder} is being built. If no run is under way, run it again to finish it.")


def _version(folder: Path) -> str:
    """It changes whenever the pages do."""
    titles, pages = read_seal(folder / "titles"), read_seal(folder / "pages")
    if not titles or not pages:
        raise being_built(folder)
    return f"{titles['key']}-{pages['key']}"


@contextmanager
def readable(folder: Path) -> Iterator[None]:
    try:
        yield
    except UnavailableError:
        raise
    except (*DAMAGE, WikimillError) as error:
        reason = describe(error) if isinstance(error, OSError | WikimillError) else str(error).partition("\n")[0]
        raise UnavailableError(f"{folder} cannot be read: {reason}") from None


class LocalWiki:
    """A wiki's results, whose pages are whole."""

    reason = ""  # why it cannot be used

    def __init__(self, folder: Path) -> None:
        self.folder, self.name = folder, folder_name(folder)
        with readable(folder):
            self.version = _version(folder)
            self.pages = (read_seal(folder / "pages") or {})["figures"].get("pages", 0)
            self.site = Site.load(folder)
            origin = DumpOrigin.model_validate(read_json(folder / "origin.json"))
            self.markup = "wikitext" if origin.parts[0].content == "xml" else "html"  # that its pages were parsed from
        self.wiki = Wiki.of(*(split_wiki_name(self.site.name) or (self.site.language,)))
        self.is_sample = origin.layout == "sample"

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Refuses what was read if the files are damaged, or if a run replaced them meanwhile."""
        with readable(self.folder):
            try:
                yield
            finally:
                self.check_unchanged()

    def check_unchanged(self) -> None:
        if _version(self.folder) != self.version:
            raise UnavailableError(f"{self.folder} has just been rebuilt. Try again.")

    def page(self, title: str) -> Page | None:
        """After redirects."""
        with self.reading():
            return page_by_title(self.folder, Titles(self.folder), self.site.full_title(*self.site.split_title(title)))

    def page_by_id(self, page_id: int) -> Page | None:
        with self.reading():
            return page_by_id(self.folder, page_id)


@dataclass
class Unusable:
    """A wiki's results that are being built, or cannot be read."""

    name: str
    wiki: Wiki | None  # as far as its name tells
    is_sample: bool
    reason: str

    @classmethod
    def at(cls, folder: Path, reason: str) -> "Unusable":
        name, wiki = folder_name(folder), None
        with suppress(BadAddressError):
            wiki = Wiki.named(name.removeprefix("sample-").partition("-")[0])
        return cls(name, wiki, name.startswith("sample-"), reason)


def _should_have_pages(folder: Path) -> bool:
    """False for other folders, and for a finished run that was asked for none, as by `--only download`."""
    if not any(os.path.exists(folder / name) for name in _SIGNS_OF_A_WIKI):  # noqa: PTH110 (Path's can raise)
        return False
    with suppress(*DAMAGE):
        return (folder / "pages").exists() or "pages" in read_json(folder / MANIFEST)["datasets"]
    return True


def wiki_folders(results: Path) -> list[Path]:
    """`results` holds wikis' folders, or is one. Whole builds come before trials and samples."""
    inside = sorted(results.glob("[!.]*"), key=lambda f: (f.name.startswith("sample-"), "-" in f.name, f.name))
    return [results] if (results / "origin.json").exists() else inside


def wikis_with(results: Path, has_it: Callable[[Path], bool]) -> tuple[dict[str, Path], list[str]]:
    """Return the wikis that have some dataset, by name, and the names of those that a run may yet give it.

    A run removes the manifest before it changes any dataset, and writes it again last.
    """
    whole, waiting = {}, []
    for folder in wiki_folders(results):
        with suppress(*DAMAGE):
            was_running = not (folder / MANIFEST).exists()  # The run may end, or begin, while we look.
            if has_it(folder):
                whole[folder_name(folder)] = folder
            elif (folder / "origin.json").exists() and (was_running or not (folder / MANIFEST).exists()):
                waiting.append(folder_name(folder))
    return whole, waiting


def survey(results: Path) -> list[LocalWiki | Unusable]:
    found: list[LocalWiki | Unusable] = []
    for folder in filter(_should_have_pages, wiki_folders(results)):
        try:
            found.append(LocalWiki(folder))
        except UnavailableError as error:
            found.append(Unusable.at(folder, str(error)))
    return found
