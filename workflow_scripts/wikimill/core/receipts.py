"""What a dataset's folder holds, under which key it was built, and which of its files wikimill wrote.

While a dataset is being built, each job *claims* a file before it writes it, and ends by writing a *receipt* that lists
its files, in `.receipts/<key>/`. Once all are done, one *seal* takes their place. These travel with the data, so every
machine decides the same, whatever the files' times are. A file that none of them lists is never deleted or overwritten.
"""

import os
import shutil
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from wikimill.core.errors import WikimillError
from wikimill.core.files import (
    FORMAT_VERSION,
    atomic,
    blamed,
    check_format,
    checksum,
    read_json,
    remove_partials,
    write_json,
)
from wikimill.core.hashes import Files, of_wrong_size
from wikimill.core.migration import migrated_seal

SEAL, RECEIPTS = ".seal.json", ".receipts"
MANIFEST, METRICS, CARD, REPORT = "manifest.json", "metrics.json", "README.md", "report.html"
SCRATCH = "_parts/"  # A dataset's jobs hand each other files here. Sealing removes them.
FAILED = "_failed/"  # Each job lists here the pages that it failed on.
UNFINISHED_SUFFIX = ".unfinished"  # This marks a file that a later run can go on with.
_KEPT = "kept-jobs.json"  # It lists the receipts that still hold when a dataset is opened again.
_CLAIMS = ".claims"  # Such a file holds names, each ended by a null byte.
_EARLIER = f"earlier{_CLAIMS}"  # It claims the files of a seal or of receipts that were dropped.
_MOST_NAMED = 3

Receipt = dict[str, Any]  # A receipt has `figures`, and `files` with their sizes and hashes.
Seal = dict[str, Any]


def read_seal(folder: Path) -> Seal | None:
    """Return the seal of a dataset under any key, or None if the dataset is not whole."""
    try:
        seal = read_json(folder / SEAL)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        seal = migrated_seal(folder)
    if seal:
        check_format(seal["format"], folder)
    return seal


def seals(wiki_folder: Path, datasets: Iterable[str]) -> dict[str, Seal]:
    return {name: seal for name in datasets if (seal := read_seal(wiki_folder / name))}


def files_of(receipts: Iterable[Receipt]) -> dict[str, Any]:
    return {name: file for receipt in receipts for name, file in receipt["files"].items()}


def is_scratch(name: str) -> bool:
    return name.startswith(SCRATCH)


def _read_receipts(path: Path) -> list[Receipt]:
    with suppress(OSError, ValueError):
        content = read_json(path)
        return [each for each in content.get("jobs", [content]) if "files" in each]
    return []


def written_files(folder: Path) -> set[str]:
    """Return the files of a dataset's folder that wikimill wrote or began to write, under any key."""
    records = [folder / SEAL, *folder.glob(f"{RECEIPTS}/*/*.json")]
    files = files_of(receipt for path in records for receipt in _read_receipts(path))
    names = {name for name, file in files.items() if not file.get("found")}
    for path in folder.glob(f"{RECEIPTS}/*/*{_CLAIMS}"):
        with suppress(FileNotFoundError):
            names.update(map(os.fsdecode, path.read_bytes().split(b"\0")[:-1]))
    # A seal may come from anyone's release, so it must not name a file outside its folder.
    return {name for name in names if not name.startswith("/") and ".." not in PurePosixPath(name).parts}


def users_files(folder: Path, names: Iterable[str]) -> list[Path]:
    """Return those of the files that exist and that wikimill did not write, or the folder if a file has its name."""
    if os.path.lexists(folder) and not folder.is_dir():
        return [folder]
    there = [name for name in names if os.path.lexists(folder / name)]
    written = written_files(folder) if there else set()
    return [folder / name for name in there if name not in written]


def refuse_to_overwrite(paths: Sequence[Path]) -> None:
    if paths:
        more = f" and {len(paths) - _MOST_NAMED} more" if paths[_MOST_NAMED:] else ""
        raise WikimillError(
            f"This run would overwrite what wikimill did not write: {', '.join(map(str, paths[:_MOST_NAMED]))}{more}. "
            "Move or rename that, or choose another folder with --out."
        )


class Ledger:
    """The receipts of one dataset, under the key that is wanted."""

    def __init__(self, folder: Path, key: str) -> None:
        self.folder, self.key = folder, key
        self._receipts = folder / RECEIPTS / key

    def _own_seal(self) -> Seal | None:
        seal = read_seal(self.folder)
        return seal if seal and seal["key"] == self.key else None

    @property
    def is_sealed(self) -> bool:
        return not (self.folder / RECEIPTS).exists() and self._own_seal() is not None

    @property
    def is_begun(self) -> bool:
        """Whether what the folder holds was built under this key."""
        return self._receipts.exists() or self._own_seal() is not None

    @property
    def jobs_done_now(self) -> int:
        """The number of jobs that have finished since the dataset was opened."""
        return sum(path.name != _KEPT for path in self._receipts.glob("*-*.json"))

    def receipts(self, damaged: Callable[[Path, Files], set[str]] = of_wrong_size) -> dict[str, Receipt]:
        """Return the receipts by each file that they list, without those that list a lost or damaged file."""
        found: list[Receipt] = (self._own_seal() or {}).get("jobs", [])
        for path in sorted(self._receipts.glob("*-*.json"), key=lambda path: path.name != _KEPT):
            found += _read_receipts(path)
        files = files_of(found)  # Where receipts disagree about a file, the newest wins.
        wrong = damaged(self.folder, files)
        held = (each for each in found if all(n not in wrong and files[n] == file for n, file in each["files"].items()))
        return {name: receipt for receipt in held for name in receipt["files"]}

    def claim(self, job: str, name: str) -> Path:
        """Note that a job is about to write a file, so that it is known as ours even if the job is killed."""
        refuse_to_overwrite(users_files(self.folder, [name]))
        self._receipts.mkdir(parents=True, exist_ok=True)
        claims = self._receipts / f"{job}{_CLAIMS}"
        with blamed(claims), claims.open("ab") as file:
            file.write(os.fsencode(name) + b"\0")
        return self.folder / name

    def write(self, job: str, outputs: Iterable[Path], figures: Mapping[str, float], may_find: bool = False) -> None:
        """Write a job's receipt. With `may_find`, an output can be a file that the user put there, and stays theirs."""
        files: dict[str, Any] = {
            file.relative_to(self.folder).as_posix(): {"size": file.stat().st_size, "sha256": checksum(file)}
            for file in sorted(set(outputs))
        }
        for name in files.keys() - written_files(self.folder) if may_find else ():
            files[name]["found"] = True
        write_json(self._receipts / f"{job}.json", {"files": files, "figures": dict(sorted(figures.items()))})

    def open(self, kept: Sequence[Receipt]) -> None:
        """Begin or resume work. Only the jobs of `kept` still count as done."""
        is_new = not (self.folder / RECEIPTS).exists() and not (self.folder / SEAL).exists()
        if not is_new:
            self._claim_all(self._receipts)
        write_json(self._receipts / _KEPT, {"jobs": kept})
        if not is_new:
            self._drop_records(self._receipts)

    def clear(self) -> None:
        """Remove what wikimill wrote, and the folder too if that leaves it empty."""
        if (self.folder / RECEIPTS).exists() or (self.folder / SEAL).exists():
            # The claims come first, since the run may be killed at any point.
            self._claim_all(removing := self.folder / RECEIPTS / "removing")
            self._drop_records(removing)
            self._remove_all_but(())
            shutil.rmtree(self.folder / RECEIPTS)
            with suppress(OSError):
                self.folder.rmdir()

    def disown(self) -> None:
        """Forget the records and leave the files, which then count as the user's."""
        (self.folder / SEAL).unlink(missing_ok=True)
        shutil.rmtree(self.folder / RECEIPTS, ignore_errors=True)

    def _claim_all(self, place: Path) -> None:
        """Write one claim to every file that is ours, so that the other records can be dropped."""
        with atomic(place / _EARLIER) as partial:
            partial.write_bytes(b"".join(os.fsencode(name) + b"\0" for name in sorted(written_files(self.folder))))

    def _drop_records(self, but_in: Path) -> None:
        for path in [self.folder / SEAL, *self.folder.glob(f"{RECEIPTS}/*/*")]:
            if path not in (but_in / _EARLIER, but_in / _KEPT):
                path.unlink(missing_ok=True)
        for folder in self.folder.glob(f"{RECEIPTS}/*/"):
            if folder != but_in:
                folder.rmdir()

    def _remove_all_but(self, kept: Collection[str]) -> None:
        written = written_files(self.folder)
        folders = {self.folder / parent for name in written for parent in PurePosixPath(name).parents}
        for name in written.difference(kept):
            (self.folder / name).unlink(missing_ok=True)
            (self.folder / (name + UNFINISHED_SUFFIX)).unlink(missing_ok=True)
        for folder in sorted(folders, reverse=True):  # The deepest folders come first.
            remove_partials(folder)
            with suppress(OSError):
                folder.rmdir()

    def take_over(self, other: "Ledger", moved: Sequence[Receipt]) -> None:
        """Move in the files of jobs that were done elsewhere. The receipts given to `open` list them already."""
        for name in files_of(moved):
            with atomic(self.folder / name) as partial:
                shutil.move(other.folder / name, partial)

    def seal(self, jobs: Sequence[Receipt], settings: Mapping[str, Any], **more: Any) -> None:
        """Mark the dataset as whole, record its settings, figures and files, and remove our other files from it."""
        jobs = [{**job, "files": {n: each for n, each in job["files"].items() if not is_scratch(n)}} for job in jobs]
        self._remove_all_but(files := files_of(jobs))
        figures: Counter[str] = Counter()
        for receipt in jobs:
            figures.update(receipt["figures"])
        content = {
            "format": FORMAT_VERSION,
            "key": self.key,
            **more,
            "settings": settings,
            "figures": dict(sorted(figures.items())),
            "files": dict(sorted(files.items())),
            "jobs": jobs,
        }
        write_json(self.folder / SEAL, content)
        shutil.rmtree(self.folder / RECEIPTS, ignore_errors=True)
