# Written by `python -m harness.corpus.rebuild`. Edit _conversations.yaml or _templates.yaml, not this file.

- id: nemotron/single-call
  note: One call and nothing else, which must end in tool_calls.
  source: vendor template NVIDIA-Nemotron-Nano-v2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: finish
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [find_train]
  raw: '<TOOLCALL>[{"name": "find_train", "arguments": {"city": "Köln", "seats": 2}}]</TOOLCALL>'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Köln, seats: 2}}

- id: nemotron/parallel-calls
  note: Three calls, two of them identical, each need their own index and id.
  source: vendor template NVIDIA-Nemotron-Nano-v2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: finish
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [find_train, set_alarm]
  raw: '<TOOLCALL>[{"name": "find_train", "arguments": {"city": "Oslo"}}, {"name": "find_train", "arguments": {"city": "Oslo"}}, {"name": "set_alarm", "arguments": {"loud": true, "days": ["mon"]}}]</TOOLCALL>'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
    - {name: find_train, arguments: {city: Oslo}}
    - {name: set_alarm, arguments: {loud: true, days: [mon]}}

- id: nemotron/answer-without-stop-token
  note: Tools are offered and not used. Neither the stop token nor any framing may show in the answer.
  source: vendor template NVIDIA-Nemotron-Nano-v2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: special-tokens
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [find_train]
  raw: "No train is needed.\n"
  expect:
    content: No train is needed.

- id: nemotron/no-arguments
  note: A call with nothing to pass still has the arguments {}.
  source: vendor template NVIDIA-Nemotron-Nano-v2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: no-arguments
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [ring_bell]
  raw: '<TOOLCALL>[{"name": "ring_bell", "arguments": {}}]</TOOLCALL>'
  expect:
    tool_calls:
    - {name: ring_bell}

- id: nemotron/strings-that-look-typed
  note: Strings that look like a number, a boolean or JSON stay strings.
  source: vendor template NVIDIA-Nemotron-Nano-v2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: types
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [label_box]
  raw: '<TOOLCALL>[{"name": "label_box", "arguments": {"code": "007", "flag": "true", "size": "1e3", "extra": "{\"a\": 1}"}}]</TOOLCALL>'
  expect:
    tool_calls:
    - name: label_box
      arguments: {code: '007', flag: 'true', size: '1e3', extra: '{"a": 1}'}

- id: nemotron/null-and-false
  note: Null and false arrive as themselves, and are not left out.
  source: vendor template NVIDIA-Nemotron-Nano-v2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: types
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [set_limit]
  raw: '<TOOLCALL>[{"name": "set_limit", "arguments": {"limit": null, "strict": false}}]</TOOLCALL>'
  expect:
    tool_calls:
    - {name: set_limit, arguments: {limit: null, strict: false}}

- id: nemotron/negative-numbers
  note: Signs, fractions and zero survive.
  source: vendor template NVIDIA-Nemotron-Nano-v2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: unusual
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [move_probe]
  raw: '<TOOLCALL>[{"name": "move_probe", "arguments": {"n": -3, "depth": -0.25, "turns": 0}}]</TOOLCALL>'
  expect:
    tool_calls:
    - {name: move_probe, arguments: {n: -3, depth: -0.25, turns: 0}}

- id: nemotron/deep-nesting
  note: Lists and objects inside each other, ending in a run of closers.
  source: vendor template NVIDIA-Nemotron-Nano-v2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: unusual
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [plan_trip]
  raw: '<TOOLCALL>[{"name": "plan_trip", "arguments": {"plan": {"legs": [{"to": "Bern", "seats": [[1, 2], [3]]}, {"to": "Rome", "meal": {"hot": true}}]}}}]</TOOLCALL>'
  expect:
    tool_calls:
    - name: plan_trip
      arguments: {plan: {legs: [{to: Bern, seats: [[1, 2], [3]]}, {to: Rome, meal: {hot: true}}]}}

- id: nemotron/hyphens-in-names
  note: A tool's name and a key may hold hyphens and digits.
  source: vendor template NVIDIA-Nemotron-Nano-v2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: unusual
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [rail-api_v2-status]
  raw: '<TOOLCALL>[{"name": "rail-api_v2-status", "arguments": {"line-id": "S1"}}]</TOOLCALL>'
  expect:
    tool_calls:
    - {name: rail-api_v2-status, arguments: {line-id: S1}}

- id: nemotron/indented-code-with-entities
  note: Indentation, entities and the trailing newline belong to the value.
  source: vendor template NVIDIA-Nemotron-Nano-v2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: exact-values
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [write_note]
  raw: '<TOOLCALL>[{"name": "write_note", "arguments": {"text": "    if a < b:\n        c = ''&amp; &lt;''\n"}}]</TOOLCALL>'
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: "    if a < b:\n        c = '&amp; &lt;'\n"

- id: nemotron/unicode-and-escapes
  note: Characters of several bytes, quotes and backslashes arrive exactly.
  source: vendor template NVIDIA-Nemotron-Nano-v2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: exact-values
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [write_note]
  raw: '<TOOLCALL>[{"name": "write_note", "arguments": {"text": "東京 🚆 \"hi\" C:\\new\\u0041\\"}}]</TOOLCALL>'
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: 東京 🚆 "hi" C:\new\u0041\

- id: nemotron/big-integers
  note: Integers that a double or 64 bits cannot hold keep every digit.
  source: vendor template NVIDIA-Nemotron-Nano-v2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: exact-values
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [log_serial]
  raw: '<TOOLCALL>[{"name": "log_serial", "arguments": {"short": 9007199254740993, "long": 123456789012345678901}}]</TOOLCALL>'
  expect:
    tool_calls:
    - {name: log_serial, arguments: {short: 9007199254740993, long: 123456789012345678901}}

- id: nemotron/100-kb-argument
  note: A long value arrives whole.
  source: vendor template NVIDIA-Nemotron-Nano-v2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: exact-values
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [write_note]
  raw: '<TOOLCALL>[{"name": "write_note", "arguments": {"text": "LONG_TEXT end"}}]</TOOLCALL>'
  expect:
    tool_calls:
    - {name: write_note, arguments: {text: LONG_TEXT end}}
  fill: {LONG_TEXT: {text: 'The train will leave the station at the end of it ', times: 2000}}

- id: nemotron/choice-required-markup
  note: Under tool_choice required, the model writes its usual markup.
  source: vendor template NVIDIA-Nemotron-Nano-v2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: request-modes
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [find_train]
  request: {tool_choice: required}
  shape: markup
  raw: '<TOOLCALL>[{"name": "find_train", "arguments": {"city": "Oslo"}}]</TOOLCALL>'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: nemotron/choice-named-markup
  note: Under a named tool_choice, the model writes its usual markup.
  source: vendor template NVIDIA-Nemotron-Nano-v2.jinja, from llama.cpp (MIT)
  origin: rendered
  kind: request-modes
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [find_train]
  request: {tool_choice: {type: function, function: {name: find_train}}}
  shape: markup
  raw: '<TOOLCALL>[{"name": "find_train", "arguments": {"city": "Oslo"}}]</TOOLCALL>'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
