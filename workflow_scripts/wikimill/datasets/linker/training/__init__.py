"""Learn the weights and test them, on pages that are held out from a second copy of the statistics."""
