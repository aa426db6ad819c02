# Found by `conform fuzz`, then read and named. The generated message is the expected value.

- id: qwen-xml/lone-quote-in-reasoning-and-answer
  note: Two inch marks are no quoted string, so the closer between them ends the reasoning.
  kind: reasoning
  tool_parser: qwen3_coder
  reasoning_parser: qwen3
  tools:
  - {type: function, function: {name: f, parameters: {type: object, properties: {}}}}
  starts_in_reasoning: true
  raw: |-
    The pipe is 5" wide.
    </think>

    Buy the 5" one.
  expect:
    reasoning_content: The pipe is 5" wide.
    content: Buy the 5" one.
