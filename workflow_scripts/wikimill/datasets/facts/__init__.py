"""What each article is about: its DBpedia classes, its Wikidata item and, for a work, who made it."""
