evaluation:
  words:
    right+: [richtig, ja, j, wahr]
    wrong+: [falsch, nein]
