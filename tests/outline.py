"""What an article's Markdown and passages must hold, worked out from the page, and what a parser finds in them."""

import re
from itertools import chain, groupby
from operator import itemgetter

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from wikimill import Block
from wikimill.datasets.articles.lists import MAX_DEPTH
from wikimill.datasets.articles.table_outline import TableOutline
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
        levels = []  # of the open list items
        for item in items:
            if not isinstance(item, int) or page.block_kind[item] not in (Block.LIST_ITEM, Block.INDENT, Block.TERM):
                levels = []
            elif page.block_text(item).strip():
                levels = [level for level in levels if level < page.block_level[item]]
            if not isinstance(item, int):
                found += _of_table(item)
            elif page.block_kind[item] == Block.PREFORMATTED:
                found.append(("code", 0, re.sub(r"(?m)^ +$", "", page.block_text(item))))
            elif text := _squeezed(page.block_text(item)):
                if page.block_kind[item] == Block.LIST_ITEM:
                    kind = "numbered" if page.block_start[item] in numbered else "bullet"
                    levels = [*levels[: MAX_DEPTH - 1], page.block_level[item]]
                    found.append((kind, len(levels), text))
                else:
                    found.append(("quote" if page.block_kind[item] == Block.QUOTE else "paragraph", 0, text))
    return found


def _of_table(grid):
    outline, text = TableOutline(grid), grid.pieces.text
    header = [" ".join(text[piece] for piece in column) for column in outline.header]
    rows = [header or [""] * grid.width] if header or outline.first_band else []
    rows += [[text[band]] * grid.width for band in outline.first_band]
    rows += [[text[slot] for slot in row] for row in grid.slots[outline.body_start :]]
    titles = [("paragraph", 0, _squeezed(text[title])) for title in outline.titles]
    return titles + [("row", 0, list(map(_squeezed, row))) for row in rows]


def _words(tokens, links):
    """Whatever is not text comes out as its type, so that markup that a page smuggled in is a difference."""
    for token in tokens:
        if token.type in ("text", "code_inline", "math_inline"):
            yield token.content
        elif token.type == "hardbreak" or token.content == "<br>":
            yield " "
        elif token.type in ("s_open", "s_close") or token.content in ("<del>", "</del>"):
            continue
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
        elif token.type == "math_block":
            found.append(("paragraph", 0, _squeezed(token.content)))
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


def _paragraphs_joined(blocks):
    runs = [(kind, list(run)) for kind, run in groupby(blocks, itemgetter(0))]
    return [" ".join(text for *_, text in run) if kind == "paragraph" else run for kind, run in runs]


def first_difference(page, body, markdown, links=False):
    """None if the Markdown reads back as the page. Beside formulas and code, spaces and backslashes may differ."""
    wanted, found = of_page(page, body), of_markdown(markdown, links)
    if page.displayed_start:  # such a formula parts its paragraph
        wanted, found = _paragraphs_joined(wanted), _paragraphs_joined(found)
    for pair in zip([*wanted, None], [*found, None], strict=False):
        is_close = (page.formula_start or page.code_start) and len({_SPACING.sub("", str(each)) for each in pair}) == 1
        if pair[0] != pair[1] and not is_close:
            return pair
    return None


def _signs(text):
    return "".join(re.findall(r"[^\W_]+", text))


def covers(page, body, passages, size):
    """Whether passages fit, and the sections without a table hold each of their blocks once, in order.

    Only what has no word may be missing. `table_rows.py` checks the tables.
    """
    if any(not 0 < len(passage.text) <= size for passage in passages):
        return False
    with_table = {tuple(each.path) for each, items in body.kept.items() if not all(isinstance(i, int) for i in items)}
    blocks = chain.from_iterable(items for each, items in body.kept.items() if tuple(each.path) not in with_table)
    whole, places = "".join(_signs(page.block_text(block)) for block in blocks), {0}
    for passage in passages:
        if passage.content == "text" and tuple(passage.section) not in with_table:
            places = {end for start in places for end in _ends(passage.text, whole[start : start + size], start)}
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
