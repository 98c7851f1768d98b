"""One part of the N-Triples files that Spotlight's model builder reads beside the counts."""

import pyarrow as pa
import pyarrow.compute as pc

from wikimill.core import store
from wikimill.core.arrays import Array, distinct, pack, unpack
from wikimill.datasets.counts.batch import titles_of
from wikimill.datasets.counts.parts import from_shards, index_folder, own_shards, part_file
from wikimill.datasets.counts.uris import Decodings, for_builder, uris
from wikimill.datasets.job import Job
from wikimill.lexicon.columns import Strings, joined, lines_writer, numbered

_ONTOLOGY = "http://dbpedia.org/ontology/"
_TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"


def write_triples(job: Job, ambiguous: Array, senses: Array) -> None:
    """The arrays are the two ends of each link on a disambiguation page."""
    entity_uris = Strings(index_folder(job), "uris")
    _write_links(job, "disambiguations.nt", entity_uris[ambiguous], "wikiPageDisambiguates", entity_uris[senses])

    (titles, of_titles), (targets, of_targets) = map(numbered, from_shards(job, "redirects").columns)
    of_titles, of_targets = unpack(distinct(pack(of_titles, of_targets)))
    titles, targets = uris(job.site, titles).take(of_titles), uris(job.site, targets).take(of_targets)
    _write_links(job, "redirects.nt", titles, "wikiPageRedirects", targets)

    with lines_writer(part_file(job, "instance_types.nt")) as write:
        for shard in own_shards(job):
            for facts in filter(len, store.row_groups(job.folder / "facts" / f"{shard}.parquet", ["title", "classes"])):
                classes = facts["classes"].combine_chunks()
                pages = uris(job.site, titles_of(facts)).take(pc.list_parent_indices(classes))
                write("<", pages, f"> <{_TYPE}> <", joined(_ONTOLOGY, classes.flatten()), "> .")


def _write_links(job: Job, name: str, subjects: pa.Array, predicate: str, objects: pa.Array) -> None:
    subjects, objects = (for_builder(column, Decodings.REDIRECTS) for column in (subjects, objects))
    with lines_writer(part_file(job, name)) as write:
        write("<", subjects, f"> <{_ONTOLOGY}{predicate}> <", objects, "> .")
