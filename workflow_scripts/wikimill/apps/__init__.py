"""This package holds the commands, the server and the Python API."""
