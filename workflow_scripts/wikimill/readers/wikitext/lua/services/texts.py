"""Work on strings that Python's own libraries do: Unicode, character references, JSON and hashes."""

import hashlib
import re
import unicodedata
import zlib
from html.entities import html5
from typing import Any, Literal

import orjson
import xxhash

from wikimill.readers.wikitext.lua.calls import LuaCall, service
from wikimill.readers.wikitext.lua.errors import ScriptError
from wikimill.readers.wikitext.templates.plain import visible

_MAX_JSON = 2 << 20  # A page may have as many characters.
_MAX_JSON_DEPTH = 100
_WORK_A_JSON_CHARACTER = 4
_is_number = re.compile(r"0|-?[1-9][0-9]{0,14}").fullmatch
_STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*+[\]}])', re.S)
_HASHES: dict[str, Any] = {
    **{name: getattr(hashlib, name) for name in ("md5", "sha1", "sha224", "sha256", "sha384", "sha512")},
    **{f"sha3-{size}": getattr(hashlib, f"sha3_{size}") for size in (224, 256, 384, 512)},
    **{"xxh32": xxhash.xxh32, "xxh64": xxhash.xxh64, "xxh3": xxhash.xxh3_64, "xxh128": xxhash.xxh128},
}
_CHECKSUMS = {"crc32b": zlib.crc32, "adler32": zlib.adler32}


@service
def upper(call: LuaCall, text: str) -> str:
    return text.upper()


@service
def lower(call: LuaCall, text: str) -> str:
    return text.lower()


@service
def normalise(call: LuaCall, form: Literal["NFC", "NFD", "NFKC", "NFKD"], text: str) -> str:
    return unicodedata.normalize(form, text)


@service
def named_character(call: LuaCall, name: str) -> str | None:
    return html5.get(f"{name};")


@service
def without_nowiki(call: LuaCall, text: str) -> str:
    return call.markers.without_nowiki(text)


@service
def anchor(call: LuaCall, text: str) -> str:
    return "_".join(visible(call.markers.restore(text)).replace("_", " ").split())


@service
def hash_names(call: LuaCall) -> list[str]:
    return [*_HASHES, *_CHECKSUMS]


@service
def hash_value(call: LuaCall, algorithm: str, text: str) -> str:
    if algorithm in _CHECKSUMS:
        return f"{_CHECKSUMS[algorithm](text.encode()):08x}"
    if algorithm not in _HASHES:
        raise ScriptError(f"Unknown hashing algorithm: {algorithm}")
    return _HASHES[algorithm](text.encode()).hexdigest()


def _as_tables(value: Any, first_index: int, depth: int = 0) -> Any:
    if depth > _MAX_JSON_DEPTH:
        raise ScriptError("mw.text.jsonDecode: The maximum stack depth has been exceeded")
    if isinstance(value, list):
        return {index: _as_tables(each, first_index, depth + 1) for index, each in enumerate(value, first_index)}
    if isinstance(value, dict):
        return {int(k) if _is_number(k) else k: _as_tables(v, first_index, depth + 1) for k, v in value.items()}
    return float(value) if type(value) is int else value


@service
def decode_json(call: LuaCall, text: str, keeps_keys: bool, forgives_commas: bool) -> Any:
    if len(text) > _MAX_JSON:
        raise ScriptError("mw.text.jsonDecode: string is too long")
    call.run.work += min(len(text) * _WORK_A_JSON_CHARACTER, _MAX_JSON)
    try:
        value = orjson.loads(_STRING_OR_LAST_COMMA.sub(r"\1", text) if forgives_commas else text)
    except orjson.JSONDecodeError:
        raise ScriptError("mw.text.jsonDecode: Syntax error") from None
    return _as_tables(value, 0 if keeps_keys else 1)
