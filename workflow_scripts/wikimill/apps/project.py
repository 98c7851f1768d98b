"""Set up a folder in which `dvc repro` and `snakemake all` build releases."""

import subprocess
from contextlib import chdir
from pathlib import Path

from wikimill import bundled
from wikimill.core.config import RELEASE_FILE, UserConfig
from wikimill.core.errors import WikimillError
from wikimill.workflow.dvc import dvc_yaml, is_ours
from wikimill.workflow.launch import read_graph

_RELEASE = """\
# The release that `dvc repro` and `snakemake all` build. Commit this file.
wikis: [{wikis}]

# By default it holds every dataset. After a change to these two, run `wikimill init` again.
# datasets: [text, tables]
# custom_rules: [my_rules/lengths.smk]

# Settings for every wiki go here, and override the defaults and the language's file.
# download:
#   contact: you@example.org

# Settings for one wiki go under its name.
# per_wiki:
#   itwiki:
#     dump: {{date: 2026-12-01}}
#     text: {{captions: true}}
"""
_SNAKEFILE = """\
from wikimill import bundled


include: str(bundled.ROOT / "Snakefile")
"""
# This is written before DVC's first command, which would otherwise report usage and look for updates.
_DVC_CONFIG = "[core]\n    analytics = false\n    check_update = false\n"
_LINES = {
    ".gitignore": [
        "/.snakemake/",
        "/results/*/*/",
        "/results/*/report.html",
        "/results/*-trial/",
        "/results/*-subset/",
    ],
    ".gitattributes": ["/results/** -text"],
    ".dvc/.gitignore": ["/config.local", "/tmp", "/cache"],
}
_PROFILES = ("profiles/default/config.yaml", "profiles/slurm/config.yaml")


def init(folder: Path, wikis: list[str]) -> list[str]:
    """Set up the folder, and return the files written. The user's files are kept, but dvc.yaml is updated."""
    pipeline = folder / "dvc.yaml"
    if pipeline.exists() and not is_ours(pipeline):
        raise WikimillError(f"{pipeline} is another pipeline. Choose a folder of its own for wikimill.")
    if wikis and (folder / RELEASE_FILE).exists():
        raise WikimillError(f"{folder / RELEASE_FILE} exists already. Change its `wikis` there.")
    folder.mkdir(parents=True, exist_ok=True)
    top = _git_top(folder)
    new = {
        folder / RELEASE_FILE: _RELEASE.format(wikis=", ".join(wikis or ["sample-en", "sample-it"])),
        folder / "Snakefile": _SNAKEFILE,
        **{folder / name: (bundled.ROOT / name).read_text(encoding="utf-8") for name in _PROFILES},
        top / ".dvc/config": _DVC_CONFIG,
    }
    wanted = {path: text.encode() for path, text in new.items() if not path.exists()}
    with chdir(folder):
        config = UserConfig.load()
        wanted[pipeline] = dvc_yaml(read_graph(config), config).encode()
    for name, lines in _LINES.items():
        path = (top if name.startswith(".dvc") else folder) / name
        have = path.read_bytes() if path.exists() else b""
        if missing := [line.encode() for line in lines if line.encode() not in have.splitlines()]:
            wanted[path] = b"\n".join([*have.splitlines(), *missing, b""])
    changed = [path for path, content in wanted.items() if not path.exists() or path.read_bytes() != content]
    for path in changed:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(wanted[path])
    return [path.resolve().relative_to(top).as_posix() for path in changed]


def _git_top(folder: Path) -> Path:
    """Return the top of the git repository that holds the folder. If none does, the folder becomes one."""
    try:
        found = subprocess.run(["git", "rev-parse", "--show-cdup"], cwd=folder, capture_output=True, text=True)
        if found.returncode:
            subprocess.run(["git", "init", "--quiet"], cwd=folder, capture_output=True, text=True, check=True)
    except FileNotFoundError:
        raise WikimillError("Releases need git, which is not installed.") from None
    except subprocess.CalledProcessError as error:
        raise WikimillError(f"git init failed: {error.stderr.strip()}") from None
    return (folder / found.stdout.strip()).resolve()
