"""Loads, validates and renders traces."""

from harness.corpus.load import load_traces
from harness.corpus.trace import KINDS, Trace

__all__ = ["KINDS", "Trace", "load_traces"]
