"""Measure how well appendix headings are learned when those of the language file are switched off.

usage: appendices.py DUMP... [--keep DIR] [--errors]

The dumps are English, French, Russian or Japanese. Which headings name a real appendix is model-labelled, below: they
are References, Notes, See also and External links in any wording. A bibliography is none, since the text keeps it.
"""

import argparse
import re
import tempfile
from collections import Counter
from pathlib import Path

from quality import build, print_header, print_row

from wikimill.core.config import UserConfig
from wikimill.datasets.text.appendices import Appendices
from wikimill.datasets.text.selection import Selector
from wikimill.datasets.text.settings import TextSettings
from wikimill.model import page_store
from wikimill.model.sections import heading_key
from wikimill.model.site import Site

NO_HEADINGS = "text: {appendix_headings: {references: [], notes: [], see_also: [], external_links: []}}\n"
_NAMES = {
    "en": r"(?:(?:foot|end|explanatory |informational |reference )?notes?|(?:general |specific |other )?references?"
    r"|citations?|see also|related (?:articles|pages|topics)|(?:external |related |other |web ?)?links?"
    r"|external (?:sites|references|sources|resources))",
    "fr": r"(?:notes?|(?:autres )?références?|(?:articles?|pages?) (?:connexes?|liée?s?)|voir (?:aussi|également)"
    r"|liens?(?: (?:in|ex)ternes?| connexes?| et documents externes)?)",
    "ru": r"(?:примечани[яе]|комментарии|сноски|см\. ?также|смотрите также|(?:внешние )?ссылк[иа])",
    "ja": r"(?:脚注|脚註|注釈|註釈|注|註|注記|出典|関連項目|外部リンク)",
}
_AND = r"(?:,? (?:and|&|et|и) |, |・|/)"
_SOURCES = r"(?:sources?|источники)"
REAL = {
    language: re.compile(rf"(?:{_SOURCES}{_AND})?{name}(?:{_AND}(?:{name}|{_SOURCES}))*").fullmatch
    for language, name in _NAMES.items()
}
# French puts the bibliography under this heading too, so with subsections it is only a wrapper.
WRAPPERS = ("voir aussi", "voir également", "liens")


def tally(wiki: Path) -> dict[str, Counter[str]]:
    """Count sections by heading for each outcome. A section inside a dropped one or a real appendix goes with it."""
    language = Site.load(wiki).language
    settings = UserConfig().settings("", language)[TextSettings].model_copy(update={"appendix_headings": {}})
    appendices, is_real = Appendices(settings, wiki), REAL[language]
    everything = Selector(settings.model_copy(update={"skip_sections": []}))
    columns = page_store.page_columns("text", "block_", "table_")
    found: dict[str, Counter[str]] = {name: Counter() for name in ("right", "missed", "wrong", "empty")}
    for shard in sorted(wiki.glob("pages/*.parquet")):
        for page in page_store.read_pages(shard, columns):
            sections, done = page.sections(), 0
            dropped, shown = appendices.find(page, sections), set(everything.blocks(page))
            for section in sections[1:]:
                key, blocks = heading_key(section.heading), section.blocks
                real = is_real(key) and (key not in WRAPPERS or section.body.stop == blocks.stop)
                if blocks.start >= done and (real or blocks in dropped):
                    outcome = ("right" if real else "wrong") if blocks in dropped else "missed"
                    found[outcome if blocks.start in shown else "empty"][key] += 1
                    done = blocks.stop if blocks in dropped else done
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dumps", nargs="+", type=Path)
    parser.add_argument("--keep", type=Path, help="build here, and reuse what is up to date")
    parser.add_argument("--errors", action="store_true", help="list the commonest headings that were missed or wrong")
    options = parser.parse_args()
    print_header("dump", "real appendices with text", "dropped", "dropped sections that are something else")
    with tempfile.TemporaryDirectory() as scratch:
        for dump in options.dumps:
            out = (options.keep or Path(scratch)) / dump.name
            out.mkdir(parents=True, exist_ok=True)
            (out / "wikimill.yaml").write_text(NO_HEADINGS, encoding="utf-8")
            found = tally(build(dump, "pages", out))
            right, missed, wrong = (found[outcome].total() for outcome in ("right", "missed", "wrong"))
            print_row(dump.name, f"{right + missed:,}", right / (right + missed), wrong / max(right + wrong, 1))
            for outcome in ("missed", "wrong") if options.errors else ():
                print(outcome, found[outcome].most_common(20))


if __name__ == "__main__":
    main()
