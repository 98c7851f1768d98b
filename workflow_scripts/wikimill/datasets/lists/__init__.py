"""This package finds what articles' bullets and table rows are about, as entries and as DBpedia statements.

A page passes through four steps, which `extractor.py` joins:

1. `outline.py` gathers the items, and `mapping.py` says from their headings which domain takes them.
2. `entries.py` finds the thing that each item names, with no need of a mapping.
3. `works.py`, `awards.py` and `things.py` read the items of a domain.
4. `identity.py` gives each thing an IRI, and `statements.py` says what is known of it.

A doubtful item is dropped by one of the named filters that `filters.py` explains.
"""
