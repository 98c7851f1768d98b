"""Offer the linker as a spaCy component. An entry point lets `nlp.add_pipe("wikimill", config=...)` find it."""

from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.util import filter_spans

from wikimill.datasets.linker.linker import Linker

NAME = "wikimill"
_NUMERIC = ["CARDINAL", "DATE", "MONEY", "ORDINAL", "PERCENT", "QUANTITY", "TIME"]


class Component:
    """This links the entities of an NER step before it, or else finds its own."""

    def __init__(self, wiki: str, settings: dict[str, Any], skip_labels: list[str]) -> None:
        self._arguments = wiki, settings, skip_labels
        self._linker, self._skipped = Linker.open(wiki, **settings), set(skip_labels)
        Span.set_extension(NAME, default=None, force=True)

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        """Pickle only the arguments, so that each process of `nlp.pipe` opens the model for itself."""
        return Component, self._arguments

    def __call__(self, doc: Doc) -> Doc:
        if doc.has_annotation("ENT_IOB"):
            others = [span for span in doc.ents if span.label_ in self._skipped]
            spans = [span for span in doc.ents if span.label_ not in self._skipped]
            # An NER step also finds names that the wiki lacks, so an unsure entity is worse than none.
            linker = self._linker.using(threshold=self._linker.threshold)
            mentions = linker.disambiguate(doc.text, [(span.start_char, span.end_char, span.label_) for span in spans])
        else:
            others, spans, mentions = [], [], []
            for mention in self._linker.link(doc.text):
                label = mention.types[0] if mention.types else "ENTITY"
                if span := doc.char_span(mention.start, mention.end, label, alignment_mode="expand"):
                    spans.append(span)
                    mentions.append(mention)
        for span, mention in zip(spans, mentions, strict=True):
            span.kb_id_ = mention.entity or ""
            span._.set(NAME, mention.as_json())
        doc.spans[NAME] = spans
        doc.set_ents(filter_spans([*spans, *others]))
        return doc


@Language.factory(NAME, default_config={"settings": {}, "skip_labels": _NUMERIC}, assigns=["doc.ents", "doc.spans"])
def make_component(nlp: Language, name: str, wiki: str, settings: dict[str, Any], skip_labels: list[str]) -> Component:
    return Component(wiki, settings, skip_labels)
