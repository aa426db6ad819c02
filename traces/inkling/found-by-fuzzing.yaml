# Found by `conform fuzz`, then read and named. The generated message is the expected value.

- id: inkling/number-behind-ref-after-string
  note: A JSON number keeps its type when its schema is a reference, also after other arguments were streamed.
  kind: types
  tool_parser: inkling
  reasoning_parser: inkling
  tools:
  - type: function
    function:
      name: f
      parameters:
        type: object
        properties: {a: {type: string}, b: {$ref: '#/$defs/Count'}}
        $defs: {Count: {type: integer}}
  raw: f<|content_invoke_tool_json|>{"name":"f","args":{"a":"x","b":1}}<|end_message|>
  expect:
    tool_calls:
    - {name: f, arguments: {a: x, b: 1}}
