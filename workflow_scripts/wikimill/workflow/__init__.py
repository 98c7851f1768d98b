"""Keys, sessions, DVC and the adapter to Snakemake."""
