"""What templates need to know of a wiki's language: from its config, from MediaWiki's facts and from CLDR."""

import re
from functools import cache, cached_property
from typing import TYPE_CHECKING

from wikimill.model.site import Site
from wikimill.readers.wikitext.templates.settings import TemplateSettings

if TYPE_CHECKING:
    from babel import Locale

_NUMBER = re.compile(r"(-?)(?=\.?[0-9])([0-9]*)(\.[0-9]+)?")
_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(?:-[a-z0-9]{1,8}){0,3}")
_PLURAL_ORDER = ("zero", "one", "two", "few", "many")


def _locale(*codes: str) -> "Locale":
    from babel import Locale, localedata  # slow to import, and many wikis never need it

    known = (code for code in codes if _LANGUAGE_CODE.fullmatch(code) and localedata.exists(code.partition("-")[0]))
    return Locale(next(known, "en").partition("-")[0])


@cache
def _english_months() -> dict[str, int]:
    """Dates in calls may be in English on any wiki, since PHP reads no other language."""
    names = _locale("en").months["format"]["wide"]
    return {name[:length].lower(): number for number, name in names.items() for length in (3, 4, 9)}


class TemplateLanguage:
    def __init__(self, site: Site, settings: TemplateSettings) -> None:
        self.settings = settings
        self._site = site
        self._signs = {**(site.fact("separators") or {}), **(site.fact("digits") or {})}
        self._to_local = {ord(plain): local for plain, local in self._signs.items() if len(plain) == 1}
        self._shortest_grouped = 3 + max(site.fact("minimum_grouping") or 1, 1)
        self._tables: dict[str, dict[str, str]] = {}

    @cached_property
    def locale(self) -> "Locale":
        return _locale(self._site.language, *self._site.fact("fallback", []))

    def table(self, name: str) -> dict[str, str]:
        """A table of `templates.words`, with each key of `a|b` apart."""
        if name not in self._tables:
            if (written := self.settings.words.get(name)) is None:
                return {}
            self._tables[name] = {key: value for keys, value in written.items() for key in keys.split("|")}
        return self._tables[name]

    def word(self, name: str) -> str:
        return self.table("general").get(name, name)

    def format_number(self, text: str, grouped: bool = True) -> str:
        """Each number in the text, as {{formatnum:}} writes it."""

        def local(number: re.Match[str]) -> str:
            sign, whole, fraction = number.groups("")
            if grouped and self._shortest_grouped <= len(whole) < 100:
                whole = f"{int('1' + whole[1:]):,}".replace("1", whole[0], 1)  # keeps leading zeros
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
    def _months(self) -> dict[tuple[str, str], dict[int, str]]:
        months = self.locale.months
        return {
            (context, width): dict(months[context][width])
            for context in ("format", "stand-alone")
            for width in ("wide", "abbreviated")
        }

    def month(self, number: int, width: str = "wide", in_date: bool = False) -> str:
        return self._months["format" if in_date else "stand-alone", width][number]

    def weekday(self, number: int, width: str = "wide") -> str:
        return self.locale.days["format"][width][number]

    @cached_property
    def month_numbers(self) -> dict[str, int]:
        local = {name.lower().rstrip("."): number for names in self._months.values() for number, name in names.items()}
        return _english_months() | local

    @cached_property
    def _language_names(self) -> dict[str, str]:
        names = {code.lower().replace("_", "-"): name for code, name in self.locale.languages.items()}
        return names | self.table("languages")

    def language_name(self, code: str) -> str:
        from babel.core import get_global

        code = code.strip().lower()
        base = code.partition("-")[0]
        names = self._language_names
        return names.get(code) or names.get(base) or names.get(get_global("language_aliases").get(base, ""), "")

    @staticmethod
    def name_in(code: str, language: str) -> str:
        return _locale(language).languages.get(code, code)

    def country_name(self, code: str) -> str:
        """By its ISO code, or by one that `words.countries` maps to that or to a name."""
        from babel.core import get_global

        known = self.table("countries").get(code, code)
        if len(known) == 3:
            known = get_global("territory_aliases").get(known, [known])[0]
        name = self.table("countries").get(known) or self.locale.territories.get(known)
        return name or (known if known != code and len(known) > 3 else "")
