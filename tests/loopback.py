"""Keep the tests, and every program that they start, on loopback. wikimill's defaults point at Wikimedia's hosts."""

import ctypes
import fcntl
import os
import socket
import struct
import subprocess
import sys
from pathlib import Path

_IN_NAMESPACE = "WIKIMILL_TEST_NAMESPACE"  # tells pytest-xdist's workers, which inherit it
_NEW_USER, _NEW_NETWORK = 0x10000000, 0x40000000
_SET_INTERFACE_FLAGS, _UP = 0x8914, 1


def has_own_network():
    return _IN_NAMESPACE in os.environ


def confine():
    """Call it before any thread starts. Gives a socket, to close when the tests end.

    On Linux the tests get a network that has loopback alone. Where the system grants none, what remains is a proxy that
    refuses every connection, which httpx, git, pip and DVC obey.
    """
    if sys.platform == "linux" and not has_own_network() and _may_have_own_network():
        _enter_own_network()
        os.environ[_IN_NAMESPACE] = "1"
    closed = socket.socket()  # bound but not listening
    closed.bind(("127.0.0.1", 0))
    proxies = dict.fromkeys(["http_proxy", "https_proxy", "all_proxy"], f"http://127.0.0.1:{closed.getsockname()[1]}")
    for name, value in {**proxies, "no_proxy": "127.0.0.1,localhost,::1"}.items():
        os.environ[name] = os.environ[name.upper()] = value
    return closed


def _may_have_own_network():
    """Another process tries first, as a failure halfway would leave this one without loopback."""
    return subprocess.run([sys.executable, "-I", "-S", __file__], capture_output=True).returncode == 0


def _enter_own_network():
    user, group = os.geteuid(), os.getegid()
    if ctypes.CDLL(None, use_errno=True).unshare(_NEW_NETWORK | (_NEW_USER if user else 0)):
        raise OSError(ctypes.get_errno(), "The tests cannot have a network of their own")
    if user:
        for name, line in {"setgroups": "deny", "uid_map": f"{user} {user} 1", "gid_map": f"{group} {group} 1"}.items():
            Path("/proc/self", name).write_text(line)
    with socket.socket() as handle:
        fcntl.ioctl(handle, _SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", _UP))


if __name__ == "__main__":
    _enter_own_network()
