"""Claims of real dumps, against the dump itself as ElementTree and mwparserfromhell read it."""

import bz2
import gzip
import re
from collections import Counter
from urllib.parse import parse_qs, unquote, urlsplit
from xml.etree import ElementTree

import mwparserfromhell
import pytest

from wikimill.datasets.evaluation.samples import Samples
from wikis import build_sources, real_data

FIRST_PAGES = 60


def revisions(dump):
    """Each title's revision id and wikitext."""
    with (gzip if dump.suffix == ".gz" else bz2).open(dump) as file:
        pages = ElementTree.parse(file).iterfind("{*}page")
    fields = ("{*}revision/{*}id", "{*}revision/{*}text")
    return {page.findtext("{*}title"): tuple(map(page.findtext, fields)) for page in pages}


def sections(wikitext):
    """Each one's wikitext by its anchor, without its subsections."""
    parts = re.split(r"^=+(.+?)=+[ \t]*$", re.sub(r"(?s)<!--.*?-->", "", wikitext), flags=re.M)
    found, seen = {"": parts[0]}, Counter()
    for heading, body in zip(parts[1::2], parts[2::2], strict=True):
        anchor = "_".join(mwparserfromhell.parse(heading).strip_code().split())
        seen[anchor.lower()] += 1
        found[anchor if seen[anchor.lower()] == 1 else f"{anchor}_{seen[anchor.lower()]}"] = f"{heading} {body}"
    return found


def words(text):
    return set(re.findall(r"\w{3,}", text))


@pytest.mark.parametrize(("name", "host"), [("itwiki-2013.xml.gz", "it"), ("enwiki-2016.xml.bz2", "en")])
def test_each_link_names_the_claims_revision_and_the_section_that_holds_it(tmp_path, monkeypatch, name, host):
    monkeypatch.chdir(tmp_path)
    dump = real_data(f"dumps/{name}")
    wiki = build_sources(
        tmp_path, [dump], "text,tables,passages,lists,linker,evaluation", {"dump": {"first_pages": FIRST_PAGES}}
    )
    pages, samples = revisions(dump), Samples.load(wiki).samples
    assert {sample.dataset for sample in samples} == {"text", "tables", "passages", "lists", "linker"}
    for claim in (claim for sample in samples for claim in sample.claims):
        link, (revision, wikitext) = urlsplit(claim.link), pages[claim.page]
        assert (link.hostname, parse_qs(link.query)["oldid"]) == (f"{host}.wikipedia.org", [revision])
        own = claim.source
        if claim.mention:  # its context may run into the next section
            own = own[own.rfind("\n", 0, claim.mention[0]) + 1 :].partition("\n")[0]
        shared = {anchor: len(words(own) & words(body)) for anchor, body in sections(wikitext).items()}
        assert shared.get(unquote(link.fragment)) == max(shared.values()), claim
