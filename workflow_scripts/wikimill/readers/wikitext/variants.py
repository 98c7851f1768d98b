"""Resolve -{…}- markup on wikis that convert between scripts.

With no variant chosen, the text stays as it was written.
"""

import re
from functools import partial

_RULE = re.compile(r"-\{((?:[^{}-]++|-(?!\{))*+)\}-")
_FLAGS = re.compile(r"\s*+([A-Za-z; -]*+)\|")
_VARIANT = re.compile(r"(?:^|;|=>)\s*+([a-z]{2,3}(?:-[a-zA-Z]+)*+)\s*+:")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_SILENT_FLAGS = frozenset("HT-")
_MAX_NESTING = 3
# Where a rule has no wording for a variant, its reader gets that of the first of these that it has.
_NEAREST = {
    "zh-hans": ("zh-cn", "zh-sg", "zh-my"),
    "zh-hant": ("zh-tw", "zh-hk", "zh-mo"),
    "zh-cn": ("zh-hans", "zh-sg", "zh-my"),
    "zh-tw": ("zh-hant", "zh-hk", "zh-mo"),
    "zh-hk": ("zh-mo", "zh-hant", "zh-tw"),
    "sr-latn": ("sr-el", "sh-latn"),
}


def resolve_variants(text: str, variant: str | None = None) -> str:
    for _ in range(_MAX_NESTING):
        if "-{" not in text:
            break
        text = _RULE.sub(partial(_shown, variant), text)
    return text


def _shown(variant: str | None, rule: re.Match[str]) -> str:
    content = rule[1]
    if flags := _FLAGS.match(content):
        if flags[1].strip() in _SILENT_FLAGS:
            return ""
        content = content[flags.end() :]
    before, *pieces = _VARIANT.split(content)
    if not pieces or before.strip():
        return _unconvertible(content) if variant else content
    choices = [
        (code.lower(), words.strip().removesuffix(";")) for code, words in zip(pieces[::2], pieces[1::2], strict=True)
    ]
    wanted = (variant, *_NEAREST[variant]) if variant else ()
    fitting = (_unconvertible(words) for wish in wanted for code, words in choices if code == wish)
    return next(fitting, choices[0][1])


def _unconvertible(text: str) -> str:
    """Hide text from the script converter as character references, which are decoded only after it has run."""
    return _NOT_ASCII.sub(lambda character: f"&#{ord(character[0])};", text)
