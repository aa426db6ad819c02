"""Finds out what went wrong, and where: diagnose, fuzz, shrink, bisect."""
