"""Times one parser for parser_speed.py, in that parser's environment: `python parser_timer.py ENGINE JOBS.json`.

For each job number that it reads, it takes one turn at that job and prints the best time.
Each function here returns a stream's pieces of arguments, and does no more with a step than its server would.
"""

import json
import signal
import sys
import time
from collections.abc import Callable
from typing import Any

Stream = Callable[[], list[str]]
ANSWER = "timing:"  # the engines print lines of their own
_TURN_SECONDS = 0.05


class TooSlow(BaseException):
    """Not an Exception, which the engines' parsers would swallow."""


def reference(job: dict[str, Any]) -> Stream:
    from reference_parser import CallArguments, Parser

    def stream() -> list[str]:
        parser = Parser(tool_parser=job["names"]["reference"], tools=job["tools"])
        pieces = [each.text for step in job["steps"] for each in parser.feed(step) if isinstance(each, CallArguments)]
        return pieces + [each.text for each in parser.finish() if isinstance(each, CallArguments)]

    return stream


def vllm(job: dict[str, Any]) -> Stream:
    from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
    from vllm.parser import ParserManager
    from vllm.tokenizers import get_tokenizer

    tokenizer = get_tokenizer(job["model"])
    make = ParserManager.get_parser(tool_parser_name=job["names"]["vllm"], enable_auto_tools=True)
    request = ChatCompletionRequest(messages=[], tools=job["tools"], tool_choice="auto", stream=True)
    steps = [*zip(job["steps"], job["ids"], [False] * len(job["steps"]), strict=True), ("", [], True)]

    def stream() -> list[str]:
        parser = make(tokenizer, request.tools, chat_template_kwargs={"enable_thinking": False})
        deltas = (
            parser.parse_delta(delta_text=text, delta_token_ids=ids, request=request, prompt_token_ids=[], finished=end)
            for text, ids, end in steps
        )
        return [call.function.arguments or "" for delta in deltas if delta for call in delta.tool_calls]

    return stream


def sglang(job: dict[str, Any]) -> Stream:
    import conform_replay.sglang_common  # noqa: F401
    from sglang.srt.entrypoints.openai.protocol import Tool
    from sglang.srt.function_call.function_call_parser import FunctionCallParser

    tools = [Tool(**tool) for tool in job["tools"]]

    def stream() -> list[str]:
        parser = FunctionCallParser(tools, job["names"]["sglang"])
        pieces = [call.parameters or "" for step in job["steps"] for call in parser.parse_stream_chunk(step)[1]]
        return pieces + [call.parameters or "" for call in parser.parse_stream_end()[1]]

    return stream


def measure(stream: Stream, job: dict[str, Any]) -> dict[str, Any]:
    times: list[float] = []
    while sum(times) < _TURN_SECONDS:
        signal.setitimer(signal.ITIMER_PROF, job["seconds"])
        started = time.thread_time()
        try:
            pieces = stream()
        except TooSlow:
            return {"seconds": time.thread_time() - started, "finished": False, "right": False}
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
        times.append(time.thread_time() - started)
    try:
        right = json.loads("".join(pieces)) == job["arguments"]
    except ValueError:
        right = False
    return {"seconds": min(times), "finished": True, "right": right}


def _stop(*_: object) -> None:
    raise TooSlow


if __name__ == "__main__":
    signal.signal(signal.SIGPROF, _stop)
    make_stream = {"reference": reference, "vllm": vllm, "sglang": sglang}[sys.argv[1]]
    with open(sys.argv[2], encoding="utf-8") as file:
        jobs = [(make_stream(job), job) for job in json.load(file)]
    print(ANSWER, "{}", flush=True)
    for line in sys.stdin:
        print(ANSWER, json.dumps(measure(*jobs[int(line)])), flush=True)
