"""Render HTML pages from the Jinja templates in web/data/, which extend base.html and escape every value."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from wikimill.apps.web.library import page_url

DATA = Path(__file__).with_name("data")
_TEMPLATES = Environment(
    loader=FileSystemLoader(DATA), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)


def _with_code(message: str) -> Markup:
    """Escape a message, and turn the commands that it has in backquotes into <code> elements."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(message))))


_TEMPLATES.globals["page_url"] = page_url
_TEMPLATES.filters["code"] = _with_code


def last_chosen(request: Request) -> str:
    """Return the wiki that this browser last chose, as static/wiki.js noted it."""
    return unquote(request.cookies.get("wikimill-wiki", ""))


def render(template: str, status: int = 200, /, **values: Any) -> HTMLResponse:
    return HTMLResponse(_TEMPLATES.get_template(template).render(values), status)
