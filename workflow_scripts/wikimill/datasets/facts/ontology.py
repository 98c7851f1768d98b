"""Load the DBpedia classes that settings may name, and their hierarchy."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Annotated

import yaml
from pydantic import AfterValidator

from wikimill.core.settings import unknown


@cache
def _parents() -> dict[str, str]:
    children = yaml.load((Path(__file__).parent / "data" / "classes.yaml").read_bytes(), yaml.CSafeLoader)
    return {**dict.fromkeys(children, ""), **{child: parent for parent in children for child in children[parent]}}


@cache
def class_names() -> list[str]:
    return sorted(_parents())


@cache
def lineage(name: str) -> tuple[str, ...]:
    """Return a class and its ancestors, the most general last."""
    return (name, *lineage(_parents()[name])) if _parents().get(name) else (name,)


def with_ancestors(names: Iterable[str]) -> list[str]:
    """Return the given classes in their order, and then all their ancestors, the most general last."""
    given = list(dict.fromkeys(names))
    ancestors = {ancestor for name in given for ancestor in lineage(name)[1:]}
    general = sorted(ancestors, key=lambda name: (-len(lineage(name)), name))
    return [*(name for name in given if name not in ancestors), *general]


def known_class(name: str) -> str:
    if name not in _parents():
        raise ValueError(unknown("class", name, list(_parents())))
    return name


ClassName = Annotated[str, AfterValidator(known_class)]
