"""Read a citation's fields from the COinS metadata that citation templates write in every language."""

import re
from urllib.parse import parse_qs

import orjson

_TYPE_OF_GENRE = {"book": "book", "bookitem": "book", "article": "journal", "unknown": "web"}
_TYPE_OF_CLASS = {"book": "book", "journal": "journal", "web": "web", "news": "news", "audio-visual": "media"}
_YEAR = re.compile(r"\d{4}")


def citation_fields(coins: str, cite_classes: str) -> str:
    """Return JSON with the keys of `page.CITATION_FIELDS`. `cite_classes` are those of the <cite> that it describes."""
    values = {key.removeprefix("rft."): found for key, found in parse_qs(coins).items()}

    def first(*keys: str) -> str:
        return next((" ".join(values[key][0].split()) for key in keys if key in values), "")

    kind = _TYPE_OF_GENRE.get(first("genre"), "other")
    kind = next((_TYPE_OF_CLASS[name] for name in cite_classes.split() if name in _TYPE_OF_CLASS), kind)
    is_chapter = "atitle" in values and "btitle" in values
    others = [" ".join(reversed(name.split(", ", 1))) for name in values.get("au", [])]
    year = _YEAR.search(first("date"))
    fields = {
        "type": kind,
        "title": first("btitle", "atitle", "title"),
        "chapter": first("atitle") if is_chapter else "",
        "container": first("jtitle"),
        "authors": [name for name in (f"{first('aufirst')} {first('aulast')}".strip(), *others) if name],
        "year": year[0] if year else "",
        "isbn": first("isbn"),
        "publisher": first("pub"),
    }
    return orjson.dumps({key: value for key, value in fields.items() if value}).decode()
