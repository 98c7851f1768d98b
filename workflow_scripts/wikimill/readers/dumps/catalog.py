"""Find a wiki's dump on Wikimedia's servers or a mirror, in either of the two layouts."""

import re
from typing import Any, Literal

import httpx

from wikimill.core import network
from wikimill.core.errors import WikimillError
from wikimill.core.plan import DumpOrigin, DumpPart
from wikimill.readers.dumps.settings import DownloadSettings, DumpSettings

Layout = Literal["exports", "legacy"]
_DATE_FOLDER = re.compile(r'href="[^"]*?(\d{4})-?(\d\d)-?(\d\d)/?"')
_CHECKSUM_LINE = re.compile(r"^([0-9a-f]{64}) [ *](?:\./)?(\S+\.xml\.bz2)\s*$", re.M)
_FILE_NAME = re.compile(r"\w[\w.-]*")
_FIRST_PAGE = re.compile(r"-p(\d+)(?:p\d+|r(\d+))")
# The best job comes first. The `…recombine` jobs are left out, since they list the same pages again.
_ARTICLE_JOBS = ("articlesmultistreamdump", "articlesdump")
_TABLE_JOBS = {"page_props": "pagepropstable", "langlinks": "langlinkstable"}


def in_page_order(name: str) -> tuple[int, int, str]:
    found = _FIRST_PAGE.search(name)
    return (int(found[1]), int(found[2] or 0), name) if found else (0, 0, name)


def full_url(part: DumpPart, settings: DownloadSettings) -> str:
    """Return a part's URL on the configured server.

    Its own `url` begins with a layout and not a host, so that a pinned dump can come from any mirror.
    """
    layout, _, path = part.url.partition(":")
    return f"{(settings.exports_url if layout == 'exports' else settings.legacy_url).rstrip('/')}/{path}"


class Catalog:
    def __init__(self, wiki: str, client: httpx.Client, settings: DownloadSettings) -> None:
        self._wiki, self._client, self._settings = wiki, client, settings
        self._statuses: dict[str, dict[str, Any]] = {}

    def find(self, wanted: DumpSettings, language: str) -> DumpOrigin:
        layouts: list[Layout] = ["exports", "legacy"] if wanted.layout == "any" else [wanted.layout]
        offered = sorted((date, layout) for layout in layouts for date in self._dates(layout))
        if not offered:
            raise WikimillError(
                f"There is no wiki named '{self._wiki}' at {self._url(layouts[-1], '')}: is the name mistyped? "
                "Names look like enwiki, itwiki or dewikivoyage."
            )
        candidates = [(date, layout) for date, layout in reversed(offered) if wanted.date in ("latest", date)]
        if complete := self._newest_of_each_layout(candidates):
            # The smallest is taken, since all hold the same articles, and an export only adds pages such as talk. A tie
            # goes to the newer dump, or to the legacy layout.
            date, layout, parts = min(complete, key=lambda dump: sum(part.size for part in dump[2]))
            parts.sort(key=lambda part: in_page_order(part.name))
            tables = {table: self._sql_table(date, job_name) for table, job_name in _TABLE_JOBS.items()}
            origin = DumpOrigin(wiki=self._wiki, language=language, layout=layout, date=date, parts=parts)
            return origin.model_copy(update=tables)
        dates = ", ".join(dict.fromkeys(date for date, _ in offered))
        if wanted.date == "latest":
            raise WikimillError(f"No dump of {self._wiki} is complete yet. These are under way or failed: {dates}.")
        state = "is not complete" if candidates else "is not on the server, which deletes old dumps"
        raise WikimillError(f"The {self._wiki} dump of {wanted.date} {state}. The dates there are: {dates}.")

    def _newest_of_each_layout(self, candidates: list[tuple[str, Layout]]) -> list[tuple[str, Layout, list[DumpPart]]]:
        """Return the complete dumps of the newest month that has one. The candidates come newest first."""
        found: list[tuple[str, Layout, list[DumpPart]]] = []
        for date, layout in candidates:
            if any(layout == other or date[:6] != newer[:6] for newer, other, _ in found):
                continue
            if parts := self._export_parts(date) if layout == "exports" else self._legacy_parts(date):
                found.append((date, layout, parts))
        return found

    def _url(self, layout: Layout, path: str) -> str:
        return full_url(DumpPart(name="", size=0, checksum="", url=f"{layout}:{path}"), self._settings)

    def _get(self, layout: Layout, path: str, method: str = "GET") -> httpx.Response | None:
        url = self._url(layout, f"{self._wiki}/{path}")

        def request() -> httpx.Response | None:
            response = self._client.request(method, url)
            return None if response.status_code in (404, 410) else response.raise_for_status()

        return network.with_retries(request, url, self._settings.attempts)

    def _dates(self, layout: Layout) -> set[str]:
        listing = self._get(layout, "")
        return {"".join(date) for date in _DATE_FOLDER.findall(listing.text)} if listing else set()

    def _export_parts(self, date: str) -> list[DumpPart]:
        folder = f"{date[:4]}-{date[4:6]}-{date[6:]}/xml/bzip2/"
        checksums = self._get("exports", f"{folder}SHA256SUMS")
        parts = []
        for digest, name in _CHECKSUM_LINE.findall(checksums.text if checksums else ""):
            head = self._get("exports", folder + _file_name(name), "HEAD")
            if head is None:
                return []  # The mirror is still copying this month.
            if "Content-Length" not in head.headers:
                raise WikimillError(f"{head.url} does not say how large it is. Use another mirror.")
            size, url = int(head.headers["Content-Length"]), f"exports:{self._wiki}/{folder}{name}"
            parts.append(DumpPart(name=name, size=size, checksum=f"sha256:{digest}", url=url))
        return parts

    def _legacy_files(self, date: str, job_name: str) -> list[DumpPart]:
        if date not in self._statuses:
            status = self._get("legacy", f"{date}/dumpstatus.json")
            try:
                self._statuses[date] = status.json()["jobs"] if status else {}
            except (ValueError, KeyError, TypeError):
                raise WikimillError(f"{self._url('legacy', self._wiki)}/{date}/dumpstatus.json is damaged.") from None
        job = self._statuses[date].get(job_name, {})
        return [
            DumpPart(
                name=name, size=file["size"], checksum=f"sha1:{file['sha1']}", url=f"legacy:{self._wiki}/{date}/{name}"
            )
            for name, file in job.get("files", {}).items()
            if job.get("status") == "done" and _file_name(name) and "index" not in name and "sha1" in file
        ]

    def _legacy_parts(self, date: str) -> list[DumpPart]:
        for job_name in _ARTICLE_JOBS:
            parts = self._legacy_files(date, job_name)
            listed = [name for name in self._statuses[date].get(job_name, {}).get("files", {}) if "index" not in name]
            if parts and len(parts) == len(listed):
                return parts
        return []

    def _sql_table(self, date: str, job_name: str) -> DumpPart | None:
        """Return an SQL table from the legacy dump that is nearest to the date."""
        for near in sorted(self._dates("legacy"), key=lambda other: (abs(_day(other) - _day(date)), other)):
            for part in self._legacy_files(near, job_name):
                return part.model_copy(update={"compression": "gz"})
        return None


def _day(date: str) -> int:
    return int(date[:4]) * 372 + int(date[4:6]) * 31 + int(date[6:])


def _file_name(name: str) -> str:
    if not _FILE_NAME.fullmatch(name):
        raise WikimillError(f"The server lists a file named '{name}', which is not a plain file name.")
    return name
