"""Join some pages into one text, and choose the links in it that are counted."""

from collections import Counter

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core import store
from wikimill.core.arrays import Array, offsets_of
from wikimill.datasets.counts.settings import CountSettings
from wikimill.lexicon.columns import rewritten
from wikimill.lexicon.tokenizer import normalise
from wikimill.model import page_store
from wikimill.model.page import Block
from wikimill.readers.titles import Missing

_NOT_NORMAL = r"[’_\x{ad}\p{Cc}\p{No}⁺⁻₊₋]|[^\PZ ]|  |^ | $"
COLUMNS = page_store.page_columns(
    *("id", "namespace", "title", "kind", "wikidata", "text", "block_kind", "block_start", "block_end"),
    *("link_start", "link_end", "link_resolved", "link_page"),
)


def titles_of(pages: pa.Table) -> pa.Array:
    return pc.replace_substring(pages["title"], " ", "_").combine_chunks()


def as_forms(names: pa.Array) -> pa.Array:
    """Return the names in their normal form.

    The dictionary has one number for all spellings with the same normal form, so it must hold no other spelling.
    """
    return rewritten(names, _NOT_NORMAL, normalise)


class JoinedPages:
    """Several pages as one `text`, into which all offsets point.

    The links that count are described by `link_starts`, `link_ends`, `forms`, `targets` and `link_pages`, which has the
    row of each link's page. `skipped` counts the other links by reason.
    """

    def __init__(self, pages: pa.Table, settings: CountSettings) -> None:
        self._pages = pages.combine_chunks()
        self.titles = titles_of(pages)
        texts = store.to_python(pages["text"])
        self.page_starts = offsets_of(np.array(list(map(len, texts)), np.int64) + 1)
        self.block_starts = self._offsets("block_start")
        self.text = self._without_footnotes("\n".join(texts))

        starts, ends, text = self._offsets("link_start"), self._offsets("link_end"), self.text
        labels = [text[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]
        column = as_forms(pa.array(labels, pa.string()))
        lengths, spaces = pc.utf8_length(column).to_numpy(), pc.count_substring(column, " ").to_numpy()
        target_pages = self._flat("link_page").to_numpy()
        reasons = {
            "link in a redirect loop": target_pages == Missing.LOOP,
            "link that leaves the articles": target_pages == Missing.OTHER_NAMESPACE,
            "link with too short a form": (lengths < settings.min_form_length) & (lengths > 0),
            "link with too long a form": (lengths > settings.max_form_length) | (spaces >= settings.max_form_words),
        }
        kept = lengths > 0
        self.skipped: Counter[str] = Counter()
        for reason, applies in reasons.items():
            self.skipped[f"skipped: {reason}"] = int((kept & applies).sum())
            kept &= ~applies
        self.link_starts, self.link_ends, self.link_pages = starts[kept], ends[kept], self._rows("link_start")[kept]
        self.forms, self.targets = column.filter(kept), self._flat("link_resolved").filter(kept)

    def _flat(self, name: str) -> pa.Array:
        return self._pages[name].chunk(0).flatten()

    def _rows(self, name: str) -> Array:
        return np.arange(len(self._pages)).repeat(self._pages[name].chunk(0).value_lengths().to_numpy())

    def _offsets(self, name: str) -> Array:
        return self._flat(name).to_numpy() + self.page_starts[self._rows(name)]

    def _without_footnotes(self, text: str) -> str:
        """Blank out the footnotes, which are in pages/ only under some settings and must not change the counts."""
        notes = self._flat("block_kind").to_numpy() == Block.FOOTNOTE
        pieces: list[str] = []
        resume = 0
        for start, end in zip(self.block_starts[notes], self._offsets("block_end")[notes], strict=True):
            pieces += text[resume:start], " " * (end - start)
            resume = end
        return "".join([*pieces, text[resume:]])
