"""Write config/mediawiki-words.json: each language's calendar names, date formats and grammar, as MediaWiki has them.

usage: generate_words.py MEDIAWIKI_DIR

MEDIAWIKI_DIR is MediaWiki 1.39 or later (Debian's package will do). It needs `php` on PATH.
"""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

TARGET = Path(__file__).parents[1] / "config" / "mediawiki-words.json"
MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
DAYS = "monday tuesday wednesday thursday friday saturday sunday".split()  # noqa: SIM905
HEBREW_MONTHS = [*map(str, range(1, 13)), "6a", "6b"]
MESSAGES = {
    "months": [month.replace("may", "may_long") for month in MONTHS],
    "months_in_dates": [f"{month}-gen" for month in MONTHS],
    "short_months": [month[:3] for month in MONTHS],
    "days": DAYS,
    "short_days": [day[:3] for day in DAYS],
    "iranian_months": [f"iranian-calendar-m{number}" for number in range(1, 13)],
    "hijri_months": [f"hijri-calendar-m{number}" for number in range(1, 13)],
    "hebrew_months": [f"hebrew-calendar-m{number}" for number in HEBREW_MONTHS],
    "hebrew_months_in_dates": [f"hebrew-calendar-m{number}-gen" for number in HEBREW_MONTHS],
}
DUMP_VARIABLES = r"""
require "$argv[1]/includes/AutoLoader.php";
require "$argv[1]/includes/Defines.php";
function variables($file) { include $file; return get_defined_vars(); }
$wanted = array_flip(['fallback', 'rtl', 'dateFormats', 'defaultDateFormat']);
foreach (glob("$argv[1]/languages/messages/Messages*.php") as $file) {
    $code = strtolower(strtr(substr(basename($file, '.php'), 8), '_', '-'));
    $all[$code] = (object) array_intersect_key(variables($file), $wanted);
}
echo json_encode($all);
"""


def read(path: Path) -> dict[str, Any]:
    return json.loads(path.read_bytes()) if path.is_file() else {}


def grammar(mediawiki: Path, code: str) -> dict[str, Any] | None:
    """Return the rules of each grammatical case, or None for a language whose rules are a program."""
    program = mediawiki / "includes" / "languages" / f"Language{code.replace('-', '_').capitalize()}.php"
    if program.is_file() and "function convertGrammar" in program.read_text(encoding="utf-8"):
        return None
    cases = read(mediawiki / "languages" / "data" / "grammarTransformations" / f"{code}.json")
    cases.pop("@metadata", None)
    return {
        case: [
            [rule[0], re.sub(r"\$(\d)", r"\\g<\1>", rule[1])]
            for rule in (cases[rules] if isinstance(rules, str) else rules)
            if rule[0] != "@metadata"
        ]
        for case, rules in cases.items()
    }


def words(mediawiki: Path, chain: list[str], variables: dict[str, Any]) -> dict[str, Any]:
    """Return a language's words. `chain` is the language and those that it falls back on."""
    messages: dict[str, str] = {}
    settings: dict[str, Any] = {}
    formats: dict[str, str] = {}
    for code in reversed(chain):
        messages |= read(mediawiki / "languages" / "i18n" / f"{code}.json")
        settings |= variables.get(code, {})
        formats |= variables.get(code, {}).get("dateFormats", {})
    style = settings["defaultDateFormat"].partition(" or ")[0]
    found: dict[str, Any] = {name: "|".join(messages[key] for key in keys) for name, keys in MESSAGES.items()}
    found["formats"] = {
        kind: formats.get(f"{style} {kind}") or formats[f"{style} date"] for kind in ("time", "date", "both", "pretty")
    }
    return found | {"direction": "rtl" if settings["rtl"] else "ltr", "grammar": grammar(mediawiki, chain[0])}


def main() -> None:
    mediawiki = Path(sys.argv[1])
    php = subprocess.run(["php", "-r", DUMP_VARIABLES, mediawiki], stdout=subprocess.PIPE, check=True)
    variables = json.loads(php.stdout)
    english = words(mediawiki, ["en"], variables)
    lines = []
    for code in sorted({*variables, *(path.stem for path in mediawiki.glob("languages/i18n/*.json"))} - {"qqq"}):
        fallbacks = (variables.get(code, {}).get("fallback") or "").replace(",", " ").split()
        found = words(mediawiki, [code, *fallbacks, "en"], variables)
        if own := {name: value for name, value in found.items() if code == "en" or value != english[name]}:
            lines.append(f'"{code}": {json.dumps(own, ensure_ascii=False)}')
    TARGET.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
