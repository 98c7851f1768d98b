"""The mentions and candidates that the linker returns."""

from functools import lru_cache
from typing import Any, NamedTuple

from wikimill.datasets.linker.model import Model
from wikimill.datasets.linker.settings import Scheme
from wikimill.model.site import Site

_REMEMBERED = 1 << 14  # This many described entities are cached.
NIL = "NIL"  # TSV has this for a name with no entity.
WIKIDATA_PREFIX = "http://www.wikidata.org/entity/"


class Candidate(NamedTuple):
    entity: str | None  # This is spelled as the `ids` setting says. It is None if that asks for a missing Wikidata id.
    title: str  # The title has underscores for spaces.
    confidence: float
    types: tuple[str, ...]  # These are DBpedia classes, the most specific first.
    description: str
    support: int  # This many pages link to the entity.


class Mention(NamedTuple):
    start: int  # Offsets count code points.
    end: int
    form: str  # This is the name as the text has it.
    entity: str | None  # This is as in `Candidate`, and is also None for a name with no entity.
    title: str | None  # This is None only for a name with no entity.
    confidence: float
    guessed: bool = False  # A guessed title is the form itself, which the dump never names.
    types: tuple[str, ...] = ()
    description: str = ""
    support: int = 0
    candidates: tuple[Candidate, ...] = ()  # These are given on request, the best first.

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
