"""Match the phrases that settings give, in which `*` is any text and `#` is a digit, without regard to case."""

import re
from collections.abc import Iterable, Mapping

_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_QUALIFIER = re.compile(r"[ _]\([^()]*\)$")


def fold(text: str) -> str:
    """Letters and digits alone, which is how titles and names are compared."""
    return _NOT_ALPHANUMERIC.sub("", text.casefold()) or text


def bare_title(title: str) -> str:
    """A page's title with spaces, and without a qualifier such as "(film)"."""
    return (_QUALIFIER.sub("", title) if title.endswith(")") else title).replace("_", " ")


def alternatives(phrases: Iterable[str], wildcard: str = ".*") -> str:
    """A regular expression for any of the phrases in lower case, longest first."""
    by_first: dict[str, list[str]] = {}  # one test then rules out all the phrases that begin with a letter
    for phrase in sorted({phrase.lower() for phrase in phrases}, key=lambda phrase: (-len(phrase), phrase)):
        first, rest = (
            re.escape(part).replace(r"\*", wildcard).replace(r"\#", r"\d") for part in (phrase[:1], phrase[1:])
        )
        by_first.setdefault(first, []).append(rest)
    return "|".join(f"{first}(?:{'|'.join(rests)})" for first, rests in by_first.items()) or "(?!)"


def words(phrases: Iterable[str]) -> re.Pattern[str]:
    """Finds the phrases as whole words in lower-case text. Here `*` stays within a word."""
    any_phrase = alternatives(phrases, r"\w*")
    return re.compile(rf"(?<!\w)(?:{any_phrase})(?!\w)")


class Labels:
    """Says which label's phrases match a whole text. The first label that matches wins."""

    def __init__(self, phrases: Mapping[str, Iterable[str]]) -> None:
        self._labels = list(phrases)
        self._pattern = re.compile("|".join(f"({alternatives(each)})" for each in phrases.values()) or "(?!)", re.S)

    def of(self, text: str) -> str:
        found = self._pattern.fullmatch(text.lower())
        return self._labels[found.lastindex - 1] if found and found.lastindex else ""
