# French.

parse:
  ordinal_endings: [e, es, er, ers, re, res, ère, ères, ème, èmes, eme, è, ième, me, nd, nde, d, de, o, st, th, rd]
  hidden_classes+: [bandeau-container, homonymie]
  list_titles: ["Liste d*", "Listes d*"]
  disambiguation_titles: ["* (homonymie)"]

text:
  appendix_headings:
    references: [Références, Référence, Notes et références]
    notes: [Notes, Note]
    see_also: [Articles connexes, Article connexe, Liens internes, Lien interne, Voir aussi]
    external_links: [Liens externes, Lien externe]
  mixed_headings: [Voir aussi] # it can hold the bibliography

evaluation:
  words: {juste: right, oui: right, vrai: right, faux: wrong, non: wrong}

infoboxes:
  text_fields+: [nom, titre, légende, couleur, cp, insee, siren]
  date_fields+: [année, naissance, décès, fondation, création]

articles:
  layout_fields+: [légende, légende *, taille image, taille logo, charte, géolocalisation, couleur boîte]

passages:
  source_headings: [Sources, Lectures complémentaires]
  mixed_source_headings: [Bibliographie]

linker:
  honorifics: [Mme, Mlle, Monsieur, Madame, Dr, président, présidente, ministre, général, professeur]
