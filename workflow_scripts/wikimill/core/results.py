"""A wiki's results, and the order in which a run may change them.

A dump is downloaded beside the old one and read into a staging folder. Only when all of it has been read does anything
of the old release go. Until then a run can fail in any way, and leaves that release whole.
"""

import shutil
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from wikimill.core import descriptions
from wikimill.core.cache import cached_checksum
from wikimill.core.errors import WikimillError
from wikimill.core.files import atomic, remove_partials, write_json
from wikimill.core.hashes import Files, damaged_files, of_wrong_size
from wikimill.core.plan import ORIGIN_FILE, Plan
from wikimill.core.receipts import (
    FAILED,
    Ledger,
    Receipt,
    Seal,
    files_of,
    is_scratch,
    read_seal,
    refuse_to_overwrite,
    seals,
    users_files,
    written_files,
)

_STAGING = "incoming"
_ARTICLES = "articles"  # The jobs that read the dump give this figure.


def job_ledger(plan: Plan, dataset: str) -> Ledger:
    """Return the ledger of the folder that a dataset's jobs write to. The dump is read into a staging folder."""
    key = plan.keys[dataset]
    return Ledger(plan.work / _STAGING / key if dataset == plan.root else plan.folder / dataset, key)


class Results:
    """One wiki's dataset folders. Here a job is known by its first file, relative to its dataset's folder."""

    def __init__(self, plan: Plan, check_hashes: bool) -> None:
        self.plan = plan
        self._checksums = plan.work / "checksums"  # This cache lies with the results, so that it goes when they do.
        self._damaged_files = partial(damaged_files, cache_in=self._checksums)
        self.ledgers = {name: Ledger(plan.folder / name, key) for name, key in plan.keys.items()}
        self._staging = job_ledger(plan, plan.root)
        self.damaged: set[str] = set()  # These files exist, but differ from their receipts.
        damaged = self._damaged_files if check_hashes else of_wrong_size

        def noted(folder: Path, files: Files) -> set[str]:
            wrong = damaged(folder, files)
            self.damaged.update(f"{folder.name}/{name}" for name in wrong if (folder / name).exists())
            return wrong

        self._held = {name: ledger.receipts(noted) for name, ledger in self.ledgers.items()}
        self._staged = self._staging.receipts(damaged)
        self._kept: dict[str, list[Receipt]] = {}
        if kept := plan.kept_source:
            if wrong := damaged(plan.folder / plan.root, kept["files"]):
                raise WikimillError(
                    f"{plan.folder / plan.root / min(wrong)} is lost or damaged, and its dump is gone. Restore either, "
                    "or move on to the newest dump with --update."
                )
            self._kept[plan.root] = [{"files": kept["files"], "figures": kept["figures"]}]

    def keep(self, dataset: str, jobs: Collection[str], every: Collection[str]) -> set[str]:
        """Return those of `jobs` that are already done. The receipts of all other jobs stop counting.

        `jobs` are those that the user has not forced to run again, and `every` is all of the dataset's jobs.
        """
        held = self._held[dataset]
        # Sealing removed the files that its jobs hand each other, so none of them can run again alone.
        if self.ledgers[dataset].is_sealed and any(map(is_scratch, every)):
            is_whole = len(jobs) == len(every) and all(job in held or is_scratch(job) for job in every)
            self._kept[dataset] = []
            return set(every if is_whole else ())
        self._kept.setdefault(dataset, [held[job] for job in jobs if job in held])
        return {job for job in jobs if job in held or (dataset == self.plan.root and job in self._staged)}

    def is_settled(self, dataset: str) -> bool:
        """Return whether a dataset is sealed, and no file of it waits in the staging folder."""
        waiting = self._staged.keys() - self._held[dataset].keys() if dataset == self.plan.root else ()
        return self.ledgers[dataset].is_sealed and not waiting

    def is_intact(self, dataset: str) -> bool:
        """Return whether a sealed dataset's files are as its seal says, whatever its key."""
        seal = read_seal(self.plan.folder / dataset)
        return seal is not None and not self._damaged_files(self.plan.folder / dataset, seal["files"])

    def outdated(self, datasets: Iterable[str]) -> list[str]:
        """Return those of the datasets that hold files which were built under another key."""
        ledgers = ((name, self.ledgers[name]) for name in datasets)
        return [name for name, ledger in ledgers if not ledger.is_begun and written_files(ledger.folder)]

    def record_origin(self) -> None:
        write_json(self.plan.folder / ORIGIN_FILE, self.plan.origin.model_dump())

    def begin(self, stored: Iterable[str], reads_dump: bool) -> None:
        """Clear away what earlier runs left, and pin the dump in origin.json.

        If origin.json describes a release that has yet to be replaced, it stays until the new dump has been read.
        """
        root = self.ledgers[self.plan.root]
        remove_partials(self.plan.folder)
        if not reads_dump:  # Snakemake may then write the descriptions again though no dataset is opened.
            descriptions.keep_doubtful(self.plan.folder)
        if self.plan.kept_source and not root.is_sealed:  # This stores a migrated seal in today's form.
            self.seal(self.plan.root, (), {})
        if root.is_begun or not self.outdated(stored):
            self.record_origin()
        for folder in self._staging.folder.parent.glob("*") if reads_dump else ():
            if folder != self._staging.folder:
                shutil.rmtree(folder)

    def open(self, dataset: str, built_from: Sequence[str], more: Sequence[Receipt] = ()) -> None:
        """Prepare a dataset for changes. If its key has changed, empty it and all that was built from it."""
        descriptions.withdraw(self.plan.folder)
        if not self.ledgers[dataset].is_begun:
            for name in [*reversed(built_from), dataset]:
                if not self.ledgers[name].is_begun:
                    self.ledgers[name].clear()
        self.ledgers[dataset].open([*self._kept[dataset], *more])

    def replace_root(self, jobs: Iterable[str], built_from: Sequence[str]) -> None:
        """Move the newly read dump out of the staging folder, in place of the old one.

        The point of no return is the writing of origin.json. After that, any run finishes the new release.
        """
        root, held = self.plan.root, self._staging.receipts()
        kept = files_of(self._kept[root])
        moved = [held[job] for job in jobs if job not in kept]
        refuse_to_overwrite(users_files(self.ledgers[root].folder, files_of(moved)))
        if not any(receipt["figures"].get(_ARTICLES) for receipt in [*self._kept[root], *moved]):
            self._refuse_to_lose_articles([root, *built_from])
        self.record_origin()
        self.open(root, built_from, moved)
        self.ledgers[root].take_over(self._staging, moved)
        shutil.rmtree(self._staging.folder.parent, ignore_errors=True)

    def _refuse_to_lose_articles(self, datasets: Sequence[str]) -> None:
        """Keep a dump with no articles, which a failed export leaves, from taking the place of a release."""
        seal = read_seal(self.ledgers[self.plan.root].folder)
        if self.outdated(datasets) and (not seal or seal["figures"].get(_ARTICLES)):
            raise WikimillError(
                f"{self.plan.parts[0].name} holds no articles in the namespaces that are read (ingest.namespaces), "
                f"so the release in {self.plan.folder} stays as it is. Check the dump, or choose another --out."
            )

    def open_downloads(self, cache: str, jobs: Iterable[str]) -> None:
        """Open the folder of downloads, once the old dump's files are of no more use.

        Sealing will remove those. But if the new dump is a local file, it may be one of them, so they are all left.
        """
        ledger = self.ledgers[cache]
        held = ledger.receipts()
        if self.plan.downloads:
            self.record_origin()
        else:
            ledger.disown()
        ledger.open([held[job] for job in jobs if job in held])

    def seal(
        self,
        dataset: str,
        jobs: Iterable[str],
        settings: Mapping[str, Any],
        may_lack: bool = False,
        working: Iterable[str] = (),
    ) -> None:
        """Seal a dataset, and count the figures of the `working` datasets as its own."""
        ledger, is_root = self.ledgers[dataset], dataset == self.plan.root
        if is_root and self.plan.kept_source:
            receipts, settings = self._kept[dataset], self.plan.kept_source["settings"]
        else:
            held = self._held[dataset] | ledger.receipts()
            receipts = [held[job] for job in jobs if job in held or not may_lack]
        receipts += [self._inherit(ledger, name, seal) for name, seal in seals(self.plan.folder, working).items()]
        ledger.seal(receipts, settings, **({"dump": self.plan.dump} if is_root else {}))
        earlier = files_of(self._kept[dataset])
        for name, file in files_of(receipts).items():
            if name not in earlier and not is_scratch(name):  # A job of this run has just hashed it.
                cached_checksum(ledger.folder / name, self._checksums, known=file["sha256"])

    def _inherit(self, ledger: Ledger, working: str, seal: Seal) -> Receipt:
        """Copy a working dataset's lists of failed pages before it goes, and return a receipt with its figures."""
        lists = {name: file for name, file in seal["files"].items() if name.startswith(FAILED)}
        for name in lists:
            with atomic(ledger.claim(working, name)) as copy:
                shutil.copyfile(self.plan.folder / working / name, copy)
        return {"files": lists, "figures": seal["figures"]}

    def in_the_way(self, outputs: Mapping[str, Iterable[str]], described: Iterable[str]) -> list[Path]:
        """Return the user's files among the datasets' `outputs` and the `described` files in the wiki's folder."""
        folder = self.plan.folder
        in_datasets = (path for name, files in outputs.items() for path in users_files(folder / name, files))
        return [*filter(descriptions.is_users, map(folder.joinpath, described)), *in_datasets]
