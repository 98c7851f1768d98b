# Norwegian Bokmål.

tokens:
  language: "no"
