"""The pool of worker processes behind the rules, and the measuring of their jobs."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from typing import Any

import orjson
import psutil

from wikimill.machine import WORKER_ENVIRONMENT, usable_cores, usable_memory

_SAMPLE_SECONDS = 0.1
_RETIRE_ABOVE = 700 << 20  # bytes that a worker still holds after a job


@dataclass
class Outcome:
    answer: dict[str, str]
    seconds: float = 0
    cpu_seconds: float = 0
    memory: int = 0  # the most that was seen, in bytes, without shared mapped files


class _Worker:
    def __init__(self, preload: Sequence[str] = ()) -> None:
        command = [sys.executable, "-P", "-m", "wikimill.workflow.worker", *preload]
        pipe = subprocess.PIPE
        # Its own session keeps Ctrl-C away from it: the run stops it by closing its input.
        self.process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, env=os.environ | WORKER_ENVIRONMENT, start_new_session=True
        )
        self._status = psutil.Process(self.process.pid)
        self.peak = 0

    def sample(self) -> int:
        with suppress(psutil.Error):
            memory = self._status.memory_info()
            now = memory.rss - getattr(memory, "shared", 0)
            self.peak = max(self.peak, now)
            return now
        return 0

    def run(self, request: dict[str, Any]) -> Outcome:
        assert self.process.stdin and self.process.stdout
        self.peak, started = 0, time.monotonic()
        with suppress(OSError, ValueError, psutil.Error):
            cpu_before = sum(self._status.cpu_times()[:4])
            self.process.stdin.write(orjson.dumps(request) + b"\n")
            self.process.stdin.flush()
            answer = orjson.loads(self.process.stdout.readline())
            self.sample()
            return Outcome(
                answer, time.monotonic() - started, sum(self._status.cpu_times()[:4]) - cpu_before, self.peak
            )
        self.stop()
        return Outcome({"fault": f"its process ended with status {self.process.wait()}; was memory short?"})

    def stop(self) -> None:
        self.process.kill()


class Workers:
    """More jobs than cores may be handed in: the rest wait here, ready for the moment a core is free."""

    def __init__(self, cores: int) -> None:
        # The rules declare what their jobs take, but an idle worker holds memory too.
        self.cores = max(min(cores, usable_cores(), (usable_memory() << 20) // _RETIRE_ABOVE), 1)
        self._free_cores = threading.Semaphore(self.cores)
        self._lock = threading.Lock()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._stopped = threading.Event()
        threading.Thread(target=self._watch_memory, daemon=True).start()

    def warm_up(self, number: int, steps: Sequence[str]) -> None:
        """Start workers now, so that they import what `steps` need while Snakemake builds its graph."""
        self._idle += [_Worker(steps) for _ in range(min(number, self.cores))]

    def run(self, request: dict[str, Any], needs_core: bool = True) -> Outcome:
        with self._free_cores if needs_core else nullcontext():
            with self._lock:
                if self._stopped.is_set():
                    return Outcome({"fault": "the run was stopped"})
                worker = self._idle.pop() if self._idle else _Worker()
                self._busy.add(worker)
            outcome = worker.run(request)
            with self._lock:
                self._busy.remove(worker)
                if outcome.answer or worker.sample() > _RETIRE_ABOVE:
                    worker.stop()
                    worker.process.wait()
                else:
                    self._idle.append(worker)
            return outcome

    def stop(self) -> None:
        with self._lock:
            self._stopped.set()
            for worker in [*self._idle, *self._busy]:
                worker.stop()
                worker.process.wait()
            self._idle.clear()

    def _watch_memory(self) -> None:
        while not self._stopped.wait(_SAMPLE_SECONDS):
            for worker in list(self._busy):
                worker.sample()
