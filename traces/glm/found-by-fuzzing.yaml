# Found by `conform fuzz`, then read and named. The generated message is the expected value.

- id: glm/string-in-quotes
  note: Quotes around a raw string are part of it, as in a search for an exact phrase.
  kind: exact-values
  tool_parser: glm47
  reasoning_parser: glm45
  tools:
  - type: function
    function: {name: f, parameters: {type: object, properties: {a: {type: string}}}}
  starts_in_reasoning: false
  raw: <tool_call>f<arg_key>a</arg_key><arg_value>"x"</arg_value></tool_call>
  expect:
    tool_calls:
    - {name: f, arguments: {a: '"x"'}}
