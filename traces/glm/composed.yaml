# Composed from the format's facts: outputs that no chat template writes.

- id: glm/last-value-with-end-marker
  note: The last value, a number, comes in the same step as everything that closes the call.
  kind: delivery
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [find_train]
  raw: <tool_call>find_train<arg_key>city</arg_key><arg_value>Oslo</arg_value><arg_key>seats</arg_key><arg_value>12</arg_value></tool_call>
  chunks:
  - <tool_call>find_train<arg_key>city</arg_key><arg_value>
  - Oslo</arg_value><arg_key>seats</arg_key><arg_value>
  - 12</arg_value></tool_call>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo, seats: 12}}

- id: glm/bad-call-then-good-call
  note: A broken call must not take the next one with it.
  kind: malformed
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [find_train, set_alarm]
  raw: <tool_call>find_train<arg_value>Oslo</arg_value></tool_call><tool_call>set_alarm<arg_key>loud</arg_key><arg_value>true</arg_value></tool_call>
  expect:
    content: <tool_call>find_train<arg_value>Oslo</arg_value></tool_call>
    tool_calls:
    - {name: set_alarm, arguments: {loud: true}}
  latitude: malformed

- id: glm/stray-closer
  note: A closer with no call before it stays in the text.
  kind: malformed
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [find_train]
  raw: All done.</tool_call>
  expect:
    content: All done.</tool_call>
  latitude: malformed

- id: glm/undeclared-tool
  note: A call to a tool that was not offered is delivered, for the client to refuse.
  kind: malformed
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [find_train]
  raw: <tool_call>book_hotel<arg_key>city</arg_key><arg_value>Oslo</arg_value></tool_call>
  expect:
    tool_calls:
    - {name: book_hotel, arguments: {city: Oslo}}
  latitude: undeclared-tool

- id: glm/stops-without-closer
  note: The model stops after a whole body, without the closing wrapper. The call is kept.
  kind: malformed
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [find_train]
  raw: <tool_call>find_train<arg_key>city</arg_key><arg_value>Oslo</arg_value>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
  latitude: malformed

- id: glm/schema-allows-two-readings
  note: The schema lets each value be a string or something else. It is read as JSON if it parses.
  kind: types
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [store_value]
  raw: <tool_call>store_value<arg_key>value</arg_key><arg_value>12</arg_value><arg_key>remark</arg_key><arg_value>null</arg_value></tool_call>
  expect:
    tool_calls:
    - {name: store_value, arguments: {value: 12, remark: null}}
  latitude: untyped

- id: glm/empty-reasoning
  note: An empty reasoning block leaves no markers and does not swallow the answer.
  kind: reasoning
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [find_train]
  starts_in_reasoning: true
  raw: </think>It is 4.
  expect:
    content: It is 4.

- id: glm/call-in-unclosed-reasoning
  note: The model goes from reasoning to a call without the closer. The call ends the reasoning.
  kind: calls-and-reasoning
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [find_train]
  starts_in_reasoning: true
  raw: Look it up.<tool_call>find_train<arg_key>city</arg_key><arg_value>Oslo</arg_value></tool_call>
  expect:
    reasoning_content: Look it up.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
  latitude: call-in-reasoning

- id: glm/end-marker-inside-string
  note: Markup inside a value is data, and does not end the call.
  kind: markers-as-data
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [write_note]
  raw: <tool_call>write_note<arg_key>text</arg_key><arg_value>close with </tool_call> ok</arg_value></tool_call>
  expect:
    tool_calls:
    - {name: write_note, arguments: {text: close with </tool_call> ok}}

- id: glm/own-closer-inside-value
  note: An unescaped value holds the very marker that ends a value.
  kind: markers-as-data
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [write_note]
  raw: <tool_call>write_note<arg_key>text</arg_key><arg_value>end with </arg_value> ok</arg_value></tool_call>
  expect:
    tool_calls:
    - {name: write_note, arguments: {text: end with </arg_value> ok}}
  latitude: own-closer

- id: glm/opener-in-prose
  note: An opener that no call follows stays text.
  kind: markers-as-data
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [find_train]
  raw: Calls begin with <tool_call> in this format.
  expect:
    content: Calls begin with <tool_call> in this format.
  latitude: marker-in-prose

- id: glm/call-in-code-fence
  note: A call that is only shown stays text.
  kind: markers-as-data
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [find_train]
  raw: |-
    Like this:
    ```
    <tool_call>find_train<arg_key>city</arg_key><arg_value>Oslo</arg_value></tool_call>
    ```
  expect:
    content: |-
      Like this:
      ```
      <tool_call>find_train<arg_key>city</arg_key><arg_value>Oslo</arg_value></tool_call>
      ```
  latitude: call-in-fence

- id: glm/choice-required-array
  note: Under tool_choice required, the engine constrains the model to a bare JSON array.
  kind: request-modes
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [find_train, set_alarm]
  request: {tool_choice: required}
  shape: array
  raw: '[{"name": "find_train", "parameters": {"city": "Oslo"}}, {"name": "set_alarm", "parameters": {"loud": true}}]'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
    - {name: set_alarm, arguments: {loud: true}}

- id: glm/choice-named-arguments
  note: Under a named tool_choice, the engine constrains the model to bare arguments.
  kind: request-modes
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [find_train]
  request: {tool_choice: {type: function, function: {name: find_train}}}
  shape: arguments
  raw: '{"city": "Oslo"}'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: glm/choice-none
  note: The model writes a call under tool_choice none. No call may arrive, and the markup stays text.
  kind: request-modes
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [find_train]
  request: {tool_choice: none}
  raw: <tool_call>find_train<arg_key>city</arg_key><arg_value>Oslo</arg_value></tool_call>
  expect:
    content: <tool_call>find_train<arg_key>city</arg_key><arg_value>Oslo</arg_value></tool_call>
  latitude: calls-off

- id: glm/parallel-calls-off
  note: With parallel_tool_calls false, only the first of two calls arrives.
  kind: request-modes
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [find_train, set_alarm]
  request: {parallel_tool_calls: false}
  raw: <tool_call>find_train<arg_key>city</arg_key><arg_value>Oslo</arg_value></tool_call><tool_call>set_alarm<arg_key>loud</arg_key><arg_value>true</arg_value></tool_call>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: glm/text-ends-in-half-a-marker
  note: Text that was held back as a possible marker is released at the end.
  kind: text-placement
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [find_train]
  raw: The tag begins with <tool
  expect:
    content: The tag begins with <tool

- id: glm/text-after-call
  note: Text after a call is content.
  kind: text-placement
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [find_train]
  raw: <tool_call>find_train<arg_key>city</arg_key><arg_value>Oslo</arg_value></tool_call>One moment.
  expect:
    content: One moment.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: glm/text-between-calls
  note: Text between two calls is content, and both calls arrive.
  kind: text-placement
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [find_train, set_alarm]
  raw: <tool_call>find_train<arg_key>city</arg_key><arg_value>Oslo</arg_value></tool_call>Now the alarm.<tool_call>set_alarm<arg_key>loud</arg_key><arg_value>true</arg_value></tool_call>
  expect:
    content: Now the alarm.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
    - {name: set_alarm, arguments: {loud: true}}

- id: glm/cut-in-arguments
  note: The limit falls inside a value. The reply must end in length, so that no client runs half a call.
  kind: cut-off
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [write_note]
  raw: <tool_call>write_note<arg_key>text</arg_key><arg_value>Buy milk and
  finish: length
  expect:
    content: <tool_call>write_note<arg_key>text</arg_key><arg_value>Buy milk and
  latitude: cut-off

- id: glm/cut-in-name
  note: The limit falls inside the tool's name.
  kind: cut-off
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [find_train]
  raw: <tool_call>find
  finish: length
  expect:
    content: <tool_call>find
  latitude: cut-off

- id: glm/cut-before-last-closer
  note: The call is whole and only its closing wrapper is missing. It is kept, and the reply ends in length.
  kind: cut-off
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [find_train]
  raw: <tool_call>find_train<arg_key>city</arg_key><arg_value>Oslo</arg_value>
  finish: length
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
  latitude: cut-off

- id: glm/cut-in-reasoning
  note: Reasoning that the limit cuts off is still reasoning.
  kind: cut-off
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [find_train]
  starts_in_reasoning: true
  raw: First I need the
  finish: length
  expect:
    reasoning_content: First I need the

- id: glm/cut-in-text-after-call
  note: The limit falls in prose, so the call before it is whole and must arrive, with `length`.
  kind: cut-off
  tool_parser: glm47
  reasoning_parser: glm45
  tools: [find_train]
  raw: <tool_call>find_train<arg_key>city</arg_key><arg_value>Oslo</arg_value></tool_call>One moment
  finish: length
  expect:
    content: One moment
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
