"""Rank pages by the share of their prose words that reach neither the text nor a counted hole or drop.

usage: lost_words.py DUMP... [--keep DIR] [--worst N]

Prose is found in the wikitext by rules that share nothing with the reader. It is every line outside footnotes, images,
formulas and data tables, and every sentence in the arguments of a template that is no infobox, note or citation.
"""

import argparse
import html
import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from quality import build, print_header, print_row

from wikimill.core.config import UserConfig
from wikimill.core.store import row_groups
from wikimill.datasets.text.selection import Selector
from wikimill.datasets.text.settings import TextSettings
from wikimill.model import page_store
from wikimill.model.page import Page
from wikimill.model.site import FILE, Site

SENTENCE_WORDS = 12  # An argument with fewer words is a name or an option.
RANKED_WORDS = 50  # A page with fewer words counts in the total, but is not ranked.
_COLUMNS = ("id", "title", "text", "block_", "table_", "hole_template", "infobox_name", "note_markup")
_NO_PROSE = re.compile(
    r"<!--.*?(?:-->|\Z)|<(?:ref|references)\b[^<>]*/>"
    r"|<(ref|references|math|gallery|timeline|imagemap|score|graph|hiero|mapframe|maplink)\b[^<>]*>.*?</\1\s*>",
    re.S | re.I,
)
_TAGS = ("#tag:ref", "#tag:timeline")
_BRACES = re.compile(r"\{\{|\}\}")
_INNER_TEMPLATE = re.compile(r"\{\{[^{}]*+\}\}")
_INNER_LINK = re.compile(r"\[\[([^\[\]|]*+)(?:\|((?:[^\[\]]++|\[(?!\[)[^\[\]]*+\])*+))?\]\]")
_INNER_TABLE = re.compile(
    r"^[ :]*+\{\|(?:.*+\n(?![ :]*+\{\|))*? *+\|\}|<table\b(?s:(?!<table\b).)*?</table>", re.M | re.I
)
_DATA_TABLE = re.compile(r"\A.*(?:wikitable|prettytable|standard|sortable|infobox|navbox|border=)|^ *!|<th\b", re.M)
_TABLE_EDGES = re.compile(r"\A[ :]*\{\|.*|\|\}\Z|\A<table[^>]*>?|</table>\Z", re.I)
_CITES = re.compile(r"\|\s*(?:title|titre|заглавие|url|isbn|ссылка)\s*=", re.I)
_MARKUP = re.compile(r"^ *(?:\{\||[|!]).*|</?[a-zA-Z][^<>]*>|(?:https?:)?//\S+|__\w+__", re.M)
_WORD = re.compile(r"[^\W\d_]{3,}")


@dataclass
class Loss:
    title: str
    words: int
    lost: Counter[str]
    worst_line: str

    @property
    def share(self) -> float:
        return self.lost.total() / max(self.words, 1)


def _name(template: str) -> str:
    return " ".join(template.replace("_", " ").lower().split())


def _calls(wikitext: str) -> Iterator[tuple[int, int]]:
    """Find the outermost pairs of braces."""
    opened: list[int] = []
    spans: list[tuple[int, int]] = []
    for braces in _BRACES.finditer(wikitext):
        if braces[0] == "{{":
            opened.append(braces.start())
        elif opened:
            start = opened.pop()
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, braces.end()))
    yield from spans


def _with_labels(wikitext: str, site: Site) -> str:
    def label(link: re.Match[str]) -> str:
        prefix, colon, _ = link[1].partition(":")
        is_apart = colon and ((site.namespace_of(prefix) or 0) >= FILE or prefix.lower() in site.language_prefixes)
        return "" if is_apart else link[2] or link[1]

    return _INNER_LINK.sub(label, _INNER_LINK.sub(label, wikitext))


def _sentences(call: str) -> str:
    arguments = (each.partition("=")[2] or each for each in _INNER_TEMPLATE.sub(" ", call[2:-2]).split("|")[1:])
    return " ".join(each for each in arguments if len(_WORD.findall(_MARKUP.sub(" ", each))) >= SENTENCE_WORDS)


def _unless_data(table: re.Match[str]) -> str:
    return "" if _DATA_TABLE.search(table[0]) else _TABLE_EDGES.sub("", table[0])


def prose(wikitext: str, page: Page, site: Site) -> tuple[str, str]:
    """Return the prose that should reach the text, and the prose that a hole stands for."""
    wikitext = _with_labels(_NO_PROSE.sub("", wikitext), site)
    holes, apart = set(map(_name, page.hole_template)), set(map(_name, page.infobox_name))
    apart.update(_name(note[2:].partition("|")[0]) for note in page.note_markup if note.startswith("{{"))
    parts, in_holes, position = [], [], 0
    for start, end in _calls(wikitext):
        call = wikitext[start:end]
        name = _name(call[2:-2].partition("|")[0])
        parts.append(wikitext[position:start] + " ")
        if name not in apart and not name.startswith(_TAGS) and not _CITES.search(call):
            (in_holes if name in holes else parts).append(_sentences(call) + " ")
        position = end
    text, tables = "".join(parts) + wikitext[position:], 1
    while tables:
        text, tables = _INNER_TABLE.subn(_unless_data, text)
    return html.unescape(_MARKUP.sub(" ", text).replace("''", "")), " ".join(in_holes)


def losses(wiki: Path) -> Iterator[Loss]:
    site = Site.load(wiki)
    settings = UserConfig().settings("", site.language)[TextSettings]
    # Appendices are counted when they are dropped.
    selector = Selector(settings.model_copy(update={"skip_sections": [], "empty_sections": True}))
    columns = page_store.page_columns(*_COLUMNS)
    for shard in sorted(wiki.glob("pages/*.parquet")):
        sources = row_groups(wiki / "source" / f"articles-{shard.name}", ["id", "text"])
        wikitexts = {row["id"]: row["text"] for table in sources for row in table.to_pylist()}
        for page in page_store.read_pages(shard, columns):
            wanted, in_holes = prose(wikitexts[page.id], page, site)
            words = Counter(_WORD.findall(wanted))
            text = selector.select(page).text
            lost = words - Counter(_WORD.findall(text))
            # Markup inside a word parts it in one text and not in the other.
            lost = Counter(
                {word: n for word, count in lost.items() if (n := min(count, words[word] - text.count(word))) > 0}
            )
            lines = wanted.split("\n") if lost else [""]
            worst = max(lines, key=lambda line: sum(word not in text for word in line.split() if word in lost))
            yield Loss(page.title, words.total() + len(_WORD.findall(in_holes)), lost, " ".join(worst.split()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dumps", nargs="+", type=Path)
    parser.add_argument("--keep", type=Path, help="build here, and reuse what is up to date")
    parser.add_argument("--worst", type=int, default=0, help="list this many pages of each dump")
    options = parser.parse_args()
    print_header("dump", "pages", "prose words", "lost", "pages that lose over a tenth")
    with tempfile.TemporaryDirectory() as scratch:
        for dump in options.dumps:
            found = list(losses(build(dump, "pages", (options.keep or Path(scratch)) / dump.name)))
            words, lost = sum(loss.words for loss in found), sum(loss.lost.total() for loss in found)
            ranked = sorted((loss for loss in found if loss.words >= RANKED_WORDS), key=lambda loss: -loss.share)
            heavy = sum(loss.share > 0.1 for loss in ranked)
            print_row(dump.name, f"{len(found):,}", f"{words:,}", f"{lost / words:.3%}", heavy)
            for loss in ranked[: options.worst]:
                print(f"  {loss.share:4.0%} of {loss.words:5}  {loss.title}: {loss.worst_line[:150]}")


if __name__ == "__main__":
    main()
