"""Write config/mediawiki.json: what MediaWiki knows about each language and wiki, and a dump does not say.

usage: generate_facts.py MEDIAWIKI_DIR WIKIMEDIA_CONFIG_DIR SITEINFO.json.gz...

MEDIAWIKI_DIR is MediaWiki 1.43 or later. The words of every extension in its `extensions/` are taken, so put there
at least CategoryTree, Disambiguator, Josa, LabeledSectionTransclusion, ParserFunctions, Scribunto and Wikibase. The
script needs `php` on PATH.

WIKIMEDIA_CONFIG_DIR is a checkout of wikimedia/operations-mediawiki-config, which gives each wiki's
namespaces, digits and interwiki prefixes. Each SITEINFO is an answer to
`action=query&meta=siteinfo&siprop=general|namespaces|namespacealiases|magicwords&formatversion=2`, and adds what
Wikimedia's extensions define.
"""

import gzip
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

TARGET = Path(__file__).parents[1] / "config" / "mediawiki.json"
FAMILIES = ("wikipedia", "wikibooks", "wikinews", "wikiquote", "wikisource", "wikiversity", "wikivoyage", "wiktionary")
MAIN, FIRST_OF_EXTENSIONS = 0, 700
DUMP_VARIABLES = r"""
[, $root, $wikimedia] = $argv;
function variables($file) {
    // Namespaces of extensions that are not installed get no number.
    while (true) try { $returned = include $file; return get_defined_vars(); } catch (Error $error) {
        if (!preg_match('/Undefined constant "(\w+)"/', $error->getMessage(), $name)) throw $error;
        define($name[1], $name[1]);
    }
}
require "$root/includes/AutoLoader.php";
require "$root/includes/Defines.php";
$all = ['languages' => []];
foreach (glob("$root/languages/messages/Messages*.php") as $file) {
    $all['languages'][strtolower(strtr(substr(basename($file, '.php'), 8), '_', '-'))] = variables($file);
}
$all['modules'] = variables("$root/extensions/Scribunto/Scribunto.namespaces.php");
$all['renamed'] = LanguageCode::getDeprecatedCodeMapping();
$all['variants'] = LanguageConverter::$languagesWithVariants;
$all['interwiki'] = variables("$wikimedia/wmf-config/interwiki.php")['returned'];
$all['settings'] = variables("$wikimedia/wmf-config/core-Namespaces.php")['returned']
    + variables("$wikimedia/wmf-config/InitialiseSettings.php")['returned'];
echo json_encode($all, JSON_INVALID_UTF8_SUBSTITUTE | JSON_PARTIAL_OUTPUT_ON_ERROR);
"""


def python_pattern(pcre: str) -> str:
    pattern = re.sub(r"\\x\{(\w+)\}", lambda code: chr(int(code[1], 16)), pcre)
    return pattern.replace(r"\p{L}", r"[^\W\d_]").replace(r"\p{Chakma}", "\U00011100-\U0001114f")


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


def add_capitals(languages: dict[str, Any], mediawiki: Path) -> None:
    """Add each language's rules for capitals. A language with a class of its own inherits none from its fallback."""
    for path in sorted(mediawiki.glob("includes/languages/Language*.php")):
        source, code = path.read_text(encoding="utf-8"), path.stem.removeprefix("Language").lower().replace("_", "-")
        if code in languages:
            has_own_rule = "function ucfirst" in source and "getPreferredVariant" not in source
            languages[code]["dotted_capital_i"] = has_own_rule and "İ" in source


def add_extensions(languages: dict[str, Any], extensions: Path) -> None:
    for path in sorted([*extensions.glob("*/*magic.php"), *extensions.glob("*/*/*magic.php")]):
        command = ["php", "-r", "include $argv[1]; echo json_encode($magicWords);", path]
        found = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
        for code in found.keys() & languages.keys():
            for word, (_case, *spellings) in found[code].items():
                add(languages[code]["magic"], word, spellings)
    # MediaWiki cannot translate tags, so this extension keeps its own table.
    hooks = (extensions / "LabeledSectionTransclusion/includes/Hooks.php").read_text(encoding="utf-8")
    for code, table in re.findall(r"'([a-z-]+)' => \[([^][]*'section' =>[^][]*)\]", hooks):
        languages[code]["section_tag"] = dict(re.findall(r"'(\w+)' => '([^']+)'", table))


def setting(values: dict[str, Any], wiki: str, family: str) -> Any:
    """Return a wiki's value in Wikimedia's config. The nearest counts, and one marked "+" adds to those behind it."""
    added = []
    for key in (wiki, family, "default"):
        if key in values:
            if not isinstance(values[key], dict | list):
                return values[key]
            added.append(values[key])
            break
        added.append(values.get(f"+{key}", []))
    # PHP gives a map with the keys 0, 1, ... as a list.
    return [pair for each in added for pair in (each.items() if isinstance(each, dict) else enumerate(each))]


def wiki_facts(settings: dict[str, Any], wiki: str, family: str) -> dict[str, Any]:
    def value(name: str) -> Any:
        return setting(settings[name], wiki, family)

    namespaces: dict[str, list[str]] = {}
    project = [(number, value(name)) for number, name in ((4, "wgMetaNamespace"), (5, "wgMetaNamespaceTalk"))]
    aliases = [(number, name) for name, number in value("wgNamespaceAliases")]
    for number, name in [*project, *value("wgExtraNamespaces"), *aliases]:
        if name and isinstance(name, str) and "$" not in name and re.fullmatch(r"-?\d+", str(number)):
            add(namespaces, number, [name.replace("_", " ")])
    subpages = {str(number): has for number, has in reversed(value("wgNamespacesWithSubpages"))}
    facts = {
        "namespaces": namespaces,
        "content_namespaces": sorted({number for _, number in value("wgContentNamespaces")} - {MAIN}),
        "own_prefixes": [prefix for _, prefix in value("wgLocalInterwikis") if "$" not in prefix],
        "has_subpages": bool(subpages.get(str(MAIN))),
    }
    found = {name: fact for name, fact in facts.items() if fact}
    return found if value("wgTranslateNumerals") else {**found, "digits": {}}


def prefixes(interwiki: dict[str, str], languages: list[str]) -> dict[str, list[str]]:
    sisters = interwiki["__list:enwiki"].split() + interwiki["__list:enwikibooks"].split()
    others = {*interwiki["__list:__global"].split(), *sisters}
    in_family = set(interwiki["__list:_wiki"].split()) - others
    return {
        "interwiki_prefixes": sorted(others - set(languages)),
        "language_prefixes": sorted({*in_family, *languages}),
    }


def add_siteinfo(languages: dict[str, Any], wikis: dict[str, Any], answer: dict[str, Any]) -> None:
    language, english = languages[answer["general"]["lang"]], languages["en"]["magic"]
    for entry in answer.get("namespaces", {}).values():
        if entry["id"] >= FIRST_OF_EXTENSIONS:
            add(language["namespaces"], entry["id"], [entry.get("name") or entry["*"]])
    namespaces = wikis[answer["general"]["wikiid"]].setdefault("namespaces", {})
    for entry in answer.get("namespacealiases", []):
        if (alias := entry.get("alias") or entry["*"]) not in language["namespaces"].get(str(entry["id"]), []):
            add(namespaces, entry["id"], [alias])
    for entry in answer.get("magicwords", []):
        if own := [alias for alias in entry["aliases"] if alias not in english.get(entry["name"], [])]:
            add(language["magic"], entry["name"], own)


def listed(path: Path) -> list[str]:
    return [line for line in path.read_text(encoding="utf-8").splitlines() if line and not line.startswith("#")]


def main() -> None:
    mediawiki, wikimedia = map(Path, sys.argv[1:3])
    command = ["php", "-r", DUMP_VARIABLES, mediawiki, wikimedia]
    php = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    languages = {code: language_facts(found) for code, found in sorted(php["languages"].items())}
    add_capitals(languages, mediawiki)
    add_extensions(languages, mediawiki / "extensions")
    for code in php["modules"]["namespaceNames"].keys() & languages.keys():
        found = {kind: php["modules"].get(kind, {}).get(code) for kind in ("namespaceNames", "namespaceAliases")}
        for number, names in language_facts(found)["namespaces"].items():
            add(languages[code]["namespaces"], number, names)
    wikis = {
        wiki: wiki_facts(php["settings"], wiki, family)
        for family in FAMILIES
        for wiki in listed(wikimedia / "dblists" / f"{family}.dblist")
    }
    answers = [json.loads(gzip.decompress(Path(path).read_bytes())) for path in sys.argv[3:]]
    queries = [answer.get("query", answer) for answer in answers]
    for query in sorted(queries, key=lambda query: query["general"]["lang"] != "en"):
        add_siteinfo(languages, wikis, query)
    variants = {*php["variants"], *(code for query in queries for code in query.get("languagevariants", {}))}
    facts = {"renamed": php["renamed"], "variants": sorted(variants)}
    write(facts | prefixes(php["interwiki"], listed(wikimedia / "langlist")), languages, wikis)


def write(facts: dict[str, Any], languages: dict[str, Any], wikis: dict[str, Any]) -> None:
    def lines(entries: dict[str, Any]) -> str:
        return ",\n".join(f'"{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in entries.items())

    groups = ",\n".join(
        f'"{name}": {{\n{lines(each)}\n}}' for name, each in (("languages", languages), ("wikis", wikis))
    )
    TARGET.write_text(f"{{\n{lines(facts)},\n{groups}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
