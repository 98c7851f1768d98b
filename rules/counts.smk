"""_tallies/, facts/ -> counts/

The input `numbering` is the folder of tables that `join_index` wrote. A rule that names it waits for all of _tallies/.
"""

from wikimill.datasets.counts.dataset import COUNTS

dataset(COUNTS)


rule sum_pairs:
    """Add up how often one part's forms link to each entity."""
    priority: 50
    input:
        pairs=each("<results>/{wiki}/_tallies/pairs-{shard}.arrow"),
        numbering="<results>/{wiki}/_tallies/index",
    output:
        pair_counts="<results>/{wiki}/counts/_parts/{part}-pairCounts",
        pairs="<results>/{wiki}/counts/_parts/{part}-pairs.parquet",
        annotated="<results>/{wiki}/counts/_parts/{part}-annotated.arrow",
        linked="<results>/{wiki}/counts/_parts/{part}-linked.arrow",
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
        annotated=each("<results>/{wiki}/counts/_parts/{any_part}-annotated.arrow"),
        linked=each("<results>/{wiki}/counts/_parts/{any_part}-linked.arrow"),
        totals=each("<results>/{wiki}/_tallies/totals-{shard}.arrow"),
        edges=each("<results>/{wiki}/_tallies/edges-{shard}.arrow"),
        redirects=each("<results>/{wiki}/_tallies/redirects-{shard}.arrow"),
        entities="<results>/{wiki}/_tallies/entities-{part}.arrow",
        facts=each("<results>/{wiki}/facts/{shard}.parquet"),
        numbering="<results>/{wiki}/_tallies/index",
    output:
        uri_counts="<results>/{wiki}/counts/_parts/{part}-uriCounts",
        form_counts="<results>/{wiki}/counts/_parts/{part}-sfAndTotalCounts",
        uris="<results>/{wiki}/counts/_parts/{part}-uris.parquet",
        forms="<results>/{wiki}/counts/_parts/{part}-forms.parquet",
        graph="<results>/{wiki}/counts/_parts/{part}-graph.parquet",
        redirects="<results>/{wiki}/counts/_parts/{part}-redirects.nt",
        disambiguations="<results>/{wiki}/counts/_parts/{part}-disambiguations.nt",
        types="<results>/{wiki}/counts/_parts/{part}-instance_types.nt",
    resources:
        mem_mb=800,
        runtime=10,
    run:
        call("wikimill.datasets.counts.links:sum_links")


rule sum_words:
    """Add up one part of the vocabulary."""
    priority: 50
    input:
        stems=each("<results>/{wiki}/_tallies/stems-{shard}.arrow"),
    output:
        vocabulary="<results>/{wiki}/counts/_parts/{part}-vocabulary.parquet",
        numbers="<results>/{wiki}/counts/_parts/{part}-numbers.arrow",
    resources:
        mem_mb=800,
        runtime=10,
    run:
        call("wikimill.datasets.counts.vocabulary:sum_words")


rule join_words:
    """Tell each shard the numbers of its words."""
    priority: 50
    input:
        vocabulary=each("<results>/{wiki}/counts/_parts/{part}-vocabulary.parquet"),
        numbers=each("<results>/{wiki}/counts/_parts/{part}-numbers.arrow"),
    output:
        numbers="<results>/{wiki}/counts/_parts/numbers.npy",
        starts="<results>/{wiki}/counts/_parts/numbers-starts.npy",
    resources:
        mem_mb=400,
        runtime=5,
    run:
        call("wikimill.datasets.counts.vocabulary:join_words")


rule sum_tokens:
    """Add up the context words of one part's entities."""
    priority: 50
    input:
        numbers="<results>/{wiki}/counts/_parts/numbers.npy",
        starts="<results>/{wiki}/counts/_parts/numbers-starts.npy",
        linked=each("<results>/{wiki}/counts/_parts/{any_part}-linked.arrow"),
        members=each("<results>/{wiki}/_tallies/members-{shard}.arrow"),
        words=each("<results>/{wiki}/_tallies/words-{shard}.npy"),
        numbering="<results>/{wiki}/_tallies/index",
    output:
        token_counts="<results>/{wiki}/counts/_parts/{part}-tokenCounts",
        tokens="<results>/{wiki}/counts/_parts/{part}-tokens.parquet",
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
        uri_counts=each("<results>/{wiki}/counts/_parts/{part}-uriCounts"),
        pair_counts=each("<results>/{wiki}/counts/_parts/{part}-pairCounts"),
        pairs=each("<results>/{wiki}/counts/_parts/{part}-pairs.parquet"),
        form_counts=each("<results>/{wiki}/counts/_parts/{part}-sfAndTotalCounts"),
        uris=each("<results>/{wiki}/counts/_parts/{part}-uris.parquet"),
        forms=each("<results>/{wiki}/counts/_parts/{part}-forms.parquet"),
        graph=each("<results>/{wiki}/counts/_parts/{part}-graph.parquet"),
        redirects=each("<results>/{wiki}/counts/_parts/{part}-redirects.nt"),
        disambiguations=each("<results>/{wiki}/counts/_parts/{part}-disambiguations.nt"),
        types=each("<results>/{wiki}/counts/_parts/{part}-instance_types.nt"),
    output:
        uri_counts="<results>/{wiki}/counts/uriCounts",
        pair_counts="<results>/{wiki}/counts/pairCounts",
        pairs="<results>/{wiki}/counts/pairs.parquet",
        form_counts="<results>/{wiki}/counts/sfAndTotalCounts",
        uris="<results>/{wiki}/counts/uris.parquet",
        forms="<results>/{wiki}/counts/forms.parquet",
        graph="<results>/{wiki}/counts/graph.parquet",
        redirects="<results>/{wiki}/counts/redirects.nt",
        disambiguations="<results>/{wiki}/counts/disambiguations.nt",
        types="<results>/{wiki}/counts/instance_types.nt",
    resources:
        mem_mb=600,
        runtime=60,
    run:
        call("wikimill.datasets.counts.files:join_parts")


rule join_tokens:
    """Lay the parts of the token counts end to end."""
    priority: 50
    input:
        token_counts=each("<results>/{wiki}/counts/_parts/{part}-tokenCounts"),
        tokens=each("<results>/{wiki}/counts/_parts/{part}-tokens.parquet"),
        vocabulary=each("<results>/{wiki}/counts/_parts/{part}-vocabulary.parquet"),
    output:
        token_counts="<results>/{wiki}/counts/tokenCounts",
        tokens="<results>/{wiki}/counts/tokens.parquet",
        vocabulary="<results>/{wiki}/counts/vocabulary.parquet",
    resources:
        mem_mb=600,
        runtime=60,
    run:
        call("wikimill.datasets.counts.files:join_parts")


rule write_stop_words:
    """List the words that contexts leave out."""
    input:
        site="<results>/{wiki}/titles/site.json",
    output:
        stop_words="<results>/{wiki}/counts/stopwords.list",
    params:
        settings("tokens"),
    resources:
        mem_mb=300,
        runtime=5,
    run:
        call("wikimill.datasets.counts.files:write_stop_words")
