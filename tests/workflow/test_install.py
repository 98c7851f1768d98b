"""An installed copy carries its own workflow. It borrows this environment's dependencies, to need no index."""

import shutil
import site
import sys

import pytest

from wikimill import bundled
from wikis import articles, command, dump_xml


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_installed_copy_runs_in_an_empty_folder(tmp_path, way):
    source, environment, empty = tmp_path / "source", tmp_path / "environment", tmp_path / "empty"
    shutil.copytree(bundled.ROOT, source, ignore=shutil.ignore_patterns(".*", "results", "__pycache__"))
    command(sys.executable, "-m", "venv", "--without-pip", environment)
    [packages] = environment.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(site.getsitepackages()[0])
    clean = {"PYTHONPATH": ""}
    pip = [environment / "bin/python", "-m", "pip"]
    offline = ["--no-deps", "--no-build-isolation", "--no-index"]
    if way == "wheel":
        command(*pip, "wheel", *offline, "--wheel-dir", tmp_path, source, env=clean)
        [wanted] = tmp_path.glob("*.whl")
    else:
        for words in (
            ["init"],
            ["add", "."],
            ["-c", "user.name=test", "-c", "user.email=t@example.org", "commit", "-m", "v"],
        ):
            command("git", *words, cwd=source)
        wanted = f"git+{source.as_uri()}"
    command(*pip, "install", *offline, "--ignore-installed", wanted, env=clean)
    shutil.rmtree(source)

    empty.mkdir()
    root = command(
        environment / "bin/python", "-c", "from wikimill import bundled; print(bundled.ROOT)", cwd=empty, env=clean
    )
    assert root.stdout.startswith(str(packages))
    (tmp_path / "dump.xml").write_text(dump_xml({"A": "Text."}))
    command(environment / "bin/wikimill", "run", "sample-it", tmp_path / "dump.xml", cwd=empty, env=clean)
    assert articles(empty / "results/enwiki")["A"]["text"] == "Text."
    assert (empty / "results/sample-it/report.html").exists()
