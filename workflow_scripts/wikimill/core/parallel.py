"""Spread a stream of tasks over cores, in order and in bounded memory."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import partial
from itertools import chain, islice, repeat
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")
_ITEMS_AHEAD = 4
_function: Callable[[Any], Any]


def _ordered_map(pool: Executor, function: Callable[[T], R], tasks: Iterable[T], lead: int) -> Iterator[R]:
    """Map like `Executor.map`, but take only `lead` tasks beyond the one whose result is waited for."""
    pending: deque[Future[R]] = deque()
    for task in tasks:
        pending.append(pool.submit(function, task))
        if len(pending) > lead:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


def thread_map(function: Callable[[T], R], tasks: Iterable[T], threads: int) -> Iterator[R]:
    """Map in threads. This suits work in numpy, Arrow or hashlib, which lets other threads run."""
    if threads == 1:
        yield from map(function, tasks)
        return
    with ThreadPoolExecutor(threads) as pool:
        yield from _ordered_map(pool, function, tasks, threads)


def ahead(items: Iterator[T]) -> Iterator[T]:
    """Make the next few items in another thread, while the caller works on this one."""
    with ThreadPoolExecutor(1) as pool:
        for found in _ordered_map(pool, lambda _: list(islice(items, 1)), repeat(None), _ITEMS_AHEAD):
            if not found:
                return
            yield found[0]


def process_map(make_function: Callable[[], Callable[[T], R]], tasks: Iterable[T], cores: int) -> Iterator[R]:
    """Map in worker processes, each of which calls the picklable `make_function` once to get its function.

    A single task, or a single core, is served in this process.
    """
    tasks = iter(tasks)
    first = list(islice(tasks, 2))
    if cores == 1 or len(first) < 2:
        yield from map(make_function(), chain(first, tasks))
        return
    from wikimill.core.pool import Workers  # It is imported here so that small inputs start faster.

    workers = Workers(cores, partial(_make, make_function))

    def in_a_worker(task: T) -> R:
        outcome = workers.run(partial(_call, task))
        if outcome.error:
            outcome.error.add_note(outcome.traceback)
            raise outcome.error
        return outcome.result

    with ThreadPoolExecutor(2 * cores) as threads:
        try:
            yield from _ordered_map(threads, in_a_worker, chain(first, tasks), 2 * cores)
        finally:
            workers.stop()


def _make(make_function: Callable[[], Callable[[Any], Any]]) -> None:
    global _function
    _function = make_function()


def _call(task: Any) -> Any:
    return _function(task)
