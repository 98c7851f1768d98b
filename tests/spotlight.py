"""The counts as Spotlight's model builder reads them, and a naive counter to compare them with."""

import re
import unicodedata
from collections import Counter, defaultdict
from urllib.parse import quote, unquote, unquote_plus

import yaml
from py_rust_stemmers import SnowballStemmer

from wikimill import bundled
from wikimill.model import page_store

STOP_WORDS = yaml.safe_load((bundled.CONFIG / "languages/en.yaml").read_bytes())["tokens"]["function_words"]
FILES = ("uriCounts", "pairCounts", "sfAndTotalCounts", "tokenCounts")


def _encoded(name):
    return re.sub(r'["#%<>?[\\\]^`{|}]', lambda sign: quote(sign[0]), "_".join(name.replace("_", " ").split()))


def _resource(name):
    """The name under which the builder stores a resource."""
    return name if re.search("%[0-9a-fA-F]{2}", name) else _encoded(name)


def _looked_up(uri):
    """The name that the builder takes from a URI, and looks up as it is."""
    return unquote_plus(re.fullmatch(r"http://(?:[a-z]+\.)?dbpedia\.org/resource/(\S+)", uri)[1].lstrip("/"))


def _normalised(uri):
    return _encoded(unquote(unquote(uri)))


def name_of(uri, is_decoded=True):
    """The title for which a URI in an N-Triples file stands. Those of types are not decoded."""
    name = str(uri).partition("/resource/")[2]
    return unquote(unquote_plus(name) if is_decoded else _resource(name))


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

    support = unique([(_resource(_looked_up(_normalised(uri))), int(count)) for uri, count in rows("uriCounts")])

    def title(uri):
        assert _looked_up(uri) in support, "the builder would drop this line"
        return unquote(_looked_up(uri))

    return {
        "uriCounts": {unquote(name): count for name, count in support.items()},
        "pairCounts": unique([((form, title(_normalised(uri))), int(n)) for form, uri, n in rows("pairCounts")]),
        "sfAndTotalCounts": unique([(form, (int(a), int(total))) for form, a, total in rows("sfAndTotalCounts")]),
        "tokenCounts": unique([(title(uri), tokens(cell)) for uri, cell in rows("tokenCounts")]),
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
    return SnowballStemmer("english").stem_words([word for word in words if word not in STOP_WORDS])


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
