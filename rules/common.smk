"""What all rules share. docs/architecture.md says how a run knows what is up to date.

Priorities put the chain from parsing to the linker first, so that other datasets fill the cores while it waits.
"""

from wikimill.datasets.declaration import Dataset
from wikimill.readers.dumps.sources import FOLDER_NAME
from wikimill.workflow.flow import Flow

flow = Flow(workflow, config)
dataset, settings, each, whole, call = flow.dataset, flow.settings, flow.each, flow.whole, flow.call


pathvars:
    results=flow.results,


wildcard_constraints:
    wiki=FOLDER_NAME,
    shard=r"\d+",


onstart:
    flow.begin()


onsuccess:
    flow.end(succeeded=True)


onerror:
    flow.end(succeeded=False)


rule open_dataset:
    """If a dataset is out of date, empty it and remove what was built from it.

    It comes before the dataset's jobs, but after those that fetch and read the dump, which work beside the old release.
    """
    localrule: True
    priority: 100
    input:
        flow.inputs_to_open,
    output:
        touch("<results>/.work/{wiki}/opened/{dataset}"),
    run:
        with flow.explained() as session:
            session.open(wildcards.wiki, wildcards.dataset)


rule seal_dataset:
    """Mark a dataset as whole once all its jobs are done."""
    localrule: True
    priority: 100
    input:
        flow.inputs_to_seal,
    output:
        "<results>/{wiki}/{dataset,\\w+}/.seal.json",
    run:
        with flow.explained() as session:
            session.seal(wildcards.wiki, wildcards.dataset)


rule await_step:
    """Stand between many jobs and the many that each read a file of them all, so that the graph stays small."""
    localrule: True
    priority: 100
    input:
        flow.inputs_to_await,
    output:
        touch("<results>/.work/{wiki}/awaited/{step}"),


rule other_file:
    """A file that its job's rule cannot name, such as a sample's sheet, is there once its dataset is whole."""
    localrule: True
    input:
        flow.seal_of_file,
    output:
        "<results>/{wiki}/{dataset,\\w+}/{name,[^.].*}",
