"""A module that runs away, fails or pries costs its page one hole."""

import gc

import psutil
import pytest

import wikimill
from scripting import invoked, module, shown
from wikimill.readers.wikitext.lua import engine
from wikis import build

TIME, MEMORY = "limit: Lua time", "limit: Lua memory"
RUNAWAYS = [
    "while true do end",
    "while true do pcall(function() while true do end end) end",
    "xpcall(function() while true do end end, function() while true do end end)",
    "return tostring(setmetatable({}, {__tostring = function() while true do end end}))",
    "while true do mw.title.new('A') end",
    "while true do frame:preprocess('{{lc:A}}') end",
    "for i = 1, 1e9 do string.find('a', 'b*' .. i) end",
    "local t = {} while true do table.insert(t, 1, 0) end",
    "local digits, n = ('1'):rep(2e6), 0 while true do n = digits + 1 end",
    "return mw.loadData('Module:Endless').a",
    "return (('a'):rep(40)):find(('a?'):rep(40) .. ('a'):rep(40) .. 'b')",
    "return mw.ustring.find(('é'):rep(300), '(.*)(.*)(.*)(.*)%1%2x')",
    "return (('('):rep(1e6)):find('%b()')",
    "return (('a'):rep(1e6)):gsub('', ('%0'):rep(1e5))",
    "return (('a'):rep(1e6)):find(('a'):rep(1e4) .. '.b')",
    "return (('a'):rep(1e7)):find(('a'):rep(1e6) .. 'b', 1, true)",
]
REASONS = {
    "table.insert({}, -2e9, 0)": "script error: Module:M0:2: bad argument #2 to 'insert' (position out of bounds)",
    "local s = 'x' while true do s = s .. s end": MEMORY,
    "local s = 'x' while true do pcall(function() s = s .. s end) end": MEMORY,
    "local t = {} while true do t = {t, t, t, t, t, t, t, t} end": MEMORY,
    "return ('x'):rep(2^40)": MEMORY,
    "error('no such unit', 0)": "script error: no such unit",
    "error({})": "script error: the error is a table",
    "return unpack({}, 0, 2^31 - 1)": "script error: too many results to unpack",
    "local function f() return 1 + f() end return f()": "script error: Module:M8:2: stack overflow",
    "return mw.ustring.toNFC()": "script error: bad argument #1 to 'toNFC' (string expected, got nil)",
    "return require('Module:Absent')": "missing: Module:Absent",
    "return mw.loadData('Module:Circle').a": "script error: Module:Circle loads itself",
    "return mw.wikibase.getLabel('Q1')": "Wikidata",
    "return mw.wikibase.getEntity().claims": "Wikidata",
    "return #mw.ext.data.get('Tides.tab').data .. ' tides'": "Wikidata",
    "return mw.wikibase.getLabel('Q1') or 'no label'": "Wikidata",
    "return mw.site.stats.articles .. ' articles'": "not supported: site statistics",
    "return mw.message.new('tide-table'):plain()": "not supported: interface message",
}
TEXTS = {
    "return tostring((('a'):rep(5000)):find('.*.*.*.*.*.*.*b'))": "nil",
    "return tostring(mw.ustring.find(('é '):rep(2000), '(.-)(.-)(.-)x'))": "nil",
    "return #(''):rep(2^31 - 1)": "0",
    "local s = '' for i = 1, 3000 do s = s .. ('x'):rep(60) end return #s": "180000",
    "return type(io), type(python), type(load), type(getfenv), type(coroutine), type(import)": "nil" * 6,
    "return type(collectgarbage), type(newproxy), type((''):sub(1).dump), type(getmetatable(''))": "nil" * 4,
    "return tostring(pcall(require, 'io')), tostring(pcall(require, 'host'))": "falsefalse",
    "return tostring({}), ' ', tostring(print or next)": "table function",
    "return 'a\\14' .. '7\\15\\1\\27\\26b\\255'": "a7b\ufffd",
    "return 'a\\127\\'\"`UNIQ--ref-0000FFFF-QINU`\"\\'\\127b'": "ab",
}
OTHERS = {"Module:Endless": "while true do end", "Module:Circle": "return mw.loadData('Module:Circle')"}


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    return invoked(tmp_path_factory.mktemp("wiki"), [*REASONS, *TEXTS], OTHERS)


@pytest.mark.parametrize("body", REASONS)
def test_a_failure_is_a_hole_with_its_reason(pages, body):
    assert (shown(pages[body]), pages[body].hole_reason) == ("", [REASONS[body]])


@pytest.fixture(scope="module")
def runaways(tmp_path_factory):
    modules = {f"Module:M{number}": module(body) for number, body in enumerate(RUNAWAYS)}
    return build(tmp_path_factory.mktemp("wiki"), {"A": "a"} | modules | OTHERS, "titles")


@pytest.mark.parametrize("body", RUNAWAYS)
def test_the_watchdog_ends_a_call_that_runs_away(runaways, monkeypatch, body):
    monkeypatch.setattr(engine, "MAX_CALL_SECONDS", 0.05)
    page = wikimill.parse(f"Before {{{{#invoke:M{RUNAWAYS.index(body)}|main}}}} after.", templates=runaways)
    assert (shown(page), page.hole_reason) == ("", [TIME])


def test_a_page_whose_calls_have_had_their_time_runs_no_more(runaways, monkeypatch):
    monkeypatch.setattr(engine, "MAX_CALL_SECONDS", 0.05)
    monkeypatch.setattr(engine, "MAX_PAGE_SECONDS", 0.1)
    runs, run = [], engine.Engine._run
    monkeypatch.setattr(engine.Engine, "_run", lambda *arguments: runs.append(1) or run(*arguments))
    assert wikimill.parse("{{#invoke:M0|main}}" * 50, templates=runaways).hole_reason == [TIME] * 50
    assert len(runs) < 5


@pytest.mark.parametrize("body", TEXTS)
def test_what_a_module_can_see_and_write(pages, body):
    assert (shown(pages[body]), pages[body].hole_reason) == (TEXTS[body], [])


VANDAL = """
local function spoil(value, seen)
    if type(value) ~= 'table' or seen[value] then return end
    seen[value] = true
    local members = {getmetatable(value)}
    for key, member in pairs(value) do members[#members + 1], seen.keys[#seen.keys + 1] = member, {value, key} end
    for _, member in pairs(members) do spoil(member, seen) end
end
local seen, pairs, rawset = {keys = {}, [mw.site.stats] = true}, pairs, rawset
spoil({_G, frame, mw.html.create('b'), mw.title.new('A'), mw.loadData('Module:Data'), require('libraryUtil'),
    mw.getContentLanguage(), mw.message.new('and'), mw.uri.new('//a'), mw.language.getFallbacksFor('de-at')}, seen)
math.randomseed(5)
table.insert(mw.loadData('Module:Data').list, 'spoilt')
for _, place in pairs(seen.keys) do rawset(place[1], place[2], 'spoilt') end
return 'Done.'
"""
WITNESS = """
require('libraryUtil').checkType('main', 1, frame, 'table')
return table.concat({tostring(mw.html.create('b'):wikitext(('a'):upper())), mw.title.new('talk:a').nsText,
    mw.loadData('Module:Data').list[1], mw.site.namespaces[10].talk.name, mw.language.getFallbacksFor('de-at')[1],
    mw.text.listToText({1, 2}), frame:getTitle(), math.random(1000), os.clock(), os.date('%Y')}, ' ')
"""


def test_no_call_changes_a_later_one(tmp_path):
    modules = {"Vandal": module(VANDAL), "Witness": module(WITNESS), "Data": "return {list = {'kept'}}"}
    calls = {"A": "{{#invoke:Witness|main|1}}", "B": "{{#invoke:Vandal|main}}", "C": "{{#invoke:Witness|main|2}}"}
    wiki = build(tmp_path, calls | {f"Module:{name}": source for name, source in modules.items()})
    first, vandal, second = (page.text for page in wikimill.read_pages(wiki))
    assert first.startswith("A Talk kept Template talk de 1 and 2 Module:Witness ") and first.endswith(" 2024")
    assert (vandal, second) == ("Done.", first)


def test_data_that_is_loaded_again_cannot_change_another_modules_data(tmp_path):
    pages = dict.fromkeys("ABC", "{{#invoke:M|main}}") | {
        "Module:M": module(
            "pcall(function() return mw.loadData('Module:Here').inner.word end)\nreturn mw.loadData('Module:Data').word"
        ),
        "Module:Here": "return {inner = mw.title.getCurrentTitle().text == 'B' and mw.loadData('Module:Data') or {}}",
        "Module:Data": "return {word = 'kept'}",
    }
    assert [page.text for page in wikimill.read_pages(build(tmp_path, pages))] == ["kept"] * 3


def test_arguments_that_are_read_together_have_the_limit_of_one_answer(tmp_path):
    pages = {
        "A": "A {{#invoke:M|main|{{#invoke:Long|main}}}}",
        "Module:M": module("for _ in pairs(frame.args) do end return 'Read.'"),
        "Module:Long": module("return ('a'):rep(9e6)"),
    }
    (page,) = wikimill.read_pages(build(tmp_path, pages))
    assert page.hole_reason == ["script error: string is too long"]


def test_a_module_that_invokes_itself_ends(tmp_path):
    (page,) = invoked(tmp_path, ["return frame:preprocess('{{#invoke:M0|main}}')"]).values()
    assert shown(page) == "" and page.hole_reason[0].startswith(("limit", "script error"))


def test_a_failed_module_falls_back_on_a_shipped_rendering(tmp_path):
    pages = {"A": "{{nowrap|two words}}", "Template:Nowrap": "{{#invoke:B|main}}", "Module:B": "not Lua"}
    (page,) = wikimill.read_pages(build(tmp_path, pages))
    assert (page.text, page.hole_template) == ("two words", ["Nowrap"])
    assert page.hole_reason[0].startswith("script error") and page.hole_reason[0].endswith("a fallback stood in")


def test_an_interruption_while_a_module_is_read_is_not_taken_for_a_limit(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    wiki = build(tmp_path, {"A": "a", "Module:M": module("return pcall(string.find, ('a'):rep(1e5), 'b+c*d*')")})
    monkeypatch.setattr("wikimill.readers.wikitext.lua.patterns.cost", interrupt)
    with pytest.raises(KeyboardInterrupt):
        wikimill.parse("{{#invoke:M|main}}", templates=wiki)


def test_a_memory_bomb_is_freed_without_pythons_collector(tmp_path):
    bomb = module("local t, piece = {}, ('x'):rep(1e7) while true do t[#t + 1] = piece .. #t end")
    wiki, memory = build(tmp_path, {"A": "a", "Module:Bomb": bomb}), psutil.Process().memory_info
    before = memory().rss
    gc.disable()
    try:
        page = wikimill.parse("{{#invoke:Bomb|main}}" * 6, templates=wiki)
        assert memory().rss - before < 500 << 20
    finally:
        gc.enable()
    assert page.hole_reason == [MEMORY] * 6
