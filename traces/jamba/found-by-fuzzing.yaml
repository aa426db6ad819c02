# Found by `conform fuzz`, then read and named. The generated message is the expected value.

- id: jamba/brace-in-text-before-call
  note: A brace in prose does not begin a call.
  kind: text-placement
  tool_parser: jamba
  tools:
  - {type: function, function: {name: f, parameters: {type: object, properties: {}}}}
  raw: '{<tool_calls>[{"name": "f", "arguments": {}}]</tool_calls>'
  expect:
    content: '{'
    tool_calls:
    - {name: f, arguments: {}}
