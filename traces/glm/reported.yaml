# Composed in the shape of publicly reported faults. `source` is the report.

- id: glm/glm47-no-args-streamed
  note: The stream finished with tool_calls as its reason yet carried no call, though the unstreamed parse was right.
  source: https://github.com/vllm-project/vllm/issues/44326
  kind: no-arguments
  tool_parser: glm47
  tools: [ring_bell]
  raw: <tool_call>ring_bell</tool_call>
  chunks: [<tool_call>, ring, _bell, </tool_call>]
  expect:
    tool_calls:
    - {name: ring_bell, arguments: {}}
