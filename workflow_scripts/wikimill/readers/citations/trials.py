"""Learn what a citation template does with its parameters, by running it on small calls with sample values.

A parameter fills the field of the COinS in which its sample comes out. A trial call is made of a template's name, a few
parameters' names and nothing else of the page. So it is run once for the whole wiki, and what it teaches does not
depend on which pages were read before.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from wikimill.readers.citation_parameters import Meaning, unnumbered
from wikimill.readers.citations import coins, identifiers
from wikimill.readers.citations.expansions import Expansions
from wikimill.readers.citations.parameters import GIVEN_NAME, SURNAME, TITLES, UNREAD, CitationTemplate

Arguments = tuple[tuple[str, str], ...]

_WORD, _OTHER_WORD, _YEAR, _DAY = "Qzxv", "Wqzx", "1987", "2020-01-01"
_URL = "https://source.example/qzxv"
_COPY = f"https://web.archive.org/web/20200101000000/{_URL}"
_DATE = re.compile(r".{0,20}\d{4}.{0,20}")
# Templates check some values, so a sample must look like the value that it stands for.
_SAMPLES = (
    (re.compile(r"(?:https?:|ftp:)?//").match, _URL),
    (re.compile(r"10\.[0-9]{4,9}/").match, "10.1000/qzxv"),
    (identifiers.is_isbn, identifiers.SAMPLE_ISBN),
    (re.compile(rf"\d+|{_DATE.pattern}").fullmatch, _YEAR),
)
_FIELD_OF_KEY = {
    **{"atitle": "chapter", "btitle": "title", "title": "title", "jtitle": "container"},
    **{"aufirst": GIVEN_NAME, "aulast": SURNAME, "au": SURNAME, "creator": SURNAME},
    **{"date": "date", "pages": "pages", "pub": "publisher", "publisher": "publisher", "isbn": "isbn"},
}
_NUMBER = re.compile(r"[0-9]+")
_LONGEST_SWITCH = 8  # A switch such as "yes" has at most so many characters.
_MAX_TRIED_PARAMETERS = 60  # This limit is for one call.
_MAX_CACHED = 20_000


class Trials:
    def __init__(self, expansions: Expansions) -> None:
        self._expansions = expansions
        self._field_of = lru_cache(_MAX_CACHED)(self._try_field)
        self._addresses = lru_cache(_MAX_CACHED)(self._try_addresses)

    def meanings(self, template: CitationTemplate, arguments: Mapping[str, str]) -> dict[str, Meaning]:
        """Return the meaning of each of a call's filled parameters, as far as it is known or can be learned."""
        found = {name: template[name] for name, value in arguments.items() if value}
        unknown = [name for name, meaning in found.items() if not meaning.field and not name.isdecimal()]
        samples = {name: _sample(arguments[name]) for name in unknown[:_MAX_TRIED_PARAMETERS]}
        # Many values come out only beside a title, and a given name only beside a surname. So those are found first.
        for is_first_round in (True, False, False):
            beside = () if is_first_round else _title_and_surname(found)
            for name, sample in samples.items() if beside or is_first_round else ():
                if not found[name].field:
                    field = self._field_of(template.name, _NUMBER.sub("1", name), sample, beside)
                    person = unnumbered(name)[1]
                    # Of two dates, a full one wins over a year.
                    found[name] = Meaning(
                        field if person == 1 or "." in field else "", person, arguments[name].isdigit()
                    )
        return found

    def makes_url(
        self, template: CitationTemplate, meanings: Mapping[str, Meaning], unknown: Mapping[str, str]
    ) -> bool:
        """Tell whether the template makes an address out of one of these arguments, as a template for one site does."""
        beside = _title_and_surname({name: each for name, each in meanings.items() if each.field in TITLES})
        tried = list(unknown.items())[:_MAX_TRIED_PARAMETERS]
        return any(self._addresses(template.name, (*beside, (name, _sample(value))))[0] for name, value in tried)

    def leads_to_archive(
        self, template: CitationTemplate, meanings: Mapping[str, Meaning], arguments: Mapping[str, str], archive: str
    ) -> bool:
        """Tell whether the title links to the archived copy.

        Wikis differ in that, and in the switches that decide it.
        """
        trial = []
        for name, (field, *_) in meanings.items():
            value = arguments[name]
            if field in ("url", "chapter_url", "archive_url") or (not field and value == archive):
                trial.append((name, _COPY if field == "archive_url" or value == archive else _URL))
            elif field in TITLES and field != "container":
                trial.append((name, _WORD))
            elif field == "url_status" or (not field and len(value) <= _LONGEST_SWITCH and value.isalpha()):
                trial.append((name, value))
            elif field in ("", UNREAD) and _DATE.fullmatch(value):  # An archived copy may need its date.
                trial.append((name, _DAY))
        shown = [url for url in self._addresses(template.name, tuple(sorted(trial)))[1] if url in (_URL, _COPY)]
        # Where the template does not tell, the copy is taken, as the commonest citation templates take it.
        return _COPY not in shown or shown[0] == _COPY

    def _run(self, template: str, arguments: Iterable[tuple[str, str]]) -> str:
        return self._expansions.of_trial("|".join([template, *map("=".join, arguments)]))

    def _try_field(self, template: str, name: str, sample: str, beside: Arguments) -> str:
        if not (span := coins.SPAN.search(self._run(template, (*beside, (name, sample))))):
            return ""
        written = coins.of_span(span)
        if coins.own_url(written) == sample:
            return "url"
        if f"info:doi/{sample}" in written.get("rft_id", ()):
            return "doi"
        if f"{_OTHER_WORD}, {sample}" in written.get("au", ()):
            return GIVEN_NAME
        return next((field for key, field in _FIELD_OF_KEY.items() if coins.first(written, key) == sample), "")

    def _try_addresses(self, template: str, arguments: Arguments) -> tuple[str, list[str]]:
        return self._expansions.addresses(self._run(template, arguments))


def _sample(value: str) -> str:
    return next((sample for looks_like, sample in _SAMPLES if looks_like(value)), _WORD)


def _title_and_surname(meanings: Mapping[str, Meaning]) -> Arguments:
    """Return sample arguments for the first known parameter of a title and the first of a surname."""
    titles = [name for name, meaning in meanings.items() if meaning.field in TITLES and meaning.field != "container"]
    surnames = [name for name, meaning in meanings.items() if meaning[:2] == (SURNAME, 1)]
    return tuple((name, _OTHER_WORD) for name in titles[:1] + surnames[:1])
