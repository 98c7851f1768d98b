"""URIs, written so that Spotlight's model builder reads them back right."""

from enum import IntEnum

import pyarrow as pa
import pyarrow.compute as pc

from wikimill.lexicon.columns import joined, rewritten
from wikimill.model.site import Site


class Decodings(IntEnum):
    """How often the builder undoes percent signs in a file. Each name must end as its URI spells it."""

    TOKENS = REDIRECTS = 1
    COUNTS = 2


def builder_language(site: Site) -> str:
    """The builder takes only letters as a subdomain, and files all English under dbpedia.org."""
    is_plain = site.subdomain.isalpha() and site.language != "en"
    return site.subdomain if is_plain else site.language.partition("-")[0]


def uris(site: Site, titles: pa.Array) -> pa.Array:
    """DBpedia's IRIs, but with `+` escaped, which the builder reads as a space, and a first `/`, which it drops."""

    def escaped(title: str) -> str:
        name = site.iri(title).removeprefix(site.resource_prefix).replace("+", "%2B")
        return f"%2F{name[1:]}" if name.startswith("/") else name

    language = builder_language(site)
    prefix = "http://dbpedia.org/resource/" if language == "en" else f"http://{language}.dbpedia.org/resource/"
    return joined(prefix, rewritten(titles, r"[^\w(),.'\x{a0}-\x{10ffff}-]", escaped))


def for_builder(written: pa.Array, decodings: Decodings) -> pa.Array:
    return pc.replace_substring(written, "%", "%" + "25" * decodings)
