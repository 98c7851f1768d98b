"""Calls that give only furniture are not run, and the page is the same for it."""

import pytest

import wikimill
from wikimill.readers.wikitext.lua.engine import Engine
from wikimill.readers.wikitext.templates import definitions
from wikimill.readers.wikitext.templates.skipping import Skipping
from wikis import build

MODULE = """
local p = {}
function p.box(frame)
  local args, rows, after = frame:getParent().args, "", ""
  for _, name in ipairs{"name", "river", "built", "owner", "wheel", "stones", "listed"} do
    rows = rows .. (args[name] or "")
  end
  if not args.river then after = "[[Category:Mills with no river]]" end
  if args.opening then after = after .. args.name .. " is a mill." end
  if args.listed == "plainly" then return "It is listed." end
  return '<table class="infobox"><tr><td>' .. rows .. "</td></tr></table>[[Category:Mills]]" .. after
end
function p.links(frame)
  if frame:getParent().args.style == "sentence" then return "See the other mills." end
  return '<div class="navbox">[[Alder]]</div>'
end
function p.note(frame) return frame:extensionTag("ref", frame:getParent().args[1]) end
function p.check() return "" end
return p
"""
DEFINITIONS = {
    "Module:Mill": MODULE,
    "Template:Mill": "{{#invoke:Mill|box}}",
    "Template:Mills": "{{#invoke:Mill|links}}",
    "Template:Source": "{{#invoke:Mill|note}}",
    "Template:Sources": '<div style="columns: {{{1|1}}}">{{#tag:references|{{{refs|}}}}}</div>{{#invoke:Mill|check}}',
}
FIELDS = "|name=Tern|river=Fenn|built=1901|owner=Ann|wheel=oak|stones=2"
SHOWN = {
    "{{Mill" + FIELDS + "|listed=1950}}": "",
    "{{Mill" + FIELDS + "|listed=plainly}}": "It is listed.",
    "{{Mill" + FIELDS + "|opening=1}}": "Tern is a mill.",
    "{{Mill|name=Tern}}": "",
    "{{Mills}}{{Mills|style=wide}}": "",
    "{{Mills|style=sentence}}": "See the other mills.",
    "It turns.{{Source|Lee}}\n{{Sources|2}}": "It turns.",
}


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    return build(tmp_path_factory.mktemp("wiki"), {"A": "A.", **DEFINITIONS}, "titles")


@pytest.mark.parametrize("wikitext", SHOWN)
def test_skipping_changes_nothing(wiki, monkeypatch, wikitext):
    page = wikimill.parse(wikitext, templates=wiki)
    assert wikimill.plain_text(page) == SHOWN[wikitext]
    monkeypatch.setattr(Skipping, "decide", lambda *_: None)
    expanded = wikimill.parse(wikitext, templates=wiki, settings={"templates": {"cache": False}})
    for column in ("text", "block_kind", "categories", "infobox_name", "footnote_at"):
        assert getattr(page, column) == getattr(expanded, column)


def test_furniture_runs_no_lua_once_its_shape_is_known(wiki, monkeypatch):
    def page(word):
        box = "{{Mill" + FIELDS.replace("Tern", word) + "|listed=1950}}"
        return wikimill.parse(
            f"{box}It turns.{{{{Source|{word}}}}}\n{{{{Sources|{word}}}}}{{{{Mills|x={word}}}}}", templates=wiki
        )

    page("Alder")
    runs = []
    monkeypatch.setattr(Engine, "__call__", lambda *arguments: runs.append(arguments) or "")
    assert page("Birch").infoboxes()[0][1]["name"] == "Birch"
    assert not runs


def test_definitions_that_were_forgotten_are_read_again(wiki, monkeypatch):
    monkeypatch.setattr(definitions, "_MAX_DEFINITION_TEXT", 1)
    page = wikimill.parse("\n\n".join(SHOWN), templates=wiki, settings={"templates": {"render": {"unused": ""}}})
    assert wikimill.plain_text(page) == "\n".join(filter(None, SHOWN.values()))
