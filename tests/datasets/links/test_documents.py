"""Web pages as crawlers really store them."""

import gzip
import io
import zlib
from collections import Counter
from pathlib import Path

import brotli
import ncompress
import pytest
import zstandard

from linked_wiki import record
from wikimill import WikimillError
from wikimill.datasets.links.documents import UnreadableError, is_foreign, main_text
from wikimill.datasets.links.records import read_records
from wikimill.lexicon.tokenizer import form_keys

TEXT = "We sailed to Port Fénwick in May."
PAGE = f"<p>{TEXT}</p>"
BOTH_CODINGS = "Transfer-Encoding: chunked\r\nContent-Encoding: gzip\r\n"


def texts(archive):
    records = read_records(Path("a.warc"), io.BufferedReader(io.BytesIO(archive)), 1 << 20, Counter())
    return [main_text(each, 1 << 20) for each in records]


def chunked(body):
    return b"%x\r\n%s\r\n0\r\n\r\n" % (len(body), body)


@pytest.mark.parametrize("stored", [bytes, gzip.compress, chunked, lambda body: chunked(gzip.compress(body))])
def test_a_body_is_read_whichever_codings_the_crawler_undid(stored):
    assert texts(record("a", stored(PAGE.encode()), http=BOTH_CODINGS)) == [TEXT]


@pytest.mark.parametrize(
    ("field", "stored"),
    [
        ("Content-Encoding: x-gzip", gzip.compress),
        ("content-encoding: identity, X-GZIP", gzip.compress),
        ("Transfer-Encoding: x-gzip, chunked", lambda body: chunked(gzip.compress(body))),
        ("Content-Encoding: deflate", zlib.compress),
        ("Content-Encoding: zstd", zstandard.compress),
        ("Content-Encoding: br", brotli.compress),
        ("Content-Encoding: compress", ncompress.compress),
        ("Content-Encoding: x-compress", ncompress.compress),
        ("Content-Encoding: deflate", lambda body: zlib.compress(body, wbits=-15)),
        ("Content-Encoding: gzip, br", lambda body: brotli.compress(gzip.compress(body))),
        ("Content-Encoding: deflate\r\nContent-Encoding: gzip", lambda body: gzip.compress(zlib.compress(body))),
        ("Content-Encoding: gzip\r\nContent-Encoding: gzip", lambda body: gzip.compress(gzip.compress(body))),
        ("Content-Encoding: gzip\r\nContent-Encoding: gzip", gzip.compress),
        ("Content-Encoding: compress, br, zstd, deflate, UTF-8", bytes),
    ],
)
def test_codings_go_by_their_registered_names_and_aliases(field, stored):
    assert texts(record("a", stored(PAGE.encode()), http=f"{field}\r\n")) == [TEXT]


@pytest.mark.parametrize("coding", ["gzip", "compress", "br", "deflate", "zstd", "aes128gcm"])
def test_a_body_that_cannot_be_decoded_is_counted_under_its_coding(coding):
    with pytest.raises(UnreadableError, match=f"^undecodable as {coding}$"):
        texts(record("a", b"\x1f\x9d\x90" + b"\xff\0" * 50, http=f"Content-Encoding: {coding}\r\n"))


@pytest.mark.parametrize(
    ("coding", "pack"),
    [
        ("deflate", zlib.compress),
        ("compress", ncompress.compress),
        ("br", brotli.compress),
        ("zstd", zstandard.compress),
    ],
)
def test_a_small_body_that_unpacks_past_the_limit_is_too_large(coding, pack):
    with pytest.raises(UnreadableError, match="too large"):
        texts(record("a", pack(b" " * (3 << 20)), http=f"Content-Encoding: {coding}\r\n"))


@pytest.mark.parametrize(
    ("body", "content_type", "text"),
    [
        (PAGE.encode("utf-8-sig"), "text/html; charset=iso-8859-1", TEXT),
        (f"<meta charset=utf-16>{PAGE}".encode(), "text/html", TEXT),
        (PAGE.encode(), "text/html", TEXT),
        (PAGE.encode("cp1252"), "text/html", TEXT),
        ("<p>髙瀬</p>".encode("cp932"), "text/html; charset=Shift_JIS", "髙瀬"),
        ("<ruby>青<rp>(</rp><rt>あお</rt><rp>)</rp>石<rt>いし</ruby>へ".encode(), "text/html", "青石へ"),
        ("<p>ここは<b>東</b>京</p>".encode(), "text/html", "ここは東京"),
        (b"<p>Brack&shy;water</p>", "text/html", "Brackwater"),
    ],
)
def test_text_is_what_a_browser_shows(body, content_type, text):
    assert texts(record("a", body, content_type)) == [text]


def test_a_soft_hyphen_in_plain_text_is_no_part_of_a_name():
    plain, hyphenated = form_keys(["Brackwater Mill", "Brack\xadwater Mill"])[0]
    assert plain == hyphenated


@pytest.mark.parametrize("pack", [bytes, zstandard.compress])
def test_a_zstandard_archive_may_bring_its_dictionary(pack):
    dictionary = zstandard.train_dictionary(2000, [record(f"r{n}", PAGE * (n % 7)) for n in range(200)])
    frame, compressor = pack(dictionary.as_bytes()), zstandard.ZstdCompressor(dict_data=dictionary)
    head = b"\x5d\x2a\x4d\x18" + len(frame).to_bytes(4, "little") + frame
    assert texts(head + compressor.compress(record("a", PAGE)) * 2) == [TEXT, TEXT]


def test_lower_case_field_names_are_refused_by_name():
    with pytest.raises(WikimillError, match="spells a field `content-length`"):
        texts(record("a", PAGE).replace(b"Content-Length", b"content-length"))


def test_only_a_text_that_is_plainly_in_another_language_is_foreign():
    french = (
        "Le moulin se dresse au bord de la rivière depuis le dix-huitième siècle. Ses meuniers ont longtemps fourni la "
        "farine de toute la vallée, avant que les grandes minoteries de la ville ne les obligent à fermer. "
        "Il abrite aujourd'hui un petit musée, que les écoles des environs viennent visiter chaque année au printemps."
    )
    assert is_foreign(french, "en") and is_foreign(french, "ru")
    assert not any([is_foreign(french, "fr"), is_foreign(french[:100], "en"), is_foreign(french, "ltg")])
