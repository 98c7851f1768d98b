"""Collapse white space and remove marks in one vectorised step, keeping where each mark stood."""

import numpy as np

from wikimill.model import marks

_SPACE, _NEWLINE = 32, 10
# A run of white space and marks leaves its strongest member behind: nothing, a space or a line end.
_STRENGTH = np.zeros(_SPACE + 1, np.uint8)
_STRENGTH[[ord(char) for char in " \t\r\n"]] = 1
_STRENGTH[[ord(marks.BREAK), ord(marks.BLOCK)]] = 2
_LEFT_BEHIND = np.array([0, _SPACE, _NEWLINE], np.uint32)
_FOLDED_SPACES = "\xa0\u202f"
_STAND_IN = "\uffff"  # not allowed in XML, and above the marks


class Settled:
    """The visible text, and for each mark the offsets on either side of the white space that it stood in.

    Spans open `after` their mark and close `before` it, so none begins or ends with white space.
    """

    def __init__(self, marked: str) -> None:
        for space in _FOLDED_SPACES:
            marked = marked.replace(space, " ")
        # The two ends make sure that there is a first and a last run.
        marked = f"{marks.NOTHING}{marked.replace(marks.HARD_SPACE, _STAND_IN)}{marks.NOTHING}"
        codes = np.array([marked]).view(np.uint32)
        low = codes <= _SPACE
        busy = codes < _SPACE
        doubled = low[1:] & low[:-1]
        busy[1:] |= doubled
        busy[:-1] |= doubled
        places = busy.nonzero()[0]
        found = codes[places].astype(np.uint8)

        opens_run = np.empty(len(places), np.bool_)
        opens_run[0] = True
        opens_run[1:] = places[1:] - places[:-1] > 1
        firsts = opens_run.nonzero()[0]
        strength = np.maximum.reduceat(_STRENGTH.take(found), firsts)
        strength[0] = strength[-1] = 0
        leaves = strength > 0
        run_places = places[firsts]
        after = run_places - firsts + leaves.cumsum()
        run = (opens_run.cumsum() - 1).take(found.argsort(kind="stable"))  # grouped by mark, in text order
        self._groups = [0, *np.bincount(found, minlength=_SPACE + 1).cumsum().tolist()]
        self._after = after.take(run)
        self._before = (after - leaves).take(run)

        codes[run_places] = _LEFT_BEHIND[strength]
        busy[run_places[leaves]] = False
        kept = codes[~busy]
        self.text: str = kept.view(f"U{len(kept)}").item().replace(_STAND_IN, " ") if len(kept) else ""

    def before(self, mark: str) -> list[int]:
        return self._before[self._groups[ord(mark)] : self._groups[ord(mark) + 1]].tolist()

    def after(self, mark: str) -> list[int]:
        return self._after[self._groups[ord(mark)] : self._groups[ord(mark) + 1]].tolist()
