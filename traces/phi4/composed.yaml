# Composed from the format's facts: outputs that no chat template writes.

- id: phi4/last-value-with-end-marker
  note: The last value, a number, comes in the same step as everything that closes the call.
  kind: delivery
  tool_parser: phi4
  tools: [find_train]
  raw: 'functools[{"name": "find_train", "arguments": {"city": "Oslo", "seats": 12}}]'
  chunks:
  - 'functools[{"name": "find_train", "arguments": {"city": "'
  - 'Oslo", "seats": '
  - 12}}]
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo, seats: 12}}

- id: phi4/broken-arguments
  note: The arguments cannot be read, so there is no call and the markup is text.
  kind: malformed
  tool_parser: phi4
  tools: [find_train]
  raw: 'functools[{"name": "find_train", "arguments": {"city": Oslo}}]'
  expect:
    content: 'functools[{"name": "find_train", "arguments": {"city": Oslo}}]'
  latitude: malformed

- id: phi4/strings-that-look-typed
  note: Strings that look like a number, a boolean or JSON stay strings.
  kind: types
  tool_parser: phi4
  tools: [label_box]
  raw: 'functools[{"name": "label_box", "arguments": {"code": "007", "flag": "true", "size": "1e3", "extra": "{\"a\": 1}"}}]'
  expect:
    tool_calls:
    - name: label_box
      arguments: {code: '007', flag: 'true', size: '1e3', extra: '{"a": 1}'}

- id: phi4/null-and-false
  note: Null and false arrive as themselves, and are not left out.
  kind: types
  tool_parser: phi4
  tools: [set_limit]
  raw: 'functools[{"name": "set_limit", "arguments": {"limit": null, "strict": false}}]'
  expect:
    tool_calls:
    - {name: set_limit, arguments: {limit: null, strict: false}}

- id: phi4/negative-numbers
  note: Signs, fractions and zero survive.
  kind: unusual
  tool_parser: phi4
  tools: [move_probe]
  raw: 'functools[{"name": "move_probe", "arguments": {"n": -3, "depth": -0.25, "turns": 0}}]'
  expect:
    tool_calls:
    - {name: move_probe, arguments: {n: -3, depth: -0.25, turns: 0}}

- id: phi4/deep-nesting
  note: Lists and objects inside each other, ending in a run of closers.
  kind: unusual
  tool_parser: phi4
  tools: [plan_trip]
  raw: 'functools[{"name": "plan_trip", "arguments": {"plan": {"legs": [{"to": "Bern", "seats": [[1, 2], [3]]}, {"to": "Rome", "meal": {"hot": true}}]}}}]'
  expect:
    tool_calls:
    - name: plan_trip
      arguments: {plan: {legs: [{to: Bern, seats: [[1, 2], [3]]}, {to: Rome, meal: {hot: true}}]}}

- id: phi4/hyphens-in-names
  note: A tool's name and a key may hold hyphens and digits.
  kind: unusual
  tool_parser: phi4
  tools: [rail-api_v2-status]
  raw: 'functools[{"name": "rail-api_v2-status", "arguments": {"line-id": "S1"}}]'
  expect:
    tool_calls:
    - {name: rail-api_v2-status, arguments: {line-id: S1}}

- id: phi4/arguments-before-name
  note: The arguments come first and hold a key called name, which is not the tool's.
  kind: unusual
  tool_parser: phi4
  tools: [add_contact]
  raw: 'functools[{"arguments": {"name": "Bob"}, "name": "add_contact"}]'
  expect:
    tool_calls:
    - {name: add_contact, arguments: {name: Bob}}

- id: phi4/single-call
  note: One call and nothing else, which must end in tool_calls.
  kind: finish
  tool_parser: phi4
  tools: [find_train]
  raw: 'functools[{"name": "find_train", "arguments": {"city": "Köln", "seats": 2}}]'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Köln, seats: 2}}

- id: phi4/parallel-calls
  note: Three calls, two of them identical, each need their own index and id.
  kind: finish
  tool_parser: phi4
  tools: [find_train, set_alarm]
  raw: 'functools[{"name": "find_train", "arguments": {"city": "Oslo"}}, {"name": "find_train", "arguments": {"city": "Oslo"}}, {"name": "set_alarm", "arguments": {"loud": true, "days": ["mon"]}}]'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
    - {name: find_train, arguments: {city: Oslo}}
    - {name: set_alarm, arguments: {loud: true, days: [mon]}}

- id: phi4/answer-without-stop-token
  note: Tools are offered and not used. Neither the stop token nor any framing may show in the answer.
  kind: special-tokens
  tool_parser: phi4
  tools: [find_train]
  raw: No train is needed.
  expect:
    content: No train is needed.

- id: phi4/indented-code-with-entities
  note: Indentation, entities and the trailing newline belong to the value.
  kind: exact-values
  tool_parser: phi4
  tools: [write_note]
  raw: 'functools[{"name": "write_note", "arguments": {"text": "    if a < b:\n        c = ''&amp; &lt;''\n"}}]'
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: "    if a < b:\n        c = '&amp; &lt;'\n"

- id: phi4/unicode-and-escapes
  note: Characters of several bytes, quotes and backslashes arrive exactly.
  kind: exact-values
  tool_parser: phi4
  tools: [write_note]
  raw: 'functools[{"name": "write_note", "arguments": {"text": "東京 🚆 \"hi\" C:\\new\\u0041\\"}}]'
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: 東京 🚆 "hi" C:\new\u0041\

- id: phi4/big-integers
  note: Integers that a double or 64 bits cannot hold keep every digit.
  kind: exact-values
  tool_parser: phi4
  tools: [log_serial]
  raw: 'functools[{"name": "log_serial", "arguments": {"short": 9007199254740993, "long": 123456789012345678901}}]'
  expect:
    tool_calls:
    - {name: log_serial, arguments: {short: 9007199254740993, long: 123456789012345678901}}

- id: phi4/100-kb-argument
  note: A long value arrives whole.
  kind: exact-values
  tool_parser: phi4
  tools: [write_note]
  raw: 'functools[{"name": "write_note", "arguments": {"text": "LONG_TEXT end"}}]'
  expect:
    tool_calls:
    - {name: write_note, arguments: {text: LONG_TEXT end}}
  fill: {LONG_TEXT: {text: 'The train will leave the station at the end of it ', times: 2000}}

- id: phi4/no-arguments
  note: A call with nothing to pass still has the arguments {}.
  kind: no-arguments
  tool_parser: phi4
  tools: [ring_bell]
  raw: 'functools[{"name": "ring_bell", "arguments": {}}]'
  expect:
    tool_calls:
    - {name: ring_bell, arguments: {}}

- id: phi4/no-arguments-key
  note: A call with no arguments key has the arguments {}.
  kind: no-arguments
  tool_parser: phi4
  tools: [ring_bell]
  raw: 'functools[{"name": "ring_bell"}]'
  expect:
    tool_calls:
    - {name: ring_bell, arguments: {}}

- id: phi4/end-marker-inside-string
  note: Markup inside a value is data, and does not end the call.
  kind: markers-as-data
  tool_parser: phi4
  tools: [write_note]
  raw: 'functools[{"name": "write_note", "arguments": {"text": "use functools[0] and }}] ok"}}]'
  expect:
    tool_calls:
    - {name: write_note, arguments: {text: 'use functools[0] and }}] ok'}}

- id: phi4/functools-in-prose
  note: The marker is an ordinary word, and with no array after it, it is text.
  kind: markers-as-data
  tool_parser: phi4
  tools: [find_train]
  raw: Use functools.partial for that.
  expect:
    content: Use functools.partial for that.

- id: phi4/choice-required-markup
  note: Under tool_choice required, the model writes its usual markup.
  kind: request-modes
  tool_parser: phi4
  tools: [find_train]
  request: {tool_choice: required}
  shape: markup
  raw: 'functools[{"name": "find_train", "arguments": {"city": "Oslo"}}]'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: phi4/choice-named-markup
  note: Under a named tool_choice, the model writes its usual markup.
  kind: request-modes
  tool_parser: phi4
  tools: [find_train]
  request: {tool_choice: {type: function, function: {name: find_train}}}
  shape: markup
  raw: 'functools[{"name": "find_train", "arguments": {"city": "Oslo"}}]'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: phi4/choice-required-array
  note: Under tool_choice required, the engine constrains the model to a bare JSON array.
  kind: request-modes
  tool_parser: phi4
  tools: [find_train, set_alarm]
  request: {tool_choice: required}
  shape: array
  raw: '[{"name": "find_train", "parameters": {"city": "Oslo"}}, {"name": "set_alarm", "parameters": {"loud": true}}]'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
    - {name: set_alarm, arguments: {loud: true}}

- id: phi4/choice-named-arguments
  note: Under a named tool_choice, the engine constrains the model to bare arguments.
  kind: request-modes
  tool_parser: phi4
  tools: [find_train]
  request: {tool_choice: {type: function, function: {name: find_train}}}
  shape: arguments
  raw: '{"city": "Oslo"}'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: phi4/choice-none
  note: The model writes a call under tool_choice none. No call may arrive, and the markup stays text.
  kind: request-modes
  tool_parser: phi4
  tools: [find_train]
  request: {tool_choice: none}
  raw: 'functools[{"name": "find_train", "arguments": {"city": "Oslo"}}]'
  expect:
    content: 'functools[{"name": "find_train", "arguments": {"city": "Oslo"}}]'
  latitude: calls-off

- id: phi4/text-before-call
  note: The text before a call arrives whole.
  kind: text-placement
  tool_parser: phi4
  tools: [find_train]
  raw: |-
    Let me check the trains.
    functools[{"name": "find_train", "arguments": {"city": "Oslo"}}]
  expect:
    content: Let me check the trains.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: phi4/text-ends-in-half-a-marker
  note: Text that was held back as a possible marker is released at the end.
  kind: text-placement
  tool_parser: phi4
  tools: [find_train]
  raw: The tag begins with functo
  expect:
    content: The tag begins with functo

- id: phi4/cut-in-arguments
  note: The limit falls inside a value. The reply must end in length, so that no client runs half a call.
  kind: cut-off
  tool_parser: phi4
  tools: [write_note]
  raw: 'functools[{"name": "write_note", "arguments": {"text": "Buy milk and'
  finish: length
  expect:
    content: 'functools[{"name": "write_note", "arguments": {"text": "Buy milk and'
  latitude: cut-off
