# Composed in the shape of publicly reported faults. `source` is the report.

- id: gemma4/gemma4-string-delimiter-split
  note: Pieces of the string delimiter were streamed into the arguments and made them invalid JSON.
  source: https://github.com/vllm-project/vllm/issues/38946
  kind: delivery
  tool_parser: gemma4
  tools: [save_note]
  raw: <|tool_call>call:save_note{body:<|"|>Glaze the bowls<|"|>}<tool_call|>
  chunks: [<|tool_call>, 'call:save_note{', 'body:<|', '"|>Glaze the', ' bowls<|"', '|>}', <tool_call|>]
  expect:
    tool_calls:
    - {name: save_note, arguments: {body: Glaze the bowls}}
