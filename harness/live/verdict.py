"""Judges one live reply, and says whose fault it is. No I/O.

Whatever the model did badly becomes a latitude, which turns the parser's recovery from it into a variation. Where the
evidence allows two readings of the output, the server gets the one that suits it.
"""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

import reference_parser
from harness.contract.judge import RULES, Finding, judge, trouble
from harness.contract.rule import Evidence, Expected
from harness.formats import Pair
from harness.live import advice, signs
from harness.live.profile import NO_PARSER, Profile, is_forced, read, thinking_is_off
from harness.live.raw import MISCOUNTED, PARTIAL, UNSPELLED, UNSPELLED_IDS, Raw, known_stops, strings_in
from harness.live.schema import misfit
from harness.message import Call, Message
from harness.wire.choices import Choice
from harness.wire.exchange import Exchange

Cause = Literal["none", "model", "configuration", "parser", "transport", "unknown"]

_PROBLEMS = {
    "malformed": "the model's output is malformed",
    "cut-off": "the output ends inside a call",
    "own-closer": "the model wrote a value that holds its own closing marker",
    "undeclared-tool": "the model called a tool that the request did not offer",
    "call-in-reasoning": "the model wrote a call inside its reasoning",
    "call-in-fence": "the model wrote a call inside a code fence",
    "marker-in-prose": "the model wrote a marker where none belongs",
    "calls-off": "the model wrote a call that the request did not allow",
}
# A line that ends as a chunk does, and is no field of an event. Clients skip it without a word.
_TORN_EVENT = re.compile(r'^(?!data:|event:|id:|:)(?=[^\r\n]*")[^\r\n]*\}(?=\r?$)', re.MULTILINE)
_STARTS_INSIDE = "the reasoning parser starts inside a reasoning block that the prompt did not open"


@dataclass(frozen=True)
class Reading:
    """What the raw output means."""

    raw: Raw
    pair: Pair | None
    opened: bool  # by the prompt
    expected: Expected
    settled: bool  # False if `opened` could as well be the opposite


@dataclass
class Judgement:
    exchange: Exchange
    reading: Reading | None = None
    no_raw: str | None = None  # why there is no reading
    findings: list[Finding] = field(default_factory=list)
    cause: Cause = "none"
    why: str = ""
    fix: str | None = None
    vanished: bool = False  # a call was attempted, and none delivered
    doubtful: bool = False  # no rule is broken, yet something is amiss that the evidence cannot put down to anyone

    @property
    def violated(self) -> list[str]:
        return list(dict.fromkeys(finding.rule for finding in self.findings if finding.violation))


class Judge:
    def __init__(self, profile: Profile, engine: str | None = None, reasoning_field: str | None = None) -> None:
        self.profile, self.engine, self._reasoning_field = profile, engine, reasoning_field

    def judge(self, exchange: Exchange, raw: Raw | str) -> Judgement:
        """`raw` is the raw output, or why there is none."""
        if damage := _damage(exchange):
            return self._failed(exchange, damage)
        if isinstance(raw, Raw) and not self._format_is_known(exchange, raw):
            raw = "the output is in no format that the reference parser knows; if it is, give --tool-parser"
        judgement = self._exact(exchange, raw) if isinstance(raw, Raw) else self._inexact(exchange, raw)
        self._explain(judgement)
        return judgement

    def _failed(self, exchange: Exchange, damage: str) -> Judgement:
        judgement = Judgement(exchange, None, "there is no whole reply", judge(Evidence(exchange)), "transport", damage)
        own_error = exchange.status not in (None, 200) or any(each.get("error") for each in exchange.objects)
        if own_error and exchange.status not in (502, 503, 504):
            judgement.cause = "unknown"
        if exchange.status == 400 and "tool-call-parser" in damage:
            judgement.cause = "configuration"
            pair = self.profile.pair()
            unnamed = "set --enable-auto-tool-choice --tool-call-parser NAME on `vllm serve`"
            judgement.fix = advice.set_parser("tool", pair, "vllm") if pair and pair.tool else unnamed
        return judgement

    def _format_is_known(self, exchange: Exchange, raw: Raw) -> bool:
        """A server that finds calls or reasoning where we know of no markup may well be right."""
        choice, profile = exchange.choices[0], self.profile
        if choice.calls and not profile.tool_parser and not read(raw.text, exchange.request, None).tool_calls:
            return False
        if profile.reasoning_parser or not choice.reasoning.strip():
            return True
        return not choice.content.strip() and not choice.calls and choice.reasoning.strip() == raw.text.strip()

    def _exact(self, exchange: Exchange, raw: Raw) -> Judgement:
        pair, choice = self.profile.pair(raw.text), exchange.choices[0]
        if choice.reasoning and not (pair and pair.reasoning) and self.profile.given_reasoning != NO_PARSER:
            pair = self.profile.formats.pair(self.profile.tool_parser, "qwen3", raw.text)
        opened = self.profile.starts_in_reasoning(exchange.request, raw, pair)
        states = (False, True) if opened is None else (opened,)
        # An open block excuses any handling of a call, so it takes some sign that the server or the model saw one.
        if opened is None and raw.finish == "stop" and not (choice.reasoning or _has_closer(raw.text, pair)):
            states = (False,)
        candidates = []
        for state in states:
            expected = _expected(exchange, raw, pair, state, self.profile.markers)
            reading = Reading(raw, pair, state, expected, opened is not None)
            findings = judge(Evidence(exchange, reading.expected, self._reasoning_field))
            candidates.append(Judgement(exchange, reading, None, findings))
        return min(candidates, key=lambda each: (bool(each.violated), len(each.findings)))

    def _inexact(self, exchange: Exchange, why: str) -> Judgement:
        """The wire rules, less the two that a model alone can break; and markup that came through whole."""
        findings = [
            replace(finding, violation=False) if _could_be_the_models(finding, exchange) else finding
            for finding in judge(Evidence(exchange, None, self._reasoning_field))
        ]
        for choice in exchange.choices:
            left = self._left_in_text(exchange, choice)
            if left.problems:
                continue
            if left.tool_calls and not choice.calls:
                findings.append(Finding("call-lost", f"the call to {left.tool_calls[0].name} came as text", True))
            # Beside a delivered call, bare JSON in the text may be the model's own remark.
            if left.tool_calls and (not choice.calls or any(each in choice.content for each in self.profile.markers)):
                findings.append(Finding("markup-leak", "a well-formed call shows in the text", True))
            # Beside other reasoning, it is a second block that the model wrote.
            if left.reasoning_content and choice.reasoning.strip() in ("", left.reasoning_content.strip()):
                findings.append(Finding("markup-leak", "a reasoning block shows in the content", True))
        return Judgement(exchange, None, why, findings)

    def _left_in_text(self, exchange: Exchange, choice: Choice) -> reference_parser.Message:
        """The content, read as if it were the raw output."""
        request, pair = exchange.request, self.profile.pair(choice.content)
        as_raw = Raw((choice.content,), "stop", "content")
        opened = _has_closer(choice.content, pair) and not choice.reasoning
        if opened and self.profile.starts_in_reasoning(request, as_raw, pair) is False:
            opened = False
        message = read(choice.content, request, pair, opened)
        if message.reasoning_content and thinking_is_off(request):
            return replace(message, problems=("marker-in-prose",))
        if (named := Evidence(exchange).named_tool) and any(call.name != named for call in message.tool_calls):
            return replace(message, problems=("malformed",))
        return message

    def _explain(self, judgement: Judgement) -> None:
        exchange, reading = judgement.exchange, judgement.reading
        choice = exchange.choices[0] if exchange.choices else Choice(0)
        if reading:
            text, pair = reading.raw.text, reading.pair
            meant, problems = reading.expected.message, reading.expected.latitudes
        else:
            left = self._left_in_text(exchange, choice)
            text, pair, meant, problems = (
                choice.content,
                self.profile.pair(choice.content),
                _message(left),
                left.problems,
            )
        # A call that is only weighed in the reasoning was not attempted.
        tried = text if "call-in-reasoning" in problems else meant.content or ""
        attempted = bool(meant.tool_calls) or signs.attempts_a_call(exchange.request, tried, problems)
        attempted |= not reading and signs.swallowed_a_call(exchange, choice)
        judgement.vanished = attempted and not choice.calls
        broken_call = any(each.rule in ("arguments-not-json", "call-shape") for each in judgement.findings)
        if broken_call and exchange.streamed and judgement.no_raw == MISCOUNTED:
            judgement.cause, judgement.why = (
                "transport",
                "a call is broken, and the stream's tokens do not match `usage`",
            )
        elif not judgement.violated:
            judgement.cause, judgement.why, judgement.fix = self._without_violation(judgement, choice, text, problems)
            if judgement.cause in ("unknown", "configuration"):
                judgement.doubtful = bool(reading or self._amiss(judgement, choice))
        elif pair and (found := self._misconfigured(choice, text, meant, pair)) and _unfaithful(judgement):
            judgement.cause = "configuration"
            judgement.why, judgement.fix = ("; ".join(each) for each in zip(*found, strict=True))
        else:
            judgement.cause = "parser"
            judgement.why = "; ".join(finding.detail for finding in judgement.findings if finding.violation)

    def _misconfigured(self, choice: Choice, text: str, meant: Message, pair: Pair) -> list[tuple[str, str]]:
        """Each fault, with its fix, that says a parser is missing or is the wrong one, and not just imperfect."""
        profile, found = self.profile, []
        # A parser that trips over a marker in a value hands the whole call back as text too.
        values = [value for call in meant.tool_calls for value in strings_in(call.arguments)]
        tricky = any(marker in value for value in values for marker in pair.markers)
        swallowed_by_reasoning = not meant.reasoning_content and choice.reasoning.strip() and not choice.content.strip()
        if swallowed_by_reasoning and pair.reasoning:
            return [(_STARTS_INSIDE, self._start_outside(pair))]
        if pair.tool and meant.tool_calls and not tricky and not profile.delivers_calls:
            given, name, own = profile.given_tool, pair.tool_name, pair.format
            opener = next(iter((*own.special_tokens, *own.added_tokens, *own.plain_markers)), None)
            as_text = all(call.name in choice.content for call in meant.tool_calls)
            why = ""
            if given and given != name:
                why = f"the model writes {name} calls, which the {given} parser does not read"
            elif not choice.calls and (as_text or not given):
                why = f"the model's {name} call was not read: there is no tool parser, or the wrong one"
            elif not given and opener and opener in choice.content and not as_text:
                why = f"the markers of every {name} call are left in the text: the tool parser is another format's"
            found += [(why, advice.set_parser("tool", pair, self.engine))] if why else []
        thought = (meant.reasoning_content or "").strip()
        if pair.reasoning and thought and not choice.reasoning and not profile.delivers_reasoning:
            if pair.opener and pair.opener not in text:
                why = "the prompt opens the reasoning block, and no reasoning parser starts inside it"
                named = profile.formats.pair(None, "deepseek_r1") if pair.reasoning_name == "qwen3" else pair
                found.append((why, advice.set_parser("reasoning", named, self.engine)))
            elif thought[:40] in choice.content:
                why = "reasoning came as content: there is no reasoning parser, or the wrong one"
                found.append((why, advice.set_parser("reasoning", pair, self.engine)))
        elif _opens(choice.content, pair) and not (choice.reasoning or profile.delivers_reasoning):
            why = "an empty reasoning block came as content: there is no reasoning parser, or the wrong one"
            found.append((why, advice.set_parser("reasoning", pair, self.engine)))
        return found

    def _start_outside(self, pair: Pair) -> str:
        closed = self.profile.formats.pair(None, "qwen3") if pair.opener == "<think>" else pair
        fix = advice.set_parser("reasoning", closed, self.engine)
        return f"{fix}, and send the template's thinking switch in chat_template_kwargs"

    def _without_violation(
        self, judgement: Judgement, choice: Choice, text: str, problems: tuple[str, ...]
    ) -> tuple[Cause, str, str | None]:
        request, reading = judgement.exchange.request, judgement.reading
        if choice.finish_reason == "length":
            return "model", "the output was cut off by the token limit", "raise max_tokens"
        only_reasoning = choice.reasoning.strip() and not (choice.content.strip() or choice.calls)
        if only_reasoning and not (reading and (reading.settled or not reading.opened)):
            why = "the whole output came as reasoning: the model never closed the block, or the prompt never opened it"
            if reading and reading.pair:
                outside, fix = read(text, request, reading.pair), self._start_outside(reading.pair)
                # A model that calls from inside its reasoning has reasoned first.
                if outside.tool_calls and not (outside.content or outside.problems):
                    return "configuration", _STARTS_INSIDE, fix
                return "unknown", why, f"if the chat template does not open the block, {fix}"
            return "unknown", why, "check that the reasoning parser's start state is the chat template's"
        if judgement.vanished and (name := self.profile.unmarked) and not self.profile.delivers_calls:
            fix = advice.set_parser("tool", self.profile.formats.pair(name, None), self.engine)
            why = f"the output looks like a {name} call, which has no markers; a confused model writes the same"
            return "unknown", why, f"if that is this model's format, {fix}, and give --tool-parser {name}"
        # Without the raw output, broken markup in the text is the model's only if it is all there.
        opener = next(iter(pair.format.added_tokens), None) if (pair := self.profile.pair(text)) else None
        if (said := [_PROBLEMS[each] for each in problems if each in _PROBLEMS]) and (
            reading or (opener and opener in text)
        ):
            return "model", "; ".join(said), None
        if reading and (wrong := misfit(request, reading.expected.message.tool_calls)):
            return "model", f"the model's arguments do not fit the tool's schema: {wrong}", None
        if reading and is_forced(request) and not choice.calls:
            return "model", "the model wrote no call, and nothing made it", "switch on the engine's guided decoding"
        if reading:
            called = "" if choice.calls or not request.get("tools") else "; the model made no call"
            return "none", f"the reply means what the model wrote{called}", None
        if signs.invented_tool(request, choice):
            return "model", _PROBLEMS["undeclared-tool"], None
        advised = None if judgement.no_raw in (PARTIAL, UNSPELLED, UNSPELLED_IDS) else HOW_TO_GET_RAW
        unknown = f"the model cannot be told from the parser, because {judgement.no_raw}"
        if amiss := self._amiss(judgement, choice):
            return "unknown", f"{amiss}; {unknown}", advised
        whole = advised and not (problems or any(RULES[each.rule].level == "MUST" for each in judgement.findings))
        if whole and (choice.calls or (choice.content.strip() and not request.get("tools"))):
            return "none", "nothing is wrong on the wire; the raw output was not there to compare", None
        return "unknown", unknown, advised

    def _amiss(self, judgement: Judgement, choice: Choice) -> str | None:
        """What is wrong with a reply that has no raw output, though no rule can say so."""
        markers = self.profile.markers | known_stops(self.profile.formats)
        if found := signs.oddity(judgement.exchange.request, choice, markers):
            return found
        if judgement.vanished:
            return "the model seems to have attempted a call, and none was delivered"
        return "the reply and the tokens disagree" if judgement.no_raw in (UNSPELLED, UNSPELLED_IDS) else None


HOW_TO_GET_RAW = (
    'ask for the raw output: "nvext": {"extra_fields": ["completion_token_ids"]} on Dynamo, '
    '"return_token_ids": true on vLLM or SGLang, or "logprobs": true'
)


def _damage(exchange: Exchange) -> str | None:
    if cause := trouble(exchange):
        return cause
    unfinished = not exchange.choices or any(choice.finish_reason is None for choice in exchange.choices)
    if exchange.streamed and unfinished and exchange.events[-1:] != ["[DONE]"]:
        return "the stream ends with no finish_reason and no [DONE]"
    if not exchange.streamed:
        return None
    if torn := _TORN_EVENT.search(exchange.text):
        return f"the stream holds the rest of an event that lost its start: {torn[0][-100:]!r}"
    for choice in exchange.choices:
        roleless = not any(message.get("role") for message in choice.messages)
        if roleless and choice.calls and not (choice.calls[0].id or choice.calls[0].name):
            return "the stream begins in the middle of a call"
    return None


def _has_closer(text: str, pair: Pair | None) -> bool:
    return bool(pair and pair.closer and pair.closer in text)


def _opens(text: str, pair: Pair | None) -> bool:
    return bool(pair and pair.opener and text.lstrip().startswith(pair.opener))


def _unfaithful(judgement: Judgement) -> bool:
    return any(RULES[rule].basis == "fidelity" for rule in judgement.violated)


def _could_be_the_models(finding: Finding, exchange: Exchange) -> bool:
    if finding.rule == "tool-choice":
        return exchange.request.get("tool_choice") != "none"
    return finding.rule == "arguments-not-json"


def _message(parsed: reference_parser.Message) -> Message:
    calls = tuple(Call.model_construct(name=call.name, arguments=call.arguments) for call in parsed.tool_calls)
    return Message(content=parsed.content, reasoning_content=parsed.reasoning_content, tool_calls=calls)


def _expected(exchange: Exchange, raw: Raw, pair: Pair | None, opened: bool, known_markers: set[str]) -> Expected:
    request, choice = exchange.request, exchange.choices[0]
    parsed = read(raw.text, request, pair, opened)
    latitudes = list(parsed.problems)
    unclosed = pair and pair.closer and parsed.reasoning_content and pair.closer not in raw.text
    # A parser may rescue or drop what is nearly a call, and under `tool_choice` it expects nothing but a call.
    said = parsed.content or ""
    rescued = is_forced(request) or any(call.name in raw.text for call in choice.calls)
    rescued = rescued or signs.attempts_a_call(request, said, ())
    named = Evidence(exchange).named_tool
    other_tool = named and any(call.name != named for call in parsed.tool_calls)
    # Where the arguments alone are due, a whole call with no markers is either a call or those arguments.
    wrapped = named and any(call.arguments.get("name") == named for call in parsed.tool_calls)
    unread = rescued and not parsed.tool_calls and not latitudes
    if (unclosed and raw.finish == "stop") or unread or other_tool or wrapped:
        latitudes.append("cut-off" if raw.finish == "length" else "malformed")
    if (parsed.reasoning_content or _opens(raw.text, pair)) and thinking_is_off(request) and not opened:
        latitudes.append("marker-in-prose")  # the server was told that no reasoning would come
    foreign = known_markers - set(pair.markers if pair else ())
    if not latitudes and any(marker in said for marker in foreign):
        latitudes.append("marker-in-prose")  # the server may have a parser for it that no output has shown us
    ids = tuple(call.id for call in parsed.tool_calls if call.id) if pair and pair.format.call_id else ()
    markers = pair.markers if pair else ()
    return Expected(raw.text, _message(parsed), raw.finish, markers, ids, tuple(dict.fromkeys(latitudes)))
