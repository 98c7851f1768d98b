"""Remove comments and resolve extension tags, whose content is not wikitext. This is the first pass.

Each tag is replaced by wikitext that the later passes understand. Content that must stay literal, such as code or a
formula, is escaped. A footnote is set aside unparsed, and a mark holds its place.
"""

import re

from wikimill.model import marks
from wikimill.readers.wikitext.context import PageContext
from wikimill.readers.wikitext.escaping import escape
from wikimill.readers.wikitext.tags import CODE, REFERENCES, parse_attributes
from wikimill.readers.wikitext.templates.calls import split_page

_SILENT = (
    "includeonly indicator graph timeline hiero charinsert inputbox imagemap categorytree section score "
    "templatestyles templatedata maplink mapframe phonos dynamicpagelist page-collection languages quiz "
    "pagelist pagequality "  # These are Wikisource's.
    "choose discord dpl poll rss tabview twitter verbatim youtube"  # These are Fandom's.
)
_SHOWN = "ref references nowiki pre source syntaxhighlight math chem ce gallery poem langconvert pages infobox tabber"
_NAMES = f"{_SHOWN} {_SILENT}".split()
# These tags go, and what they hold stays.
_TRANSPARENT = r"(?:noinclude|onlyinclude|translate|tvar|mainpage-[a-z-]++)(?:[\s|][^<>]*+|/)?"
_OPENING = re.compile(rf"<(?:!--|({'|'.join(_NAMES)})(\s[^<>]*+|/)?>|/?{_TRANSPARENT}>)", re.I | re.A)
_TAB = re.compile(r"(?:\A|\|-\|)\s*+([^=\n|]*+)=")
_CLOSING = {name: re.compile(rf"</(?i:{name})\s*>", re.A) for name in _NAMES}
_REST_OF_LINE = re.compile(r"[ \t]*+\n")
_LINE_INDENT = re.compile(r"^[ :]+", re.M)
_NOT_IN_LANGUAGE = re.compile(r"[^a-z0-9+#.-]")
_SEPARATOR = re.compile(r"(?<!\{)[|=](?!\})")
_CALL_FOR = {"|": "{{!}}", "=": "{{=}}"}
_MAX_NESTING = 4
_SEALED = "sealed="
_SEALED_FOOTNOTE = re.compile(rf" *{_SEALED}((?:[0-9a-f]{{2}})*+)-((?:[0-9a-f]{{2}})*+)")


def strip_extensions(text: str, context: PageContext, depth: int = 0) -> str:
    if "<" not in text:
        return text
    parts: list[str] = []
    unclosed: set[str] = set()  # Looking for the end of these tags again would take quadratic time.
    position = 0
    search, write = _OPENING.search, parts.append
    while opening := search(text, position):
        start, end = opening.span()
        before = text[position:start]
        name, attributes = opening.groups("")
        if not name:
            if opening[0] == "<!--":
                closing_at = text.find("-->", end)
                end = len(text) if closing_at < 0 else closing_at + 3
                # A comment on a line of its own takes the line with it.
                unindented = before.rstrip(" \t")
                begins_line = unindented[-1:] == "\n" if unindented else text[position - 1 : position] == "\n"
                if begins_line and (rest := _REST_OF_LINE.match(text, end)):
                    before, end = unindented, rest.end()
            write(before)
            position = end
            continue
        write(before)
        name, content = name.lower(), ""
        if attributes[-1:] != "/":
            closing = None if name in unclosed else _CLOSING[name].search(text, end)
            if closing is None:
                if name == "includeonly":
                    return "".join(parts)
                unclosed.add(name)
                write(escape(opening[0]))
                position = end
                continue
            content, end = text[end : closing.start()], closing.end()
        if name == "ref":
            write(_footnote(attributes, content, context))
        else:
            shown = render(name, attributes, content, context, depth)
            write(_as_one_argument(shown) if name == "poem" else shown)
        position = end
    write(text[position:])
    return "".join(parts)


def _as_one_argument(wikitext: str) -> str:
    """Escape bars and equals signs, so that those in a tag do not split the call that the tag stands in."""
    pieces = split_page(wikitext)
    pieces[::2] = [_SEPARATOR.sub(lambda found: _CALL_FOR[found[0]], piece) for piece in pieces[::2]]
    pieces[1::2] = ["{{" + inside + "}}" for inside in pieces[1::2]]
    return "".join(pieces)


def render(name: str, attributes: str, content: str, context: PageContext, depth: int = 0) -> str:
    """Return the wikitext that stands for an extension tag."""
    match name:
        case "ref":
            return _footnote(attributes, content, context)
        case "references":
            if depth < _MAX_NESTING:
                strip_extensions(content, context, depth + 1)
            return REFERENCES
        case "nowiki":
            return f"{marks.NOTHING}{escape(content).replace(chr(10), ' ')}{marks.NOTHING}"
        case "math" | "chem" | "ce":
            style = marks.DISPLAYED if parse_attributes(attributes).get("display") == "block" else ""
            style += marks.CHEMISTRY if name != "math" else ""
            tex = escape(" ".join(content.split()), references_too=True)
            return f"{marks.FORMULA}{style}{tex}{style}{marks.FORMULA}"
        case "pre":
            return _code(escape(content.replace("<nowiki>", "").replace("</nowiki>", "")))
        case "source" | "syntaxhighlight":
            code, options = escape(content, references_too=True), parse_attributes(attributes)
            if "inline" in options or options.get("enclose") == "none":
                return marks.CODE + code.replace("\n", " ") + marks.CODE
            return _code(code, _NOT_IN_LANGUAGE.sub("", options.get("lang", "").lower()))
        case "poem" if depth < _MAX_NESTING:
            verses = _LINE_INDENT.sub("", strip_extensions(content, context, depth + 1).strip("\n"))
            return "<div>\n" + verses.replace("\n", f"{marks.BREAK}\n") + "\n</div>"
        case "gallery" if depth < _MAX_NESTING:
            images = [line.partition("|") for line in strip_extensions(content, context, depth + 1).split("\n")]
            return "".join(
                f"[[File:{file.rpartition(':')[2]}|thumb|{rest} ]]" for file, _, rest in images if file.strip()
            )
        case "langconvert" if depth < _MAX_NESTING:
            return strip_extensions(content, context, depth + 1)
        case "tabber" if depth < _MAX_NESTING:
            return _TAB.sub(r"\n\n\1\n\n", strip_extensions(content, context, depth + 1)) + "\n\n"
        # This tag is Fandom's. The class marks its template as an infobox, whose fields are the call's arguments.
        case "infobox":
            return '<div class="infobox"></div>'
        case "pages":  # Wikisource keeps this text in a namespace of scans.
            return context.hole("<pages>")
        case "templatestyles":
            return context.style_sheet(parse_attributes(attributes.removesuffix("/")).get("src", ""))
        case "includeonly":
            return ""
    return marks.NOTHING


def _footnote(attributes: str, content: str, context: PageContext) -> str:
    if context.is_definition:
        # The footnote belongs to whichever page calls the template. In hexadecimal, its text stays unexpanded.
        return f"{{{{#tag:ref||{_SEALED}{attributes.encode().hex()}-{content.encode().hex()}}}}}"
    if _SEALED in attributes and (sealed := _SEALED_FOOTNOTE.fullmatch(attributes)):
        attributes, content = (_unsealed(part) for part in sealed.groups())
    if context.footnotes is not None and content.strip():
        context.footnotes.append(content)
    return context.cite(attributes, content)


def _unsealed(digits: str) -> str:
    return marks.remove(bytes.fromhex(digits).decode(errors="replace"))


def _code(escaped: str, language: str = "") -> str:
    lines = escaped.strip("\n").expandtabs(4).replace(" ", marks.HARD_SPACE).split("\n")
    # Line breaks in a row would collapse into one, so an empty line keeps a space.
    kept = (line.rstrip(marks.HARD_SPACE) or marks.HARD_SPACE for line in lines)
    return CODE.format(language=language, code=marks.BREAK.join(kept) if escaped.strip() else "")
