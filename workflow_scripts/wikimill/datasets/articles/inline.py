"""Write a stretch of a page as inline Markdown, with its text escaped and its formulas, code and links marked."""

import re
from bisect import bisect_left
from operator import itemgetter
from urllib.parse import quote

from wikimill.model.anchors import with_anchor
from wikimill.model.page import Page
from wikimill.model.site import Site

# Signs are escaped only where they could be read as markup, so that a corpus is not littered with backslashes.
# The pattern opens with one class, which lets the search skip quickly to the next candidate.
_MARKUP = re.compile(
    r"[\\`*$~<&_\[\]]"
    r"(?:(?<=[\\`*$~])|(?<=<)(?!\s)|(?<=&)(?=#?\w+;)|(?<=_)(?:(?<![^\W_]_)|(?![^\W_]))"
    # These could be read as a link, a link's definition, a task, an alert or a footnote.
    r"|(?<=\])(?=[(:])|(?<=\[)(?=[ xX]\]|[!^]))"
)
_MARKUP_AMONG_LINKS = re.compile(rf"{_MARKUP.pattern}|[\[\]]|!\Z")
_LINE_START = re.compile(r"^[ \t]*+([0-9]{1,9}(?=[.)](?:\s|$))|(?=[-+=#>|:]))", re.M)
# A space after these keeps a renderer without formulas from seeing a tag, a link or an entity. TeX ignores it.
_NEEDS_SPACE_IN_TEX = re.compile(r"<(?=\S)|\](?=[(:])|&(?=#?\w+;)")
_ENDS_TEX = re.compile(r"\\(?=[\\\s]*+\Z)|(\\.)|[$`]")
_ENTITY = re.compile(r"&(?=#?\w+;)")
_BACKTICKS = re.compile("`+")
_WEB_ADDRESS = re.compile(r"(?:https?:|ftps?:)?//|mailto:", re.I)
_FORMULA, _CODE, _LINK, _STRUCK = range(4)
_HOLD_OTHERS = (_LINK, _STRUCK)

Span = tuple[int, int, int, str]  # A span holds its start, its end, its kind and, for a link, the address.


def escape(text: str, markup: re.Pattern[str] = _MARKUP) -> str:
    return markup.sub(r"\\\g<0>", text) if markup.search(text) else text


def guard_lines(markdown: str) -> str:
    """Keep each line from opening a list, a heading, a quotation or a table."""
    if markdown[:1].isalpha() and "\n" not in markdown:
        return markdown
    return _LINE_START.sub(r"\1\\", markdown.strip())


def fence_for(code: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in _BACKTICKS.findall(code))])


class Inline:
    def __init__(self, page: Page, site: Site | None) -> None:
        """Links are written only if a `site` is given."""
        self._text = page.text
        self._markup = _MARKUP_AMONG_LINKS if site else _MARKUP
        spans = [(*span, _FORMULA, "") for span in zip(page.formula_start, page.formula_end, strict=True)]
        spans += [(*span, _CODE, "") for span in zip(page.code_start, page.code_end, strict=True)]
        spans += [(*span, _STRUCK, "") for span in zip(page.struck_start, page.struck_end, strict=True)]
        self._chemistry = set(page.chemistry_start)
        self._spans = sorted(spans + _links(page, site) if site else spans, key=lambda s: (s[0], -s[1], -s[2]))
        self._starts = [span[0] for span in self._spans]

    def __call__(self, start: int, end: int) -> str:
        if self._spans and (first := bisect_left(self._starts, start)) < (stop := bisect_left(self._starts, end)):
            return self._marked(start, end, self._spans[first:stop])
        text = self._text[start:end]
        return escape(text, self._markup) if self._markup.search(text) else text

    def displayed(self, start: int, end: int, punctuation: str = "") -> str:
        """Return a formula for a line of its own."""
        return f"${_formula(self._tex(start, end) + punctuation)}$"

    def _tex(self, start: int, end: int) -> str:
        return f"\\ce{{{self._text[start:end]}}}" if start in self._chemistry else self._text[start:end]

    def _marked(self, position: int, end: int, spans: list[Span]) -> str:
        """Return a stretch as Markdown. The first of overlapping spans wins, and only links and struck text nest."""
        text, parts = self._text, [""]
        for index, (start, stop, kind, address) in enumerate(spans):
            if start < position or stop > end or (kind not in _HOLD_OTHERS and "\n" in text[start:stop]):
                continue
            before = escape(text[position:start], self._markup)
            if kind in _HOLD_OTHERS:
                inside = spans[index + 1 : bisect_left(spans, stop, index, key=itemgetter(0))]
                words = self._marked(start, stop, [span for span in inside if span[2] != kind])
                around = (before or parts[-1])[-1:], text[stop : min(stop + 1, end)]
                marked = f"[{words}]({address})" if kind == _LINK else _struck(words, *around)
            else:
                marked = _formula(self._tex(start, stop)) if kind == _FORMULA else _code(text[start:stop])
            # Two signs side by side would read as one longer delimiter.
            touches = (before or parts[-1])[-1:] == marked[0] in "$`"
            parts += before, " " + marked if touches else marked
            position = stop
        return "".join([*parts, escape(text[position:end], self._markup)])


def _links(page: Page, site: Site) -> list[Span]:
    inner = zip(page.link_start, page.link_end, page.link_resolved, page.link_fragment, strict=True)
    outer = zip(page.external_start, page.external_end, page.external_url, strict=True)
    links = [(start, end, with_anchor(site.url(title), fragment)) for start, end, title, fragment in inner]
    links += [link for link in outer if link[0] < link[1] and _WEB_ADDRESS.match(link[2])]
    return [(start, end, _LINK, _address(url)) for start, end, url in links]


def _address(url: str) -> str:
    return escape(quote(f"https:{url}" if url[:2] == "//" else url, safe="%/:?#@!&'+,;="), _ENTITY)


def _formula(tex: str) -> str:
    """Wrap TeX in dollar signs, and escape what would end it early. A last backslash, left by a TeX space, goes."""
    closed = _ENDS_TEX.sub(lambda sign: sign[1] or ("" if sign[0] == "\\" else "\\" + sign[0]), tex).rstrip()
    return "$" + (_NEEDS_SPACE_IN_TEX.sub(r"\g<0> ", closed) or "{}") + "$"


def _struck(words: str, before: str, after: str) -> str:
    """Mark words as struck out. HTML is used where Markdown would not read the tildes, as beside punctuation."""
    opens = before != "~" and (words[0].isalnum() or not before.strip())
    closes = words[-1].isalnum() or not after.strip()
    return f"~~{words}~~" if opens and closes else f"<del>{words}</del>"


def _code(code: str) -> str:
    fence, padding = fence_for(code, 1), " " if "`" in code else ""
    return f"{fence}{padding}{code}{padding}{fence}"
