"""This package finds what each article is about: its DBpedia classes, its Wikidata item and a work's creators."""
