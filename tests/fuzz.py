"""A longer search than the test suite's for crashes, bad offsets and worse than linear time.

usage: python tests/fuzz.py SECONDS [SEED]
It prints each input that fails, and exits with 1 if there was one. Turn what it finds into tests.
"""

import random
import sys
import time
from functools import partial

import wikimill
from markup import FRAGMENTS, check_page
from wikimill.datasets.source.page_props import read_rows

LANGUAGES = ["en", "it", "zh", "ar", "fr"]
EXPRESSION = [*"()+-*/^<>=.e 0123456789", "1e308", "mod", "round", "not", "and", "ln", "trunc", "pi", "9" * 30]
SQL = [b"(", b")", b",", b"'", b"\\", b"1", b"Q", b"'wikibase_item'", b"'disambiguation'", b" ", b"\xff"]
SHORT, GROWTH = 12_000, 8  # characters, and how many times longer the second input is
SUSPECT_SECONDS = 0.08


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


def main():
    chance = random.Random(sys.argv[2] if len(sys.argv) > 2 else 0)
    rounds = found = 0
    while time.process_time() < float(sys.argv[1]):
        rounds += 1
        for finding in one_round(chance):
            found += 1
            print(finding, flush=True)
    print(f"{rounds * 41:,} random inputs and {rounds:,} growing ones; {found} findings")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
