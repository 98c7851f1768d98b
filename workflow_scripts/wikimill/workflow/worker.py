"""A process that runs jobs one after another, so that Python and Arrow start once for each core and not for each job.

It reads one request a line and answers each with one line. When its input closes, because the run has ended or was
killed, it stops at once.
"""

import gc
import os
import queue
import sys
import threading
import traceback
from collections.abc import Callable
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any

import orjson

from wikimill.errors import WikimillError, describe
from wikimill.job import Job
from wikimill.machine import tune_process
from wikimill.plan import Plan
from wikimill.workflow import graph, receipts

_load_plan = lru_cache(maxsize=None)(lambda path: Plan.model_validate_json(Path(path).read_bytes()))


def _function(name: str) -> Callable[..., Any]:
    module, _, attribute = name.partition(":")
    return getattr(import_module(module), attribute)


def run_job(plan: Plan, step: str, unit: str, threads: int = 1) -> None:
    os.chdir(plan.working_folder)
    job = Job(plan, graph.DATASET_OF[step], unit, threads)
    receipts.write(job, step, _function(graph.STEPS[step].function)(job))


def _answer(request: dict[str, Any]) -> dict[str, str]:
    try:
        run_job(_load_plan(request["plan"]), request["step"], request["unit"], request["threads"])
    except (WikimillError, OSError) as error:
        return {"error": describe(error), "traceback": traceback.format_exc()}
    except Exception as error:
        return {"fault": f"{type(error).__name__}: {error}", "traceback": traceback.format_exc()}
    return {}


def _listen(requests: "queue.Queue[bytes]") -> None:
    for line in sys.stdin.buffer:
        requests.put(line)
    os._exit(0)


def main() -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints must not pass for an answer
    requests: queue.Queue[bytes] = queue.Queue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    tune_process()
    for step in sys.argv[1:]:
        _function(graph.STEPS[step].function)
    gc.freeze()
    while True:
        answer = _answer(orjson.loads(requests.get()))
        answers.write(orjson.dumps({key: _encodable(value) for key, value in answer.items()}) + b"\n")
        answers.flush()


def _encodable(text: str) -> str:
    """File names that are not UTF-8 reach Python as surrogates, which JSON cannot carry."""
    return text.encode(errors="replace").decode()


if __name__ == "__main__":
    main()
