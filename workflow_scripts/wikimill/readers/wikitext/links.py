"""Turn internal and external links into marks, over a whole page at once.

One regular expression splits the page at all its links, and their titles are normalised in one call. Only a title with
something unusual in it, such as a namespace or a fragment, is looked at alone.
"""

import re
import unicodedata
from itertools import compress
from operator import not_
from urllib.parse import unquote

from wikimill.model import marks
from wikimill.model.marks import LINK, LINK_END
from wikimill.model.page import Page
from wikimill.model.site import Site
from wikimill.readers.wikitext.escaping import unescape

_PROTOCOLS = "(?i:(?:(?:https?|s?ftps?|ircs?|git|svn|ssh|gopher|mms|nntp|telnet):)?//|mailto:|news:|urn:|tel:|geo:)"
_EXTERNAL = re.compile(
    rf"\[({_PROTOCOLS}[^\[\]<>\"\x00-\x20\xa0]++)[ \xa0]*+((?:[^\[\]\n{marks.BLOCK}]++|\[(?!{_PROTOCOLS}))*+)\]"
)
_PROTOCOL = re.compile(_PROTOCOLS)
# A label may hold single brackets, and keeps a third closing one if it opened one.
_LABEL = r"(?:[^\[\]]++|\[(?!\[)[^\[\]]*+\](?=\]\])|\[(?!\[)|\](?!\]))*+"
_RELATIVE = re.compile(r"\[\[((?:\.\./)++|/)([^\[\]|#\n]*+)(#[^\[\]|\n]*+)?(?:(\|)|(?=\]\]))")
_MARKS = re.compile(rf"{marks.NOTE}[0-9]*|[\x00-\x1f]")
_ELSEWHERE = ("", "")  # This is the target of a valid link to something other than an article.


class Links:
    def __init__(self, site: Site) -> None:
        self._site = site
        target = rf"[^\[\]{{}}<>|\n{marks.BLOCK}]++"
        self._link = re.compile(rf"\[\[({target})(?:\|({_LABEL}))?\]\]({site.fact('link_trail')}|)()")
        self._has_subpages = site.fact("has_subpages")
        has_prefix = site.fact("has_link_prefix")
        self._prefix = re.compile(f"[{site.fact('link_prefix')}]*").match if has_prefix else None

    def resolve(self, text: str, page: Page) -> str:
        if "[" not in text:
            return text
        if "/" in page.title or self._has_subpages:
            text = _RELATIVE.sub(lambda link: self._absolute(link, page.title), text)
        text = self._internal(text, page)
        if "[" not in text:
            return text

        def external(link: re.Match[str]) -> str:
            page.external_url.append(unescape(link[1]))
            return f"{marks.EXTERNAL}{link[2]}{marks.EXTERNAL_END}"

        return _EXTERNAL.sub(external, text)

    def _absolute(self, link: re.Match[str], own_title: str) -> str:
        """Rewrite a link to a subpage or a sibling with its full title.

        A closing slash hides the path from the reader.
        """
        up, name, fragment, bar = link.groups("")
        segments, steps = own_title.split("/"), up.count("../")
        if steps >= len(segments) or not (steps or self._has_subpages):
            return link[0]
        title = "/".join(filter(None, [*segments[: len(segments) - steps], name.rstrip("/").strip()]))
        label = name.rstrip("/") if name.endswith("/") else title if steps else f"/{name}"
        return f"[[{title}{fragment}|" + ("" if bar else label + fragment)

    def _internal(self, text: str, page: Page) -> str:
        """Return the text with marks around its links to articles, and list their targets in the page.

        Splitting gives five pieces for each link. They become its opening mark, its label, its trail, its closing mark
        and the text that follows.
        """
        pieces = self._link.split(text)
        written, labels = pieces[1::5], pieces[2::5]
        titles, fragments = self._site.normalise_plain(written), [""] * len(written)
        pieces[1::5], pieces[4::5] = [LINK] * len(written), [LINK_END] * len(written)
        pieces[2::5] = [label or title for label, title in zip(labels, written, strict=True)]
        for index in list(compress(range(len(titles)), map(not_, titles))):
            at, label = 5 * index + 1, labels[index]
            target = self._unusual_target(written[index])
            if target is None:
                pieces[at + 1] = f"[[{written[index]}{'' if label is None else '|' + label}]]"
            elif not label:
                pieces[at + 1] = _shown_title(written[index])
            titles[index], fragments[index] = target or _ELSEWHERE
            if not titles[index]:
                pieces[at] = pieces[at + 3] = ""
        if self._prefix:
            for at in compress(range(0, len(pieces), 5), titles):
                if (prefix := self._prefix(pieces[at][:-100:-1])) and prefix[0]:
                    pieces[at], pieces[at + 1] = pieces[at][: -prefix.end()], LINK + prefix[0][::-1]
        page.link_target += compress(titles, titles)
        page.link_fragment += compress(fragments, titles)
        return "".join(pieces)

    def _unusual_target(self, written: str) -> tuple[str, str] | None:
        """Return the article and fragment that a link names, or None if it is not a valid link."""
        site = self._site
        if not written.isprintable():
            written = _MARKS.sub("", written.replace(marks.ITALIC, "''"))
        if "&" in written:
            written = unicodedata.normalize("NFC", unescape(written))
        name, _, fragment = written.partition("#")
        has_fragment, fragment = bool(fragment), fragment.strip().replace(" ", "_")
        if ":" in name or name[:2] == "//":
            if _PROTOCOL.match(name.lstrip()):
                return None
            name = name.lstrip(" _").removeprefix(":")
            prefix, colon, rest = name.partition(":")
            while colon and prefix.strip().lower() in site.own_prefixes:
                name = rest
                prefix, colon, rest = name.partition(":")
            if colon and (namespace := site.namespace_of(prefix)) is not None:
                title = site.article_title(namespace, site.normalise(rest))
                return (title, fragment) if title else _ELSEWHERE
            prefix = prefix.strip().lower()
            if colon and (prefix in site.interwiki_prefixes or prefix in site.language_prefixes):
                return _ELSEWHERE
        if title := site.normalise(name):
            return title, fragment
        return _ELSEWHERE if (has_fragment and not name.strip()) else None


def _shown_title(written: str) -> str:
    shown = written.lstrip(" ").removeprefix(":")
    return marks.remove(unquote(shown)) if "%" in shown and shown.isprintable() else shown
