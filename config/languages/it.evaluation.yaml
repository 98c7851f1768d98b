evaluation:
  words:
    right+: [giusto, corretto, sì, si, vero]
    wrong+: [sbagliato, errato, falso]
