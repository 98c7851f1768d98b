"""Statements as Turtle or N-Triples. rdflib writes each term, and they stream out in the order of the page."""

from collections.abc import Iterable
from functools import lru_cache

from rdflib import DCTERMS, OWL, RDF, RDFS, XSD, Literal, URIRef

from wikimill.datasets.lists.settings import RdfFormat

DBO = "http://dbpedia.org/ontology/"
WIKIDATA = "http://www.wikidata.org/entity/"
TYPE, LABEL, ISSUED, SAME_AS, STRING, YEAR_TYPE = map(
    str, (RDF.type, RDFS.label, DCTERMS.issued, OWL.sameAs, XSD.string, XSD.gYear)
)
_PREFIXES = {"dbo": DBO, "dcterms": str(DCTERMS), "owl": str(OWL), "rdfs": str(RDFS), "wd": WIKIDATA, "xsd": str(XSD)}


def property_iri(name: str) -> str:
    prefix, _, local = name.rpartition(":")
    return _PREFIXES[prefix or "dbo"] + local


class Writer:
    def __init__(self, format: RdfFormat) -> None:
        self._prefixes = _PREFIXES if format == "turtle" else {}
        self._term = lru_cache(maxsize=256)(self._written)
        self._said = lru_cache(maxsize=4096)(self._predicate_and_object)

    @property
    def header(self) -> str:
        return "".join(f"@prefix {name}: {URIRef(iri).n3()} .\n" for name, iri in self._prefixes.items())

    def _written(self, value: str, datatype: str = "") -> str:
        if datatype:
            return Literal(value).n3() + ("" if datatype == STRING else f"^^{self._term(datatype)}")
        if self._prefixes and "/resource/" not in value:
            if value == TYPE:
                return "a"
            for name, iri in self._prefixes.items():
                if value.startswith(iri):
                    return f"{name}:{value.removeprefix(iri)}"
        return URIRef(value).n3()

    def _predicate_and_object(self, said: tuple[str, ...]) -> str:
        return f"{self._term(said[0])} {self._written(*said[1:])}"

    def text(self, statements: Iterable[tuple[str, ...]]) -> str:
        """Each statement begins with its subject, predicate, object and datatype."""
        if not self._prefixes:
            return "".join([f"{self._term(each[0])} {self._said(each[1:4])} .\n" for each in statements])
        by_subject: dict[str, list[str]] = {}
        for each in statements:
            by_subject.setdefault(each[0], []).append(self._said(each[1:4]))
        separator = " ;\n    "
        return "".join([f"\n{URIRef(subject).n3()} {separator.join(said)} .\n" for subject, said in by_subject.items()])
