"""The conformance harness. Private: use the `conform` command, or pytest with `-p harness.plugin`."""
