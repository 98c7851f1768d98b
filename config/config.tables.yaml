tables:
  classes: [wikitable] # tables of these classes are taken, and numbered first. Patterns, where * is any text
  other_data: true  # after them, other tables that plainly hold data
  # Never taken, nor is anything inside them, unless `classes` names the same class.
  skip_classes: ["infobox*", "navbox*", "*-navbox", "*mbox", hidden, messagebox, metadata, sidebar, succession-box,
    "taxobox*", toc]
  append_links: false  # add each link's address to its cell
  append_images: false # and each image's
  max_cells: 1000000   # a larger grid is refused and counted

live:
  language: en      # of a page name that comes with none
  # Single pages are fetched from here and from nowhere else.
  api_url: https://{language}.{project}.org/w/api.php
  projects: [wikipedia, wikibooks, wikinews, wikiquote, wikisource, wikiversity, wikivoyage, wiktionary]
  attempts: 3
  timeout: 20       # seconds for one attempt
  max_wait: 60      # the longest Retry-After that is waited for, in seconds
