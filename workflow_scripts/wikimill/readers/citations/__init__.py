"""Footnotes, which both readers leave as written until a dataset asks what they cite.

`numbering` joins signs to notes. `written` reads a note in wikitext and `rendered` one in HTML, and both give sources.
Running a citation template costs many times more than reading its arguments (`fields`). So one is run only to learn
what its parameters mean (`trials`), and only the other calls are expanded (`expansions`). `bibliography` completes
short citations.
"""
