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
