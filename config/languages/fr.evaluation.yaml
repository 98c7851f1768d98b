evaluation:
  words: {juste: right, oui: right, vrai: right, faux: wrong, non: wrong}
