"""The rules: what a correct reply is. No I/O."""
