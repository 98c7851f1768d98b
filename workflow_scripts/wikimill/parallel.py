"""Spread a stream of tasks over cores, in order and in bounded memory."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from itertools import chain, islice
from typing import Any, TypeVar

from wikimill.machine import WORKER_ENVIRONMENT, tune_process

T = TypeVar("T")
R = TypeVar("R")
_function: Callable[[Any], Any]


def _ordered_map(pool: Executor, function: Callable[[T], R], tasks: Iterable[T], ahead: int) -> Iterator[R]:
    """Unlike `Executor.map`, it reads only `ahead` tasks beyond the result that is waited for."""
    pending: deque[Future[R]] = deque()
    for task in tasks:
        pending.append(pool.submit(function, task))
        if len(pending) > ahead:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


def thread_map(function: Callable[[T], R], tasks: Iterable[T], threads: int) -> Iterator[R]:
    """For work in numpy and Arrow, which lets other threads run."""
    if threads == 1:
        yield from map(function, tasks)
        return
    with ThreadPoolExecutor(threads) as pool:
        yield from _ordered_map(pool, function, tasks, threads)


def process_map(make_function: Callable[[], Callable[[T], R]], tasks: Iterable[T], cores: int) -> Iterator[R]:
    """Each process calls `make_function`, which must be picklable, once. A single task needs no other process."""
    tasks = iter(tasks)
    first = list(islice(tasks, 2))
    if cores == 1 or len(first) < 2:
        yield from map(make_function(), chain(first, tasks))
        return
    os.environ.update(WORKER_ENVIRONMENT)
    pool = ProcessPoolExecutor(cores, multiprocessing.get_context("spawn"), _start_worker, (make_function,))
    try:
        yield from _ordered_map(pool, _call, chain(first, tasks), 2 * cores)
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(make_function: Callable[[], Callable[[Any], Any]]) -> None:
    global _function
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    threading.Thread(target=_end_with_parent, daemon=True).start()
    tune_process()
    _function = make_function()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _call(task: Any) -> Any:
    return _function(task)
