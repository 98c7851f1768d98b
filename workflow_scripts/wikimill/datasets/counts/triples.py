"""The N-Triples files that Spotlight's model builder reads beside the counts."""

import pyarrow.compute as pc

from wikimill.core import store
from wikimill.datasets.counts.batch import titles_of
from wikimill.datasets.counts.database import database
from wikimill.datasets.counts.parts import index_folder
from wikimill.datasets.counts.uris import Decodings, for_builder, uris
from wikimill.datasets.job import Figures, Job
from wikimill.lexicon.columns import Strings, joined, lines_writer

_ONTOLOGY = "http://dbpedia.org/ontology/"
_TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"
_SENSES = "SELECT source, target FROM edges JOIN entities ON source = entity WHERE kind = 'disambiguation' ORDER BY ALL"


def write_triples(job: Job) -> Figures:
    site, entity_uris = job.site, Strings(index_folder(job), "uris")
    with database(job, "write_triples") as db:
        db.view_parts("redirects", "edges")
        db.view("entities", [index_folder(job) / "entities.parquet"])
        with lines_writer(job.output("redirects.nt")) as write:
            for batch in db.batches("SELECT DISTINCT title, target FROM redirects ORDER BY ALL"):
                title, target = (for_builder(uris(site, column), Decodings.REDIRECTS) for column in batch.columns)
                write("<", title, f"> <{_ONTOLOGY}wikiPageRedirects> <", target, "> .")
        with lines_writer(job.output("disambiguations.nt")) as write:
            for batch in db.batches(_SENSES):
                source, target = (for_builder(entity_uris[column], Decodings.REDIRECTS) for column in batch.columns)
                write("<", source, f"> <{_ONTOLOGY}wikiPageDisambiguates> <", target, "> .")
    with lines_writer(job.output("instance_types.nt")) as write:
        for shard in job.plan.shards:
            for facts in filter(len, store.row_groups(job.folder / "facts" / f"{shard}.parquet", ["title", "classes"])):
                classes = facts["classes"].combine_chunks()
                pages = uris(site, titles_of(facts)).take(pc.list_parent_indices(classes))
                write("<", pages, f"> <{_TYPE}> <", joined(_ONTOLOGY, classes.flatten()), "> .")
    return {}
