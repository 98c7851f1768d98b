"""Errors, files, settings, storage, the network, the machine and the process pool."""
