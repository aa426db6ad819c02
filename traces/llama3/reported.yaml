# Composed in the shape of publicly reported faults. `source` is the report.

- id: llama3/llama3-whole-output-in-one-chunk
  note: The client got an empty stream when the entire call came as a single chunk.
  source: https://github.com/vllm-project/vllm/issues/48294
  kind: delivery
  tool_parser: llama3_json
  tools: [find_seed]
  raw: '<|python_tag|>{"name": "find_seed", "parameters": {"plant": "chard"}}'
  chunks: ['<|python_tag|>{"name": "find_seed", "parameters": {"plant": "chard"}}']
  expect:
    tool_calls:
    - {name: find_seed, arguments: {plant: chard}}
