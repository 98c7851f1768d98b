"""Tokens, forms and the memory-mapped tables that counts and linking share."""
