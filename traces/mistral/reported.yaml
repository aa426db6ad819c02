# Composed in the shape of publicly reported faults. `source` is the report.

- id: mistral/mistral-array-second-call-small-chunks
  note: In small chunks only the first array element became a call and the rest leaked as content.
  source: https://github.com/sgl-project/sglang/pull/36692
  kind: delivery
  tool_parser: mistral
  tools: [find_seed]
  raw: '[TOOL_CALLS] [{"name": "find_seed", "arguments": {"plant": "rue"}}, {"name": "find_seed", "arguments": {"plant": "mint"}}]'
  chunks:
  - '[TOOL_CALLS]'
  - ' '
  - '[{"'
  - nam
  - 'e":'
  - ' "f'
  - ind
  - _se
  - ed"
  - ', "'
  - arg
  - ume
  - nts
  - '": '
  - '{"p'
  - lan
  - 't":'
  - ' "r'
  - ue"
  - '}},'
  - ' {"'
  - nam
  - 'e":'
  - ' "f'
  - ind
  - _se
  - ed"
  - ', "'
  - arg
  - ume
  - nts
  - '": '
  - '{"p'
  - lan
  - 't":'
  - ' "m'
  - int
  - '"}}'
  - ']'
  expect:
    tool_calls:
    - {name: find_seed, arguments: {plant: rue}}
    - {name: find_seed, arguments: {plant: mint}}
