# Spanish.

parse:
  ordinal_endings: [o, a, os, as, er, ro, ra, do, da, to, ta, mo, ma, vo, va]
  list_titles: ["Anexo:*", "Lista de *"]
  disambiguation_titles: ["* (desambiguación)"]

text:
  appendix_headings:
    references: [Referencias, Notas y referencias, Referencias y notas]
    notes: [Notas, Notas al pie]
    see_also: [Véase también]
    external_links: [Enlaces externos]

evaluation:
  words: {correcto: right, sí: right, si: right, verdadero: right, incorrecto: wrong, falso: wrong}

infoboxes:
  text_fields+: [nombre, título, código]
  date_fields+: [fecha, año]

articles:
  layout_fields+: [tamaño imagen, tamaño de imagen, pie de imagen, pie de foto, fondo]

passages:
  source_headings: [Fuentes, Lecturas adicionales, Bibliografía adicional]
  mixed_source_headings: [Bibliografía]

linker:
  honorifics: [Sr, Sra, señor, señora, Dr, presidente, presidenta, ministro, ministra]
