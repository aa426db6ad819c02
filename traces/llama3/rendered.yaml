# Written by `python -m harness.corpus.rebuild`. Edit _conversations.yaml or _templates.yaml, not this file.

- id: llama3/single-call
  note: One call and nothing else, which must end in tool_calls.
  source: vendor template llama3_1.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: finish
  tool_parser: llama3_json
  tools: [find_train]
  raw: '{"name": "find_train", "parameters": {"city": "Köln", "seats": 2}}'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Köln, seats: 2}}

- id: llama3/answer-without-stop-token
  note: Tools are offered and not used. Neither the stop token nor any framing may show in the answer.
  source: vendor template llama3_1.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: special-tokens
  tool_parser: llama3_json
  tools: [find_train]
  raw: No train is needed.
  expect:
    content: No train is needed.

- id: llama3/no-arguments
  note: A call with nothing to pass still has the arguments {}.
  source: vendor template llama3_1.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: no-arguments
  tool_parser: llama3_json
  tools: [ring_bell]
  raw: '{"name": "ring_bell", "parameters": {}}'
  expect:
    tool_calls:
    - {name: ring_bell}

- id: llama3/strings-that-look-typed
  note: Strings that look like a number, a boolean or JSON stay strings.
  source: vendor template llama3_1.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: types
  tool_parser: llama3_json
  tools: [label_box]
  raw: '{"name": "label_box", "parameters": {"code": "007", "flag": "true", "size": "1e3", "extra": "{\"a\": 1}"}}'
  expect:
    tool_calls:
    - name: label_box
      arguments: {code: '007', flag: 'true', size: '1e3', extra: '{"a": 1}'}

- id: llama3/null-and-false
  note: Null and false arrive as themselves, and are not left out.
  source: vendor template llama3_1.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: types
  tool_parser: llama3_json
  tools: [set_limit]
  raw: '{"name": "set_limit", "parameters": {"limit": null, "strict": false}}'
  expect:
    tool_calls:
    - {name: set_limit, arguments: {limit: null, strict: false}}

- id: llama3/negative-numbers
  note: Signs, fractions and zero survive.
  source: vendor template llama3_1.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: unusual
  tool_parser: llama3_json
  tools: [move_probe]
  raw: '{"name": "move_probe", "parameters": {"n": -3, "depth": -0.25, "turns": 0}}'
  expect:
    tool_calls:
    - {name: move_probe, arguments: {n: -3, depth: -0.25, turns: 0}}

- id: llama3/deep-nesting
  note: Lists and objects inside each other, ending in a run of closers.
  source: vendor template llama3_1.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: unusual
  tool_parser: llama3_json
  tools: [plan_trip]
  raw: '{"name": "plan_trip", "parameters": {"plan": {"legs": [{"to": "Bern", "seats": [[1, 2], [3]]}, {"to": "Rome", "meal": {"hot": true}}]}}}'
  expect:
    tool_calls:
    - name: plan_trip
      arguments: {plan: {legs: [{to: Bern, seats: [[1, 2], [3]]}, {to: Rome, meal: {hot: true}}]}}

- id: llama3/hyphens-in-names
  note: A tool's name and a key may hold hyphens and digits.
  source: vendor template llama3_1.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: unusual
  tool_parser: llama3_json
  tools: [rail-api_v2-status]
  raw: '{"name": "rail-api_v2-status", "parameters": {"line-id": "S1"}}'
  expect:
    tool_calls:
    - {name: rail-api_v2-status, arguments: {line-id: S1}}

- id: llama3/indented-code-with-entities
  note: Indentation, entities and the trailing newline belong to the value.
  source: vendor template llama3_1.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: llama3_json
  tools: [write_note]
  raw: '{"name": "write_note", "parameters": {"text": "    if a < b:\n        c = ''&amp; &lt;''\n"}}'
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: "    if a < b:\n        c = '&amp; &lt;'\n"

- id: llama3/unicode-and-escapes
  note: Characters of several bytes, quotes and backslashes arrive exactly.
  source: vendor template llama3_1.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: llama3_json
  tools: [write_note]
  raw: '{"name": "write_note", "parameters": {"text": "東京 🚆 \"hi\" C:\\new\\u0041\\"}}'
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: 東京 🚆 "hi" C:\new\u0041\

- id: llama3/big-integers
  note: Integers that a double or 64 bits cannot hold keep every digit.
  source: vendor template llama3_1.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: llama3_json
  tools: [log_serial]
  raw: '{"name": "log_serial", "parameters": {"short": 9007199254740993, "long": 123456789012345678901}}'
  expect:
    tool_calls:
    - {name: log_serial, arguments: {short: 9007199254740993, long: 123456789012345678901}}

- id: llama3/100-kb-argument
  note: A long value arrives whole.
  source: vendor template llama3_1.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: llama3_json
  tools: [write_note]
  raw: '{"name": "write_note", "parameters": {"text": "LONG_TEXT end"}}'
  expect:
    tool_calls:
    - {name: write_note, arguments: {text: LONG_TEXT end}}
  fill: {LONG_TEXT: {text: 'The train will leave the station at the end of it ', times: 2000}}

- id: llama3/choice-required-markup
  note: Under tool_choice required, the model writes its usual markup.
  source: vendor template llama3_1.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: request-modes
  tool_parser: llama3_json
  tools: [find_train]
  request: {tool_choice: required}
  shape: markup
  raw: '{"name": "find_train", "parameters": {"city": "Oslo"}}'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: llama3/choice-named-markup
  note: Under a named tool_choice, the model writes its usual markup.
  source: vendor template llama3_1.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: request-modes
  tool_parser: llama3_json
  tools: [find_train]
  request: {tool_choice: {type: function, function: {name: find_train}}}
  shape: markup
  raw: '{"name": "find_train", "parameters": {"city": "Oslo"}}'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: llama3/keys-named-like-the-envelope
  note: Parameters called name and arguments are not the call's own.
  source: vendor template llama3_1.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: unusual
  tool_parser: llama3_json
  tools: [add_contact]
  raw: '{"name": "add_contact", "parameters": {"name": "Bob", "arguments": "few"}}'
  expect:
    tool_calls:
    - {name: add_contact, arguments: {name: Bob, arguments: few}}
