"""What the real calls on a run of pages have shown about which calls give only furniture.

A call is described by its *signs*: those of `signs.py`, and the lack of an argument that all earlier calls had.

A `Verdict` lets a call be skipped once many calls have given the same furniture and all of this call's signs are
familiar from them. A call that gave anything else must be explained by a sign that no such call has had.
If it cannot be, the verdict is withdrawn, and the pages that relied on it are to be read again.

Evidence is never shared between shards, so the output does not depend on which worker gets which shard.
"""

import weakref
from collections import Counter, defaultdict
from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

_CALLS_BEFORE_SKIPPING = 10
_SIGHTINGS_OF_A_NAME = 3  # A value needs only one.
# One call is checked after so many skips. The gap grows with the evidence, from the first number to the second.
_FEWEST_SKIPS, _MOST_SKIPS = 50, 400
_MOST_EXCEPTIONS = 200
VALUE_SIGN = "="  # It stands between the name and the value in the sign of a value.
CALLER_SIGN = " "  # It begins the sign of the calling template, since no argument's name can begin with it.
_LACK_SIGN = VALUE_SIGN + "without "


class Verdict:
    """What is known of one function of a module, or of one piece of a definition."""

    def __init__(self, is_open: bool) -> None:
        self.residue: str | None = None  # This is what stands for the furniture that its calls give.
        self.is_open = is_open  # It is false once its calls are no longer watched.
        self.is_withdrawn = False
        self.familiar: set[str] = set()
        self.keywords: set[str] = set()  # These are spelled out in `sources`, or name one of them.
        self.sources: set[str] = set()
        self.switches: set[str] = set()  # These arguments have had a value that was a sign, so they are always read.
        self.reads_parent = False
        self.leans_on: dict[Verdict, None] = {}  # These have let pieces inside its real calls be skipped.
        self.barred: set[str] = set()  # Under these templates it has given the page a category or a description.
        self.quiet_calls = self.skips = 0
        self.reliant_pages: defaultdict[str, set[int]] = defaultdict(set)  # The key is the template on the page.
        self._next_check = _FEWEST_SKIPS
        self._hand_overs: int | None = 0
        self._sightings: Counter[str] = Counter()
        self._usual_names: set[str] = set()  # Every call that gave the furniture had these arguments.
        # For each call that gave something else, these are the signs that may explain it, and what is in doubt if not.
        self._exceptions: list[tuple[set[str], str | None]] = []

    def allows(self, signs: set[str], template: str) -> bool:
        is_settled = self.is_open and self.quiet_calls >= _CALLS_BEFORE_SKIPPING
        return is_settled and signs <= self.familiar and self._holds_under(template)

    def knowledge(self) -> Hashable:
        """Return what changes whenever the same arguments could give other signs. These sets only ever grow."""
        return weakref.ref(self), len(self.familiar), len(self.keywords), len(self.switches)

    def signs_of_lack(self, signs: set[str]) -> set[str]:
        """A module may give a default text or an error if an argument that it has always had is missing."""
        return {_LACK_SIGN + name for name in self._usual_names - signs}

    def _holds_under(self, template: str) -> bool:
        return all(not each.is_withdrawn and template not in each.barred for each in (self, *self.leans_on))

    def is_due_for_check(self) -> bool:
        return self.skips >= self._next_check

    def note_check(self) -> None:
        self._next_check = self.skips + min(max(self.skips // 2, _FEWEST_SKIPS), _MOST_SKIPS)

    def only_hands_on(self) -> bool:
        return self._hand_overs is not None and self._hand_overs >= _CALLS_BEFORE_SKIPPING

    def note_hand_over(self, has_handed_on: bool) -> None:
        """Note whether a real call returned just what a template gave it. One that did not settles the matter."""
        self._hand_overs = self._hand_overs + 1 if has_handed_on and self._hand_overs is not None else None

    def disproved_by(self, signs: set[str], residue: str | None, doubted: str | None) -> list[str | None]:
        """Take in one real call, whose residue is None if it gave more than furniture.

        `doubted` is the template under which the verdict fails if this call differs and no sign explains that. None
        stands for all templates. Return those under which the verdict has now failed.
        """
        if residue is not None and self.residue in (None, residue):
            if self.residue is None:
                self._usual_names = {sign for sign in signs if VALUE_SIGN not in sign}
            self._usual_names &= signs
            self.residue, self.quiet_calls = residue, self.quiet_calls + 1
            for sign in signs - self.familiar:
                self._sightings[sign] += 1
                if VALUE_SIGN in sign or self._sightings[sign] >= _SIGHTINGS_OF_A_NAME:
                    self.familiar.add(sign)
                for suspects, _ in self._exceptions:
                    suspects.discard(sign)
        else:
            suspects = {sign for sign in signs if sign not in self._sightings}
            self._exceptions.append((suspects, doubted))
        too_many = min(_CALLS_BEFORE_SKIPPING * (1 + self.quiet_calls), _MOST_EXCEPTIONS + self.skips)
        if len(self._exceptions) >= too_many:
            self.is_open = False  # It gives words too often to be worth watching, but no skip has proved wrong.
        return [each for suspects, each in self._exceptions if not suspects and each not in self.barred]


class KnownResult(NamedTuple):
    text: str
    work: int
    template: str
    relied_on: list[Verdict]


class Evidence:
    def __init__(self, is_for_one_page: bool = False, learns: bool = True) -> None:
        """A text that is too short for any verdict to be reached is quicker without `learns`."""
        self.is_for_one_page = is_for_one_page  # A page that is asked for by itself gets every citation exactly.
        self.verdicts: defaultdict[Hashable, Verdict] = defaultdict(partial(Verdict, learns))
        self.stale_pages: set[int] = set()  # These are the ids of the pages that must be read again.
        # For each citation template, these are the links that an argument adds. See `appendices.py`.
        self.added_links: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
        self.skipped = self.checked = self.withdrawn = 0
        # A call whose result is reused gives no evidence, so reused results must have the same lifetime.
        self.results: defaultdict[int, dict[str, KnownResult]] = defaultdict(dict)  # The keys are namespace and call.

    def forget_pages(self) -> None:
        """Keep what was learned, for other pages than those that it was learned from."""
        self.skipped = self.checked = self.withdrawn = 0
        self.stale_pages.clear()
        self.results.clear()
        for verdict in self.verdicts.values():
            verdict.reliant_pages.clear()

    def withdraw(self, verdict: Verdict, template: str | None = None) -> None:
        """End a verdict, or only its use under one template."""
        if template is None:
            verdict.is_open, verdict.is_withdrawn = False, True
        else:
            verdict.barred.add(template)
        pages = [verdict.reliant_pages.pop(each) for each in list(verdict.reliant_pages) if template in (None, each)]
        self.withdrawn += bool(pages)
        self.stale_pages.update(*pages)
