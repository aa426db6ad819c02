# Found by `conform fuzz`, then read and named. The generated message is the expected value.

- id: gemma4/non-ascii-argument-name
  note: A key is written bare, whatever its letters.
  kind: unusual
  tool_parser: gemma4
  reasoning_parser: gemma4
  tools:
  - type: function
    function: {name: f, parameters: {type: object, properties: {größe: {type: string}}}}
  starts_in_reasoning: false
  raw: <|tool_call>call:f{größe:<|"|>x<|"|>}<tool_call|>
  expect:
    tool_calls:
    - {name: f, arguments: {größe: x}}

- id: gemma4/number-behind-ref
  note: A value that the markup types keeps its type when its schema is a reference.
  kind: types
  tool_parser: gemma4
  reasoning_parser: gemma4
  tools:
  - type: function
    function:
      name: f
      parameters:
        type: object
        properties: {a: {$ref: '#/$defs/Count'}}
        $defs: {Count: {type: integer}}
  starts_in_reasoning: false
  raw: <|tool_call>call:f{a:1}<tool_call|>
  expect:
    tool_calls:
    - {name: f, arguments: {a: 1}}

- id: gemma4/exponent-without-point
  note: A number with an exponent need not have a decimal point.
  kind: types
  tool_parser: gemma4
  reasoning_parser: gemma4
  tools:
  - type: function
    function: {name: f, parameters: {type: object, properties: {a: {type: number}}}}
  starts_in_reasoning: false
  raw: <|tool_call>call:f{a:1e+21}<tool_call|>
  expect:
    tool_calls:
    - {name: f, arguments: {a: 1.0e+21}}

- id: gemma4/nested-value-under-any-of
  note: The items of an optional list keep the types that the markup gives them.
  kind: types
  tool_parser: gemma4
  reasoning_parser: gemma4
  tools:
  - type: function
    function:
      name: f
      parameters:
        type: object
        properties: {a: {anyOf: [{type: array, items: {type: integer}}, {type: 'null'}]}}
  starts_in_reasoning: false
  raw: <|tool_call>call:f{a:[1]}<tool_call|>
  expect:
    tool_calls:
    - {name: f, arguments: {a: [1]}}
