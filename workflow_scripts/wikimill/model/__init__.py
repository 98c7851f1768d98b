"""The page and its sections, the builder that readers fill, and the site."""
