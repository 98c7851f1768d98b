"""The pool of worker processes behind the rules and the streaming commands.

Starting Python and Arrow costs more than a small job, so workers live for the whole run. A caller's thread takes an
idle worker, sends it a pickled call over a pipe, and waits for the answer. The pool measures each call's time and
memory. It replaces a worker whose call failed, or which holds too much memory afterwards.
"""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from typing import Any

import psutil

from wikimill.core.machine import WORKER_ENVIRONMENT, usable_cores, usable_memory
from wikimill.core.worker import receive, send

_SAMPLE_SECONDS = 0.1
_RETIRE_ABOVE = 700 << 20  # A worker that still holds so many bytes after a call is replaced.

Call = Callable[[], Any]  # A call must be picklable.


@dataclass
class Outcome:
    result: Any = None
    error: Exception | None = None
    traceback: str = ""
    seconds: float = 0
    cpu_seconds: float = 0
    memory: int = 0  # This is the peak that was seen, in bytes, without shared mapped files.


class _Worker:
    def __init__(self, setup: Call | None) -> None:
        command = [sys.executable, "-P", "-m", "wikimill.core.worker"]
        pipe = subprocess.PIPE
        # Its own session keeps Ctrl-C away from it: the run stops it by closing its input.
        self._process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, env=os.environ | WORKER_ENVIRONMENT, start_new_session=True
        )
        assert self._process.stdin and self._process.stdout
        self._calls, self._answers = self._process.stdin, self._process.stdout
        self._status = psutil.Process(self._process.pid)
        self._peak = 0
        self._is_setting_up = setup is not None
        if setup:
            with suppress(OSError):  # If the worker has died, its first call says so.
                send(self._calls, setup)

    def sample(self) -> int:
        with suppress(psutil.Error):
            memory = self._status.memory_info()
            now = memory.rss - getattr(memory, "shared", 0)
            self._peak = max(self._peak, now)
            return now
        return 0

    def run(self, call: Call) -> Outcome:
        with suppress(OSError, EOFError, ValueError, psutil.Error):
            if self._is_setting_up:
                self._is_setting_up = False
                if (setup := self._outcome()).error:
                    return setup
            self._peak, started, cpu_before = 0, time.monotonic(), self._cpu_seconds()
            send(self._calls, call)
            outcome = self._outcome()
            self.sample()
            outcome.seconds, outcome.cpu_seconds = time.monotonic() - started, self._cpu_seconds() - cpu_before
            outcome.memory = self._peak
            return outcome
        return Outcome(error=RuntimeError(f"its process ended with status {self.stop()}; was memory short?"))

    def _outcome(self) -> Outcome:
        return Outcome(*pickle.loads(receive(self._answers)))

    def _cpu_seconds(self) -> float:
        return sum(self._status.cpu_times()[:4])

    def stop(self) -> int:
        self._process.kill()
        return self._process.wait()


class Workers:
    """A pool that takes more calls than it has cores. The rest wait, ready for the moment that a core is free."""

    def __init__(self, cores: int, setup: Call | None = None) -> None:
        """Each worker calls `setup` first."""
        # The rules declare what their jobs take, but an idle worker holds memory too.
        self.cores = max(min(cores, usable_cores(), (usable_memory() << 20) // _RETIRE_ABOVE), 1)
        self._setup = setup
        self._free_cores = threading.Semaphore(self.cores)
        self._lock = threading.Lock()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._stopped = threading.Event()
        threading.Thread(target=self._watch_memory, daemon=True).start()

    def warm_up(self, number: int, setup: Call) -> None:
        """Start workers now, so that they run `setup` while the caller gets ready."""
        self._idle += [_Worker(setup) for _ in range(min(number, self.cores))]

    def run(self, call: Call, needs_core: bool = True) -> Outcome:
        with self._free_cores if needs_core else nullcontext():
            with self._lock:
                if self._stopped.is_set():
                    return Outcome(error=RuntimeError("the run was stopped"))
                worker = self._idle.pop() if self._idle else _Worker(self._setup)
                self._busy.add(worker)
            outcome = worker.run(call)
            with self._lock:
                self._busy.remove(worker)
                if outcome.error or worker.sample() > _RETIRE_ABOVE:
                    worker.stop()
                else:
                    self._idle.append(worker)
            return outcome

    def stop(self) -> None:
        with self._lock:
            self._stopped.set()
            for worker in [*self._idle, *self._busy]:
                worker.stop()
            self._idle.clear()

    def _watch_memory(self) -> None:
        while not self._stopped.wait(_SAMPLE_SECONDS):
            for worker in list(self._busy):
                worker.sample()
