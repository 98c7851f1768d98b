"""The model of a page and its sections, the builder that readers fill, and the names of a wiki."""
