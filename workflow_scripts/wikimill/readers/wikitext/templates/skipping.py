"""Skip the calls that give only furniture, on the evidence of real calls like them.

Only a piece whose result goes straight to the page is judged, and never one whose result a test or a module reads.
Whether the piece is run or skipped, furniture is replaced by the same short *residue*, so the page cannot tell which
happened. `shown.py` finds the pieces, `signs.py` describes each call, and `evidence.py` says when one may be skipped.

Wikitext is never judged by samples. An argument that could give the page a category or a description is evaluated
before any skip, and if it does give one, the piece is run.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import cache

from wikimill.model import footnotes, marks
from wikimill.readers.wikitext.templates.boxes import Boxes
from wikimill.readers.wikitext.templates.evidence import CALLER_SIGN, Verdict
from wikimill.readers.wikitext.templates.frames import UNKNOWN, WIKIDATA, Evaluator, Frame, PageRun
from wikimill.readers.wikitext.templates.signs import Signs, keywords_of_wikitext, signs_of_page

_FOOTNOTE = marks.FOOTNOTE + marks.NOTHING


class Skipping:
    def __init__(
        self, boxes: Boxes, is_kept: Callable[[str], bool], module_text: Callable[[str], str | None], is_on: bool
    ) -> None:
        """`is_kept` tells whether a category that a template gives counts. Unless `is_on`, every piece is run."""
        self._boxes, self._is_kept, self._is_on = boxes, is_kept, is_on
        self._signs = Signs(boxes, module_text)

    def piece(self, wikitext: str, has_lua: bool, compile_piece: Callable[[], Evaluator]) -> Evaluator:
        """Return the evaluator for a piece of a definition that gives no words by its wikitext."""
        compiled = cache(compile_piece)
        keywords = keywords_of_wikitext(wikitext)

        def judged(frame: Frame) -> str:
            verdict = frame.run.evidence.verdicts[wikitext]
            if not verdict.quiet_calls:
                verdict.keywords |= keywords
            return self._judge(wikitext, frame, [frame] if has_lua else [], lambda: compiled()(frame))

        return judged

    def lua(self, frame: Frame, function: str, run_it: Callable[[], str]) -> str:
        """Judge an #invoke, whose own frame is given. All templates that call the function share its verdict.

        If a module has always returned just what one template gave it, furniture in that template may be skipped too.
        """
        assert frame.parent
        key = frame.template, function
        verdict = frame.run.evidence.verdicts[key]
        readers = [frame, frame.parent] if verdict.reads_parent else [frame]

        def watched() -> str:
            frame.hands_on = verdict.only_hands_on()
            text = run_it()
            if frame.has_read_parent and not verdict.reads_parent and frame.parent:
                verdict.reads_parent = True
                readers.append(frame.parent)
            verdict.note_hand_over(text == frame.last_expansion)
            if frame.hands_on and text != frame.last_expansion:
                frame.hands_on = False
                return run_it()
            return text

        return self._judge(key, frame, readers, watched)

    def footnote(self, frame: Frame, inside: str, run_it: Callable[[], str]) -> str:
        """Judge a call on the page that may give just one footnote. That is then kept as written, to be read later."""
        page, first = frame.run.context.page, len(frame.run.context.page.note_markup)

        def as_footnote() -> str:
            if marks.FOOTNOTE not in (text := run_it()):
                return text
            rest = self._boxes.without_categories(text, unless=self._is_kept)
            mark = footnotes.MARK.search(rest)
            is_new = bool(mark and footnotes.number(mark[1]) >= first)
            if not is_new or rest.count(marks.FOOTNOTE) > 1 or rest.strip(marks.UNSEEN):
                return text
            del page.note_markup[first:], page.note_attributes[first:]
            return _FOOTNOTE

        if frame.run.evidence.verdicts[key := (frame.template, _FOOTNOTE)].is_open:
            # Its arguments are the footnote's text, which is not worth expanding only to see whether it is blank.
            written = Frame(frame.run, {k: v if isinstance(v, str) else "…" for k, v in frame.arguments.items()})
            text = self._judge(key, frame, [written], as_footnote, only=_FOOTNOTE)
        else:
            text = as_footnote()
        return frame.run.call_as_footnote(inside) if text == _FOOTNOTE else text

    def _judge(
        self, key: Hashable, frame: Frame, readers: Sequence[Frame], run_it: Callable[[], str], only: str = ""
    ) -> str:
        """`readers` are the frames whose arguments the piece can read. `only` is the one residue that counts."""
        run = frame.run
        run.judged += 1
        evidence = run.evidence
        verdict = evidence.verdicts[key]
        template = _on_page(frame).template
        if not verdict.is_open or template in verdict.barred or self._has_effects(frame):
            text = run_it()
            return text if only or (residue := self._residue(text)) is None else residue
        signs, passed_on = self._signs.of_call(verdict, readers, run)
        if passed_on:  # A module that wraps other furniture gives as many kinds as it is handed.
            verdict.quiet_calls += 1
            verdict = evidence.verdicts[key, passed_on]
        signs |= verdict.signs_of_lack(signs)
        if verdict.residue == "":  # Many modules give nothing for one template and words for another.
            signs.add(CALLER_SIGN + (frame.parent.template if frame.parent else ""))
        if self._is_on and verdict.residue is not None and verdict.allows(signs, template):
            if not verdict.is_due_for_check():
                _rely_on(verdict, template, run)
                return run.unknown(WIKIDATA) if verdict.residue == UNKNOWN else verdict.residue
            evidence.checked += 1
            verdict.note_check()
        return self._learn(verdict, signs, frame, readers, run_it, only)

    def _learn(
        self,
        verdict: Verdict,
        signs: set[str],
        frame: Frame,
        readers: Sequence[Frame],
        run_it: Callable[[], str],
        only: str,
    ) -> str:
        run = frame.run
        before, outer_sources, outer_reason = _effects_on_page(run), run.sources, run.reason
        run.sources, run.reason, skips, known_readers = set(), "", len(run.relied_on), len(readers)
        try:
            text = run_it()
        finally:
            sources, reason = run.sources, run.reason
            run.sources, run.reason = outer_sources, outer_reason or reason
        if only:
            residue = text if text == only else None
        else:
            residue = text if text == UNKNOWN and reason == WIKIDATA else self._boxes.residue(text)
        kept = [name for name in self._boxes.categories(text) if self._is_kept(name)] if residue is not None else []
        # A category in the arguments on the page is kept in any case, and says nothing about this piece.
        own = [name for name in kept if not _is_in_arguments(name, [_on_page(frame)])]
        # Other furniture than expected, such as none at all, casts doubt only on this template's calls. So does a
        # category that this template's own arguments have brought in.
        doubted = None if residue is None else _on_page(frame).template
        if own or (residue is not None and _effects_on_page(run) != before):
            residue, doubted = None, doubted if all(_is_in_arguments(name, readers) for name in own) else None
        if residue is not None and not sources <= verdict.sources:
            verdict.sources |= sources
            titles = (title for each in sources for title in each.split("|"))
            verdict.keywords.update(*map(self._signs.keywords_of_page, titles))
            known_readers = 0
        if len(readers) > known_readers:  # The run has shown what else the piece reads.
            signs |= self._signs.of_call(verdict, readers, run)[0]
        if residue is not None:
            verdict.leans_on |= dict.fromkeys(each for each in run.relied_on[skips:] if each is not verdict)
        own_signs = {sign for sign in signs if residue is not None or not sign.startswith(CALLER_SIGN)}
        for template in verdict.disproved_by(own_signs, residue, doubted):
            run.evidence.withdraw(verdict, template)
        return text if residue is None or kept else residue

    def _residue(self, text: str) -> str | None:
        residue = self._boxes.residue(text)
        return None if residue is None or any(map(self._is_kept, self._boxes.categories(text))) else residue

    def _has_effects(self, frame: Frame) -> bool:
        """Evaluate those arguments on the way to a piece that could affect the page, and tell whether one does."""
        while frame.parent:
            if frame.has_effects is None:
                names = frame.plan.with_effects if frame.plan else ()
                frame.has_effects = bool(names) and any(self._affects_page(frame, name) for name in names)
            if frame.has_effects:
                return True
            frame = frame.parent
        return False

    def _affects_page(self, frame: Frame, name: str) -> bool:
        assert frame.plan
        run, value, shown = frame.run, frame.arguments[name], frame.shown_arguments
        before = _effects_on_page(run)
        frame.arguments[name], frame.shown_arguments = frame.plan.pending[name], None
        text = frame.shown(name) or ""
        if (after := _effects_on_page(run)) != before or isinstance(value, str):
            # The piece may never read this argument, so it must leave no trace.
            run.context.page.short_description = before[0]
            del (run.context.footnotes or [])[before[1] :]
            frame.arguments[name], frame.shown_arguments = value, None
        frame.shown_arguments = {**(shown or {}), **(frame.shown_arguments or {})}
        is_marked = bool(self._boxes.marks_disambiguation(text))
        return after != before or is_marked or any(map(self._is_kept, self._boxes.categories(text)))


def may_reuse(verdicts: Sequence[Verdict], template: str, run: PageRun) -> bool:
    """Tell whether a call's result, which relied on these verdicts on another page, holds on this one too."""
    for verdict in verdicts:
        if not verdict.allows(signs_of_page(verdict, run), template) or verdict.is_due_for_check():
            return False
    for verdict in dict.fromkeys(verdicts):
        _rely_on(verdict, template, run)
    return True


def _rely_on(verdict: Verdict, template: str, run: PageRun) -> None:
    verdict.skips += 1
    run.evidence.skipped += 1
    for each in (verdict, *verdict.leans_on):
        each.reliant_pages[template].add(run.context.page.id)
        run.relied_on.append(each)


def _on_page(frame: Frame) -> Frame:
    """Return the frame of the call that stands on the page."""
    while frame.parent and frame.parent.parent:
        frame = frame.parent
    return frame


def _effects_on_page(run: PageRun) -> tuple[str, int, str]:
    page = run.context.page
    return page.short_description, len(run.context.footnotes or ()), page.kind


def _is_in_arguments(text: str, frames: Sequence[Frame]) -> bool:
    return any(isinstance(value, str) and text in value for frame in frames for value in frame.arguments.values())
