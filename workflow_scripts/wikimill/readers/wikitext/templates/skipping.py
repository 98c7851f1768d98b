"""Decide which calls need no expanding, because they give only furniture.

A decision follows from the wiki's definitions and the call alone, never from earlier pages, so shards agree.
"""

import re
from typing import NamedTuple

from wikimill.model import marks
from wikimill.model.builder import PageBuilder
from wikimill.model.page import Page
from wikimill.readers.wikitext.context import PageContext
from wikimill.readers.wikitext.tags import BLOCK_BREAK, REFERENCES
from wikimill.readers.wikitext.templates import calls, syntax
from wikimill.readers.wikitext.templates.boxes import DISAMBIGUATION, marks_disambiguation
from wikimill.readers.wikitext.templates.definitions import Template, TemplateRole
from wikimill.readers.wikitext.templates.frames import MISSING, UNKNOWN, WIKIDATA, Arguments, Frame, LimitError, Run
from wikimill.readers.wikitext.templates.library import Library
from wikimill.readers.wikitext.templates.looks import Look, Looks, outline, slots_in
from wikimill.readers.wikitext.templates.reach import MAX_KEYWORD, Reaches

# What a trial passes for a value that no definition mentions.
_WORD, _NUMBER = "Qzxv", "1739"
_FEW_ARGUMENTS = 6
_MAX_DECISIONS = 100_000
_ERROR = re.compile(r"""class\s*=\s*["'][^"'<>]{0,200}?\berror\b""")
# A call's arguments in outline. A value of None can be anything that the definitions do not mention.
Shape = frozenset[tuple[str, str | None]]


class Skip(NamedTuple):
    role: TemplateRole
    text: str  # what stands for the call
    has_effects: bool = False  # see `Skipping.effects`
    is_constant: bool = False  # the same for any arguments
    categories: tuple[str, ...] = ()  # that its Lua always gives


class Skipping:
    def __init__(self, library: Library) -> None:
        self._library, self._boxes = library, library.boxes
        self._looks = Looks(library.definitions, library.magic, library.boxes)
        self._reaches = Reaches(library.definitions, library.magic, library.boxes)
        self._by_look: dict[str, tuple[Look, Skip | None]] = {}
        self._by_trial: dict[tuple[str, Shape, bool], Skip | None] = {}

    def decide(self, template: Template, inside: str, run: Run) -> Skip | None:
        if template.name not in self._by_look:
            if len(self._by_look) > _MAX_DECISIONS:
                self._by_look.clear()
            look = self._looks.of(template.nodes) if template.is_template and template.nodes else Look.WORDS
            self._by_look[template.name] = look, self._of_look(template, look)
        look, skip = self._by_look[template.name]
        if skip or look & Look.WORDS or not look & Look.LUA or template.citation:
            return skip
        if look & Look.REFERENCES and "{{" in inside:  # it may define footnotes
            return None
        if "|" not in inside:
            return self._tried(template, look, {}, False, run)
        return self._of_call(template, look, calls.arguments(inside), run)

    def _of_look(self, template: Template, look: Look) -> Skip | None:
        if look & (Look.WORDS | Look.LUA | Look.REFERENCES):
            return None
        if look & Look.ALWAYS_BOX:
            role, text = TemplateRole.INFOBOX if look & Look.INFOBOX else TemplateRole.SILENT, BLOCK_BREAK
        elif look & (Look.MARK | Look.FOOTNOTE) and not look & (Look.SPACE | Look.BOX):
            role, text = TemplateRole.FOOTNOTE if look & Look.FOOTNOTE else TemplateRole.SILENT, marks.NOTHING
        else:
            return None
        return Skip(role, text, self._reaches.of_template(template.name).has_effects, is_constant=True)

    def _of_call(self, template: Template, look: Look, arguments: dict[str, str], run: Run) -> Skip | None:
        """Lua cannot be read as wikitext can, so it is tried once for each shape of call."""
        reach = self._reaches.of_template(template.name)
        is_form = len(arguments) > _FEW_ARGUMENTS
        if is_form:  # its trial fills in every parameter of the definition
            arguments = {name: value for name, value in arguments.items() if value}
            skip = self._tried(template, look, {}, is_form, run)
            if skip and skip.role is TemplateRole.INFOBOX:
                return self._of_infobox(template, look, skip, arguments, run)
            others = (name for name in arguments if name not in reach.parameters)
            shape: dict[str, str | None] = dict.fromkeys(filter(reach.reads, others))
        else:
            shape = {name: None if value.strip() else "" for name, value in arguments.items()}
        if len(shape) > _FEW_ARGUMENTS or not (skip := self._tried(template, look, shape, is_form, run)):
            return None
        keywords = {n: v for n, v in arguments.items() if v and len(v) <= MAX_KEYWORD and reach.knows(v)}
        return self._tried(template, look, shape | keywords, is_form, run) if keywords else skip

    def _of_infobox(
        self, template: Template, look: Look, skip: Skip, arguments: dict[str, str], run: Run
    ) -> Skip | None:
        """Hardly two calls of an infobox have one shape, so each argument that could matter is tried by itself."""
        reach = self._reaches.of_template(template.name)
        for name, value in arguments.items():
            is_compared = len(value) <= MAX_KEYWORD and value.strip().lower() in reach.compared
            is_read = name in reach.parameters
            if (is_read and is_compared) or (not is_read and reach.reads(name)):
                alone = self._tried(template, look, {name: value if is_compared else _NUMBER}, False, run)
                if not alone or alone.role is not TemplateRole.INFOBOX:
                    return None
                if skip.categories:  # such as one for boxes that lack this argument
                    skip = skip._replace(categories=tuple(filter(alone.categories.__contains__, skip.categories)))
        return skip

    def _tried(
        self, template: Template, look: Look, shape: dict[str, str | None], is_form: bool, run: Run
    ) -> Skip | None:
        key = template.name, frozenset(shape.items()), is_form
        if key not in self._by_trial:
            if len(self._by_trial) > _MAX_DECISIONS:
                self._by_trial.clear()
            self._by_trial[key] = self._try(template, look, dict(sorted(shape.items())), is_form, run)
        return self._by_trial[key]

    def _try(
        self, template: Template, look: Look, shape: dict[str, str | None], is_form: bool, run: Run
    ) -> Skip | None:
        reach = self._reaches.of_template(template.name)
        filled = dict.fromkeys(sorted(reach.parameters) if is_form else ()) | shape
        is_exact = None not in filled.values()
        skips, categories = set(), []
        for arguments, anything in [(filled, _NUMBER), (shape, _WORD)][: 1 if is_exact else 2]:
            text, trial = self._run(template, {n: anything if v is None else v for n, v in arguments.items()}, run)
            skip = self._of_output(template, look, text, trial)
            if not skip or (trial.context.page.short_description and not reach.describes):
                return None
            categories.append(self._boxes.categories(text))
            if skip.role is TemplateRole.INFOBOX and any(anything in name for name in categories[-1]):
                return None
            skips.add(skip)
        if len(skips) > 1:
            return None
        if not is_exact and any(categories):
            categories.append(self._boxes.categories(self._run(template, {}, run)[0]))
        always = [name for name in categories[0] if _WORD not in name and all(name in each for each in categories)]
        return skips.pop()._replace(has_effects=reach.has_effects, categories=tuple(always))

    def _run(self, template: Template, arguments: Arguments, run: Run) -> tuple[str, Run]:
        page = Page(title=_WORD)
        trial = Run(PageContext(page, PageBuilder(page)), run.site, run.titles, run.language)
        try:
            return template.bodies[0](Frame(trial, arguments, template.name, Frame(trial, {}))), trial
        except (LimitError, RecursionError):
            return _WORD, trial

    def _of_output(self, template: Template, look: Look, text: str, trial: Run) -> Skip | None:
        cut = self._boxes.cut(text)
        rest = self._boxes.without_categories(cut.rest)
        if UNKNOWN in rest and trial.reason in (MISSING, WIKIDATA) and template.fallback_role is TemplateRole.SILENT:
            return Skip(TemplateRole.SILENT, marks.NOTHING) if self._boxes.is_blank(rest.replace(UNKNOWN, "")) else None
        # An error may be the answer to the trial's made-up values alone.
        if not self._boxes.is_blank(rest.replace(REFERENCES, "")) or (_ERROR.search(text) and not cut.has_infobox):
            return None
        if REFERENCES in rest:
            return Skip(TemplateRole.REFERENCES, REFERENCES)
        if cut.has_box:
            role = TemplateRole.INFOBOX if cut.has_infobox else TemplateRole.SILENT
            return Skip(role, BLOCK_BREAK + (DISAMBIGUATION if marks_disambiguation(text) else ""))
        if rest.strip(marks.UNSEEN):
            return None
        if marks.FOOTNOTE in rest:
            return Skip(TemplateRole.FOOTNOTE, marks.NOTHING)
        # A mark that only Lua writes may be such an answer too.
        return Skip(TemplateRole.SILENT, marks.NOTHING) if cut.has_mark and look & Look.MARK else None

    def effects(self, template: Template, arguments: Arguments, caller: Frame) -> str:
        """The categories that a skipped call's wikitext gives. It may also describe the page, or set its kind."""
        if not template.effects:
            template.effects = self._library.compile(self._with_effects(template.nodes or []))
        reason = caller.run.reason
        text = template.effects(Frame(caller.run, arguments, template.name, caller, runs_lua=False))
        caller.run.reason = reason
        return self._boxes.as_links(self._boxes.categories(text)) + (
            DISAMBIGUATION if marks_disambiguation(text) else ""
        )

    def _with_effects(self, nodes: syntax.Nodes) -> syntax.Nodes:
        in_categories = {slot for link in self._boxes.category_links(outline(nodes)) for slot in slots_in(link[0])}
        return [
            node
            for index, node in enumerate(nodes)
            if isinstance(node, str) or index in in_categories or self._reaches.of_nodes([node]).has_effects
        ]
