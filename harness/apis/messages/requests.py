"""Writes and reads the body of a Messages request. `Api` says what each function is for."""

import json
from typing import Any

from harness.apis.api import THINKING_FIELDS, THINKING_KEYS, Body, CannotExpressError, Fields, wants_thinking
from harness.apis.messages.conversation import as_messages, as_turns
from harness.contract.reply import Request
from harness.values import as_object, as_objects, strings_in

# `max_tokens` is required, and this stands for no limit. No bundled trace is longer, and Dynamo refuses over 2**20.
NO_LIMIT = 1_000_000
LEAST_BUDGET = 1024  # of thinking tokens, which must also be fewer than `max_tokens`

# Adaptive thinking needs no budget, so it goes with any `max_tokens`. A model's default may be to hide the text.
_THINKING_ON = {"type": "adaptive", "display": "summarized"}
_EFFORTS = ("low", "medium", "high", "xhigh", "max")
_CHOICES = {"auto": "auto", "none": "none", "required": "any"}
_SAME_NAME = ("temperature", "top_p", "top_k")
_TRANSLATED = {
    *_SAME_NAME,
    *THINKING_FIELDS,
    *("messages", "continue_final_message", "add_generation_prompt"),
    *("tools", "tool_choice", "parallel_tool_calls", "response_format"),
    *("max_tokens", "max_completion_tokens", "stop", "n"),
    "stream_options",  # usage is always sent
}


def body(fields: Fields, model: str, *, streamed: bool) -> Body:
    fields = {key: value for key, value in fields.items() if value is not None}
    _check_expressible(fields)
    limit = fields.get("max_completion_tokens") or fields.get("max_tokens") or NO_LIMIT
    optional = {
        "tools": [_tool(tool) for tool in fields.get("tools", ())],
        "tool_choice": _tool_choice(fields),
        "stop_sequences": list(filter(None, strings_in(fields.get("stop")))),
        "thinking": _thinking(fields, limit),
        "output_config": _output_config(fields),
    }
    return {
        "model": model,
        "stream": streamed,
        "max_tokens": limit,
        **(as_turns(fields["messages"]) if "messages" in fields else {}),
        **{key: value for key, value in optional.items() if value},
        **{key: fields[key] for key in _SAME_NAME if key in fields},
    }


def fields(body: Body) -> Fields:
    asked, messages, config = request(body), as_messages(body), as_object(body.get("output_config"))
    kept: Fields = {}
    if any(message["role"] == "user" for message in messages):
        kept["messages"] = messages
    if asked.tool_choice:
        kept["tool_choice"] = asked.tool_choice
    if asked.one_call:
        kept["parallel_tool_calls"] = False
    if asked.wants_json:
        schema = {"name": "answer", "schema": config["format"].get("schema")}
        kept["response_format"] = {"type": "json_schema", "json_schema": schema}
    switches = dict.fromkeys(THINKING_KEYS, not asked.thinking_off) if body.get("thinking") else {}
    if switches := switches | as_object(body.get("chat_template_kwargs")):  # vLLM takes these here too
        kept["chat_template_kwargs"] = switches
    if config.get("effort") and not asked.thinking_off:
        kept["reasoning_effort"] = config["effort"]
    return kept


def carrying(body: Body, text: str) -> Body:
    turns = [dict(turn) for turn in body.get("messages", [{"role": "user"}])]
    user = next(turn for turn in turns if turn["role"] == "user")
    if isinstance(user.get("content"), list):
        user["content"] = [*user["content"], {"type": "text", "text": text}]
    else:
        user["content"] = f"{user.get('content') or ''} {text}".lstrip()
    return body | {"messages": turns}


def limited(body: Body, tokens: int) -> Body:
    if _token_limit(body):
        return body
    if as_object(body.get("thinking")).get("budget_tokens") == NO_LIMIT - 1:
        body = body | {"thinking": _always_thinking(tokens)}
    return body | {"max_tokens": tokens}


def asking_for_reasoning(body: Body) -> Body:
    return body if "thinking" in body else body | {"thinking": _THINKING_ON}


def request(body: Body) -> Request:
    choice, config = as_object(body.get("tool_choice")), as_object(body.get("output_config"))
    switches = as_object(body.get("chat_template_kwargs"))
    tool_choice = _as_chat_choice(choice)
    wants_json = isinstance(config.get("format"), dict)
    last_turn = (as_objects(body.get("messages")) or [{}])[-1]
    last = [last_turn.get("role"), [block.get("type") for block in as_objects(last_turn.get("content"))][-1:]]
    constrained = Request(tool_choice=tool_choice).forces_a_call or wants_json
    return Request(
        streamed=bool(body.get("stream")),
        tools=[_as_function(tool) for tool in as_objects(body.get("tools")) if not _is_a_toolset(tool)],
        tool_choice=tool_choice,
        one_call=choice.get("disable_parallel_tool_use") is True,
        wants_json=wants_json,
        token_limit=_token_limit(body),
        stop_strings=tuple(filter(None, strings_in(body.get("stop_sequences")))),
        thinking_off=as_object(body.get("thinking")).get("type") == "disabled"
        or any(switches.get(key) is False for key in THINKING_KEYS),
        prompt_key=json.dumps([body.get("thinking"), switches, config.get("effort"), last, constrained]),
    )


def _check_expressible(fields: Fields) -> None:
    if others := sorted(fields.keys() - _TRANSLATED):
        raise CannotExpressError(f"the Messages API has no `{others[0]}`")
    if fields.get("n", 1) != 1:
        raise CannotExpressError("the Messages API gives one choice")
    # This API always continues a last message of the assistant's, and never any other.
    continues = [message.get("role") for message in fields.get("messages", ())][-1:] == ["assistant"]
    if continues and not fields.get("continue_final_message"):
        raise CannotExpressError("the Messages API cannot start a new turn after one of the assistant's")
    if not continues and (fields.get("continue_final_message") or fields.get("add_generation_prompt") is False):
        raise CannotExpressError("the Messages API continues only a message of the assistant's")


def _tool(tool: dict[str, Any]) -> dict[str, Any]:
    if tool.get("type") != "function":
        raise CannotExpressError(f"the Messages API has no tool like chat's `{tool.get('type')}`")
    function = as_object(tool.get("function"))
    # The schema is required, and must say that the input is an object.
    schema = as_object(function.get("parameters")) or {"type": "object", "properties": {}}
    written = {
        "name": function.get("name"),
        "description": function.get("description"),
        "input_schema": schema if "type" in schema else {"type": "object", **schema},
        "strict": function.get("strict"),
    }
    return {key: value for key, value in written.items() if value is not None}


def _is_a_toolset(tool: dict[str, Any]) -> bool:
    """Such as `mcp_toolset`. It names no tool, and the server runs what it holds."""
    return "name" not in tool and tool.get("type") not in (None, "custom", "function")


def _as_function(tool: dict[str, Any]) -> dict[str, Any]:
    names = {"name": "name", "description": "description", "input_schema": "parameters", "strict": "strict"}
    return {"type": "function", "function": {ours: tool[key] for key, ours in names.items() if key in tool}}


def _tool_choice(fields: Fields) -> dict[str, Any] | None:
    choice = fields.get("tool_choice")
    one_call = fields.get("parallel_tool_calls") is False and fields.get("tools") and choice != "none"
    if choice is None and not one_call:
        return None
    if name := Request(tool_choice=choice).named_tool:
        written = {"type": "tool", "name": name}
    elif isinstance(choice, dict) or (choice or "auto") not in _CHOICES:
        raise CannotExpressError(f"the Messages API has no `tool_choice` of `{as_object(choice).get('type', choice)}`")
    else:
        written = {"type": _CHOICES[choice or "auto"]}
    return written | {"disable_parallel_tool_use": True} if one_call else written


def _as_chat_choice(choice: dict[str, Any]) -> Any:
    if choice.get("type") == "tool":
        return {"type": "function", "function": {"name": choice.get("name")}}
    return next((ours for ours, theirs in _CHOICES.items() if theirs == choice.get("type")), None)


def _thinking(fields: Fields, limit: int) -> dict[str, Any] | None:
    wanted = wants_thinking(fields)
    if as_object(fields.get("chat_template_kwargs")).get("thinking_mode") == "enabled":
        return _always_thinking(limit)  # a template with this switch tells `enabled` from `adaptive`, as the API does
    if wanted is None:
        return None
    return _THINKING_ON if wanted else {"type": "disabled"}


def _always_thinking(limit: int) -> dict[str, Any]:
    if limit <= LEAST_BUDGET:
        raise CannotExpressError(f"the Messages API forces thinking only with a `max_tokens` of over {LEAST_BUDGET}")
    return {"type": "enabled", "budget_tokens": limit - 1, "display": "summarized"}


def _output_config(fields: Fields) -> dict[str, Any]:
    config: dict[str, Any] = {}
    if (effort := fields.get("reasoning_effort", "none")) != "none":
        if effort not in _EFFORTS:
            raise CannotExpressError(f"the Messages API has no effort of `{effort}`")
        config["effort"] = effort
    wanted = as_object(fields.get("response_format"))
    if schema := as_object(wanted.get("json_schema")).get("schema"):
        config["format"] = {"type": "json_schema", "schema": schema}
    elif wanted.get("type", "text") != "text":
        raise CannotExpressError("the Messages API asks for JSON only with a schema")
    return config


def _token_limit(body: Body) -> int | None:
    return None if body.get("max_tokens") == NO_LIMIT else body.get("max_tokens")
