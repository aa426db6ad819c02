# Composed from the format's facts: outputs that no chat template writes.

- id: kimi-k2/last-value-with-end-marker
  note: The last value, a number, comes in the same step as everything that closes the call.
  kind: delivery
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.find_train:0<|tool_call_argument_begin|>{"city": "Oslo", "seats": 12}<|tool_call_end|><|tool_calls_section_end|>'
  chunks:
  - '<|tool_calls_section_begin|><|tool_call_begin|>functions.find_train:0<|tool_call_argument_begin|>{"city": "'
  - 'Oslo", "seats": '
  - 12}<|tool_call_end|><|tool_calls_section_end|>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo, seats: 12}}

- id: kimi-k2/bad-call-then-good-call
  note: A broken call must not take the next one with it.
  kind: malformed
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train, set_alarm]
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.find_train:0<|tool_call_argument_begin|>{"city": Oslo}<|tool_call_end|><|tool_call_begin|>functions.set_alarm:1<|tool_call_argument_begin|>{"loud": true}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    content: '<|tool_call_begin|>functions.find_train:0<|tool_call_argument_begin|>{"city": Oslo}<|tool_call_end|>'
    tool_calls:
    - {name: set_alarm, arguments: {loud: true}}
  latitude: malformed

- id: kimi-k2/stray-closer
  note: A closer with no call before it stays in the text.
  kind: malformed
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  raw: All done.<|tool_calls_section_end|>
  expect:
    content: All done.<|tool_calls_section_end|>
  latitude: malformed

- id: kimi-k2/undeclared-tool
  note: A call to a tool that was not offered is delivered, for the client to refuse.
  kind: malformed
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.book_hotel:0<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    tool_calls:
    - {name: book_hotel, arguments: {city: Oslo}}
  latitude: undeclared-tool

- id: kimi-k2/dots-in-name
  note: A dotted name arrives whole. The API allows no dots in a tool's name, so no request can offer it.
  kind: unusual
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.rail.timetable.get:0<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    tool_calls:
    - {name: rail.timetable.get, arguments: {city: Oslo}}
  latitude: undeclared-tool

- id: kimi-k2/reasoning-then-answer
  note: Reasoning and answer arrive apart, with no markers.
  kind: reasoning
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  starts_in_reasoning: true
  raw: Two and two make four.</think>It is 4.
  expect:
    content: It is 4.
    reasoning_content: Two and two make four.

- id: kimi-k2/empty-reasoning
  note: An empty reasoning block leaves no markers and does not swallow the answer.
  kind: reasoning
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  starts_in_reasoning: true
  raw: </think>It is 4.
  expect:
    content: It is 4.

- id: kimi-k2/writes-its-own-opener
  note: K2-Thinking opens the reasoning block itself.
  kind: reasoning
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  starts_in_reasoning: false
  raw: <think>Two and two.</think>It is 4.
  expect:
    content: It is 4.
    reasoning_content: Two and two.

- id: kimi-k2/id-counts-on-from-history
  note: The number in an id runs through the conversation. The id must survive, and the call's index is still 0.
  kind: finish
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  request:
    messages:
    - {role: user, content: 'When is the train to Oslo?'}
    - role: assistant
      content: ''
      tool_calls:
      - id: functions.find_train:0
        type: function
        function: {name: find_train, arguments: '{"city": "Oslo"}'}
    - {role: tool, tool_call_id: 'functions.find_train:0', content: '09:15'}
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.find_train:1<|tool_call_argument_begin|>{"city": "Bern"}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Bern}}

- id: kimi-k2/reasoning-then-call
  note: The reasoning parser hands over to the tool parser with nothing lost.
  kind: calls-and-reasoning
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  starts_in_reasoning: true
  raw: 'I need the timetable.</think><|tool_calls_section_begin|><|tool_call_begin|>functions.find_train:0<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    reasoning_content: I need the timetable.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: kimi-k2/call-in-unclosed-reasoning
  note: The model goes from reasoning to a call without the closer. The call ends the reasoning.
  kind: calls-and-reasoning
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  starts_in_reasoning: true
  raw: 'Look it up.<|tool_calls_section_begin|><|tool_call_begin|>functions.find_train:0<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    reasoning_content: Look it up.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
  latitude: call-in-reasoning

- id: kimi-k2/think-tags-in-argument-after-reasoning
  note: Once reasoning has ended, think tags in a value are data.
  kind: markers-as-data
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [write_note]
  starts_in_reasoning: true
  raw: 'Note it down.</think><|tool_calls_section_begin|><|tool_call_begin|>functions.write_note:0<|tool_call_argument_begin|>{"text": "use <think> and </think> tags"}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    reasoning_content: Note it down.
    tool_calls:
    - {name: write_note, arguments: {text: use <think> and </think> tags}}

- id: kimi-k2/end-marker-inside-string
  note: Markup inside a value is data, and does not end the call.
  kind: markers-as-data
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [write_note]
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.write_note:0<|tool_call_argument_begin|>{"text": "close with <|tool_call_end|> ok"}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    tool_calls:
    - {name: write_note, arguments: {text: close with <|tool_call_end|> ok}}

- id: kimi-k2/opener-in-prose
  note: An opener that no call follows stays text.
  kind: markers-as-data
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  raw: Calls begin with <|tool_calls_section_begin|> in this format.
  expect:
    content: Calls begin with <|tool_calls_section_begin|> in this format.
  latitude: marker-in-prose

- id: kimi-k2/choice-required-array
  note: Under tool_choice required, the engine constrains the model to a bare JSON array.
  kind: request-modes
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train, set_alarm]
  request: {tool_choice: required}
  shape: array
  raw: '[{"name": "find_train", "parameters": {"city": "Oslo"}}, {"name": "set_alarm", "parameters": {"loud": true}}]'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
    - {name: set_alarm, arguments: {loud: true}}

- id: kimi-k2/choice-named-arguments
  note: Under a named tool_choice, the engine constrains the model to bare arguments.
  kind: request-modes
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  request: {tool_choice: {type: function, function: {name: find_train}}}
  shape: arguments
  raw: '{"city": "Oslo"}'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: kimi-k2/choice-none
  note: The model writes a call under tool_choice none. No call may arrive, and the markup stays text.
  kind: request-modes
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  request: {tool_choice: none}
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.find_train:0<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    content: '<|tool_calls_section_begin|><|tool_call_begin|>functions.find_train:0<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|><|tool_calls_section_end|>'
  latitude: calls-off

- id: kimi-k2/parallel-calls-off
  note: With parallel_tool_calls false, only the first of two calls arrives.
  kind: request-modes
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train, set_alarm]
  request: {parallel_tool_calls: false}
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.find_train:0<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|><|tool_call_begin|>functions.set_alarm:1<|tool_call_argument_begin|>{"loud": true}<|tool_call_end|><|tool_calls_section_end|>'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: kimi-k2/text-ends-in-half-a-marker
  note: Text that was held back as a possible marker is released at the end.
  kind: text-placement
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  raw: The tag begins with <|tool
  expect:
    content: The tag begins with <|tool

- id: kimi-k2/text-after-call
  note: Text after a call is content.
  kind: text-placement
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.find_train:0<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|><|tool_calls_section_end|>One moment.'
  expect:
    content: One moment.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: kimi-k2/cut-in-arguments
  note: The limit falls inside a value. The reply must end in length, so that no client runs half a call.
  kind: cut-off
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [write_note]
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.write_note:0<|tool_call_argument_begin|>{"text": "Buy milk and'
  finish: length
  expect:
    content: '<|tool_calls_section_begin|><|tool_call_begin|>functions.write_note:0<|tool_call_argument_begin|>{"text": "Buy milk and'
  latitude: cut-off

- id: kimi-k2/cut-in-name
  note: The limit falls inside the tool's name.
  kind: cut-off
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  raw: <|tool_calls_section_begin|><|tool_call_begin|>functions.find
  finish: length
  expect:
    content: <|tool_calls_section_begin|><|tool_call_begin|>functions.find
  latitude: cut-off

- id: kimi-k2/cut-before-last-closer
  note: The call is whole and only its closing wrapper is missing. It is kept, and the reply ends in length.
  kind: cut-off
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.find_train:0<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|>'
  finish: length
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
  latitude: cut-off

- id: kimi-k2/cut-in-reasoning
  note: Reasoning that the limit cuts off is still reasoning.
  kind: cut-off
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  starts_in_reasoning: true
  raw: First I need the
  finish: length
  expect:
    reasoning_content: First I need the

- id: kimi-k2/cut-in-text-after-call
  note: The limit falls in prose, so the call before it is whole and must arrive, with `length`.
  kind: cut-off
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_train]
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.find_train:0<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|><|tool_calls_section_end|>One moment'
  finish: length
  expect:
    content: One moment
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
