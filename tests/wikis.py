"""Small dumps and runs for tests."""

import json
import os
import subprocess
import sys
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

import pyarrow.parquet as pq
import pytest

from wikimill.core.config import UserConfig
from wikimill.core.receipts import read_seal
from wikimill.readers.dumps.sources import BuildRequest
from wikimill.workflow.launch import read_graph
from wikimill.workflow.session import Session

NAMESPACES = {"Talk": 1, "User": 2, "File": 6, "MediaWiki": 8, "Template": 10, "Category": 14, "Module": 828}


def page_xml(number, title, text, revision=None):
    namespace = NAMESPACES.get(title.partition(":")[0], 0) if ":" in title else 0
    redirect = f"<redirect title={quoteattr(text[12:-2])} />" if text.startswith("#REDIRECT [[") else ""
    model = ("json" if title.endswith(".json") else "Scribunto") if namespace == NAMESPACES["Module"] else "wikitext"
    return (
        f"<page><title>{escape(title)}</title><ns>{namespace}</ns><id>{number}</id>{redirect}<revision>"
        f"<id>{revision or number + 1000}</id><timestamp>2024-05-06T07:08:09Z</timestamp><model>{model}</model>"
        f'<format>text/x-wiki</format><text xml:space="preserve">{escape(text)}</text></revision></page>\n'
    )


def dump_xml(pages, lang="en", first_id=1):
    """`pages` maps titles to wikitext. Write redirects as `#REDIRECT [[Target]]`, and namespaces in English."""
    return (
        f'<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="{lang}">\n'
        f"<siteinfo><sitename>Wikipedia</sitename><dbname>{lang}wiki</dbname><case>first-letter</case>"
        f"<base>https://{lang}.wikipedia.org/wiki/Main_Page</base></siteinfo>\n"
        + "".join(page_xml(number, *page) for number, page in enumerate(pages.items(), first_id))
        + "</mediawiki>\n"
    )


def build_sources(folder, sources, only="", settings=None, **options):
    """Run the workflow's jobs in this process, which is much quicker than Snakemake. Gives the last wiki's results."""
    request = BuildRequest(UserConfig([settings or {}]), list(map(str, sources)), folder / "results", **options)
    request.only = only.split(",") if only else []
    session = Session.prepare(request, read_graph(request.config), 1)
    try:
        for wiki, build in session.builds.items():
            work = build.work()
            graph, wanted = build.graph, build.plan.wanted
            for task in (task for task in work if graph.is_staged(task.step.dataset)):
                session.job_call(wiki, task, 1)()
            for name in sorted((name for name in wanted if name not in build.whole), key=graph.is_cache):
                session.open(wiki, name)
                for task in () if graph.is_staged(name) else build.pending[name].values():
                    session.job_call(wiki, task, 1)()
                session.seal(wiki, name)
            build.describe()
    finally:
        session.close()
    return build.plan.folder


def build(folder, pages, only="text", lang="en", settings=None):
    """Build datasets from titles and wikitext, and give the wiki's results."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{lang}.xml").write_text(dump_xml(pages, lang), encoding="utf-8")
    return build_sources(folder, [folder / f"{lang}.xml"], only, settings)


def articles(wiki_folder):
    """The text dataset, by title."""
    lines = [line for path in sorted(wiki_folder.glob("text/*.jsonl")) for line in path.read_bytes().splitlines()]
    return {article["title"]: article for article in map(json.loads, lines)}


def rows(wiki_folder, dataset, files="*"):
    """A Parquet dataset, as dicts."""
    paths = sorted(wiki_folder.glob(f"{dataset}/{files}.parquet"))
    return [row for path in paths for row in pq.read_table(path).to_pylist()]


def figures(wiki_folder, dataset):
    return read_seal(wiki_folder / dataset)["figures"]


def command(*words, cwd=None, check=True, input=None, env=None):
    """Run a program of this environment, such as wikimill, snakemake or dvc, as a user would."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "PATH": path, "DVC_NO_ANALYTICS": "1", **(env or {})}
    done = subprocess.run(
        list(map(str, words)), cwd=cwd, env=environment, input=input, capture_output=True, encoding="utf-8"
    )
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done


def real_data(name):
    """A file of the real test data that WIKIMILL_TEST_DATA points at. The test is skipped without it."""
    root = os.environ.get("WIKIMILL_TEST_DATA")
    if not root or not Path(root, name).exists():
        pytest.skip(f"needs {name} in WIKIMILL_TEST_DATA")
    return Path(root, name).resolve()
