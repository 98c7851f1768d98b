templates:
  render: {"!": "|", "=": "&#61;", nowrap: "{{{1}}}", small: "{{{1}}}", lang: "{{{2}}}"}
  silent: []
  infoboxes: ["Infobox*"]
  references: [Reflist]
  disambiguation: []
  short_description: []
