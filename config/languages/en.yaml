# English.

parse:
  list_titles: ["List of *", "Lists of *"]
  disambiguation_titles: ["* (disambiguation)"]

text:
  appendix_headings:
    references: [References, Reference, Citations, References and notes, Notes and references, Notes and citations,
      References and sources, Footnotes and references, References and footnotes, References and external links]
    notes: [Notes, Note, Footnotes, Endnotes, Explanatory notes, Informational notes]
    see_also: [See also]
    external_links: [External links, External link]
