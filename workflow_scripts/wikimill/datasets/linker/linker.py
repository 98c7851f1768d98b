"""Link the entities in a text. The command, the workflow, the server and the evaluation all use this class.

In the names mode, the finder marks the names and the chooser picks the entity of each. In the editor mode, a single
ranker decides both whether a form is linked and to what. Long texts are cut into windows, and short ones are linked
together in batches.
"""

import re
import threading
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from itertools import islice, starmap
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, get_args

import numpy as np

from wikimill.core.arrays import Array
from wikimill.core.config import UserConfig
from wikimill.core.errors import WikimillError
from wikimill.datasets.linker import chooser, finder, ranker
from wikimill.datasets.linker.candidates import TextCandidates, linkable
from wikimill.datasets.linker.editor import editors_links
from wikimill.datasets.linker.features import Features
from wikimill.datasets.linker.finder import Reading
from wikimill.datasets.linker.given import GivenSpan, Span, check_spans, given_spots, with_context
from wikimill.datasets.linker.honorifics import follow_honorifics, with_full_names, with_surnames
from wikimill.datasets.linker.kinds import PERSON, is_of_people
from wikimill.datasets.linker.mentions import Candidate, Entities, Mention
from wikimill.datasets.linker.model import DESCRIPTION, Model, word_numbers
from wikimill.datasets.linker.ranker import Ranker
from wikimill.datasets.linker.resolution import Resolved, commonest, find_names, resolve
from wikimill.datasets.linker.settings import LinkSettings, Scheme
from wikimill.lexicon.tokenizer import normalise
from wikimill.lexicon.words import Words
from wikimill.model.site import Site

_WINDOW = 200_000  # At most this many characters of a text are linked together.
_BATCH = 150_000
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
        """Read the weights. A linker of wikimill 0.1.0 has only the editor's, and gets fixed ones for the others."""
        paths = (folder / part.FILE for part in (ranker, finder, chooser))
        return cls(
            *(Ranker.read(path) if path.exists() else fixed for path, fixed in zip(paths, cls.fixed(), strict=True))
        )


class Linker:
    """The entity linker of one wiki. Several threads may share it."""

    def __init__(self, site: Site, model: Model, weights: Weights, settings: LinkSettings) -> None:
        _check_ids(site, model, settings)
        self.site, self.model, self.weights, self.settings = site, model, weights, settings
        # The lock guards the cache of stems.
        self._words, self._lock = Words(model.language, word_numbers), threading.Lock()
        self._entities = {ids: Entities(site, model, ids) for ids in get_args(Scheme)}

    @classmethod
    def open(cls, path: str | PathLike[str], config: UserConfig | None = None, **settings: Any) -> "Linker":
        """Open the linker in `path`, which is a wiki's results or its linker folder.

        Keywords override `link` settings.
        """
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
        """Return the same linker with other `link` settings. Nothing is loaded again."""
        changed = LinkSettings.model_validate(self.settings.model_dump() | settings)
        _check_ids(self.site, self.model, changed)
        other = copy(self)
        other.settings = changed
        return other

    @property
    def threshold(self) -> float:
        return self.model.threshold if self.settings.threshold is None else self.settings.threshold

    @property
    def _guesses(self) -> bool:
        wanted = self.model.guess_titles if self.settings.guess_titles is None else self.settings.guess_titles
        return wanted and self.settings.method == "full"

    def link(self, text: str) -> list[Mention]:
        """Return the mentions in the text, in order. No two overlap."""
        return self.link_all([text])[0]

    def link_all(self, texts: Iterable[str]) -> list[list[Mention]]:
        """Return the mentions of each text.

        For short texts this is several times quicker than calling `link` on each.
        """
        texts, is_editor = list(texts), self.settings.mode == "editor" or self.settings.method == "prior"
        found: list[list[Mention]] = [[] for _ in texts]
        for windows in _batches(texts, 0 if is_editor else _BATCH):
            pieces = [_WRAP.sub(" ", texts[number][start:end]) for number, start, end in windows]
            if not (resolved := self._as_editor(pieces[0]) if is_editor else self._every_name(pieces)):
                continue
            tokens, (numbers, offsets, _) = resolved.found.tokens, np.array(windows).T
            window = tokens.texts[resolved.firsts]
            shifts = (offsets - tokens.offsets)[window]
            places = numbers[window], tokens.starts[resolved.firsts] + shifts, tokens.ends[resolved.lasts] + shifts
            for number, mention in self._mentions(resolved, texts, places, self.threshold):
                found[number].append(mention)
        return found

    def disambiguate(self, text: str, spans: Iterable[GivenSpan]) -> list[Mention]:
        """Return a mention for each span, in their order.

        Each has its best entity, however unsure, unless `threshold` is set. A span is a start, an end, and perhaps a
        label such as PERSON, which the entity must not contradict.
        """
        given = list(spans)
        check_spans(text, given)
        spans = [(start, end) for start, end, *_ in given]
        labels = {(start, end): label[0] for start, end, *label in given if label}
        mentions: dict[Span, Mention] = {}
        for start, end in _windows(text):
            if inside := sorted({span for span in spans if start <= span[0] < end}):
                reading = self.read([_WRAP.sub(" ", text[start : max(end, *(span[1] for span in inside))])])
                shifted = [(first - start, last - start) for first, last in inside]
                resolved = self._given(reading, shifted, [labels.get(span, "") for span in inside])
                places = np.zeros(len(inside), np.int64), *np.array(inside).T
                found = self._mentions(resolved, [text], places, self.settings.threshold or 0, keep_all=True)
                mentions.update(((mention.start, mention.end), mention) for _, mention in found)
        return [mentions[span] for span in spans]

    def entity(self, title: str) -> Candidate | None:
        """Return the types and the description of the entity with this title, or None if the wiki does not know it."""
        title, model = title.replace(" ", "_"), self.model
        number = bisect_left(range(model.unknown_entity), title, key=model.title)
        is_known = number < model.unknown_entity and model.title(number) == title
        return self._entities[self.settings.ids].candidate(number, 1.0) if is_known else None

    def read(self, texts: list[str]) -> Reading:
        with self._lock:
            return Reading(self.model, self._words, texts)

    def describe(self, found: TextCandidates) -> Features:
        with self._lock:
            return ranker.describe(self.model, found, self._words)

    def _every_name(self, texts: list[str]) -> Resolved | None:
        names, likelihoods = find_names(self.model, self.weights.finder, reading := self.read(texts))
        names, likelihoods, is_surname = with_surnames(self.model, reading, names, likelihoods)
        if not len(likelihoods):
            return None
        labels = dict.fromkeys(is_surname.nonzero()[0].tolist(), PERSON)
        names = with_full_names(self.model, reading, names, is_surname)
        return resolve(self.model, self.weights.chooser, reading, names, likelihoods, labels)

    def _as_editor(self, text: str) -> Resolved | None:
        weights, is_full = self.weights.editor, self.settings.method == "full"
        found = linkable(self.model, text, self._guesses and weights.guesses_titles)
        if not len(found.forms):
            return None
        shares = weights.shares(found, weights.matrix(self.describe(found))) if is_full else found.linked_shares()
        return editors_links(self.model, found, shares, self.threshold, is_full and self.model.short_names)

    def _given(self, reading: Reading, spans: list[Span], labels: list[str]) -> Resolved:
        model, given = self.model, given_spots(self.model, reading, spans)
        is_titled = follow_honorifics(model, reading.tokens)[given.firsts] & (given.firsts == given.lasts)
        labels = [label or PERSON * titled for label, titled in zip(labels, is_titled.tolist(), strict=True)]
        # Without a title, a word that the wiki knows may be someone's whole name, as "Madonna" is.
        is_surname = np.array(list(map(is_of_people, labels))) & (is_titled | (given.forms >= model.unknown_form))
        others, _ = find_names(model, self.weights.finder, reading)
        names, places = with_context(with_full_names(model, reading, given, is_surname), others, len(reading.tokens))
        by_name = {place: label for place, label in zip(places.tolist(), labels, strict=True) if label}
        if self.settings.method == "prior":
            return commonest(model, reading, names, by_name).only(places)
        sure = np.ones(len(names.firsts))
        return resolve(model, self.weights.chooser, reading, names, sure, by_name, given=True).only(places)

    def _mentions(
        self, resolved: Resolved, texts: list[str], places: Sequence[Array], threshold: float, keep_all: bool = False
    ) -> Iterator[tuple[int, Mention]]:
        """Yield each wanted mention with the index of its text. `places` has their texts, starts and ends."""
        model, settings, guesses = self.model, self.settings, self._guesses
        entities, named_only = self._entities[settings.ids], settings.named_only and not keep_all
        confidences = resolved.confidences.round(3)
        is_sure = confidences >= threshold
        is_linked = is_sure & (resolved.entities != model.unknown_entity)
        is_wanted = np.where(
            is_linked,
            model.entities["named"][resolved.entities] | (not named_only),
            keep_all or guesses or settings.nil,
        )
        columns = *places, resolved.forms, resolved.entities, confidences, is_linked, is_sure & ~is_linked & guesses
        rows = zip(*(column[is_wanted].tolist() for column in columns), strict=True)
        for text, start, end, number, entity, confidence, linked, guessed in rows:
            form = texts[text][start:end]
            if named_only and (form.islower() or form.isdigit()):
                continue
            if linked:
                spelled, title, _, types, description, support = entities.described(entity)
                mention = Mention(start, end, form, spelled, title, confidence, False, types, description, support)
            elif guessed and (title := self.site.normalise(normalise(resolved.spelling(number)))):
                mention = Mention(start, end, form, entities.spelled(title), title, confidence, True)
            elif keep_all or (settings.nil and not form.islower()):
                mention = Mention(start, end, form, None, None, 0.0)
            else:
                continue
            if settings.candidates:
                ranked = resolved.ranked(number, entity, confidence)
                ranked.pop(model.unknown_entity, None)
                best = starmap(entities.candidate, islice(ranked.items(), settings.candidates))
                mention = mention._replace(candidates=tuple(best))
            yield text, mention


def _check_ids(site: Site, model: Model, settings: LinkSettings) -> None:
    if settings.ids == "wikidata" and not model.has_wikidata:
        raise WikimillError(
            f"{site.name} was built without Wikidata ids. Build it by its name, or with its page_props.sql.gz."
        )


def has_linker(folder: Path) -> bool:
    return (folder / ranker.FILE).is_file() and (folder / "model" / DESCRIPTION).is_file()


def _batches(texts: list[str], most: int) -> Iterator[list[tuple[int, int, int]]]:
    """Yield batches of windows, each window being the index of a text, a start and an end.

    A batch has at most `most` characters, unless it is a single window.
    """
    batch: list[tuple[int, int, int]] = []
    size = 0
    for number, text in enumerate(texts):
        for start, end in _windows(text):
            if batch and size + end - start >= most:
                yield batch
                batch, size = [], 0
            batch.append((number, start, end))
            size += end - start + 1
    yield from [batch] if batch else ()


def _windows(text: str) -> Iterator[tuple[int, int]]:
    """Cut a long text into windows, so that memory does not grow with it.

    A cut falls at a line end if possible, and otherwise after a sentence or a word.
    """
    start = 0
    while len(text) - start > _WINDOW:
        cuts = (text.rfind(gap, start + _WINDOW // 2, start + _WINDOW) for gap in ("\n", ". ", " "))
        end = next((cut + 1 for cut in cuts if cut >= 0), start + _WINDOW)
        yield start, end
        start = end
    yield start, len(text)
