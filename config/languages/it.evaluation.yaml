evaluation:
  words: {giusto: right, sì: right, si: right, vero: right, sbagliato: wrong, falso: wrong}
