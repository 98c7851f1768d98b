"""The counts as Spotlight's model builder reads them, and a naive counter to compare them with."""

import re
import unicodedata
from collections import Counter, defaultdict
from urllib.parse import unquote_plus

import Stemmer
import stopwordsiso

from wikimill.model import page_store

FILES = ("uriCounts", "pairCounts", "sfAndTotalCounts", "tokenCounts")


def name_of(uri):
    return unquote_plus(re.fullmatch(r"http://(?:[a-z-]+\.)?dbpedia\.org/resource/(\S+)", uri)[1])


def read_counts(wiki_folder):
    def rows(name):
        *lines, rest = (wiki_folder / "counts" / name).read_bytes().decode().split("\n")
        assert rest == "" and all(lines)
        return [line.split("\t") for line in lines]

    def unique(items):
        assert len(dict(items)) == len(items)
        return dict(items)

    def tokens(cell):
        assert cell.startswith("{(") and cell.endswith(")}")
        pairs = [item.rsplit(",", 1) for item in cell[2:-2].split("),(")]
        assert not any(set(token) & set("()") for token, _ in pairs)
        return unique([(token, int(count)) for token, count in pairs])

    return {
        "uriCounts": unique([(name_of(uri), int(count)) for uri, count in rows("uriCounts")]),
        "pairCounts": unique([((form, name_of(uri)), int(count)) for form, uri, count in rows("pairCounts")]),
        "sfAndTotalCounts": unique([(form, (int(a), int(total))) for form, a, total in rows("sfAndTotalCounts")]),
        "tokenCounts": unique([(name_of(uri), tokens(cell)) for uri, cell in rows("tokenCounts")]),
    }


def _is_han(char):
    return unicodedata.name(char, "").startswith("CJK")


def _is_boundary(text, at):
    return at in (0, len(text)) or not all(char.isalnum() and not _is_han(char) for char in text[at - 1 : at + 1])


def _occurrences(form, text):
    pattern = re.escape(form).replace(r"\ ", " +")
    spans = [match.span(1) for match in re.finditer(f"(?=({pattern}))", text)]
    return {(start, end) for start, end in spans if _is_boundary(text, start) and _is_boundary(text, end)}


def _widened(text, start, end):
    while not _is_boundary(text, start):
        start -= 1
    while not _is_boundary(text, end):
        end += 1
    return start, end


def _words(text):
    words = []
    for han, other in re.findall(r"([一-鿿]+)|([^\W一-鿿]+)", text):
        words += [han[at : at + 2] for at in range(max(len(han) - 1, 1))] if han else [other.lower()]
    return Stemmer.Stemmer("en").stemWords([word for word in words if word not in stopwordsiso.stopwords("en")])


def count_naively(wiki_folder, propagate=True, min_token_count=2):
    """For English text with Han characters in it, by searching each page for each form."""
    pages = []
    for page in (page for path in wiki_folder.glob("pages/0*.parquet") for page in page_store.read_pages(path)):
        text = page.text.replace("’", "'").replace("_", " ")
        links = [
            (*_widened(text, start, end), " ".join(text[start:end].split()), target)
            for start, end, target, id in zip(
                page.link_start, page.link_end, page.link_resolved, page.link_page, strict=True
            )
            if id >= -1
        ]
        pages.append((page, text, [link for link in links if 2 <= len(link[2]) <= 80 and link[2].count(" ") < 6]))
    anchors = {form for *_, links in pages for _, _, form, _ in links}

    pairs, totals, tokens = Counter(), Counter(), defaultdict(Counter)
    for page, text, links in pages:
        for form in anchors | set(map(str.lower, anchors)):
            own = [start for start, _, linked, _ in links if linked == form]
            totals[form] += len(own) + sum(start not in own for start, _ in _occurrences(form, text))
        first_targets = {form: target for _, _, form, target in reversed(links)} if propagate else {}
        repeats = [
            (start, end, form, target)
            for form, target in first_targets.items()
            for start, end in _occurrences(form, text)
            if not any(start < link[1] and link[0] < end for link in links)
        ]
        outermost = [r for r in repeats if not any(o is not r and o[0] <= r[0] and r[1] <= o[1] for o in repeats)]
        pairs.update((form, target) for _, _, form, target in links + outermost)
        for start, end in zip(page.block_start, page.block_end, strict=True):
            for target in {link[3] for link in links + outermost if start <= link[0] < end}:
                tokens[target].update(_words(text[start:end]))

    uris, annotated = Counter(), Counter()
    for (form, target), count in pairs.items():
        uris[target] += count
        annotated[form] += count
    frequent = {uri: {token: n for token, n in found.items() if n >= min_token_count} for uri, found in tokens.items()}
    return {
        "uriCounts": dict(uris),
        "pairCounts": dict(pairs),
        "sfAndTotalCounts": {form: (annotated.get(form, -1), total) for form, total in totals.items() if total},
        "tokenCounts": {uri: found for uri, found in frequent.items() if found},
    }
