"""Speak DBpedia Spotlight's REST protocol. As in its JSON, every value is a string, and an empty list is left out.

That JSON mirrors its XML, with an @ before each attribute. So answers are made as JSON, and become XML on request.
"""

import re
from typing import Annotated, Any, Literal
from xml.etree import ElementTree

from fastapi import APIRouter, HTTPException, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import Field

from wikimill.apps.web.linkers import JSON, Fields, Linkers, described_body, with_body
from wikimill.datasets.linker.given import Span
from wikimill.datasets.linker.linker import Linker
from wikimill.datasets.linker.mentions import Candidate, Mention

Service = Literal["annotate", "candidates", "spot", "disambiguate"]
_ECHOED = {"support", "types", "sparql", "policy"}
_CLASS = re.compile(r"(?:dbpedia:|dbo:|http://dbpedia\.org/ontology/)?(\w+)", re.I)
_BRACKETED = re.compile(r"\[\[([^\[\]]+)\]\]")
_XML_TYPES = ("text/xml", "application/xml")
_WEIGHT = re.compile(r";\s*q=([0-9]*\.?[0-9]+)")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_SPOTTED = '<annotation text="Kant wrote."><surfaceForm name="Kant" offset="0"/></annotation>'


class SpotlightQuestion(Fields):
    """Other parameters of Spotlight's, such as `disambiguator`, are ignored."""

    text: str | None = Field(None, description=f"To disambiguate, `[[Kant]] wrote.` or `{_SPOTTED}`")
    confidence: float | None = Field(None, ge=0, le=1, description="The least confidence of a link.")
    support: int = Field(0, description="The least number of pages that link to an entity.")
    types: str = Field("", description="Such as DBpedia:Person,DBpedia:Place.")
    policy: Literal["whitelist", "blacklist"] = Field("whitelist", description="Keep those types, or drop them.")
    spotter: str = Field("", description="With SpotXmlParser or WikiMarkupSpotter, the text brings its mentions.")
    sparql: str = Field("", description="Refused: there is no SPARQL store.")
    candidates: int = Field(1, ge=1, description="How many resources `candidates` lists for a form.")
    wiki: str | None = Field(None, description="Whose linker to use. Needed if the results hold several.")


def router(linkers: Linkers) -> APIRouter:
    routes = APIRouter(prefix="/rest", tags=["Spotlight"])

    async def spotlight(request: Request, service: Service, query: Annotated[SpotlightQuestion, Query()]) -> Response:
        """Answer as DBpedia Spotlight does, in JSON or XML. A client can name the wiki as `/rest/WIKI/SERVICE`."""
        question = await with_body(request, query)
        wiki = request.path_params.get("folder") or question.wiki
        answer = await run_in_threadpool(lambda: _answer(linkers.open(wiki), service, question))
        media_type, headers = _preferred_type(request.headers.get("accept", "")), {"Vary": "Accept"}
        if media_type in _XML_TYPES:
            return Response(_as_xml(answer), headers=headers, media_type=f"{media_type}; charset=utf-8")
        return JSONResponse(answer, headers=headers)

    routes.get("/{service}", operation_id="spotlight")(spotlight)
    body = described_body(SpotlightQuestion, "Marit Oakhollow wrote The Salt Ledger.")
    routes.post("/{service}", operation_id="spotlight_body", openapi_extra=body)(spotlight)
    routes.api_route("/{folder}/{service}", methods=["GET", "POST"], include_in_schema=False)(spotlight)
    return routes


def _preferred_type(accept: str) -> str:
    """Return the type that a client weighs highest among ours, or the first of several."""
    weights = {}
    for entry in accept.lower().split(","):
        if (media_type := entry.partition(";")[0].strip()) in (JSON, *_XML_TYPES):
            weights[media_type] = float(weight[1]) if (weight := _WEIGHT.search(entry)) else 1.0
    return max(filter(weights.get, weights), key=weights.__getitem__, default=JSON)


def _as_xml(answer: dict[str, Any]) -> bytes:
    def element(name: str, values: dict[str, Any]) -> ElementTree.Element:
        made = ElementTree.Element(name)
        for key, value in values.items():
            if key.startswith("@"):
                made.set(key[1:], _NOT_IN_XML.sub("\ufffd", value))  # One character replaces one, so that offsets hold.
            elif key == "Resources":
                made.append(element(key, {"Resource": value}))
            else:
                made.extend([element(key, each) for each in (value if isinstance(value, list) else [value])])
        return made

    root = element("annotation", answer["annotation"]) if "annotation" in answer else element("Annotation", answer)
    return ElementTree.tostring(root, "utf-8", xml_declaration=True)


def _answer(linker: Linker, service: Service, question: SpotlightQuestion) -> dict[str, Any]:
    if question.text is None:
        raise HTTPException(400, "There is no `text` to link. A `url` is never fetched.")
    if question.sparql:
        raise HTTPException(400, "There is no SPARQL store here. Filter by `types`.")
    # The protocol has no way to mark a guess.
    linker = linker.using(ids="dbpedia", guess_titles=False, nil=service == "spot", candidates=question.candidates + 1)
    if question.confidence is not None:
        linker = linker.using(threshold=question.confidence)
    if service == "disambiguate" or question.spotter in ("SpotXmlParser", "WikiMarkupSpotter"):
        text, spans = _spotted(question.text)
        mentions = linker.disambiguate(text, spans)
    else:
        mentions = linker.link(text := question.text)
    if service == "spot":
        return {"annotation": {"@text": text, **_listed("surfaceForm", list(map(_surface_form, mentions)))}}
    classes = _classes(question.types)

    def passes(entity: Mention | Candidate) -> bool:
        has_class = not classes.isdisjoint(map(str.lower, entity.types))
        return entity.support >= question.support and (not classes or has_class == (question.policy == "whitelist"))

    mentions = [mention for mention in mentions if mention.entity and passes(mention)]
    if service == "candidates":
        forms = []
        for mention in mentions:
            ranked = [_candidate(linker, mention, each) for each in mention.candidates if passes(each)]
            ranked = ranked[: question.candidates]
            forms.append(_surface_form(mention) | {"resource": ranked if len(ranked) > 1 else ranked[0]})
        return {"annotation": {"@text": text, **_listed("surfaceForm", forms)}}
    asked = {"text": text, "confidence": linker.threshold} | question.model_dump(include=_ECHOED)
    return _attributes(**asked) | _listed("Resources", list(map(_resource, mentions)))


def _classes(types: str) -> set[str]:
    """Return the DBpedia classes in `types`. Types of other vocabularies may stand beside them, but match nothing."""
    classes = {match[1].lower() for name in types.split(",") if (match := _CLASS.fullmatch(name.strip()))}
    if types.strip() and not classes:
        raise HTTPException(400, "Only DBpedia's classes are known. Name one in `types`, such as DBpedia:Person.")
    return classes


def _spotted(marked: str) -> tuple[str, list[Span]]:
    if not marked.lstrip().startswith(("<annotation", "<?xml")):
        matches = list(_BRACKETED.finditer(marked))
        if not matches:
            raise HTTPException(400, f"The text brings no mentions. Send `[[Kant]] wrote.` or `{_SPOTTED}`")
        brackets = len("[[]]")
        spans = [(match.start() - brackets * n, match.end() - brackets * (n + 1)) for n, match in enumerate(matches)]
        return _BRACKETED.sub(r"\1", marked), spans
    try:
        if "<!DOCTYPE" in marked:
            raise ValueError("it has a DOCTYPE")
        root = ElementTree.fromstring(marked.lstrip())
        text = root.attrib["text"]
        forms = [(int(each.attrib["offset"]), each.attrib["name"]) for each in root.iter("surfaceForm")]
    except (ElementTree.ParseError, KeyError, ValueError) as error:
        raise HTTPException(400, f"The text is not XML such as `{_SPOTTED}`: {error}") from None
    for offset, name in forms:
        if not text.startswith(name, offset):
            raise HTTPException(400, f"The text does not have `{name}` at offset {offset}, counted in code points.")
    return text, [(offset, offset + len(name)) for offset, name in forms]


def _attributes(**values: object) -> dict[str, Any]:
    return {f"@{name}": str(value) for name, value in values.items()}


def _listed(name: str, items: list[dict[str, Any]]) -> dict[str, Any]:
    return {name: items} if items else {}


def _surface_form(mention: Mention) -> dict[str, Any]:
    return _attributes(name=mention.form, offset=mention.start)


def _types(entity: Mention | Candidate, separator: str) -> str:
    return separator.join(f"DBpedia:{name}" for name in entity.types)


def _next_share(mention: Mention, rank: int) -> float:
    """Return the next candidate's confidence as a share of this one's."""
    own, following = [*(each.confidence for each in mention.candidates[rank : rank + 2]), 0.0][:2]
    return round(following / own, 4) if own else 0.0


def _resource(mention: Mention) -> dict[str, Any]:
    return _attributes(
        URI=mention.entity,
        support=mention.support,
        types=_types(mention, ","),
        surfaceForm=mention.form,
        offset=mention.start,
        similarityScore=mention.confidence,
        percentageOfSecondRank=_next_share(mention, 0),
    )


def _candidate(linker: Linker, mention: Mention, candidate: Candidate) -> dict[str, Any]:
    return _attributes(
        label=candidate.title.replace("_", " "),
        uri=linker.site.iri(candidate.title).removeprefix(linker.site.resource_prefix),
        contextualScore=candidate.confidence,
        percentageOfSecondRank=_next_share(mention, mention.candidates.index(candidate)),
        support=candidate.support,
        priorScore=candidate.support / max(linker.model.total_support, 1),
        finalScore=candidate.confidence,
        types=_types(candidate, ", "),
    )
