"""`wikimill serve` serves pages, tables, the linker and the review page over HTTP."""

import argparse
import socket
import sys
from pathlib import Path

from wikimill.apps.cli import options
from wikimill.core.errors import WikimillError


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"'{text}' is not a port from 0 to 65535")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", type=_port, default=8000, metavar="N", help="default: 8000; 0 takes any free port")
    add("--results", type=Path, metavar="DIR", help="default: results")
    add("--host", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1). There is no login")
    add("--allow-host", action="append", default=[], metavar="NAME", help="a host name to answer to, as behind a proxy")
    options.add_config(parser)


def main(arguments: argparse.Namespace) -> None:
    import uvicorn

    from wikimill.apps.live.results import results_folder
    from wikimill.apps.web.app import create_app
    from wikimill.core.config import UserConfig

    host, is_ipv6 = arguments.host, ":" in arguments.host
    config = UserConfig.load(arguments.config)
    app = create_app(results_folder(arguments.results), config, [host, *arguments.allow_host])
    try:
        listener = socket.create_server((host, arguments.port), family=socket.AF_INET6 if is_ipv6 else socket.AF_INET)
    except OSError as error:
        raise WikimillError(f"Cannot listen: {error.strerror}. Try another --port or --host.") from None
    # Without this, each answer on a connection that is kept open waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    shown = f"[{host}]" if is_ipv6 else host
    print(f"Serving on http://{shown}:{listener.getsockname()[1]}/ (Ctrl+C stops)", file=sys.stderr, flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
