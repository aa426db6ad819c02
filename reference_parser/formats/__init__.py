"""One module for each family of markup. `reference_parser.names` says which name means which."""
