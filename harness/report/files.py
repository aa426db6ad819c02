"""Keeps a report from being written over what it was made from, or over another report."""

from collections.abc import Iterable
from os.path import realpath
from pathlib import Path

from harness.errors import ConformError

_DATA_SUFFIXES = {".yaml", ".yml", ".json", ".jsonl", ".ndjson", ".ambr"}  # what is read from a folder


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | str]) -> None:
    """An input is a file or a folder."""
    places, taken = {Path(realpath(each)) for each in inputs}, set()
    for output in filter(None, outputs):
        file = Path(realpath(output))
        if file in places or (file.suffix.lower() in _DATA_SUFFIXES and places.intersection(file.parents)):
            raise ConformError(f"{output} is one of the report's inputs, or would be read as one. Name another file.")
        if file in taken and not file.is_char_device():
            raise ConformError(f"{output} is named for two reports. Give each its own file.")
        taken.add(file)
