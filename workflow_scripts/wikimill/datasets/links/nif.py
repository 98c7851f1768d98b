"""Read and write NIF 2.0 in Turtle, as GERBIL exchanges it. A context holds a text, and phrases point into it."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from urllib.parse import quote

import orjson

from wikimill.core.errors import WikimillError
from wikimill.datasets.linker.given import Span
from wikimill.datasets.linker.mentions import Mention
from wikimill.model.site import Site

_CORE = "http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#"
PREFIXES = f"""@prefix dbo: <http://dbpedia.org/ontology/> .
@prefix itsrdf: <http://www.w3.org/2005/11/its/rdf#> .
@prefix nif: <{_CORE}> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
"""
_RECORDS = "urn:wikimill:record:"
_IRI = re.compile(r'[a-z][a-z0-9+.-]*:[^\x00-\x20<>"{}|^`\\]+', re.I)


class Context(NamedTuple):
    iri: str
    text: str
    spans: list[Span]


def read_contexts(turtle: bytes, name: str) -> list[Context]:
    """Return the contexts in the order of their IRIs. `name` stands for the input in error messages."""
    from rdflib import Graph, Namespace

    nif, graph = Namespace(_CORE), Graph()
    try:
        graph.parse(data=turtle.decode("utf-8-sig"), format="turtle", publicID=_RECORDS)
    except (SyntaxError, ValueError, AssertionError, IndexError, RecursionError) as error:
        raise WikimillError(f"{name} is not Turtle in UTF-8: {str(error).splitlines()[0]}") from None
    contexts = []
    for context, text in sorted(graph.subject_objects(nif.isString)):
        # Sentences and paragraphs may be listed beside the names, and are no mentions.
        phrases = set(graph.subjects(nif.referenceContext, context)) - {context}
        phrases -= {each for kind in (nif.Sentence, nif.Paragraph) for each in graph.subjects(None, kind)}
        bounds = [(graph.value(each, nif.beginIndex), graph.value(each, nif.endIndex)) for each in phrases]
        if not all(str(index).isdecimal() for pair in bounds for index in pair):
            raise WikimillError(f"{name}: a phrase of {context} lacks a whole nif:beginIndex or nif:endIndex.")
        contexts.append(Context(str(context), str(text), sorted({(int(str(a)), int(str(b))) for a, b in bounds})))
    if not contexts:
        raise WikimillError(f"{name} holds no NIF context: nothing has a nif:isString.")
    return contexts


def statements(site: Site, record: str, text: str, mentions: Iterable[Mention]) -> str:
    """Return a record's Turtle, which must come after PREFIXES. The record's id names its context if it is an IRI."""
    record = record.removeprefix("<").removesuffix(">")
    document = record if _IRI.fullmatch(record) else _RECORDS + quote(record)
    context = document if "#" in document else f"{document}#char=0,{len(text)}"
    lines = [_subject(context, ["a nif:Context", f"nif:isString {_literal(text)}"], 0, len(text))]
    for mention in mentions:
        phrase = f"{document.partition('#')[0]}#char={mention.start},{mention.end}"
        if phrase == context:  # The whole text is one name, which still needs an IRI of its own.
            phrase += ";phrase"
        facts = ["a nif:Phrase", f"nif:referenceContext <{context}>", *_facts(site, mention)]
        lines.append(_subject(phrase, facts, mention.start, mention.end))
    return "".join(lines)


def _facts(site: Site, mention: Mention) -> Iterator[str]:
    yield f"nif:anchorOf {_literal(mention.form)}"
    if mention.title and mention.entity:
        yield f"itsrdf:taIdentRef <{site.iri(mention.title) if mention.entity == mention.title else mention.entity}>"
        yield f'itsrdf:taConfidence "{mention.confidence}"^^xsd:double'
    yield from (f"itsrdf:taClassRef dbo:{name}" for name in mention.types)
    if mention.guessed:
        yield 'rdfs:comment "guessed"'


def _subject(iri: str, facts: list[str], start: int, end: int) -> str:
    indexes = [f'nif:{name}Index "{at}"^^xsd:nonNegativeInteger' for name, at in (("begin", start), ("end", end))]
    return f"\n<{iri}> a nif:String, nif:RFC5147String ;\n    " + " ;\n    ".join(facts + indexes) + " .\n"


def _literal(text: str) -> str:
    """Quote a text as JSON does, since all of JSON's escapes are valid in Turtle."""
    return orjson.dumps(text.encode(errors="replace").decode()).decode()
