"""Write one part of the N-Triples files that Spotlight's model builder reads beside the counts."""

from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core import store
from wikimill.core.database import Database
from wikimill.datasets.counts.batch import titles_of
from wikimill.datasets.counts.parts import own_files, sent_to
from wikimill.datasets.counts.uris import Decodings, for_builder, uris
from wikimill.datasets.job import Job
from wikimill.lexicon.columns import Strings, joined, lines_writer

_ONTOLOGY = "http://dbpedia.org/ontology/"
_TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"


def write_triples(job: Job, database: Database, senses: pa.RecordBatch) -> None:
    """`senses` has the entities at the two ends of each link on a disambiguation page."""
    entity_uris = Strings(job.inputs.numbering, "uris")
    pages, targets = entity_uris[senses["source"]], entity_uris[senses["target"]]
    _write_links(job.outputs.disambiguations, pages, "wikiPageDisambiguates", targets)

    database.add("redirects", sent_to(job, job.inputs.redirects))
    redirects = database.rows("SELECT DISTINCT title, target FROM redirects ORDER BY ALL")
    pages, targets = uris(job.site, redirects["title"]), uris(job.site, redirects["target"])
    _write_links(job.outputs.redirects, pages, "wikiPageRedirects", targets)

    with lines_writer(job.outputs.types) as write:
        for shard in own_files(job, job.inputs.facts):
            for facts in filter(len, store.row_groups(shard, ["title", "classes"])):
                classes = facts["classes"].combine_chunks()
                pages = uris(job.site, titles_of(facts)).take(pc.list_parent_indices(classes))
                write("<", pages, f"> <{_TYPE}> <", joined(_ONTOLOGY, classes.flatten()), "> .")


def _write_links(path: Path, subjects: pa.Array, predicate: str, objects: pa.Array) -> None:
    subjects, objects = (for_builder(column, Decodings.REDIRECTS) for column in (subjects, objects))
    with lines_writer(path) as write:
        write("<", subjects, f"> <{_ONTOLOGY}{predicate}> <", objects, "> .")
