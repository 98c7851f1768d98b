"""CPU seconds for 1,000 pages, from parsing the articles of a small dump again and again with its own templates.

usage: calls.py DUMP.xml... [--copies N]

Results are not reused, so each copy expands its calls anew. The copies share what they learn about skipping, as the
pages of a shard do. The first copy is not timed, since it compiles the definitions.
"""

import argparse
import tempfile
from pathlib import Path

from harness import measure, run

from wikimill.core.config import UserConfig
from wikimill.datasets.pages.records import ShardArticles
from wikimill.model.site import Site
from wikimill.readers.parser import Parser
from wikimill.readers.titles import Titles
from wikimill.readers.wikitext.templates.evidence import Evidence


def time_copies(wiki: Path, copies: int) -> str:
    site, evidence = Site.load(wiki), Evidence()
    settings = UserConfig([{"templates": {"cache": False}}]).settings(site.name, site.language)
    parser = Parser.configured(site, settings, Titles(wiki))
    shards = [path.stem.partition("-")[2] for path in sorted(wiki.glob("source/articles-*.parquet"))]
    records = [record for shard in shards for group in ShardArticles.of_shard(wiki, shard) for record in group]
    parser.parse_all(records, evidence=evidence)
    seconds = measure(lambda: [parser.parse_all(records, evidence=evidence) for _ in range(copies)]).cpu
    size = sum(len(record.text.encode()) for record in records) / len(records) / 1000
    return f"{size:.0f} kB a page, {seconds / copies / len(records) * 1000:.1f} CPU seconds for 1,000 pages"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dumps", nargs="+", type=Path)
    parser.add_argument("--copies", type=int, default=100)
    options = parser.parse_args()
    for dump in options.dumps:
        with tempfile.TemporaryDirectory() as out:
            run("wikimill", "run", dump, "--only", "titles", "--out", out)
            (wiki,) = Path(out).glob("*/titles")
            print(f"{dump.name}: {time_copies(wiki.parent, options.copies)}")


if __name__ == "__main__":
    main()
