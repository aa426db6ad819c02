"""Replaces a user's words in a trace, so that it can be posted in public.

A word stays only if it is known to be public: the format's markup, JSON Schema's and the API's keywords, a single
letter or digit. Every other word gets a stand-in of the same length, the same one wherever it stands. Punctuation and
whitespace stay, since faults depend on them.
"""

import json
import re
from string import ascii_lowercase
from typing import Any

from jsonschema import Draft202012Validator
from pydantic import ValidationError

from harness.corpus import Trace
from harness.errors import ConformError
from harness.formats import Pair
from harness.triage.draft import Argument, Draft, DraftCall, ambiguities
from harness.triage.edits import changed

_PUBLIC = """
    true false null True False None amp lt gt quot apos nbsp json
    type function name description parameters arguments args id strict defs definitions default nullable required
    string integer number boolean array object
    messages role content user system assistant tool calls call text choice auto none parallel stop response format
    schema stream options include usage max completion tokens temperature chat template kwargs enable thinking mode
    enabled disabled reasoning effort low medium high
"""
_SAMPLE = Draft("x", "x", (DraftCall("f", (Argument.plain("a", ["x"]), Argument.plain("b", "x"))),))
_WORD = re.compile(r"[A-Za-z0-9]+")
_BY_WIDTH = {2: "é", 3: "天", 4: "🙂"}  # in UTF-8, since a fault may lie in how a character's bytes are split


class Redactor:
    def __init__(self, pair: Pair) -> None:
        samples = [Draft(_SAMPLE.reasoning, "x"), Draft(calls=_SAMPLE.calls)]
        markup = [sample.write(pair, False) or "" for sample in samples]
        self._public = set(_WORD.findall(" ".join([_PUBLIC, *markup, *Draft202012Validator.VALIDATORS])))
        markers = sorted(pair.markers, key=len, reverse=True)
        self._piece = re.compile(
            rf"(?P<kept>{'|'.join(map(re.escape, markers))}|\\+[nrtbf])"
            r"|(?P<escaped>(?:\\u[0-9a-fA-F]{4})+)|(?P<word>[A-Za-z0-9]+)|[^\x00-\x7f]"
        )
        self._stand_ins: dict[str, str] = {}

    def redact(self, trace: Trace) -> Trace:
        """Raises ConformError if the result would not mean what it expects."""
        private = {"tools": trace.tools, "request": trace.request}
        expect = {
            "content": self._value(trace.expect.content),
            "reasoning_content": self._value(trace.expect.reasoning_content),
            "tool_calls": [self._value(call.model_dump()) for call in trace.expect.tool_calls],
        }
        about = {"id": "redacted", "note": None, "source": None, "origin": "composed"}
        # Numbers in a request are settings.
        keys = {key: self._value(value, numbers=key == "tools") for key, value in private.items()}
        try:
            redacted = Trace.model_validate(
                dict(changed(trace, raw=self._text(trace.raw), expect=expect, **about, **keys))
            )
        except ValidationError:
            redacted = None
        if redacted is None or ambiguities(redacted) != ambiguities(trace):
            raise ConformError("with its words replaced, the output no longer means what it expects")
        return redacted

    def _value(self, value: Any, numbers: bool = True) -> Any:
        if isinstance(value, dict):
            return {self._text(key): self._value(member, numbers) for key, member in value.items()}
        if isinstance(value, list):
            return [self._value(member, numbers) for member in value]
        if numbers and type(value) in (int, float):
            return json.loads(self._text(json.dumps(value)))
        return self._text(value) if isinstance(value, str) else value

    def _text(self, text: str) -> str:
        return self._piece.sub(self._replace, text)

    def _replace(self, found: re.Match[str]) -> str:
        piece = found[0]
        if found.lastgroup == "kept":
            return piece
        if found.lastgroup == "word":
            return piece if len(piece) == 1 or piece in self._public else self._stand_in(piece)
        if found.lastgroup == "escaped":
            characters = json.loads(f'"{piece}"')
            return piece if characters.isascii() else json.dumps("".join(map(_like, characters)))[1:-1]
        return _like(piece)

    def _stand_in(self, word: str) -> str:
        if re.fullmatch(r"\d+([eE]\d*)?", word):  # part of a number, which stays one
            mantissa = re.split("[eE]", word)[0]
            return ("0" if word[0] == "0" else "9").ljust(len(mantissa), "1") + word[len(mantissa) :]
        if word not in self._stand_ins:
            number, letters = sum(len(each) == len(word) for each in self._stand_ins), ""
            while number:
                number, digit = divmod(number, 26)
                letters = ascii_lowercase[digit] + letters
            self._stand_ins[word] = letters.rjust(len(word), "x")
        return self._stand_ins[word]


def _like(character: str) -> str:
    return _BY_WIDTH.get(len(character.encode()), character) if character.isprintable() else character
