"""Compiles a model's chat template the way the engines and `transformers` do."""

import json
from datetime import datetime
from typing import Any, NoReturn

import jinja2
from jinja2.ext import Extension
from jinja2.parser import Parser
from jinja2.sandbox import ImmutableSandboxedEnvironment

# Some templates print the date; a fixed one keeps what they write repeatable.
_TODAY = datetime(2026, 1, 1)


class _GenerationTag(Extension):
    """`{% generation %}` marks text for training; for us it is only its body."""

    tags = {"generation"}  # noqa: RUF012

    def parse(self, parser: Parser) -> list[jinja2.nodes.Node]:
        next(parser.stream)
        return parser.parse_statements(("name:endgeneration",), drop_needle=True)


def _raise(message: str) -> NoReturn:
    raise jinja2.TemplateError(message)


def _to_json(value: Any, ensure_ascii: bool = False, **options: Any) -> str:
    return json.dumps(value, ensure_ascii=ensure_ascii, **options)


def compile_template(source: str) -> jinja2.Template:
    environment = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols", _GenerationTag]
    )
    environment.filters.update(tojson=_to_json, from_json=json.loads)
    environment.globals.update(raise_exception=_raise, strftime_now=_TODAY.strftime, from_json=json.loads)
    return environment.from_string(source)
