"""Compare text/ and tables/ with a reference of what MediaWiki shows."""

import gzip
import json
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyarrow.parquet as pq

from shares import Shares

FIDELITY_COLUMNS = (
    "paragraphs",
    "items",
    "shown lines",
    "link recall",
    "link precision",
    "pages free of markup",
    "tables",
    "cells",
)
_LEFTOVER = re.compile(
    r"\{\{\w|\[\[\w|\w\]\]|'''|<!--|&nbsp;|thumb\||__[A-Z]+__|</?(?:br|div|ref|small|span)\b|^\s*(?:\{\||\|[-}])", re.M
)
# A reference does not mark what is raised, lowered or drawn, so such marks and zero-width characters are ignored.
_BRACKETED = re.compile(r"[_^]\(([^()]*)\)")
_UNSEEN = re.compile("[_^✓✔✗✘\xad\u200b-\u200f\u2060\ufeff]")
_LEVELLED = {
    code: unicodedata.normalize("NFKC", chr(code)).replace("−", "-")
    for code in range(0x3000)
    if chr(code) == "−" or unicodedata.decomposition(chr(code)).split(" ")[0] in ("<super>", "<sub>")
}
# Two faults of the references are set aside. Their MediaWiki lacks GeoData, and so prints calls of #coordinates.
# And their `body` leaves out the dates of Wikivoyage's listings, which their own items have.
_UNKNOWN_FUNCTION = re.compile(r"\{\{#coordinates:.*?\}\}")
_LISTING_DATE = re.compile(r"\(updated \S+ [0-9]{4}\)")
Grid = list[list[str]]


def comparable(text: str) -> str:
    return " ".join(_UNSEEN.sub("", _BRACKETED.sub(r"\1", text)).translate(_LEVELLED).split())


def _lines(text: str) -> Iterator[tuple[str, int, int]]:
    start = 0
    for line in text.split("\n"):
        yield comparable(line), start, start + len(line)
        start += len(line) + 1


def _place_of(paragraph: str, lines: list[tuple[str, int, int]]) -> range | None:
    """Return the offsets of the lines that make up a paragraph. One with line breaks in it takes several lines."""
    for first, (line, start, _) in enumerate(lines):
        rest = paragraph
        for words, _, end in lines[first:] if line and paragraph.startswith(line) else ():
            if not rest.startswith(words):
                break
            if not (rest := rest[len(words) :].lstrip()):
                return range(start, end + 1)
    return None


def _score_text(page: dict[str, Any], article: dict[str, Any], shares: Shares) -> None:
    own_title, lines = page["title"].replace(" ", "_"), list(_lines(article["text"]))
    links = [
        (link["from"], (comparable(link["label"]), target))
        for link in article["annotations"]
        if (target := link.get("via", link["id"])) != own_title
    ]
    body = comparable(_UNKNOWN_FUNCTION.sub("", page.get("body", "")))
    for line, _, _ in lines if body else ():
        shares.add("shown lines", bool(line) and comparable(_LISTING_DATE.sub("", line)) in body, bool(line))
    on_page = Counter(link for _, link in links)
    for paragraph in page["paragraphs"]:
        shown = Counter((comparable(label), target) for label, target in paragraph["links"] if target != own_title)
        shares.add("link recall", (shown & on_page).total(), shown.total())
        place = _place_of(comparable(paragraph["text"]), lines)
        shares.add("paragraphs", place is not None)
        found = Counter(link for start, link in links if place and start in place)
        shares.add("link precision", (found & shown).total(), found.total())


def _comparable_grid(rows: Grid) -> Grid:
    return [list(map(comparable, row)) for row in rows]


def _equal_cells(one: Grid, other: Grid) -> int:
    return sum(a == b for rows in zip(one, other, strict=False) for a, b in zip(*rows, strict=False))


def score_fidelity(reference: Path, wiki: Path) -> list[float | None]:
    """Return the figures of FIDELITY_COLUMNS for a wiki's results."""
    lines = (line for shard in wiki.glob("text/*.jsonl") for line in shard.read_bytes().splitlines())
    articles = {article["id"]: article for article in map(json.loads, lines)}
    grids = defaultdict(list)
    for shard in wiki.glob("tables/*.parquet"):
        for table in pq.read_table(shard, columns=["page_id", "rows"]).to_pylist():
            grids[table["page_id"]].append(_comparable_grid(table["rows"]))
    tables = (pq.read_table(shard, columns=["id", "text"]) for shard in wiki.glob("pages/[0-9]*.parquet"))
    whole_texts = {page["id"]: page["text"] for table in tables for page in table.to_pylist()}
    shares = Shares()
    for article in articles.values():
        shares.add("pages free of markup", not _LEFTOVER.search(article["text"]))
    with gzip.open(reference) as pages:
        for page in map(json.loads, pages):
            _score_text(page, articles.get(page["id"], {"text": "", "annotations": []}), shares)
            whole = list(_lines(whole_texts.get(page["id"], "")))
            plain = {line for line, _, _ in whole}
            for item in map(comparable, page.get("items", ())):
                shares.add("items", item in plain or _place_of(item, whole) is not None)
            ours = grids[page["id"]]
            for shown in map(_comparable_grid, page["tables"]):
                shares.add("tables", shown in ours)
                best = max((_equal_cells(shown, grid) for grid in ours), default=0)
                shares.add("cells", best, len(shown) * len(shown[0]))
    return shares.of(FIDELITY_COLUMNS)
