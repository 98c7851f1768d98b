"""Find the dump and the results folder for each wiki or file that a user names."""

import os
import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from wikimill.core.config import UserConfig, validated
from wikimill.core.errors import WikimillError
from wikimill.core.plan import DumpOrigin
from wikimill.core.settings import unknown
from wikimill.model.site import language_of, split_wiki_name
from wikimill.readers.dumps import origins
from wikimill.readers.dumps.reading import identify
from wikimill.readers.dumps.settings import DownloadSettings, DumpSettings

FOLDER_NAME = r"\w[\w-]*"


@dataclass
class BuildRequest:
    config: UserConfig
    # If it is empty, the config's wikis are built, or else the sample.
    sources: list[str] = field(default_factory=list)
    results: Path = Path("results")
    only: list[str] = field(default_factory=list)
    replace: bool = False
    update: bool = False
    dry_run: bool = False
    forced: list[str] = field(default_factory=list)  # These steps are run again, with all that follows them.


def find_origins(request: BuildRequest) -> list[tuple[DumpOrigin, Path]]:
    """Return each wiki's dump and folder."""
    for path in map(str, (request.results.absolute(), Path.cwd(), *request.sources)):
        if re.search("[\udc80-\udcff]", path):
            raise WikimillError(
                f"The name {os.fsencode(path)!r} is not in the locale's encoding. Rename it, or set PYTHONUTF8=1."
            )
    wikis = _files_by_wiki(request)
    for wiki in request.config.wikis_with_settings:
        if wiki not in wikis:
            if not (language := _language_by_name(wiki)) and wiki not in request.config.wikis:
                raise WikimillError(f"{request.config.origin}: per_wiki: {unknown('wiki', wiki, list(wikis))}")
            validated(request.config.settings(wiki, language))
    return [_origin(request, wiki, files) for wiki, files in wikis.items()]


def _language_by_name(wiki: str) -> str:
    parts = split_wiki_name(wiki)
    return origins.SAMPLES.get(wiki) or (language_of(parts[0]) if parts else "")


def _files_by_wiki(request: BuildRequest) -> dict[str, list[Path]]:
    wikis: dict[str, list[Path]] = defaultdict(list)
    sql_tables = []
    for source in request.sources or request.config.wikis or origins.SAMPLES:
        path = Path(source)
        if path.is_file() and origins.is_sql_table(path):
            sql_tables.append(path)
        elif path.is_file():
            wikis[identify(path)[1].name].append(path)
        elif source == "sample":
            wikis.update({sample: [] for sample in origins.SAMPLES})
        elif _language_by_name(source) or source in request.config.wikis_with_settings:
            wikis.setdefault(source, [])
        elif path.exists():
            raise WikimillError(f"{source} is not a file. Name the dump's files, as in {path / '*.bz2'}.")
        else:
            raise WikimillError(f"'{source}' is neither a file nor a wiki's name, such as itwiki or sample.")
    for path in sql_tables:
        local = [wiki for wiki, files in wikis.items() if files]
        owners = [wiki for wiki in local if path.name.startswith(f"{wiki}-")]
        if not owners and (len(local) != 1 or split_wiki_name(path.name.partition("-")[0])):
            raise WikimillError(f"{path} goes with none of the dump files given.")
        wikis[(owners or local)[0]].append(path)
    for wiki in wikis:
        if not re.fullmatch(FOLDER_NAME, wiki):
            raise WikimillError(f"'{wiki}' cannot name a wiki: only letters, digits, - and _ can.")
    return wikis


def _origin(request: BuildRequest, wiki: str, files: list[Path]) -> tuple[DumpOrigin, Path]:
    language = _language_by_name(wiki)
    early = request.config.settings(wiki, language)
    validated(early)  # Bad settings are refused before any request goes out.
    dump = early[DumpSettings]
    folder = request.results.absolute() / (wiki + dump.folder_suffix)
    files = files or [Path(file).expanduser() for file in dump.files]
    origin = origins.of_sample(wiki) if wiki in origins.SAMPLES and not files else None
    if files:
        origin = origins.of_files(wiki, files, folder)
    elif not language:
        raise WikimillError(f"'{wiki}' is not a wiki's name, such as itwiki, and has no dump.files setting.")
    if not request.replace and not dump.folder_suffix:
        origins.refuse_other_source(folder, origin)
    # A first trial or subset is of the same dump as the whole build beside it, whose files it can then share.
    pinned = None if request.update or origin else origins.recorded(folder) or origins.recorded(folder.with_name(wiki))
    return origin or origins.of_name(wiki, language, dump, early[DownloadSettings], pinned), folder
