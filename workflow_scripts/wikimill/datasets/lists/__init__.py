"""The works, awards, members and alumni that articles list, as DBpedia statements."""
