"""_tallies/, facts/ -> counts/"""

from wikimill.datasets.counts.dataset import COUNTS

dataset(COUNTS)


rule sum_pairs:
    """Add up how often one part's forms link to each entity."""
    priority: 50
    input:
        whole("_tallies"),
    output:
        "<results>/{wiki}/counts/_parts/{part}-pairCounts",
        "<results>/{wiki}/counts/_parts/{part}-pairs.parquet",
        "<results>/{wiki}/counts/_parts/{part}-annotated.arrow",
        "<results>/{wiki}/counts/_parts/{part}-linked.arrow",
    params:
        settings("counts"),
    resources:
        mem_mb=800,
        runtime=10,
    run:
        call("wikimill.datasets.counts.links:sum_pairs")


rule sum_links:
    """Add up one part's URI and form counts, and write its links and triples."""
    priority: 40
    input:
        each("<results>/{wiki}/counts/_parts/{any_part}-annotated.arrow"),
        each("<results>/{wiki}/counts/_parts/{any_part}-linked.arrow"),
        whole("facts"),
    output:
        "<results>/{wiki}/counts/_parts/{part}-uriCounts",
        "<results>/{wiki}/counts/_parts/{part}-sfAndTotalCounts",
        "<results>/{wiki}/counts/_parts/{part}-uris.parquet",
        "<results>/{wiki}/counts/_parts/{part}-forms.parquet",
        "<results>/{wiki}/counts/_parts/{part}-graph.parquet",
        "<results>/{wiki}/counts/_parts/{part}-redirects.nt",
        "<results>/{wiki}/counts/_parts/{part}-disambiguations.nt",
        "<results>/{wiki}/counts/_parts/{part}-instance_types.nt",
    resources:
        mem_mb=800,
        runtime=10,
    run:
        call("wikimill.datasets.counts.links:sum_links")


rule sum_words:
    """Add up one part of the vocabulary."""
    priority: 50
    input:
        whole("_tallies"),
    output:
        "<results>/{wiki}/counts/_parts/{part}-vocabulary.parquet",
        "<results>/{wiki}/counts/_parts/{part}-numbers.arrow",
    resources:
        mem_mb=600,
        runtime=10,
    run:
        call("wikimill.datasets.counts.vocabulary:sum_words")


rule join_words:
    """Tell each shard the numbers of its words."""
    priority: 50
    input:
        each("<results>/{wiki}/counts/_parts/{part}-numbers.arrow"),
    output:
        "<results>/{wiki}/counts/_parts/numbers.npy",
    resources:
        mem_mb=400,
        runtime=5,
    run:
        call("wikimill.datasets.counts.vocabulary:join_words")


rule sum_tokens:
    """Add up the context words of one part's entities."""
    priority: 50
    input:
        "<results>/{wiki}/counts/_parts/numbers.npy",
        each("<results>/{wiki}/counts/_parts/{any_part}-linked.arrow"),
    output:
        "<results>/{wiki}/counts/_parts/{part}-tokenCounts",
        "<results>/{wiki}/counts/_parts/{part}-tokens.parquet",
    params:
        settings("counts"),
    resources:
        mem_mb=1200,
        runtime=20,
    run:
        call("wikimill.datasets.counts.contexts:sum_tokens")


rule join_links:
    """Lay the parts of the link counts end to end."""
    priority: 50
    input:
        each("<results>/{wiki}/counts/_parts/{part}-pairCounts"),
        each("<results>/{wiki}/counts/_parts/{part}-uriCounts"),
    output:
        "<results>/{wiki}/counts/uriCounts",
        "<results>/{wiki}/counts/pairCounts",
        "<results>/{wiki}/counts/sfAndTotalCounts",
        "<results>/{wiki}/counts/uris.parquet",
        "<results>/{wiki}/counts/pairs.parquet",
        "<results>/{wiki}/counts/forms.parquet",
        "<results>/{wiki}/counts/graph.parquet",
        "<results>/{wiki}/counts/redirects.nt",
        "<results>/{wiki}/counts/disambiguations.nt",
        "<results>/{wiki}/counts/instance_types.nt",
    resources:
        mem_mb=300,
        runtime=20,
    run:
        call("wikimill.datasets.counts.files:join_parts")


rule join_tokens:
    """Lay the parts of the token counts end to end."""
    priority: 50
    input:
        each("<results>/{wiki}/counts/_parts/{part}-tokenCounts"),
        each("<results>/{wiki}/counts/_parts/{part}-vocabulary.parquet"),
    output:
        "<results>/{wiki}/counts/tokenCounts",
        "<results>/{wiki}/counts/tokens.parquet",
        "<results>/{wiki}/counts/vocabulary.parquet",
    resources:
        mem_mb=300,
        runtime=20,
    run:
        call("wikimill.datasets.counts.files:join_parts")


rule write_stop_words:
    """List the words that contexts leave out."""
    input:
        "<results>/{wiki}/titles/site.json",
    output:
        "<results>/{wiki}/counts/stopwords.list",
    params:
        settings("tokens"),
    resources:
        mem_mb=300,
        runtime=5,
    run:
        call("wikimill.datasets.counts.files:write_stop_words")
