"""A longer search than the test suite's for crashes, bad offsets and worse than linear time.

usage: python tests/fuzz.py [--datasets] SECONDS [SEED]
It tries the parsers or, with --datasets, builds every dataset from pages that are jumbled, or that grow.
It prints each input that fails, and exits with 1 if there was one. Turn what it finds into tests.
"""

import random
import resource
import signal
import sys
import tempfile
import time
from functools import partial
from itertools import chain, product
from pathlib import Path

import growing
import wikimill
from markup import FRAGMENTS, check_page
from wikimill.datasets.source.page_props import read_rows
from wikis import build

LANGUAGES = ["en", "it", "zh", "ar", "fr"]
EXPRESSION = [*"()+-*/^<>=.e 0123456789", "1e308", "mod", "round", "not", "and", "ln", "trunc", "pi", "9" * 30]
SQL = [b"(", b")", b",", b"'", b"\\", b"1", b"Q", b"'wikibase_item'", b"'disambiguation'", b" ", b"\xff"]
SHORT, GROWTH = 12_000, 8  # characters, and how many times longer the second input is
SUSPECT_SECONDS = 0.08
JUMBLED_PAGES = 10_000
PAGE_LENGTH, PAGE_GROWTH = 15_000, 4
SUSPECT_JOB_SECONDS, SUSPECT_BYTES = 0.8, 3_000_000
MOST_SECONDS, MOST_MEMORY = 20, 3 << 30  # for one page


def parse(text, lang):
    return wikimill.parse(text, lang, settings={"parse": {"footnotes": True}})


def seconds(work):
    started = time.process_time()
    work()
    return time.process_time() - started


def grows_too_fast(before, unit, middle, closer, after, lang):
    def timed(length):
        times = length // len(unit + closer) + 1
        return seconds(partial(parse, before + unit * times + middle + closer * times + after, lang))

    long = timed(SHORT * GROWTH)
    return long > SUSPECT_SECONDS and min(long, timed(SHORT * GROWTH)) > 3 * GROWTH * timed(SHORT)


def one_round(chance):
    def some(most, pieces=FRAGMENTS, least=0):
        return pieces[0][:0].join(chance.choices(pieces, k=chance.randint(least, most)))

    lang = chance.choice(LANGUAGES)
    for text in [*(some(60) for _ in range(30)), *("{{#expr:" + some(12, EXPRESSION) + "}}" for _ in range(10))]:
        try:
            check_page(parse(text, lang))
        except Exception as error:
            yield f"{error!r} on {text!r} in {lang}"
    sql = b"page_props" + some(200, SQL)
    if not all(0 <= value < 1 << 31 for rows in read_rows(iter([(0, sql)])) for row in rows for value in row):
        yield f"a number out of range from {sql!r}"
    shape = (some(2), some(3, least=1), some(1), chance.choice(["", "", "}}", "]]", some(1)]), some(2), lang)
    if grows_too_fast(*shape):
        yield f"worse than linear time on {shape!r}"


def page_costs(frame, unit, length):
    signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
    try:
        with tempfile.TemporaryDirectory() as folder:
            return growing.costs(Path(folder), growing.grown(frame, unit, length))
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def one_page(frame, unit):
    try:
        long = page_costs(frame, unit, PAGE_LENGTH * PAGE_GROWTH)
        suspects = [
            name for name, cost in long.items() if cost > (SUSPECT_BYTES if "/" in name else SUSPECT_JOB_SECONDS)
        ]
        short = page_costs(frame, unit, PAGE_LENGTH) if suspects else {}
    except Exception as error:
        yield f"{error!r:.300} on {frame!r} with {unit!r}"
        return
    for name in suspects:
        if long[name] > 2 * PAGE_GROWTH * short[name]:
            yield f"{name} grows from {short[name]:,.1f} to {long[name]:,.1f} on {frame!r} with {unit!r}"


def one_jumble(chance):
    pages = growing.jumbled(chance, JUMBLED_PAGES)
    with tempfile.TemporaryDirectory() as folder:
        for failure in growing.failures(build(Path(folder), pages, only="")):
            yield f"{failure['error']} on {pages[failure['title']]!r}"


def dataset_rounds(chance):
    """A jumbled wiki, and then every frame with every unit, whose words are distinct or all equal, in random order."""

    def give_up(_signal, frame):
        raise TimeoutError(f"more than {MOST_SECONDS} s, in {frame.f_code.co_qualname}")

    signal.signal(signal.SIGPROF, give_up)
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    page_costs("#MANY", "@ ", 10)  # imports are no page's cost
    units = dict.fromkeys(each for unit in growing.UNITS for each in (unit, unit.replace("@", "same")))
    shapes = list(product(growing.FRAMES, units))
    return chain([one_jumble(chance)], (one_page(*shape) for shape in chance.sample(shapes, len(shapes))))


def main(is_datasets, seconds, seed=0):
    chance = random.Random(seed)
    rounds = found = 0
    for findings in dataset_rounds(chance) if is_datasets else iter(partial(one_round, chance), None):
        rounds += 1
        for finding in findings:
            found += 1
            print(finding, flush=True)
        if time.process_time() > float(seconds):
            break
    jumbled, growing_ones = (JUMBLED_PAGES, rounds - 1) if is_datasets else (rounds * 41, rounds)
    print(f"{jumbled:,} random inputs and {growing_ones:,} growing ones; {found} findings")
    sys.exit(bool(found))


if __name__ == "__main__":
    main("--datasets" in sys.argv, *(word for word in sys.argv[1:] if word != "--datasets"))
