"""What a Snakemake user expects to work, and the custom rules of docs/rules.md."""

import json
import re
import shutil

import pytest

from releases import contents, rewritten, stamps
from wikimill import bundled
from wikis import command

SHARD = "results/sample-en/text/00000.jsonl"


@pytest.fixture
def project(tmp_path):
    command("wikimill", "init", "--wikis", "sample-en", cwd=tmp_path)
    return tmp_path


def snakemake(folder, *words):
    return command("snakemake", "--cores", "2", *words, cwd=folder)


def configure(folder, text):
    with (folder / "wikimill.yaml").open("a") as config:
        config.write(text)


def test_a_file_is_a_target_and_is_rebuilt_when_its_settings_change(project):
    snakemake(project, SHARD)
    assert "Port Alder" in (project / SHARD).read_text(encoding="utf-8")
    assert not (project / "results/sample-en/tables").exists()
    configure(project, "text: {min_length: 100000}\n")
    snakemake(project, SHARD)
    assert not (project / SHARD).read_bytes()


def test_a_rule_of_ones_own_reads_any_file(project):
    with (project / "Snakefile").open("a") as rules:
        rules.write(f"""
rule sizes:
    input: "{SHARD}", "results/sample-en/lists/00000.parquet"
    output: "sizes.txt"
    shell: "wc -l {{input}} > {{output}}"
""")
    snakemake(project, "sizes.txt")
    assert (project / "sizes.txt").read_text().split()[:2] == ["27", SHARD]
    assert "Nothing to be done" in snakemake(project, "sizes.txt").stdout


def test_forcing_a_rule_reruns_all_that_follows_it(project, sample_results):
    shutil.copytree(sample_results / "sample-en", project / "results/sample-en")
    before = stamps(project / "results")
    snakemake(project, "all", "-R", "parse")
    folders = {f"sample-en/{path.name}" for path in project.glob("results/sample-en/*/")}
    assert rewritten(project / "results", before) == folders - {
        f"sample-en/{name}" for name in ("source", "titles", "links")
    }
    assert contents(project / "results/sample-en") == contents(sample_results / "sample-en")


def test_the_rule_graph_is_the_pipeline(project):
    dot = snakemake(project, "--rulegraph").stdout
    rules = dict(re.findall(r'(\d+)\[label = "(\w+)"', dot))
    edges = {(rules[before], rules[after]) for before, after in re.findall(r"(\d+) -> (\d+)", dot)}
    assert {("ingest", "parse"), ("parse", "write_text"), ("write_text", "draw_samples")} <= edges
    assert "seal_dataset" not in rules.values() and not (project / "results").exists()


@pytest.mark.parametrize("tool", [("wikimill", "run", "-n"), ("snakemake", "all", "-n")], ids=lambda words: words[0])
def test_a_dry_run_changes_nothing(project, sample_results, tool):
    shutil.copytree(sample_results / "sample-en", project / "results/sample-en")
    (project / SHARD).unlink()
    before = {path: path.stat().st_mtime_ns for path in (project / "results").rglob("*")}
    assert "1 job to run" in command(*tool, cwd=project).stderr
    assert {path: path.stat().st_mtime_ns for path in (project / "results").rglob("*")} == before


def test_the_documented_dataset_joins_the_release(project):
    manual = (bundled.ROOT / "docs/rules.md").read_text(encoding="utf-8")
    for name, content in re.findall(r"```\w+\n# (\S+)\n(.*?)```", manual, re.S):
        (project / name).parent.mkdir(exist_ok=True)
        (project / name).write_text(content)
    command("wikimill", "init", cwd=project)
    command("dvc", "repro", cwd=project)
    wiki = project / "results/sample-en"
    assert "\tPort Alder\n" in (wiki / "lengths/00000.tsv").read_text(encoding="utf-8")
    lengths = json.loads((wiki / "manifest.json").read_bytes())["datasets"]["lengths"]
    assert lengths["settings"] == {"lengths": {"min_words": 50}} and 0 < lengths["figures"]["articles"] < 27
    assert "How many words each article has." in (wiki / "README.md").read_text(encoding="utf-8")
    assert "lengths@sample-en" in (project / "dvc.lock").read_text()

    before = stamps(project / "results")
    (module := project / "my_rules/lengths.py").write_text(module.read_text().replace(".split()", '.split(" ")'))
    snakemake(project, "all")
    assert rewritten(project / "results", before) == {"sample-en/lengths"}


def test_a_shell_rule_can_make_a_dataset(project):
    (project / "lines.smk").write_text("""
dataset(Dataset("lines"))

rule count_lines:
    input: each("<results>/{wiki}/text/{shard}.jsonl")
    output: "<results>/{wiki}/lines/total.txt"
    shell: "cat {input} | wc -l > {output}"
""")
    configure(project, "custom_rules: [lines.smk]\n")
    assert "1 files" in command("wikimill", "run", "--only", "lines", cwd=project).stdout
    assert (project / "results/sample-en/lines/total.txt").read_text() == "27\n"
    assert "up to date" in command("wikimill", "run", "--only", "lines", cwd=project).stdout


def test_a_dry_run_for_one_file_announces_only_the_jobs_that_it_lists(project):
    done = snakemake(project, "-n", SHARD)
    listed = set(re.findall(r"^(?:local)?rule (\w+):", done.stdout + done.stderr, re.M))
    assert listed - {"open_dataset", "seal_dataset"} == {
        *("ingest", "index_titles", "parse", "write_text"),
    }
    assert "; 4 jobs to run" in done.stderr


def test_input_functions_feed_a_job_by_name_and_count_in_its_key(project):
    (project / "found.smk").write_text("""
dataset(Dataset("found"))
WORDS = {"sample-en": "words.txt"}

rule find_words:
    input:
        text=lambda wildcards: f"<results>/{wildcards.wiki}/text/{wildcards.shard}.jsonl",
        words=lambda wildcards: [WORDS[wildcards.wiki]],
        nothing=lambda wildcards: [],
        titles=whole("titles"),
    output:
        found="<results>/{wiki}/found/{shard}.txt",
    run:
        call("found:find")

rule copy_words:
    input:
        words=lambda wildcards: WORDS[wildcards.wiki],
        found=lambda wildcards: [f"results/{wildcards.wiki}/found/00000.txt"],
    output:
        "<results>/{wiki}/found/both.csv",
    shell:
        "cat {input.words} {input.found} > {output}"
""")
    (project / "found.py").write_text("""
def find(job):
    assert job.inputs.nothing == [] and (job.inputs.titles / "site.json").is_file()
    assert job.inputs[:2] == [job.inputs.text, *job.inputs.words]
    job.outputs.found.write_text(str(job.inputs.words[0].read_bytes() in job.inputs.text.read_bytes()))
""")
    configure(project, "custom_rules: [found.smk]\n")
    for word, expected in (("Port Alder", "True"), ("Atlantis", "False")):
        (project / "words.txt").write_text(word)
        command("wikimill", "run", "--only", "found", cwd=project)
        assert (project / "results/sample-en/found/both.csv").read_text() == word + expected
    assert "up to date" in command("wikimill", "run", "--only", "found", cwd=project).stdout
