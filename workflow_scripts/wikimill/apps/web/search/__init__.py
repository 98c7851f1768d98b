"""Title search: an index on disk, its building, and the server's indexes."""
