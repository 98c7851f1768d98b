"""Turn the block-level HTML tags in a line into calls of the builder, during the block pass."""

import re

from wikimill.model import elements, marks
from wikimill.model.builder import PageBuilder
from wikimill.model.list_numbers import OpenList
from wikimill.model.page import Block
from wikimill.readers.wikitext.tags import parse_attributes

_TAG = re.compile(f"{marks.TAG}(/?)([a-z0-9]+)([^{marks.TAG}{marks.TAG_END}]*+){marks.TAG_END}")
_KIND_OF = {"li": Block.LIST_ITEM, "dt": Block.TERM, "dd": Block.INDENT}
_KIND_OF |= {"pre": Block.PREFORMATTED, "figcaption": Block.CAPTION}
_MAX_LIST_DEPTH = 100


class BlockTags:
    def __init__(self, builder: PageBuilder) -> None:
        self._builder = builder
        self._lists: list[OpenList] = []
        self._in_hidden_row = self.in_hidden_cell = False

    def write(self, line: str, item: tuple[int, int, str] | None = None) -> bool:
        """Write a line that holds block tags. `item` is the kind, level and detail of its heading or list item.

        Return whether the line ends inside a list item of its own, which the next line then continues.
        """
        builder = self._builder
        pieces = _TAG.split(line)
        if not self.in_hidden_cell:
            builder.write(pieces[0])
        in_item = False
        for slash, name, attributes, text in zip(pieces[1::4], pieces[2::4], pieces[3::4], pieces[4::4], strict=True):
            in_item = not slash and name in _KIND_OF
            if in_item and name in ("pre", "figcaption"):
                builder.begin(_KIND_OF[name], 0, attributes.strip())
            elif in_item:
                detail = self._lists[-1].next_item(parse_attributes(attributes)) if self._lists and name == "li" else ""
                builder.begin(_KIND_OF[name], max(len(self._lists), 1), detail)
            elif not slash and name[0] == "h" and name != "hr":
                builder.begin(Block.HEADING, int(name[1]))
            elif not self._table_tag(name, bool(slash), attributes):
                self._container_tag(name, bool(slash), attributes)
                if item and (name != "blockquote" or slash):
                    builder.begin(*item)
                else:
                    builder.flow()
            if not self.in_hidden_cell:
                builder.write(text)
        return in_item

    def _container_tag(self, name: str, closes: bool, attributes: str) -> None:
        if name == "blockquote":
            self._builder.quote_depth = max(self._builder.quote_depth + (-1 if closes else 1), 0)
        elif name in ("ul", "ol", "dl"):
            del self._lists[-1 if closes else _MAX_LIST_DEPTH :]
            if not closes:
                self._lists.append(OpenList.of(name, parse_attributes(attributes)))
        elif name == "references":
            self._builder.begin(Block.REFERENCES)

    def _table_tag(self, name: str, closes: bool, attributes: str) -> bool:
        builder = self._builder
        if name == "table" and not closes:
            builder.open_table(elements.of_table(parse_attributes(attributes)))
            return True
        if not builder.tables:
            return False
        if name in ("table", "tr", "td", "th"):
            self.in_hidden_cell = False
        if name in ("table", "tr"):
            self._in_hidden_row = not closes and elements.is_removed(parse_attributes(attributes))
        match name, closes:
            case "table", True:
                builder.close_table()
            case "tr", False:
                builder.open_row()
            case "tr", True:
                builder.close_row()
            case "td" | "th", False:
                written = parse_attributes(attributes)
                self.in_hidden_cell = self._in_hidden_row or elements.is_invisible(written)
                if not self._in_hidden_row and not elements.is_removed(written):
                    builder.open_cell(name == "th", written)
            case "caption", False:
                builder.open_caption()
            case "td" | "th" | "caption", True:
                builder.close_cell()
            case _:
                return False
        return True
