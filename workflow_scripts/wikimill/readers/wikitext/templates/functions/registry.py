"""Parser functions and variables, by each spelling that a wiki's language has for them."""

from collections.abc import Callable, Sequence
from functools import partial

from wikimill.model import marks
from wikimill.model.site import Site
from wikimill.readers.wikitext import extensions, microformats
from wikimill.readers.wikitext.tags import HTML_TAGS
from wikimill.readers.wikitext.templates.frames import UNKNOWN, UNSUPPORTED, WIKIDATA, CallPart, Frame, Function
from wikimill.readers.wikitext.templates.functions import conditions, korean, strings, times
from wikimill.readers.wikitext.templates.functions.variables import VARIABLES
from wikimill.readers.wikitext.templates.unknowns import Unknowns

_WITH_HASH = "if ifeq iferror ifexpr ifexist expr switch tag time timel invoke titleparts formatdate special "
_WITH_HASH += "timef timefl lst lstx lsth rel2abs property statements coordinates"
_SILENT = "defaultsort displaytitle noexternallanglinks interlanguagelink PAGEBANNER"
_SILENT_WITH_HASH = "related isin categorytree babel assessment chart mentor"
# A dump does not hold their answers.
_UNKNOWN = (
    "numberofarticles numberofpages numberoffiles numberofusers numberofactiveusers numberofedits numberofadmins "
    "numberofwikis pagesincategory pagesize revisionsize numberingroup currentversion"
)
_MODIFIERS = ("subst", "safesubst", "msg", "raw")
_FIRST_BRANCH: dict[str | None, int] = {"if": 0, "ifexpr": 0, "ifexist": 0, "iferror": 0, "ifeq": 1}


def nothing(frame: Frame, first: str, parts: Sequence[CallPart]) -> str:
    return marks.NOTHING


def _unknown(reason: str, frame: Frame, first: str, parts: Sequence[CallPart]) -> str:
    return frame.run.unknown(reason)


def _of_strings(function: Callable[..., str], frame: Frame, first: str, parts: Sequence[CallPart]) -> str:
    if not parts:
        return function(frame.run, first)
    others = [part.text(frame) for part in parts]
    return UNKNOWN if any(UNKNOWN in text for text in others) else function(frame.run, first, *others)


def _coordinates(frame: Frame, first: str, parts: Sequence[CallPart]) -> str:
    arguments = [first, *(part.text(frame) for part in parts)]
    return marks.NOTHING + microformats.position_tag(arguments, "primary" in arguments)


def _tag(frame: Frame, name: str, parts: Sequence[CallPart]) -> str:
    name, run = name.lower(), frame.run
    if name in ("ref", "references") and not run.use_page().places_footnotes and run.context.footnotes is None:
        parts = ()
    content = "" if not parts else parts[0].text(frame) if parts[0].key else parts[0].value(frame)
    attributes = "".join(f" {part.text(frame)}" for part in parts[1:] if part.key)
    if name in HTML_TAGS:
        return f"<{name}{attributes}>{content}</{name}>"
    return extensions.render(name, attributes, content.replace(UNKNOWN, "") if name == "ref" else content, run.context)


class MagicWords:
    def __init__(
        self, site: Site, of_library: dict[str, Function], when_shown: dict[str, Function], unknowns: Unknowns
    ) -> None:
        """`of_library` are the functions that need more of the wiki than the call.

        `when_shown` take the place of some where the result goes straight to the page.
        """
        words, self._when_shown, self._common = site.magic_words, when_shown, unknowns.common
        self._defaults = frozenset(words["default"])
        of_strings = {**VARIABLES, **strings.FUNCTIONS, **times.FUNCTIONS, **korean.FUNCTIONS}
        by_id: dict[str, Function] = {
            **{word: partial(_of_strings, function) for word, function in of_strings.items()},
            **dict.fromkeys(f"{_SILENT} {_SILENT_WITH_HASH}".split(), nothing),
            **{word: partial(_unknown, f"{UNSUPPORTED}: {word}") for word in [*_UNKNOWN.split(), "msgnw"]},
            **dict.fromkeys(["property", "statements"], partial(_unknown, WIKIDATA)),
            **{word: getattr(conditions, word) for word in ("iferror", "ifexpr", "expr")},
            **{word: partial(getattr(conditions, word), unknowns.common) for word in ("ifeq", "ifexist")},
            "coordinates": _coordinates,
            "if": conditions.if_,
            "switch": partial(conditions.switch, self._defaults),
            "tag": _tag,
            **of_library,
        }
        with_hash = [*f"{_WITH_HASH} {_SILENT_WITH_HASH}".split(), *korean.FUNCTIONS]
        self._functions: dict[str, Function] = {}
        self._words: dict[str, str] = {}
        variables: dict[str, Function] = {}
        for word, function in by_id.items():
            for spelling in words.get(word, []):
                name = ("#" if word in with_hash else "") + spelling.rstrip(":：")
                is_variable = word in VARIABLES or word in _UNKNOWN.split()
                self._functions[name if is_variable else name.lower()] = function
                self._words[name.lower()] = word
                if is_variable or word in ("noexternallanglinks", "dir", "bcp47"):
                    variables[name] = function
        self.variable = variables.get
        self._modifiers = frozenset(name.rstrip(":").lower() for word in _MODIFIERS for name in words[word])
        self.substitutes = frozenset(name.rstrip(":").lower() for name in words["subst"])

    def function(self, prefix: str, is_shown: bool = False) -> Function | None:
        if is_shown and (function := self._when_shown.get(self.word(prefix) or "")):
            return function
        return self._functions.get(prefix) or self._functions.get(prefix.lower())

    def is_test(self, prefix: str) -> bool:
        """Tell whether a function chooses one of two branches."""
        return self.word(prefix) in _FIRST_BRANCH

    def branches(self, prefix: str, has_key: Sequence[bool]) -> Sequence[int]:
        """Return the places of those parts of a call of which a function gives one as its result."""
        if self.word(prefix) == "switch":
            return [index for index, is_case in enumerate(has_key) if is_case or index == len(has_key) - 1]
        first = _FIRST_BRANCH.get(self.word(prefix))
        return () if first is None else range(first, min(first + 2, len(has_key)))

    def with_unknown_test(self, prefix: str, frame: Frame, test: str, parts: Sequence[CallPart]) -> str:
        """Answer a function whose first argument is not known whole."""
        word = self.word(prefix)
        if word == "if" and test.replace(UNKNOWN, "").strip():
            return conditions.if_(frame, test, parts)
        if word == "switch":
            branches = self.branches(prefix, [bool(part.key) for part in parts])
            texts = [parts[index].value(frame).strip() for index in branches]
            return self._common([conditions.switch(self._defaults, frame, UNKNOWN, parts), *texts])
        first = _FIRST_BRANCH.get(word)
        if first is None or (word == "iferror" and len(parts) < 2):
            return marks.NOTHING if self.function(prefix) in (nothing, _coordinates) else UNKNOWN
        return conditions.undecided(self._common, frame, parts[first:])

    def word(self, prefix: str) -> str | None:
        """Return MediaWiki's id for a function's name."""
        return self._words.get(prefix.lower())

    def is_modifier(self, prefix: str) -> bool:
        return prefix.lower() in self._modifiers

    def without_modifiers(self, name: str) -> str:
        prefix, colon, rest = name.partition(":")
        return rest.lstrip() if colon and self.is_modifier(prefix) else name
