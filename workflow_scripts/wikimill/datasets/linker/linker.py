"""Link the entities in a text. The command, the workflow, the server and the evaluation all come here."""

import re
import threading
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from wikimill.core.config import UserConfig
from wikimill.core.errors import WikimillError
from wikimill.datasets.linker import chooser, finder, ranker
from wikimill.datasets.linker.candidates import Candidates, linkable
from wikimill.datasets.linker.editor import editors_links
from wikimill.datasets.linker.features import Features
from wikimill.datasets.linker.finder import Reading
from wikimill.datasets.linker.given import Span, check_spans, given_spots, with_context
from wikimill.datasets.linker.mentions import Candidate, Entities, Mention
from wikimill.datasets.linker.model import DESCRIPTION, Model, word_numbers
from wikimill.datasets.linker.ranker import Ranker
from wikimill.datasets.linker.resolution import Resolved, commonest, find_names, resolve
from wikimill.datasets.linker.settings import LinkSettings
from wikimill.lexicon.tokenizer import normalise
from wikimill.lexicon.words import Words
from wikimill.model.site import Site

_WINDOW = 200_000  # characters that are linked together
# A long line that stops on a letter was wrapped, perhaps in the middle of a name.
_WRAP = re.compile(r"\n(?:(?<=[^\n]{50}\w\n)|(?<=[^\n]{50}\w\r\n))(?![\r\n])")


class Weights(NamedTuple):
    editor: Ranker
    finder: Ranker
    chooser: Ranker

    @classmethod
    def fixed(cls) -> "Weights":
        return cls(*(Ranker.fixed(part.FIXED_WEIGHTS) for part in (ranker, finder, chooser)))

    @classmethod
    def read(cls, folder: Path) -> "Weights":
        """A linker of wikimill 0.1.0 has only the editor's."""
        paths = (folder / part.FILE for part in (ranker, finder, chooser))
        return cls(
            *(Ranker.read(path) if path.exists() else fixed for path, fixed in zip(paths, cls.fixed(), strict=True))
        )


class Linker:
    """Threads may share one."""

    def __init__(self, site: Site, model: Model, weights: Weights, settings: LinkSettings) -> None:
        if settings.ids == "wikidata" and not model.has_wikidata:
            raise WikimillError(
                f"{site.name} was built without Wikidata ids. Build it by its name, or with its page_props.sql.gz."
            )
        self.site, self.model, self.weights, self.settings = site, model, weights, settings
        self._words, self._lock = Words(model.language, word_numbers), threading.Lock()  # for the cache of stems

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
        return cls(site, Model(folder / "model"), Weights.read(folder), link_settings)

    def using(self, **settings: Any) -> "Linker":
        """The same linker with other `link` settings, at no cost."""
        changed = LinkSettings.model_validate(self.settings.model_dump() | settings)
        other = Linker(self.site, self.model, self.weights, changed)
        other._words, other._lock = self._words, self._lock
        return other

    @property
    def threshold(self) -> float:
        return self.model.threshold if self.settings.threshold is None else self.settings.threshold

    @property
    def _guesses(self) -> bool:
        wanted = self.model.guess_titles if self.settings.guess_titles is None else self.settings.guess_titles
        return wanted and self.settings.method == "full"

    def link(self, text: str) -> list[Mention]:
        """In text order. No two overlap."""
        is_editor = self.settings.mode == "editor" or self.settings.method == "prior"
        mentions = []
        for start, end in _windows(text):
            if resolved := (self._as_editor if is_editor else self._every_name)(_WRAP.sub(" ", text[start:end])):
                tokens = resolved.found.tokens
                spans = (
                    (tokens.starts[resolved.firsts] + start).tolist(),
                    (tokens.ends[resolved.lasts] + start).tolist(),
                )
                mentions += self._mentions(resolved, text, zip(*spans, strict=True), self.threshold)
        return [mention for mention in mentions if self._is_wanted(mention)]

    def disambiguate(self, text: str, spans: Iterable[Span]) -> list[Mention]:
        """A mention for each span, in their order. It has the best entity however unsure, unless `threshold` is set."""
        spans = [(start, end) for start, end in spans]
        check_spans(text, spans)
        mentions: dict[Span, Mention] = {}
        for start, end in _windows(text):
            if inside := sorted({span for span in spans if start <= span[0] < end}):
                reading = self.read(_WRAP.sub(" ", text[start : max(end, *(span[1] for span in inside))]))
                resolved = self._given(reading, [(first - start, last - start) for first, last in inside])
                found = self._mentions(resolved, text, inside, self.settings.threshold or 0, keep_all=True)
                mentions.update(zip(inside, found, strict=True))
        return [mentions[span] for span in spans]

    def entity(self, title: str) -> Candidate | None:
        """The types and the description of the entity with this title, if the wiki knows it."""
        title, model = title.replace(" ", "_"), self.model
        number = bisect_left(range(model.unknown_entity), title, key=model.title)
        is_known = number < model.unknown_entity and model.title(number) == title
        return Entities(self.site, model, self.settings.ids).candidate(number, 1.0) if is_known else None

    def read(self, text: str) -> Reading:
        with self._lock:
            return Reading(self.model, self._words, text)

    def describe(self, found: Candidates) -> Features:
        with self._lock:
            return ranker.describe(self.model, found, self._words)

    def _every_name(self, text: str) -> Resolved | None:
        names, likelihoods = find_names(self.model, self.weights.finder, reading := self.read(text))
        return resolve(self.model, self.weights.chooser, reading, names, likelihoods) if len(likelihoods) else None

    def _as_editor(self, text: str) -> Resolved | None:
        weights, is_full = self.weights.editor, self.settings.method == "full"
        found = linkable(self.model, text, self._guesses and weights.guesses_titles)
        if not len(found.forms):
            return None
        shares = weights.shares(found, weights.matrix(self.describe(found))) if is_full else found.linked_shares()
        return editors_links(self.model, found, shares, self.threshold, is_full and self.model.short_names)

    def _given(self, reading: Reading, spans: list[Span]) -> Resolved:
        others, _ = find_names(self.model, self.weights.finder, reading)
        names, places = with_context(given_spots(self.model, reading, spans), others, len(reading.tokens))
        if self.settings.method == "prior":
            return commonest(self.model, reading, names).only(places)
        return resolve(self.model, self.weights.chooser, reading, names, np.ones(len(names.firsts)), given=True).only(
            places
        )

    def _mentions(
        self, resolved: Resolved, text: str, spans: Iterable[Span], threshold: float, keep_all: bool = False
    ) -> Iterator[Mention]:
        model, settings, guesses = self.model, self.settings, self._guesses
        entities, known = Entities(self.site, model, settings.ids), dict[int, Candidate]()
        is_wanted = model.entities["named"][resolved.entities] | (keep_all or not settings.named_only)
        columns = resolved.forms, resolved.entities, resolved.confidences.round(3), is_wanted
        for (start, end), number, entity, confidence, wanted in zip(spans, *(x.tolist() for x in columns), strict=True):
            form = text[start:end]
            if entity != model.unknown_entity and confidence >= threshold:
                if not wanted:
                    continue
                if entity not in known:
                    known[entity] = entities.candidate(entity, confidence)
                spelled, title, _, types, description, support = known[entity]
                mention = Mention(start, end, form, spelled, title, confidence, False, types, description, support)
            elif (
                guesses
                and confidence >= threshold
                and (title := self.site.normalise(normalise(resolved.spelling(number))))
            ):
                mention = Mention(start, end, form, entities.spelled(title), title, confidence, True)
            elif keep_all or (settings.nil and not form.islower()):
                mention = Mention(start, end, form, None, None, 0.0)
            else:
                continue
            if settings.candidates:
                ranked = resolved.ranked(number, entity, confidence).items()
                best = [entities.candidate(*each) for each in ranked if each[0] != model.unknown_entity][
                    : settings.candidates
                ]
                mention = mention._replace(candidates=tuple(best))
            yield mention

    def _is_wanted(self, mention: Mention) -> bool:
        return not (self.settings.named_only and (mention.form.islower() or mention.form.isdigit()))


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
