"""pages/, facts/, infoboxes/ and graph/ -> rdf/"""

from wikimill.datasets.rdf.dataset import RDF

dataset(RDF)


rule write_rdf:
    """Write one shard's statements as Turtle, with a file for each kind."""
    input:
        pages="<results>/{wiki}/pages/{shard}.parquet",
        facts="<results>/{wiki}/facts/{shard}.parquet",
        fields="<results>/{wiki}/infoboxes/{shard}.parquet",
        redirects="<results>/{wiki}/graph/redirects-{shard}.parquet",
        categories="<results>/{wiki}/graph/categories-{shard}.parquet",
    output:
        labels="<results>/{wiki}/rdf/labels/{shard}.ttl",
        types="<results>/{wiki}/rdf/types/{shard}.ttl",
        abstracts="<results>/{wiki}/rdf/abstracts/{shard}.ttl",
        categories="<results>/{wiki}/rdf/categories/{shard}.ttl",
        category_tree="<results>/{wiki}/rdf/category_tree/{shard}.ttl",
        redirects="<results>/{wiki}/rdf/redirects/{shard}.ttl",
        wikidata="<results>/{wiki}/rdf/wikidata/{shard}.ttl",
        coordinates="<results>/{wiki}/rdf/coordinates/{shard}.ttl",
        infoboxes="<results>/{wiki}/rdf/infoboxes/{shard}.ttl",
    resources:
        mem_mb=500,
        runtime=10,
    run:
        call("wikimill.datasets.rdf.stage:write_rdf")


rule write_language_rdf:
    """Say which resources of other languages are the same as one shard's."""
    input:
        languages="<results>/{wiki}/graph/languages-{linked_shard}.parquet",
    output:
        languages="<results>/{wiki}/rdf/languages/{linked_shard}.ttl",
    resources:
        mem_mb=400,
        runtime=10,
    run:
        call("wikimill.datasets.rdf.stage:write_language_rdf")
