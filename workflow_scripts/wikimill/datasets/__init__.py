"""One folder for each dataset, with its jobs, settings, description and sampler."""
