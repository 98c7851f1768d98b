# The words that tell an article's DBpedia classes are in the language files. See docs/lists.md.
# In a phrase, * is any text and # is a digit. Case does not matter.
facts:
  infobox_prefixes: [Infobox] # left out of the names below
  infoboxes: {}         # class: names of infoboxes
  fields: {}            # class: `field` or `field=value` in the first infobox, which overrules the infobox's name
  categories: {}        # class: names of categories, for articles that no infobox explains
  descriptions: {}      # class: short descriptions, likewise
  occupations: {}       # class: words for a person, in categories, short descriptions and occupation_fields
  occupation_fields: []
  prepositions: []      # an occupation after one of these is someone else's
  creator_fields: []    # infobox fields that name who made a work
