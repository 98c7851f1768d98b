"""What the linker answers with."""

from functools import lru_cache
from typing import Any, NamedTuple

from wikimill.datasets.linker.model import Model
from wikimill.datasets.linker.settings import Scheme
from wikimill.model.site import Site

_REMEMBERED = 1 << 14  # entities
NIL = "NIL"  # in TSV, for a name with no entity
WIKIDATA_PREFIX = "http://www.wikidata.org/entity/"


class Candidate(NamedTuple):
    entity: str | None  # spelled as the `ids` setting says; None if it has no Wikidata id
    title: str  # with underscores
    confidence: float
    types: tuple[str, ...]  # DBpedia classes, the most specific first
    description: str
    support: int  # how many pages link to it


class Mention(NamedTuple):
    start: int  # in code points
    end: int
    form: str  # as the text has it
    entity: str | None  # as in a candidate. None too for a name with no entity
    title: str | None  # None only for a name with no entity
    confidence: float
    guessed: bool = False  # the title is the form itself, and the dump never names it
    types: tuple[str, ...] = ()
    description: str = ""
    support: int = 0
    candidates: tuple[Candidate, ...] = ()  # on request, the best first

    def as_json(self) -> dict[str, Any]:
        values = self._asdict()
        del values["candidates"]
        return values | {"candidates": [each._asdict() for each in self.candidates]} if self.candidates else values


class Entities:
    """Spells and describes entities."""

    def __init__(self, site: Site, model: Model, ids: Scheme) -> None:
        self._site, self._model, self._ids = site, model, ids
        self.described = lru_cache(_REMEMBERED)(self._described)

    def candidate(self, entity: int, confidence: float) -> Candidate:
        return self.described(entity)._replace(confidence=confidence)

    def _described(self, entity: int) -> Candidate:
        title, model = self._model.title(entity), self._model
        support, item, *_ = model.entities[entity].item()
        return Candidate(self.spelled(title, item), title, 1.0, *model.details(entity), support)

    def spelled(self, title: str, item: int = 0) -> str | None:
        match self._ids:
            case "dbpedia":
                return self._site.iri(title)
            case "wikipedia":
                return self._site.url(title)
            case "wikidata":
                return f"{WIKIDATA_PREFIX}Q{item}" if item else None
            case "title":
                return title
