evaluation:
  words: {richtig: right, ja: right, j: right, wahr: right, falsch: wrong, nein: wrong}
