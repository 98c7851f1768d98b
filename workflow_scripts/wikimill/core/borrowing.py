"""Let the folders of one results directory share a dump, so that it is downloaded and read only once.

A trial, a subset and the whole build of a wiki all read the same dump into the same files. Whichever comes later takes
them as hard links, which cost no room. That is safe because wikimill replaces files and never changes one in place.
"""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from wikimill.core.errors import WikimillError
from wikimill.core.files import atomic
from wikimill.core.plan import Plan
from wikimill.core.receipts import Ledger
from wikimill.core.results import job_ledger


def link(existing: Path, new: Path) -> None:
    """Make a hard link, or a copy where the file system allows none."""
    with atomic(new) as partial:
        try:
            os.link(existing, partial)
        except OSError:
            shutil.copyfile(existing, partial)


def neighbours(plan: Plan) -> list[Path]:
    """Return the other wikis' folders in the same results."""
    return sorted(folder for folder in plan.folder.parent.glob("[!.]*/") if folder != plan.folder)


def lender(plan: Plan, dataset: str, key: str) -> Ledger | None:
    """Find a neighbour that holds the whole dataset under this key."""
    for folder in neighbours(plan):
        with suppress(OSError, WikimillError, LookupError):  # A neighbour that cannot be read has nothing to lend.
            if (ledger := Ledger(folder / dataset, key)).is_sealed:
                return ledger
    return None


def borrow_source(plan: Plan) -> None:
    """Stage a neighbour's reading of the dump as if this run's jobs had written it. Their hashes are checked later."""
    key, staging = plan.keys[plan.root], job_ledger(plan, plan.root)
    if Ledger(plan.folder / plan.root, key).is_begun or not (other := lender(plan, plan.root, key)):
        return
    receipts = other.receipts()
    staging.open(list({id(receipt): receipt for receipt in receipts.values()}.values()))
    for name in receipts:
        if (staging.folder / name).parent == staging.folder:  # A seal may come from anyone, and name any path.
            link(other.folder / name, staging.folder / name)
