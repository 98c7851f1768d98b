"""Variables: the page's name and revision, the site, and the dump's date. Page names also take a title."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from wikimill.model.site import MAIN
from wikimill.readers.wikitext.escaping import escape, unescape
from wikimill.readers.wikitext.templates.frames import PageRun
from wikimill.readers.wikitext.templates.functions.strings import wiki_encoded
from wikimill.readers.wikitext.templates.functions.times import format_time

_TIME_FORMATS = {
    **{"year": "Y", "month": "m", "month1": "n", "monthname": "F", "monthnamegen": "xg", "monthabbrev": "M"},
    **{"day": "j", "day2": "d", "dayname": "l", "dow": "w", "week": "W", "hour": "H", "time": "H:i"},
    "timestamp": "xNYmdHis",
}


def _title(run: PageRun, written: str) -> tuple[int, str]:
    if written:
        namespace, name = run.site.split_title(unescape(written).partition("#")[0])
        return namespace, name.replace("_", " ")
    page = run.use_page().page
    return page.namespace, page.title if page.namespace == MAIN else page.title.partition(":")[2]


def _namespace(run: PageRun, written: str) -> int:
    """This does not count as reading the page, since results are reused only within a namespace."""
    return _title(run, written)[0] if written else run.context.page.namespace


def _name(part: str, encoded: bool, run: PageRun, written: str = "", *_: str) -> str:
    namespace, name = (_namespace(run, written), "") if part.endswith("space") else _title(run, written)
    if part.startswith(("talk", "subject")):
        namespace = namespace | 1 if part.startswith("talk") else namespace & ~1
    prefix = run.site.namespace_names.get(namespace, "")
    segments = [name] if namespace == MAIN else name.split("/")
    match part:
        case "namespace" | "talkspace" | "subjectspace":
            name = prefix
        case "fullpagename" | "talkpagename" | "subjectpagename":
            name = f"{prefix}:{name}" if prefix and name else name
        case "basepagename":
            name = "/".join(segments[:-1] or segments)
        case "rootpagename":
            name = segments[0]
        case "subpagename":
            name = segments[-1]
    if encoded:
        return wiki_encoded(name)
    return (escape(name[0]) + name[1:] if name[:1] in ("*", ";") else name).replace("''", "&#39;&#39;")


def _current(pattern: str, run: PageRun, *_: str) -> str:
    return format_time(pattern, run.now(), run.language)


def _revised(pattern: str, run: PageRun, *_: str) -> str:
    try:
        return format_time(pattern, datetime.fromisoformat(run.use_page().page.timestamp[:19]), run.language)
    except ValueError:
        return ""


_NAMES = "pagename fullpagename basepagename rootpagename subpagename talkpagename subjectpagename"
_SPACES = "namespace talkspace subjectspace"
_NOT_IN_DUMPS = "directionmark protectionlevel protectionexpiry pendingchangelevel cascadingsources revisionuser"
VARIABLES: dict[str, Callable[..., str]] = {
    **{part + e: partial(_name, part, bool(e)) for part in f"{_NAMES} {_SPACES}".split() for e in ("", "e")},
    **{when + part: partial(_current, code) for when in ("current", "local") for part, code in _TIME_FORMATS.items()},
    **{f"revision{part}": partial(_revised, code) for part, code in _TIME_FORMATS.items()},
    "namespacenumber": lambda run, written="", *_: str(_namespace(run, written)),
    "pageid": lambda run, *_: str(run.use_page().page.id),
    "revisionid": lambda run, *_: str(run.use_page().page.revision),
    "sitename": lambda run, *_: run.site.sitename,
    "server": lambda run, *_: run.site.server,
    "servername": lambda run, *_: run.site.server.partition("//")[2],
    "scriptpath": lambda *_: "/w",
    "articlepath": lambda *_: "/wiki/$1",
    **dict.fromkeys(["contentlanguage", "pagelanguage", "userlanguage"], lambda run, *_: run.site.language),
    **dict.fromkeys(_NOT_IN_DUMPS.split(), lambda *_: ""),
    "!": lambda *_: "|",
    "=": lambda *_: "=",
}
