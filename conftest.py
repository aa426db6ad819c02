"""Marks the checkout's root for pytest. The options come from `-p harness.plugin`, in pyproject.toml."""

# A user's own traces and baselines may stand in the checkout; there are no tests among them.
collect_ignore = ["conform-baselines", "traces"]
