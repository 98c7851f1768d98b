"""Read and record the user's verdicts on one wiki.

Verdicts live in a folder outside the results, so that no run can remove them. They come as sheets that the user filled
in, and as logs that the review page writes. A sheet that was filled in within evaluation/ is copied to that folder
before a run rewrites it.
"""

import copy
import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import get_args

import orjson

from wikimill.core.errors import WikimillError
from wikimill.core.files import FORMAT_VERSION, atomic, check_format, checksum, read_json
from wikimill.core.plan import Plan
from wikimill.core.receipts import FAILED, users_files
from wikimill.datasets.evaluation.dataset import EVALUATION, SAMPLES_FILE, SCORES_FILE, verdict_folder, visible_files
from wikimill.datasets.evaluation.samples import Claim
from wikimill.datasets.evaluation.settings import EvaluationSettings, Verdict
from wikimill.datasets.evaluation.sheets import Judgement, judge_key, read_sheet

_LOG_SUFFIX = ".jsonl"
_SHEET_SUFFIXES = (".csv", ".tsv")


class Verdicts:
    def __init__(self, folder: Path, settings: EvaluationSettings, more_files: list[Path] | None = None) -> None:
        self.folder, self.notice = folder, ""
        self.unread: list[Path] = []  # These files are of other types, such as a workbook that was never saved as CSV.
        self._by_claim: dict[str, dict[str, Judgement]] = {}
        self._names: dict[str, str] = {}
        self._read: list[Judgement] = []  # A judge may have given one verdict in several files.
        meanings = settings.meanings()
        for path in [*visible_files(folder), *(more_files or [])]:
            if path.suffix.lower() in _SHEET_SUFFIXES:
                self._add(read_sheet(path, meanings))
            elif path.suffix == _LOG_SUFFIX:
                self._add(list({(each.claim, judge_key(each.judge)): each for each in _read_log(path)}.values()))
            else:
                self.unread.append(path)

    @classmethod
    def of_results(cls, wiki_folder: Path, folder: Path, settings: EvaluationSettings, stray: Path) -> "Verdicts":
        """Read the verdicts in `folder`, in sheets that were filled in within the results, and in `stray`.

        `stray` is a folder in which the user may have put verdicts, although no run looks there.
        """
        strays = [] if stray.resolve() == folder.resolve() else visible_files(stray)
        verdicts = cls(folder, settings, [*_unrescued(wiki_folder, folder), *strays])
        if strays:
            verdicts.notice = (
                f"The verdicts in {stray.absolute()} count here, but runs of these results do not read them. "
                f"Move them to {folder.absolute()}."
            )
        return verdicts

    def only_of(self, judge: str) -> "Verdicts":
        own = copy.copy(self)
        given = (self.by(judge, claim) for claim in self._by_claim)
        own._by_claim = {each.claim: {each.judge: each} for each in given if each}
        return own

    def _add(self, judgements: list[Judgement]) -> None:
        self._read += judgements
        for new in judgements:
            judge = self._names.setdefault(judge_key(new.judge), new.judge)
            given = self._by_claim.setdefault(new.claim, {})
            old = given.setdefault(judge, new)
            if old.verdict == "skip":
                given[judge] = new
            elif new.verdict not in (old.verdict, "skip"):
                raise WikimillError(
                    f"One judge ({judge}) calls a claim {old.verdict} in {old.place}, and {new.verdict} in "
                    f"{new.place}. Correct one of them or, if two people judged, name each in the judge column."
                )

    @property
    def claims(self) -> set[str]:
        return set(self._by_claim)

    def on(self, claim: str) -> dict[str, Verdict]:
        """Return each judge's verdict on a claim."""
        return {judge: given.verdict for judge, given in sorted(self._by_claim.get(claim, {}).items())}

    def by(self, judge: str, claim: str) -> Judgement | None:
        return self._by_claim.get(claim, {}).get(self._names.get(judge_key(judge), judge))

    def _log_of(self, judge: str) -> Path:
        name = re.sub(r"\W+", "-", judge_key(judge))[:50].strip("-")
        return self.folder / f"review-{name}{_LOG_SUFFIX}"

    def record(self, claim: Claim, judge: str, verdict: Verdict) -> None:
        """Add a verdict to the judge's log, and return once it is on disk. The last line on a claim is what counts."""
        log, old = self._log_of(judge), self.by(judge, claim.id)
        if old and old.file != log and old.verdict not in (verdict, "skip"):
            raise _given_elsewhere(old)
        entry = {"format": FORMAT_VERSION, "id": claim.id, "verdict": verdict, "judge": judge}
        lines = [*_lines(log), orjson.dumps({**entry, "page": claim.page, "claim": claim.claim})]
        _write_log(log, lines)
        if not old or old.file == log or old.verdict == "skip":
            known = self._names.setdefault(judge_key(judge), judge)
            self._by_claim.setdefault(claim.id, {})[known] = Judgement(claim.id, judge, verdict, log, len(lines))

    def withdraw(self, claim: Claim, judge: str) -> None:
        """Remove the judge's lines on a claim from their log, so that it is as if they had never judged it."""
        log, key = self._log_of(judge), judge_key(judge)
        given = [each for each in self._read if (each.claim, judge_key(each.judge)) == (claim.id, key)]
        if elsewhere := [each for each in given if each.file != log]:
            raise _given_elsewhere(elsewhere[0])
        if self.by(judge, claim.id):
            rows = {each.row for each in _read_log(log) if (each.claim, judge_key(each.judge)) == (claim.id, key)}
            _write_log(log, [line for row, line in enumerate(_lines(log), 1) if row not in rows])
            del self._by_claim[claim.id][self._names[key]]


def _given_elsewhere(old: Judgement) -> WikimillError:
    return WikimillError(f"You called this claim {old.verdict} in {old.place}. Change it there.")


def _lines(log: Path) -> list[bytes]:
    content = log.read_bytes().rstrip() if log.exists() else b""
    return content.split(b"\n") if content else []


def _write_log(log: Path, lines: list[bytes]) -> None:
    with atomic(log) as partial, partial.open("wb") as file:
        file.writelines(line + b"\n" for line in lines)
        file.flush()
        os.fsync(file.fileno())


def _read_log(path: Path) -> Iterator[Judgement]:
    for number, line in enumerate(path.read_text(encoding="utf-8-sig", errors="replace").split("\n"), 1):
        if not line.strip():
            continue
        try:
            entry = orjson.loads(line)
            check_format(entry.get("format", FORMAT_VERSION), path)
            judgement = Judgement(entry["id"].lower(), entry["judge"].strip(), entry["verdict"], path, number)
        except (ValueError, KeyError, TypeError, AttributeError):
            raise WikimillError(f"{path}, row {number}: not a JSON object with id, verdict and judge.") from None
        if judgement.verdict not in get_args(Verdict):
            raise WikimillError(
                f"{judgement.place}: unknown verdict '{judgement.verdict}'. Write right, wrong or skip."
            )
        yield judgement


def _unrescued(wiki_folder: Path, folder: Path) -> dict[Path, Path]:
    """Return the edited sheets and added files that exist only in evaluation/, each with the path for its copy."""
    results = wiki_folder / EVALUATION.name
    ours = {results / SAMPLES_FILE, results / SCORES_FILE, *results.glob(f"{FAILED}*.json")}
    files = [path for path in visible_files(results) if path not in ours]
    written = {}
    with suppress(OSError, ValueError):
        written = read_json(results / SAMPLES_FILE)["sheets"]
    edited = {path: content for path in files if (content := checksum(path)) != written.get(path.name)}
    kept = set(map(checksum, visible_files(folder))) if edited else set()
    copies = {
        path: folder / f"{path.stem}.{content[:8]}{path.suffix}"
        for path, content in edited.items()
        if content not in kept
    }
    return {path: target for path, target in copies.items() if not target.exists()}


def check(plan: Plan) -> None:
    """Read every verdict before any job runs, so that a typo costs nothing."""
    folder = verdict_folder(plan)
    Verdicts(folder, _settings(plan), list(_unrescued(plan.folder, folder)))


def _settings(plan: Plan) -> EvaluationSettings:
    return EvaluationSettings.model_validate(plan.settings[EvaluationSettings.key])


def rescue(plan: Plan) -> None:
    """Copy the user's work from evaluation/, where a run rewrites the sheets, to the verdict folder."""
    results = plan.folder / EVALUATION.name
    for path, target in _unrescued(plan.folder, verdict_folder(plan)).items():
        if path.suffix.lower() in _SHEET_SUFFIXES and users_files(results, [path.relative_to(results).as_posix()]):
            try:
                read_sheet(path, _settings(plan).meanings())
            except WikimillError:
                continue  # The sheet is safe where it lies, and `check` reports the fault under that path.
        with atomic(target) as partial:
            shutil.copyfile(path, partial)
        print(f"{plan.wiki}: your work in {path.name} is kept as {target}. Go on with it there.", file=sys.stderr)
