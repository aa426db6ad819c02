"""Results: what they hold, how two are compared, and the two ways they are stored (result files and baselines)."""
