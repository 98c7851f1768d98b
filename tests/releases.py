"""Compare results folders."""

import hashlib

# What describes one machine's run, or belongs to DVC.
_NOT_RESULTS = {".work", ".snakemake", ".keys", ".gitignore", "download", "origin.json", "params.json", "report.html"}


def result_files(folder):
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {name: path for path in files if _NOT_RESULTS.isdisjoint((name := path.relative_to(folder)).parts)}


def contents(folder):
    return {
        name.as_posix(): hashlib.sha256(path.read_bytes()).hexdigest() for name, path in result_files(folder).items()
    }


def stamps(folder):
    """When each dataset's files were written."""
    return {name: path.stat().st_mtime_ns for name, path in result_files(folder).items() if len(name.parts) > 2}


def rewritten(folder, before):
    """The datasets, as `wiki/name`, in which a file was written since `stamps`."""
    return {"/".join(name.parts[:2]) for name, stamp in stamps(folder).items() if before.get(name) != stamp}
