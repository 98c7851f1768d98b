"""Kill a run at many moments, fill its disk at many sizes, and check that the same command ends with the same bytes.

usage: unshare --map-root-user --mount python tools/fault_trial.py DUMP [--kills 30] [--disks 12]
For Linux. The small disks are mounts of its own, which end with it.
"""

import argparse
import filecmp
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil


def start(dump: Path, out: Path) -> psutil.Popen:
    command = [Path(sys.executable).with_name("wikimill"), "run", dump, "--out", out]
    return psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)


def files(out: Path) -> set[Path]:
    return {path.relative_to(out) for path in out.glob("[!.]*/**/*") if path.is_file() and path.name != "report.html"}


def finish_and_compare(dump: Path, out: Path, clean: Path) -> None:
    run = start(dump, out)
    errors = run.communicate()[1]
    if run.returncode:
        sys.exit(f"The same command failed:\n{errors}")
    wrong = files(out) ^ files(clean) or [f for f in files(out) if not filecmp.cmp(out / f, clean / f, shallow=False)]
    if wrong:
        sys.exit(f"These differ from a clean run: {sorted(wrong)}")


def kill(dump: Path, out: Path, after: float, victims: str) -> None:
    run = start(dump, out)
    time.sleep(after)
    with suppress(psutil.NoSuchProcess):
        workers = run.children()
        for process in {"the run": [run], "a worker": workers[:1], "all": [run, *workers]}[victims]:
            process.kill()
    run.communicate()


def fill_disk(dump: Path, disk: Path, size: int, clean: Path) -> str:
    """Gives what the run said."""
    subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={size}", "none", disk], check=True)
    try:
        run = start(dump, disk)
        errors = run.communicate()[1]
        if run.returncode and ("Traceback" in errors or "No space left" not in errors):
            sys.exit(f"A disk of {size:,} bytes gave no clear message:\n{errors[-3000:]}")
        subprocess.run(["mount", "-o", "remount,size=50%", disk], check=True)
        finish_and_compare(dump, disk, clean)
        return errors.splitlines()[-1]
    finally:
        subprocess.run(["umount", disk], check=True)


def main(dump: Path, kills: int, disks: int, scratch: Path) -> None:
    clean, started, chance = scratch / "clean", time.monotonic(), random.Random(0)
    finish_and_compare(dump, clean, clean)
    seconds = time.monotonic() - started
    killed: Counter[str] = Counter()
    for number in range(kills):
        with tempfile.TemporaryDirectory(dir=scratch) as out:
            victims = chance.choice(["the run", "a worker", "all"])
            kill(dump, Path(out), seconds * (number + chance.random()) / kills, victims)
            finish_and_compare(dump, Path(out), clean)
            killed[victims] += 1
    print(f"Killed {', '.join(f'{name} {n} times' for name, n in killed.items())}: the same bytes each time.")
    size = sum((clean / file).stat().st_size for file in files(clean))
    (disk := scratch / "disk").mkdir()
    for number in range(disks):
        print(" ", fill_disk(dump, disk, max(int(size * 1.1 * number / disks), 1), clean))
    print(f"Filled {disks} disks: a clear message, and with more room the same bytes each time.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dump", type=Path)
    parser.add_argument("--kills", type=int, default=30)
    parser.add_argument("--disks", type=int, default=12)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        main(options.dump.resolve(), options.kills, options.disks, Path(folder))
