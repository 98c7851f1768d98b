"""What the real calls on a run of pages have shown about which calls give only furniture.

A call is described by its *signs*: the name of each argument that has words, and each value that the module's source
spells out. A `Verdict` lets a call be skipped once many calls have given the same furniture and all of this call's
signs are familiar from them. A call that gave anything else must be explained by a sign that no such call has had.
If it cannot be, the verdict is withdrawn, and the pages that relied on it are to be read again.

Evidence is never shared between shards, so the output does not depend on which worker gets which shard.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable

_CALLS_BEFORE_SKIPPING = 10
_SIGHTINGS_OF_A_NAME = 3  # A value needs only one.
_CHECK_EVERY = 50
_MOST_EXCEPTIONS = 200
VALUE_SIGN = "="  # It stands between the name and the value in the sign of a value.


class Verdict:
    """What is known of one function of a module, or of one piece of a definition."""

    def __init__(self) -> None:
        self.residue: str | None = None  # This is what stands for the furniture that its calls give.
        self.is_open = True
        self.familiar: set[str] = set()
        self.keywords: set[str] = set()  # These are spelled out in `sources`, or name one of them.
        self.sources: set[str] = set()
        self.switches: set[str] = set()  # These arguments have had a value that was a sign, so they are always read.
        self.reads_parent = False
        self.barred: set[str] = set()  # Under these templates it has given the page a category or a description.
        self.quiet_calls = self.skippable_calls = 0
        self.reliant_pages: defaultdict[str, set[int]] = defaultdict(set)  # The key is the template on the page.
        self._sightings: Counter[str] = Counter()
        self._exceptions: list[set[str]] = []  # For each call that gave more, these are the signs that may explain it.

    def allows(self, signs: set[str], template: str) -> bool:
        is_settled = self.is_open and self.quiet_calls >= _CALLS_BEFORE_SKIPPING
        return is_settled and signs <= self.familiar and template not in self.barred

    def is_due_for_check(self) -> bool:
        self.skippable_calls += 1
        return self.skippable_calls % _CHECK_EVERY == 0

    def holds_after(self, signs: set[str], residue: str | None) -> bool:
        """Take in one real call, whose residue is None if it gave more than furniture."""
        if residue is not None and self.residue in (None, residue):
            self.residue, self.quiet_calls = residue, self.quiet_calls + 1
            for sign in signs - self.familiar:
                self._sightings[sign] += 1
                if VALUE_SIGN in sign or self._sightings[sign] >= _SIGHTINGS_OF_A_NAME:
                    self.familiar.add(sign)
                for suspects in self._exceptions:
                    suspects.discard(sign)
        else:
            self._exceptions.append({sign for sign in signs if sign not in self._sightings})
        too_many = min(_CALLS_BEFORE_SKIPPING * (1 + self.quiet_calls), _MOST_EXCEPTIONS + self.skippable_calls)
        if len(self._exceptions) >= too_many:
            self.is_open = False  # It gives words too often to be worth watching, but no skip has proved wrong.
        return all(self._exceptions)


class Evidence:
    def __init__(self) -> None:
        self.verdicts: defaultdict[Hashable, Verdict] = defaultdict(Verdict)
        self.stale_pages: set[int] = set()  # These are the ids of the pages that must be read again.
        self.skipped = self.checked = self.withdrawn = 0
        # A call whose result is reused gives no evidence, so reused results must have the same lifetime.
        self.results: dict[tuple[str, int], tuple[str, int]] = {}

    def withdraw(self, verdict: Verdict, template: str | None = None) -> None:
        """End a verdict, or only its use under one template."""
        if template is None:
            verdict.is_open = False
        else:
            verdict.barred.add(template)
        pages = [verdict.reliant_pages.pop(each) for each in list(verdict.reliant_pages) if template in (None, each)]
        self.withdrawn += bool(pages)
        self.stale_pages.update(*pages)
