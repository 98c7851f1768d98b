"""A small wiki with ambiguous names, and archives to link against it."""

import gzip

from wikis import build_sources, dump_xml

MUSIC = "guitar album concert singer"
SPACE = "orbit telescope crater probe"
PAGES = {
    "Mercury (planet)": f"A planet near [[Venus]], with an {SPACE}.",
    "Freddie Mercury": f"The singer of [[Queen (band)|Queen]]: {MUSIC}.",
    "Mercury (disambiguation)": "* [[Mercury (planet)]]\n* [[Freddie Mercury]]",
    "Bob Dylan": "{{Infobox person}}\nA singer from [[Duluth]].",
    "Dylan Thomas": "A poet from [[Swansea]].",
    "Port Alder": "A town that no page links to.",
    "Alderport": "#REDIRECT [[Port Alder]]",
    "Skerry (island)": "An island that no page links to.",
    "Heron": "__DISAMBIG__\n* [[Grey heron]]",
    **{f"Probe {n}": f"It saw [[Mercury (planet)|Mercury]] and [[Venus]]: {SPACE}." for n in range(4)},
    **{f"Tour {n}": f"With [[Freddie Mercury|Mercury]] and [[Queen (band)|Queen]]: {MUSIC}." for n in range(3)},
    **{f"Poem {n}": "By [[Dylan Thomas|Dylan]], on a [[lighthouse]] and a [[Heron]]." for n in range(2)},
    "Names": "[[Bob Dylan]] met [[Björk]] at [[Harvard University]], a [[university]]. "
    "[[Mercury (disambiguation)|Hg]].",
}
WIKIDATA = {"Bob Dylan": 392, "Port Alder": 77}


def record(name, body, content_type="text/html", kind="response", http="", id_header="WARC-Record-ID"):
    body = body.encode() if isinstance(body, str) else body
    if kind == "response":
        body = f"HTTP/1.1 200 OK\r\nContent-Type: {content_type}\r\n{http}\r\n".encode() + body
        content_type = "application/http; msgtype=response"
    head = f"WARC/1.0\r\nWARC-Type: {kind}\r\n{id_header}: {name}\r\nContent-Type: {content_type}\r\n"
    return f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body + b"\r\n\r\n"


def gzipped(records):
    return b"".join(map(gzip.compress, records))


def build_linked(folder, settings=None, only="linker"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "en.xml").write_text(dump_xml(PAGES), encoding="utf-8")
    rows = ",".join(f"({list(PAGES).index(title) + 1},'wikibase_item','Q{n}',NULL)" for title, n in WIKIDATA.items())
    (folder / "enwiki-page_props.sql").write_text(f"INSERT INTO `page_props` VALUES {rows};\n", encoding="utf-8")
    return build_sources(folder, [folder / "en.xml", folder / "enwiki-page_props.sql"], only, settings)
