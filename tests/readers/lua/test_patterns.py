"""Our matchers against Lua's own, on random patterns."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wikimill.model.site import Site
from wikimill.readers.wikitext.lua import services
from wikimill.readers.wikitext.lua.runtime import Runtime

ITEMS = ["a", "b", " ", ".", "%a", "%S", "[ab]", "[^a]", "%(", "[a-b%s]"]
pieces = st.one_of(
    st.builds(str.__add__, st.sampled_from(ITEMS), st.sampled_from(["", "", "*", "+", "-", "?"])),
    st.sampled_from(["()", "%b()", "%f[%a]", "(a*)", "(.-)", "(%a)%1"]),
)
patterns = st.builds(
    "{}{}{}".format, st.sampled_from(["", "^"]), st.lists(pieces, max_size=5).map("".join), st.sampled_from(["", "$"])
)
# Gives all that a library finds, in one string. `search` is made to follow every pattern step by step.
COMPARE = b"""
local running, search = import('running'), import('search')
local is_safe = search.is_safe
local stepwise = {
    find = function(text, pattern, start) return search.find({text = text}, pattern, start) end,
    match = function(text, pattern, start) return search.match({text = text}, pattern, start) end,
    gsub = function(text, ...) return search.gsub({text = text}, ...) end,
    gmatch = function(text, pattern) return search.gmatch({text = text}, (string.gsub(pattern, '^%^', '%%^'))) end,
}
local libraries = {own = string, strings = import('strings'), ustring = import('ustring'), stepwise = stepwise}
return function(name, text, pattern)
    local library, found = libraries[name], {}
    local function note(ok, ...) found[#found + 1] = ok and table.concat({...}, ',') or 'error' end
    search.is_safe = name == 'stepwise' and function() return false end or is_safe
    running.run({sources = {}, is_ascii = {}, spelled = {}}, function()
        note(pcall(library.find, text, pattern, name == 'stepwise' and 1 or nil))
        note(pcall(library.match, text, pattern, math.min(2, #text + 1)))
        note(pcall(library.gsub, text, pattern, '<%0%1>'))
        note(pcall(function() for first, second in library.gmatch(text, pattern) do note(true, first, second) end end))
    end)
    return table.concat(found, ';')
end
"""


@pytest.fixture(scope="module")
def searched():
    runtime = Runtime(None, {"site": lambda: services.FACTS["site"](Site.for_language("en"))}, lambda: False)
    compare = runtime._lua.execute(COMPARE)
    yield lambda *arguments: compare(*(each.encode() for each in arguments)).decode()


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.text("ab ()", max_size=30), patterns)
def test_every_matcher_finds_what_luas_own_does(searched, text, pattern):
    wanted = searched("own", text, pattern)
    assert wanted.count(";") >= 3
    assert [searched(name, text, pattern) for name in ("strings", "stepwise", "ustring")] == [wanted] * 3
    greek = str.maketrans("ab", "αβ")
    in_greek = pattern.translate(greek).replace("%α", "%a").replace("%β", "%b")
    assert searched("ustring", text.translate(greek), in_greek) == wanted.translate(greek)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text("ab ()", max_size=30), st.sampled_from(["a", "ab", "ab?", "b ", "%b()"]), patterns)
def test_leaping_through_a_long_text_finds_the_same(searched, text, opening, pattern):
    long_text, pattern = "#" * 2001 + text, opening + pattern.lstrip("^")
    assert searched("strings", long_text, pattern) == searched("own", long_text, pattern)
