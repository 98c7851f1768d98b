"""Give Python a turn inside running Lua a few times a second, at no cost to Lua in between.

A hook that counts instructions slows every call, and still overshoots when single instructions are slow. So no hook is
set while Lua runs. One thread wakes now and then and arms the hook of each Lua state, which then fires at the next
instruction. Lua allows that from another thread or a signal: its own interpreter handles Ctrl-C in the same way.
"""

import ctypes
import threading
import time

import lupa.lua51

SECONDS_BETWEEN_TURNS = 0.1
_EVERY_INSTRUCTION = 8, 1  # These are LUA_MASKCOUNT and the count.

_lua = ctypes.PyDLL(lupa.lua51.__file__)
_lua.lua_gethook.argtypes, _lua.lua_gethook.restype = [ctypes.c_void_p], ctypes.c_void_p
_lua.lua_sethook.argtypes = [ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int, ctypes.c_int]

_hooks: dict[int, int] = {}  # The key is the address of a state.
_lock = threading.RLock()  # A state must not be freed while its hook is being armed.
_thread = threading.Thread()


def watch(state: int) -> None:
    """Take over the hook that a state has installed."""
    _hooks[state] = _lua.lua_gethook(state)
    _lua.lua_sethook(state, None, 0, 0)


def forget(state: int) -> None:
    with _lock:
        del _hooks[state]


def keep_awake() -> None:
    """Start the thread if this process lacks it, as it does at first and after a fork."""
    global _thread
    if not _thread.is_alive():
        _thread = threading.Thread(target=_arm_hooks, name="Lua watchdog", daemon=True)
        _thread.start()


def _arm_hooks() -> None:
    while True:
        time.sleep(SECONDS_BETWEEN_TURNS)
        with _lock:
            for state in list(_hooks):
                if hook := _hooks.get(state):
                    _lua.lua_sethook(state, hook, *_EVERY_INSTRUCTION)
