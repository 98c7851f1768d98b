"""What the Lua engine costs: a call, a module that runs away, and a worker's memory with many modules.

usage: lua.py [--modules N]

Every module is made here. For real modules against other programs, see modules.py.
"""

import argparse
import resource
import tempfile
from functools import partial
from pathlib import Path
from xml.sax.saxutils import escape

from harness import measure, run

import wikimill

CALLS = 2_000
CALLS_A_PAGE = 10
RUNAWAYS = {
    "endless loop": "while true do end",
    "endless loop in pcall": "while true do pcall(function() while true do end end) end",
    "endless loop of library calls": "while true do mw.title.new('A'):fullUrl() end",
    "endless loop of searches": "while true do ('some words in a line'):gsub('(%a+) ', '%1') end",
    "memory bomb, one string": "local s = 'x' while true do s = s .. s end",
    "memory bomb, many tables": "local t = {} while true do t = {t, t, t, t, t, t, t, t} end",
    "exponential pattern": "return (('a'):rep(40)):find(('a?'):rep(40) .. ('a'):rep(40) .. 'b')",
    "polynomial pattern": "return (('a'):rep(1e5)):find('.*.*.*.*.*.*.*b')",
    "pattern in Unicode": "return mw.ustring.find(('é'):rep(300), '(.*)(.*)(.*)(.*)%1%2x')",
}
FUNCTION = """
function p.f{n}(frame)
    local words = mw.text.split(frame.args[1] or 'module {module} function {n}', ' ')
    for index, word in ipairs(words) do words[index] = mw.ustring.upper(word) .. index * {n} end
    return table.concat(words, ', ') .. mw.loadData('Module:D{data}')[{n} + 1].name
end"""


def module(body: str) -> str:
    return f"return {{main = function(frame) {body} end}}"


def build(folder: Path, pages: dict[str, str]) -> Path:
    folder.mkdir()
    with (folder / "dump.xml").open("w", encoding="utf-8") as file:
        file.write('<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">\n')
        file.write("<siteinfo><sitename>Wikipedia</sitename><dbname>enwiki</dbname></siteinfo>\n")
        for number, (title, text) in enumerate(pages.items(), 1):
            namespace = {"Module": 828, "Template": 10}.get(title.partition(":")[0], 0)
            file.write(
                f"<page><title>{title}</title><ns>{namespace}</ns><id>{number}</id><revision><id>{number}</id>"
                f"<timestamp>2025-01-01T00:00:00Z</timestamp><text>{escape(text)}</text></revision></page>\n"
            )
        file.write("</mediawiki>\n")
    run("wikimill", "run", folder / "dump.xml", "--only", "pages", "--cores", 1, "--out", folder)
    return folder / "enwiki"


def calls(folder: Path) -> None:
    pages = {f"Module:{name[0].upper()}{name[1:]}": module(body) for name, body in RUNAWAYS.items()}
    pages |= {"Module:Echo": module("return frame.args[1]"), "Template:Echo": "{{{1}}}", "A": "a"}
    parse = partial(wikimill.parse, templates=build(folder, pages), settings={"templates": {"cache": False}})
    for name, call in {
        "a template that gives its argument": "Echo",
        "the same as #invoke": "#invoke:Echo|main",
    }.items():
        seconds = measure(partial(parse, f"{{{{{call}|word}}}} " * CALLS), repeats=5).cpu
        print(f"  {name:<36}{seconds / CALLS * 1e6:7.1f} µs a call")
    for name in RUNAWAYS:
        work = partial(parse, f"{{{{#invoke:{name}|main}}}}")
        print(f"  {name:<36}{measure(work).cpu:7.2f} s  {', '.join(work().hole_reason) or 'it ends'}", flush=True)


def memory(folder: Path, count: int) -> None:
    """Every module is used, a tenth of them hold data, and now and then a memory bomb goes off."""
    data_modules = count // 10
    pages = {"Module:Bomb": module(RUNAWAYS["memory bomb, many tables"])}
    for number in range(data_modules):
        rows = "".join(f"{{name = 'row {row} of {number}', size = {row}}},\n" for row in range(1_000))
        pages[f"Module:D{number}"] = f"return {{{rows}}}"
    for number in range(count - data_modules):
        functions = "".join(FUNCTION.format(module=number, n=n, data=number // 9) for n in range(20))
        pages[f"Module:M{number}"] = f"local p = {{}}{functions}\nreturn p"
    size = sum(map(len, pages.values()))
    for first in range(0, count - data_modules, CALLS_A_PAGE):
        text = " ".join(f"{{{{#invoke:M{number}|f1}}}}" for number in range(first, first + CALLS_A_PAGE))
        pages[f"P{first}"] = text + ("" if first % 1_000 else "{{#invoke:Bomb|main}}")
    holes = [hole for page in wikimill.read_pages(build(folder, pages)) for hole in page.hole_template]
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    bombs = sum("Bomb" in hole for hole in holes)
    print(f"  {count:,} modules, {size / 1e6:.0f} MB: the largest process took {peak:.0f} MB")
    print(f"  {bombs} memory bombs, and {len(holes) - bombs} other holes")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--modules", type=int, default=20_000, help="a multiple of 100")
    count = parser.parse_args().modules
    with tempfile.TemporaryDirectory() as scratch:
        if count:
            memory(Path(scratch, "many"), count)
        calls(Path(scratch, "few"))


if __name__ == "__main__":
    main()
