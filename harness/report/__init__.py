"""Shows results to people: in a terminal, as Markdown, as HTML."""
