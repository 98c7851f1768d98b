"""What templates need to know of a wiki's language: from its config, from MediaWiki's facts and from CLDR."""

import re
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

import orjson

from wikimill import bundled
from wikimill.model.site import Site, language_of
from wikimill.readers.wikitext.templates.settings import TemplateSettings

if TYPE_CHECKING:
    from babel import Locale

_NUMBER = re.compile(r"(-?)(?=\.?[0-9])([0-9]*)(\.[0-9]+)?")
_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(?:-[a-z0-9]{1,8}){0,3}")
_MAX_INFLECTED = 300  # Only a text of so many characters is inflected.
_PLURAL_ORDER = ("zero", "one", "two", "few", "many")


def _locale(*codes: str) -> "Locale":
    from babel import Locale, localedata  # It is slow to import, and many wikis never need it.

    known = (code for code in codes if _LANGUAGE_CODE.fullmatch(code) and localedata.exists(code.partition("-")[0]))
    return Locale(next(known, "en").partition("-")[0])


@cache
def _mediawiki_words() -> dict[str, dict[str, Any]]:
    """Load the words in which each language differs from English."""
    return orjson.loads(bundled.CONFIG.joinpath("mediawiki-words.json").read_bytes())


class TemplateLanguage:
    def __init__(self, site: Site, settings: TemplateSettings) -> None:
        self.settings = settings
        self._site = site
        self._signs = {**(site.fact("separators") or {}), **(site.fact("digits") or {})}
        self._to_local = {ord(plain): local for plain, local in self._signs.items() if len(plain) == 1}
        self._shortest_grouped = 3 + max(site.fact("minimum_grouping") or 1, 1)
        self._others: dict[str, TemplateLanguage] = {}
        self._tables: dict[str, dict[str, str]] = {}

    @cached_property
    def locale(self) -> "Locale":
        return _locale(self._site.language, *self._site.fact("fallback", []))

    def table(self, name: str) -> dict[str, str]:
        """Return a table of `templates.words`, in which a key such as `a|b` has become two keys."""
        if name not in self._tables:
            if (written := self.settings.words.get(name)) is None:
                return {}
            self._tables[name] = {key: value for keys, value in written.items() for key in keys.split("|")}
        return self._tables[name]

    def word(self, name: str) -> str:
        return self.table("general").get(name, name)

    def format_number(self, text: str, grouped: bool = True) -> str:
        """Write each number in the text as {{formatnum:}} does."""

        def local(number: re.Match[str]) -> str:
            sign, whole, fraction = number.groups("")
            if grouped and self._shortest_grouped <= len(whole) < 100:
                whole = f"{int('1' + whole[1:]):,}".replace("1", whole[0], 1)  # This keeps leading zeros.
            is_negative = sign and not number.start()
            return ("−" if is_negative else sign) + (whole + fraction).translate(self._to_local)

        return _NUMBER.sub(local, text)

    def plain_number(self, text: str) -> str:
        plain = {ord(local): sign for sign, local in self._signs.items() if len(local) == 1}
        return text.translate(plain).replace(",", "").replace("−", "-")

    def plural_index(self, number: float) -> int:
        rule = self.locale.plural_form
        order = [*(form for form in _PLURAL_ORDER if form in rule.tags), "other"]
        return order.index(rule(int(number) if number.is_integer() else number))

    @cached_property
    def _words(self) -> dict[str, Any]:
        known = _mediawiki_words()
        return known["en"] | known.get(self._site.language, {})

    def names(self, kind: str) -> list[str]:
        """Return one of MediaWiki's lists of names, such as `months`, `months_in_dates` or `short_days`."""
        return self._words[kind].split("|")

    def time_format(self, kind: str) -> str:
        """Return the #time format for a `date`, a `time`, `both`, or a `pretty` date without its year."""
        return self._words["formats"][kind]

    @property
    def direction(self) -> str:
        return self._words["direction"]

    def local_digits(self, text: str) -> str:
        return text.translate(self._to_local) if text.isdigit() else text

    def inflect(self, word: str, case: str) -> str | None:
        """Put a word into a grammatical case. Return None if the language has rules that are not known here."""
        if own := self.settings.rewrites.get(f"grammar {case}"):
            rules = list(own.items())
        elif self._words["grammar"] is None:
            return None
        else:
            rules = self._words["grammar"].get(case, [])
        for pattern, replacement in rules if len(word) < _MAX_INFLECTED else ():
            if re.search(pattern, word):
                return re.sub(pattern, replacement, word, count=1)
        return word

    def other(self, code: str) -> "TemplateLanguage":
        """Return another language, for its dates and numbers. An unknown code gives this one."""
        code = language_of(code.lower())
        if code == self._site.language or code not in _mediawiki_words():
            return self
        if code not in self._others:
            self._others[code] = TemplateLanguage(Site("", code), self.settings)
        return self._others[code]

    def month(self, number: int, width: str = "wide", in_date: bool = False) -> str:
        return self.names("short_months" if width != "wide" else "months_in_dates" if in_date else "months")[number - 1]

    def weekday(self, number: int, width: str = "wide") -> str:
        return self.names("days" if width == "wide" else "short_days")[number]

    @cached_property
    def month_numbers(self) -> dict[str, int]:
        """Dates in calls may be in English on any wiki, since PHP reads no other language."""
        english = _mediawiki_words()["en"]["months"].split("|")
        lists = [[name[:length] for name in english] for length in (3, 4, 9)]
        lists += map(self.names, ("short_months", "months_in_dates", "months"))
        return {name.lower().rstrip("."): number for names in lists for number, name in enumerate(names, 1)}

    @cached_property
    def _language_names(self) -> dict[str, str]:
        # A language that it falls back on does not count.
        is_own = self._site.language.partition("-")[0] == self.locale.language
        known = self.locale.languages if is_own else {}
        names = {code.lower().replace("_", "-"): name for code, name in known.items()}
        return names | self.table("languages")

    def language_name(self, code: str) -> str:
        from babel.core import get_global

        code = code.strip().lower()
        base = code.partition("-")[0]
        names = self._language_names
        return names.get(code) or names.get(base) or names.get(get_global("language_aliases").get(base, ""), "")

    @staticmethod
    def name_in(code: str, language: str) -> str:
        names = _locale(language).languages
        base, _, subtag = code.partition("-")
        spellings = (f"{base}_{subtag.title()}", f"{base}_{subtag.upper()}", base)
        return next((names[spelling] for spelling in spellings if spelling in names), code)

    def country_name(self, code: str) -> str:
        """Name a country by its ISO code, or by a code that `words.countries` maps to an ISO code or a name."""
        from babel.core import get_global

        known = self.table("countries").get(code, code)
        if len(known) == 3:
            known = get_global("territory_aliases").get(known, [known])[0]
        name = self.table("countries").get(known) or self.locale.territories.get(known)
        return name or (known if known != code and len(known) > 3 else "")
