# Italian.

parse:
  ordinal_endings: [o, a, i, e, mo, ma, esimo, esima]
  hidden_classes+: [avviso, nota-disambigua, vedi-anche]
  list_titles: ["Lista d*", "Elenco d*", "Liste d*"]
  disambiguation_titles: ["* (disambigua)"]

text:
  appendix_headings:
    references: [Riferimenti, Note e riferimenti]
    notes: [Note, Annotazioni, Note esplicative]
    see_also: [Voci correlate, Pagine correlate, Vedi anche]
    external_links: [Collegamenti esterni, Altri progetti]

evaluation:
  words: {giusto: right, sì: right, si: right, vero: right, sbagliato: wrong, falso: wrong}

infoboxes:
  text_fields+: [nome, titolo, didascalia, codice]
  date_fields+: [data, anno]

articles:
  layout_fields+: [didascalia, dimimmagine]

passages:
  source_headings: [Bibliografia, Fonti]

linker:
  honorifics: [signor, signora, dottor, professor, presidente, ministro, senatore]
