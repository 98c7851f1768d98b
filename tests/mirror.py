"""A server on loopback with both of Wikimedia's dump layouts, and faults to order."""

import bz2
import gzip
import hashlib
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from wikis import dump_xml

PAGE_PROPS = gzip.compress(b"INSERT INTO `page_props` VALUES (1,'wikibase_item','Q42',NULL);")
LANGLINKS = gzip.compress(b"INSERT INTO `langlinks` VALUES (1,'en','First page');")


def parts_of(text, count):
    return [bz2.compress(dump_xml({f"Page {n}": text}, "it", first_id=n).encode()) for n in range(1, count + 1)]


class Mirror(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files, self.requests = {}, []
        self.faults = {}  # by the end of a path: what to do to its next GET requests, in turn
        self.open_downloads = self.most_downloads = 0
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.settings = {"legacy_url": self.url, "exports_url": f"{self.url}/exports", "attempts": 2}
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def add_legacy(self, date, text, parts=1, status="done", langlinks=False):
        def job(files):
            self.files.update({f"/itwiki/{date}/{name}": data for name, data in files.items()})
            listed = {name: {"size": len(data), "sha1": hashlib.sha1(data).hexdigest()} for name, data in files.items()}
            return {"status": status, "files": listed}

        names = [f"itwiki-{date}-pages-articles-multistream{n}.xml-p{n}p{n}.bz2" for n in range(1, parts + 1)]
        jobs = {
            "articlesmultistreamdump": job(dict(zip(names, parts_of(text, parts), strict=True))),
            "pagepropstable": job({f"itwiki-{date}-page_props.sql.gz": PAGE_PROPS}),
        }
        if langlinks:
            jobs["langlinkstable"] = job({f"itwiki-{date}-langlinks.sql.gz": LANGLINKS})
        self.files[f"/itwiki/{date}/dumpstatus.json"] = json.dumps({"jobs": jobs}).encode()

    def add_export(self, date, text, parts=1, complete=True):
        folder = f"/exports/itwiki/{date}/xml/bzip2/"
        files = {f"itwiki-{date}-p{n}p{n}.xml.bz2": data for n, data in enumerate(parts_of(text, parts), 1)}
        self.files.update({folder + name: data for name, data in files.items()})
        if complete:
            lines = [f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in sorted(files.items())]
            self.files[folder + "SHA256SUMS"] = "".join(lines).encode()

    def downloads(self):
        return [(path, headers) for method, path, headers in self.requests if method == "GET" and path.endswith(".bz2")]


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def content(self):
        below = {path[len(self.path) :].split("/")[0] for path in self.server.files if path.startswith(self.path)}
        if self.path.endswith("/") and below:
            return "".join(f'<a href="{name}/">{name}/</a>' for name in ["..", *sorted(below)]).encode()
        return self.server.files.get(self.path)

    def do_GET(self):
        server, data = self.server, self.content()
        server.requests.append((self.command, self.path, dict(self.headers)))
        faults = next((each for end, each in server.faults.items() if self.path.endswith(end)), [])
        fault = faults.pop(0) if faults and self.command == "GET" else None
        if data is None or fault == "busy":
            self.send_response(429 if data else 404)
            self.send_header("Retry-After", "1")
            return self.end_headers()
        start = 0 if fault == "no ranges" else int(self.headers.get("Range", "bytes=0-")[6:-1])
        body = (bytes(len(data)) if fault == "corrupt" else data)[start:]
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if fault == "slow":
            server.open_downloads += 1
            server.most_downloads = max(server.most_downloads, server.open_downloads)
            time.sleep(1.5)
            server.open_downloads -= 1
        if callable(fault):
            fault()
        if self.command == "GET":
            self.wfile.write(body[:100] if fault == "cut" else body)

    do_HEAD = do_GET
