"""Compare the CPU time of rdf/ and its inputs with that of parsing, and check that it is one graph with lists/.

usage: python benchmarks/rdf.py DUMP
"""

import argparse
import tempfile
from pathlib import Path

import pyarrow.parquet as pq
import pyoxigraph
from harness import run

from wikimill.model.site import Site
from wikimill.release.timings import read_timings

UNLABELLED = """
SELECT DISTINCT ?thing {
  { ?thing ?property ?value } UNION { ?subject ?property ?thing FILTER isIRI(?thing) }
  FILTER NOT EXISTS { ?thing <http://www.w3.org/2000/01/rdf-schema#label> ?label }
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dump", type=Path)
    with tempfile.TemporaryDirectory() as folder:
        run("wikimill", "run", parser.parse_args().dump, "--only", "rdf,lists", "--out", folder, "--cores", 1)
        (wiki,) = Path(folder).glob("[!.]*")
        timings = read_timings(wiki)
        names = ("pages", "facts", "infoboxes", "graph", "rdf")
        cpu = {name: sum(step.cpu_seconds for step in timings if step.dataset == name) for name in names}
        for name, seconds in cpu.items():
            print(f"{name:<10}{seconds:8.2f} s CPU{seconds / cpu['pages']:7.3f} of parsing")

        store, site = pyoxigraph.Store(), Site.load(wiki)
        for path in [*wiki.glob("rdf/*/*.ttl"), *wiki.glob("lists/*.ttl")]:
            store.bulk_load(path=path)
        titles = (pq.read_table(path, columns=["title"])["title"] for path in wiki.glob("source/[!_]*.parquet"))
        pages = {site.iri(title) for column in titles for title in column.to_pylist()}
        unlabelled = pages.intersection(row["thing"].value for row in store.query(UNLABELLED))
        print(f"{len(store):,} triples. Resources with a page and no label: {len(unlabelled)}", *sorted(unlabelled)[:9])


if __name__ == "__main__":
    main()
