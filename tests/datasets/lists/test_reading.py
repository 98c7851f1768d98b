import re
from pathlib import Path

import pytest
import yaml

import wikimill
from wikimill.core.config import UserConfig
from wikimill.datasets.lists.lookup import of_page
from wikimill.datasets.lists.rdf import DBO, ISSUED, LABEL, TYPE
from wikimill.datasets.lists.works import first_isbn
from wikimill.model.site import Site

DCTERMS = "http://purl.org/dc/terms/"
CASES = yaml.safe_load((Path(__file__).parent / "cases.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_page_says(case):
    lang = case.get("lang", "en")
    site = Site.for_language(lang)
    page = wikimill.parse(f"{case.get('is', '{{Infobox writer|name=x}}')}\n{case['text']}", lang, title="Ann Lee")
    statements, _ = of_page(page, site, UserConfig().settings("", lang), None)
    values = {(subject, predicate): value for subject, predicate, value, *_ in statements}
    said = []
    for subject, predicate, value, *_, domain in statements:
        if site.iri("Ann Lee") in (subject, value) and not re.search("#(Appearance|Win|Term)/", subject + value):
            thing = value if subject == site.iri("Ann Lee") else subject
            name = values.get((thing, LABEL)) or thing.removeprefix(site.resource_prefix).replace("_", " ")
            details = [values.get((thing, each)) for each in (TYPE, ISSUED) if domain.endswith("graphy")]
            said.append(" | ".join(filter(None, [predicate, name, *details])).replace(DBO, "").replace(DCTERMS, ""))
    assert said == case["says"]
    if "years" in case:
        dates = [each for each in statements if re.search("#(Win|Term)/", each[0]) and each[1].lower().endswith("year")]
        shown = [f"{node.split('/')[-2]} {predicate.removeprefix(DBO)} {year}" for node, predicate, year, *_ in dates]
        assert shown == case["years"]
    if "links" in case:
        real = {subject for subject, *_ in statements if "#" not in subject} - {site.iri("Ann Lee")}
        assert real == set(map(site.iri, case["links"]))


@pytest.mark.parametrize(
    ("text", "isbn"),
    [
        ("ISBN 0-306-40615-2", "0306406152"),
        ("ISBN 0-306-40615-3", ""),
        ("ISBN: 978 0 306 40615 7.", "9780306406157"),
        ("ISBN 978-0-306-40615-8, ISBN 080442957x", "080442957X"),
    ],
)
def test_only_valid_isbns_count(text, isbn):
    assert first_isbn(text) == isbn
