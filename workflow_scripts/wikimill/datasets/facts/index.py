"""Look up the facts of any page of the wiki, in memory-mapped arrays that all jobs share."""

from pathlib import Path

import numpy as np
import numpy.typing as npt
from xxhash import xxh3_64_intdigest

from wikimill.core import arrays
from wikimill.core.files import read_json
from wikimill.datasets.facts.phrases import bare_title, fold

INDEX = "_index"  # Parquet readers pass over names that begin with an underscore.
CLASS_SETS_FILE = "class_sets.json"


def creator_key(creator: str, is_linked: bool, field: str = "") -> int:
    """Return the key under which a creator's works are indexed. An empty `field` stands for any infobox field.

    A linked creator is known by the exact title, and an unlinked one only by name.
    """
    name = f"[{creator}" if is_linked else fold(bare_title(creator))
    return xxh3_64_intdigest((f"{name}|{field}" if field else name).encode())


class Facts:
    def __init__(self, wiki_folder: Path) -> None:
        folder = wiki_folder / "facts" / INDEX

        def load(name: str) -> npt.NDArray[np.int64]:
            return arrays.load(folder / f"{name}.npy")

        self._class_sets = [tuple(names) for names in read_json(folder / CLASS_SETS_FILE)]
        self._pages, self._page_classes = load("pages"), load("page_classes")
        self._credits, self._credit_works = load("credits"), load("credit_works")
        self._work_pages, self._title_ends, self._titles = load("work_pages"), load("title_ends"), load("titles")

    def classes(self, page_id: int) -> tuple[str, ...]:
        """Return a page's classes, the best attested first. For a list or a disambiguation page, return its kind."""
        if page_id < 0:
            return ()
        place = self._pages.searchsorted(page_id)
        is_known = place < len(self._pages) and self._pages[place] == page_id
        return self._class_sets[self._page_classes[place]] if is_known else ()

    def works(self, creator: str, field: str = "") -> dict[str, list[tuple[str, int]]]:
        """Return the title and id of each article whose infobox credits the creator, grouped by folded title."""
        keys = np.array([creator_key(creator, is_linked, field) for is_linked in (True, False)], np.uint64)
        spans = zip(
            self._credits.searchsorted(keys).tolist(), self._credits.searchsorted(keys, "right").tolist(), strict=True
        )
        found: dict[str, list[tuple[str, int]]] = {}
        for work in sorted({work for start, end in spans for work in self._credit_works[start:end].tolist()}):
            title = self._titles[self._title_ends[work] : self._title_ends[work + 1]].tobytes().decode()
            found.setdefault(fold(bare_title(title)), []).append((title, int(self._work_pages[work])))
        return found
