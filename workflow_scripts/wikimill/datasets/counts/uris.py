"""Write URIs so that Spotlight's model builder reads them back correctly."""

from enum import IntEnum

import pyarrow as pa
import pyarrow.compute as pc

from wikimill.lexicon.columns import joined, rewritten
from wikimill.model.site import Site


class Decodings(IntEnum):
    """How often the builder decodes percent signs in each file.

    We encode them as often, so the URI comes out intact.
    """

    TOKENS = REDIRECTS = 1
    COUNTS = 2


def builder_language(site: Site) -> str:
    """Return the subdomain of DBpedia to use.

    The builder accepts only letters, and puts all English under dbpedia.org.
    """
    is_plain = site.subdomain.isalpha() and site.language != "en"
    return site.subdomain if is_plain else site.language.partition("-")[0]


def uris(site: Site, titles: pa.Array) -> pa.Array:
    """Return DBpedia's IRIs for the titles.

    A `+` is escaped because the builder reads it as a space, and a leading `/` because the builder drops it.
    """

    def escaped(title: str) -> str:
        name = site.iri(title).removeprefix(site.resource_prefix).replace("+", "%2B")
        return f"%2F{name[1:]}" if name.startswith("/") else name

    language = builder_language(site)
    prefix = "http://dbpedia.org/resource/" if language == "en" else f"http://{language}.dbpedia.org/resource/"
    return joined(prefix, rewritten(titles, r"[^\w(),.'\x{a0}-\x{10ffff}-]", escaped))


def for_builder(written: pa.Array, decodings: Decodings) -> pa.Array:
    return pc.replace_substring(written, "%", "%" + "25" * decodings)
