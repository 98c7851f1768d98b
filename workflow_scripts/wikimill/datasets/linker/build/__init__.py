"""Build the statistics in parts: sort the counts by part, add up each part, and join the parts."""
