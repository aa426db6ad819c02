"""An OpenAI-compatible server over the reference parser and a scripted engine: what a correct deployment answers."""
