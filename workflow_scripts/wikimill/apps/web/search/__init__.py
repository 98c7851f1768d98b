"""This package searches titles. It builds an index on disk, searches it, and keeps one for each served wiki."""
