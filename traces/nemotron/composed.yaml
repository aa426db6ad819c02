# Composed from the format's facts: outputs that no chat template writes.

- id: nemotron/last-value-with-end-marker
  note: The last value, a number, comes in the same step as everything that closes the call.
  kind: delivery
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [find_train]
  raw: '<TOOLCALL>[{"name": "find_train", "arguments": {"city": "Oslo", "seats": 12}}]</TOOLCALL>'
  chunks:
  - '<TOOLCALL>[{"name": "find_train", "arguments": {"city": "'
  - 'Oslo", "seats": '
  - 12}}]</TOOLCALL>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo, seats: 12}}

- id: nemotron/broken-arguments
  note: The arguments cannot be read, so there is no call and the markup is text.
  kind: malformed
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [find_train]
  raw: '<TOOLCALL>[{"name": "find_train", "arguments": {"city": Oslo}}]</TOOLCALL>'
  expect:
    content: '<TOOLCALL>[{"name": "find_train", "arguments": {"city": Oslo}}]</TOOLCALL>'
  latitude: malformed

- id: nemotron/stray-closer
  note: A closer with no call before it stays in the text.
  kind: malformed
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [find_train]
  raw: All done.</TOOLCALL>
  expect:
    content: All done.</TOOLCALL>
  latitude: malformed

- id: nemotron/arguments-before-name
  note: The arguments come first and hold a key called name, which is not the tool's.
  kind: unusual
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [add_contact]
  raw: '<TOOLCALL>[{"arguments": {"name": "Bob"}, "name": "add_contact"}]</TOOLCALL>'
  expect:
    tool_calls:
    - {name: add_contact, arguments: {name: Bob}}

- id: nemotron/reasoning-then-answer
  note: Reasoning and answer arrive apart, with no markers.
  kind: reasoning
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [find_train]
  raw: |-
    <think>
    Two and two make four.
    </think>

    It is 4.
  expect:
    content: It is 4.
    reasoning_content: Two and two make four.

- id: nemotron/reasoning-then-call
  note: The reasoning parser hands over to the tool parser with nothing lost.
  kind: calls-and-reasoning
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [find_train]
  raw: |-
    <think>
    I need the timetable.
    </think>

    <TOOLCALL>[{"name": "find_train", "arguments": {"city": "Oslo"}}]</TOOLCALL>
  expect:
    reasoning_content: I need the timetable.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: nemotron/no-arguments-key
  note: A call with no arguments key has the arguments {}.
  kind: no-arguments
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [ring_bell]
  raw: '<TOOLCALL>[{"name": "ring_bell"}]</TOOLCALL>'
  expect:
    tool_calls:
    - {name: ring_bell, arguments: {}}

- id: nemotron/think-tags-in-argument-after-reasoning
  note: Once reasoning has ended, think tags in a value are data.
  kind: markers-as-data
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [write_note]
  raw: |-
    <think>
    Note it down.
    </think>

    <TOOLCALL>[{"name": "write_note", "arguments": {"text": "use <think> and </think> tags"}}]</TOOLCALL>
  expect:
    reasoning_content: Note it down.
    tool_calls:
    - {name: write_note, arguments: {text: use <think> and </think> tags}}

- id: nemotron/end-marker-inside-string
  note: Markup inside a value is data, and does not end the call.
  kind: markers-as-data
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [write_note]
  raw: '<TOOLCALL>[{"name": "write_note", "arguments": {"text": "close with ]</TOOLCALL> ok"}}]</TOOLCALL>'
  expect:
    tool_calls:
    - {name: write_note, arguments: {text: 'close with ]</TOOLCALL> ok'}}

- id: nemotron/opener-in-prose
  note: An opener that no call follows stays text.
  kind: markers-as-data
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [find_train]
  raw: Calls begin with <TOOLCALL> in this format.
  expect:
    content: Calls begin with <TOOLCALL> in this format.
  latitude: marker-in-prose

- id: nemotron/choice-required-array
  note: Under tool_choice required, the engine constrains the model to a bare JSON array.
  kind: request-modes
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [find_train, set_alarm]
  request: {tool_choice: required}
  shape: array
  raw: '[{"name": "find_train", "parameters": {"city": "Oslo"}}, {"name": "set_alarm", "parameters": {"loud": true}}]'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
    - {name: set_alarm, arguments: {loud: true}}

- id: nemotron/choice-named-arguments
  note: Under a named tool_choice, the engine constrains the model to bare arguments.
  kind: request-modes
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [find_train]
  request: {tool_choice: {type: function, function: {name: find_train}}}
  shape: arguments
  raw: '{"city": "Oslo"}'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: nemotron/choice-none
  note: The model writes a call under tool_choice none. No call may arrive, and the markup stays text.
  kind: request-modes
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [find_train]
  request: {tool_choice: none}
  raw: '<TOOLCALL>[{"name": "find_train", "arguments": {"city": "Oslo"}}]</TOOLCALL>'
  expect:
    content: '<TOOLCALL>[{"name": "find_train", "arguments": {"city": "Oslo"}}]</TOOLCALL>'
  latitude: calls-off

- id: nemotron/text-before-call
  note: The text before a call arrives whole.
  kind: text-placement
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [find_train]
  raw: |-
    Let me check the trains.
    <TOOLCALL>[{"name": "find_train", "arguments": {"city": "Oslo"}}]</TOOLCALL>
  expect:
    content: Let me check the trains.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: nemotron/text-ends-in-half-a-marker
  note: Text that was held back as a possible marker is released at the end.
  kind: text-placement
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [find_train]
  raw: The tag begins with <TOOL
  expect:
    content: The tag begins with <TOOL

- id: nemotron/text-after-call
  note: Text after a call is content.
  kind: text-placement
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [find_train]
  raw: |-
    <TOOLCALL>[{"name": "find_train", "arguments": {"city": "Oslo"}}]</TOOLCALL>
    One moment.
  expect:
    content: One moment.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: nemotron/cut-in-arguments
  note: The limit falls inside a value. The reply must end in length, so that no client runs half a call.
  kind: cut-off
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [write_note]
  raw: '<TOOLCALL>[{"name": "write_note", "arguments": {"text": "Buy milk and'
  finish: length
  expect:
    content: '<TOOLCALL>[{"name": "write_note", "arguments": {"text": "Buy milk and'
  latitude: cut-off

- id: nemotron/cut-before-last-closer
  note: The call is whole and only its closing wrapper is missing. It is kept, and the reply ends in length.
  kind: cut-off
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [find_train]
  raw: '<TOOLCALL>[{"name": "find_train", "arguments": {"city": "Oslo"}}]'
  finish: length
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
  latitude: cut-off

- id: nemotron/cut-in-reasoning
  note: Reasoning that the limit cuts off is still reasoning.
  kind: cut-off
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [find_train]
  raw: |-
    <think>
    First I need the
  finish: length
  expect:
    reasoning_content: First I need the

- id: nemotron/cut-in-text-after-call
  note: The limit falls in prose, so the call before it is whole and must arrive, with `length`.
  kind: cut-off
  tool_parser: nemotron_deci
  reasoning_parser: nemotron_deci
  tools: [find_train]
  raw: |-
    <TOOLCALL>[{"name": "find_train", "arguments": {"city": "Oslo"}}]</TOOLCALL>
    One moment
  finish: length
  expect:
    content: One moment
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
