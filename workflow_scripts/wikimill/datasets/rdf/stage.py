"""These jobs turn one shard of pages/, facts/, graph/ and infoboxes/ into a Turtle file for each kind of statement.

Nothing is worked out here. Each kind is a function that turns rows of another dataset into batches of triples.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

from wikimill.core import store
from wikimill.datasets.infoboxes.values import position
from wikimill.datasets.job import Figures, Job
from wikimill.datasets.rdf.infoboxes import infobox_facts
from wikimill.datasets.rdf.terms import Terms
from wikimill.model import page_store
from wikimill.model.page import NONE, Block, Page
from wikimill.model.site import CATEGORY, Site, split_wiki_name

Batches = Iterator[list[str]]
_ABSTRACT_COLUMNS = ("id", "title", "kind", "short_description", "text", "block_", "hole_at")


def write_rdf(job: Job) -> Figures:
    """Write each kind of statement to the output that the rule names after it."""
    pages, facts = job.inputs.pages, job.inputs.facts
    redirects, categories = job.inputs.redirects, job.inputs.categories
    terms, figures = Terms(job.site), Counter[str]()
    kinds = {
        "labels": chain(_labels(terms, facts, "title"), _labels(terms, redirects, "source"), _names(terms, categories)),
        "types": _types(terms, facts),
        "abstracts": _abstracts(job, terms, pages, figures),
        "categories": _memberships(terms, categories),
        "category_tree": _category_tree(terms, categories),
        "redirects": _redirects(terms, redirects),
        "wikidata": _wikidata(terms, facts),
        "coordinates": _coordinates(job, terms, pages),
        "infoboxes": infobox_facts(job, terms, job.inputs.fields, figures),
    }
    for kind, batches in kinds.items():
        written = terms.write(getattr(job.outputs, kind), batches)
        figures.update({"triples": written, f"triples of {kind}": written})
    return figures


def write_language_rdf(job: Job) -> Figures:
    terms = Terms(job.site)
    written = terms.write(job.outputs.languages, _languages(terms, job.inputs.languages))
    return {"triples": written, "triples of languages": written}


def _rows(path: Path, *columns: str) -> Iterator[Iterator[Any]]:
    return (zip(*map(store.to_python, table.columns), strict=True) for table in store.row_groups(path, columns))


def _labels(terms: Terms, path: Path, column: str) -> Batches:
    for rows in _rows(path, column):
        yield [f"{terms.resource(title)} rdfs:label {terms.text(title)}" for (title,) in rows]


def _names(terms: Terms, categories: Path) -> Batches:
    """Yield a label for every category that the shard names, since many categories have no page of their own."""
    names: set[str] = set()
    for rows in _rows(categories, "source", "target", "source_namespace"):
        for source, target, namespace in rows:
            names.update((source, target) if namespace == CATEGORY else (target,))
    yield [f"{terms.category(name)} rdfs:label {terms.text(name)}" for name in sorted(names)]


def _types(terms: Terms, facts: Path) -> Batches:
    for rows in _rows(facts, "title", "classes"):
        yield [f"{terms.resource(title)} a dbo:{name}" for title, classes in rows for name in classes]


def _wikidata(terms: Terms, facts: Path) -> Batches:
    for rows in _rows(facts, "title", "wikidata"):
        items = ((title, item) for title, item in rows if item.isascii() and item.isalnum())
        yield [f"{terms.resource(title)} owl:sameAs wd:{item}" for title, item in items]


def _abstracts(job: Job, terms: Terms, pages: Path, figures: Counter[str]) -> Batches:
    for page in page_store.read_pages(pages, page_store.page_columns(*_ABSTRACT_COLUMNS)):
        yield job.attempt(page, _abstract, terms, figures) or []


def _abstract(page: Page, terms: Terms, figures: Counter[str]) -> list[str]:
    lead = _lead_paragraphs(page) if page.kind != "disambiguation" else []
    if lead and any(page.block_start[lead[0]] <= at <= page.block_end[lead[-1]] for at in page.hole_at):
        figures["abstracts with holes"] += 1
    texts = {"dbo:abstract": "\n".join(map(page.block_text, lead)), "dbo:description": page.short_description}
    return [f"{terms.resource(page.title)} {name} {terms.text(text)}" for name, text in texts.items() if text]


def _lead_paragraphs(page: Page) -> list[int]:
    end = page.block_kind.index(Block.HEADING) if Block.HEADING in page.block_kind else len(page.block_kind)
    return [n for n in range(end) if page.block_kind[n] == Block.PARAGRAPH and page.block_table[n] == NONE]


def _coordinates(job: Job, terms: Terms, pages: Path) -> Batches:
    for rows in _rows(pages, "id", "title", "position"):
        for page_id, title, stated in rows:
            if stated:
                yield job.attempt(Page(page_id, title=title), _point, terms, stated) or []


def _point(page: Page, terms: Terms, stated: str) -> list[str]:
    point = position(stated)
    angles = {} if point.latitude is None else {"geo:lat": point.latitude, "geo:long": point.longitude}
    return [f'{terms.resource(page.title)} {name} "{angle}"^^xsd:float' for name, angle in angles.items()]


def _memberships(terms: Terms, categories: Path) -> Batches:
    for rows in _rows(categories, "source", "target", "source_namespace"):
        edges = ((source, target) for source, target, namespace in rows if namespace != CATEGORY)
        yield [f"{terms.resource(source)} dcterms:subject {terms.category(target)}" for source, target in edges]


def _category_tree(terms: Terms, categories: Path) -> Batches:
    for rows in _rows(categories, "source", "target", "source_namespace"):
        edges = ((source, target) for source, target, namespace in rows if namespace == CATEGORY)
        yield [f"{terms.category(source)} skos:broader {terms.category(target)}" for source, target in edges]


def _redirects(terms: Terms, redirects: Path) -> Batches:
    for rows in _rows(redirects, "source", "target"):
        edges = ((source, target) for source, target in rows if source != target)
        yield [f"{terms.resource(source)} dbo:wikiPageRedirects {terms.resource(target)}" for source, target in edges]


def _languages(terms: Terms, languages: Path) -> Batches:
    """Yield an `owl:sameAs` for each language link, except links to a section, which are not to the same thing."""
    _, family = split_wiki_name(terms.site.name) or ("", "wikipedia")

    @cache
    def sister(language: str) -> Site:
        return Site(language.replace("-", "_") + family.replace("wikipedia", "wiki"), language)

    for rows in _rows(languages, "source", "language", "target"):
        edges = ((source, sister(language).iri(target)) for source, language, target in rows if "#" not in target)
        yield [f"{terms.resource(source)} owl:sameAs <{iri}>" for source, iri in edges]
