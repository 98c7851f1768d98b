"""List the wikis in a results folder, and choose the one that a language, a name or a URL means.

Nothing is cached, since a run may add, rebuild or remove a wiki while the server is up. A wiki that cannot be read now
is still listed, so that a request for it gets the reason, and not an answer from somewhere else.
"""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from wikimill.apps.live.address import Address, BadAddressError, MissingPageError, UnavailableError, Wiki
from wikimill.apps.live.local import DAMAGE, LocalWiki, folder_name
from wikimill.core.errors import WikimillError
from wikimill.core.files import read_json
from wikimill.core.receipts import MANIFEST
from wikimill.model.page import Page
from wikimill.model.site import split_wiki_name

_SIGNS_OF_A_WIKI = ("origin.json", "titles", "pages")


@dataclass
class UnusableWiki:
    """These results of a wiki are being built, or cannot be read."""

    name: str
    wiki: Wiki | None  # This is a guess from the folder's name.
    is_sample: bool
    reason: str

    @classmethod
    def at(cls, folder: Path, reason: str) -> "UnusableWiki":
        name, wiki = folder_name(folder), None
        with suppress(BadAddressError):
            wiki = Wiki.named(name.removeprefix("sample-").partition("-")[0])
        return cls(name, wiki, name.startswith("sample-"), reason)


@dataclass
class AnsweringResults:
    """These are the results that may answer for one wiki, the best first."""

    wiki: Wiki
    folders: list[LocalWiki | UnusableWiki]

    @property
    def usable(self) -> list[LocalWiki]:
        return [each for each in self.folders if isinstance(each, LocalWiki)]

    def page(self, address: Address, via: str | None) -> tuple[Page, LocalWiki] | None:
        """Return the page and the results that have it, or None if it is certain that none of them do."""
        for built in self.usable:
            if via in (None, built.markup):
                page = built.page_by_id(address.page_id) if address.page_id else built.page(address.title)
                if page and address.revision in (0, page.revision):
                    return page, built
        self.refuse_unusable()
        return None

    def refuse_unusable(self) -> None:
        for each in self.folders:
            if isinstance(each, UnusableWiki):
                raise UnavailableError(each.reason)

    def lacking(self, address: Address, via: str | None) -> str:
        """Return the message that says these results have no such page."""
        revision = f" at revision {address.revision}" if address.revision and address.title else ""
        markup = f" from {via}" if via and any(each.markup != via for each in self.usable) else ""
        names = " and ".join(each.name for each in self.folders)
        return f"The results of {names} have no page {address}{revision}{markup}."


class LocalResults:
    def __init__(self, folder: Path | None, default_language: str) -> None:
        self._folder, self._default_language = folder, default_language

    def survey(self) -> list[LocalWiki | UnusableWiki]:
        """Return each wiki of the results, as it is now."""
        if self._folder is None or not self._folder.is_dir():
            return []
        return [_opened(folder) for folder in wiki_folders(self._folder) if _should_have_pages(folder)]

    def usable(self) -> list[LocalWiki]:
        return [each for each in self.survey() if isinstance(each, LocalWiki)]

    def choose(self, lang: str | None, wiki: Wiki | None = None) -> AnsweringResults:
        """Return the wiki that is meant, with the results that may answer for it. `wiki` is that of a URL."""
        local = self.survey()
        named = next((each for each in local if each.name == lang), None)
        if named and wiki in (None, named.wiki) and not (wiki and named.is_sample):
            if named.wiki:
                return AnsweringResults(named.wiki, [named])
            if isinstance(named, UnusableWiki):
                raise UnavailableError(named.reason)
        # The sample's pages are invented, so they may stand for a language but never for a wiki.
        allows_sample = not wiki and not (lang and split_wiki_name(lang.lower()))
        wiki = wiki or (Wiki.named(lang) if lang else self.default_wiki(local))
        return AnsweringResults(
            wiki, [each for each in local if each.wiki == wiki and (allows_sample or not each.is_sample)]
        )

    def built(self, lang: str | None, wiki: Wiki | None = None) -> LocalWiki:
        """Return the results that `lang` means, or those of a URL's wiki."""
        candidates = self.choose(lang, wiki)
        if candidates.usable:
            return candidates.usable[0]
        candidates.refuse_unusable()
        name = candidates.wiki.name
        raise MissingPageError(f"{self._folder} has no results of {name}: build them with `wikimill run {name}`")

    def wiki(self, lang: str | None = None) -> Wiki:
        return self.choose(lang).wiki

    def default_wiki(self, local: Sequence[LocalWiki | UnusableWiki]) -> Wiki:
        """Return the wiki of `live.language`, unless the results hold only others."""
        configured, held = Wiki.named(self._default_language), [each.wiki for each in local if each.wiki]
        return held[0] if held and configured not in held else configured


def _opened(folder: Path) -> LocalWiki | UnusableWiki:
    try:
        return LocalWiki(folder)
    except UnavailableError as error:
        return UnusableWiki.at(folder, str(error))


def _should_have_pages(folder: Path) -> bool:
    """Tell whether a folder is a wiki's, and not of a finished run that made no pages, such as `--only download`."""
    if not any(os.path.exists(folder / name) for name in _SIGNS_OF_A_WIKI):  # noqa: PTH110 (Path's can raise)
        return False
    with suppress(*DAMAGE):
        return (folder / "pages").exists() or "pages" in read_json(folder / MANIFEST)["datasets"]
    return True


def wiki_folders(results: Path) -> list[Path]:
    """Return the folders in `results`, whole builds before trials and samples, or itself if it is a wiki's folder."""
    inside = sorted(results.glob("[!.]*"), key=lambda f: (f.name.startswith("sample-"), "-" in f.name, f.name))
    return [results] if (results / "origin.json").exists() else inside


def wikis_with(results: Path, has_it: Callable[[Path], bool]) -> tuple[dict[str, Path], list[str]]:
    """Return the wikis that have some dataset, by name, and the names of those that a run may yet give it.

    A run removes the manifest before it changes any dataset, and writes it again last.
    """
    whole, waiting = {}, []
    for folder in wiki_folders(results):
        with suppress(*DAMAGE):
            was_running = not (folder / MANIFEST).exists()  # The run may end, or begin, while we look.
            if has_it(folder):
                whole[folder_name(folder)] = folder
            elif (folder / "origin.json").exists() and (was_running or not (folder / MANIFEST).exists()):
                waiting.append(folder_name(folder))
    return whole, waiting


def results_folder(given: Path | None) -> Path:
    """Return the folder that a user named, which must exist, or else results/, which need not."""
    if given is not None and not given.is_dir():
        raise WikimillError(f"{given} is not a folder. Give the results of `wikimill run`.")
    return given or Path("results")
