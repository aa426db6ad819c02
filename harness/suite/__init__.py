"""A pytest run of the suites: its options, its plan, the gate, and what it leaves behind."""
