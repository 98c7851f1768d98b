"""WikiExtractor's folders: AA/wiki00 to AA/wiki99, then AB/wiki00, and so on."""

import bz2
import re
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import ascii_uppercase

from wikimill.core.errors import WikimillError
from wikimill.core.parallel import thread_map

_OWN_FILE = re.compile(r"[A-Z]{2,}/wiki\d\d(\.bz2)?")


def file_name(number: int) -> str:
    folder, letters = number // 100, ""
    while folder or len(letters) < 2:
        folder, letter = divmod(folder, 26)
        letters = ascii_uppercase[letter] + letters
    return f"{letters}/wiki{number % 100:02d}"


def _contents(lines: Iterable[bytes], max_bytes: int) -> Iterator[bytes]:
    content = bytearray()
    for line in lines:
        if content and len(content) + len(line) + 1 > max_bytes:
            yield bytes(content)
            content.clear()
        content += line + b"\n"
    if content:
        yield bytes(content)


def write_folders(lines: Iterable[bytes], output: Path, max_bytes: int, compress: bool, cores: int) -> int:
    """The files of an earlier extraction are replaced only if this one reaches its end. Gives their number."""
    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".wikimill-", dir=output) as staging:
        contents = _contents(lines, max_bytes)
        names = []
        for number, content in enumerate(thread_map(bz2.compress, contents, cores) if compress else contents):
            Path(staging, str(number)).write_bytes(content)
            names.append(file_name(number) + ".bz2" * compress)
        earlier = [old for old in output.glob("*/wiki*") if _OWN_FILE.fullmatch(old.relative_to(output).as_posix())]
        if earlier and not names:
            raise WikimillError(f"The input holds no article, so the earlier extraction in {output} is kept.")
        for number, name in enumerate(names):
            (output / name).parent.mkdir(exist_ok=True)
            Path(staging, str(number)).replace(output / name)
        for old in set(earlier).difference(map(output.joinpath, names)):
            old.unlink()
    return len(earlier)
