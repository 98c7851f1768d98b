"""The vocabularies of the RDF datasets, and their terms written as Turtle.

A resource's IRI always comes from `Site.iri`, so the statements of rdf/ and lists/ meet in one graph.
"""

import re

PREFIXES = {
    "dbo": "http://dbpedia.org/ontology/",
    "dcterms": "http://purl.org/dc/terms/",
    "geo": "http://www.w3.org/2003/01/geo/wgs84_pos#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "wd": "http://www.wikidata.org/entity/",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r"}
_NEEDS_ESCAPE = re.compile(r'[\\"\x00-\x1f\x7f]')
_LANGUAGE_TAG = re.compile(r"[a-z]{2,8}(?:-[a-z]{4}(?![a-z]))?(?:-[a-z]{2}(?![a-z]))?", re.I)


def quoted(text: str) -> str:
    """Return a string literal on one line, which is valid in both Turtle and N-Triples."""
    return f'"{_NEEDS_ESCAPE.sub(_escaped, text)}"'


def _escaped(character: re.Match[str]) -> str:
    return _ESCAPES.get(character[0]) or f"\\u{ord(character[0]):04X}"


def language_tag(language: str) -> str:
    """Return the language, script and region of a wiki's code. Stores refuse the rest of a code like `zh-classical`."""
    found = _LANGUAGE_TAG.match(language)
    return found[0] if found else "und"
