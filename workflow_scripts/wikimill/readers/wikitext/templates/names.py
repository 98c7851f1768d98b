"""Look template names up among declared ones, which may be plain, patterns with `*`, or /regular expressions/."""

import re
from collections.abc import Iterable
from functools import cached_property

from wikimill.readers.wikitext.templates.settings import is_expression


class Names:
    """Plain names and patterns ignore case. A plain name wins over patterns, and the first pattern over others."""

    def __init__(self, declarations: Iterable[tuple[str, str]]) -> None:
        self._plain: dict[str, str] = {}
        self._patterns: list[tuple[str, str]] = []
        for names, value in declarations:
            if is_expression(names):
                self._patterns.append((names[1:-1], value))
                continue
            for name in names.lower().replace("_", " ").split("|"):
                name = name.strip()
                if "*" in name and name != "*":
                    self._patterns.append((f"(?i:{'(.*)'.join(map(re.escape, name.split('*')))})", value))
                else:
                    self._plain[name] = value

    @cached_property
    def _any_pattern(self) -> re.Pattern[str]:
        return re.compile("|".join(f"(?P<n{i}>{pattern})" for i, (pattern, _) in enumerate(self._patterns)) or "(?!)")

    def plain(self, name: str) -> str | None:
        return self._plain.get(name.lower())

    def find(self, name: str) -> tuple[str, str] | None:
        """Return the declared value, and the text that the pattern's `*` or first group stands for."""
        if (value := self.plain(name)) is not None:
            return value, ""
        found = self._any_pattern.fullmatch(name)
        if not found or not found.lastgroup or not found.lastindex:
            return None
        wildcard = next((group for group in found.groups()[found.lastindex :] if group), "")
        return self._patterns[int(found.lastgroup[1:])][1], wildcard
