# German.

parse:
  list_titles: ["Liste *"]
  disambiguation_titles: ["* (Begriffsklärung)"]

text:
  appendix_headings:
    references: [Einzelnachweise, Belege, Nachweise, Einzelbelege, Referenzen, Einzelnachweise und Anmerkungen,
      Anmerkungen und Einzelnachweise]
    notes: [Anmerkungen, Fußnoten]
    see_also: [Siehe auch]
    external_links: [Weblinks, Weblink]

evaluation:
  words: {richtig: right, ja: right, j: right, wahr: right, falsch: wrong, nein: wrong}

infoboxes:
  text_fields+: [titel, plz, postleitzahl, vorwahl, "*schlüssel", bildbeschreibung]
  date_fields+: ["*datum", "*jahr", gründung]

articles:
  layout_fields+: ["*bildbeschreibung", "*bildbreite", "*bildgröße", bildunterschrift]

passages:
  source_headings: [Literatur, Sekundärliteratur, Quellen, Weiterführende Literatur]
  mixed_source_headings: [Bibliografie, Bibliographie]

linker:
  honorifics: [Herr, Herrn, Frau, Dr, Prof, Präsident, Präsidentin, Kanzler, Kanzlerin, Minister, Ministerin]
