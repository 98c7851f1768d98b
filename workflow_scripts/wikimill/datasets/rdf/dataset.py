"""rdf/ holds what the other datasets know of each page as Turtle, in DBpedia's terms."""

from wikimill.datasets.declaration import Dataset
from wikimill.datasets.graph.dataset import shards_with_langlinks

RDF = Dataset(
    "rdf",
    "A knowledge graph in DBpedia's terms: labels, types, abstracts, categories, coordinates and infobox facts.",
    headline="triples",
    format="Turtle, with a folder for each kind of statement. Any of the files load together, and with those of "
    "`lists/`, whose IRIs are the same.",
    wildcards={"linked_shard": shards_with_langlinks},
    preview="wikimill.datasets.rdf.description:preview",
)
