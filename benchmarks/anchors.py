"""Compare the anchors of sections with the ids of their headings in rendered HTML.

usage: anchors.py RESULTS/WIKI RENDERED [--show N]

RENDERED is as for references.py. Passages from HTML copy the page's own ids, so this also works each anchor out from
its heading, as is done for wikitext.
"""

import argparse
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

import pyarrow.parquet as pq
from references import rendered
from selectolax.lexbor import LexborHTMLParser

import wikimill
from wikimill.model.anchors import anchors

HEADINGS = "h1[id], h2[id], h3[id], h4[id], h5[id], h6[id], .mw-headline"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("rendered", type=Path)
    parser.add_argument("--show", type=int, default=10, help="how many failures to print")
    options = parser.parse_args()
    ids = {}
    for title, html in rendered(options.rendered):
        found = [node.id or "" for node in LexborHTMLParser(html).css(HEADINGS)]
        if len(set(found)) < len(found) or any('\\"' in each for each in found):
            print(f"left out: {title}, whose HTML repeats its ids or is escaped twice")
        else:
            ids[title] = set(found)
    stored = defaultdict(set)
    for path in options.folder.glob("passages/[0-9]*.parquet"):
        for row in pq.read_table(path, columns=["page_id", "url"]).to_pylist():
            stored[row["page_id"]].add(unquote(row["url"].partition("#")[2]))
    total: Counter[str] = Counter()
    wrong: Counter[str] = Counter()
    for page in (page for page in wikimill.read_pages(options.folder) if page.title in ids):
        derived = anchors(replace(page, detail_at=[], detail_value=[]), page.sections()).values()
        for name, ours in (("in passages", stored[page.id]), ("from headings", derived)):
            for anchor in filter(None, ours):
                total[name] += 1
                wrong[name] += anchor not in ids[page.title]
                if anchor not in ids[page.title] and wrong[name] <= options.show:
                    print(f"{name}: {page.title}: {anchor!r}")
    for name, count in total.items():
        print(f"{name}: {count - wrong[name]:,} of {count:,}, {1 - wrong[name] / count:.2%}")


if __name__ == "__main__":
    main()
