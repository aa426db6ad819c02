# Composed in the shape of publicly reported faults. `source` is the report.

- id: deepseek-v3.1/dsv31-whole-call-in-one-chunk
  note: A call that opened and closed within one chunk was never streamed.
  source: https://github.com/vllm-project/vllm/issues/48020
  kind: delivery
  tool_parser: deepseek_v3_1
  tools: [find_seed]
  raw: '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>find_seed<｜tool▁sep｜>{"plant": "leek"}<｜tool▁call▁end｜><｜tool▁calls▁end｜>'
  chunks:
  - <｜tool▁calls▁begin｜>
  - '<｜tool▁call▁begin｜>find_seed<｜tool▁sep｜>{"plant": "leek"}<｜tool▁call▁end｜>'
  - <｜tool▁calls▁end｜>
  expect:
    tool_calls:
    - {name: find_seed, arguments: {plant: leek}}
