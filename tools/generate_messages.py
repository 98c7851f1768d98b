"""Write config/mediawiki-messages.json: each language's own name, and the few interface messages that join words.

usage: generate_messages.py MEDIAWIKI_DIR

MEDIAWIKI_DIR is MediaWiki 1.39 or later (Debian's package will do). It needs `php` on PATH.
"""

import html
import json
import subprocess
import sys
from pathlib import Path

CONFIG = Path(__file__).parents[1] / "config"
UNITS = "seconds minutes hours days weeks years decades centuries millennia"
KEYS = [
    *("and", "ellipsis", "parentheses", "brackets", "quotation-marks", "percent", "mainpage"),
    *(f"{kind}-separator" for kind in ("word", "comma", "colon", "semicolon", "pipe")),
    *(f"duration-{unit}" for unit in UNITS.split()),
]
DUMP_NAMES = r"""
require "$argv[1]/includes/languages/data/Names.php";
$class = new ReflectionClass('MediaWiki\Languages\Data\Names');
echo json_encode($class->getConstant('NAMES') ?: $class->getStaticPropertyValue('names'));
"""


def messages(mediawiki: Path, chain: list[str]) -> dict[str, str]:
    """Return a language's messages. `chain` is the language and those that it falls back on."""
    found: dict[str, str] = {}
    for path in (mediawiki / "languages" / "i18n" / f"{code}.json" for code in reversed(chain)):
        found |= json.loads(path.read_bytes()) if path.is_file() else {}
    return {key: html.unescape(found[key]) for key in KEYS}


def main() -> None:
    mediawiki = Path(sys.argv[1])
    names = json.loads(subprocess.run(["php", "-r", DUMP_NAMES, mediawiki], stdout=subprocess.PIPE, check=True).stdout)
    facts = json.loads((CONFIG / "mediawiki.json").read_bytes())["languages"]
    english = messages(mediawiki, ["en"])
    lines = []
    for code in names:
        found = messages(mediawiki, [code, *facts.get(code, {}).get("fallback", []), "en"])
        if own := {key: text for key, text in found.items() if code == "en" or text != english[key]}:
            lines.append(f'"{code}": {json.dumps(own, ensure_ascii=False)}')
    body = ",\n".join(lines)
    text = f'{{\n"names": {json.dumps(names, ensure_ascii=False)},\n"messages": {{\n{body}\n}}\n}}\n'
    (CONFIG / "mediawiki-messages.json").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
