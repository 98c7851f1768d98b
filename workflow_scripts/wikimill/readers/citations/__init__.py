"""Footnotes, which both readers leave as written until a dataset asks what they cite."""
