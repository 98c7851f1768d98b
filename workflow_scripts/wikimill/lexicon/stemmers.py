"""Choose a stemmer. Spotlight stems the text that it links with Lucene's, so its counts must hold the same stems."""

from collections.abc import Callable

import Stemmer
from py_rust_stemmers import SnowballStemmer

# Lucene has these older Snowball algorithms. Snowball 3 gives `universiti` where they give `univers`.
_OF_LUCENE = {
    **{"da": "danish", "de": "german", "en": "english", "es": "spanish", "fi": "finnish", "fr": "french"},
    **{"hu": "hungarian", "it": "italian", "nl": "dutch", "pt": "portuguese", "ro": "romanian", "ru": "russian"},
    **{"sv": "swedish", "tr": "turkish", "nb": "norwegian", "nn": "norwegian", "no": "norwegian"},
}


def stemmer_for(language: str) -> str | None:
    """Return the name of Lucene's stemmer, or else the language's code if Snowball 3 has one, or else None."""
    try:
        return _OF_LUCENE.get(language) or (Stemmer.Stemmer(language) and language)
    except (KeyError, UnicodeError):
        return None


def stemming(name: str | None) -> Callable[[list[str]], list[str]]:
    if name in _OF_LUCENE.values():
        return SnowballStemmer(name).stem_words
    return Stemmer.Stemmer(name, 0).stemWords if name else list
