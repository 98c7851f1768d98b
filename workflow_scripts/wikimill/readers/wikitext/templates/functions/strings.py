"""Parser functions of plain strings. Each takes the run and its arguments, expanded and trimmed."""

import math
import re
from collections.abc import Callable
from urllib.parse import quote, quote_plus

from wikimill.model import marks
from wikimill.model.site import MAIN, MODULE, TEMPLATE, language_of
from wikimill.readers.wikitext.templates.frames import UNSUPPORTED, PageRun, error
from wikimill.readers.wikitext.templates.plain import visible

_MAX_PADDING = 500
_INTEGER = re.compile(r"[-+]?[0-9]{1,9}")
_NONSTANDARD_CODES = {
    **{"cbk-zam": "cbk", "eml": "egl", "map-bms": "jv-x-bms", "mo": "ro-Cyrl-MD", "nrm": "nrf"},
    **{"roa-tara": "nap-x-tara", "simple": "en-simple", "sr-ec": "sr-Cyrl", "sr-el": "sr-Latn"},
    **{f"zh-{place.lower()}": f"zh-Hans-{place}" for place in ("CN", "SG", "MY")},
    **{f"zh-{place.lower()}": f"zh-Hant-{place}" for place in ("TW", "HK", "MO")},
}
# Notes and block tags must come through a change of case or of digits as they are.
_MARKED = re.compile(f"({marks.NOTE}[0-9]*|{marks.TAG}[^{marks.TAG}{marks.TAG_END}]*+|&#?\\w+;)")


def integer(text: str) -> int:
    """Read an integer as PHP does."""
    found = _INTEGER.match(text)
    return int(found[0]) if found else 0


def outside_marks(change: Callable[[str], str], text: str) -> str:
    pieces = _MARKED.split(text)
    pieces[::2] = map(change, pieces[::2])
    return "".join(pieces)


def _padding(text: str, length: str, filler: str) -> str:
    missing = max(min(integer(length), _MAX_PADDING) - len(text), 0)
    return (filler[:missing] * missing)[:missing]


def formatnum(run: PageRun, text: str, option: str = "", *_: str) -> str:
    if option in run.site.magic_words["rawsuffix"]:
        return outside_marks(run.language.plain_number, text)
    return outside_marks(lambda piece: run.language.format_number(piece, option.upper() != "NOSEP"), text)


def plural(run: PageRun, count: str, *forms: str) -> str:
    try:
        number = abs(float(run.language.plain_number(count)))
    except ValueError:
        number = 0.0
    general = []
    for form in forms:
        exact, equals, text = form.partition("=")
        if not (equals and _INTEGER.fullmatch(exact)):
            general.append(form)
        elif int(exact) == number:
            return text
    index = run.language.plural_index(number if math.isfinite(number) else 0.0)
    return general[min(index, len(general) - 1)] if general else ""


def titleparts(run: PageRun, title: str, count: str = "", first: str = "", *_: str) -> str:
    namespace, name = run.site.split_title(title)
    if not name:
        return title
    segments = run.site.full_title(namespace, name).replace("_", " ").split("/", 24)
    start = integer(first)
    return "/".join(segments[start - 1 if start > 0 else start :][: integer(count) or None])


def urlencode(run: PageRun, text: str, style: str = "", *_: str) -> str:
    text = marks.remove(text)
    if style.upper() == "WIKI":
        return wiki_encoded(text)
    return quote(text, safe="") if style.upper() == "PATH" else quote_plus(text)


def wiki_encoded(title: str) -> str:
    return quote(title.replace(" ", "_"), safe=";@$!*(),/~:")


def namespace_name(run: PageRun, name: str, *_: str) -> str:
    number = int(name) if _INTEGER.fullmatch(name) else run.site.namespace_of(name)
    return run.site.namespace_names.get(number or 0, "")


def local_url(run: PageRun, title: str, query: str = "", *_: str) -> str:
    title = wiki_encoded(marks.remove(title))
    return f"/w/index.php?title={title}&{query}" if query else f"/wiki/{title}"


def full_url(run: PageRun, title: str, query: str = "", *_: str) -> str:
    return run.site.server + local_url(run, title, query)


def language(run: PageRun, code: str, written_in: str = "", *_: str) -> str:
    return run.language.name_in(code.lower(), (written_in or code).lower())


def grammar(run: PageRun, case: str, word: str = "", *_: str) -> str:
    inflected = run.language.inflect(word, case)
    return run.unknown(f"{UNSUPPORTED}: grammar") if inflected is None else inflected


def bcp47(run: PageRun, code: str = "", *_: str) -> str:
    code = code.lower() or run.site.language
    if code in _NONSTANDARD_CODES:
        return _NONSTANDARD_CODES[code]
    public, private_mark, private = (code if code == "no" else language_of(code)).partition("-x-")
    first, *subtags = public.split("-")
    cased = [tag.upper() if len(tag) == 2 else tag.title() if len(tag) == 4 else tag for tag in subtags]
    return "-".join([first, *cased]) + private_mark + private


def absolute_path(run: PageRun, path: str, base: str = "", *_: str) -> str:
    if path in ("", ".", "..") or path.startswith(("/", "./", "../")):
        path = f"{base or run.use_page().page.title}/{path}"
    segments: list[str] = []
    for segment in path.split("/"):
        if segment == ".." and not segments:
            return error("Error: Invalid depth in path.")
        if segment == "..":
            segments.pop()
        elif segment not in ("", "."):
            segments.append(segment)
    return "/".join(segments)


def interwiki_link(run: PageRun, prefix: str, title: str = "", label: str = "", *_: str) -> str:
    return f"[[:{prefix}:{title}|{label or f'{prefix}:{title}'}]]"


def content_model(namespace: int, name: str) -> str:
    """Tell the content model from the title. MediaWiki chooses it so, and editors hardly ever change it."""
    ending = name.rpartition(".")[2] if namespace != MAIN else ""
    if ending == "css":
        return "sanitized-css" if namespace in (TEMPLATE, MODULE) else "css"
    if namespace == MODULE and ending != "json" and not name.endswith("/doc"):
        return "Scribunto"
    return {"json": "json", "js": "javascript"}.get(ending, "wikitext")


def _content_model(run: PageRun, style: str = "", title: str = "", *_: str) -> str:
    return content_model(*run.site.split_title(title or run.use_page().page.title))


def short_description(run: PageRun, text: str, *_: str) -> str:
    run.use_page().describe(text)
    return marks.NOTHING


# The key is MediaWiki's id for the magic word.
FUNCTIONS: dict[str, Callable[..., str]] = {
    "lc": lambda run, text, *_: outside_marks(str.lower, text),
    "uc": lambda run, text, *_: outside_marks(str.upper, text),
    "lcfirst": lambda run, text, *_: text[:1].lower() + text[1:],
    "ucfirst": lambda run, text, *_: text[:1].upper() + text[1:],
    "padleft": lambda run, text, length="", filler="0", *_: _padding(text, length, filler) + text,
    "padright": lambda run, text, length="", filler="0", *_: text + _padding(text, length, filler),
    "formatnum": formatnum,
    "plural": plural,
    "grammar": grammar,
    "gender": lambda run, user, *forms: forms[2] if len(forms) > 2 else "".join(forms[:1]),
    "bidi": lambda run, text, *_: text,
    "urlencode": urlencode,
    "anchorencode": lambda run, text, *_: visible(text).replace(" ", "_"),
    "ns": namespace_name,
    "nse": lambda run, name, *_: wiki_encoded(namespace_name(run, name)),
    **dict.fromkeys(["localurl", "localurle"], local_url),
    **dict.fromkeys(["fullurl", "fullurle", "canonicalurl", "canonicalurle"], full_url),
    "filepath": lambda run, name, *_: full_url(run, f"Special:FilePath/{name}"),
    "shortdesc": short_description,
    "language": language,
    "titleparts": titleparts,
    "dir": lambda run, code="", *_: (run.language.other(code) if code else run.language).direction,
    "bcp47": bcp47,
    "rel2abs": absolute_path,
    "interwikilink": interwiki_link,
    "contentmodel": _content_model,
    "special": lambda run, name, *_: run.site.full_title(-1, name),
    "isbn": lambda run, number, *_: f"ISBN {number}",
}
