evaluation:
  words:
    right+: [correcto, sí, si, verdadero]
    wrong+: [incorrecto, falso]
