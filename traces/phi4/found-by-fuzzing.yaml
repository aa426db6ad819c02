# Found by `conform fuzz`, then read and named. The generated message is the expected value.

- id: phi4/functools-inside-string
  note: The opener's word is data inside a quoted string, as in Python code.
  kind: markers-as-data
  tool_parser: phi4
  tools:
  - type: function
    function: {name: f, parameters: {type: object, properties: {a: {type: string}}}}
  raw: 'functools[{"name": "f", "arguments": {"a": "import functools"}}]'
  expect:
    tool_calls:
    - {name: f, arguments: {a: import functools}}
