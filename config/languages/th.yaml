# Thai.

infoboxes:
  gregorian_years: false # years are mostly of the Buddhist era
