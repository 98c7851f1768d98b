"""What a dataset's folder holds, and under which key it was built.

While a dataset is being built, each job ends by writing a *receipt* that lists its files, in `.receipts/<key>/`.
Once all are done, one *seal* takes their place. Both travel with the data, so every machine decides the same,
whatever the files' times are.
"""

import shutil
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from wikimill.core.files import FORMAT_VERSION, PARTIAL_SUFFIX, check_format, checksum, read_json, write_json

SEAL, RECEIPTS = ".seal.json", ".receipts"
MANIFEST, METRICS, CARD, REPORT = "manifest.json", "metrics.json", "README.md", "report.html"
_KEPT = "kept-jobs.json"  # the receipts that still hold, when a dataset is opened again

Receipt = dict[str, Any]  # `files`, each with its size and hash, and `figures`
Seal = dict[str, Any]


def read_seal(folder: Path) -> Seal | None:
    """Of a whole dataset, whatever its key."""
    # Version 0.1.0 kept the seal among the receipts.
    for path in (folder / SEAL, *folder.glob(f"{RECEIPTS}/*/sealed.json")):
        with suppress(FileNotFoundError, NotADirectoryError, ValueError):
            seal = read_json(path)
            check_format(seal["format"], folder)
            return seal
    return None


def seals(wiki_folder: Path, datasets: Iterable[str]) -> dict[str, Seal]:
    return {name: seal for name in datasets if (seal := read_seal(wiki_folder / name))}


def is_foreign(folder: Path) -> bool:
    return folder.exists() and not (folder / RECEIPTS).exists() and not (folder / SEAL).exists()


def withdraw_descriptions(wiki_folder: Path) -> None:
    for name in (MANIFEST, METRICS, CARD, REPORT):
        (wiki_folder / name).unlink(missing_ok=True)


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
        """Since the dataset was opened."""
        return sum(path.name != _KEPT for path in self._receipts.glob("*-*.json"))

    def receipts(self) -> dict[str, Receipt]:
        """By each file that they list. Those whose files are lost or cut are left out."""
        found: list[Receipt] = (self._own_seal() or {}).get("jobs", [])
        for path in self._receipts.glob("*-*.json"):
            with suppress(OSError, ValueError):
                content = read_json(path)
                found += content.get("jobs", [content])
        return {name: receipt for receipt in found if self._holds(receipt) for name in receipt["files"]}

    def _holds(self, receipt: Receipt) -> bool:
        try:
            return all((self.folder / name).stat().st_size == file["size"] for name, file in receipt["files"].items())
        except OSError:
            return False

    def write(self, job: str, outputs: Iterable[Path], figures: Mapping[str, float]) -> None:
        files = {
            file.relative_to(self.folder).as_posix(): {"size": file.stat().st_size, "sha256": checksum(file)}
            for file in sorted(set(outputs))
        }
        write_json(self._receipts / f"{job}.json", {"files": files, "figures": dict(sorted(figures.items()))})

    def open(self, kept: list[Receipt]) -> None:
        """Begin or resume work. Only the jobs of `kept` still count as done."""
        write_json(self._receipts / _KEPT, {"jobs": kept})
        (self.folder / SEAL).unlink(missing_ok=True)
        for path in list(self._receipts.iterdir()):
            if path.name != _KEPT:
                path.unlink()

    def clear(self) -> None:
        (self.folder / SEAL).unlink(missing_ok=True)  # first, because a kill may come at any point
        shutil.rmtree(self.folder / RECEIPTS, ignore_errors=True)
        if self.folder.is_symlink():  # a dataset that the user keeps on another disk
            for entry in self.folder.iterdir():
                shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
        elif self.folder.exists():
            shutil.rmtree(self.folder)

    def seal(self, jobs: list[Receipt], settings: Mapping[str, Any]) -> None:
        """Mark the dataset as whole, with its settings, its figures and its files."""
        for leftover in self.folder.rglob(f".*{PARTIAL_SUFFIX}"):
            leftover.unlink()
        figures: Counter[str] = Counter()
        for receipt in jobs:
            figures.update(receipt["figures"])
        content = {
            "format": FORMAT_VERSION,
            "key": self.key,
            "settings": settings,
            "figures": dict(sorted(figures.items())),
            "files": dict(sorted(file for receipt in jobs for file in receipt["files"].items())),
            "jobs": jobs,
        }
        write_json(self.folder / SEAL, content)
        shutil.rmtree(self.folder / RECEIPTS)
