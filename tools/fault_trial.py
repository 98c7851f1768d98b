"""Kill runs, fill their disk and replace their dump, at many moments of a first build and of an update.

usage: unshare --map-root-user --mount python tools/fault_trial.py [DUMP] [--kills 30] [--disks 12] [--swaps 12]
       [--only DATASETS] [--cores N]
DUMP is XML, plain or in bzip2, and by default the Italian sample. It is served on loopback, then with each page edited.
After each fault the same command must end with the bytes of a clean run. If the old release is no longer whole, it
must do so with no dump left on the server. For Linux. The small disks are mounts of its own, which end with it.
A run whose local dump is replaced must give the release of one of the two files, or stop and leave the old release.
"""

import argparse
import bz2
import hashlib
import json
import random
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import IO

import psutil

from wikimill import bundled
from wikimill.core.files import checksum
from wikimill.readers.dumps.reading import identify

OLD_DATE, NEW_DATE = "20261101", "20261201"
USERS_FILES = ("notes.txt", "text/mine.csv")
SPARE_BYTES = 8 << 20
Hashes = dict[str, str]


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass

    def handle(self) -> None:
        with suppress(ConnectionError):  # The client may have been killed.
            super().handle()


def publish(folder: Path, xml: bytes) -> Path:
    """Put a dump in a mirror's folder, as one date of a wiki in the legacy layout."""
    folder.mkdir(parents=True)
    dump = folder / f"{folder.parent.name}-{folder.name}-pages-articles.xml.bz2"
    dump.write_bytes(data := bz2.compress(xml))
    files = {dump.name: {"size": len(data), "sha1": hashlib.sha1(data).hexdigest()}}
    (folder / "dumpstatus.json").write_text(json.dumps({"jobs": {"articlesdump": {"status": "done", "files": files}}}))
    return dump


def hashes(out: Path) -> Hashes:
    """Return the hash of each file in the results, but not of the report, which holds timings."""
    files = (path for path in out.glob("[!.]*/**/*") if path.is_file() and path.name != "report.html")
    return {path.relative_to(out).as_posix(): checksum(path) for path in files}


class Trial:
    """One command, which turns the folder `before` into what it gives without a fault."""

    def __init__(self, words: list[str], before: Path, dump: Path) -> None:
        self.words, self.before, self.dump = words, before, dump
        self.old = hashes(before)
        self.clean = Path(shutil.copytree(before, before.with_name(f"{before.name}-next")))
        started = time.monotonic()
        self.finish(self.clean)
        self.seconds, self.new = time.monotonic() - started, hashes(self.clean)
        if any(self.new.get(name) != digest for name, digest in self.old.items() if name.endswith(USERS_FILES)):
            sys.exit("A file of the user's is lost.")
        self.states: Counter[str] = Counter()

    def start(self, out: Path, said: IO[str] | int = subprocess.PIPE) -> psutil.Popen:
        command = [Path(sys.executable).with_name("wikimill"), "run", *self.words, "--out", out]
        return psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=said, text=True)

    def finish(self, out: Path) -> None:
        run = self.start(out)
        errors = run.communicate()[1]
        if run.returncode:
            sys.exit(f"The same command failed:\n{errors}")

    def check(self, out: Path) -> None:
        found = hashes(out).items()
        is_old, is_new = self.old.items() <= found, self.new.items() <= found
        self.states[
            "finished" if is_new else "with all that it had" if is_old else "to finish without the server's dump"
        ] += 1
        if not is_old:
            self.dump.rename(self.dump.with_suffix(".gone"))
        self.finish(out)
        if not is_old:
            self.dump.with_suffix(".gone").rename(self.dump)
        if wrong := hashes(out).items() ^ self.new.items():
            sys.exit(f"These differ from a clean run: {sorted(dict(wrong))}")

    def kill(self, after: float, victims: str) -> None:
        with tempfile.TemporaryDirectory(dir=self.before.parent) as folder:
            run = self.start(out := shutil.copytree(self.before, Path(folder), dirs_exist_ok=True))
            time.sleep(after)
            with suppress(psutil.NoSuchProcess):
                workers = run.children()
                for process in {"the run": [run], "a worker": workers[:1], "all": [run, *workers]}[victims]:
                    process.kill()
            run.communicate()
            self.check(out)

    def fill_disk(self, after: float) -> None:
        """Fill the disk as another program would, and go on taking whatever room the run frees."""
        size = 4 * sum(path.stat().st_size for path in self.clean.rglob("*")) + SPARE_BYTES
        with tempfile.TemporaryDirectory(dir=self.before.parent) as folder, tempfile.TemporaryFile("w+") as said:
            subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={size}", "none", folder], check=True)
            try:
                run = self.start(disk := shutil.copytree(self.before, Path(folder), dirs_exist_ok=True), said)
                time.sleep(after)
                with (disk / ".filler").open("wb", buffering=0) as filler:
                    while run.poll() is None:
                        try:
                            filler.write(bytes(1 << 20))
                        except OSError:
                            time.sleep(0.005)
                (disk / ".filler").unlink()
                said.seek(0)
                errors = said.read()
                if run.returncode and ("Traceback" in errors or "No space left" not in errors.splitlines()[-1]):
                    sys.exit(f"A full disk gave no clear message:\n{errors[-3000:]}")
                self.check(disk)
            finally:
                subprocess.run(["umount", folder], check=True)

    def run(self, name: str, kills: int, disks: int) -> None:
        chance = random.Random(0)
        for fault, times in (("kills", kills), ("full disks", disks)):
            self.states.clear()
            for number in range(times):
                after = self.seconds * (number + chance.random()) / times
                if fault == "kills":
                    self.kill(after, chance.choice(["the run", "a worker", "all"]))
                else:
                    self.fill_disk(after)
            left = ", ".join(f"{number} {state}" for state, number in self.states.items())
            print(f"{name}: {times} {fault} left it: {left}. The same bytes each time.", flush=True)


def swap_dumps(words: list[str], empty: Path, xml: bytes, times: int) -> None:
    """Replace a local dump with a longer or a shorter one, by a rename or in place, while a run updates from it."""
    dump, chance, states = empty.with_name("local.xml"), random.Random(0), Counter[str]()
    words, empty = [str(dump), *words], Path(shutil.copytree(empty, empty.with_name("local")))
    dump.write_bytes(xml)
    old, trials = Trial(words, empty, dump).clean, {}
    for name, edit in ("short", b"An edit."), ("long", b"A much longer edit. " * 20):
        dump.write_bytes(content := xml.replace(b"</text>", b"\n\n%s</text>" % edit))
        trials[content] = Trial(words, Path(shutil.copytree(old, old.with_name(name))), dump)
    for number in range(times):
        first, second = chance.sample(list(trials), 2)
        dump.write_bytes(first)
        with tempfile.TemporaryDirectory(dir=empty.parent) as folder:
            trial = trials[second]
            run = trial.start(out := shutil.copytree(old, Path(folder), dirs_exist_ok=True))
            # The dump is read early in a run, so most of the moments are early too.
            time.sleep(trial.seconds * ((number + chance.random()) / times) ** 2)
            (written := chance.choice([dump, dump.with_name("next.xml")])).write_bytes(second)
            written.replace(dump)
            errors, found = run.communicate()[1], hashes(out)
            if run.returncode and ("changed during the run" not in errors or found != trial.old):
                sys.exit(f"A replaced dump gave no clear message, or the old release is not whole:\n{errors[-3000:]}")
            if not run.returncode and found not in (trial.new, trials[first].new):
                sys.exit("A replaced dump gave a release that neither file gives.")
            is_second = found == trial.new
            states["stopped" if run.returncode else f"built the {'second' if is_second else 'first'} file"] += 1
            trial.finish(out)
            if hashes(out) != trial.new:
                sys.exit("After a replaced dump, the same command did not give the bytes of a clean run.")
    left = ", ".join(f"{number} {state}" for state, number in states.items())
    print(f"An update: of {times} runs whose dump was replaced, {left}. The same bytes each time.", flush=True)


def main(options: argparse.Namespace, scratch: Path) -> None:
    form, site = identify(options.dump)
    xml = (bz2.decompress if form.compression == "bz2" else bytes)(options.dump.read_bytes())
    wiki, served, empty = f"{site.language}wiki", scratch / "served", scratch / "results"
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=str(served)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}"
    (config := scratch / "trial.yaml").write_text(json.dumps({"download": {"legacy_url": url, "exports_url": url}}))
    words = [wiki, "--config", str(config), *(["--only", options.only] if options.only else [])]
    words += ["--cores", options.cores] if options.cores else []
    for name in USERS_FILES:
        (empty / wiki / name).parent.mkdir(parents=True, exist_ok=True)
        (empty / wiki / name).write_text("mine")
    first = Trial(words, empty, publish(served / wiki / OLD_DATE, xml))
    first.run("A first build", options.kills // 2, options.disks // 2)
    edited = publish(served / wiki / NEW_DATE, xml.replace(b"</text>", b"\n\nA later edit.</text>"))
    Trial([*words, "--update"], first.clean, edited).run("An update", options.kills, options.disks)
    swap_dumps(words[1:], empty, xml, options.swaps)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dump", type=Path, nargs="?", default=bundled.CONFIG / "sample/sample-it.xml")
    parser.add_argument("--kills", type=int, default=30, help="in the update. The first build gets half as many")
    parser.add_argument("--disks", type=int, default=12, help="likewise")
    parser.add_argument("--swaps", type=int, default=12, help="how often a local dump is replaced during an update")
    parser.add_argument("--only", metavar="DATASETS")
    parser.add_argument("--cores", metavar="N")
    with tempfile.TemporaryDirectory() as folder:
        main(parser.parse_args(), Path(folder))
