# Spanish.

parse:
  list_titles: ["Anexo:*", "Lista de *"]
  disambiguation_titles: ["* (desambiguación)"]

text:
  appendix_headings:
    references: [Referencias, Notas y referencias, Referencias y notas]
    notes: [Notas, Notas al pie]
    see_also: [Véase también]
    external_links: [Enlaces externos]
