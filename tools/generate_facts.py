"""Write config/mediawiki.json: what MediaWiki knows about each language and a dump does not say.

usage: generate_facts.py MEDIAWIKI_DIR SITEINFO.json.gz...

MEDIAWIKI_DIR is a MediaWiki installation (Debian's package will do) and needs `php` on PATH. Each SITEINFO is an answer
to `action=query&meta=siteinfo&siprop=general|namespacealiases|magicwords|interwikimap&formatversion=2`. Those answers
add what Wikimedia configures on top: interwiki prefixes, aliases and newer magic words.
"""

import gzip
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

TARGET = Path(__file__).parents[1] / "config" / "mediawiki.json"
DUMP_VARIABLES = """
$root = $argv[1];
require "$root/includes/AutoLoader.php";
require "$root/includes/Defines.php";
function variables($file) { include $file; return get_defined_vars(); }
$all = ['languages' => [], 'extensions' => []];
foreach (glob("$root/languages/messages/Messages*.php") as $file) {
    $all['languages'][strtolower(strtr(substr(basename($file, '.php'), 8), '_', '-'))] = variables($file);
}
foreach (['ParserFunctions/ParserFunctions.i18n.magic.php', 'Scribunto/Scribunto.magic.php'] as $file) {
    $all['extensions'][] = variables("$root/extensions/$file")['magicWords'];
}
$all['renamed'] = LanguageCode::getDeprecatedCodeMapping();
$all['variants'] = LanguageConverter::$languagesWithVariants;
echo json_encode($all, JSON_INVALID_UTF8_SUBSTITUTE);
"""


def python_pattern(pcre: str) -> str:
    pattern = re.sub(r"\\x\{(\w+)\}", lambda code: chr(int(code[1], 16)), pcre)
    return pattern.replace(r"[\p{L}]", r"[^\W\d_]").replace(r"\p{L}", r"[^\W\d_]")


def link_trail(pcre: str) -> str:
    trail = python_pattern(pcre[pcre.index("(") + 1 : pcre.rindex(")(.*)")])
    assert re.compile(trail).groups == 0, pcre
    return trail


def add(words: dict[str, list[str]], key: object, aliases: list[str]) -> None:
    words[str(key)] = list(dict.fromkeys([*words.get(str(key), []), *aliases]))


def language_facts(found: dict[str, Any]) -> dict[str, Any]:
    facts: dict[str, Any] = {"namespaces": {}, "magic": {}}
    names = found.get("namespaceNames") or {}
    aliases = found.get("namespaceAliases") or {}
    for number, name in [*names.items(), *((number, name) for name, number in aliases.items())]:
        if name and "$1" not in name and re.fullmatch(r"-?\d+", str(number)):
            add(facts["namespaces"], number, [name.replace("_", " ")])
    for word, (_case, *spellings) in (found.get("magicWords") or {}).items():
        add(facts["magic"], word, spellings)
    if found.get("fallback"):
        facts["fallback"] = [code.strip() for code in found["fallback"].split(",")]
    if "linkTrail" in found:
        facts["link_trail"] = link_trail(found["linkTrail"])
    if "linkPrefixExtension" in found:
        facts["has_link_prefix"] = found["linkPrefixExtension"]
    if "linkPrefixCharset" in found:
        facts["link_prefix"] = python_pattern(found["linkPrefixCharset"])
    for ours, theirs in [("separators", "separatorTransformTable"), ("digits", "digitTransformTable")]:
        if theirs in found:
            table = found[theirs] or {}
            facts[ours] = table if isinstance(table, dict) else {str(digit): sign for digit, sign in enumerate(table)}
    if "minimumGroupingDigits" in found:
        facts["minimum_grouping"] = found["minimumGroupingDigits"]
    return facts


def add_siteinfo(facts: dict[str, Any], answer: dict[str, Any]) -> None:
    for entry in answer.get("interwikimap", []):
        add(facts, "language_prefixes" if "language" in entry else "interwiki_prefixes", [entry["prefix"]])
    code = answer["general"]["lang"]
    language, english = facts["languages"][code], facts["languages"]["en"]["magic"]
    for entry in answer.get("namespacealiases", []):
        # English is everyone's fallback, and its wiki's shortcuts are not.
        if code != "en":
            add(language["namespaces"], entry["id"], [entry.get("alias") or entry["*"]])
    for entry in answer.get("magicwords", []):
        if own := [alias for alias in entry["aliases"] if alias not in english.get(entry["name"], [])]:
            add(language["magic"], entry["name"], own)


def main() -> None:
    php = json.loads(subprocess.run(["php", "-r", DUMP_VARIABLES, sys.argv[1]], capture_output=True, check=True).stdout)
    languages = {code: language_facts(found) for code, found in sorted(php["languages"].items())}
    for extension in php["extensions"]:
        for code in extension.keys() & languages.keys():
            for word, (_case, *spellings) in extension[code].items():
                add(languages[code]["magic"], word, spellings)
    facts = {"renamed": php["renamed"], "variants": php["variants"], "languages": languages}
    answers = [json.loads(gzip.decompress(Path(path).read_bytes())) for path in sys.argv[2:]]
    queries = [answer.get("query", answer) for answer in answers]
    for query in sorted(queries, key=lambda query: query["general"]["lang"] != "en"):
        add_siteinfo(facts, query)

    def lines(entries: dict[str, Any]) -> str:
        return ",\n".join(f'"{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in entries.items())

    del facts["languages"]
    TARGET.write_text(f'{{\n{lines(facts)},\n"languages": {{\n{lines(languages)}\n}}\n}}\n', encoding="utf-8")


if __name__ == "__main__":
    main()
