"""A process of the pool. It runs one pickled call after another, and ends at once when its input closes."""

import os
import pickle
import queue
import struct
import sys
import threading
import traceback
from typing import IO, Any

from wikimill.core.errors import WikimillError
from wikimill.core.machine import tune_process

_LENGTH = struct.Struct("<Q")


def send(pipe: IO[bytes], value: Any) -> None:
    message = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    pipe.write(_LENGTH.pack(len(message)))
    pipe.write(message)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    header = pipe.read(_LENGTH.size)
    if len(header) == _LENGTH.size:
        (length,) = _LENGTH.unpack(header)
        if len(message := pipe.read(length)) == length:
            return message
    raise EOFError


def _answer(message: bytes) -> tuple[Any, Exception | None, str]:
    """Run a pickled call, and return its result, its error and the error's traceback."""
    try:
        return pickle.loads(message)(), None, ""
    except WikimillError as error:
        return None, WikimillError(str(error)), traceback.format_exc()
    except Exception as error:
        # Other errors may not survive pickling.
        sent = error if isinstance(error, OSError) else RuntimeError(f"{type(error).__name__}: {error}")
        return None, sent, traceback.format_exc()


def _listen(messages: "queue.SimpleQueue[bytes]") -> None:
    try:
        while True:
            messages.put(receive(sys.stdin.buffer))
    finally:
        os._exit(0)  # The run has ended, or was killed.


def main() -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a library prints must not be taken for an answer.
    messages: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(messages,), daemon=True).start()
    tune_process()
    while True:
        send(answers, _answer(messages.get()))


if __name__ == "__main__":
    main()
