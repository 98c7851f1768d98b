tokens:
  language: "no"
