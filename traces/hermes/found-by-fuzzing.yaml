# Found by `conform fuzz`, then read and named. The generated message is the expected value.

- id: hermes/empty-list-answer
  note: An answer that is an empty JSON list is text, and not a list of no calls.
  kind: text-placement
  tool_parser: hermes
  reasoning_parser: qwen3
  tools:
  - {type: function, function: {name: f, parameters: {type: object, properties: {}}}}
  starts_in_reasoning: false
  raw: '[]'
  expect:
    content: '[]'
