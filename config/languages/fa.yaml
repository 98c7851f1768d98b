# Persian.

infoboxes:
  gregorian_years: false # years are mostly of the Solar Hijri calendar
