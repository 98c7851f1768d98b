"""Match the phrases that settings give, in which `*` is any text and `#` is a digit, without regard to case."""

import re
from collections.abc import Iterable, Mapping

_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_QUALIFIER = re.compile(r"[ _]\([^()]*\)$")


def fold(text: str) -> str:
    """Keep only a text's letters and digits, in one case. Titles and names are compared in this form."""
    return _NOT_ALPHANUMERIC.sub("", text.casefold()) or text


def bare_title(title: str) -> str:
    """Return a page's title with spaces, and without a qualifier such as "(film)"."""
    return (_QUALIFIER.sub("", title) if title.endswith(")") else title).replace("_", " ")


def alternatives(phrases: Iterable[str], wildcard: str = ".*") -> str:
    """Return a regular expression that matches any of the phrases in lower case, and prefers the longest."""
    by_first: dict[str, list[str]] = {}  # Phrases are grouped by their first letter, so that one test rules out many.
    for phrase in sorted({phrase.lower() for phrase in phrases}, key=lambda phrase: (-len(phrase), phrase)):
        first, rest = (
            re.escape(part).replace(r"\*", wildcard).replace(r"\#", r"\d") for part in (phrase[:1], phrase[1:])
        )
        by_first.setdefault(first, []).append(rest)
    return "|".join(f"{first}(?:{'|'.join(rests)})" for first, rests in by_first.items()) or "(?!)"


def words(phrases: Iterable[str]) -> re.Pattern[str]:
    """Return a pattern that finds the phrases as whole words in lower-case text. Here `*` stays within a word."""
    any_phrase = alternatives(phrases, r"\w*")
    return re.compile(rf"(?<!\w)(?:{any_phrase})(?!\w)")


class PhraseLabeller:
    """This gives a text the first label that has a phrase which matches all of the text."""

    def __init__(self, phrases: Mapping[str, Iterable[str]]) -> None:
        self._labels = list(phrases)
        self._pattern = re.compile("|".join(f"({alternatives(each)})" for each in phrases.values()) or "(?!)", re.S)

    def of(self, text: str) -> str:
        found = self._pattern.fullmatch(text.lower())
        return self._labels[found.lastindex - 1] if found and found.lastindex else ""
