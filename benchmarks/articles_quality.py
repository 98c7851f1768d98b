"""Read each page's Markdown back with markdown-it-py, and check that its passages hold its text once.

usage: articles_quality.py RESULTS/WIKI [--show N]

The results need pages/, articles/ and passages/, built with `passages.source_lists` on. cut_tables.py checks tables.
"""

import argparse
import sys
from collections import Counter, defaultdict
from pathlib import Path
from types import SimpleNamespace

import pyarrow.parquet as pq

from wikimill.core.config import UserConfig
from wikimill.datasets.articles.body import Bodies
from wikimill.datasets.articles.settings import ArticleSettings
from wikimill.datasets.passages.settings import PassageSettings
from wikimill.datasets.tables.settings import TableSettings
from wikimill.datasets.text.settings import TextSettings
from wikimill.model import page_store
from wikimill.model.site import Site

sys.path.append(str(Path(__file__).parents[1] / "tests"))
import outline


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--show", type=int, default=10, help="how many failures of each kind to print")
    options = parser.parse_args()
    site = Site.load(options.folder)
    settings = UserConfig().settings(site.name, site.language)
    bodies = Bodies(settings[ArticleSettings], settings[TextSettings], settings[TableSettings])
    size = settings[PassageSettings].size
    counts: Counter[str] = Counter()

    def check(name: str, title: str, fault: object) -> None:
        counts[name] += bool(fault)
        if fault and counts[name] <= options.show:
            print(f"{name}: {title}: {str(fault)[:900]}")

    for shard in sorted(options.folder.glob("pages/[0-9]*.parquet")):
        articles = pq.read_table(options.folder / "articles" / shard.name, columns=["id", "markdown"]).to_pydict()
        markdown_of = dict(zip(articles["id"], articles["markdown"], strict=True))
        passages_of = defaultdict(list)
        for row in pq.read_table(
            options.folder / "passages" / shard.name, columns=["page_id", "section", "text", "content"]
        ).to_pylist():
            passages_of[row["page_id"]].append(SimpleNamespace(**row))
        for page in page_store.read_pages(shard):
            if page.id in markdown_of:
                body = bodies.body(page)
                counts["articles"] += 1
                counts["passages"] += len(passages_of[page.id])
                check("Markdown differs", page.title, outline.first_difference(page, body, markdown_of[page.id]))
                check("passages differ", page.title, not outline.covers(page, body, passages_of[page.id], size))
    print(", ".join(f"{name}: {count:,}" for name, count in counts.items()))


if __name__ == "__main__":
    main()
