"""The particles of Korean wikis, such as `{{#을를:사과}}`, whose form depends on the last sound of the word before."""

import re
from collections.abc import Callable
from functools import partial

from wikimill.readers.wikitext.templates.frames import PageRun

# By MediaWiki's id for each function, these are its forms after a consonant, after a vowel, and after other scripts.
_FORMS = {
    "Eul/Ruel": ("을", "를", "을(를)"),
    "Eun/Neun": ("은", "는", "은(는)"),
    "E/Ga": ("이", "가", "이(가)"),
    "Gwa/Wa": ("과", "와", "과(와)"),
    "A/Ya": ("아", "야", "아(야)"),
    "Euro/Ro": ("으로", "로", "(으)로"),
    "E/": ("이", "", "(이)"),
}
_FINALS, _RIEUL = 28, 8  # Unicode orders the syllables by their final consonant, and the first of these is none.
_FINAL_OF_NAME = {**dict.fromkeys("178LR", _RIEUL), **dict.fromkeys("036MN", 1)}  # Others end in a vowel.
_LAST_SOUNDED = re.compile(r"[()0-9A-Za-z\u0100-\U0010ffff](?=[^()0-9A-Za-z\u0100-\U0010ffff]*+\Z)")
_ALONE, _OVERRIDES = ("josaonly", "조사만"), ("override", "덮어쓰기", "오버라이드")


def _form(forms: tuple[str, str, str], word: str) -> str:
    last = found[0] if (found := _LAST_SOUNDED.search(word)) else ""
    if "가" <= last <= "힣":
        final = (ord(last) - ord("가")) % _FINALS
    elif "0" <= last <= "9" or "A" <= last <= "Z":
        final = _FINAL_OF_NAME.get(last, 0)
    else:
        return forms[2]
    return forms[not final or (final == _RIEUL and forms is _FORMS["Euro/Ro"])]


def _particle(forms: tuple[str, str, str], run: PageRun, word: str, *options: str) -> str:
    overrides = [value for key, _, value in (option.partition("=") for option in options) if key in _OVERRIDES]
    return ("" if set(options) & set(_ALONE) else word) + (overrides[-1] if overrides else _form(forms, word))


FUNCTIONS: dict[str, Callable[..., str]] = {word: partial(_particle, forms) for word, forms in _FORMS.items()}
