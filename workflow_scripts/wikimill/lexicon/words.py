"""Find the context words of a text, which are its tokens in lower case and stemmed, without stop words."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from wikimill.core.arrays import Array
from wikimill.lexicon.settings import TokenSettings
from wikimill.lexicon.stemmers import stemmer_for, stemming
from wikimill.lexicon.tokenizer import SOFT_HYPHEN, SYMBOL, UNSPACED, Tokens, as_typed

MAX_WORD_LENGTH = 40
_MAX_STOP_WORD_LENGTH = 3  # The longer words of Stopwords ISO include content words, such as "computer" and "état".
_STOP = -1
_CACHE_BITS = 20


@dataclass(frozen=True)
class WordRules:
    stemmer: str | None
    stop_words: tuple[str, ...]

    @classmethod
    def configured(cls, settings: TokenSettings, wiki_language: str) -> "WordRules":
        import stopwordsiso

        code = settings.language or wiki_language.partition("-")[0]
        short = [word for word in stopwordsiso.stopwords(code) if len(word) <= _MAX_STOP_WORD_LENGTH]
        words = [*(settings.function_words or short if settings.stop_words else ()), *settings.more_stop_words]
        stop_words = {" ".join(word.lower().split()) for word in words} - {""}
        return cls(stemmer_for(code) if settings.stem else None, tuple(sorted(stop_words)))


class Words:
    """Finds a text's words as numbers. `number` turns stems into numbers below 2**31, and its answers are cached."""

    def __init__(self, language: WordRules, number: Callable[[list[str]], Iterable[int]]) -> None:
        self._stem = stemming(language.stemmer)
        self._stop_words = frozenset(language.stop_words)
        self._number = number
        self._cached_keys = np.zeros(1 << _CACHE_BITS, np.uint64)
        self._cached_numbers = np.zeros(1 << _CACHE_BITS, np.int32)

    def find(self, tokens: Tokens) -> tuple[Array, Array]:
        """Return the token at which each word begins, and the word's number."""
        firsts, lasts, keys = _spans(tokens)
        slots = (keys >> 64 - _CACHE_BITS).view(np.int64)
        numbers = self._cached_numbers[slots]
        missed = (self._cached_keys[slots] != keys).nonzero()[0]
        if len(missed):
            _, examples, inverse = np.unique(keys[missed], return_index=True, return_inverse=True)
            new = missed[examples]
            numbers[missed] = self._numbers(tokens.strings(firsts[new], lasts[new]))[inverse]
            self._cached_keys[slots[new]], self._cached_numbers[slots[new]] = keys[new], numbers[new]
        kept = (numbers != _STOP).nonzero()[0]
        return firsts[kept], numbers[kept]

    def _numbers(self, spellings: list[str]) -> Array:
        words = [as_typed(spelling).lower().replace(SOFT_HYPHEN, "") for spelling in spellings]
        kept = [i for i, word in enumerate(words) if word not in self._stop_words and len(word) <= MAX_WORD_LENGTH]
        numbers = np.full(len(words), _STOP, np.int32)
        stems = self._stem([words[index] for index in kept])
        numbers[kept] = list(self._number([stem or words[index] for stem, index in zip(stems, kept, strict=True)]))
        return numbers


def _spans(tokens: Tokens) -> tuple[Array, Array, Array]:
    """Return the first token, the last token and the key of each word.

    In a script without spaces, every two neighbouring characters make a word, and so does a character that stands
    alone.
    """
    is_word, unspaced = tokens.kinds != SYMBOL, tokens.kinds == UNSPACED
    joins_next = np.zeros(len(tokens), np.bool_)
    joins_next[:-1] = unspaced[:-1] & unspaced[1:] & ~tokens.spaced[1:]
    is_word[1:] &= joins_next[1:] | ~joins_next[:-1]
    firsts = is_word.nonzero()[0]
    keys, doubled = tokens.keys[firsts], joins_next[firsts]
    keys[doubled] = tokens.extended(keys[doubled], firsts[doubled] + 1)
    return firsts, firsts + doubled, keys
