"""Read what footnotes cite. Both readers leave them as they are written until a dataset asks.

`numbering` joins signs to notes. `written` finds the sources of a note in wikitext, and `rendered` those of one in
HTML. Running a citation template costs many times more than reading its arguments, which `fields` does. So `trials`
runs one only to learn what its parameters mean, and `expansions` expands only the other calls. `bibliography` completes
short citations.
"""
