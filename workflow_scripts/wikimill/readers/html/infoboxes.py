"""Read the infoboxes of rendered HTML, from the calls that Parsoid records or else from their labelled rows."""

import re
from collections.abc import Iterable, Iterator
from fnmatch import translate
from functools import cached_property

import orjson
from selectolax.lexbor import LexborNode

from wikimill.model import marks
from wikimill.model.builder import PageBuilder
from wikimill.model.finishing import Finished
from wikimill.model.page import Page
from wikimill.model.site import TEMPLATE, Site
from wikimill.readers.html.walker import Walker
from wikimill.readers.settings import ParseSettings
from wikimill.readers.wikitext.reader import WikitextReader
from wikimill.readers.wikitext.templates.settings import TemplateSettings

_TARGET = re.compile(r'"target":\s*\{\s*"wt":\s*"([^"\\]*)')


class InfoboxCalls:
    """Reads infoboxes from Parsoid's record of their calls.

    The parameters are wikitext, so the wikitext reader works out what they show.
    """

    def __init__(self, site: Site, settings: ParseSettings, templates: TemplateSettings) -> None:
        self._site, self._settings, self._templates = site, settings, templates
        names = templates.infoboxes + templates.fallback_roles.infoboxes
        self._name = re.compile("|".join(map(translate, names)) or "(?!)", re.I)

    @cached_property
    def _reader(self) -> WikitextReader:
        return WikitextReader(self._site, self._settings, self._templates, None)

    def _is_infobox(self, written: str) -> bool:
        return bool(self._name.match(self._site.split_title(written.strip(), TEMPLATE)[1].replace("_", " ")))

    def _calls(self, data: str) -> Iterator[str]:
        try:
            templates = [part["template"] for part in orjson.loads(data)["parts"] if "template" in _as_map(part)]
            for template in templates:
                if self._is_infobox(name := template["target"]["wt"]):
                    values = "".join(f"|{key}={value['wt']}" for key, value in template["params"].items())
                    yield f"{{{{{name}{values}}}}}"
        except (orjson.JSONDecodeError, KeyError, TypeError, AttributeError):
            return  # The data is not as Parsoid writes it, so the rendered rows are read instead.

    def write(self, template_data: Iterable[str], builder: PageBuilder) -> None:
        with_boxes = (data for data in template_data if any(map(self._is_infobox, _TARGET.findall(data))))
        if wikitext := "\n".join(call for data in with_boxes for call in self._calls(data)):
            boxes, _ = self._reader.read(marks.remove(wikitext), Page(title=builder.page.title))
            _copy_fields(Finished([boxes]).page(0), builder)


def _as_map(part: object) -> dict[str, object]:
    return part if isinstance(part, dict) else {}


def _copy_fields(boxes: Page, builder: PageBuilder) -> None:
    page, text = builder.page, boxes.text.replace("\n", marks.BREAK)
    page.position = boxes.position
    for box, name in enumerate(boxes.infobox_name):
        page.infobox_name.append(name)
        for field in (field for field, owner in enumerate(boxes.field_infobox) if owner == box):
            position, end = boxes.field_start[field], boxes.field_end[field]
            for owner, stated in zip(boxes.stated_field, boxes.stated_value, strict=True):
                if owner == field:
                    page.stated_field.append(len(page.field_name))
                    page.stated_value.append(stated)
            builder.open_field(boxes.field_name[field])
            for link in boxes.links_in(position, end):
                start, stop = boxes.link_start[link], boxes.link_end[link]
                builder.write(f"{text[position:start]}{marks.LINK}{text[start:stop]}{marks.LINK_END}")
                page.link_target.append(boxes.link_target[link])
                page.link_fragment.append(boxes.link_fragment[link])
                position = stop
            builder.write(text[position:end])
            builder.close_field()


def write_rendered(box: LexborNode, walker: Walker, builder: PageBuilder) -> None:
    """Write an infobox from its rendered rows.

    The template's name is lost, so the box is named by its classes, and each value by its label.
    """
    builder.page.infobox_name.append(" ".join((box.attributes.get("class") or "").split()))
    for row in box.css("tr"):
        cells = [cell for cell in row.iter() if cell.tag in ("th", "td")]
        if len(cells) == 2 and cells[1].tag == "td" and not cells[1].css_first("table"):
            cells[0].strip_tags(["style", "sup"])
            builder.open_field(" ".join(marks.remove(cells[0].text()).split()).strip("•: "))
            walker.walk(cells[1])
            builder.close_field()
