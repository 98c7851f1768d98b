"""Frames and the `mw` library, as modules use them."""

import pytest

import wikimill
from scripting import invoked, module, shown
from wikis import build

EXPRESSIONS = {
    "frame.args[1], '/', frame.args['1'], '/', frame.args.name, '/', #frame.args[2]": "one/one/x/5",
    "frame:getTitle(), ' ', frame:getParent():getTitle()": "Module:M1 P1",
    "frame:expandTemplate{title = 'Pair', args = {'a', b = 2}}": "a+2",
    "frame:preprocess('{{uc:{{{name}}}}}')": "X",
    "frame:callParserFunction('#if', '', 'yes', 'no'), frame:callParserFunction{name = 'lc:A'}": "noa",
    "frame:newChild{title = 'Other', args = {'c'}}:preprocess('{{{1}}}')": "c",
    "frame:extensionTag('nowiki', '[[a]]'), frame:extensionTag('ref', 'A note')": "[[a]]",
    "mw.text.unstripNoWiki(frame:preprocess('<nowiki>[[a|b]]</nowiki>'))": "b",
    "frame:getArgument('name'):expand(), frame:newParserValue('{{lc:B}}'):expand()": "xb",
    "require('Module:Helper').word, tostring(require('Module:Helper') == package.loaded['Module:Helper'])": "helptrue",
    "require('Module:Moved').word": "help",
    "select(2, pcall(function() require('strict') return absent end)):match('variable.*')": (
        "variable 'absent' is not declared"
    ),
    "mw.loadJsonData('Module:Tides.json').heights[2]": "4.5",
    "tostring(pcall(function() mw.loadData('Module:Helper').word = 1 end))": "false",
    "mw.clone(mw.loadData('Module:Helper')).word": "help",
    "require('bit32').band(12, 10), ' ', require('bit32').bxor(12, 10), ' ', require('bit32').arshift(-8, 1)": (
        "8 6 4294967292"
    ),
    "require('bit32').lrotate(2^31 + 1, 1), ' ', require('bit32').replace(255, 0, 2, 4)": "3 195",
    "os.date('%Y-%m-%d %H'), ' ', os.time{year = 2000, month = 14, day = 29, hour = 0}": "2024-05-06 07 983404800",
    "mw.ustring.len('kůň'), mw.ustring.sub('kůň', 2, -2), mw.ustring.upper('ň'), mw.ustring.char(0x1F30A)": "3ůŇ🌊",
    "mw.ustring.gsub('один, два', '(%a+), (%a+)', '%2 %1')": "два один1",
    "mw.ustring.find('水車は川にある', '川(.)')": "45に",
    "mw.ustring.find('é.é', '.é', 1, true)": "23",
    "mw.ustring.match('ab ñé ñé', '(%a+) %1')": "ñé",
    "mw.ustring.codepoint('aé水', 1, -1)": "9723327700",
    "tostring(mw.ustring.len('\\200')), #mw.ustring.toNFD('é')": "nil3",
    "table.concat(mw.text.split('a, é ,c', '%s*,%s*'), '/'), mw.text.trim(' b\\n'), mw.text.truncate('abcdefg', 2)": (
        "a/é/cbab..."
    ),
    "mw.text.nowiki('[[a]] {{b}}'), mw.text.decode('&#x41;&hearts;', true)": "[[a]] {{b}}A♥",
    "mw.text.nowiki(mw.text.jsonEncode({1, {a = 0.1}})), mw.text.jsonDecode('{\"7\": [true, 3]}')[7][2]": (
        '[1,{"a":0.1}]3'
    ),
    "mw.text.nowiki(tostring(mw.html.create('b'):addClass('x'):css('top', 0):tag('br'):done():wikitext('t')))": (
        '<b class="x" style="top:0"><br />t</b>'
    ),
    "mw.title.new('template:pair/doc#Use').fullText, ' ', mw.title.new('Talk:A/b').baseText": "Template:Pair/doc#Use A",
    "tostring(mw.title.new('Mill').exists), tostring(mw.title.new('Inn').exists), tostring(mw.title.new('<'))": (
        "truefalsenil"
    ),
    "(function(title) return tostring(title.exists), tostring(title.exists) end)(mw.title.new('Inn'))": "falsefalse",
    "mw.title.new('Mills').redirectTarget, ' ', mw.title.new('Mill'):getContent()": "Mill It grinds.",
    "mw.title.getCurrentTitle():getContent():sub(1, 6), mw.title.new('fr:Moulin').interwiki": "Beforefr",
    "mw.uri.encode('a é'), ' ', mw.uri.new('https://example.org:81/a?z=1&b=2').relativePath": "a+%C3%A9 /a?z=1&b=2",
    "mw.uri.localUrl('a b', {c = 1})": "/w/index.php?title=A_b&c=1",
    "mw.site.namespaces.template_talk.subject.id, mw.site.siteName": "10Wikipedia",
    "mw.language.new('de'):formatNum(1234.5), ' ', mw.language.new('fr'):formatDate('j F', '2001-05-06')": (
        "1.234,5 6 mai"
    ),
    "mw.language.fetchLanguageName('de'), ' ', mw.language.fetchLanguageName('de', 'en')": "Deutsch German",
    "mw.language.new('pl'):plural(3, 'a', 'b', 'c'), mw.getContentLanguage():formatDuration(61)": (
        "b1 minute and 1 second"
    ),
    "mw.message.new('toll', 4), ' ', mw.message.newRawMessage('$1'):numParams(1000)": "4 pence 1,000",
    "mw.hash.hashValue('md5', ''):sub(1, 8)": "d41d8cd9",
}
OTHERS = {
    "Mill": "It grinds.",
    "Mills": "#REDIRECT [[Mill]]",
    "Template:Pair": "{{{1}}}+{{{b}}}",
    "MediaWiki:Toll": "$1 pence",
    "Module:Helper": "return {word = 'help'}",
    "Module:Moved": "#REDIRECT [[Module:Helper]]",
    "Module:Tides.json": '{"heights": [3, 4.5]}',
}


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    bodies = [f"return {expression}" for expression in EXPRESSIONS]
    return invoked(tmp_path_factory.mktemp("wiki"), bodies, OTHERS, arguments="|one| two |name= {{lc:X}} ")


@pytest.mark.parametrize("expression", EXPRESSIONS)
def test_expression(pages, expression):
    page = pages[f"return {expression}"]
    assert (shown(page), page.hole_reason) == (EXPRESSIONS[expression], [])


def read(folder, pages, lang="en"):
    return list(wikimill.read_pages(build(folder, pages, lang=lang)))


def test_words_are_in_the_wikis_language(tmp_path):
    (page,) = invoked(
        tmp_path, ["return mw.text.listToText({1, 2, 3}), mw.title.new('File:A').nsText"], lang="de"
    ).values()
    assert shown(page) == "1, 2 und 3Datei"


def test_an_argument_that_is_not_read_is_not_expanded(tmp_path):
    pages = {
        "A": "{{#invoke:M|main|a|{{Loop}}}}",
        "Template:Loop": "{{Loop}}",
        "Module:M": module("return frame.args[1]"),
    }
    assert [(page.text, page.hole_reason) for page in read(tmp_path, pages)] == [("a", [])]


def test_footnotes_formulas_and_holes_survive_a_module_that_rewrites_its_argument(tmp_path):
    rewrite = module("return (frame.args[1]:gsub('%f[%S]%d+', '<b>%0</b>'):upper())")
    (page,) = read(
        tmp_path, {"A": "{{#invoke:M|main|a 1<ref>N</ref> <math>x</math> {{Absent}}b}}", "Module:M": rewrite}
    )
    assert (page.text, page.note_markup, page.hole_template) == ("A 1 x B", ["N"], ["Absent"])


def test_data_that_reads_its_page_is_loaded_for_each_page(tmp_path):
    pages = dict.fromkeys("AB", "{{#invoke:M|main}} {{#invoke:M|main|again}}") | {
        "Module:M": module("return mw.loadData('Module:Here').name"),
        "Module:Here": "return {name = mw.title.getCurrentTitle().text}",
    }
    assert [page.text for page in read(tmp_path, pages)] == ["A A", "B B"]


def test_shared_data_keeps_its_shape_however_it_is_first_read(tmp_path):
    body = """local data, names = mw.loadData('Module:Data'), {}
    for _, row in ipairs(data.rows) do for _, name in pairs(row) do names[#names + 1] = name end end
    return table.concat(names, ' '), ' ', tostring(data.rows[1] == data.first and data.itself == data)"""
    data = "local row = {'a', 'b'} local data = {rows = {row, {'c'}}, first = row} data.itself = data return data"
    pages = {"A": "{{#invoke:M|main|1}}", "B": "{{#invoke:M|main|2}}", "Module:M": module(body), "Module:Data": data}
    assert [page.text for page in read(tmp_path, pages)] == ["a b c true"] * 2


def test_each_argument_is_expanded_once_when_a_module_reads_some_and_then_all(tmp_path):
    body = """local first, all = frame.args[1], {}
    for name, value in pairs(frame.args) do all[name] = value end
    return all[1], all[2], ' ', tostring(all[1] == first)"""
    pages = {"A": "{{#invoke:M|main|{{Note|a}}|{{Note|b}}}}", "Template:Note": "{{{1}}}{{#tag:ref|On {{{1}}}}}"}
    (page,) = read(tmp_path, pages | {"Module:M": module(body)})
    assert (page.text, page.note_markup) == ("ab true", ["On a", "On b"])


def test_a_module_keeps_its_globals_while_it_is_invoked_again(tmp_path):
    source = """
        name = mw.getCurrentFrame().args[1]
        local inner = name == 'outer' and mw.getCurrentFrame():preprocess('{{#invoke:M|main|inner}} ') or ''
        return {main = function() return inner .. name end}
    """
    assert read(tmp_path, {"A": "{{#invoke:M|main|outer}}", "Module:M": source})[0].text == "inner outer"
