# Found by `conform fuzz`, then read and named. The generated message is the expected value.

- id: pythonic/name-begins-with-underscore
  note: The API and Python both allow a name that begins with an underscore.
  kind: unusual
  tool_parser: pythonic
  tools:
  - type: function
    function: {name: _f, parameters: {type: object, properties: {a: {type: string}}}}
  raw: '[_f(a=''x'')]'
  expect:
    tool_calls:
    - {name: _f, arguments: {a: x}}

- id: pythonic/python-marker-inside-string
  note: Llama 4's wrapper is data inside a quoted string.
  kind: markers-as-data
  tool_parser: pythonic
  tools:
  - type: function
    function: {name: f, parameters: {type: object, properties: {a: {type: string}}}}
  raw: '[f(a=''<|python_end|>'')]'
  expect:
    tool_calls:
    - {name: f, arguments: {a: <|python_end|>}}
