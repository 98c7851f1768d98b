"""Write text as character references, so that no later pass reads it as markup, and decode them at the end."""

import re
from html.entities import html5

_MARKUP = re.compile(r"""[\[\]{}|<>'=*#:;!_~-]|(&#?\w+;)""")
_MARKUP_AND_AMPERSAND = re.compile(r"""[\[\]{}|<>'=*#:;!_~&-]()""")
_REFERENCE = re.compile(r"&(?:([A-Za-z][A-Za-z0-9]{1,31};)|#0*([0-9]{1,7});|#[xX]0*([0-9A-Fa-f]{1,6});)")


def escape(text: str, *, references_too: bool = False) -> str:
    """Keep text from being read as markup.

    As in <nowiki>, the character references in it still work, unless `references_too` is set.
    """
    pattern = _MARKUP_AND_AMPERSAND if references_too else _MARKUP
    return pattern.sub(lambda found: found[1] or f"&#{ord(found[0])};", text)


def _character(reference: re.Match[str]) -> str:
    name, decimal, hexadecimal = reference.groups()
    if name:
        return html5.get(name, reference[0])
    code = int(decimal) if decimal else int(hexadecimal, 16)
    # MediaWiki shows a reference to anything else as it was typed.
    is_text = code in (9, 10) or 0x20 <= code < 0x7F or 0xA0 <= code < 0xD800 or 0xE000 <= code < 0xFFFE
    return chr(code) if is_text or 0x10000 <= code <= 0x10FFFF else reference[0]


def unescape(text: str) -> str:
    return _REFERENCE.sub(_character, text) if "&" in text else text
