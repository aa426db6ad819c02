# Found by `conform fuzz`, then read and named. The generated message is the expected value.

- id: mistral/array-bracket-in-text-before-call
  note: A bracket in prose does not begin the array of calls.
  kind: text-placement
  tool_parser: mistral
  tools:
  - type: function
    function: {name: f, parameters: {type: object, properties: {a: {type: string}}}}
  raw: '[x[TOOL_CALLS][{"name": "f", "arguments": {"a": "x"}, "id": "call00001"}]'
  expect:
    content: '[x'
    tool_calls:
    - {name: f, arguments: {a: x}}

- id: mistral/array-last-word-with-opener
  note: The space before a word is kept when the word comes in one step with the call.
  kind: delivery
  tool_parser: mistral
  tools:
  - type: function
    function: {name: f, parameters: {type: object, properties: {a: {type: string}}}}
  raw: 'x x[TOOL_CALLS][{"name": "f", "arguments": {"a": "x"}, "id": "call00001"}]'
  chunks: [x, ' x[TOOL_CALLS][{"name": "f", "arguments": {"a": "x"}, "id": "call00001"}]']
  expect:
    content: x x
    tool_calls:
    - {name: f, arguments: {a: x}}
