"""A launcher for the fork server whose engine is a few lines of HTTP, so that the pool is tested without a real one."""

import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def names():
    return {"tool": ["qwen", "hermes", "pythonic", "llama3"], "reasoning": []}


def main():
    port, model, *flags = sys.argv[1:]
    if "llama3" in flags:
        raise RuntimeError("the toy cannot load this parser")
    child = subprocess.Popen(["sleep", "600"])
    released = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            about = {"pids": [os.getpid(), child.pid], "parent": os.getppid(), "flags": flags, "key": os.environ["KEY"]}
            self.wfile.write(json.dumps({"data": [{"id": model}], **about}).encode())

        def do_POST(self):
            self.rfile.read(int(self.headers["content-length"]))
            self.send_response(200)
            self.send_header("content-type", "text/event-stream")
            self.end_headers()
            if self.path == "/release":
                released.set()
            self.wfile.write(f"{model}\n".encode())
            if self.path == "/hold":
                self.wfile.write(b"released\n" if released.wait(20) else b"never released\n")

    ThreadingHTTPServer(("127.0.0.1", int(port)), Handler).serve_forever()
