# Every setting and its default. config/languages/xx.yaml overrides this file, and your own file overrides both.
# Maps merge by key. A list replaces the one before it, unless its key ends in "+". See docs/configuration.md.

dump:
  date: latest      # or a date such as 2026-12-01. "latest" is found once, and moves only with --update
  layout: any       # exports (Content File Exports), legacy, or whichever has the newest complete dump
  files: []         # local files to read in place of a download
  first_parts: null # a trial on the first N files of the dump, built in <wiki>-trial
  first_pages: null # a trial on its first N articles

download:
  legacy_url: https://dumps.wikimedia.org
  exports_url: https://dumps.wikimedia.org/other/mediawiki_content_current
  contact: null     # your email address or URL, sent in the User-Agent
  connections: 3    # the most that Wikimedia allows
  attempts: 6       # in a row without progress
  timeout: 60       # seconds

ingest:
  namespaces: [0]   # whose pages the datasets hold
  shard_mb: null    # of markup. By default a sixteenth of the dump, but from 8 to 256

parse:
  footnotes: false  # text.footnotes turns it on
  # Elements of these classes are not part of the article, and neither is anything with display:none.
  hidden_classes: [ambox, catlinks, dablink, hatnote, mbox-small, metadata, mw-editsection, mw-empty-elt, mw-ref,
    navbar, navbox, navigation-not-searchable, noprint, reference, rellink, shortdescription, sidebar, sistersitebox,
    sortkey, toc, vertical-navbox]
  layout_classes: [col-begin, multicol] # tables that only arrange text
  list_titles: []   # patterns, where * is any text
  disambiguation_titles: []

text:
  headings: true
  lists: true
  quotes: true
  formulas: true    # as TeX
  tables: false     # a line for each row, with tabs between cells
  captions: false
  footnotes: false  # after the body
  empty_sections: false
  skip_sections: [references, notes, see_also, external_links]
  skip_headings: [] # more sections to leave out, by their heading
  appendix_headings: {} # the language's headings for skip_sections. With none, they are known by what they hold
  kinds: [article, list, disambiguation]
  min_length: 1     # characters
  gzip: false
