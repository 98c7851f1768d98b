"""Write a large dump whose titles, links and vocabulary grow with it, unlike plain copies of a small one.

usage: generate.py DUMP COPIES [--redirects N] [--stubs N] | bzip2 > LARGE.xml.bz2

Every copy of DUMP gets its own titles, link targets, anchors and, for one long word in eight, its own words.
Redirects point at articles, and one in ten at the redirect before it. Stubs are one-sentence articles.
"""

import argparse
import html
import re
import sys
from itertools import count
from pathlib import Path
from string import ascii_lowercase
from xml.sax.saxutils import escape, quoteattr
from zlib import crc32

from wikimill.readers.dumps.reading import DumpFile

LINK = re.compile(r"\[\[([^\[\]|:#]+)(?=\]\]|\|)")
LONG_WORD = re.compile(r"(?<= )[a-z]{8,}(?= [a-z])")
IDS = count(1)


def letters(number: int) -> str:
    return letters(number // 26) + ascii_lowercase[number % 26] if number else ""


def write(title: str, text: str, namespace: int = 0, redirect: str = "") -> None:
    number = next(IDS)
    mark = f"<redirect title={quoteattr(redirect)} />" if redirect else ""
    sys.stdout.write(
        f"<page><title>{escape(title)}</title><ns>{namespace}</ns><id>{number}</id>{mark}<revision><id>{number}</id>"
        "<timestamp>2026-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>"
        f"<text>{html.escape(text or f'#REDIRECT [[{redirect}]]', quote=False)}</text></revision></page>\n"
    )


def varied(text: str, suffix: str) -> str:
    text = LINK.sub(rf"[[\g<1>{suffix}", text)
    return LONG_WORD.sub(lambda word: word[0] + suffix * (crc32(word[0].encode()) % 8 == 0), text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dump", type=Path)
    parser.add_argument("copies", type=int)
    parser.add_argument("--redirects", type=int, default=0)
    parser.add_argument("--stubs", type=int, default=0)
    options = parser.parse_args()
    dump = DumpFile(options.dump, [0])
    records = [record for _, batch in dump.read(0, options.dump.stat().st_size) for record in batch]
    titles = [record.title for record in records if not record.redirect and not record.namespace]
    sys.stdout.reconfigure(encoding="utf-8")
    print(f'<mediawiki xml:lang="{dump.site.language}"><siteinfo><dbname>{dump.site.name}</dbname></siteinfo>')
    for copy in range(options.copies):
        suffix = letters(copy)
        for record in records:
            if record.namespace == 0:
                write(
                    record.title + suffix, varied(record.text, suffix), 0, record.redirect and record.redirect + suffix
                )
            elif copy == 0:
                write(record.title, record.text, record.namespace, record.redirect)
        previous = ""
        for number in range(copy, options.redirects, options.copies):
            article = titles[number * 7919 % len(titles)]
            name = f"{article} {letters(number + 1)}"
            write(name, "", 0, previous if previous and crc32(name.encode()) % 10 == 0 else article + suffix)
            previous = name
        for number in range(copy, options.stubs, options.copies):
            name, near = f"Village {letters(number + 1)}", titles[number % len(titles)] + suffix
            write(
                name, f"'''{name}''' is a [[village]] named after [[{near}]].<ref>Atlas</ref>\n\n[[Category:Villages]]"
            )
    print("</mediawiki>")


if __name__ == "__main__":
    main()
