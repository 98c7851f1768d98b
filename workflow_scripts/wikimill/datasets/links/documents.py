"""A record's main text, in its declared charset."""

import re

from fastwarc.warc import WarcRecord
from resiliparse.extract.html2text import extract_plain_text
from resiliparse.parse.encoding import detect_encoding, map_encoding_to_html5

from wikimill.datasets.links.records import HTTP, ArchiveRecord

_CHARSET = re.compile(r"""charset\s*=\s*["']?([\w.:-]+)""", re.I)
_HTML_START = re.compile(r"\s*<(?:!doctype html|html|head|body|\?xml|!--|p>|div)", re.I)
_HTML_TYPES = ("text/html", "application/xhtml+xml")
_MAX_BAD_SHARE = 0.01  # a stray byte, or a character cut at the crawler's size limit, should not lose a page


class UnreadableError(Exception):
    """Its message is the reason under which the record is counted."""


def main_text(record: ArchiveRecord, max_bytes: int) -> str:
    content_type, body = record.content_type.lower(), record.body
    if content_type.startswith(HTTP):
        content_type, body = _http_payload(body, max_bytes)
    media_type = content_type.partition(";")[0].strip()
    if media_type not in (*_HTML_TYPES, "text/plain", ""):
        raise UnreadableError("not text")
    if len(body) > max_bytes:
        raise UnreadableError("too large")
    declared = (match := _CHARSET.search(content_type)) and map_encoding_to_html5(match[1], fallback_utf8=False)
    charset = declared or detect_encoding(body, from_html_meta=media_type != "text/plain") or "utf-8"
    try:
        text = body.decode(charset, "replace").removeprefix("\ufeff")
    except LookupError:
        raise UnreadableError("undecodable") from None
    if text.count("\ufffd") + text.count("\0") > 1 + _MAX_BAD_SHARE * len(text):
        raise UnreadableError("undecodable" if media_type else "not text")
    if media_type in _HTML_TYPES or (not media_type and _HTML_START.match(text)):
        return extract_plain_text(text, main_content=True, list_bullets=False, alt_texts=False)
    return text


def _http_payload(message: bytes, max_bytes: int) -> tuple[str, bytes]:
    record = WarcRecord()
    record.set_bytes_payload(message)
    record.is_http = True
    try:
        record.parse_http(auto_decode="all", quirks_mode=True)
        if (record.http_headers.status_code or 200) >= 300:
            raise UnreadableError("error or redirect")
        return (record.http_headers.get("Content-Type") or "").lower(), record.reader.read(max_bytes + 1)
    except (OSError, ValueError):
        raise UnreadableError("undecodable") from None
