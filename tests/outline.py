"""What an article's Markdown and passages must hold, worked out from the page, and what a parser finds in them."""

import re
from itertools import chain

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from wikimill import Block
from wikimill.datasets.articles.lists import MAX_DEPTH
from wikimill.model.page import NUMBERED

_PARSER = MarkdownIt("gfm-like", {"linkify": False, "maxNesting": 20}).use(dollarmath_plugin)
_SPACING = re.compile(r"[ \\]")
_MARKERS = re.compile(r"^ *(?:- |\d+\. )+|^ *(?:-|\d+\.)$", re.M)


def _squeezed(text):
    return " ".join(text.split())


def of_page(page, body):
    """Each block as its kind, its depth and its words."""
    numbered = {at for at, value in zip(page.detail_at, page.detail_value, strict=True) if value[0] == NUMBERED}
    found = [("heading", 1, _squeezed(page.title))] if page.title else []
    for section, items in body.kept.items():
        if section.level:
            found.append(("heading", section.level, _squeezed(section.heading)))
        for item in items:
            if not isinstance(item, int):
                found += [("row", 0, [_squeezed(item.pieces.text[slot]) for slot in row]) for row in item.slots]
            elif page.block_kind[item] == Block.PREFORMATTED:
                found.append(("code", 0, page.block_text(item)))
            elif text := _squeezed(page.block_text(item)):
                if page.block_kind[item] == Block.LIST_ITEM:
                    kind = "numbered" if page.block_start[item] in numbered else "bullet"
                    found.append((kind, min(page.block_level[item], MAX_DEPTH), text))
                else:
                    found.append(("quote" if page.block_kind[item] == Block.QUOTE else "paragraph", 0, text))
    return found


def _words(tokens, links):
    """Whatever is not text comes out as its type, so that markup that a page smuggled in is a difference."""
    for token in tokens:
        if token.type in ("text", "code_inline", "math_inline"):
            yield token.content
        elif token.type == "hardbreak" or token.content == "<br>":
            yield " "
        elif not (links and token.type.startswith("link_")):
            yield f"<{token.type}>"


def of_markdown(markdown, links=False):
    found, lists, tokens = [], [], _PARSER.parse(markdown)
    for index, token in enumerate(tokens):
        if token.type.endswith("list_open"):
            lists.append("numbered" if token.tag == "ol" else "bullet")
        elif token.type.endswith("list_close"):
            lists.pop()
        elif token.type == "tr_open":
            found.append(("row", 0, []))
        elif token.type == "fence":
            found.append(("code", 0, token.content.removesuffix("\n")))
        elif token.type == "inline":
            around, outer = tokens[index - 1], tokens[index - 2].type
            children = [child for child in token.children if child.type != "text" or child.content]
            if around.tag == "p" and children and children[0].type in ("strong_open", "em_open"):
                children = children[1:-1]  # a term or a caption
            text = _squeezed("".join(_words(children, links)))
            if around.tag in ("td", "th"):
                found[-1][2].append(text)
            elif around.type == "heading_open":
                found.append(("heading", int(around.tag[1]), text))
            elif outer == "list_item_open":
                found.append((lists[-1], len(lists), text))
            else:
                found.append(("quote" if outer == "blockquote_open" else "paragraph", 0, text))
        elif not token.nesting:
            found.append((token.type, 0, token.content))
    return found


def first_difference(page, body, markdown, links=False):
    """None if the Markdown reads back as the page. Beside formulas and code, spaces and backslashes may differ."""
    wanted, found = of_page(page, body), of_markdown(markdown, links)
    for pair in zip([*wanted, None], [*found, None], strict=False):
        is_close = (page.formula_start or page.code_start) and len({_SPACING.sub("", str(each)) for each in pair}) == 1
        if pair[0] != pair[1] and not is_close:
            return pair
    return None


def _signs(text):
    """Without what passages add between a page's words: list markers, bars between cells and semicolons within."""
    return "".join(re.findall(r"[^\s|;]+", text))


def covers(page, body, passages, size):
    """Whether passages fit, and hold each kept block and cell once, in order, beside repeated table headers."""
    if any(not 0 < len(passage.text) <= size for passage in passages):
        return False
    wanted, headers = [], []  # headers: from and to where in the wanted text each may be repeated
    for item in chain.from_iterable(body.kept.values()):
        if isinstance(item, int):
            wanted.append(_signs(page.block_text(item)))
            continue
        seen = set()
        rows = [[item.pieces.text[slot] for slot in row if not (slot in seen or seen.add(slot))] for row in item.slots]
        rows = [_signs("".join(row)) for row in rows]
        start, header = sum(map(len, wanted)), "".join(rows[: item.header_rows])
        headers.append((start + len(header), start + sum(map(len, rows)), header))
        wanted += rows
    whole, places = "".join(wanted), {0}
    for passage in passages:
        following = set()
        for start in places:
            repeats = ["", *(header for first, last, header in headers if first <= start <= last)]
            for repeat in repeats:
                following |= _ends(passage.text, repeat + whole[start : start + size], start - len(repeat))
        places = following
    return len(whole) in places


def _ends(passage, wanted, shift):
    """Where in the wanted text a passage can end. A line that opens as a list's item does may be one, or not."""
    places = {0}
    for line in passage.split("\n"):
        marker = _MARKERS.match(line)
        cuts = [0, *(sign.end() for sign in re.finditer(r"-|\d+\.", marker[0]))] if marker else [0]
        readings = {_signs(line[cut:]) for cut in cuts}
        places = {at + len(text) for at in places for text in readings if wanted.startswith(text, at)}
    return {at + shift for at in places}
