# Composed from the format's facts: outputs that no chat template writes.

- id: jamba/last-value-with-end-marker
  note: The last value, a number, comes in the same step as everything that closes the call.
  kind: delivery
  tool_parser: jamba
  tools: [find_train]
  raw: '<tool_calls>[{"name": "find_train", "arguments": {"city": "Oslo", "seats": 12}}]</tool_calls>'
  chunks:
  - '<tool_calls>[{"name": "find_train", "arguments": {"city": "'
  - 'Oslo", "seats": '
  - 12}}]</tool_calls>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo, seats: 12}}

- id: jamba/broken-arguments
  note: The arguments cannot be read, so there is no call and the markup is text.
  kind: malformed
  tool_parser: jamba
  tools: [find_train]
  raw: '<tool_calls>[{"name": "find_train", "arguments": {"city": Oslo}}]</tool_calls>'
  expect:
    content: '<tool_calls>[{"name": "find_train", "arguments": {"city": Oslo}}]</tool_calls>'
  latitude: malformed

- id: jamba/stray-closer
  note: A closer with no call before it stays in the text.
  kind: malformed
  tool_parser: jamba
  tools: [find_train]
  raw: All done.</tool_calls>
  expect:
    content: All done.</tool_calls>
  latitude: malformed

- id: jamba/strings-that-look-typed
  note: Strings that look like a number, a boolean or JSON stay strings.
  kind: types
  tool_parser: jamba
  tools: [label_box]
  raw: '<tool_calls>[{"name": "label_box", "arguments": {"code": "007", "flag": "true", "size": "1e3", "extra": "{\"a\": 1}"}}]</tool_calls>'
  expect:
    tool_calls:
    - name: label_box
      arguments: {code: '007', flag: 'true', size: '1e3', extra: '{"a": 1}'}

- id: jamba/null-and-false
  note: Null and false arrive as themselves, and are not left out.
  kind: types
  tool_parser: jamba
  tools: [set_limit]
  raw: '<tool_calls>[{"name": "set_limit", "arguments": {"limit": null, "strict": false}}]</tool_calls>'
  expect:
    tool_calls:
    - {name: set_limit, arguments: {limit: null, strict: false}}

- id: jamba/negative-numbers
  note: Signs, fractions and zero survive.
  kind: unusual
  tool_parser: jamba
  tools: [move_probe]
  raw: '<tool_calls>[{"name": "move_probe", "arguments": {"n": -3, "depth": -0.25, "turns": 0}}]</tool_calls>'
  expect:
    tool_calls:
    - {name: move_probe, arguments: {n: -3, depth: -0.25, turns: 0}}

- id: jamba/deep-nesting
  note: Lists and objects inside each other, ending in a run of closers.
  kind: unusual
  tool_parser: jamba
  tools: [plan_trip]
  raw: '<tool_calls>[{"name": "plan_trip", "arguments": {"plan": {"legs": [{"to": "Bern", "seats": [[1, 2], [3]]}, {"to": "Rome", "meal": {"hot": true}}]}}}]</tool_calls>'
  expect:
    tool_calls:
    - name: plan_trip
      arguments: {plan: {legs: [{to: Bern, seats: [[1, 2], [3]]}, {to: Rome, meal: {hot: true}}]}}

- id: jamba/hyphens-in-names
  note: A tool's name and a key may hold hyphens and digits.
  kind: unusual
  tool_parser: jamba
  tools: [rail-api_v2-status]
  raw: '<tool_calls>[{"name": "rail-api_v2-status", "arguments": {"line-id": "S1"}}]</tool_calls>'
  expect:
    tool_calls:
    - {name: rail-api_v2-status, arguments: {line-id: S1}}

- id: jamba/arguments-before-name
  note: The arguments come first and hold a key called name, which is not the tool's.
  kind: unusual
  tool_parser: jamba
  tools: [add_contact]
  raw: '<tool_calls>[{"arguments": {"name": "Bob"}, "name": "add_contact"}]</tool_calls>'
  expect:
    tool_calls:
    - {name: add_contact, arguments: {name: Bob}}

- id: jamba/single-call
  note: One call and nothing else, which must end in tool_calls.
  kind: finish
  tool_parser: jamba
  tools: [find_train]
  raw: '<tool_calls>[{"name": "find_train", "arguments": {"city": "Köln", "seats": 2}}]</tool_calls>'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Köln, seats: 2}}

- id: jamba/parallel-calls
  note: Three calls, two of them identical, each need their own index and id.
  kind: finish
  tool_parser: jamba
  tools: [find_train, set_alarm]
  raw: '<tool_calls>[{"name": "find_train", "arguments": {"city": "Oslo"}}, {"name": "find_train", "arguments": {"city": "Oslo"}}, {"name": "set_alarm", "arguments": {"loud": true, "days": ["mon"]}}]</tool_calls>'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
    - {name: find_train, arguments: {city: Oslo}}
    - {name: set_alarm, arguments: {loud: true, days: [mon]}}

- id: jamba/answer-without-stop-token
  note: Tools are offered and not used. Neither the stop token nor any framing may show in the answer.
  kind: special-tokens
  tool_parser: jamba
  tools: [find_train]
  raw: No train is needed.
  expect:
    content: No train is needed.

- id: jamba/indented-code-with-entities
  note: Indentation, entities and the trailing newline belong to the value.
  kind: exact-values
  tool_parser: jamba
  tools: [write_note]
  raw: '<tool_calls>[{"name": "write_note", "arguments": {"text": "    if a < b:\n        c = ''&amp; &lt;''\n"}}]</tool_calls>'
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: "    if a < b:\n        c = '&amp; &lt;'\n"

- id: jamba/unicode-and-escapes
  note: Characters of several bytes, quotes and backslashes arrive exactly.
  kind: exact-values
  tool_parser: jamba
  tools: [write_note]
  raw: '<tool_calls>[{"name": "write_note", "arguments": {"text": "東京 🚆 \"hi\" C:\\new\\u0041\\"}}]</tool_calls>'
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: 東京 🚆 "hi" C:\new\u0041\

- id: jamba/big-integers
  note: Integers that a double or 64 bits cannot hold keep every digit.
  kind: exact-values
  tool_parser: jamba
  tools: [log_serial]
  raw: '<tool_calls>[{"name": "log_serial", "arguments": {"short": 9007199254740993, "long": 123456789012345678901}}]</tool_calls>'
  expect:
    tool_calls:
    - {name: log_serial, arguments: {short: 9007199254740993, long: 123456789012345678901}}

- id: jamba/100-kb-argument
  note: A long value arrives whole.
  kind: exact-values
  tool_parser: jamba
  tools: [write_note]
  raw: '<tool_calls>[{"name": "write_note", "arguments": {"text": "LONG_TEXT end"}}]</tool_calls>'
  expect:
    tool_calls:
    - {name: write_note, arguments: {text: LONG_TEXT end}}
  fill: {LONG_TEXT: {text: 'The train will leave the station at the end of it ', times: 2000}}

- id: jamba/no-arguments
  note: A call with nothing to pass still has the arguments {}.
  kind: no-arguments
  tool_parser: jamba
  tools: [ring_bell]
  raw: '<tool_calls>[{"name": "ring_bell", "arguments": {}}]</tool_calls>'
  expect:
    tool_calls:
    - {name: ring_bell, arguments: {}}

- id: jamba/no-arguments-key
  note: A call with no arguments key has the arguments {}.
  kind: no-arguments
  tool_parser: jamba
  tools: [ring_bell]
  raw: '<tool_calls>[{"name": "ring_bell"}]</tool_calls>'
  expect:
    tool_calls:
    - {name: ring_bell, arguments: {}}

- id: jamba/end-marker-inside-string
  note: Markup inside a value is data, and does not end the call.
  kind: markers-as-data
  tool_parser: jamba
  tools: [write_note]
  raw: '<tool_calls>[{"name": "write_note", "arguments": {"text": "close with ]</tool_calls> ok"}}]</tool_calls>'
  expect:
    tool_calls:
    - {name: write_note, arguments: {text: 'close with ]</tool_calls> ok'}}

- id: jamba/choice-required-markup
  note: Under tool_choice required, the model writes its usual markup.
  kind: request-modes
  tool_parser: jamba
  tools: [find_train]
  request: {tool_choice: required}
  shape: markup
  raw: '<tool_calls>[{"name": "find_train", "arguments": {"city": "Oslo"}}]</tool_calls>'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: jamba/choice-named-markup
  note: Under a named tool_choice, the model writes its usual markup.
  kind: request-modes
  tool_parser: jamba
  tools: [find_train]
  request: {tool_choice: {type: function, function: {name: find_train}}}
  shape: markup
  raw: '<tool_calls>[{"name": "find_train", "arguments": {"city": "Oslo"}}]</tool_calls>'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: jamba/choice-required-array
  note: Under tool_choice required, the engine constrains the model to a bare JSON array.
  kind: request-modes
  tool_parser: jamba
  tools: [find_train, set_alarm]
  request: {tool_choice: required}
  shape: array
  raw: '[{"name": "find_train", "parameters": {"city": "Oslo"}}, {"name": "set_alarm", "parameters": {"loud": true}}]'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
    - {name: set_alarm, arguments: {loud: true}}

- id: jamba/choice-named-arguments
  note: Under a named tool_choice, the engine constrains the model to bare arguments.
  kind: request-modes
  tool_parser: jamba
  tools: [find_train]
  request: {tool_choice: {type: function, function: {name: find_train}}}
  shape: arguments
  raw: '{"city": "Oslo"}'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: jamba/choice-none
  note: The model writes a call under tool_choice none. No call may arrive, and the markup stays text.
  kind: request-modes
  tool_parser: jamba
  tools: [find_train]
  request: {tool_choice: none}
  raw: '<tool_calls>[{"name": "find_train", "arguments": {"city": "Oslo"}}]</tool_calls>'
  expect:
    content: '<tool_calls>[{"name": "find_train", "arguments": {"city": "Oslo"}}]</tool_calls>'
  latitude: calls-off

- id: jamba/text-before-call
  note: The text before a call arrives whole.
  kind: text-placement
  tool_parser: jamba
  tools: [find_train]
  raw: |-
    Let me check the trains.
    <tool_calls>[{"name": "find_train", "arguments": {"city": "Oslo"}}]</tool_calls>
  expect:
    content: Let me check the trains.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: jamba/text-ends-in-half-a-marker
  note: Text that was held back as a possible marker is released at the end.
  kind: text-placement
  tool_parser: jamba
  tools: [find_train]
  raw: The tag begins with <tool
  expect:
    content: The tag begins with <tool

- id: jamba/text-after-call
  note: Text after a call is content.
  kind: text-placement
  tool_parser: jamba
  tools: [find_train]
  raw: |-
    <tool_calls>[{"name": "find_train", "arguments": {"city": "Oslo"}}]</tool_calls>
    One moment.
  expect:
    content: One moment.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: jamba/cut-in-arguments
  note: The limit falls inside a value. The reply must end in length, so that no client runs half a call.
  kind: cut-off
  tool_parser: jamba
  tools: [write_note]
  raw: '<tool_calls>[{"name": "write_note", "arguments": {"text": "Buy milk and'
  finish: length
  expect:
    content: '<tool_calls>[{"name": "write_note", "arguments": {"text": "Buy milk and'
  latitude: cut-off

- id: jamba/cut-before-last-closer
  note: The call is whole and only its closing wrapper is missing. It is kept, and the reply ends in length.
  kind: cut-off
  tool_parser: jamba
  tools: [find_train]
  raw: '<tool_calls>[{"name": "find_train", "arguments": {"city": "Oslo"}}]'
  finish: length
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
  latitude: cut-off

- id: jamba/cut-in-text-after-call
  note: The limit falls in prose, so the call before it is whole and must arrive, with `length`.
  kind: cut-off
  tool_parser: jamba
  tools: [find_train]
  raw: |-
    <tool_calls>[{"name": "find_train", "arguments": {"city": "Oslo"}}]</tool_calls>
    One moment
  finish: length
  expect:
    content: One moment
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
