tokens:
  language: null    # the ISO 639-1 code that picks the stemmer and the stop words. By default the wiki's
  stem: true        # where Snowball has a stemmer
  stop_words: true  # from Stopwords ISO
  more_stop_words: []

counts:
  propagate: true   # a form linked once in an article counts as linked at each of its occurrences there
  min_form_length: 2 # characters
  max_form_length: 80
  max_form_words: 6
  min_pair_count: 1
  min_token_count: 2 # for one URI
  # The linker is trained on one set of pages and tested on another. Each has this share of the articles, or fewer
  # if those have this much text. The counts themselves cover every page.
  held_out_share: 0.1
  held_out_characters: 4000000
  memory_mb: 1200   # DuckDB's limit, past which it uses the disk

linker:
  threshold: 0.3    # the least confidence of a link
  short_names: true # a later "Dylan" follows an earlier "Bob Dylan"
  # Take a name that the dump never links as the title of a page outside it. By default, only for a partial dump.
  guess_titles: null
  interval: null    # connectiveness is with this many forms on either side. By default, with the whole text
  candidates: 24    # the most that are kept for a form
  neighbours: 32    # in the link graph, and
  context_words: 16 # words, that are kept for an entity
  min_training_links: 1000 # with fewer on its training pages, a wiki gets fixed weights

link:
  files: []         # archives for the workflow to link, into links/. Patterns such as crawl/*.warc.gz work
  ids: dbpedia      # or wikipedia, wikidata, title
  format: tsv       # or jsonl, with offsets and confidence
  method: full      # or prior: always the most-linked sense
  threshold: null   # in place of linker.threshold, with no new build
  named_only: false # leave out common nouns and numbers
  max_record_mb: 16 # larger records are skipped and counted
