"""What all stages share. A job's output is its receipt, which lists the files that it wrote: see docs/architecture.md.

Priorities put the chain from parsing to the linker first, so that other datasets fill the cores beside its single jobs.
"""

from wikimill.workflow.flow import Flow

flow = Flow(workflow, config)


wildcard_constraints:
    **flow.wildcard_patterns,


onstart:
    flow.begin()


onsuccess:
    flow.end(succeeded=True)


onerror:
    flow.end(succeeded=False)


rule clear:
    """Empty a dataset that is out of date, and remove what was built from it."""
    localrule: True
    priority: 100
    input:
        flow.inputs_to_clear,
    output:
        flow.mark("cleared"),
    run:
        flow.clear(wildcards)


rule seal:
    """Mark a dataset as whole once all its jobs are done."""
    localrule: True
    priority: 100
    input:
        flow.inputs_to_seal,
    output:
        flow.mark("sealed"),
    run:
        flow.seal(wildcards)
