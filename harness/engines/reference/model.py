"""A served model: from a request, in the words of chat completions, to what the model's output means."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import jinja2
from pydantic import BaseModel, Field

from harness.contract.prompt.spellings import spellings
from harness.engines.reference.choice import Output, OutputReader
from harness.scripted.protocol import ANY_SHAPE, ScriptedModel
from harness.standin.model_template import template_in
from reference_parser import Parser


class BadRequestError(Exception):
    """The request is refused with this message."""


class ChatRequest(BaseModel):
    model: str
    messages: list[dict[str, Any]]
    tools: list[dict[str, Any]] = []
    tool_choice: str | dict[str, Any] | None = None
    parallel_tool_calls: bool | None = None
    stream: bool = False
    stream_options: dict[str, Any] = {}
    n: int = Field(default=1, ge=1, le=16)
    stop: str | list[str] = []
    chat_template_kwargs: dict[str, Any] = {}
    continue_final_message: bool = False
    reasoning_effort: Any = None


@dataclass(frozen=True)
class Generation:
    outputs: list[Output]  # one for each choice
    prompt_tokens: int
    completion_tokens: int


@dataclass
class ServedModel:
    name: str
    folder: str
    tool_parser: str | None
    reasoning_parser: str | None
    opener: str | None

    @cached_property
    def scripted(self) -> ScriptedModel:
        return ScriptedModel(self.folder)

    def prompt(self, chat: ChatRequest) -> str:
        """Raises jinja2.TemplateError if the template refuses the request, however it is spelled."""
        template, fields = template_in(Path(self.folder)), dict(chat)
        try:
            return template.prompt(fields)
        except jinja2.TemplateError:
            for messages in spellings(chat.messages)[1:]:
                if (prompt := template.render(fields | {"messages": messages})) is not None:
                    return prompt
            raise

    def generate(self, chat: ChatRequest) -> Generation:
        prompt = self.prompt(chat)
        script = self.scripted.play(prompt, ANY_SHAPE)
        outputs = [self._reader(chat, prompt).read(script) for _ in range(chat.n)]
        return Generation(
            outputs, len(self.scripted.tokenizer.encode(prompt).ids), chat.n * sum(map(len, script.steps))
        )

    def _reader(self, chat: ChatRequest, prompt: str) -> OutputReader:
        try:
            parser = Parser(
                tool_parser=self.tool_parser,
                reasoning_parser=self.reasoning_parser,
                tools=chat.tools,
                tool_choice=chat.tool_choice,
                starts_in_reasoning=bool(self.opener and prompt.rstrip().endswith(self.opener)),
            )
        except ValueError as error:
            raise BadRequestError(str(error)) from None
        stops = [stop for stop in ([chat.stop] if isinstance(chat.stop, str) else chat.stop) if stop]
        return OutputReader(parser, self.scripted.tokenizer, stops, 1 if chat.parallel_tool_calls is False else None)
