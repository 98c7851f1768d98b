"""Pieces of wikitext to combine at random, and what must hold for any page that results."""

import re
from itertools import pairwise

from wikimill import Block
from wikimill.model.page import NONE

_WITHOUT_SPACES = """
a b Zé 😀 1 . , ; : ( ) | || ! !! = == * # & &amp; &#10; &#32; &nbsp; %41 _ __ - ---- ' '' ''' '''''
[ ] [[ ]] [[a]] [[a| [[File:a| [[Category: [[de: thumb| [http://a { } {{ }} {{{ }}} -{ }- __NOTOC__
< > <!-- --> <ref> </ref> <ref/> <nowiki> </nowiki> <br> <i> </i> <b> <div> </div> <li> <h2> <pre> </pre>
<table> </table> <tr> <td> </td> <caption> <blockquote> </blockquote> <poem> </poem> <math> </math>
<gallery> </gallery> <references/> <includeonly> rowspan=2| {{zzz}} {{!}} {{nowrap| {{lang|fr| {{Infobox_x|a=
{{#if: {{#expr: {{#switch: {{#tag:ref| {{#time: {{lc: {{uc: {{formatnum: {{padleft: {{convert| {{Bio|Nome=
{{cite_book|title= {{blockquote| {{hlist| {{birth_date| {{coord| {{#invoke:a| {{#titleparts:
"""
FRAGMENTS = [
    *_WITHOUT_SPACES.split(),
    *[" ", "  ", "\n", "\n\n", "\t", "\xa0", "\n{|", "\n|}", "\n|-", "\n|", "\n!", "\n|+", "\n*", "\n;", "\n "],
    *["<span style='display:none'>", "</span>", "<div class=navbox>", "<ref ", "<span "],
]


def check_page(page):
    text = page.text
    assert not re.search(r"[\x00-\x09\x0b-\x1f]|\n\n", text)
    for name in ("block", "link", "external", "italic", "bold", "formula", "table", "cell", "field"):
        for start, end in zip(getattr(page, f"{name}_start"), getattr(page, f"{name}_end"), strict=True):
            assert 0 <= start <= end <= len(text), name
    blocks = [
        (s, e)
        for k, s, e in zip(page.block_kind, page.block_start, page.block_end, strict=True)
        if k != Block.REFERENCES
    ]
    assert "\n".join(text[start:end] for start, end in blocks) == text
    links = list(
        zip(page.link_start, page.link_end, page.link_target, page.link_fragment, page.link_resolved, strict=True)
    )
    assert all(start < end and text[start] != "\n" and target and " " not in target for start, end, target, *_ in links)
    assert all(first[1] <= second[0] for first, second in pairwise(links))
    assert len(page.external_url) == len(page.external_start)
    assert all(0 <= at <= len(text) for at in [*page.image_at, *page.citation_at, *page.hole_at])
    assert all(cell == NONE or page.cell_table[cell] < table for table, cell in enumerate(page.table_parent))
