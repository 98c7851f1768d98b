"""Time title search over HTTP, on millions of titles made of the words of a real dump's link targets.

usage: search.py DUMP [--titles 5000000]
"""

import argparse
import os
import random
import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import httpx
import numpy as np
import psutil
import pyarrow as pa
import pyarrow.parquet as pq
from harness import program, run

QUERIES = 300
ROW_GROUP = 100_000
WORDS_IN_A_TITLE = {1: 0.1, 2: 0.4, 3: 0.25, 4: 0.15, 5: 0.06, 7: 0.04}


def generated_titles(words: list[str], count: int, chance: random.Random) -> list[str]:
    """Make titles whose words are as frequent as in real ones, so that common beginnings are as crowded."""
    titles: dict[str, None] = {}
    while len(titles) < count:
        lengths = chance.choices(list(WORDS_IN_A_TITLE), list(WORDS_IN_A_TITLE.values()), k=count - len(titles))
        titles.update(dict.fromkeys(" ".join(chance.choices(words, k=length)) for length in lengths))
    return list(titles)


def add_titles(wiki: Path, count: int, chance: random.Random) -> list[str]:
    """Write the titles as one more shard of pages/, with the two columns that the index reads, and return some."""
    targets = pq.read_table(sorted(wiki.glob("pages/[0-9]*.parquet")), columns=["link_resolved"])["link_resolved"]
    distinct = targets.combine_chunks().flatten().unique().to_pylist()
    titles = generated_titles([word for title in distinct for word in title.split("_") if word], count, chance)
    pq.write_table(pa.table({"id": np.arange(count), "title": titles}), wiki / "pages/99999.parquet", ROW_GROUP)
    return chance.sample(titles, QUERIES)


def kinds_of_query(chance: random.Random) -> Iterator[tuple[str, Callable[[str], str], bool]]:
    """Yield each kind of query: its name, a function that makes one from a title, and whether it can find the title."""

    def with_typo(title: str) -> str:
        at = chance.randrange(len(title))
        return title[:at] + chance.choice("aeiostx") + title[at + 1 :]

    yield "one letter", lambda title: title[0], False
    yield "a beginning", lambda title: title[: chance.randint(1, len(title))], False
    yield "a whole title in lower case", str.lower, True
    yield "one typo", with_typo, True
    yield "two typos", lambda title: with_typo(with_typo(title)), True
    yield "nonsense", lambda title: "".join(chance.sample(title, len(title))), False


def time_queries(client: httpx.Client, server: psutil.Process, titles: list[str], chance: random.Random) -> None:
    print(f"{'ms':<30}{'median':>8}{'99%':>8}{'most':>8}{'CPU':>8}{'found':>8}")
    for name, typed, is_telling in kinds_of_query(chance):
        times, found, cpu_before = [], 0, sum(server.cpu_times()[:2])
        for title in titles:
            query, start = typed(title), time.perf_counter()
            matches = client.get("/search", params={"q": query}).raise_for_status().json()["matches"]
            times.append(1000 * (time.perf_counter() - start))
            found += any(match["title"] == title for match in matches)
        cpu = 1000 * (sum(server.cpu_times()[:2]) - cpu_before) / len(titles)
        figures = "".join(f"{each:8.1f}" for each in (*np.percentile(times, [50, 99, 100]), cpu))
        print(f"{name:<30}{figures}{f'{found / len(titles):8.0%}' if is_telling else ''}", flush=True)


def main(dump: Path, count: int, scratch: Path) -> None:
    results, cache, chance = scratch / "results", scratch / "cache", random.Random(1)
    run("wikimill", "run", dump, "--only", "pages", "--out", results)
    [wiki] = results.glob("[!.]*")
    titles = add_titles(wiki, count, chance)
    command = [program("wikimill"), "serve", "--port", "0", "--results", results]
    environment = {**os.environ, "XDG_CACHE_HOME": str(cache)}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as server:
        try:
            address = re.search(r"http\S+", server.stderr.readline())[0]
            with httpx.Client(base_url=address, trust_env=False, timeout=60) as client:
                start = time.perf_counter()
                while "being indexed" in client.get("/search?q=a").text:
                    pass
                size = sum(path.stat().st_size for path in cache.rglob("*"))
                print(f"{count:,} titles indexed in {time.perf_counter() - start:.0f} s, as {size / 1e6:.0f} MB")
                time_queries(client, psutil.Process(server.pid), titles, chance)
        finally:
            server.terminate()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dump", type=Path)
    parser.add_argument("--titles", type=int, default=5_000_000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        main(options.dump, options.titles, Path(scratch))
