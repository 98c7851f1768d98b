templates:
  silent: [sfn, sfnp, efn, refn, r, rp, citation needed, "DEFAULTSORT:*"]
  disambiguation: [Disambiguation, geodis]
  short_description: [Short description]
