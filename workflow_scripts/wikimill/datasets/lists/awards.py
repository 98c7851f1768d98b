"""Read items as awards that were won.

An award is the link whose title has one of `words.awards`, or else a name with such a word. Words such as "Best Actor"
beside it are its category, unless the link already leads to the category's own article.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wikimill.datasets.facts.phrases import fold
from wikimill.datasets.lists.filters import Filters
from wikimill.datasets.lists.items import NO_LINK, HostPage, Listing, ListItem, Span, Thing, first_in
from wikimill.datasets.lists.mapping import DomainRules
from wikimill.datasets.lists.names import is_names, names_owner, shares_a_word
from wikimill.datasets.lists.titles import YEAR_FIRST, tidy
from wikimill.datasets.lists.years import YEAR

# "2005 Grammy Awards" and "47th Grammy Awards" are evenings, and not awards.
_EDITION = re.compile(rf"(?<!\d){YEAR}(?!\d)|^\d+[^\W\d]{{1,2}} ")
_END_OF_NAME = re.compile(rf"\n| \(|[,;:] | [-–—] |\s\S{{0,3}}\s?{YEAR}|\.?$")
_END_OF_CATEGORY = re.compile(r'(?: for|:|,| [-–—]) ["“«]| \(|(?<!\(\w)\)|"(?: |$)')
_COUNT = re.compile(r"^\d\d? ?[x×]? ")
_CLAUSE = re.compile(r"[^;]+")
_MAX_CELL_LENGTH = 150
_MIN_NAME_WORDS, _MAX_NAME_WORDS, _MAX_NOMINEE_WORDS = 2, 8, 3


class _Award(NamedTuple):
    name: str
    link: int = NO_LINK
    category: str = ""


class _ListedAward(NamedTuple):
    host: HostPage
    rules: DomainRules
    item: ListItem
    name: str


_FILTERS = Filters[_ListedAward]()


@_FILTERS.drop("not won")
def _is_not_won(award: _ListedAward) -> bool:
    item, words, has_result = award.item, award.host.words, "result" in award.item.cells
    text = (award.host.cell(item, "result") if has_result else item.text).lower()
    if words.not_won.search(text) or award.rules.skip_item.search(text):
        return True
    return (has_result or item.scope.mentions_losses) and not words.won.search(text)


@_FILTERS.drop("an award that bears the subject's name")
def _is_namesake(award: _ListedAward) -> bool:
    return names_owner(award.name, award.host.owner)


@_FILTERS.drop("someone else's award")
def _went_to_another(award: _ListedAward) -> bool:
    """Tell whether the row names another nominee, as a band's table does for its drummer's prizes."""
    host, nominee = award.host, award.host.cell(award.item, "maker")
    is_name = nominee.count(" ") < _MAX_NOMINEE_WORDS and is_names(nominee, host.words)
    return is_name and not _is_work(host, award.item.cells["maker"]) and not names_owner(nominee, host.owner)


def read_awards(host: HostPage, listing: Listing) -> Iterator[Thing]:
    rules = listing.rules
    for item in listing.items:
        item.skipped = "no award named"
        for name, link, category in filter(None, [_in_row(host, item)] if item.cells else _in_bullet(host, item)):
            item.skipped = _FILTERS.reason_to_drop(_ListedAward(host, rules, item, name))
            if not item.skipped:
                reading, category = "plain" if link == NO_LINK else "link", tidy(_END_OF_CATEGORY.split(category, 1)[0])
                thing = Thing(item, rules, name, link, rules.domain.type or "", rules.properties(()), reading)
                thing.category = category if any(map(str.isalpha, category)) else ""
                yield thing


def _is_work(host: HostPage, cell: Span) -> bool:
    return host.italic_ends.get(cell[0]) == cell[1] or host.text.startswith(('"', "“", "«"), cell[0])


def _award_link(host: HostPage, span: Span | None) -> int:
    """Return the link to an award that has the longest title, since that is the most particular one."""
    links = [link for link in host.page.links_in(*span) if _leads_to_an_award(host, link)] if span else []
    return max(links, key=lambda link: len(host.page.link_resolved[link]), default=NO_LINK)


def _leads_to_an_award(host: HostPage, link: int) -> bool:
    page, words, target = host.page, host.words, host.target(link).lower()
    if page.link_fragment[link] or _EDITION.search(target) or not words.awards.search(target):
        return False
    label = host.text[page.link_start[link] : page.link_end[link]]
    is_general = not words.common_awards.sub("", target).strip() or words.not_title.match(target)
    return not is_general and (label.isupper() or shares_a_word(label, page.link_target[link]))


def _linked(host: HostPage, link: int, category: str = "") -> _Award:
    name = host.target(link)
    is_category = host.words.category.search(name.lower()) or host.words.won_for.search(name)
    return _Award(name, link, "" if is_category or fold(category) in fold(name) else category)


def _is_particular(host: HostPage, name: str) -> bool:
    """Say whether a name tells an award from others, as "Gold Medal" and "Best Actor Award" do not."""
    words, name = host.words, name.lower()
    if (
        not words.awards.search(name)
        or words.won.search(name)
        or name[0].isdigit()
        or name.count(" ") >= _MAX_NAME_WORDS
    ):
        return False
    rest = words.within.split(words.won_for.split(words.category.split(name)[0])[0])[0]
    return not words.is_neutral(words.common_awards.sub("", rest))


def _names_a_giver(host: HostPage, heading: str) -> bool:
    """Say whether a heading names an award, as "Grammy Awards" does and "Awards and honours" does not."""
    return bool(host.words.awards.search(heading.lower())) and sum(word[0].isupper() for word in heading.split()) > 1


def _first_line(host: HostPage, span: Span) -> str:
    return tidy(host.text[span[0] : span[1]][:_MAX_CELL_LENGTH].partition("\n")[0])


def _in_row(host: HostPage, item: ListItem) -> _Award | None:
    """Return a row's award. The most particular column gives its name, and the next, or the heading, its giver."""
    page, words = host.page, host.words
    first, *others = [item.cells[role] for role in ("category", "award", "giver") if role in item.cells]
    link, leading = _award_link(host, first), first_in(page.link_start, first[0], first[0] + 1)
    if link == NO_LINK and _is_work(host, first):
        return None  # The columns are not what their headers say.
    if link == NO_LINK and leading != NO_LINK and not others and "award" in item.cells:
        # The header vouches for a link that opens the cell, even if only a grade such as ", Grand Cross" follows it.
        is_whole = page.link_end[leading] == first[1] or host.text.startswith((",", " ("), page.link_end[leading])
        link = (
            leading
            if is_whole and not page.link_fragment[leading] and not _EDITION.search(host.target(leading))
            else link
        )
    if link != NO_LINK:
        return _linked(host, link)
    name, giver = _first_line(host, first), others[0] if others else item.label
    if len(others) > 1 and not _is_particular(host, _first_line(host, others[0])):
        giver = others[1]  # "Audience Award" needs its festival.
    if (link := _award_link(host, giver)) != NO_LINK:
        return _linked(host, link, name)
    named = _EDITION.sub("", _first_line(host, giver)).split() if giver else []
    if others or _names_a_giver(host, " ".join(named)):
        # Without its year, "Best of 2008" is cut short.
        is_cut = not named or named[-1] in words.name_particles or ":" in named
        return None if is_cut else _Award(" ".join(named), NO_LINK, name)
    name = name.partition(" (")[0]
    return _Award(name) if _is_particular(host, name) else None


def _category(host: HostPage, span: Span) -> str:
    """Return words such as "Best Actor", up to the work that won them."""
    text = host.text[slice(*span)]
    if not (found := host.words.category.search(text.lower())):
        return ""
    before = text[: found.start()]
    is_gloss = before.count("(") > before.count(")") or host.words.won_for.fullmatch("".join(before.split()[-1:]))
    if is_gloss and text[found.start()].islower():
        return ""  # It only explains the award, or says what it was won for.
    italic = first_in(host.page.italic_start, span[0] + found.start(), span[1])
    end = len(text) if italic == NO_LINK else host.page.italic_start[italic] - span[0]
    category = _END_OF_NAME.split(text[found.start() : end][:_MAX_CELL_LENGTH], 1)[0]
    return tidy(host.words.won_for.split(category, 1)[0])


def _in_bullet(host: HostPage, item: ListItem) -> list[_Award]:
    """Return a bullet's awards. Semicolons part it into several, if each of them is linked."""
    clauses = [found.span() for found in _CLAUSE.finditer(host.text, *item.span)]
    linked = [(link, span) for span in clauses if (link := _award_link(host, span)) != NO_LINK]
    if linked:
        return [_linked(host, link, _category(host, span if len(linked) > 1 else item.span)) for link, span in linked]
    name, category = _unlinked_name(host, item), _category(host, item.span)
    parts = name.split()
    is_name = len(parts) >= _MIN_NAME_WORDS and 2 * sum(word[0].isupper() for word in parts) >= len(parts)
    # Under "Gull Awards", a short name such as "Icon Award" is only one of their categories.
    heading = _first_line(host, item.label) if item.label and len(parts) == _MIN_NAME_WORDS and not category else ""
    is_category = _names_a_giver(host, heading) and _is_particular(host, heading) and parts[0] not in heading
    if is_name and not is_category and _is_particular(host, name):
        if found := host.words.category.search(name.lower()):
            name = tidy(host.words.won_for.split(name[: found.start()])[0])
        return [_Award(name, NO_LINK, category)]
    link = _award_link(host, item.label)
    return [] if link == NO_LINK else [_linked(host, link, category)]


def _unlinked_name(host: HostPage, item: ListItem) -> str:
    """Return a bullet's first words, without a year, a count or "Won" before them, or what they were won for."""
    words, dated = host.words, YEAR_FIRST.match(item.text)
    name = _COUNT.sub("", tidy(_END_OF_NAME.split(item.text[dated.end() if dated else 0 :], 1)[0]))
    if shared := words.together.search(name.lower()):
        name = name[: shared.start()]
    for reason in words.won_for.finditer(name):
        if not name[reason.end() :].lstrip()[:1].isupper():  # "Medal for Valour" is one name.
            name = name[: reason.start()]
            break
    first, _, rest = tidy(name).partition(" ")
    return rest if words.won.fullmatch(first.lower()) and rest[:1].isupper() else tidy(name)
