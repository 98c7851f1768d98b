"""From dumps, wikitext and HTML to the page model."""
