"""What running a wiki's Lua costs: against the same pages with no definitions, MediaWiki and wikitextprocessor.

usage: modules.py DUMP.xml [--every N] [--peers mediawiki wikitextprocessor]

DUMP.xml is English, and holds articles, templates and modules. wikimill is timed over a whole run on one core. The
peers are slow, so they get every Nth article, and only their parsing is timed. Figures are CPU time for a megabyte.
MediaWiki is Debian's: apt-get install mediawiki php-cli php-sqlite3 php-luasandbox php-intl php-mbstring php-xml
wikitextprocessor must come from its repository, since its release 0.4.96 fails on Wikipedia's modules.
"""

import argparse
import contextlib
import io
import json
import re
import secrets
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from unittest.mock import MagicMock
from xml.etree import ElementTree

from harness import measure, run

CITATIONS = {"cite *|citation": "{{#render:citation|_style=article}}"}
MEDIAWIKI = Path("/usr/share/mediawiki/maintenance")
MEDIAWIKI_SETTINGS = """
$wgScribuntoDefaultEngine = 'luasandbox';
$wgMaxArticleSize = 8192;
$wgUseInstantCommons = $wgPingback = false;
"""
# One line for eval.php. It prints the CPU seconds that parsing took.
MEDIAWIKI_LOOP = (
    "ini_set('memory_limit', '4G'); $parser = MediaWiki\\MediaWikiServices::getInstance()->getParser();"
    "$cpu = function () { $u = getrusage(); return $u['ru_utime.tv_sec'] + $u['ru_stime.tv_sec']"
    " + ($u['ru_utime.tv_usec'] + $u['ru_stime.tv_usec']) / 1e6; }; $start = $cpu();"
    "foreach (json_decode(file_get_contents('articles.json')) as [$title, $text]) {"
    " $parser->parse($text, Title::newFromText($title), ParserOptions::newFromAnon()); } echo $cpu() - $start;\n"
)


class DumpPage(NamedTuple):
    title: str
    text: str
    model: str
    redirect: str
    namespace: int
    xml: str

    @property
    def is_article(self) -> bool:
        return not (self.namespace or self.redirect)


def read_dump(path: Path) -> tuple[str, list[DumpPage]]:
    xml, pages = path.read_text(encoding="utf-8"), []
    for written in re.findall(r"<page>.*?</page>", xml, re.S):
        page = ElementTree.fromstring(written)
        title, text, model, namespace = (page.findtext(f".//{tag}", "") for tag in ("title", "text", "model", "ns"))
        redirect = "".join(each.get("title", "") for each in page.iter("redirect"))
        pages.append(DumpPage(title, text, model, redirect, int(namespace), written))
    return xml.partition("<page>")[0], pages


def write_dump(path: Path, head: str, pages: Iterable[DumpPage]) -> Path:
    path.write_text("\n".join([head, *(page.xml for page in pages), "</mediawiki>\n"]), encoding="utf-8")
    return path


def wikimill(dump: Path, **templates: object) -> float:
    with tempfile.TemporaryDirectory() as out:
        config = Path(out, "settings.yaml")
        config.write_text(json.dumps({"templates": templates}), encoding="utf-8")
        options = "--only", "text", "--cores", 1, "--out", out, "--config", config
        return measure(lambda: run("wikimill", "run", dump, *options)).cpu


def mediawiki(head: str, definitions: list[DumpPage], articles: list[DumpPage]) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        settings = folder / "LocalSettings.php"
        places = "--dbtype", "sqlite", "--dbpath", folder, "--confpath", folder, "--server", "http://127.0.0.1"
        extensions = "--extensions", "Cite,ParserFunctions,Poem,Scribunto"
        run("php", MEDIAWIKI / "install.php", *places, *extensions, "--pass", secrets.token_hex(), "Wikipedia", "Admin")
        settings.write_text(settings.read_text() + MEDIAWIKI_SETTINGS)
        dump = write_dump(folder / "definitions.xml", head, definitions)
        run("php", MEDIAWIKI / "importDump.php", "--conf", settings, "--no-updates", dump)
        (folder / "articles.json").write_text(json.dumps([(page.title, page.text) for page in articles]))
        (folder / "loop").write_text(MEDIAWIKI_LOOP)
        return float(run("php", MEDIAWIKI / "eval.php", "--conf", settings, stdin=folder / "loop", cwd=folder))


def wikitextprocessor(head: str, definitions: list[DumpPage], articles: list[DumpPage]) -> float:
    # It would ask Wikidata's servers. With this in place of `requests`, every answer is a failure at once.
    offline = MagicMock(**{"get.return_value.ok": False, "Session.return_value.get.return_value.ok": False})
    sys.modules.update(dict.fromkeys(["requests", "requests.adapters", "urllib3", "urllib3.util"], offline))
    from wikitextprocessor import Wtp
    from wikitextprocessor.interwiki import init_interwiki_map

    processor, failed, errors = Wtp(project="wikipedia", quiet=True, quiet_output=True), 0, 0
    seconds: list[float] = []
    init_interwiki_map(processor)
    with contextlib.redirect_stdout(io.StringIO()):
        for page in (page for page in definitions if page.title != "Module:Mw"):  # it would hide the library
            processor.add_page(page.title, page.namespace, page.text, page.redirect or None, model=page.model)
        for page in articles:
            start = time.process_time()
            processor.start_page(page.title)
            try:
                processor.parse(page.text, expand_all=True)
            except Exception:
                failed += 1
            errors += len(processor.errors)
            seconds.append(time.process_time() - start)
    print(f"  wikitextprocessor gave up on {failed} pages, and reported {errors} errors")
    print(f"  its slowest pages took {[round(each) for each in sorted(seconds)[-3:]]} of {sum(seconds):.0f} s")
    return sum(seconds)


PEERS = {"mediawiki": mediawiki, "wikitextprocessor": wikitextprocessor}


def megabytes(pages: list[DumpPage]) -> float:
    return sum(len(page.text.encode()) for page in pages) / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dump", type=Path)
    parser.add_argument("--every", type=int, default=40)
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=list(PEERS))
    options = parser.parse_args()
    head, pages = read_dump(options.dump)
    articles, definitions = [page for page in pages if page.is_article], [page for page in pages if not page.is_article]
    sample, ours = articles[:: options.every], wikimill(options.dump) / megabytes(articles)

    def report(name: str, seconds: float, timed: list[DumpPage]) -> None:
        rate = seconds / megabytes(timed)
        print(f"  {name:<36}{len(timed):7,} pages{rate:9.3f} s a MB{rate / ours:8.2f} of wikimill's time", flush=True)

    report("wikimill", ours * megabytes(articles), articles)
    report("wikimill, call cache off", wikimill(options.dump, cache=False), articles)
    report("wikimill, citations not by Lua", wikimill(options.dump, render=CITATIONS), articles)
    with tempfile.TemporaryDirectory() as scratch:
        report(
            "wikimill, with no definitions", wikimill(write_dump(Path(scratch, "bare.xml"), head, articles)), articles
        )
    for name in options.peers:
        report(name, PEERS[name](head, definitions, sample), sample)


if __name__ == "__main__":
    main()
