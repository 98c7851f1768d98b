"""Time one page's tables and one text's links, through each interface: Python, HTTP and the command line.

usage: server.py DUMP --small TITLE --large TITLE     Both are pages of the dump that have tables.
"""

import argparse
import json
import re
import subprocess
import tempfile
from pathlib import Path

import httpx
from harness import compare, program, run

from wikimill import Linker, page_tables


def compare_interfaces(wiki: Path, title: str, text: str, client: httpx.Client) -> None:
    results, linker = wiki.parent, Linker.open(wiki)
    tables = {
        "page_tables": lambda: page_tables(title, wiki.name, results=results),
        "GET /table_all": lambda: client.get("/table_all", params={"name": title}).raise_for_status(),
        "wikimill tables": lambda: run("wikimill", "tables", title, "--results", results, cwd=results.parent),
    }
    compare(f"The tables of {title}", tables, repeats=5)
    (file := results.parent / "page.txt").write_text(text, encoding="utf-8")
    links = {
        "Linker.link": lambda: linker.link(text),
        "POST /annotate": lambda: client.post("/annotate", content=text.encode()).raise_for_status(),
        "wikimill link": lambda: run("wikimill", "link", file, "--wiki", wiki),
    }
    compare(f"The links in its {len(text):,} characters", links, repeats=5)


def main(dump: Path, titles: list[str], results: Path) -> None:
    run("wikimill", "run", dump, "--only", "text,linker", "--out", results)
    [wiki] = results.glob("[!.]*")
    articles = (json.loads(line) for path in wiki.glob("text/*.jsonl") for line in path.read_bytes().splitlines())
    texts = {article["title"]: article["text"] for article in articles if article["title"] in titles}
    if missing := set(titles) - set(texts):  # the server would ask the live wiki
        raise SystemExit(f"The dump lacks {missing}.")
    command = [program("wikimill"), "serve", "--port", "0", "--results", results]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            with httpx.Client(base_url=re.search(r"http\S+", server.stderr.readline())[0], trust_env=False) as client:
                for title in titles:
                    compare_interfaces(wiki, title, texts[title], client)
        finally:
            server.terminate()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dump", type=Path)
    parser.add_argument("--small", required=True)
    parser.add_argument("--large", required=True)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        main(options.dump, [options.small, options.large], Path(scratch, "results"))
