"""Convert between the scripts of one language, as the Chinese and Serbian wikis do for their readers."""

from collections.abc import Callable
from functools import cache, partial
from typing import Literal

Variant = Literal["zh-hans", "zh-hant", "zh-cn", "zh-tw", "zh-hk", "sr-latn"]

_OPENCC = {"zh-hans": "t2s", "zh-hant": "s2t", "zh-cn": "tw2sp", "zh-tw": "s2twp", "zh-hk": "s2hk"}
_CHINESE, _SERBIAN = tuple(_OPENCC), ("sr-latn", "sr-cyrl")
_VARIANTS = {"zh": _CHINESE, "gan": _CHINESE, "wuu": _CHINESE, "sr": _SERBIAN, "sh": _SERBIAN}


def variants_of(language: str) -> tuple[str, ...]:
    """Return the variants that a language can be converted to, the likeliest spelling of a title first."""
    return _VARIANTS.get(language, ())


@cache
def converter(variant: str) -> Callable[[str], str]:
    if variant in _OPENCC:
        from opencc import OpenCC

        return OpenCC(_OPENCC[variant]).convert
    import cyrtranslit

    return partial(cyrtranslit.to_latin if variant == "sr-latn" else cyrtranslit.to_cyrillic, lang_code="sr")


def conversion(language: str, variant: str | None) -> Callable[[str], str] | None:
    """Return the converter, or None if the wiki has no such variant, so that one setting can serve several wikis."""
    return converter(variant) if variant in variants_of(language) else None
