"""Internal and external links, resolved over a whole page at once."""

import re
import unicodedata
from urllib.parse import unquote

from wikimill import marks
from wikimill.marks import LINK, LINK_END
from wikimill.page import Page
from wikimill.site import MAIN, Site
from wikimill.wikitext.escaping import unescape

_PROTOCOLS = "(?i:(?:(?:https?|s?ftps?|ircs?|git|svn|ssh|gopher|mms|nntp|telnet):)?//|mailto:|news:|urn:|tel:|geo:)"
_EXTERNAL = re.compile(
    rf"\[({_PROTOCOLS}[^\[\]<>\"\x00-\x20\xa0]++)[ \xa0]*+((?:[^\[\]{marks.BLOCK}]++|\[(?!{_PROTOCOLS}))*+)\]"
)
_PROTOCOL = re.compile(_PROTOCOLS)
# A label may hold single brackets, and keeps a third closing one if it opened one.
_LABEL = r"(?:[^\[\]]++|\[(?!\[)[^\[\]]*+\](?=\]\])|\[(?!\[)|\](?!\]))*+"
_MARKS = re.compile(rf"{marks.NOTE}[0-9]*|[\x00-\x1f]")
_CACHE_SIZE = 200_000
_ELSEWHERE = ("", "")  # a valid link to something other than an article


class Links:
    def __init__(self, site: Site) -> None:
        self._site = site
        target = rf"[^\[\]{{}}<>|{marks.BLOCK}]++"
        self._link = re.compile(rf"\[\[({target})(?:\|({_LABEL}))?\]\]({site.fact('link_trail')}|)")
        has_prefix = site.fact("has_link_prefix")
        self._prefix = re.compile(f"[{site.fact('link_prefix')}]*").match if has_prefix else None
        self._targets: dict[str, tuple[str, str] | None] = {}

    def resolve(self, text: str, page: Page) -> str:
        if "[" not in text:
            return text
        text = self._internal(text, page)
        if "[" not in text:
            return text

        def external(link: re.Match[str]) -> str:
            page.external_url.append(unescape(link[1]))
            return f"{marks.EXTERNAL}{link[2]}{marks.EXTERNAL_END}"

        return _EXTERNAL.sub(external, text)

    def _internal(self, text: str, page: Page) -> str:
        if len(self._targets) > _CACHE_SIZE:
            self._targets.clear()
        pieces = self._link.split(text)
        parts = [pieces[0]]
        known, titles, fragments = self._targets, page.link_target, page.link_fragment
        for written, label, trail, after in zip(pieces[1::4], pieces[2::4], pieces[3::4], pieces[4::4], strict=True):
            target = known.get(written) or self._target(written)
            if target is None:
                parts.append(f"[[{written}{'' if label is None else '|' + label}]]{trail}{after}")
                continue
            if not label:
                label = written if written[0] not in ": " and "%" not in written else _shown_title(written)
            if not target[0]:
                parts.append(f"{label}{trail}{after}")
                continue
            if self._prefix and (prefix := self._prefix(parts[-1][:-100:-1])) and prefix[0]:
                parts[-1], label = parts[-1][: -prefix.end()], prefix[0][::-1] + label
            titles.append(target[0])
            fragments.append(target[1])
            parts.append(f"{LINK}{label}{trail}{LINK_END}{after}")
        return "".join(parts)

    def _target(self, written: str) -> tuple[str, str] | None:
        """The article and fragment that a link names, or None if it is no link."""
        is_plain = ":" not in written and "#" not in written and "&" not in written and written[0] != "/"
        title = self._site.normalise(written) if is_plain else ""
        target = (title, "") if title else self._unusual_target(written)
        self._targets[written] = target
        return target

    def _unusual_target(self, written: str) -> tuple[str, str] | None:
        site = self._site
        if not written.isprintable():
            written = _MARKS.sub("", written.replace(marks.ITALIC, "''"))
        if "&" in written:
            written = unicodedata.normalize("NFC", unescape(written))
        name, _, fragment = written.partition("#")
        if ":" in name or name[:2] == "//":
            if _PROTOCOL.match(name.lstrip()):
                return None
            name = name.lstrip(" _").removeprefix(":")
            prefix, colon, rest = name.partition(":")
            while colon and prefix.strip().lower() in site.own_prefixes:
                name = rest
                prefix, colon, rest = name.partition(":")
            prefix = prefix.strip().lower()
            is_interwiki = prefix in site.interwiki_prefixes or prefix in site.language_prefixes
            if colon and (is_interwiki or site.namespace_of(prefix) not in (None, MAIN)):
                return _ELSEWHERE
        if title := site.normalise(name):
            return title, fragment.strip().replace(" ", "_")
        return _ELSEWHERE if (fragment and not name.strip()) else None


def _shown_title(written: str) -> str:
    shown = written.lstrip(" ").removeprefix(":")
    return marks.remove(unquote(shown)) if "%" in shown and shown.isprintable() else shown
