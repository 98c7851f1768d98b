"""Compare references/ with the COinS in the footnotes of Wikipedia's own HTML for the same revision.

usage: coins.py RESULTS/WIKI PAGE.html [RESULTS/WIKI PAGE.html ...]

Each dump holds the one article. A citation is right if one row has all of its authors, title, date and URL. Spacing,
punctuation, the order of names and their parts, and a date's format do not count, since templates rewrite those.
COinS names the source's own address, so it is compared with `original_url`.
"""

import re
import sys
from collections import Counter
from pathlib import Path
from urllib.parse import parse_qs, unquote

import pyarrow.parquet as pq
from babel.dates import get_month_names
from selectolax.lexbor import LexborHTMLParser

from wikimill.datasets.retrieval import shard_files
from wikimill.model.site import Site

FIELDS = ("authors", "title", "date", "url")
OF_IDENTIFIER = re.compile(
    r"#id-name=|//(?:dx\.)?doi\.org/|//pubmed\.|//www\.jstor\.org/|//arxiv\.org/|//hdl\.handle\.|/pmc/"
)


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"\[\[[^\]|]*\||<[^>]*>", "", text).lower())


def date_parts(text: str, language: str) -> list[int]:
    contexts = [(width, context) for width in ("wide", "abbreviated") for context in ("format", "stand-alone")]
    names = (get_month_names(*each, locale=locale) for each in contexts for locale in ("en", language))
    months = {name.lower().rstrip("."): number for table in names for number, name in table.items()}
    tokens = re.findall(r"\d+|[^\W\d]+", text.lower())
    return sorted(
        int(token) if token.isdecimal() else months[token] for token in tokens if token.isdecimal() or token in months
    )


def comparable(authors: list[str], title: str, date: str, url: str, language: str) -> tuple[object, ...]:
    people = {tuple(sorted(words(name))) for name in authors if name.strip()}
    address = "" if OF_IDENTIFIER.search(url) else unquote(url).partition("//")[2]
    return people, "".join(words(title)), date_parts(date, language), address


def of_coins(query: str, language: str) -> tuple[object, ...]:
    values = {key.removeprefix("rft."): found for key, found in parse_qs(query).items()}

    def first(*keys: str) -> str:
        return next((values[key][0] for key in keys if key in values), "")

    authors = [f"{first('aufirst')} {first('aulast')}", *values.get("au", []), *values.get("creator", [])]
    addresses = [each for key in ("rft_id", "identifier") for each in values.get(key, []) if "//" in each]
    url = next((each for each in reversed(addresses) if not OF_IDENTIFIER.search(each)), "")
    return comparable(authors, first("atitle", "btitle", "title", "jtitle"), first("date"), url, language)


def main() -> None:
    total: Counter[str] = Counter()
    for folder, html in zip(map(Path, sys.argv[1::2]), map(Path, sys.argv[2::2]), strict=True):
        language, counts = Site.load(folder).language, Counter[str]()
        rows = [row for shard in shard_files(folder / "references") for row in pq.read_table(shard).to_pylist()]
        ours = [
            comparable(row["authors"], row["title"], row["date"], row.get("original_url", row["url"]), language)
            for row in rows
        ]
        for span in LexborHTMLParser(html.read_bytes()).css("ol.references span.Z3988"):
            wanted = of_coins(span.attributes["title"] or "", language)
            best = max(ours, key=lambda row: sum(2 * bool(a) + 1 for a, b in zip(row, wanted, strict=True) if a == b))
            wrong = {name: pair for name, *pair in zip(FIELDS, wanted, best, strict=True) if pair[0] != pair[1]}
            counts.update(["citations", *(f"wrong {name}" for name in wrong)] + ["right"] * (not wrong))
            if wrong:
                print(f"  {wrong!r:.300}")
        print(folder.name, dict(counts))
        total += counts
    print(f"all four fields: {total['right']} of {total['citations']}, {total['right'] / total['citations']:.1%}")


if __name__ == "__main__":
    main()
