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
    # "Voir aussi" and "Annexes" hold the bibliography as well.
    see_also: [Articles connexes, Article connexe, Liens internes]
    external_links: [Liens externes, Lien externe]

evaluation:
  words: {juste: right, oui: right, vrai: right, faux: wrong, non: wrong}
