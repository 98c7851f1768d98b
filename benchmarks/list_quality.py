"""Count what lists/ reaches, and draw the samples that are judged for docs/figures.md.

usage: python benchmarks/list_quality.py RESULTS/WIKI reach [--earlier RESULTS/WIKI]
       python benchmarks/list_quality.py RESULTS/WIKI statements [DOMAIN...] [--size N] [--seed N]
       python benchmarks/list_quality.py RESULTS/WIKI items [--size N] [--seed N]
       python benchmarks/list_quality.py RESULTS/WIKI filters

reach       the shares of items with an entry and with a statement, and the real IRIs with two years or two types.
            --earlier counts the items that another build of the same dump made statements of, over the same total
statements  random items of each domain, with all that is said of each. An item is right only if all of it is
items       random items outside appendices, with their entries or why they have none: for precision and recall
filters     what each filter drops, and what comes in when it alone is off, as a share of the domain that grows most.
            That share is the most by which the filter can raise a domain's precision
"""

import argparse
from collections import Counter
from pathlib import Path

import duckdb

from wikimill.core.config import UserConfig
from wikimill.datasets.lists import filters
from wikimill.datasets.lists.entries import SOURCE
from wikimill.datasets.lists.extractor import COLUMNS, ListExtractor
from wikimill.datasets.lists.identity import DumpIndex
from wikimill.datasets.lists.items import ListItem
from wikimill.datasets.lists.settings import ListSettings
from wikimill.datasets.text.appendices import Appendices
from wikimill.datasets.text.settings import TextSettings
from wikimill.model.page import Page
from wikimill.model.page_store import page_columns, read_pages
from wikimill.model.site import Site

_WHERE = "page, array_to_string(headings, ' > ') AS above, lead_in, columns, parent, item"
_LAST_WORD = "regexp_extract({}, '[^/#]*$')"


def _views(wiki: Path) -> None:
    for name, folder in (("statements", "lists"), ("entries", "lists/entries"), ("skipped", "lists/skipped")):
        duckdb.read_parquet(str(wiki / folder / "[0-9]*.parquet")).create_view(name)
    duckdb.sql("FROM skipped ANTI JOIN entries USING (page_id, item)").create_view("nameless")


def _count(query: str) -> int:
    return duckdb.sql(f"SELECT count(*) FROM ({query})").fetchall()[0][0]


def reach(earlier: Path | None) -> None:
    entries = _count("FROM entries")
    total = entries + _count(f"FROM nameless WHERE reason != '{SOURCE}'")
    stated = _count("FROM entries WHERE domain != ''")
    print(f"{total} items, without appendices and {_count(f'FROM skipped WHERE reason = {SOURCE!r}')} sources")
    print(f"{entries / total:.3f} give an entry, {stated / total:.3f} a statement")
    if earlier:
        before = _count(f"SELECT DISTINCT page_id, section, item FROM '{earlier}/lists/[0-9]*.parquet'")
        print(f"{before / total:.3f} gave a statement in {earlier}")
    for word in ("issued", "type"):
        real = f"FROM statements WHERE {_LAST_WORD.format('predicate')} = '{word}' AND subject NOT LIKE '%#%'"
        twice = _count(f"SELECT subject {real} GROUP BY subject HAVING count(DISTINCT object) > 1")
        print(f"{twice} of {_count(f'SELECT DISTINCT subject {real}')} real IRIs have more than one {word}")
    print(*duckdb.sql("SELECT domain, count(*) FROM entries GROUP BY 1 ORDER BY 2 DESC").fetchall())


def _show(rows: list[tuple[str, ...]], width: int) -> None:
    for number, (page, above, lead_in, columns, parent, item, said) in enumerate(rows, 1):
        around = [page[:28], above[-width // 2 :], lead_in[-width // 3 :], columns[: width // 2], parent[:20]]
        line = f"{number}. {' § '.join(filter(None, around))} ¶ {item[:width]} ⇒ {said}"
        print(" ".join(line.split()).replace(" | ", "|"))


def statements(domains: list[str], size: int, seed: int, width: int) -> None:
    """Show a thing's name, or its article in [[ ]], and then each property, with its value unless that is an end."""
    name = (
        "CASE WHEN contains(any_value(rule), 'minted') THEN any_value(name) ELSE '[[' || any_value(target) || ']]' END"
    )
    word, value = _LAST_WORD.format("predicate"), _LAST_WORD.format("object")
    said = f"""CASE WHEN {word} IN ('type', 'issued', 'year', 'startYear', 'endYear', 'literaryGenre', 'role')
        THEN (CASE WHEN {word} IN ('year', 'role') THEN '@' WHEN {word} = 'startYear' THEN '>'
            WHEN {word} = 'endYear' THEN '<' ELSE '' END) || {value}
        WHEN {word} NOT IN ('label', 'personFunction', 'honours', 'isbn', 'sameAs')
            AND NOT regexp_matches(subject, '#(Appearance|Win|Term|List)/')
        THEN {word} END"""
    for domain in domains or [
        row[0] for row in duckdb.sql("SELECT DISTINCT domain FROM statements ORDER BY 1").fetchall()
    ]:
        print(f"## {domain}")
        query = f"""SELECT {_WHERE}, {name} || ' ' || coalesce(string_agg(DISTINCT {said}, ' '), '') FROM statements
            JOIN (SELECT page_id, item, name, coalesce(entity, name) AS target FROM entries) USING (page_id, item)
            WHERE domain = $domain GROUP BY page, headings, lead_in, columns, parent, item
            ORDER BY md5(concat($seed, page, item, headings::VARCHAR)) LIMIT $size"""
        _show(duckdb.execute(query, {"domain": domain, "seed": seed, "size": size}).fetchall(), width)


def items(size: int, seed: int, width: int) -> None:
    query = f"""FROM (SELECT {_WHERE}, name || coalesce(' [[' || nullif(entity, name) || ']]', '') FROM entries
        UNION ALL SELECT {_WHERE}, '(' || reason || ')' FROM nameless)
        ORDER BY md5(concat($seed, page, item, above)) LIMIT $size"""
    _show(duckdb.execute(query, {"seed": seed, "size": size}).fetchall(), width)


def weigh_filters(wiki: Path) -> None:
    site, dump = Site.load(wiki), DumpIndex(wiki)
    settings = UserConfig().settings(wiki.name, site.language)
    extractor = ListExtractor(site, settings[ListSettings], dump, Appendices(settings[TextSettings], wiki).find)

    def kept(page: Page) -> dict[int, ListItem]:
        found = extractor.read(page, dump.facts.classes(page.id) if page.kind == "article" else (), Counter())
        return {number: item for number, item in enumerate(found.items) if item.entry}

    sizes = Counter(dict(duckdb.sql("SELECT domain, count(*) FROM entries GROUP BY 1").fetchall()))
    reasons = dict(duckdb.sql("SELECT page_id, histogram(reason) FROM skipped GROUP BY 1").fetchall())
    steps = [(reason, step) for step in filters.STEPS for reason in step.by_reason]
    dropped, let_in = Counter[str](), {reason: Counter[str]() for reason, _ in steps}
    for shard in sorted(wiki.glob("pages/[0-9]*.parquet")):
        for page in read_pages(shard, page_columns(*COLUMNS)):
            applied = [(reason, step) for reason, step in steps if reason in reasons.get(page.id, ())]
            before = {number: item.domain for number, item in kept(page).items()} if applied else {}
            for reason, step in applied:
                dropped[reason] += reasons[page.id][reason]
                every, step.by_reason = step.by_reason, {**step.by_reason, reason: lambda _: False}
                let_in[reason].update(item.domain for n, item in kept(page).items() if before.get(n) != item.domain)
                step.by_reason = every
    for reason, counts in let_in.items():
        share, domain = max(
            ((count / sizes[name], name) for name, count in counts.items() if sizes[name]), default=(0, "")
        )
        print(f"{reason:<42}{dropped[reason]:7} dropped{counts.total():7} let in{share:8.2%} of {domain or 'entries'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("wiki", type=Path)
    parser.add_argument("what", choices=["reach", "statements", "items", "filters"])
    parser.add_argument("domains", nargs="*")
    parser.add_argument("--earlier", type=Path)
    parser.add_argument("--size", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--width", type=int, default=100, help="of an item's text")
    arguments = parser.parse_args()
    duckdb.sql("SET threads = 1; SET enable_progress_bar = false")
    _views(arguments.wiki)
    if arguments.what == "reach":
        reach(arguments.earlier)
    elif arguments.what == "statements":
        statements(arguments.domains, arguments.size, arguments.seed, arguments.width)
    elif arguments.what == "filters":
        weigh_filters(arguments.wiki)
    else:
        items(arguments.size, arguments.seed, arguments.width)


if __name__ == "__main__":
    main()
