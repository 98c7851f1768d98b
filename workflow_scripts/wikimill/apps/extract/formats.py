"""Write a page as one line in the format of Annotated WikiExtractor, of its Hadoop form or of json-wikipedia."""

from bisect import bisect_left
from functools import lru_cache
from typing import Any
from urllib.parse import quote

import orjson

from wikimill.datasets.text.selection import Selection
from wikimill.model.page import Page
from wikimill.model.site import CATEGORY, Site
from wikimill.readers.dumps.records import Record

SENTENCE_ENDS = ".!?"


@lru_cache(maxsize=100_000)
def encode_title(title: str) -> str:
    return quote(title.replace(" ", "_"), safe="/()").replace("~", "%7E")


def title_line(title: str) -> str:
    return title if title.endswith(tuple(SENTENCE_ENDS)) else f"{title}."


def annotated(page: Page, selection: Selection, site: Site, keep_anchors: bool) -> bytes:
    text, targets, fragments = selection.text, page.link_target, page.link_fragment
    annotations = [
        {
            "from": start,
            "to": end,
            "id": encode_title(f"{targets[link]}#{fragments[link]}" if fragments[link] else targets[link]),
            "label": text[start:end],
        }
        for start, end, link in selection.links
        if keep_anchors or not fragments[link]
    ]
    url = f"{site.server.replace('https:', 'http:', 1)}/wiki/{encode_title(page.title)}"
    return orjson.dumps({"url": url, "id": page.id, "text": text, "annotations": annotations})


def hadoop(page: Page, selection: Selection, site: Site, keep_anchors: bool) -> bytes:
    return b"%s\t%s" % (encode_title(page.title).encode(), annotated(page, selection, site, keep_anchors))


def json_wikipedia(record: Record, page: Page, selection: Selection, site: Site) -> bytes:
    links, paragraphs = [], []
    starts = [start for start, _, _ in selection.links]
    offset = units = 0
    for line in selection.text.split("\n") if selection.text else []:
        length = _utf16_length(line)
        own = []
        for start, end, link in selection.links[bisect_left(starts, offset) : bisect_left(starts, offset + len(line))]:
            label = selection.text[start:end]
            first = start - offset if length == len(line) else _utf16_length(line[: start - offset])
            links.append(_link(page.link_target[link], label, units + first))
            own.append(_link(page.link_target[link], label.partition("\n")[0], first))
        paragraphs.append({"paraText": line, "links": own})
        offset, units = offset + len(line) + 1, units + length + 1
    kind = "REDIRECT" if record.redirect else "CATEGORY" if record.namespace == CATEGORY else page.kind.upper()
    return orjson.dumps(
        {
            "wid": record.id,
            "title": record.title,
            "wikiTitle": record.title.replace(" ", "_"),
            "lang": site.subdomain,
            "namespace": site.namespace_names.get(record.namespace, ""),
            "integerNamespace": record.namespace,
            "redirect": site.full_title(*site.split_title(record.redirect.partition("#")[0]))
            if record.redirect
            else "",
            "type": kind,
            "wikiText": selection.text,
            "links": links,
            "paragraphsLink": paragraphs,
        }
    )


def _utf16_length(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2


def _link(target: str, label: str, start: int) -> dict[str, Any]:
    return {"id": target, "description": label, "start": start, "end": start + _utf16_length(label)}
