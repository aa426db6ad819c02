"""The reference server with a deliberate fault, on a real socket. A fault rewrites each correct reply."""

import json
import threading
import time
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from harness.apis import APIS, CHAT
from harness.engines import Settings
from harness.engines.endpoint import Endpoint
from harness.engines.reference.app import SERVED_APIS, respond
from harness.engines.reference.model import ServedModel
from harness.engines.reference.target import served_model
from harness.formats import load_formats
from harness.http.exchange import Exchange
from harness.replay.host import Host
from harness.replay.runner import Runner
from harness.replay.selection import Case
from harness.results.described import pair_of
from harness.scripted.protocol import Trial
from harness.standin import StandIns


@dataclass
class Reply:
    request: dict
    request_headers: dict
    payloads: list  # the chunks, or the one body
    of_trace: bool  # not the harness's canary, nor its questions to the engine
    status: int = 200
    text: str | None = None  # sent in place of the payloads
    done: bool = True
    named: bool = False  # each event has an `event:` line
    cut: bool = False
    stall: bool = False
    stream_type: str | None = "text/event-stream; charset=utf-8"

    @property
    def streamed(self):
        return self.request.get("stream")

    @property
    def choices(self):
        return [choice for payload in self.payloads for choice in payload["choices"]]

    @property
    def messages(self):
        return [choice["delta" if self.streamed else "message"] for choice in self.choices]

    @property
    def calls(self):
        return [call for message in self.messages for call in message.get("tool_calls", [])]

    def body(self):
        if self.text is not None:
            return self.text
        if not self.streamed:
            return json.dumps(self.payloads[0])
        events = [f"event: {each.get('type')}\n" * self.named + f"data: {json.dumps(each)}" for each in self.payloads]
        return "".join(f"{event}\n\n" for event in [*events, *["data: [DONE]"] * self.done])


def pairs_of(traces):
    formats = load_formats()
    return [pair_of(trace, formats) for trace in traces]


def _hold_to(grammar, scripted):
    def trial(tokens):
        return Trial.ALLOWED if grammar(scripted.tokenizer.decode(tokens)) else Trial.FORBIDDEN

    play = scripted.play
    scripted.play = lambda prompt, shape: play(prompt, "grammar", trial)


@contextmanager
def faulty_server(
    traces,
    fault,
    *,
    everywhere=False,
    rename=str,
    refuse=lambda request: False,
    grammar=None,
    rewrite=None,
    model_dir=None,
):
    """Yields the URL. Unless `everywhere`, only the replies to traces are rewritten.

    `grammar` says of an output's text whether the server lets a model write it. `rewrite` changes a request in
    place before the template sees it, if it offers tools.
    """
    made = [StandIns(model_dir=model_dir).model(pair, real_vocabulary=False) for pair in pairs_of(traces)]
    models = {model.name: ServedModel(**served_model(model)) for model in made}
    if grammar:
        for model in models.values():
            _hold_to(grammar, model.scripted)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send(200, json.dumps({"data": [{"id": rename(name)} for name in models]}))

        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["content-length"])))
            if refuse(request):
                return self.send(400, json.dumps({"error": {"message": "not supported"}}))
            if rewrite and request.get("tools"):
                rewrite(request)
            body = respond(SERVED_APIS[self.path], models, json.dumps(request).encode()).body
            right = next(api for api in APIS.values() if api.path == self.path).reply(Exchange(request, 200, {}, body))
            ours = b"So: " in body or (not request["stream"] and right.completion_tokens == request.get("n", 1))
            typed = self.path != CHAT.path
            payloads = json.loads(json.dumps(right.exchange.payloads))
            reply = Reply(request, dict(self.headers), payloads, not ours, done=not typed, named=typed)
            if reply.of_trace or everywhere:
                fault(reply)
            if reply.stall:
                time.sleep(3)
            else:
                self.send(reply.status, reply.body(), reply.cut, reply.stream_type if reply.streamed else None)

        def send(self, status, text, missing=0, content_type=None):
            self.send_response(status)
            if content_type:
                self.send_header("content-type", content_type)
            self.send_header("content-length", str(len(text.encode()) + missing))
            if status == 429:
                self.send_header("retry-after", "0")
            self.end_headers()
            self.wfile.write(text.encode())

        def log_message(self, *_):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def play(traces, fault, *, seconds=30, reasoning_field=None, api=CHAT.name, **server_options):
    """Every result of these traces against a server with this fault."""
    with faulty_server(traces, fault, **server_options) as url:
        host = Host(
            Endpoint(url, Settings(StandIns(model_dir=server_options.get("model_dir")), request_seconds=seconds))
        )
        cases = [Case(url, trace, pair, api) for trace, pair in zip(traces, pairs_of(traces), strict=True)]
        with closing(Runner(cases, lambda name: host, reasoning_field=reasoning_field)) as runner:
            return [result for case in cases for result in runner.results(case)]
