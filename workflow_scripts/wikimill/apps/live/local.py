"""One page out of a wiki's results, found through its title index: one row group is read, whatever their size."""

import os
from pathlib import Path

import pyarrow.parquet as pq

from wikimill.apps.live.address import Wiki
from wikimill.core import store
from wikimill.core.files import read_json
from wikimill.core.plan import Origin
from wikimill.model import page_store
from wikimill.model.page import Page
from wikimill.model.site import Site, split_wiki_name
from wikimill.readers.titles import Titles


class LocalWiki:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.site = Site.load(folder)
        self.wiki = Wiki(*(split_wiki_name(self.site.name) or (self.site.language,)))

    @property
    def markup(self) -> str:
        """What its pages were parsed from."""
        origin = Origin.model_validate(read_json(self.folder / "origin.json"))
        return "wikitext" if origin.parts[0].content == "xml" else "html"

    def page(self, title: str) -> Page | None:
        """After redirects."""
        titles = Titles(self.folder)
        (resolved,), (page_id,) = titles.resolve([self.site.full_title(*self.site.split_title(title))])
        if page_id < 0:
            return None
        shard = titles.shard_of(resolved)
        for path in self.folder.glob(f"pages/*{shard}.parquet"):
            if path.stem.isdigit() and int(path.stem) == shard:
                return _read_page(path, int(page_id), resolved.replace("_", " "))
        return None


def _read_page(path: Path, page_id: int, title: str) -> Page | None:
    for group, keys in enumerate(store.row_groups(path, ["id"])):
        if len(rows := (keys["id"].to_numpy() == page_id).nonzero()[0]):
            with pq.ParquetFile(os.fspath(path)) as file:
                pages = list(page_store.table_to_pages(file.read_row_group(group, use_threads=False).take(rows)))
            return next((page for page in pages if page.title == title), pages[0])
    return None


def local_wikis(results: Path) -> list[LocalWiki]:
    """`results` holds wikis' folders, or is one. Whole builds come before trials and samples."""
    folders = [results, *sorted(results.glob("[!.]*"), key=lambda folder: ("-" in folder.name, folder.name))]
    return [LocalWiki(f) for f in folders if (f / "titles" / "site.json").is_file() and (f / "pages").is_dir()]
