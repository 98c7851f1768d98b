"""These look at the guard from inside, and connect only to a port that they open themselves."""

import socket
import sys

import httpx
import pytest

import loopback
from wikimill.core import network
from wikis import command


@pytest.mark.skipif(not loopback.has_own_network(), reason="this system grants no network namespace")
def test_a_program_that_a_test_starts_has_no_route_but_loopback():
    routes = command("cat", "/proc/net/route", "/proc/net/ipv6_route", check=False).stdout.splitlines()
    assert routes[0].startswith("Iface") and all("lo" in route.split() for route in routes[1:])


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_a_request_for_any_other_host_ends_at_the_closed_proxy():
    with socket.create_server(("127.0.0.2", 0)) as other, network.client(None, 5) as client:
        with pytest.raises(httpx.ConnectError):
            client.get(f"http://127.0.0.2:{other.getsockname()[1]}")
        other.setblocking(False)
        with pytest.raises(BlockingIOError):
            other.accept()
