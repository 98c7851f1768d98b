"""Make file names for tables that are safe on every system, and distinct for distinct titles."""

import hashlib
import re

_MAX_STEM_BYTES = 180
_UNSAFE = re.compile(r'[\x00-\x1f\x7f/\\:*?"<>|%~]|^[.-]')
# Windows takes these for devices, whatever follows the dot.
_DEVICE = re.compile(r"(?:CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(?:COM|LPT)[0-9¹²³])\.", re.I)


def _escape(character: str) -> str:
    return f"%{ord(character):02X}"


def stem(title: str, distinct_by: str = "") -> str:
    """Return a title as a file name: `AC/DC` gives `AC%2FDC`. A long one is cut, and ends in `~` and a digest."""
    name = _UNSAFE.sub(lambda unsafe: _escape(unsafe[0]), title.replace(" ", "_"))
    if _DEVICE.match(name):
        name = _escape(name[0]) + name[1:]
    encoded = name.encode(errors="replace")
    if len(encoded) <= _MAX_STEM_BYTES and not distinct_by:
        return name
    digest = hashlib.sha256(encoded + distinct_by.encode(errors="replace")).hexdigest()
    return f"{encoded[:_MAX_STEM_BYTES].decode(errors='ignore')}~{digest[:12]}"


def csv_name(title: str, number: int) -> str:
    return f"{stem(title)}-{number}.csv"
