# Every setting and its default. config/languages/xx.yaml overrides this file, and your own file overrides both.
# Maps merge by key. A list replaces the one before it, unless its key ends in "+". See docs/configuration.md.

dump:
  date: latest      # or a date such as 2026-12-01. "latest" is found once, and moves only with --update
  layout: any       # exports (Content File Exports), legacy, or the smaller of the newest month's complete dumps
  files: []         # local files to read in place of a download
  first_parts: null # a trial on the first N files of the dump, built in <wiki>-trial
  first_pages: null # a trial on its first N articles
  titles: null      # a file of titles or URLs: only these articles are built, in <wiki>-subset
  categories: []    # likewise the articles of these categories,
  depth: 0          # and of so many levels of subcategories

download:
  legacy_url: https://dumps.wikimedia.org
  exports_url: https://dumps.wikimedia.org/other/mediawiki_content_current
  contact: null     # your email address or URL, sent in the User-Agent
  connections: 3    # the most that Wikimedia allows
  attempts: 6       # in a row without progress
  timeout: 60       # seconds

ingest:
  namespaces: [content] # whose pages the datasets hold: numbers, or `content` for the wiki's article namespaces
  shard_mb: null    # of markup. By default a sixteenth of the dump, but from 8 to 256

parse:
  footnotes: false  # text.footnotes turns it on
  variant: null     # convert text to zh-hans, zh-hant, zh-cn, zh-tw, zh-hk or sr-latn, on the wikis that have it
  # Elements of these classes are not part of the article, and neither is anything with display:none.
  hidden_classes: [ambox, catlinks, dablink, hatnote, mbox-small, metadata, mw-editsection, mw-empty-elt, mw-ref,
    navbar, navbox, navigation-not-searchable, noprint, reference, rellink, shortdescription, sidebar, sistersitebox,
    sortkey, toc, vertical-navbox]
  layout_classes: [col-begin, multicol] # tables that only arrange text
  # Raised letters that stay plain, as in 2nd and Dr. With no endings, they are known by their shape.
  ordinal_endings: []
  abbreviations: [Dr, Mr, Mc, Me, Nr, "No", Pr, Sr, St, nr, "no", nos]
  icons:            # the files that draw a sign, without their ending
    "✓": [Yes check*, Green check*, Green tick*, Check mark*, Checkmark*, Check-green, Black check, Blue check*,
      Yellow check, Orange check, Symbol confirmed, Symbol OK, OK, Tick, Tick green*, Crystal Clear action apply, Fairytale apply]
    "✗": [X mark*, Red x, Red x small, Dark Red x, Black x, Orange x, Cross reject, No Cross, Red cross tick, Symbol unrelated,
      Fairytale button cancel, Crystal Clear action button cancel]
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
  appendix_headings: {} # the language's headings for skip_sections. With none, they are learned from the dump
  mixed_headings: [] # those of them that stay where they have subsections, which hold other things too
  kinds: [article, list, disambiguation]
  min_length: 1     # characters
  gzip: false

# See docs/templates.md. Names ignore case, * is any text, and /.../ is a regular expression. In maps, a|b is two names.
templates:
  cache: true       # reuse the results of short calls; the output is the same without
  skip: true        # pass over calls that give only furniture; false runs every call, and the output is the same
  use_fallbacks: true # where the dump has no definition that works, use the renderings and roles in config/templates/
  # What you set from here on wins over the wiki's own definitions.
  render: {}        # wikitext that stands for a template
  silent: []        # templates that give no running text
  footnotes: []
  infoboxes: []
  references: []
  disambiguation: []
  short_description: []
  silent_modules: [] # Lua modules that are not run
  infobox_modules: []
  infobox_classes: [infobox, taxobox] # and those that begin so
  box_classes: []   # more classes to hide, beside parse.hidden_classes

tables:
  classes: [wikitable] # tables of these classes are taken, and numbered first. Patterns, where * is any text
  other_data: true  # after them, other tables that plainly hold data
  # Never taken, nor is anything inside them, unless `classes` names the same class.
  skip_classes: ["infobox*", "navbox*", "*-navbox", "*mbox", hidden, messagebox, metadata, sidebar, succession-box,
    "taxobox*", toc]
  append_links: false  # add each link's address to its cell
  append_images: false # and each image's
  max_cells: 1000000   # a larger grid is refused and counted

# Which pages and sections these keep follows `text`: kinds, min_length, skip_sections, skip_headings, empty_sections.
articles:
  tables: true
  captions: false   # of images
  links: false      # as [label](address)
  infobox: false    # as a table, below the title
  # Infobox fields that hold no fact. They get `layout` in infoboxes/, and are in no Markdown or passage.
  # * is any text, and digits do not count. File names, sizes and colours are also known by their values.
  layout_fields: [image*, img*, "* image", "* image *", alt, "* alt", caption, "* caption", upright, "* upright", landscape,
    logo*, signature*, photo, photo size, map, map type, map size, map width, mapsize, mapframe*, pushpin*, relief,
    "*imagesize", flag size, seal size, shield size, "* px", background, "*bgcolo*r", "* bg", "*textcolo*r", text colo*r,
    font*, "*bodystyle", "*headerstyle", "*titlestyle", "*abovestyle", box width, embed, child, subbox, collapsed,
    noicon, nocat, fetchwikidata, onlysourced, suppressfields, qid, display parents, pattern *, leftarm, rightarm]

passages:
  size: 1000        # characters, at most. What they hold follows articles.tables and articles.captions
  tokenizer: null   # a Hugging Face model's name or tokenizer.json. Size and overlap then count tokens
  overlap: 0        # how much of a passage's prose the next one of its section repeats, at most
  infobox: true
  source_lists: false # such as Further reading
  source_headings: [] # the language's headings of such lists
  mixed_source_headings: [] # and those under which a person's own works may stand instead

infoboxes: # words in the names of fields. What other fields hold is learned from the dump
  text_fields: [id, code, isbn, issn, oclc, ncbi, itis, eol, iucn, name, title, caption, image] # are never typed
  date_fields: [date, year] # a number such as 1879 is a year there, unless the dump shows otherwise
  gregorian_years: true # false where a year that stands alone is of another calendar

live:
  language: en      # of a page name that comes with none
  # Single pages are fetched from here and from nowhere else.
  api_url: https://{language}.{project}.org/w/api.php
  projects: [wikipedia, wikibooks, wikinews, wikiquote, wikisource, wikiversity, wikivoyage, wiktionary]
  attempts: 3
  timeout: 20       # seconds for one attempt
  max_wait: 60      # the longest Retry-After that is waited for, in seconds

# The words that tell an article's DBpedia classes are in facts/. See docs/rdf.md.
# In a phrase, * is any text and # is a digit. Case does not matter.
facts:
  infobox_prefixes: [Infobox] # left out of the names below
  infoboxes: {}         # class: names of infoboxes
  fields: {}            # class: `field` or `field=value` in the first infobox, which overrules the infobox's name
  shares_infobox: {Band: MusicalArtist} # a category or description of the first overrules an infobox of the second
  categories: {}        # class: names of categories, for articles that no infobox explains
  descriptions: {}      # class: short descriptions, likewise
  occupations: {}       # class: words for a person, in categories, short descriptions and occupation_fields
  occupation_fields: []
  prepositions: []      # an occupation after one of these is someone else's
  nouns: {}             # class: nouns that a description, an infobox's name, a category or a first sentence is about
  plural_endings: {}    # plural: singular, for those nouns in categories
  copulas: []           # such as "is a". The phrase that follows one in the first sentence is read
  phrase_ends: []       # the noun comes before these, as it does before prepositions
  trailing_words: []    # may stand between the noun and the end of its phrase
  general_openings: []  # a first sentence that opens so defines a word, and gives no class
  unreal_words: []      # a phrase with one of these can only be about a character or a god
  creator_fields: []    # infobox fields that name who made a work

lists: # its properties, domains and words are in lists/
  format: turtle # or ntriples

tokens:
  language: null    # the ISO 639-1 code that picks the stemmer and the stop words. By default the wiki's
  stem: true        # where Snowball has a stemmer
  stop_words: true  # leave out function_words
  function_words: [] # by default the shortest words of the language's list in Stopwords ISO
  more_stop_words: []

counts:
  propagate: true   # a form linked once in an article counts as linked at each of its occurrences there
  min_form_length: 2 # characters
  max_form_length: 80
  max_form_words: 6
  min_pair_count: 1
  min_token_count: 2 # for one URI
  # The linker is trained on one set of pages and tested on another. Each has this share of the articles, up to so many
  # pages and so much text. The counts themselves cover every page.
  held_out_share: 0.1
  held_out_pages: 1500
  held_out_characters: 4000000
  memory_mb: 1200   # for a job that adds up counts. Less gives more jobs, up to one a shard

linker:
  threshold: 0.27   # the least confidence of a link. F1 is highest where this is about half of it
  short_names: true # a later "Dylan" follows an earlier "Bob Dylan"
  honorifics: []    # titles such as Mr and President. The word after one is a person's surname
  guess_titles: null # true takes a name that the dump never links as the title of a page outside it
  guess_redirects: true # merge a title outside the dump, such as FBI, into the entity that it seems to stand for
  interval: null    # connectiveness is with this many forms on either side. By default, with the whole text
  candidates: 24    # the most that are kept for a form
  neighbours: 32    # in the link graph, and
  context_words: 16 # words, that are kept for an entity
  min_training_links: 1000 # with fewer on its training pages, a wiki gets fixed weights

link:
  files: []         # archives for the workflow to link, into links/. Patterns such as crawl/*.warc.gz work
  ids: dbpedia      # or wikipedia, wikidata, title
  format: tsv       # or jsonl, with offsets, confidence, types and descriptions; or nif
  mode: names       # every name; or editor: what an editor of the wiki would link
  method: full      # or prior: always the most-linked sense
  threshold: null   # in place of linker.threshold, with no new build
  named_only: false # leave out common nouns and numbers
  nil: false        # also report names that have no entity
  guess_titles: null # in place of linker.guess_titles, with no new build
  candidates: 0     # how many ranked candidates each mention lists
  given_spans: false # link the spans that each record of a .jsonl or NIF file brings, and no others
  any_language: false # also link pages that are plainly in another language than the wiki
  max_record_mb: 16 # larger records are skipped and counted

evaluation:
  size: 50          # claims in each sample: one of text, of tables and of the linker, and one for each list domain
  seed: 1
  verdicts: verdicts # the folder of your verdicts, with a folder in it for each wiki. No run changes a file there
  # What a sheet's verdict column may say besides right, wrong and skip, in any case.
  words: {"yes": right, "y": right, "1": right, "true": right, correct: right, ok: right, ✓: right, ✔: right,
    "no": wrong, "n": wrong, "0": wrong, "false": wrong, incorrect: wrong, ✗: wrong, ✘: wrong, unsure: skip, "?": skip}
