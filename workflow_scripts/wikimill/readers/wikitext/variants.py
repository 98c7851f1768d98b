"""-{…}- markup, on wikis that convert between scripts. The text stays as it was written, in no one variant."""

import re

_RULE = re.compile(r"-\{((?:[^{}-]++|-(?!\{))*+)\}-")
_FLAGS = re.compile(r"\s*+([A-Za-z; -]*+)\|")
_VARIANT = re.compile(r"(?:^|;|=>)\s*+[a-z]{2,3}(?:-[a-zA-Z]+)*+\s*+:")
_SILENT_FLAGS = frozenset("HT-")
_MAX_NESTING = 3


def resolve_variants(text: str) -> str:
    for _ in range(_MAX_NESTING):
        if "-{" not in text:
            break
        text = _RULE.sub(_shown, text)
    return text


def _shown(rule: re.Match[str]) -> str:
    content = rule[1]
    if flags := _FLAGS.match(content):
        if flags[1].strip() in _SILENT_FLAGS:
            return ""
        content = content[flags.end() :]
    choices = _VARIANT.split(content, maxsplit=2)
    return choices[1].strip().removesuffix(";") if len(choices) > 1 and not choices[0].strip() else content
