"""Tell the report how to show rdf/."""

from collections.abc import Iterator
from itertools import islice

from wikimill.datasets.previews import Preview, lines_of
from wikimill.datasets.stored import StoredDataset


def preview(part: StoredDataset) -> Iterator[Preview]:
    """Yield a preview with the first triple of each kind."""
    rows = []
    for group in part.ending(".ttl"):
        triples = (line.decode().removesuffix(" .\n") for line in lines_of(group) if line.startswith(b"<"))
        rows += [triple.split(" ", 2) for triple in islice(triples, 1)]
    yield Preview("rdf/*/*.ttl", ("subject", "predicate", "object"), rows)
