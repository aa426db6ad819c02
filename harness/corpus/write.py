"""Writes traces as YAML that is pleasant to review and that loads back equal."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

import yaml

from harness.corpus.trace import Trace

_KEY_ORDER = [*Trace.model_fields, "fill"]
_FITS_ONE_LINE = 100


class _Inline(dict[str, Any]):
    """A mapping that is written on one line."""


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        style = None
        if not text.replace("\n", "").isprintable():
            style = '"'  # the only style with escapes
        elif "\n" in text:
            style = "|" if text.strip("\n") == text else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def represent_inline(self, mapping: _Inline) -> yaml.MappingNode:
        return self.represent_mapping("tag:yaml.org,2002:map", mapping, flow_style=True)

    def represent_items(self, items: list[Any]) -> yaml.SequenceNode:
        inline = not any(isinstance(item, dict) for item in items) and _is_short(items)
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=inline)


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(_Inline, _Dumper.represent_inline)
_Dumper.add_representer(list, _Dumper.represent_items)
# Our loader reads `1e3` as a number, as JSON does, so a string like it needs quotes.
_Dumper.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"-?[0-9]+(\.[0-9]+)?[eE][-+]?[0-9]+$"), list("-0123456789")
)


def dump_traces(traces: Iterable[Trace]) -> str:
    """A trace file that needs no other file."""
    return dump_entries(trace.model_dump(mode="json", exclude_defaults=True) for trace in traces)


def dump_entries(entries: Iterable[Mapping[str, Any]]) -> str:
    """The same for traces as they stand in a file, where tools may be names and `fill` is not yet expanded."""
    tools: dict[str, Any] = {}  # equal tools become one object, which YAML writes once
    document = []
    for entry in entries:
        laid_out = {key: _lay_out(entry[key]) for key in _KEY_ORDER if key in entry}
        laid_out["expect"] = {key: _lay_out(value) for key, value in entry["expect"].items()}
        if entry.get("tools"):
            laid_out["tools"] = [tools.setdefault(json.dumps(tool), tool) for tool in laid_out["tools"]]
        document.append(laid_out)
    text = yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30)
    return text.replace("\n- id: ", "\n\n- id: ")


def _lay_out(value: Any) -> Any:
    if isinstance(value, dict):
        mapping = {key: _lay_out(item) for key, item in value.items()}
        return _Inline(mapping) if _is_short(value) else mapping
    return [_lay_out(item) for item in value] if isinstance(value, list) else value


def _is_short(value: Any) -> bool:
    text = json.dumps(value, ensure_ascii=False)
    return len(text) <= _FITS_ONE_LINE and "\\n" not in text
