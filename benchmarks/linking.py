"""Build a linker from nine tenths of a dump, then link the other tenth as web pages: accuracy, speed and memory.

usage: python benchmarks/linking.py DUMP.xml[.bz2] [--copies 5]
The dump is read into memory, so take one of some hundred MB at most.
"""

import argparse
import bz2
import gzip
import html
import json
import re
import subprocess
import tempfile
import time
import zlib
from pathlib import Path

import psutil
from harness import compare, program, run

from wikimill import Linker


def split(dump: Path, folder: Path) -> None:
    """Split the dump into known.xml and unseen.xml. Both get the redirects, so that links resolve alike."""
    xml = bz2.decompress(dump.read_bytes()) if dump.suffix == ".bz2" else dump.read_bytes()
    parts: dict[str, list[bytes]] = {name: [xml[: xml.index(b"<page>")]] for name in ("known", "unseen")}
    for page in re.findall(rb"(?s)<page>.*?</page>", xml):
        is_unseen = zlib.crc32(page[: page.index(b"</title>")].partition(b"<title>")[2]) % 10 == 0
        is_article = b"<ns>0</ns>" in page and b"<redirect" not in page
        for name in [("unseen" if is_unseen else "known")] if is_article else parts:
            parts[name].append(page)
    for name, pages in parts.items():
        (folder / f"{name}.xml").write_bytes(b"\n".join([*pages, b"</mediawiki>\n"]))


def record(article: dict, as_html: bool) -> bytes:
    kind, content_type, body = "conversion", "text/plain", article["text"]
    if as_html:
        paragraphs = "".join(f"<p>{html.escape(line)}</p>\n" for line in body.split("\n"))
        kind, content_type = "response", "application/http; msgtype=response"
        body = (
            f"HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=utf-8\r\n\r\n<html><body>{paragraphs}</body></html>"
        )
    head = f"WARC/1.0\r\nWARC-Type: {kind}\r\nWARC-TREC-ID: {article['id']}\r\nContent-Type: {content_type}\r\n"
    return gzip.compress(f"{head}Content-Length: {len(body.encode())}\r\n\r\n{body}\r\n\r\n".encode(), 1)


def peak_memory(*words: object) -> int:
    """Run a command, and return its peak memory in MB, without shared mapped files."""
    process = psutil.Popen(
        [program("wikimill"), *map(str, words)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    peak = 0
    while process.poll() is None:
        memory = process.memory_info()
        peak = max(peak, memory.rss - getattr(memory, "shared", 0))
        time.sleep(0.02)
    return peak >> 20


def main(dump: Path, copies: int, folder: Path) -> None:
    split(dump, folder)
    run("wikimill", "run", folder / "known.xml", "--only", "linker", "--out", folder / "known")
    run("wikimill", "run", folder / "unseen.xml", "--only", "text", "--out", folder / "unseen")
    (wiki,) = (folder / "known").glob("[!.]*")
    lines = [line for path in folder.glob("unseen/*/text/*.jsonl") for line in path.read_bytes().splitlines()]
    articles = [json.loads(line) for line in lines]
    gold = [
        f"{a['id']}\t{' '.join(link['label'].split())}\t{link['id']}\n" for a in articles for link in a["annotations"]
    ]
    (folder / "gold.tsv").write_text("".join(gold), encoding="utf-8")
    link = ["link", "--wiki", wiki, "--ids", "title", "--cores", 1]

    for name, as_html in (("pages.warc.gz", True), ("pages.wet.gz", False)):
        (small := folder / name).write_bytes(b"".join(record(article, as_html) for article in articles))
        (large := folder / f"large-{name}").write_bytes(small.read_bytes() * copies)
        characters = copies * sum(len(article["text"]) for article in articles)
        methods = {m: lambda m=m, file=large: run("wikimill", *link, file, "--method", m) for m in ("prior", "full")}
        prior, full = compare(f"{name}, {characters:,} characters, one core", methods).values()
        print(
            f"  full takes {full.cpu / prior.cpu:.2f} times the CPU: {characters / full.cpu:,.0f} characters a second"
        )
    print(f"\nmemory: {peak_memory(*link, small)} MB, and {peak_memory(*link, large)} MB on {copies} times the archive")

    for method in ("prior", "full"):
        links = run("wikimill", *link, folder / "pages.warc.gz", "--method", method, "--mode", "editor")
        (folder / "links.tsv").write_text(links, encoding="utf-8")
        print(f"{method}:", *run("wikimill", "score", folder / "gold.tsv", folder / "links.tsv").split())

    started = time.perf_counter()
    linker = Linker.open(wiki)
    opened = time.perf_counter()
    sentences = [sentence for article in articles for sentence in article["text"].split(". ")][:1000]
    for sentence in sentences:
        linker.link(sentence)
    each = (time.perf_counter() - opened) / len(sentences)
    print(f"Python: opening takes {opened - started:.2f} s, and a sentence {each * 1000:.1f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dump", type=Path)
    parser.add_argument("--copies", type=int, default=5, help="of the unseen pages, in the archive that is timed")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        main(arguments.dump, arguments.copies, Path(scratch))
