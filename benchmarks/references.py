"""Compare references/ with the footnotes that MediaWiki's Cite extension renders.

usage: references.py score RESULTS/WIKI RENDERED [--show N]
       references.py stand-ins DUMP.xml.bz2 [--silent TEMPLATE...] > WITH-TEMPLATES.xml

RENDERED is an Enterprise HTML dump, or JSON lines with `title` and `html`. A sign is at its place if we have one after
the same letters and digits. It has its URL if a source at that place has one of the note's web addresses.

MediaWiki cannot render an English dump that lacks its templates. `stand-ins` adds a plain one for each that is called:
footnote templates make footnotes, citations link their `url`, and the rest show their arguments.
"""

import argparse
import bz2
import gzip
import json
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from unicodedata import normalize
from urllib.parse import unquote
from xml.etree import ElementTree

import mwparserfromhell
import pyarrow.parquet as pq
from selectolax.lexbor import LexborHTMLParser

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from wikis import page_xml

COMPARED_LETTERS = 12
FIRST_ID = 1_000_000_000
SIGN, END = "\ue010", "\ue011"
# A sign that is alone in a cell goes with the text before it.
ALONE = re.compile(rf"(?:{END}\s*+)++({SIGN}[\s{SIGN}]*+)(?={END})")
BLOCKS = "p, li, dd, dt, td, th, div, caption, figcaption, blockquote, h2, h3, h4, h5, h6"
UNSEEN = 'style, .references, .navbox, .noprint, .mwe-math-element, [style*="display:none"], [style*="display: none"]'
UNNAMED, NAMED = "{{{@|}}}", "{{#if:{{{@|}}}|<div>{{{@}}}</div>}}"
STAND_INS = {
    r"(sfn|efn|refn|harvnp)[\w-]*": "{{#tag:ref|{{{1|}}} {{{2|}}}|name={{{name|}}}}}",
    r"r": "{{#tag:ref||name={{{1}}}}}",
    r"(reflist|notelist).*": "{{#tag:references|{{{refs|}}}}}",
    r"cite .*|citation": "{{#if:{{{chapter-url|{{{url|}}}}}}|[{{{chapter-url|{{{url}}}}}} link]}} {{{title|}}}",
}


def with_stand_ins(xml: str, silent: list[str]) -> str:
    parameters = defaultdict(set)
    for text in ElementTree.fromstring(xml).iterfind(".//{*}text"):
        for call in mwparserfromhell.parse(text.text).ifilter_templates():
            if name := re.fullmatch(r"\s*(\w)([^\n:<{]*?)\s*", str(call.name)):
                parameters[name[1].upper() + name[2]].update(each.name.strip() for each in call.params)
    pages = []
    for name, used in sorted(parameters.items()):
        shown = ((UNNAMED if each.isdecimal() else NAMED).replace("@", each) for each in sorted(used))
        known = (text for pattern, text in STAND_INS.items() if re.fullmatch(pattern, name, re.I))
        pages.append((f"Template:{name}", "" if name in silent else next(known, " ".join(shown))))
    added = "".join(page_xml(number, *page) for number, page in enumerate(pages, FIRST_ID))
    return xml.replace("</mediawiki>", added + "</mediawiki>")


def ending(text: str) -> str:
    return "".join(filter(str.isalnum, normalize("NFKC", text[-200:])))[-COMPARED_LETTERS:]


def address(url: str) -> str:
    return unquote(url).partition("//")[2].rstrip("/").lower()


def signs(html: str) -> Iterator[tuple[str, set[str]]]:
    """Yield for each sign in the page's body, the text before it in its block, and the addresses in its note."""
    tree = LexborHTMLParser(html)
    links = {
        note.id: {address(link.attributes["href"] or "") for link in note.css("a.external")}
        for note in tree.css("ol.references > li")
    }
    for node in reversed(tree.css(UNSEEN)):
        node.remove()
    notes = []
    for sign in tree.css("sup.reference"):
        link = sign.css_first('a[href*="#cite_note"]')
        notes += [(link.attributes["href"] or "").partition("#")[2]] if link else []
        sign.replace_with(SIGN if link else "")
    for block in tree.css(BLOCKS):
        block.insert_before(END)
        block.insert_after(END)
    before = ""
    for text, note in zip(ALONE.sub(r"\1", tree.text()).split(SIGN), notes, strict=False):
        before = (before + text).rpartition(END)[2]
        yield before, links.get(note) or links.get(unquote(note), set())


def rendered(path: Path) -> Iterator[tuple[str, str]]:
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as lines:
        for page in map(json.loads, lines):
            yield (page["name"], page["article_body"]["html"]) if "name" in page else (page["title"], page["html"])


def score(folder: Path, reference: Path, show: int) -> None:
    lines = (line for path in folder.glob("text/*.jsonl") for line in path.read_bytes().splitlines())
    articles = {article["title"]: article for article in map(json.loads, lines)}
    sources = defaultdict(list)
    for path in folder.glob("references/[0-9]*.parquet"):
        for row in pq.read_table(path).to_pylist():
            sources[row["page_id"]].append(row)
    counts: Counter[str] = Counter()

    def check(name: str, is_right: bool, *about: object) -> None:
        counts[name] += 1
        counts[f"wrong {name}"] += not is_right
        if not is_right and counts[f"wrong {name}"] <= show:
            print(f"{name}:", *map(repr, about))

    for title, html in rendered(reference):
        if not (article := articles.get(title)):
            continue
        places, urls = defaultdict(set), defaultdict(set)
        for row in sources[article["id"]]:
            for index, place in enumerate(row["places"]):
                places[ending(place["after"])].add((row["n"], index))
                urls[ending(place["after"])].add(address(row["url"]))
                if place["offset"] is not None:
                    check("offsets", article["text"][: place["offset"]].endswith(place["after"]), title, place)
        met: Counter[str] = Counter()
        for before, addresses in signs(html):
            met[key := ending(before)] += 1
            check("places", met[key] <= len(places[key]), title, before[-60:])
            if addresses:
                check("URLs", bool(addresses & urls[key]), title, before[-30:], sorted(addresses)[:2], urls[key])
    for name in ("places", "URLs", "offsets"):
        right = counts[name] - counts[f"wrong {name}"]
        print(f"{name}: {right:,} of {counts[name]:,}, {right / max(counts[name], 1):.2%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("action", choices=["score", "stand-ins"])
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--show", type=int, default=10, help="how many failures of each kind to print")
    parser.add_argument("--silent", nargs="+", default=[], help="templates whose stand-ins show nothing")
    options = parser.parse_args()
    if options.action == "score":
        score(*options.paths, options.show)
    else:
        print(with_stand_ins(bz2.decompress(options.paths[0].read_bytes()).decode(), options.silent))


if __name__ == "__main__":
    main()
