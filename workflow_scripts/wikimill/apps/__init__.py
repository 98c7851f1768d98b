"""The commands, the server and the Python API."""
