"""Extract a record's main text, decoded as a browser would, and tell whether it is in the wiki's language."""

import re
from contextlib import suppress
from typing import Any, Final

from fastwarc.warc import WarcRecord
from resiliparse.extract.html2text import extract_plain_text
from resiliparse.parse.lang import detect_fast
from w3lib.encoding import html_to_unicode

from wikimill.datasets.links.codings import decoded
from wikimill.datasets.links.records import HTTP, ArchiveRecord

_HTML_START = re.compile(r"\s*<(?:!doctype html|html|head|body|\?xml|!--|p>|div)", re.I)
_HTML_TYPES = ("text/html", "application/xhtml+xml")
# This matches the tags of ruby annotations, and their readings, whose end tags are optional.
_RUBY = re.compile(
    r"<r[tp]\b[^<>]*+>(?:[^<]++|<(?!/?(?:r[btp]|rtc|ruby|p|div)\b))*+|</?(?:r[btp]|rtc|ruby)\b[^<>]*+>", re.I
)
# The extractor takes a Han character that stands alone between tags for an icon, unless something follows it.
_LONE_CHARACTER = re.compile(r">\s*+[\u0800-\ud7ff](?=\s*+<)")
_MAX_BAD_SHARE = 0.01  # A stray byte, or a character cut at the crawler's size limit, should not lose a page.
# Some crawlers stored a body with its transfer codings undone, under the headers that it came with.
_TRANSFER_DECODINGS: Final = ("transfer", "none")
# The HTTP registry lists x-gzip and x-compress as other names of gzip and compress. The decoder does not know them.
_CODING_ALIAS = re.compile(rb"\bx-(?=gzip\b|compress\b)", re.I)
_CODING_FIELD = re.compile(rb"^(?:content|transfer)-encoding:.*", re.I | re.M)
_CONTENT_CODINGS = re.compile(rb"^content-encoding:(.*)", re.I | re.M)
_BLANK_LINE = re.compile(rb"\n\r?\n")
# A language is judged from at least and at most this many characters.
_MIN_TELLING_LENGTH, _TELLING_LENGTH = 200, 10_000
# A text is foreign if it is this many times as far from the wiki's language as from the nearest one. Texts in the
# wiki's own language reach 1.11.
_FOREIGN_DISTANCE = 1.15
_EVERY_LANGUAGE: dict[str, Any] = {"cutoff": 1 << 20, "n_results": 1000}
_DETECTOR_CODES = {"nb": "no", "nn": "no"}


class UnreadableError(Exception):
    """Its message is the reason under which the record is counted."""


def main_text(record: ArchiveRecord, max_bytes: int) -> str:
    if record.text is not None:
        return record.text
    content_type, body, codings = record.content_type.lower(), record.body, ""
    if content_type.startswith(HTTP):
        content_type, codings, body = _http_payload(body, max_bytes)
    media_type = content_type.partition(";")[0].strip()
    if media_type not in (*_HTML_TYPES, "text/plain", ""):
        raise UnreadableError("not text")
    body, failed_coding = decoded(body, codings, max_bytes)
    if len(body) > max_bytes:
        raise UnreadableError("too large")
    _, text = html_to_unicode(content_type, body)
    if text.count("\ufffd") + text.count("\0") > 1 + _MAX_BAD_SHARE * len(text):
        if failed_coding:
            raise UnreadableError(f"undecodable as {failed_coding}")
        raise UnreadableError("undecodable" if media_type else "not text")
    if media_type in _HTML_TYPES or (not media_type and _HTML_START.match(text)):
        html = _LONE_CHARACTER.sub("\\g<0>\xad", _RUBY.sub("", text))
        return extract_plain_text(html, main_content=True, list_bullets=False, alt_texts=False).replace("\xad", "")
    return text


def _http_payload(message: bytes, max_bytes: int) -> tuple[str, str, bytes]:
    """Return the content type, the content codings, and the body without its transfer codings."""
    head_end = found.start() if (found := _BLANK_LINE.search(message)) else 0
    head = _CODING_FIELD.sub(lambda field: _CODING_ALIAS.sub(b"", field[0]), message[:head_end])
    message, content_codings = head + message[head_end:], b",".join(_CONTENT_CODINGS.findall(head))
    for codings in _TRANSFER_DECODINGS:
        record = WarcRecord()
        record.set_bytes_payload(message)
        record.is_http = True
        with suppress(OSError, ValueError):
            record.parse_http(auto_decode=codings, quirks_mode=True)
            if (record.http_headers.status_code or 200) >= 300:
                raise UnreadableError("error or redirect")
            content_type = (record.http_headers.get("Content-Type") or "").lower()
            return content_type, content_codings.decode("latin-1"), record.reader.read(max_bytes + 1)
    raise UnreadableError("undecodable")


def is_foreign(text: str, language: str) -> bool:
    """Tell whether a text is in another language.

    A short text never is, nor is any if the detector lacks the wiki's.
    """
    if len(text) < _MIN_TELLING_LENGTH:
        return False
    start = max(len(text) - _TELLING_LENGTH, 0) // 2
    distances: dict[str, int] = dict(detect_fast(text[start : start + _TELLING_LENGTH], **_EVERY_LANGUAGE))
    code = language.partition("-")[0]
    own = distances.get(_DETECTOR_CODES.get(code, code))
    return own is not None and own > _FOREIGN_DISTANCE * min(distances.values())
