"""Read dumps, wikitext and HTML into the page model."""
