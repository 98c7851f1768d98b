"""Link the entities in a text. The command, the workflow, the server and the evaluation all come here."""

import re
import threading
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from wikimill.core.config import UserConfig
from wikimill.core.errors import WikimillError
from wikimill.datasets.linker import ranker
from wikimill.datasets.linker.candidates import Candidates
from wikimill.datasets.linker.choice import choose, with_short_names
from wikimill.datasets.linker.model import DESCRIPTION, Model, word_numbers
from wikimill.datasets.linker.ranker import Ranker
from wikimill.datasets.linker.settings import LinkSettings
from wikimill.lexicon.arrays import Array
from wikimill.lexicon.tokenizer import normalise
from wikimill.lexicon.words import Words
from wikimill.model.site import Site

WIKIDATA_PREFIX = "http://www.wikidata.org/entity/"
_WINDOW = 200_000  # characters that are linked together
# A long line that stops on a letter was wrapped, perhaps in the middle of a name.
_WRAP = re.compile(r"\n(?:(?<=[^\n]{50}\w\n)|(?<=[^\n]{50}\w\r\n))(?![\r\n])")


class Mention(NamedTuple):
    start: int  # in code points
    end: int
    form: str  # as the text has it
    entity: str | None  # spelled as the `ids` setting says; None if it has no Wikidata id
    title: str  # with underscores
    confidence: float
    guessed: bool  # the title is the form itself, and the dump never names it


class Linker:
    """Threads may share one."""

    def __init__(self, site: Site, model: Model, weights: Ranker, settings: LinkSettings) -> None:
        if settings.ids == "wikidata" and not model.has_wikidata:
            raise WikimillError(
                f"{site.name} was built without Wikidata ids. Build it by its name, or with its page_props.sql.gz."
            )
        self.site, self.model, self.ranker, self.settings = site, model, weights, settings
        self._threshold = model.threshold if settings.threshold is None else settings.threshold
        self._words, self._lock = Words(model.language, word_numbers), threading.Lock()

    @classmethod
    def open(cls, path: str | PathLike[str], config: UserConfig | None = None, **settings: Any) -> "Linker":
        """`path` is a wiki's results, or its linker folder. Keywords are those of the `link` settings."""
        folder = next((each for each in (Path(path, "linker"), Path(path)) if has_linker(each)), None)
        if not folder:
            raise WikimillError(
                f"{path} has no linker. Name a wiki's results, built with `wikimill run --only linker`."
            )
        site, config = Site.read(folder / "site.json"), config or UserConfig()
        layers = UserConfig([*config.layers, {"link": settings}], config.origin)
        link_settings = layers.settings(folder.absolute().parent.name, site.language)[LinkSettings]
        return cls(site, Model(folder / "model"), Ranker.read(folder / ranker.FILE), link_settings)

    def link(self, text: str) -> list[Mention]:
        """In text order. No two overlap."""
        is_full = self.settings.method == "full"
        mentions = []
        for start, end in _windows(text):
            found = Candidates(self.model, _WRAP.sub(" ", text[start:end]), is_full and self.ranker.guesses_titles)
            if len(found.forms):
                mentions += self.mentions(found, *(self._rank(found) if is_full else found.most_linked()), text, start)
        return mentions

    def _rank(self, found: Candidates) -> tuple[Array, Array]:
        return self.ranker.best(found, ranker.matrix(self.describe(found), self.ranker.features))

    def describe(self, found: Candidates) -> ranker.Groups:
        with self._lock:  # for the cache of stems
            return ranker.describe(self.model, found, self._words)

    def mentions(self, found: Candidates, rows: Array, confidences: Array, text: str, offset: int = 0) -> list[Mention]:
        """From the best row of each form. `found` is of the part of `text` that begins at `offset`."""
        model, tokens, entities = self.model, found.tokens, found.senses.entities[rows]
        chosen = choose(found, entities, confidences, (confidences >= self._threshold) & (confidences > 0))
        if model.short_names and self.settings.method == "full":
            chosen = with_short_names(model, found, chosen)
        starts, ends = tokens.starts[chosen.firsts] + offset, tokens.ends[chosen.lasts] + offset
        columns = starts, ends, chosen.entities, chosen.confidences.round(3)
        mentions, names = [], {}
        for start, end, entity, confidence in zip(*(column.tolist() for column in columns), strict=True):
            form, guessed = text[start:end], entity == model.unknown_entity
            if self.settings.named_only and (form.islower() or form.isdigit() or not model.entities["named"][entity]):
                continue
            if (key := form if guessed else entity) not in names:
                title = self.site.normalise(normalise(form)) if guessed else model.title(entity)
                names[key] = self._spelled(entity, title), title
            if names[key][1]:
                mentions.append(Mention(start, end, form, *names[key], confidence, guessed))
        return mentions

    def _spelled(self, entity: int, title: str) -> str | None:
        match self.settings.ids:
            case "dbpedia":
                return self.site.iri(title)
            case "wikipedia":
                return self.site.url(title)
            case "wikidata":
                return f"{WIKIDATA_PREFIX}Q{item}" if (item := self.model.entities["wikidata"][entity]) else None
            case "title":
                return title


def has_linker(folder: Path) -> bool:
    return (folder / ranker.FILE).is_file() and (folder / "model" / DESCRIPTION).is_file()


def _windows(text: str) -> Iterator[tuple[int, int]]:
    """Cut at a line end, or failing that at a space, so that memory does not grow with the text."""
    start = 0
    while len(text) - start > _WINDOW:
        cuts = (text.rfind(gap, start + _WINDOW // 2, start + _WINDOW) for gap in ("\n", ". ", " "))
        end = next((cut + 1 for cut in cuts if cut >= 0), start + _WINDOW)
        yield start, end
        start = end
    yield start, len(text)
