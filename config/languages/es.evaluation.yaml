evaluation:
  words: {correcto: right, sí: right, si: right, verdadero: right, incorrecto: wrong, falso: wrong}
