"""One wiki's names: its namespaces and magic words, how titles are normalised, and their URLs and IRIs."""

import re
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

import orjson

from wikimill import bundled
from wikimill.core.errors import WikimillError
from wikimill.core.files import FORMAT_VERSION, check_format, read_json, write_json

MAIN, PROJECT, FILE, MEDIA, TEMPLATE, CATEGORY = 0, 4, 6, -2, 10, 14
MESSAGE, MODULE = 8, 828
MAX_TITLE_LENGTH = 255

_WIKI_NAME = re.compile(r"([a-z][a-z_-]*?)(wiki(?:books|news|quote|source|versity|voyage)?|wiktionary)")
# These wikis are not named for their language, and MediaWiki does not list them as renamed.
_LANGUAGE_OF_SUBDOMAIN = {"simple": "en", "no": "nb", "test": "en", "nostalgia": "en"}
_SPACES = r" _\xa0\u1680\u180e\u2000-\u200a\u2028\u2029\u202f\u205f\u3000"
_DIRECTIONS = r"\u200e\u200f\u202a-\u202e"
_ILLEGAL = r"\x00-\x1f\x7f<>\[\]{}|\ufffd"
_TITLE_SPACES = re.compile(f"[{_SPACES}]+")
_DIRECTION_MARKS = re.compile(f"[{_DIRECTIONS}]")
_NOT_IN_TITLE = re.compile(f"[{_ILLEGAL}]")
_WORD = f"[^%{_SPACES}{_DIRECTIONS}{_ILLEGAL}]++"
_PLAIN_TITLE = re.compile(f"{_WORD}(?: {_WORD})*+")  # Nearly every title matches this, and then needs no other pass.
_NOT_PLAIN = (  # These are searched for in many titles at once, joined by bars.
    re.compile(f"[%:#&{_SPACES.lstrip()}{_DIRECTIONS}{_ILLEGAL.replace('|', '')}]"),
    re.compile(r" (?:(?<=[| ] )|(?=\|))"),
)
# An IRI escapes what DBpedia escapes, and what RFC 3987 keeps out of a path: private use and non-characters.
_PLANE_ENDS = "".join(chr(plane << 16 | end) for plane in range(1, 15) for end in (0xFFFE, 0xFFFF))
_NOT_IN_IRI = re.compile(
    r'[\x00-\x20\x7f-\x9f"#%<>?\[\\\]^`{|}\ue000-\uf8ff\ufdd0-\ufdef\ufff0-\uffff'
    rf"{_PLANE_ENDS}\U000e0000-\U000e0fff\U000f0000-\U0010ffff]"
)


@cache
def mediawiki_facts() -> dict[str, Any]:
    return orjson.loads((bundled.CONFIG / "mediawiki.json").read_bytes())


def split_wiki_name(name: str) -> tuple[str, str] | None:
    """Return ("zh-yue", "wikipedia") for `zh_yuewiki`, and None for what is not a wiki's name."""
    match = _WIKI_NAME.fullmatch(name)
    return (match[1].replace("_", "-"), "wikipedia" if match[2] == "wiki" else match[2]) if match else None


def language_of(subdomain: str) -> str:
    return _LANGUAGE_OF_SUBDOMAIN.get(subdomain) or mediawiki_facts()["renamed"].get(subdomain, subdomain)


def upper_first(title: str) -> str:
    """Put the first letter in title case, which leaves Georgian alone. "ß" stays too, as on Wikimedia's wikis."""
    return title if title[:1] == "ß" else title[:1].title() + title[1:]


@dataclass
class Site:
    """What a dump's <siteinfo> says, completed with MediaWiki's facts about its language."""

    name: str
    language: str
    base: str = ""  # This is the main page's URL.
    sitename: str = "Wikipedia"
    capital_links: bool = True
    namespaces: dict[str, int] = field(default_factory=dict)  # The keys are the names that the dump gives.
    date: str = ""  # Templates take this timestamp, that of the dump's newest revision, for the present.

    @classmethod
    def for_language(cls, code: str) -> "Site":
        """Return the Wikipedia with this language code, when there is no dump to ask."""
        return cls(f"{code.replace('-', '_')}wiki", language_of(code))

    @classmethod
    def load(cls, wiki_folder: Path) -> "Site":
        path = wiki_folder / "titles" / "site.json"
        if not path.is_file():
            raise WikimillError(f"{wiki_folder} is not a wiki's results, such as results/enwiki: it lacks titles/")
        return cls.read(path)

    @classmethod
    def read(cls, path: Path) -> "Site":
        values = read_json(path)
        check_format(values.pop("format"), path)
        return cls(**values)

    def write(self, path: Path) -> None:
        write_json(path, {"format": FORMAT_VERSION, **asdict(self)})

    @cached_property
    def _facts(self) -> list[dict[str, Any]]:
        languages = mediawiki_facts()["languages"]
        own = languages.get(self.language, {})
        wiki = mediawiki_facts()["wikis"].get(self.name, {})
        return [wiki, own, *(languages.get(code, {}) for code in [*own.get("fallback", []), "en"])]

    def fact(self, name: str, default: Any = None) -> Any:
        """Return a fact such as `link_trail` or `digits`: the wiki's own, or else its language's or a fallback's."""
        return next((facts[name] for facts in self._facts if name in facts), default)

    @cached_property
    def content_namespaces(self) -> frozenset[int]:
        """The namespaces that hold articles. Spanish, for example, keeps its lists in one of their own."""
        return frozenset([MAIN, *self.fact("content_namespaces", ())])

    def chosen_namespaces(self, chosen: Iterable[int | str]) -> set[int]:
        """Return the namespaces that a setting names, where `content` stands for the content namespaces."""
        return {number for each in chosen for number in ([each] if isinstance(each, int) else self.content_namespaces)}

    @cached_property
    def capitalise(self) -> Callable[[str], str]:
        """A function that capitalises a text's first letter as the language does."""
        if not self.fact("dotted_capital_i"):
            return upper_first
        return lambda text: f"İ{text[1:]}" if text[:1] == "i" else upper_first(text)

    @cached_property
    def magic_words(self) -> dict[str, list[str]]:
        """Every spelling of each magic word, by MediaWiki's id for it."""
        words: dict[str, list[str]] = {}
        for facts in self._facts:
            for word, spellings in facts.get("magic", {}).items():
                words.setdefault(word, []).extend(spellings)
        return words

    def with_usual_tags(self, wikitext: str) -> str:
        """Rewrite the tags that a language has its own words for: `<Abschnitt Anfang=` becomes `<section begin=`."""
        for pattern, usual in self._translated_tags:
            wikitext = pattern.sub(usual, wikitext)
        return wikitext

    @cached_property
    def _translated_tags(self) -> list[tuple[re.Pattern[str], str]]:
        if not (words := mediawiki_facts()["languages"].get(self.language, {}).get("section_tag")):
            return []
        patterns = {f"(</?){words['section']}(?=[\\s/>])": r"\1section"}
        patterns |= {rf"(<section\s++){words[edge]}\b": rf"\1{edge}" for edge in ("begin", "end")}
        return [(re.compile(pattern, re.I), usual) for pattern, usual in patterns.items()]

    @cached_property
    def has_variants(self) -> bool:
        return self.language != "en" and self.language in mediawiki_facts()["variants"]

    @cached_property
    def _namespace_spellings(self) -> list[tuple[str, int]]:
        """Every name of a namespace with its number, the preferred names first."""
        wiki, *languages = self._facts
        known = [
            (name, int(number))
            for facts in [*languages, wiki]  # The wiki adds namespaces of its own, and shortcuts for the others.
            for number, names in facts.get("namespaces", {}).items()
            for name in names
        ]
        own_project = [(name, PROJECT) for name in wiki.get("namespaces", {}).get(str(PROJECT), ())]
        project = [(name, PROJECT) for name in (self.sitename, "Project", "Wikipedia", "WP")]
        return [(name, number) for name, number in [*self.namespaces.items(), *own_project, *known, *project] if name]

    @cached_property
    def _namespace_numbers(self) -> dict[str, int]:
        return {name.lower(): number for name, number in reversed(self._namespace_spellings)}

    @cached_property
    def namespace_names(self) -> dict[int, str]:
        return {MAIN: "", **{number: name for name, number in reversed(self._namespace_spellings)}}

    def namespace_spellings(self, namespace: int) -> list[str]:
        return list(dict.fromkeys(name for name, number in self._namespace_spellings if number == namespace))

    def namespace_of(self, prefix: str) -> int | None:
        return self._namespace_numbers.get(prefix.replace("_", " ").strip().lower())

    @cached_property
    def language_prefixes(self) -> frozenset[str]:
        return frozenset(mediawiki_facts()["language_prefixes"]) - self.own_prefixes

    @cached_property
    def interwiki_prefixes(self) -> frozenset[str]:
        return frozenset(mediawiki_facts()["interwiki_prefixes"]) - self.own_prefixes

    @cached_property
    def own_prefixes(self) -> frozenset[str]:
        """Interwiki prefixes that lead back to this wiki."""
        return frozenset([self.subdomain, *self.fact("own_prefixes", ()), *(["w"] if self.name == "enwiki" else [])])

    @cached_property
    def _subdomain_and_family(self) -> tuple[str, str]:
        return split_wiki_name(self.name) or (self.language, "wikipedia")

    @property
    def subdomain(self) -> str:
        return self._subdomain_and_family[0]

    def normalise(self, title: str) -> str:
        """Return a title as MediaWiki stores it, with underscores, or "" if it is invalid.

        It must come without a namespace or a fragment.
        """
        if _PLAIN_TITLE.fullmatch(title):
            title = title.replace(" ", "_")
        else:
            title = _TITLE_SPACES.sub("_", _DIRECTION_MARKS.sub("", unquote(title))).strip("_")
            if _NOT_IN_TITLE.search(title):
                return ""
        if len(title) > MAX_TITLE_LENGTH:
            return ""
        return self.capitalise(title) if self.capital_links else title

    def normalise_plain(self, titles: list[str]) -> list[str]:
        """Normalise many titles at once, none of which may hold a `|`.

        A title with more than plain words in it gives "", and the caller must then look at it alone.
        """
        if not titles:
            return []
        joined = f"|{'|'.join(titles)}|"
        found = joined[1:-1].replace(" ", "_").split("|")
        for pattern in _NOT_PLAIN:
            index, counted = -1, 0
            for place in map(re.Match.start, pattern.finditer(joined)):
                index, counted = index + joined.count("|", counted, place), place
                found[index] = ""
        if max(map(len, found)) > MAX_TITLE_LENGTH:
            found = [title if len(title) <= MAX_TITLE_LENGTH else "" for title in found]
        capitalise = self.capitalise
        return [title if title < "a" else capitalise(title) for title in found] if self.capital_links else found

    def split_title(self, title: str, default: int = MAIN) -> tuple[int, str]:
        """Return the namespace that a title names, and the rest of it, normalised."""
        prefix, colon, rest = title.partition(":")
        if colon and not prefix.strip():
            return self.split_title(rest.lstrip(": "))
        namespace = self.namespace_of(prefix) if colon else None
        return (default, self.normalise(title)) if namespace is None else (namespace, self.normalise(rest))

    def article_title(self, namespace: int, title: str) -> str:
        """Return the full title of a page in a content namespace, and "" for any other."""
        return self.full_title(namespace, title) if title and namespace in self.content_namespaces else ""

    def full_title(self, namespace: int, title: str) -> str:
        """Return the title with its namespace, which is the page's key in `Titles`."""
        prefix = self.namespace_names.get(namespace, "").replace(" ", "_")
        return f"{prefix}:{title}" if prefix else title

    @cached_property
    def server(self) -> str:
        base = urlsplit(self.base)
        if base.hostname and base.hostname != "localhost":
            return f"https://{base.netloc}"
        return "https://{}.{}.org".format(*self._subdomain_and_family)

    def url(self, title: str) -> str:
        return f"{self.server}/wiki/{quote(title.replace(' ', '_'), safe=';@$!*(),/~:')}"

    def revision_url(self, revision: int, section: str = "") -> str:
        fragment = f"#{quote(section.replace(' ', '_'))}" if section else ""
        return f"{self.server}/w/index.php?oldid={revision}{fragment}"

    @cached_property
    def resource_prefix(self) -> str:
        """The start of every subject's IRI.

        DBpedia describes the Wikipedias. On any other wiki, a page's URL stands for its subject.
        """
        is_sample = self.name.startswith("sample-")  # A sample stands in for a Wikipedia.
        if not is_sample and not self.server.endswith(".wikipedia.org"):
            return f"{self.server}/wiki/"
        host = "dbpedia.org" if self.subdomain == "en" else f"{self.subdomain}.dbpedia.org"
        return f"http://{host}/resource/"

    def iri(self, title: str) -> str:
        """Return the IRI of a title's subject, escaped as DBpedia does."""
        return self.resource_prefix + _NOT_IN_IRI.sub(lambda char: quote(char[0]), title.replace(" ", "_"))
