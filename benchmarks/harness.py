"""Time contenders side by side in one run, and print each as a ratio to the first."""

import resource
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Time:
    wall: float
    cpu: float


def program(name: str) -> str:
    """Return the path of a command of this environment, whether or not the environment is activated."""
    return shutil.which(name, path=Path(sys.executable).parent) or name


def run(*words: object, stdin: Path | None = None, cwd: Path | None = None) -> str:
    with (stdin or Path("/dev/null")).open("rb") as source:
        command = [program(str(words[0])), *map(str, words[1:])]
        done = subprocess.run(command, stdin=source, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{done.stderr[-2000:]}")
    return done.stdout


def _cpu() -> float:
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def measure(work: Callable[[], object], repeats: int = 1) -> Time:
    """Run the work several times, and return the time of the quickest run."""
    times = []
    for _ in range(repeats):
        wall, cpu = time.perf_counter(), _cpu()
        work()
        times.append(Time(time.perf_counter() - wall, _cpu() - cpu))
    return min(times, key=lambda each: each.wall)


def compare(title: str, contenders: dict[str, Callable[[], object]], repeats: int = 1) -> dict[str, Time]:
    """Time each contender, and print its speed as a ratio to the first, which is the peer."""
    print(f"\n{title}")
    times: dict[str, Time] = {}
    for name, work in contenders.items():
        times[name] = found = measure(work, repeats)
        peer = next(iter(times.values()))
        print(f"  {name:<44}{found.wall:9.3f} s wall{found.cpu:9.3f} s CPU{peer.wall / found.wall:7.2f}x", flush=True)
    return times
