import shutil
import socket
import threading
from urllib.parse import urlsplit

import pytest
import uvicorn

from wikimill.apps.web.app import create_app
from wikimill.core.config import UserConfig

SLOW_MACHINE_MILLISECONDS = 30_000


@pytest.fixture
def serve():
    """`serve(results, settings)` starts the real server on loopback and gives its URL, without a final slash."""
    running = []
    closed = socket.socket()  # bound but not listening: the live wiki of a test that names none
    closed.bind(("127.0.0.1", 0))

    def start(results, settings=None):
        offline = {"live": {"api_url": f"http://127.0.0.1:{closed.getsockname()[1]}/w/api.php", "attempts": 1}}
        app = create_app(results, UserConfig([offline, settings or {}]))
        listener = socket.create_server(("127.0.0.1", 0))
        server = uvicorn.Server(uvicorn.Config(app, log_level="warning"))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        running.append((server, thread))
        return f"http://127.0.0.1:{listener.getsockname()[1]}"

    yield start
    for server, thread in running:
        server.should_exit = True
        thread.join(10)
    closed.close()


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not chromium:
        pytest.skip("needs Chromium")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=SLOW_MACHINE_MILLISECONDS)
    offline = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    offline += ["--disable-gpu", "--no-first-run", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium, args=offline) as browser:
        yield browser


@pytest.fixture
def browser_page(browser):
    """A page in a real Chromium. An error in a script, or anything loaded from another host, fails the test."""
    with browser.new_context() as context:
        context.set_default_timeout(SLOW_MACHINE_MILLISECONDS)
        page, faults = context.new_page(), []

        def note_foreign(request):
            if not request.is_navigation_request() and urlsplit(request.url).hostname not in ("127.0.0.1", None):
                faults.append(request.url)

        page.on("request", note_foreign)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        yield page
    assert not faults
