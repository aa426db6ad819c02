"""What mends a fault, in the words of the engine that answered. With the engine unknown, in those of each."""

from collections.abc import Callable

from harness.apis import CHAT, Api
from harness.contract.reply import Request
from harness.engines import engines
from harness.engines.record import USUAL_PARSER_FLAGS, ParserFlags, Remedies
from harness.formats import Kind, Pair
from harness.http.exchange import Exchange

_FLAGS = {name: engine.flags for name, engine in engines().items() if engine.flags}
_REMEDIES = {name: engine.remedies for name, engine in engines().items() if engine.remedies}


def engine_of(owner: str = "", exchange: Exchange | None = None) -> str | None:
    """From a field of the reply that only one engine sends, or else from a model's `owned_by`."""
    bodies = exchange.objects if exchange else []
    for name, engine in engines().items():
        if engine.reply_field and any(body.get(engine.reply_field) for body in bodies):
            return name
    return next((name for name, engine in engines().items() if owner.lower() in engine.owned_by), None)


def title(engine: str | None) -> str:
    return engines()[engine].title if engine else "an unknown engine"


def set_parser(kind: Kind, pair: Pair, engine: str | None) -> str:
    if engine in _REMEDIES and kind in _REMEDIES[engine].parsers:
        return _REMEDIES[engine].parsers[kind]
    known = {each: names[0] for each in _FLAGS if (names := pair.names_in(each, kind))}
    if not known:
        return f"no engine is known to have a {kind} parser for this format"
    if engine not in _FLAGS:
        return "set " + ", or ".join(_setting(_FLAGS[each], kind, name) for each, name in known.items())
    flags = _FLAGS[engine]
    if engine in known:
        return f"set {_setting(flags, kind, known[engine])}{flags.remark.format(usual=USUAL_PARSER_FLAGS[kind])}"
    if engines()[engine].registry is None:
        return f"set {_setting(flags, kind, 'NAME')}, to its parser for the {pair.name(kind)} format"
    other, name = next(iter(known.items()))
    return f"{title(engine)} has no {kind} parser for this format; {title(other)}'s is {name}"


def enable_tools(error: str, pair: Pair | None) -> str | None:
    """If this error is an engine's way to say that it was started without what tools need, the fix."""
    for engine, remedies in _REMEDIES.items():
        if remedies.refuses_tools and remedies.refuses_tools in error:
            if pair and pair.tool:
                return set_parser("tool", pair, engine)
            return remedies.parsers.get("tool") or f"set {_setting(_FLAGS[engine], 'tool', 'NAME')}"
    return None


def enforce_choice(request: Request, engine: str | None) -> str:
    """What makes the engine hold the model to this request's `tool_choice`."""
    if request.chosen_tools is not None and engine in _REMEDIES and (own := _REMEDIES[engine].chosen_tools):
        return own
    if request.chosen_tools is not None and not request.named_tool:
        return "offer only the tools that you allow, since this server does not enforce `allowed_tools`"
    return _in_the_words_of(engine, lambda remedies: remedies.forced_call)


def no_raw_on(api: Api) -> str:
    return f"the harness reads no raw output through {api.title}"


def ask_for_raw(engine: str | None, api: Api) -> str:
    where = "" if api is CHAT else f"send the same request through {CHAT.title}, and "
    return f"{where}ask for the raw output: {_in_the_words_of(engine, lambda remedies: remedies.raw_output)}"


def let_raw_through(engine: str | None, api: Api) -> str:
    """Follows the reason why a server gave no raw output."""
    if api is not CHAT:
        return ""  # what is known of each engine is known of chat
    if engine in _REMEDIES:
        return f". {title(engine)} gives it for {_REMEDIES[engine].raw_output}, which a gateway must let through"
    return ". If there is a gateway, let `nvext`, `return_token_ids` or `logprobs` through"


def _in_the_words_of(engine: str | None, remedy: Callable[[Remedies], str]) -> str:
    if engine in _REMEDIES:
        return remedy(_REMEDIES[engine])
    return ". ".join(f"On {title(name)}, {remedy(remedies)}" for name, remedies in _REMEDIES.items())


def _setting(flags: ParserFlags, kind: Kind, name: str) -> str:
    before = flags.with_tools if kind == "tool" else ()
    return " ".join([*before, flags.by_kind[kind], name, flags.place])
