"""An assistant message reduced to what it means: what a trace expects, and what a reply is compared as."""

from pydantic import BaseModel, ConfigDict, JsonValue


class Call(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    arguments: dict[str, JsonValue] = {}


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    content: str | None = None
    reasoning_content: str | None = None
    tool_calls: tuple[Call, ...] = ()
