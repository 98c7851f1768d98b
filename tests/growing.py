"""Legal pages on which a dataset could grow faster than its input, and what building every dataset from one costs.

usage: python tests/growing.py    # measures `wikimill run` on each of the known pages
"""

import re
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from itertools import product
from pathlib import Path
from string import ascii_lowercase
from subprocess import DEVNULL
from unittest.mock import patch

import psutil

from markup import FRAGMENTS
from wikimill.core.files import read_json
from wikimill.core.receipts import seals
from wikimill.workflow.calls import JobCall
from wikis import build, dump_xml

GIVE_UP_BYTES = 3 << 30
WORDS = ["".join(letters) for letters in product(ascii_lowercase, repeat=4)]
TABLE = '{| class="wikitable"\n! Title !! Year\n|-\n| [[@]] || 1999\n|-\n| @ two || 2001\n|}\n'
TITLES = ["Salt Road", "Page 1", "Page 2", "town", "1999", '"Sal"', "Best Novel"]
HEADINGS = ["Filmography", "Bibliography", "Discography", "Awards", "Members"]
WRITER = "{{Infobox writer|name=Page}}'''Page''' is an English writer.\n"


def many(unit, times):
    """`@` becomes another word each time."""
    return "".join(unit.replace("@", word) for word in WORDS[:times])


def long_heading(length=100_000):
    return f"{WRITER}== Works ==\n=== Novels {many('@ ', length // 5)}===\n"


# Each of these once took gigabytes, or minutes.
KNOWN = {
    "a paragraph of 5,000 links": lambda: many("[[@]] @s ", 5000),
    "a long heading over 6,000 items": lambda: long_heading() + many("* ''@'' (1999)\n", 6000),
    "a long heading over 4,000 tables": lambda: long_heading() + many(TABLE, 4000),
    "10,000 links in a wide cell": lambda: (
        f'{{| class="wikitable"\n! A !! B\n|-\n| colspan=1000 | {many("[[@]] ", 10_000)}\n|-\n| a || b\n|}}'
    ),
    "anchors within anchors": lambda: "".join(f"[[T{n}|{'山' * n}]] " for n in range(2, 80)) + "\n\n" + "山" * 650_000,
    "20,000 equal paragraphs": lambda: "The same words stand in each of these paragraphs, by the [[sea]].\n\n" * 20_000,
}

# A page is one long thing, around or before many small ones. `#LONG` and `#MANY` grow together.
FRAMES = [
    "#MANY",
    "#LONG\n\n#MANY",
    f"{WRITER}== Works ==\n=== Novels #LONG ===\n#MANY",
    f"{WRITER}== Awards #LONG ==\n#MANY",
    f"{WRITER}== Works ==\n; #LONG\n#MANY",
    f"{WRITER}== Works ==\n#LONG:\n#MANY",
    f"{WRITER}== Works ==\n* #LONG\n#MANY",
    "{{Short description|#LONG}}\n#MANY",
    "A.<ref name=r>#LONG</ref>\n#MANY",
    "A.<ref>#MANY</ref>",
    "{{Infobox writer|name=#LONG\n|works=#MANY}}",
    "{{Infobox #LONG\n#MANY}}",
    f'{WRITER}== Filmography ==\n{{| class="wikitable"\n|+ #LONG\n! Title !! Year\n|-\n|\n#MANY\n|}}',
    f'{WRITER}== Filmography ==\n{{| class="wikitable"\n! Title #LONG !! Year\n|-\n|\n#MANY\n|}}',
    f'{WRITER}== Filmography ==\n{{| class="wikitable"\n! Role !! Title\n|-\n| rowspan=60000 | #LONG\n|\n#MANY\n|}}',
    '{| class="wikitable"\n! A !! B\n|-\n| colspan=1000 rowspan=50 |\n#MANY\n|-\n| a || b\n|}',
    "[[Target|#LONG]]\n#MANY",
    "[https://example.org/#LONG site]\n#MANY",
    "[[File:A.png|thumb|#MANY]]",
    "<blockquote>#MANY</blockquote>",
]
UNITS = [
    "[[@]] @s ",
    "[[Town|@]] ",
    "[[@|town]] town ",
    "@ is a town. ",
    "The town of [[@]] lies by the sea, and has a mill.\n\n",
    "* ''[[@]]'' (1999)\n",
    "** ''@'' (1999), with [[@ Smith]]\n",
    "== @ ==\nA [[town]].\n",
    "==== @ ====\n* ''@'' (1999)\n",
    "A claim.<ref name=r/> ",
    "A claim.<ref name=r/>\n\n== @ ==\n",
    "A claim.<ref>{{cite web|url=https://example.org/@|title=@}}</ref> ",
    "[https://example.org/@ @] ",
    "[[Category:@]]",
    "{{@}} ",
    "|@=[[@]]\n",
    "|-\n| ''[[@]]'' || 1999\n",
    "| @\n",
    "[[File:@.png|thumb|@]]\n",
    "山[[@|山山]]",
    TABLE,
]


def grown(frame, unit, length):
    return frame.replace("#LONG", many("@ ", length // 5)).replace("#MANY", many(unit, length // len(unit)))


def jumbled(chance, number):
    """Small pages that give every dataset work, with holes and broken markup in them."""

    def some(pieces, most):
        return "".join(chance.choices(pieces, k=chance.randint(0, most)))

    def word(_):
        return chance.choice(["", some(FRAGMENTS, 2), *TITLES])

    def page():
        frame = chance.choice(FRAMES).replace("Filmography", chance.choice(HEADINGS))
        return re.sub("@|#LONG", word, frame.replace("#MANY", some(UNITS, 8)))

    return {f"Page {each}": page() + "\n" + page() for each in range(number)}


def failures(results):
    return [page for path in results.glob("*/_failed/*.json") for page in read_json(path)]


def wiki_with(text):
    return {"Page": text, "Town": "A [[town]]."}


def bytes_in(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def costs(folder, text):
    """The CPU seconds of each rule and the bytes of each dataset, as `rule` and `dataset/`."""
    found, run = Counter(), JobCall.__call__

    def timed(call):
        started = time.process_time()
        run(call)
        found[call.task.step.name] += time.process_time() - started

    with patch.object(JobCall, "__call__", timed):
        results = build(folder, wiki_with(text), only="")
    assert not failures(results), failures(results)
    for name, seal in seals(results, (path.name for path in results.iterdir())).items():
        found[f"{name}/"] = sum(file["size"] for file in seal["files"].values())
    return found


def measure_run(folder, text):
    """Its status, wall and CPU seconds, and the most memory that the run and its workers held together."""
    (folder / "dump.xml").write_text(dump_xml(wiki_with(text)), encoding="utf-8")
    started, memory, cpu = time.monotonic(), 0, {}
    words = [Path(sys.executable).with_name("wikimill"), "run", "dump.xml", "--cores", "1"]
    run = psutil.Popen(words, cwd=folder, stdout=DEVNULL, stderr=DEVNULL)
    while run.poll() is None:
        with suppress(psutil.Error):
            processes = [run, *run.children()]
            memory = max(memory, sum(each.memory_info().rss for each in processes))
            cpu |= {each.pid: sum(each.cpu_times()[:2]) for each in processes}
        if memory > GIVE_UP_BYTES:
            run.kill()
        time.sleep(0.05)
    return run.returncode, time.monotonic() - started, sum(cpu.values()), memory


if __name__ == "__main__":
    for name, page in KNOWN.items():
        with tempfile.TemporaryDirectory() as scratch:
            status, wall, cpu, memory = measure_run(Path(scratch), page())
            written = bytes_in(Path(scratch, "results"))
        print(
            f"{name:<36}{wall:6.1f} s{cpu:6.1f} s CPU{memory / 1e6:7.0f} MB{written / 1e6:7.1f} MB written",
            "FAILED" * bool(status),
            flush=True,
        )
