# Composed in the shape of publicly reported faults. `source` is the report.

- id: kimi-k2/kimi-reasoning-after-tool-result
  note: Reasoning parsing was switched off whenever the last message was a tool result, although the prompt still opened a think block.
  source: https://github.com/ai-dynamo/dynamo/issues/10533
  kind: reasoning
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  tools: [find_seed]
  request:
    messages:
    - {role: user, content: 'Any leek seed?'}
    - role: assistant
      content: null
      tool_calls:
      - id: functions.find_seed:0
        type: function
        function: {name: find_seed, arguments: '{"plant": "leek"}'}
    - {role: tool, tool_call_id: 'functions.find_seed:0', content: '3'}
  starts_in_reasoning: true
  raw: The lookup shows three packets.</think>Three packets are left.
  expect:
    content: Three packets are left.
    reasoning_content: The lookup shows three packets.

- id: kimi-k2/kimi-think-close-stripped
  note: The detokenizer removed the think close before the parser ran, so the answer stayed in reasoning (only a token-level replay shows this).
  source: https://github.com/ai-dynamo/dynamo/pull/9227
  kind: special-tokens
  tool_parser: kimi_k2
  reasoning_parser: kimi_k25
  starts_in_reasoning: true
  raw: Clay needs a day.</think>Let it dry overnight.
  chunks: [Clay needs a day., </think>, Let it dry overnight.]
  expect:
    content: Let it dry overnight.
    reasoning_content: Clay needs a day.

- id: kimi-k2/kimi-cut-before-section-end
  note: A complete call was discarded because the token limit fell before the section's end marker.
  source: https://github.com/ai-dynamo/dynamo/pull/8208
  kind: cut-off
  tool_parser: kimi_k2
  tools: [find_seed]
  raw: '<|tool_calls_section_begin|><|tool_call_begin|>functions.find_seed:0<|tool_call_argument_begin|>{"plant": "beet"}<|tool_call_end|>'
  finish: length
  expect:
    tool_calls:
    - {name: find_seed, arguments: {plant: beet}}
  latitude: cut-off
