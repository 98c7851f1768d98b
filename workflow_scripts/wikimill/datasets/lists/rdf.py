"""Write statements as Turtle or N-Triples, in the order of the page."""

from collections.abc import Iterable
from functools import cache

from wikimill.datasets.lists.settings import RdfFormat
from wikimill.datasets.turtle import PREFIXES, language_tag, quoted

_RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
DBO, WIKIDATA = PREFIXES["dbo"], PREFIXES["wd"]
TYPE, LABEL = _RDF + "type", PREFIXES["rdfs"] + "label"
ISSUED, SAME_AS = PREFIXES["dcterms"] + "issued", PREFIXES["owl"] + "sameAs"
TEXT, STRING, YEAR_TYPE = _RDF + "langString", PREFIXES["xsd"] + "string", PREFIXES["xsd"] + "gYear"


@cache
def property_iri(name: str) -> str:
    """Return the IRI of a mapping's property, which is a full IRI, a term with `dcterms:` or a bare DBpedia term."""
    prefix, _, local = name.rpartition(":")
    return name if "://" in name else PREFIXES[prefix or "dbo"] + local


class RdfWriter:
    def __init__(self, format: RdfFormat, language: str) -> None:
        self._prefixes = PREFIXES if format == "turtle" else {}
        self._endings = {TEXT: f"@{language_tag(language)}", STRING: "", YEAR_TYPE: f"^^{self._short(YEAR_TYPE)}"}
        self._term = cache(self._short)
        self.header = "".join(f"@prefix {name}: <{iri}> .\n" for name, iri in self._prefixes.items())

    def _short(self, iri: str) -> str:
        for name, start in self._prefixes.items():
            if iri.startswith(start) and iri[len(start) :].isalnum():
                return f"{name}:{iri[len(start) :]}"
        return "a" if self._prefixes and iri == TYPE else f"<{iri}>"

    def _said(self, predicate: str, value: str, datatype: str) -> str:
        if datatype:
            return f"{self._term(predicate)} {quoted(value)}{self._endings[datatype]}"
        return f"{self._term(predicate)} {self._term(value) if predicate == TYPE else f'<{value}>'}"

    def text(self, statements: Iterable[tuple[str, ...]]) -> str:
        """Return the statements as RDF. Each tuple begins with a subject, a predicate, an object and a datatype."""
        if not self._prefixes:
            return "".join([f"<{each[0]}> {self._said(*each[1:4])} .\n" for each in statements])
        by_subject: dict[str, list[str]] = {}
        for each in statements:
            by_subject.setdefault(each[0], []).append(self._said(*each[1:4]))
        separator = " ;\n    "
        return "".join([f"\n<{subject}> {separator.join(said)} .\n" for subject, said in by_subject.items()])
