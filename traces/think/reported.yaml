# Composed in the shape of publicly reported faults. `source` is the report.

- id: think/qwen3-prefilled-think
  note: The parser waited for an opening think tag that the prompt had already supplied, so the reasoning was not split off.
  source: https://github.com/NVIDIA/TensorRT-LLM/pull/14659
  kind: reasoning
  reasoning_parser: qwen3
  starts_in_reasoning: true
  raw: Six trays of nine is fifty-four.</think>You need 54 pots.
  expect:
    content: You need 54 pots.
    reasoning_content: Six trays of nine is fifty-four.

- id: think/qwen3-thinking-off-streamed
  note: With thinking turned off, the streamed answer arrived as reasoning_content.
  source: https://github.com/sgl-project/sglang/issues/5874
  kind: reasoning
  reasoning_parser: qwen3
  request: {chat_template_kwargs: {enable_thinking: false}}
  raw: Sow them in early spring.
  chunks: [Sow them, ' in early', ' spring.']
  expect:
    content: Sow them in early spring.

- id: think/engine-flag-instead-of-dyn-flag
  note: With only the engine's own reasoning flag given, the think block came back inside content (expect is for a configured frontend parser).
  source: https://github.com/ai-dynamo/dynamo/issues/2596
  kind: reasoning
  reasoning_parser: deepseek_r1
  raw: <think>Frost is over by May.</think>Plant out in May.
  expect:
    content: Plant out in May.
    reasoning_content: Frost is over by May.

- id: think/r1-held-lt-not-flushed
  note: A trailing fragment that might have grown into a think tag was held back and never released when the stream ended.
  source: https://github.com/NVIDIA/TensorRT-LLM/issues/17156
  kind: cut-off
  reasoning_parser: deepseek_r1
  starts_in_reasoning: true
  raw: Which sign means smaller? It is <
  chunks: [Which sign means, ' smaller? It is', ' <']
  finish: length
  expect:
    reasoning_content: Which sign means smaller? It is <
