"""A stand-in for MediaWiki's action=parse, on loopback."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


class FakeApi:
    """`pages` maps (language, title) to (wikitext, html). Answers in `script` go out first, one for each request:
    (status, headers, body), or "hang"."""

    def __init__(self, pages, redirects=None):
        self.pages, self.redirects = pages, redirects or {}
        self.ids = {}  # titles, by page id or revision
        self.script, self.requests = [], []
        self._closing = threading.Event()
        api = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                url = urlsplit(self.path)
                query = dict(parse_qsl(url.query))
                api.requests.append((url.path, query, self.headers["User-Agent"]))
                answer = api.script.pop(0) if api.script else (200, {}, api.answer(url.path.split("/")[1], query))
                if answer == "hang":
                    api._closing.wait(10)
                    return
                status, headers, body = answer
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                with suppress(ConnectionError):
                    self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.settings = {"live": {"api_url": self.url + "/{language}/{project}/api.php", "attempts": 2, "max_wait": 1}}

    def answer(self, language, query):
        title = query.get("page", "").replace("_", " ")
        title = self.ids.get(int(query.get("oldid") or query.get("pageid") or 0), title)
        title = self.redirects.get(title, title) if query.get("redirects") else title
        if (language, title) not in self.pages:
            return {"error": {"code": "missingtitle", "info": "The page you specified doesn't exist."}}
        contents = dict(zip(("wikitext", "text"), self.pages[language, title], strict=True))
        wanted = {name: content for name, content in contents.items() if name in query["prop"].split("|")}
        return {"parse": {"title": title, "pageid": 7, "revid": 70, **wanted}}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()


def one_cell(text):
    """A page with one table, in both markups."""
    return f'{{| class="wikitable"\n| {text}\n|}}', f'<table class="wikitable"><tr><td>{text}</td></tr></table>'
