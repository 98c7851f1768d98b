"""Hold a mention to the kind of thing that its label says it is: a PERSON "Jordan" is not the country.

A candidate whose classes contradict the label is ruled out. One that has no class, as every entity outside a partial
dump, stays possible but counts for less than one that fits.
"""

from collections.abc import Mapping

import numpy as np

from wikimill.core.arrays import Array
from wikimill.datasets.facts.ontology import class_names, lineage
from wikimill.datasets.linker.candidates import TextCandidates
from wikimill.datasets.linker.model import Model
from wikimill.lexicon.tokenizer import form_keys

PERSON = "PERSON"
_PEOPLE = ("Person", "FictionalCharacter", "Deity")
_PLACES = ("Place", "ArchitecturalStructure", "GeopoliticalOrganisation", "EducationalInstitution")
# An NER step also calls a newspaper, a website or a museum an organisation.
_ORGANISATIONS = ("Organisation", "PeriodicalLiterature", "Website", "Building", "Airport")
# The labels of OntoNotes and CoNLL, which spaCy and most other taggers use.
_CLASSES_OF_LABEL = {
    **dict.fromkeys([PERSON, "PER"], _PEOPLE),
    **dict.fromkeys(["GPE", "LOC", "LOCATION", "FAC"], _PLACES),
    **dict.fromkeys(["ORG", "ORGANIZATION", "ORGANISATION"], _ORGANISATIONS),
    "EVENT": ("Event", "SportsSeason", "Holiday"),
    "WORK_OF_ART": ("Work",),
    "LANGUAGE": ("Language",),
}
_WEIGHT_WITHOUT_CLASS = 0.2
_COMMON_ENDING = 20  # A word is a common surname if this many titles end in it.


def classes_of(label: str) -> tuple[str, ...]:
    """Return the classes that fit a label, which may itself be a DBpedia class.

    There are none for a label such as MISC.
    """
    return _CLASSES_OF_LABEL.get(label.upper()) or (lineage(label)[-1:] if label in class_names() else ())


def is_of_people(label: str) -> bool:
    return classes_of(label)[:1] == _PEOPLE[:1]


def hold_to_labels(
    model: Model, found: TextCandidates, shares: Array, labels: Mapping[int, str], entities: Array, confidences: Array
) -> None:
    """Rewrite the `entities` and `confidences` of the names that have `labels`. `shares` are those of the senses."""
    senses = found.senses
    for name, label in labels.items():
        if not (wanted := frozenset(classes_of(label))) or _weight(model, entities[name], wanted) == 1:
            continue
        form = found.spots.forms[name]
        rows = np.arange(*senses.owners.searchsorted([form, form + 1]))
        options = dict(zip(senses.entities[rows].tolist(), shares[rows].clip(0).tolist(), strict=True))
        options[entities[name]] = max(options.get(entities[name], 0), confidences[name])  # It may follow a long name.
        weighed = {entity: share * _weight(model, entity, wanted) for entity, share in options.items()}
        best = max(weighed, key=weighed.__getitem__)
        if not weighed[best]:
            entities[name] = model.unknown_entity
        elif _weight(model, best, wanted) > _weight(model, entities[name], wanted):
            # This is the weight of an entity that the wiki lacks.
            of_others = max(1 - sum(options.values()), 0) * _WEIGHT_WITHOUT_CLASS
            entities[name], confidences[name] = best, weighed[best] / (sum(weighed.values()) + of_others)


def _weight(model: Model, entity: int, wanted: frozenset[str]) -> float:
    classes, _ = model.details(entity)
    if classes:
        return float(not wanted.isdisjoint(classes))
    return 0 if wanted == set(_PEOPLE) and _is_bare_surname(model, entity) else _WEIGHT_WITHOUT_CLASS


def _is_bare_surname(model: Model, entity: int) -> bool:
    """Tell whether an entity's title is one word in which many titles end.

    The page "Jordan" is about none of the people who bear that name.
    """
    if entity == model.unknown_entity or "_" in (title := model.title(entity)):
        return False
    return bool(model.counts_of(form_keys([title])[0], "closes")[0] >= _COMMON_ENDING)
