"""Write WikiExtractor's folders: AA/wiki00 to AA/wiki99, then AB/wiki00, and so on. Later versions write wiki_00."""

import bz2
import re
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import ascii_uppercase

from wikimill.core.errors import WikimillError
from wikimill.core.parallel import thread_map

_PIECE_BYTES = 16 << 20


def file_name(number: int, stem: str = "wiki") -> str:
    folder, letters = number // 100, ""
    while folder or len(letters) < 2:
        folder, letter = divmod(folder, 26)
        letters = ascii_uppercase[letter] + letters
    return f"{letters}/{stem}{number % 100:02d}"


def _pieces(lines: Iterable[bytes], max_bytes: int) -> Iterator[tuple[int, bytes]]:
    """Yield each file's number with its content, in pieces, since a file may be larger than the memory."""
    number, size, piece = 0, 0, bytearray()
    for line in lines:
        is_full = size > 0 and size + len(line) + 1 > max_bytes
        if is_full or len(piece) > _PIECE_BYTES:
            yield number, bytes(piece)
            piece.clear()
        if is_full:
            number, size = number + 1, 0
        piece += line + b"\n"
        size += len(line) + 1
    if piece:
        yield number, bytes(piece)


def _compressed(piece: tuple[int, bytes]) -> tuple[int, bytes]:
    """Compress one piece of a file. Streams that are laid end to end make a valid bzip2 file."""
    return piece[0], bz2.compress(piece[1])


def write_folders(lines: Iterable[bytes], output: Path, stem: str, max_bytes: int, compress: bool, cores: int) -> int:
    """Write the files, and return how many of an earlier extraction they replace, which happens only at the end."""
    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".wikimill-", dir=output) as staging:
        pieces, number = _pieces(lines, max_bytes), -1
        for number, content in thread_map(_compressed, pieces, cores) if compress else pieces:
            with Path(staging, str(number)).open("ab") as file:
                file.write(content)
        names = [file_name(each, stem) + ".bz2" * compress for each in range(number + 1)]
        own_file = re.compile(rf"[A-Z]{{2,}}/{stem}\d\d(\.bz2)?")
        earlier = [old for old in output.glob("*/wiki*") if own_file.fullmatch(old.relative_to(output).as_posix())]
        if earlier and not names:
            raise WikimillError(f"The input holds no article, so the earlier extraction in {output} is kept.")
        for number, name in enumerate(names):
            (output / name).parent.mkdir(exist_ok=True)
            Path(staging, str(number)).replace(output / name)
        for old in set(earlier).difference(map(output.joinpath, names)):
            old.unlink()
    return len(earlier)
