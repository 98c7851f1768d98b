evaluation:
  words:
    right+: [juste, oui, vrai]
    wrong+: [faux, non]
