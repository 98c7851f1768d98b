"""README.md of a release: a dataset card that Hugging Face reads too. The same release gives the same bytes."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import yaml

from wikimill.core.config import UserConfig, differences, validated
from wikimill.core.descriptions import signed
from wikimill.core.files import atomic
from wikimill.core.receipts import CARD
from wikimill.core.terminal import size_in_words
from wikimill.datasets.declaration import Dataset
from wikimill.datasets.loading import loadables
from wikimill.datasets.stored import StoredDataset
from wikimill.release.configs import card_configs
from wikimill.release.release import Release

_MARKUP = re.compile(r"[\\`*\[\]<>|&]|(?<!\w)_|_(?!\w)")
_LICENCE_URL = "https://creativecommons.org/licenses/by-sa/4.0/"


def write_card(folder: Path, datasets: Mapping[str, Dataset] | None = None) -> None:
    release = Release(folder, datasets)
    blocks = [
        _front_matter(release),
        *_overview(release),
        *_accuracy(release),
        *_source(release),
        *_licence(release),
        *(block for part in release.products for block in _dataset(part)),
        *_settings(release),
    ]
    with atomic(folder / CARD) as partial:
        partial.write_bytes(signed(("\n\n".join(blocks) + "\n").encode()))


def _text(value: object) -> str:
    """Escape Markdown, so that a name from a dump or a sheet stays text."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(str(value).split()))


def _table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in [header, ["---"] * len(header), *rows])


def _yaml(values: object) -> str:
    return yaml.dump(values, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=116)


def _front_matter(release: Release) -> str:
    language = release.language.partition("-")[0]
    values = {"pretty_name": f"{release.wiki}, by wikimill", "license": "cc-by-sa-4.0", "language": [language]}
    configs = card_configs(release)
    return f"---\n{_yaml({**values, 'configs': configs} if configs else values)}---"


def _overview(release: Release) -> Iterator[str]:
    code = release.manifest["code"]
    yield f"# {_text(release.wiki)}"
    yield (
        f"Datasets of {_text(release.site.sitename)} (language `{release.language}`), built from {release.origin}, "
        f"by wikimill {code['version']} (code `{code['digest']}`, format {release.manifest['format']})."
    )
    rows = [
        (f"`{part.name}/`", part.purpose, f"{part.count:,} {part.headline}", size_in_words(part.size))
        for part in [*release.products, *release.stages]
    ]
    yield _table(("folder", "holds", "count", "size"), rows)
    if names := [f"`{config['config_name']}`" for config in card_configs(release)]:
        yield (
            f'With Hugging Face\'s library, `datasets.load_dataset(FOLDER, NAME, split="train")` opens '
            f"{', '.join(names)}. Without a name it opens {names[0]}."
        )
    for missing in release.manifest["lacks"]:
        yield f"This release lacks {missing}."


def _accuracy(release: Release) -> Iterator[str]:
    if release.scores:
        yield "## Sampled accuracy"
        rows = [
            (_text(each.sample), f"{each.judged} of {each.sampled}", each.in_words, _text(", ".join(each.judges)))
            for each in release.scores
        ]
        yield _table(("sample", "judged", "accuracy (95% Wilson interval)", "judged by"), rows)


def _source(release: Release) -> Iterator[str]:
    yield "## Source"
    rows = [(_text(file["name"]), f"{file['size']:,}", f"`{file['checksum']}`") for file in release.source["files"]]
    yield _table(("file", "bytes", "checksum"), rows)


def _licence(release: Release) -> Iterator[str]:
    site = release.site
    yield "## Licence and attribution"
    if release.source["layout"] == "sample":
        yield "The sample's pages are fiction, written for wikimill. What follows is what a real wiki's card says."
    yield (
        f"The content is by the contributors of {_text(site.sitename)} ({_text(site.server)}), under "
        f"[CC BY-SA 4.0]({_LICENCE_URL}). It was changed: markup was removed, and tables, statements and counts were "
        "derived from it. If you share these datasets or what you make of them, give this credit, say what you "
        "changed, and use the same licence. A page's authors are listed in the history of its revision, at "
        f"{_text(site.server)}/w/index.php?oldid=REVISION."
    )


def _dataset(part: StoredDataset) -> Iterator[str]:
    yield f"## {part.name}"
    yield f"{part.purpose} {part.declared.format}".strip()
    if shown := part.ending(""):
        yield _table(("files", "size"), [(f"`{group.pattern}`", size_in_words(group.size)) for group in shown])
    for each in loadables(part):
        yield f"### `{each.pattern}`"
        yield _table(("column", "type"), [(f"`{name}`", f"`{kind}`") for name, kind in each.columns])
        yield "From this folder, with pandas, DuckDB or Hugging Face `datasets`:"
        yield f"```python\n{each.snippet}```"


def _settings(release: Release) -> Iterator[str]:
    used = {section: values for part in release.parts.values() for section, values in part.settings.items()}
    defaults = validated(UserConfig().settings(release.wiki, release.language))
    yield "## Settings"
    if changed := differences(used, defaults):
        yield "These differ from the defaults of this version and language:"
        yield "\n".join(f"    {line}" for line in _yaml(changed).splitlines())
    else:
        yield "All are the defaults of this version and language."
    yield "`manifest.json` has every setting, with the word lists that are left out here, and each file's checksum."
    rows = [
        (section, ", ".join(f"{key}: {_text(_yaml([value])[2:])}" for key, value in simple.items()))
        for section, values in used.items()
        if (simple := {key: value for key, value in values.items() if not isinstance(value, list | dict)})
    ]
    yield _table(("section", "settings"), rows)
